/// <reference path="viewer.js" />
// The page of a Deep Zoom image on disk. The cells of each deepest tile arrive as a script that calls whorlCells.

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
const pixelOfIndex = (() => {
  const backdrop = getComputedStyle(element("board")).backgroundColor.match(/\d+/g)?.slice(0, 3).map(Number) ?? [];
  const levels = [...picture.colours, "none"].flatMap((colour) => [
    ...(colour === "none" ? backdrop : [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))),
    255,
  ]);
  return new Uint32Array(Uint8Array.from(levels).buffer);
})();

/** Tiles have square cells, so hexagons that are large enough to show their shape are drawn over them. */
function drawHexagons() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("hexagons"));
  canvas.hidden = !boardView.hexagonal || !boardView.sharp();
  if (canvas.hidden) return;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
  if (width === 0 || height === 0) return;
  Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const view = boardView.view("shown");
  const scale = width / view.width;
  const pitch = boardView.rowPitch;
  /** @type {Map<number, number[]>} The pixels of the cells in view, by row. */
  const rows = new Map();
  const firstColumn = Math.floor(view.x) - 1;
  /** @type {(line: number, y: number, halfWidth: number) => void} */
  const drawRow = (line, y, halfWidth) => {
    const cells = rows.get(y) ?? Array.from({ length: Math.ceil(view.width) + 3 }, (_, i) => {
      const index = indexAt({ x: firstColumn + i - Math.floor(y / 2), y, column: firstColumn + i });
      return typeof index === "number" ? pixelOfIndex[index] : 0;
    });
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
    const y = (view.y - (line + 0.5) / scale) / pitch;
    const above = y - Math.round(y);
    drawRow(line, Math.round(y), 0.5);
    if (Math.abs(above) > 1 / 3) drawRow(line, Math.round(y) + Math.sign(above), 1.5 * Math.abs(above) - 0.5);
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

boardView.viewer.addHandler("update-viewport", drawHexagons);
