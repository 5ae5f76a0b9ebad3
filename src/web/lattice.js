// Where cells lie, and what they are called.
// A spot is a place in true proportions: neighbouring cells are 1 apart, cell 0 is at the origin, and y grows upward.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Rectangle A view, from its top left spot.
 * @typedef {Point & {width: number}} Outlook A view, from the spot in its middle.
 * @typedef {{x: number, y: number, column: number}} Cell
 * @typedef {{left: number, bottom: number, right: number, top: number}} Bounds
 * @typedef {keyof typeof numberings} BoardName
 */

/** @type {(...numbers: bigint[]) => bigint} */
const largestSize = (...numbers) => numbers.map((n) => (n < 0n ? -n : n)).reduce((a, b) => (a > b ? a : b));

/**
 * For each board, the shell and the number of the cell at (x, y).
 * @type {Record<"square" | "quadrant" | "antidiagonal" | "hex" | "hilbert", (x: bigint, y: bigint) => bigint[]>}
 */
const numberings = {
  square(x, y) {
    const k = largestSize(x, y);
    return [k, 4n * k * k + (x + y > 0n ? -1n : 1n) * (2n * k + x - y)];
  },
  quadrant(x, y) {
    const k = largestSize(x, y);
    return [k, k * k + k + (k % 2n ? y - x : x - y)];
  },
  antidiagonal(x, y) {
    return [x + y, ((x + y) * (x + y + 1n)) / 2n + y];
  },
  hex(x, y) {
    const k = largestSize(x, y, x + y);
    const west = 3n * k * k + k;
    if (y === -k && x > 0n) return [k, west + k + x];
    if (y === k) return [k, west - 2n * k - x];
    return [k, x === -k || x + y === -k ? west - y : west - 3n * k + y];
  },
  hilbert(x, y) {
    const k = BigInt(32 - Math.clz32(Number(largestSize(x, y))));
    let number = 0n;
    for (let side = 1n << 31n; side > 0n; side /= 2n) {
      const digit = x >= side ? (y >= side ? 2n : 3n) : y >= side ? 1n : 0n;
      number += digit * side * side;
      x %= side;
      y %= side;
      if (digit === 0n) [x, y] = [y, x];
      if (digit === 3n) [x, y] = [side - 1n - y, side - 1n - x];
    }
    return [k, number];
  },
};

export class Lattice {
  /** From this many screen pixels, cells are drawn with sharp edges. Smaller ones would make false patterns. */
  static sharpCell = 4;

  /** @param {BoardName} board */
  constructor(board) {
    this.board = board;
    this.hexagonal = board === "hex";
    this.rowPitch = this.hexagonal ? Math.sqrt(3) / 2 : 1;
  }

  /** @type {(point: Point) => Point} */
  spotOf({ x, y }) {
    return { x: x + (this.hexagonal ? y / 2 : 0), y: y * this.rowPitch };
  }

  /**
   * The cell in a column of the picture at one pixel per cell.
   * @type {(column: number, y: number) => Cell}
   */
  cellIn(column, y) {
    return { x: column - (this.hexagonal ? Math.floor(y / 2) : 0), y, column };
  }

  /**
   * The cell with the nearest centre.
   * @param {number} x
   * @param {number} y
   * @returns {Cell}
   */
  cellAt(x, y) {
    if (!this.hexagonal) return { x: Math.round(x), y: Math.round(y), column: Math.round(x) };
    const below = Math.floor(y / this.rowPitch);
    const rise = y - below * this.rowPitch;
    const aside = Math.abs(x - below / 2 - Math.round(x - below / 2));
    const row = aside ** 2 + rise ** 2 <= (0.5 - aside) ** 2 + (this.rowPitch - rise) ** 2 ? below : below + 1;
    const along = Math.round(x - row / 2);
    return { x: along, y: row, column: along + Math.floor(row / 2) };
  }

  /** @type {(point: Point) => {shell: bigint, number: bigint}} */
  placeOf({ x, y }) {
    const [shell, number] = numberings[this.board](BigInt(x), BigInt(y));
    return { shell, number };
  }

  /** @type {(cell: Cell, firstNumber?: number) => string} */
  describe(cell, firstNumber = 0) {
    const { shell, number } = this.placeOf(cell);
    const place = `(${cell.x}, ${cell.y})` + (this.hexagonal ? `, column ${cell.column}` : "");
    return [place, `shell ${shell}`, `cell ${number + BigInt(firstNumber)}`].join(" \u00b7 ");
  }

  /**
   * The columns and rows that a view shows, as --window has them.
   * @type {(view: Rectangle) => Bounds}
   */
  windowOf({ x, y, width, height }) {
    const edge = this.hexagonal ? 0.25 : 0.5; // every other row of hexagons lies half a cell to the right
    return {
      left: Math.floor(x + edge),
      bottom: Math.floor((y - height) / this.rowPitch + 0.5),
      right: Math.ceil(x + width + edge) - 1,
      top: Math.ceil(y / this.rowPitch - 0.5),
    };
  }

  /**
   * Where the picture of a window lies, at one pixel per cell.
   * @type {(window: Bounds) => Rectangle}
   */
  areaOf({ left, bottom, right, top }) {
    const corner = { x: left - (this.hexagonal ? 0.25 : 0.5), y: (top + 0.5) * this.rowPitch };
    return { ...corner, width: right - left + 1, height: (top - bottom + 1) * this.rowPitch };
  }

  /**
   * The coordinates that a cell would have at a spot.
   * @type {(spot: Point) => Point}
   */
  pointOf({ x, y }) {
    const row = y / this.rowPitch;
    return { x: x - (this.hexagonal ? row / 2 : 0), y: row };
  }

  /**
   * Fills an image with the hexagons of a view.
   * @type {(image: ImageData, view: Rectangle, pixelOf: (cell: Cell) => number) => void}
   */
  paintHexagons({ width, height, data }, view, pixelOf) {
    const pixels = new Uint32Array(data.buffer);
    const scale = width / view.width;
    /** @type {Map<number, number[]>} The pixels of the cells in view, by row. */
    const rows = new Map();
    const firstColumn = Math.floor(view.x) - 1;
    const length = Math.ceil(view.width) + 3;
    /** @type {(line: number, y: number, halfWidth: number) => void} */
    const drawRow = (line, y, halfWidth) => {
      const cells = rows.get(y) ?? Array.from({ length }, (_, i) => pixelOf(this.cellIn(firstColumn + i, y)));
      rows.set(y, cells);
      const first = firstColumn + (y & 1) / 2 - view.x;
      for (let i = 0; i < cells.length; ++i) {
        const end = Math.min(Math.round((first + i + halfWidth) * scale), width);
        for (let x = Math.max(Math.round((first + i - halfWidth) * scale), 0); x < end; ++x) {
          pixels[line * width + x] = cells[i];
        }
      }
    };
    // A line of pixels crosses the middle of one row of hexagons, and perhaps the tips of the next.
    for (let line = 0; line < height; ++line) {
      const y = (view.y - (line + 0.5) / scale) / this.rowPitch;
      const above = y - Math.round(y);
      drawRow(line, Math.round(y), 0.5);
      if (Math.abs(above) > 1 / 3) drawRow(line, Math.round(y) + Math.sign(above), 1.5 * Math.abs(above) - 0.5);
    }
  }
}
