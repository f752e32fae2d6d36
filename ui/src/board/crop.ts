// The geometry of framing a photo, which matches `Crop` in Rust.

import type { Crop, Shape, Size } from "../backend";

export interface Extent {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The frame's extent on screen, and how many tiles it has across. */
export interface Frame extends Extent {
  columns: number;
}

export const CENTRE: Crop = { quarterTurns: 0, x: 0.5, y: 0.5, zoom: 1 };
const CLOSEST_ZOOM = 8;

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export function boardSize(side: number, shape: Shape): Size {
  return { columns: side + Number(shape === "landscape"), rows: side + Number(shape === "portrait") };
}

/** The turned photo's extent on screen, when `frame` shows the crop. */
export function shownExtent(photo: Extent, frame: Extent, crop: Crop): Extent {
  const [width, height] = crop.quarterTurns % 2 ? [photo.height, photo.width] : [photo.width, photo.height];
  const scale = Math.max(frame.width / width, frame.height / height) * crop.zoom;
  return { width: width * scale, height: height * scale };
}

/** Zoom ends where a tile is one pixel of the photo, as it does in Rust. */
function allowedZoom(photo: Extent, frame: Frame, crop: Crop): number {
  const widest = shownExtent(photo, frame, { ...crop, zoom: 1 });
  const screenPerPixel = Math.max(widest.width, widest.height) / Math.max(photo.width, photo.height);
  const pixelsPerTile = frame.width / frame.columns / screenPerPixel;
  return clamp(crop.zoom, 1, clamp(pixelsPerTile, 1, CLOSEST_ZOOM));
}

/** The nearest crop whose frame lies wholly on the photo. */
export function contained(photo: Extent, frame: Frame, crop: Crop): Crop {
  const zoom = allowedZoom(photo, frame, crop);
  const shown = shownExtent(photo, frame, { ...crop, zoom });
  const [x, y] = [frame.width / shown.width / 2, frame.height / shown.height / 2];
  return { ...crop, zoom, x: clamp(crop.x, x, 1 - x), y: clamp(crop.y, y, 1 - y) };
}

/** Zooms by `factor` while the spot under `from` travels to `to`. Both count from the frame's centre. */
export function moved(photo: Extent, frame: Frame, crop: Crop, from: Point, to: Point, factor = 1): Crop {
  const zoomed = { ...crop, zoom: allowedZoom(photo, frame, { ...crop, zoom: crop.zoom * factor }) };
  const [before, after] = [shownExtent(photo, frame, crop), shownExtent(photo, frame, zoomed)];
  const x = crop.x + from.x / before.width - to.x / after.width;
  const y = crop.y + from.y / before.height - to.y / after.height;
  return contained(photo, frame, { ...zoomed, x, y });
}

/** A quarter turn clockwise about the frame's centre. */
export function turned(crop: Crop): Crop {
  return { ...crop, quarterTurns: (crop.quarterTurns + 1) % 4, x: 1 - crop.y, y: crop.x };
}

export function turnedShape(shape: Shape): Shape {
  return ({ square: "square", portrait: "landscape", landscape: "portrait" } as const)[shape];
}
