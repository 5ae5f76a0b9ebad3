// A sheet is a piece of the board that the server has sent, or is sending: filtered pixels, or the cells themselves.
import { clamp } from "./dom.js";
import { drawMarks, markedCell } from "./marks.js";
import { ask } from "./server.js";

/**
 * @import {Game, Listener, Options} from "./server.js"
 * @typedef {{view: Rectangle, width: number, height: number, ratio: number}} Screen
 *   The width and height are in the device's pixels, of which `ratio` make one of CSS.
 * @typedef {PixelSheet | CellSheet} Sheet
 */

const mostPixels = 9e6;
const longestSide = 8000;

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

/** @type {(screen: Screen) => boolean} */
const isClose = (screen) => screen.width / screen.ratio / screen.view.width >= markedCell;

/** @type {(image: ImageData, canvas?: OffscreenCanvas | null) => OffscreenCanvas} */
function canvasOf(image, canvas) {
  const held = canvas ?? new OffscreenCanvas(image.width, image.height);
  held.getContext("2d")?.putImageData(image, 0, 0);
  return held;
}

/**
 * Only the part in view is drawn, since a canvas works in single precision.
 * @type {(context: CanvasRenderingContext2D, screen: Screen, bitmap: OffscreenCanvas, area: Rectangle) => void}
 */
function drawBitmap(context, { view, width }, bitmap, area) {
  const [across, down] = [bitmap.width / area.width, bitmap.height / area.height];
  const scale = width / view.width;
  if (scale / across > 400) return;
  const left = clamp(Math.floor((view.x - area.x) * across + 1e-4), 0, bitmap.width);
  const top = clamp(Math.floor((area.y - view.y) * down + 1e-4), 0, bitmap.height);
  const columns = clamp(Math.ceil((view.x + view.width - area.x) * across), 0, bitmap.width) - left;
  const rows = clamp(Math.ceil((area.y - view.y + view.height) * down), 0, bitmap.height) - top;
  if (columns <= 0 || rows <= 0) return;
  const place = [area.x - view.x + left / across, view.y - area.y + top / down, columns / across, rows / down];
  const [x, y, wide, tall] = place.map((length) => Math.round(length * scale));
  context.drawImage(bitmap, left, top, columns, rows, x, y, wide, tall);
}

export class PixelSheet {
  complete = false;
  /** How many colours it has. */
  indices = 0;
  /** @type {OffscreenCanvas | null} */
  #bitmap = null;
  /** @type {ImageData | null} Until it is complete. */
  #image = null;
  #unshown = false;

  /** @param {Screen} screen */
  constructor(screen) {
    const { view, width, height } = screen;
    const shrink = PixelSheet.#shrink(screen);
    this.size = { width: Math.ceil(width * shrink), height: Math.ceil(height * shrink) };
    this.cellsPerPixel = view.width / this.size.width;
    this.area = { ...view, height: this.size.height * this.cellsPerPixel };
  }

  /** @param {Screen} screen */
  static #shrink({ width, height }) {
    return Math.min(Math.sqrt(mostPixels / width / height), longestSide / Math.max(width, height), 1);
  }

  /** @param {Screen} screen */
  suits({ view }) {
    return covers(this.area, view, this.cellsPerPixel / 4) && covers(view, this.area, 2 * this.cellsPerPixel);
  }

  /** @type {(options: Options, listener: Listener) => Promise<void>} */
  async load(options, listener) {
    const image = (this.#image = new ImageData(this.size.width, this.size.height));
    const pixels = new Uint32Array(image.data.buffer);
    /** @type {Listener["onPart"]} */
    const onPart = (_, body) => {
      const words = new Uint32Array(body);
      for (let at = 0; at < words.length; at += 2 + words[at + 1]) {
        for (let i = 0, first = words[at], length = words[at + 1]; i < length; ++i)
          pixels[first + i] = words[at + 2 + i];
      }
      this.#unshown = true;
    };
    const question = { options, left: this.area.x, top: this.area.y, cellsPerPixel: this.cellsPerPixel, ...this.size };
    this.indices = (await ask("overview", question, { ...listener, onPart })).result.indices;
    this.#bitmap = canvasOf(image, this.#bitmap);
    this.#image = null;
    this.complete = true;
  }

  /** @type {(context: CanvasRenderingContext2D, screen: Screen) => void} */
  draw(context, screen) {
    if (this.#image && this.#unshown) this.#bitmap = canvasOf(this.#image, this.#bitmap);
    this.#unshown = false;
    context.imageSmoothingEnabled = true;
    if (this.#bitmap) drawBitmap(context, screen, this.#bitmap, this.area);
  }
}

export class CellSheet {
  complete = false;
  cellsPerPixel = 1;
  /** @type {string[]} */
  colours = [];
  /** @type {Point | null} */
  lastPlaced = null;
  #cells = new Uint16Array();
  #attackers = new Uint32Array();
  #pixels = new Uint32Array();
  /** @type {OffscreenCanvas | null} */
  #bitmap = null;

  /**
   * It reaches well beyond the screen, so that most drags need nothing new.
   * @param {Screen} screen
   * @param {Game} game
   */
  constructor(screen, game) {
    this.game = game;
    this.lattice = new Lattice(game.board);
    this.marked = isClose(screen);
    const { left, bottom, right, top } = this.lattice.windowOf(screen.view);
    const margin = clamp(Math.ceil(Math.max(right - left, top - bottom) / 3), 48, 300);
    this.window = { left: left - margin, bottom: bottom - margin, right: right + margin, top: top + margin };
    this.columns = right - left + 1 + 2 * margin;
    this.rows = top - bottom + 1 + 2 * margin;
    const { hexagonal, rowPitch } = this.lattice;
    const corner = { x: this.window.left - (hexagonal ? 0.25 : 0.5), y: (this.window.top + 0.5) * rowPitch };
    this.area = { ...corner, width: this.columns, height: this.rows * rowPitch };
  }

  get indices() {
    return this.colours.length;
  }

  /** @param {Screen} screen */
  suits(screen) {
    return isSharp(screen) && covers(this.area, screen.view, -12) && (this.marked || !isClose(screen));
  }

  /** @type {(options: Options, listener: Listener) => Promise<void>} */
  async load(options, listener) {
    /** @type {Listener["onPart"]} */
    const onPart = (part, body) => {
      this.#cells = new Uint16Array(body);
      this.#paint(part.colours ?? []);
    };
    const { result, body } = await ask(
      "cells",
      { options, marks: this.marked, ...this.window },
      { ...listener, onPart },
    );
    this.#attackers = new Uint32Array(body);
    this.lastPlaced = result.lastPlaced ?? null;
    this.complete = true;
  }

  /** @param {string[]} colours */
  #paint(colours) {
    this.colours = colours;
    this.#pixels = pixelsOf([...colours, "none"], [0, 0, 0, 0]);
    const image = new ImageData(this.columns, this.rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; ++i) pixels[i] = this.#pixels[this.#cells[i]];
    this.#bitmap = canvasOf(image);
  }

  /**
   * Takes the colours of the same game in another palette, if the game has a colour for each index.
   * @param {Game} game
   */
  repaint(game) {
    if (game.colours.length !== this.indices) return false;
    this.game = game;
    this.#paint(game.colours);
    return true;
  }

  /**
   * Null beyond the sheet or the board.
   * @type {(cell: Cell) => number | null}
   */
  indexAt({ column, y }) {
    const { left, bottom, right, top } = this.window;
    if (column < left || column > right || y < bottom || y > top) return null;
    const index = this.#cells[(top - y) * this.columns + column - left];
    return index < this.colours.length ? index : null;
  }

  /** @type {(cell: Cell, player: number) => boolean} The player counts from 0. */
  attacks({ column, y }, player) {
    const place = (y - this.window.bottom) * this.columns + column - this.window.left;
    return ((this.#attackers[2 * place + (player >> 5)] >>> (player & 31)) & 1) === 1;
  }

  /** @type {(context: CanvasRenderingContext2D, screen: Screen) => void} */
  draw(context, screen) {
    if (!this.#bitmap) return;
    if (isClose(screen)) return drawMarks(context, screen, this);
    context.imageSmoothingEnabled = !isSharp(screen);
    if (!this.lattice.hexagonal || !isSharp(screen)) return drawBitmap(context, screen, this.#bitmap, this.area);
    const image = new ImageData(screen.width, screen.height);
    this.lattice.paintHexagons(image, screen.view, (cell) => this.#pixels[this.indexAt(cell) ?? this.indices]);
    context.drawImage(canvasOf(image), 0, 0);
  }
}
