/// <reference path="viewer.js" />
// The page of a Deep Zoom image on disk, in OpenSeadragon. The cells of each deepest tile arrive as a script that
// calls whorlCells.

/**
 * @typedef {object} Frame The picture at one pixel per cell.
 * @property {BoardName} board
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

class BoardView {
  /**
   * @param {Frame} frame
   * @param {BoardSource} source
   */
  constructor(frame, source) {
    this.frame = frame;
    this.source = source;
    this.lattice = new Lattice(frame.board);
    /** The spot at the picture's top left. Every other row of hexagons lies half a cell to the right. */
    this.corner = {
      x: frame.left - (this.lattice.hexagonal ? 0.25 : 0.5),
      y: (frame.top + 0.5) * this.lattice.rowPitch,
    };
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
    const sizes = {
      width,
      height: height * this.lattice.rowPitch,
      tileWidth: tileSide,
      tileHeight: tileSide * this.lattice.rowPitch,
    };
    const tiles = new this.library.TileSource({ ...sizes, minLevel: 0, maxLevel, getTileUrl: this.source.tileUrl });
    const boundsOf = tiles.getTileBounds.bind(tiles);
    tiles.getTileBounds = (level, x, y, ofSource) => {
      const bounds = boundsOf(level, x, y, ofSource);
      if (ofSource) bounds.height /= this.lattice.rowPitch;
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
    return this.cellPixels() >= Lattice.sharpCell;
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
    const cell = this.lattice.cellAt(view.x + this.pointer.x * scale, view.y - this.pointer.y * scale);
    const holds = this.source.describe(cell);
    const words = holds === null ? "Outside the frame." : `${this.lattice.describe(cell)} \u00b7 ${holds}`;
    element("cell").textContent = words;
  }

  showAddress() {
    const outlook = this.lattice.outlookIn(location.hash);
    if (!outlook) return;
    const [across, down] = [outlook.x - this.corner.x, this.corner.y - outlook.y];
    this.viewer.viewport.zoomTo(this.frame.width / outlook.width, null, true);
    this.viewer.viewport.panTo(new this.library.Point(across / this.frame.width, down / this.frame.width), true);
  }

  recordAddress() {
    const { x, y, width, height } = this.view("resting");
    history.replaceState(null, "", `#${this.lattice.addressOf({ x: x + width / 2, y: y - height / 2, width })}`);
    this.refresh();
  }

  offerCommand() {
    const shown = this.lattice.windowOf(this.view("resting"));
    /** @type {(place: number, first: number, size: number) => number} */
    const within = (place, first, size) => Math.min(Math.max(place, first), first + size - 1);
    const { width, height } = this.frame;
    const [left, right] = [shown.left, shown.right].map((column) => within(column, this.frame.left, width));
    const [top, bottom] = [shown.top, shown.bottom].map((y) => within(y, this.frame.top - height + 1, height));
    const longer = Math.max(right - left, top - bottom) + 1;
    // At one pixel per cell, hexagons would be too tall.
    const whole = longer <= 500 ? ` --scale ${Math.floor(1000 / longer)}` : "";
    const size = longer > (this.lattice.hexagonal ? 250 : 4000) ? " --fit 2000" : whole;
    const field = /** @type {HTMLInputElement} */ (element("command"));
    const command = `${this.source.command} --window=${left},${bottom},${right},${top}${size} -o view.png`;
    if (field.value === command) return field;
    field.value = command;
    element("copy").textContent = "Copy";
    return field;
  }

  copyCommand() {
    return copyText(this.offerCommand(), element("copy"));
  }
}

/** @type {Frame & {depth: number, folder: string, command: string, meanings: string[], colours: string[]}} */
const picture = JSON.parse(element("picture").textContent ?? "");
const missingTiles = `Some of the picture is missing. Keep the folder ${decodeURIComponent(picture.folder)} beside this page, whole.`;

/** @type {Map<number, Uint8Array | "loading" | "missing">} */
const cellTiles = new Map();
/** @type {(column: number, row: number) => number} */
const tileKey = (column, row) => row * Math.ceil(picture.width / picture.tileSide) + column;

/** @type {(column: number, row: number, packed: string) => Promise<void>} */
const receiveCells = async (column, row, packed) => {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  cellTiles.set(tileKey(column, row), new Uint8Array(await new Response(inflated).arrayBuffer()));
  boardView.refresh();
  drawHexagons();
};
Reflect.set(window, "whorlCells", receiveCells);

/** @type {(column: number, row: number) => "loading"} */
const requestCells = (column, row) => {
  if (cellTiles.size > 256) cellTiles.clear();
  cellTiles.set(tileKey(column, row), "loading");
  const script = document.createElement("script");
  script.src = `${picture.folder}/cells/${column}_${row}.js`;
  script.onload = () => script.remove();
  script.onerror = () => {
    cellTiles.set(tileKey(column, row), "missing");
    boardView.complain(missingTiles);
    boardView.refresh();
  };
  document.head.append(script);
  return "loading";
};

/**
 * Outside the frame, the index is one that has no meaning.
 * @param {Cell} cell
 * @returns {number | "loading" | "missing"}
 */
function indexAt(cell) {
  const px = cell.column - picture.left;
  const py = picture.top - cell.y;
  if (px < 0 || py < 0 || px >= picture.width || py >= picture.height) return picture.meanings.length;
  const side = picture.tileSide;
  const column = Math.floor(px / side);
  const row = Math.floor(py / side);
  const planes = cellTiles.get(tileKey(column, row)) ?? requestCells(column, row);
  if (typeof planes === "string") return planes;
  const height = Math.min(side, picture.height - row * side);
  const stride = planes.length / (height * picture.depth);
  let index = 0;
  for (let plane = 0; plane < picture.depth; ++plane) {
    const byte = planes[(plane * height + (py % side)) * stride + 1 + ((px % side) >> 3)];
    index |= ((byte >> (7 - (px % 8))) & 1) << plane;
  }
  return index;
}

const boardView = new BoardView(picture, {
  tileUrl: (level, column, row) => `${picture.folder}/${level}/${column}_${row}.png`,
  describe(cell) {
    const index = indexAt(cell);
    if (typeof index === "number") return picture.meanings[index] ?? null;
    return index === "loading" ? "\u2026" : "its tile is missing";
  },
  command: picture.command,
  missingTiles,
});

/** The pixel of each index, and then that for outside the frame. What is transparent shows the board's own colour. */
const pixelOfIndex = pixelsOf(
  [...picture.colours, "none"],
  [...(getComputedStyle(element("board")).backgroundColor.match(/\d+/g) ?? []).slice(0, 3).map(Number), 255],
);

/** Tiles have square cells, so hexagons that are large enough to show their shape are drawn over them. */
function drawHexagons() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("hexagons"));
  canvas.hidden = !boardView.lattice.hexagonal || !boardView.sharp();
  if (canvas.hidden) return;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
  if (width === 0 || height === 0) return;
  Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  boardView.lattice.paintHexagons(image, boardView.view("shown"), (cell) => {
    const index = indexAt(cell);
    return typeof index === "number" ? pixelOfIndex[index] : 0;
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

boardView.viewer.addHandler("update-viewport", drawHexagons);
