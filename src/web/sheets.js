// A sheet is a piece of the board that the server has sent, or is sending: filtered pixels, or the cells themselves.
import { clamp } from "./camera.js";
import { Lattice } from "./lattice.js";

/**
 * @import {Cell, Rectangle} from "./lattice.js"
 * @import {Listener} from "./server.js"
 * @typedef {{view: Rectangle, width: number, height: number, ratio: number}} Screen
 *   The width and height are in the device's pixels, of which `ratio` make one of CSS.
 *
 * @typedef {object} Sheet
 * @property {Rectangle} area
 * @property {number} cellsPerPixel
 * @property {boolean} isCells Whether it has the cells themselves, and so serves any sharp view.
 * @property {boolean} complete
 * @property {number} revision Changes whenever it would be drawn differently.
 * @property {number} indices How many colours it has.
 * @property {(screen: Screen) => boolean} suits Whether it is all that the screen needs.
 * @property {(listener: Listener) => Promise<void>} load
 * @property {() => void} discard It is not drawn again.
 * @property {(context: CanvasRenderingContext2D, screen: Screen) => void} draw
 */

/** @type {(outer: Rectangle, inner: Rectangle, slack: number) => boolean} */
export const covers = (outer, inner, slack) =>
  outer.x <= inner.x + slack &&
  outer.y >= inner.y - slack &&
  outer.x + outer.width >= inner.x + inner.width - slack &&
  outer.y - outer.height <= inner.y - inner.height + slack;

/** @type {(view: Rectangle, factor: number) => Rectangle} */
export const widened = ({ x, y, width, height }, factor) => ({
  x: x - (width * (factor - 1)) / 2,
  y: y + (height * (factor - 1)) / 2,
  width: width * factor,
  height: height * factor,
});

/** @type {(screen: Screen) => boolean} */
export const isSharp = (screen) => screen.width / screen.view.width >= Lattice.sharpCell;

/** @type {(image: ImageData, canvas?: OffscreenCanvas | null) => OffscreenCanvas} */
export function canvasOf(image, canvas) {
  const held = canvas ?? new OffscreenCanvas(image.width, image.height);
  held.getContext("2d")?.putImageData(image, 0, 0);
  return held;
}

/**
 * Gives its pixels back now, without waiting for the collector.
 * @param {OffscreenCanvas | null} bitmap
 */
export function freeBitmap(bitmap) {
  if (bitmap) bitmap.width = bitmap.height = 0;
}

/**
 * Only the part in view is drawn, since a canvas works in single precision.
 * @type {(context: CanvasRenderingContext2D, screen: Screen, bitmap: OffscreenCanvas | HTMLImageElement,
 *   area: Rectangle) => void}
 */
export function drawBitmap(context, { view, width }, bitmap, area) {
  const [across, down] = [bitmap.width / area.width, bitmap.height / area.height];
  const scale = width / view.width;
  if (scale / across > 1000) return;
  const left = clamp(Math.floor((view.x - area.x) * across + 1e-4), 0, bitmap.width);
  const top = clamp(Math.floor((area.y - view.y) * down + 1e-4), 0, bitmap.height);
  const columns = clamp(Math.ceil((view.x + view.width - area.x) * across), 0, bitmap.width) - left;
  const rows = clamp(Math.ceil((area.y - view.y + view.height) * down), 0, bitmap.height) - top;
  if (columns <= 0 || rows <= 0) return;
  const place = [area.x - view.x + left / across, view.y - area.y + top / down];
  // Each edge is rounded by itself, so that bitmaps side by side leave no gap.
  const edges = [...place, place[0] + columns / across, place[1] + rows / down];
  const [x, y, right, bottom] = edges.map((length) => Math.round(length * scale));
  context.drawImage(bitmap, left, top, columns, rows, x, y, right - x, bottom - y);
}

/** @type {{image: ImageData, canvas: OffscreenCanvas} | null} As large as the screen, so kept from frame to frame. */
let hexagons = null;

/** @type {(context: CanvasRenderingContext2D, screen: Screen, lattice: Lattice, pixelOf: (cell: Cell) => number) => void} */
export function drawHexagons(context, screen, lattice, pixelOf) {
  if (hexagons?.image.width !== screen.width || hexagons.image.height !== screen.height) {
    const image = new ImageData(screen.width, screen.height);
    hexagons = { image, canvas: canvasOf(image) };
  }
  lattice.paintHexagons(hexagons.image, screen.view, pixelOf);
  context.drawImage(canvasOf(hexagons.image, hexagons.canvas), 0, 0);
}
