/// <reference lib="es2022" />
// A board in OpenSeadragon: the view in the address, the cell under the pointer, and the command for the view.
// The page must have the elements board, cell, problem, command, copy, in, out and whole.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Rectangle
 * @typedef {{x: number, y: number, column: number}} Cell
 *
 * @typedef {object} Frame The picture at one pixel per cell.
 * @property {keyof typeof numberings} board
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} tileSide
 *
 * @typedef {object} BoardSource What differs from one kind of page to another.
 * @property {(level: number, column: number, row: number) => string} tileUrl With the levels of Deep Zoom.
 * @property {(cell: Cell) => string | null} describe What the cell holds, or null if it is outside the frame.
 * @property {string} command Without the window, the size and the output.
 * @property {string} missingTiles What to say when a tile cannot be loaded.
 *
 * @typedef {object} Viewport The parts of OpenSeadragon that are used follow.
 * @property {(current?: boolean) => Rectangle} getBounds
 * @property {(zoom: number, about: null, atOnce: boolean) => void} zoomTo
 * @property {(centre: Point, atOnce: boolean) => void} panTo
 * @property {(factor: number) => {applyConstraints: () => void}} zoomBy
 * @property {() => void} goHome
 *
 * @typedef {{originalEvent: KeyboardEvent, preventDefaultAction: boolean}} ViewerEvent
 *
 * @typedef {object} Viewer
 * @property {Viewport} viewport
 * @property {{getItemAt: (index: number) => {minPixelRatio: number} | undefined}} world
 * @property {{setImageSmoothingEnabled: (smooth: boolean) => void}} drawer
 * @property {(name: string, handler: (event: ViewerEvent) => void) => void} addHandler
 *
 * @typedef {{getTileBounds: (level: number, x: number, y: number, ofSource?: boolean) => Rectangle}} TileSource
 *
 * @typedef {((options: object) => Viewer) & {Point: new (x: number, y: number) => Point,
 *   TileSource: {new (options: object): TileSource, prototype: TileSource}}} Library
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

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// A spot is a place in true proportions: neighbouring cells are 1 apart, cell 0 is at the origin, and y grows upward.
class BoardView {
  /** From this many screen pixels, cells are drawn with sharp edges. Smaller ones would make false patterns. */
  static sharpCell = 4;

  /**
   * @param {Frame} frame
   * @param {BoardSource} source
   */
  constructor(frame, source) {
    this.frame = frame;
    this.source = source;
    this.hexagonal = frame.board === "hex";
    this.rowPitch = this.hexagonal ? Math.sqrt(3) / 2 : 1;
    /** The spot at the picture's top left. Every other row of hexagons lies half a cell to the right. */
    this.corner = { x: frame.left - (this.hexagonal ? 0.25 : 0.5), y: (frame.top + 0.5) * this.rowPitch };
    /** @type {Point | null} In CSS pixels from the board's top left. */
    this.pointer = null;
    /** @type {Library} */
    this.library = Reflect.get(window, "OpenSeadragon");
    this.viewer = this.library({
      id: "board",
      drawer: "canvas", // WebGL may not use images from disk
      showNavigationControl: false,
      maxZoomPixelRatio: 64,
      minZoomImageRatio: 0.5,
      minPixelRatio: 1,
      zoomPerScroll: 1.4,
      animationTime: 0.4,
      gestureSettingsMouse: { clickToZoom: false, dblClickToZoom: true },
      tileSources: [this.tileSource()],
    });
    this.followViewer();
    this.followControls();
  }

  /** Tiles have one row of pixels for a row of cells, so those of hexagons are shown less tall than they are. */
  tileSource() {
    const { width, height, tileSide } = this.frame;
    const maxLevel = Math.ceil(Math.log2(Math.max(width, height)));
    const sizes = { width, height: height * this.rowPitch, tileWidth: tileSide, tileHeight: tileSide * this.rowPitch };
    const tiles = new this.library.TileSource({ ...sizes, minLevel: 0, maxLevel, getTileUrl: this.source.tileUrl });
    const boundsOf = tiles.getTileBounds.bind(tiles);
    tiles.getTileBounds = (level, x, y, ofSource) => {
      const bounds = boundsOf(level, x, y, ofSource);
      if (ofSource) bounds.height /= this.rowPitch;
      return bounds;
    };
    return tiles;
  }

  followViewer() {
    const restore = () => {
      this.showAddress();
      this.recordAddress();
    };
    this.viewer.addHandler("open", restore);
    window.addEventListener("hashchange", restore);
    this.viewer.addHandler("animation-finish", () => this.recordAddress());
    let smooth = true;
    this.viewer.addHandler("viewport-change", () => {
      if (smooth === this.sharp()) this.viewer.drawer.setImageSmoothingEnabled((smooth = !smooth));
      // Filtered levels bear being reduced, which keeps them crisp. The cells themselves do not.
      const image = this.viewer.world.getItemAt(0);
      if (image) image.minPixelRatio = this.cellPixels() < 0.55 ? 0.6 : 1;
      this.refresh();
    });
    this.viewer.addHandler("tile-load-failed", () => this.complain(this.source.missingTiles));
    // F and R would mirror and turn the board, which then would be another.
    this.viewer.addHandler("canvas-key", (event) => {
      if ([70, 82].includes(event.originalEvent.keyCode)) event.preventDefaultAction = true;
    });
  }

  followControls() {
    /** @param {PointerEvent} event */
    const point = (event) => {
      const box = element("board").getBoundingClientRect();
      this.pointer = { x: event.clientX - box.left, y: event.clientY - box.top };
      this.describePointer();
    };
    element("board").addEventListener("pointermove", point, true);
    element("board").addEventListener("pointerdown", point, true);
    element("in").onclick = () => this.viewer.viewport.zoomBy(2).applyConstraints();
    element("out").onclick = () => this.viewer.viewport.zoomBy(0.5).applyConstraints();
    element("whole").onclick = () => this.viewer.viewport.goHome();
    element("copy").onclick = () => this.copyCommand();
  }

  /**
   * The view from its top left spot: as it is on the screen, or as it will be when it comes to rest.
   * @param {"shown" | "resting"} when
   * @returns {Rectangle}
   */
  view(when) {
    const { x, y, width, height } = this.viewer.viewport.getBounds(when === "shown");
    const cells = this.frame.width;
    return { x: this.corner.x + x * cells, y: this.corner.y - y * cells, width: width * cells, height: height * cells };
  }

  cellPixels() {
    return (element("board").clientWidth * devicePixelRatio) / this.view("shown").width;
  }

  sharp() {
    return this.cellPixels() >= BoardView.sharpCell;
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

  /** Call it when the source has learnt more. */
  refresh() {
    this.offerCommand();
    this.describePointer();
  }

  /** @param {string} words */
  complain(words) {
    element("problem").textContent = words;
    element("problem").hidden = false;
  }

  describePointer() {
    if (!this.pointer) return;
    const view = this.view("shown");
    const scale = view.width / element("board").clientWidth;
    const cell = this.cellAt(view.x + this.pointer.x * scale, view.y - this.pointer.y * scale);
    const holds = this.source.describe(cell);
    if (holds === null) {
      element("cell").textContent = "Outside the frame.";
      return;
    }
    const [shell, number] = numberings[this.frame.board](BigInt(cell.x), BigInt(cell.y));
    const place = `(${cell.x}, ${cell.y})` + (this.hexagonal ? `, column ${cell.column}` : "");
    element("cell").textContent = [place, `shell ${shell}`, `cell ${number}`, holds].join(" \u00b7 ");
  }

  /** The address holds the width of the view, and its centre in the coordinates that cells have. */
  showAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const [x, y, width] = ["x", "y", "width"].map((key) => parseFloat(address.get(key) ?? ""));
    if (![x, y, width].every(Number.isFinite) || width <= 0) return;
    const across = x + (this.hexagonal ? y / 2 : 0) - this.corner.x;
    const down = this.corner.y - y * this.rowPitch;
    this.viewer.viewport.zoomTo(this.frame.width / width, null, true);
    this.viewer.viewport.panTo(new this.library.Point(across / this.frame.width, down / this.frame.width), true);
  }

  recordAddress() {
    const view = this.view("resting");
    const row = (view.y - view.height / 2) / this.rowPitch;
    const numbers = [view.x + view.width / 2 - (this.hexagonal ? row / 2 : 0), row, view.width];
    const [x, y, width] = numbers.map((number) => Number(number.toFixed(2)));
    history.replaceState(null, "", `#x=${x}&y=${y}&width=${width}`);
    this.refresh();
  }

  offerCommand() {
    const view = this.view("resting");
    /** @type {(pixel: number, size: number) => number} */
    const within = (pixel, size) => Math.min(Math.max(Math.floor(pixel), 0), size - 1);
    const [left, right] = [view.x, view.x + view.width].map(
      (x) => this.frame.left + within(x - this.corner.x, this.frame.width),
    );
    const [top, bottom] = [view.y, view.y - view.height].map(
      (y) => this.frame.top - within((this.corner.y - y) / this.rowPitch, this.frame.height),
    );
    const longer = Math.max(right - left, top - bottom) + 1;
    // At one pixel per cell, hexagons would be too tall.
    const whole = longer <= 500 ? ` --scale ${Math.floor(1000 / longer)}` : "";
    const size = longer > (this.hexagonal ? 250 : 4000) ? " --fit 2000" : whole;
    const field = /** @type {HTMLInputElement} */ (element("command"));
    const command = `${this.source.command} --window=${left},${bottom},${right},${top}${size} -o view.png`;
    if (field.value === command) return field;
    field.value = command;
    element("copy").textContent = "Copy";
    return field;
  }

  async copyCommand() {
    const field = this.offerCommand();
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      element("copy").textContent = "Copied";
    } catch {
      element("copy").textContent = "Selected: copy it with the keyboard";
    }
  }
}
