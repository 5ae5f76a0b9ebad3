// The board as the tiles of a Deep Zoom image on disk. A page on disk may show images but not read them, so the cells
// of each deepest tile also come as a script that calls whorlCells.
import { pixelsOf } from "./colours.js";
import { Lattice } from "./lattice.js";
import { drawBitmap, drawHexagons, isSharp } from "./sheets.js";

/**
 * @import {BoardName, Cell, Rectangle} from "./lattice.js"
 * @import {Screen} from "./sheets.js"
 * @typedef {HTMLImageElement | Uint8Array | "loading" | "missing"} Tile
 *
 * @typedef {object} Pyramid Its deepest level has one pixel for each cell.
 * @property {BoardName} board
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} tileSide
 * @property {number} depth How many bits a cell has.
 * @property {string} folder
 * @property {string[]} colours
 */

const mostTiles = 400;

/** @type {(packed: string) => Promise<Uint8Array>} */
async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

export class TileSheet {
  revision = 0;
  /** @type {Map<string, Tile>} By file, with the last used at the end. */
  #tiles = new Map();

  /**
   * @param {Pyramid} pyramid
   * @param {() => void} changed Called when a tile is asked for, has come, or is found to be missing.
   */
  constructor(pyramid, changed) {
    this.pyramid = pyramid;
    this.changed = changed;
    this.lattice = new Lattice(pyramid.board);
    const { left, top, width, height } = pyramid;
    this.area = this.lattice.areaOf({ left, bottom: top - height + 1, right: left + width - 1, top });
    this.deepest = Math.ceil(Math.log2(Math.max(width, height)));
    /** @type {(column: number, row: number, packed: string) => Promise<void>} */
    const receive = async (column, row, packed) => this.#set(`cells/${column}_${row}.js`, await unpacked(packed));
    Reflect.set(window, "whorlCells", receive);
  }

  /** @type {(state: "loading" | "missing") => boolean} */
  hasAny(state) {
    return [...this.#tiles.values()].includes(state);
  }

  /** @type {(file: string, tile: Tile) => void} */
  #set(file, tile) {
    this.#tiles.set(file, tile);
    if (this.#tiles.size > mostTiles) this.#tiles.delete([...this.#tiles.keys()][0]);
    if (tile !== "loading") ++this.revision;
    queueMicrotask(this.changed);
  }

  /** @type {(file: string) => Tile} It is asked for if it is not known. */
  #tile(file) {
    const known = this.#tiles.get(file);
    this.#tiles.delete(file);
    if (known) {
      this.#tiles.set(file, known);
      return known;
    }
    const loader = file.endsWith(".js") ? document.createElement("script") : new Image();
    loader.src = `${this.pyramid.folder}/${file}`;
    loader.onerror = () => this.#set(file, "missing");
    loader.onload = () => (loader instanceof Image ? this.#set(file, loader) : loader.remove());
    if (loader instanceof HTMLScriptElement) document.head.append(loader);
    this.#set(file, "loading");
    return "loading";
  }

  /**
   * Outside the frame, the index is one that has no colour.
   * @param {Cell} cell
   * @returns {number | "loading" | "missing"}
   */
  indexAt(cell) {
    const { left, top, width, height, tileSide: side, depth, colours } = this.pyramid;
    const [x, y] = [cell.column - left, top - cell.y];
    if (x < 0 || y < 0 || x >= width || y >= height) return colours.length;
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    const last = this.#lastCells;
    const isLast = last?.column === column && last.row === row;
    const planes = isLast ? last.planes : this.#tile(`cells/${column}_${row}.js`);
    if (!(planes instanceof Uint8Array)) return planes === "missing" ? planes : "loading";
    if (!isLast) this.#lastCells = { column, row, planes };
    // Each row of each plane has one byte before its bits.
    const rows = Math.min(side, height - row * side);
    const stride = planes.length / (rows * depth);
    let index = 0;
    for (let plane = 0; plane < depth; ++plane) {
      const byte = planes[(plane * rows + (y % side)) * stride + 1 + ((x % side) >> 3)];
      index |= ((byte >> (7 - (x % 8))) & 1) << plane;
    }
    return index;
  }

  /** @type {{column: number, row: number, planes: Uint8Array} | null} Hexagons ask for many cells of one tile. */
  #lastCells = null;

  /** @type {(context: CanvasRenderingContext2D, screen: Screen) => void} */
  draw(context, screen) {
    if (this.lattice.hexagonal && isSharp(screen)) {
      const pixels = pixelsOf([...this.pyramid.colours, "none"]);
      return drawHexagons(context, screen, this.lattice, (cell) => pixels[Number(this.indexAt(cell))] ?? 0);
    }
    // Filtered levels bear being reduced, which keeps them crisp. The cells themselves do not.
    const cellPixels = screen.width / screen.view.width;
    const halvings = Math.min(cellPixels >= 1 ? 0 : Math.max(Math.ceil(Math.log2(0.6 / cellPixels)), 1), this.deepest);
    const side = this.pyramid.tileSide * 2 ** halvings;
    const { left, top, width, height } = this.pyramid;
    const seen = this.lattice.windowOf(screen.view);
    const firstOf = (/** @type {number} */ place) => Math.floor(Math.max(place, 0) / side);
    context.imageSmoothingEnabled = !isSharp(screen);
    for (let row = firstOf(top - seen.top); row * side <= Math.min(top - seen.bottom, height - 1); ++row) {
      for (let column = firstOf(seen.left - left); column * side <= Math.min(seen.right - left, width - 1); ++column)
        this.#drawTile(context, screen, halvings, column, row);
    }
  }

  /**
   * Until a tile has come, its part of a coarser one stands in for it.
   * @type {(context: CanvasRenderingContext2D, screen: Screen, halvings: number, column: number, row: number) => void}
   */
  #drawTile(context, screen, halvings, column, row) {
    const { area, pyramid } = this;
    const { rowPitch } = this.lattice;
    /** @type {(up: number, columns: number, rows: number) => Rectangle} Of so many pixels of a coarser tile. */
    const areaOf = (up, columns, rows) => {
      const cells = 2 ** (halvings + up);
      const [x, y] = [column >> up, row >> up].map((place) => place * pyramid.tileSide * cells);
      return { x: area.x + x, y: area.y - y * rowPitch, width: columns * cells, height: rows * cells * rowPitch };
    };
    for (let up = 0; halvings + up <= this.deepest; ++up) {
      const file = `${this.deepest - halvings - up}/${column >> up}_${row >> up}.png`;
      const image = up === 0 ? this.#tile(file) : this.#tiles.get(file);
      if (!(image instanceof Image)) continue;
      // The last pixels of a reduced level reach beyond the frame.
      const own = areaOf(0, pyramid.tileSide, pyramid.tileSide);
      const { view } = screen;
      const [left, top, right, bottom] = [
        own.x - view.x,
        view.y - own.y,
        Math.min(own.x + own.width, area.x + area.width) - view.x,
        view.y - Math.max(own.y - own.height, area.y - area.height),
      ].map((length) => Math.round((length * screen.width) / view.width));
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      drawBitmap(context, screen, image, areaOf(up, image.width, image.height));
      return context.restore();
    }
  }
}
