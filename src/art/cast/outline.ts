// Finds a picture's visible bounds, and the luminance of its edge.

import type { Area } from '../sprites/original.js';

export interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

export interface Outline {
  /** The bounding box, as fractions of the width and height. */
  readonly box: Area;
  /** The luminance of pixels along the picture's edge, from 0 to 1. */
  readonly luminances: number[];
}

/** A pixel with less than this share of the picture's greatest opacity is a shadow or a glow. */
const SOLID_SHARE = 0.4;
/**
 * Below this fraction, a pixel blends too much with the sky to give contrast.
 */
const OPAQUE_SHARE = 0.85;
/** A loose patch with less than this share of the largest one's pixels is a speck. */
const SPECK_SHARE = 0.01;
/** A speck this near, as a share of the picture's size, belongs to it, as a dot does to an i. */
const NEAR_SHARE = 0.08;
/** The edge is this deep, as a share of the picture's size. A thinner line is lost on a figure. */
const EDGE_SHARE = 0.025;

/** A connected region of solid pixels. */
interface Patch extends Area {
  readonly size: number;
}

export function union(areas: readonly Area[]): Area {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.w));
  const bottom = Math.max(...areas.map((area) => area.y + area.h));
  return { x, y, w: right - x, h: bottom - y };
}

function greatestOpacityOf({ data }: Pixels): number {
  let greatest = 0;
  for (let i = 3; i < data.length && greatest < 255; i += 4)
    greatest = Math.max(greatest, data[i]!);
  return greatest;
}

/** 1 for each pixel that is more opaque than `least`, and 0 for the others. */
function maskOf({ data, width, height }: Pixels, least: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (let i = 0; i < mask.length; i++) mask[i] = data[4 * i + 3]! > least ? 1 : 0;
  return mask;
}

/** Flood-fills from the pixel `start`, removing that patch from the mask. */
function takePatch(mask: Uint8Array, width: number, start: number): Patch {
  const top = Math.floor(start / width);
  let [left, right, bottom, size] = [width, 0, top, 0];
  const pending = [start];
  mask[start] = 0;
  while (pending.length) {
    const pixel = pending.pop()!;
    const x = pixel % width;
    const y = (pixel - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    size++;
    for (let row = Math.max(y - 1, 0); row <= y + 1; row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const next = row * width + column;
        if (!mask[next]) continue;
        mask[next] = 0;
        pending.push(next);
      }
    }
  }
  return { x: left, y: top, w: right + 1 - left, h: bottom + 1 - top, size };
}

/** Empties the mask as it goes. */
function boxOf(mask: Uint8Array, width: number): Area | undefined {
  const patches: Patch[] = [];
  for (let start = mask.indexOf(1); start >= 0; start = mask.indexOf(1, start)) {
    patches.push(takePatch(mask, width, start));
  }
  if (!patches.length) return undefined;
  const largest = Math.max(...patches.map(({ size }) => size));
  const main = union(patches.filter(({ size }) => size >= largest * SPECK_SHARE));
  const reach = Math.max(main.w, main.h) * NEAR_SHARE;
  const isNear = ({ x, y, w, h }: Patch): boolean =>
    Math.max(main.x - x - w, x - main.x - main.w, main.y - y - h, y - main.y - main.h) <= reach;
  return union(patches.filter(isNear));
}

function luminancesAtEdge({ data, width }: Pixels, leastOpacity: number, box: Area): number[] {
  const depth = Math.ceil(Math.max(box.w, box.h) * EDGE_SHARE);
  // Only the quartiles matter, so a few pixels across the edge are enough.
  const step = Math.ceil(depth / 2);
  const isSolid = (x: number, y: number): boolean =>
    x >= 0 && x < width && (data[4 * (y * width + x) + 3] ?? 0) > leastOpacity;
  const linear = (index: number): number => (data[index]! / 255) ** 2.2;
  const luminances: number[] = [];
  for (let y = box.y; y < box.y + box.h; y += step) {
    for (let x = box.x; x < box.x + box.w; x += step) {
      if (!isSolid(x, y)) continue;
      const isInside =
        isSolid(x - depth, y) &&
        isSolid(x + depth, y) &&
        isSolid(x, y - depth) &&
        isSolid(x, y + depth);
      if (isInside) continue;
      const red = 4 * (y * width + x);
      luminances.push(0.2126 * linear(red) + 0.7152 * linear(red + 1) + 0.0722 * linear(red + 2));
    }
  }
  return luminances;
}

/** The outline of a picture without its specks and faint shadows. An empty picture has none. */
export function findOutline(pixels: Pixels): Outline | undefined {
  const { width, height } = pixels;
  const greatest = greatestOpacityOf(pixels);
  const box = boxOf(maskOf(pixels, greatest * SOLID_SHARE), width);
  if (!box) return undefined;
  return {
    box: { x: box.x / width, y: box.y / height, w: box.w / width, h: box.h / height },
    luminances: luminancesAtEdge(pixels, greatest * OPAQUE_SHARE, box),
  };
}
