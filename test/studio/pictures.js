import { PNG } from 'pngjs';

/** A PNG file whose pixel at each point is what `colorAt` gives: red, green, blue and alpha. */
export function png(width, height, colorAt, name = 'hero.png') {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) image.data.set(colorAt(x, y), (y * width + x) * 4);
  }
  return { name, mimeType: 'image/png', buffer: PNG.sync.write(image) };
}

export const MAGENTA = [255, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/** A magenta block of 40 × 50 inside a wide, empty margin. */
export const paddedHero = () =>
  png(200, 200, (x, y) => (x >= 30 && x < 70 && y >= 100 && y < 150 ? MAGENTA : CLEAR));

/** Drops a file on an element, or pastes it there. */
export const give = (target, type, { name, mimeType, buffer }) =>
  target.evaluate(
    (element, file) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: file.mimeType }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(
        new (file.type === 'drop' ? DragEvent : ClipboardEvent)(file.type, init),
      );
    },
    { name, mimeType, type, bytes: [...buffer] },
  );

/** How many pixels of a screenshot of `target` are close to `color`. */
export async function countPixels(target, color) {
  const { data } = PNG.sync.read(await target.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if ([0, 1, 2].every((channel) => Math.abs(data[at + channel] - color[channel]) < 40)) count++;
  }
  return count;
}
