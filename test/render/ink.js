// Test pictures in flat colours, and a way to find those on the screen. A canvas that holds a
// picture from another origin cannot be read, so this reads screenshots.

import { crc32 } from 'node:zlib';

export const MAGENTA = [255, 0, 255];
export const GREEN = [0, 255, 0];
export const ROBOT = [0x5e, 0xea, 0xd4];

/** WebKit's driver takes a screenshot at the next paint, which a still page never has. */
export const RESTLESS = `<style>@keyframes blink { to { color: #888 } }</style>
  <p style="animation: blink 1s infinite">Still painting</p>`;

/** A magenta SVG that has only a viewBox. */
export const svg = (w, h, shapes = `<path d='M0 0h${w}v${h}H0z' fill='#f0f'/>`) =>
  `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${w} ${h}'>${shapes}</svg>`;

export const file = (type, body) => (request, response) =>
  response.writeHead(200, { 'content-type': type }).end(body);

/** A picture file of equal upright stripes, encoded by the browser. */
export async function raster(page, type, width, height, colors = ['#f0f']) {
  const address = await page.evaluate(
    ([type, width, height, colors]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      colors.forEach((color, i) => {
        context.fillStyle = color;
        context.fillRect((i * width) / colors.length, 0, width, height);
      });
      return canvas.toDataURL(type, 1);
    },
    [type, width, height, colors],
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

/** A PNG whose header states another size. A browser that refuses the size reads no farther. */
export function withSize(png, width, height) {
  const copy = Buffer.from(png);
  copy.writeUInt32BE(width, 16);
  copy.writeUInt32BE(height, 20);
  copy.writeUInt32BE(crc32(copy.subarray(12, 29)), 29);
  return copy;
}

/** For each colour, the box round its pixels and their count, or null. */
export async function findInk(page, ...colors) {
  const png = Buffer.from(await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([png, colors]) => {
      const bytes = Uint8Array.from(atob(png), (mark) => mark.charCodeAt(0));
      const frame = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
      context.drawImage(frame, 0, 0);
      const { data, width } = context.getImageData(0, 0, frame.width, frame.height);
      return colors.map((color) => {
        let [left, top, right, bottom, count] = [Infinity, Infinity, 0, 0, 0];
        for (let i = 0; i < data.length / 4; i++) {
          if (color.some((value, channel) => Math.abs(data[4 * i + channel] - value) > 12))
            continue;
          const [x, y] = [i % width, Math.floor(i / width)];
          [left, top] = [Math.min(left, x), Math.min(top, y)];
          [right, bottom] = [Math.max(right, x + 1), y + 1];
          count++;
        }
        return count ? { left, right, bottom, w: right - left, h: bottom - top, count } : null;
      });
    },
    [png, colors],
  );
}

/** As `findInk`, once the first colour is there. */
export async function awaitInk(page, ...colors) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
    const found = await findInk(page, ...colors);
    if (found[0]) return found;
  }
  throw new Error(`The colour ${colors[0]} never appeared.`);
}
