// Finds a picture's edges and its plain background.

/** Fainter than this counts as empty. */
const FAINT_ALPHA = 16;
/** How far a channel may stray from the background, as in a JPEG or a photo of paper. */
const TOLERANCE = 40;
/** The share of the border that has to be of one colour. */
const PLAIN_SHARE = 0.7;

export type Box = [x: number, y: number, width: number, height: number];

/** The box around all that shows, if anything does. */
export function boxOfContent({ data, width, height }: ImageData): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3]! < FAINT_ALPHA) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : [left, top, right - left + 1, bottom - top + 1];
}

function borderOf({ width, height }: ImageData): number[] {
  const border = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, y * width + width - 1);
  return border;
}

/** A copy without the colour that surrounds the subject, if there is one. The same colour inside stays. */
export function withoutBackground(image: ImageData): ImageData | undefined {
  const { width, height } = image;
  const data = image.data.slice();
  const border = borderOf(image);
  const background = [0, 1, 2].map(
    (channel) =>
      border.map((pixel) => data[pixel * 4 + channel]!).sort((a, b) => a - b)[border.length >> 1]!,
  );
  const isBackground = (pixel: number): boolean =>
    data[pixel * 4 + 3]! >= FAINT_ALPHA &&
    background.every((level, channel) => Math.abs(data[pixel * 4 + channel]! - level) <= TOLERANCE);

  const waiting = border.filter(isBackground);
  if (waiting.length < border.length * PLAIN_SHARE) return;
  while (waiting.length) {
    const pixel = waiting.pop()!;
    if (!isBackground(pixel)) continue;
    data[pixel * 4 + 3] = 0;
    if (pixel % width > 0) waiting.push(pixel - 1);
    if (pixel % width < width - 1) waiting.push(pixel + 1);
    if (pixel >= width) waiting.push(pixel - width);
    if (pixel < width * (height - 1)) waiting.push(pixel + width);
  }
  const cleared = new ImageData(data, width, height);
  return boxOfContent(cleared) && cleared;
}
