// The board from near by, as its cells.
import { clamp } from "./camera.js";
import { pixelsOf } from "./colours.js";
import { Lattice } from "./lattice.js";
import { drawMarks, markedCell } from "./marks.js";
import { ask } from "./server.js";
import { canvasOf, covers, drawBitmap, drawHexagons, freeBitmap, isSharp } from "./sheets.js";

/**
 * @import {Cell, Point} from "./lattice.js"
 * @import {Game, Listener, Options} from "./server.js"
 * @import {Screen} from "./sheets.js"
 */

/** @type {(screen: Screen) => boolean} */
const isClose = (screen) => screen.width / screen.ratio / screen.view.width >= markedCell;

export class CellSheet {
  complete = false;
  isCells = true;
  revision = 0;
  cellsPerPixel = 1;
  /** @type {string[]} */
  colours = [];
  /** @type {Point | null} */
  lastPlaced = null;
  #cells = new Uint16Array();
  #attackers = new Uint32Array();
  #pixels = pixelsOf([]);
  /** @type {OffscreenCanvas | null} */
  #bitmap = null;

  /**
   * It reaches well beyond the screen, so that most drags need nothing new. But mex values are coloured on a scale
   * that ends with the largest in the sheet, so there the view alone must decide what the sheet holds.
   * @param {Screen} screen
   * @param {Game} game
   * @param {Options} options
   */
  constructor(screen, game, options) {
    this.game = game;
    this.options = options;
    this.lattice = new Lattice(game.board);
    this.marked = isClose(screen);
    this.seen = this.lattice.windowOf(screen.view);
    const { left, bottom, right, top } = this.seen;
    const margin = game.mex ? 1 : clamp(Math.ceil(Math.max(right - left, top - bottom) / 3), 48, 300);
    this.window = { left: left - margin, bottom: bottom - margin, right: right + margin, top: top + margin };
    this.columns = right - left + 1 + 2 * margin;
    this.rows = top - bottom + 1 + 2 * margin;
    this.area = this.lattice.areaOf(this.window);
  }

  get indices() {
    return this.colours.length;
  }

  /** @param {Screen} screen */
  suits(screen) {
    const isSame = () => JSON.stringify(this.lattice.windowOf(screen.view)) === JSON.stringify(this.seen);
    return (
      isSharp(screen) &&
      (this.game.mex ? isSame() : covers(this.area, screen.view, -12)) &&
      (this.marked || !isClose(screen))
    );
  }

  /** @param {Listener} listener */
  async load(listener) {
    /** @type {Listener["onPart"]} */
    const onPart = (part, body) => {
      this.#cells = new Uint16Array(body);
      this.#paint(part.colours ?? []);
    };
    const { result, body } = await ask(
      "cells",
      { options: this.options, marks: this.marked, ...this.window },
      { ...listener, onPart },
    );
    this.#attackers = new Uint32Array(body);
    this.lastPlaced = result.lastPlaced ?? null;
    ++this.revision;
    this.complete = true;
  }

  /** @param {string[]} colours */
  #paint(colours) {
    this.colours = colours;
    ++this.revision;
    this.#pixels = pixelsOf([...colours, "none"]);
    const image = new ImageData(this.columns, this.rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; ++i) pixels[i] = this.#pixels[this.#cells[i]];
    this.#bitmap = canvasOf(image, this.#bitmap);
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

  discard() {
    freeBitmap(this.#bitmap);
  }

  /** @type {(context: CanvasRenderingContext2D, screen: Screen) => void} */
  draw(context, screen) {
    if (!this.#bitmap) return;
    if (isClose(screen)) return drawMarks(context, screen, this);
    context.imageSmoothingEnabled = !isSharp(screen);
    if (!this.lattice.hexagonal || !isSharp(screen)) return drawBitmap(context, screen, this.#bitmap, this.area);
    drawHexagons(context, screen, this.lattice, (cell) => this.#pixels[this.indexAt(cell) ?? this.indices]);
  }
}
