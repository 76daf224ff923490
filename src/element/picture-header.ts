/** A PNG has these letters at byte 12, and then its width and height. */
const IHDR = 0x49484452;

/** Browsers treat a PNG that is far too large as a damaged one. Only its first bytes tell which it is. */
export async function statesLargerThan(address: string, maxSide: number): Promise<boolean> {
  try {
    const reader = (await fetch(address, { cache: 'force-cache' })).body!.getReader();
    const { buffer, byteOffset, byteLength } = (await reader.read()).value!;
    await reader.cancel();
    const header = new DataView(buffer, byteOffset, byteLength);
    const side = Math.max(header.getUint32(16), header.getUint32(20));
    return header.getUint32(12) === IHDR && side > maxSide;
  } catch {
    // It is missing, blocked or cut short.
    return false;
  }
}
