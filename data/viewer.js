// For each board, the shell and the number of the cell at (x, y). Numbers stay below 2^53.
const boards = {
  square(x, y) {
    const k = Math.max(Math.abs(x), Math.abs(y));
    return [k, 4 * k * k + (x + y > 0 ? -1 : 1) * (2 * k + x - y)];
  },
  quadrant(x, y) {
    const k = Math.max(x, y);
    return [k, k * k + k + (k % 2 ? y - x : x - y)];
  },
  hex(x, y) {
    const k = Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y));
    const west = 3 * k * k + k;
    if (y === -k && x > 0) return [k, west + k + x];
    if (y === k) return [k, west - 2 * k - x];
    return [k, x === -k || x + y === -k ? west - y : west - 3 * k + y];
  },
  hilbert(x, y) {
    const k = 32 - Math.clz32(Math.max(x, y));
    let number = 0;
    for (let side = 2 ** 25; side >= 1; side /= 2) {
      const digit = x >= side ? (y >= side ? 2 : 3) : y >= side ? 1 : 0;
      number += digit * side * side;
      x %= side;
      y %= side;
      if (digit === 0) [x, y] = [y, x];
      if (digit === 3) [x, y] = [side - 1 - y, side - 1 - x];
    }
    return [k, number];
  },
};

const element = (id) => document.getElementById(id);
const viewer = OpenSeadragon({
  id: "board",
  drawer: "canvas", // WebGL may not use images from disk
  showNavigationControl: false,
  imageSmoothingEnabled: false,
  maxZoomPixelRatio: 64,
  minZoomImageRatio: 0.5,
  minPixelRatio: 1,
  zoomPerScroll: 1.4,
  animationTime: 0.4,
  gestureSettingsMouse: { clickToZoom: false, dblClickToZoom: true },
  tileSources: {
    Image: {
      xmlns: "http://schemas.microsoft.com/deepzoom/2008",
      Url: picture.folder + "/",
      Format: "png",
      Overlap: 0,
      TileSize: picture.tileSide,
      Size: { Width: picture.width, Height: picture.height },
    },
  },
});

// The cell under the pointer. Each tile's indices arrive as a script that calls whorlCells.
const tiles = new Map();
let pointer = null;

window.whorlCells = async (column, row, packed) => {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  tiles.set(`${column}_${row}`, new Uint8Array(await new Response(inflated).arrayBuffer()));
  describePointer();
};

function indexAt(px, py) {
  const side = picture.tileSide;
  const [column, row] = [Math.floor(px / side), Math.floor(py / side)];
  const name = `${column}_${row}`;
  if (!tiles.has(name)) {
    if (tiles.size > 256) tiles.clear();
    tiles.set(name, null);
    const script = document.createElement("script");
    script.src = `${picture.folder}/cells/${name}.js`;
    script.onload = () => script.remove();
    document.head.append(script);
  }
  const planes = tiles.get(name);
  if (!planes) return null;
  const height = Math.min(side, picture.height - row * side);
  const stride = planes.length / (height * picture.depth);
  let index = 0;
  for (let plane = 0; plane < picture.depth; ++plane) {
    const byte = planes[(plane * height + (py % side)) * stride + 1 + ((px % side) >> 3)];
    index |= ((byte >> (7 - (px % 8))) & 1) << plane;
  }
  return index;
}

function describePointer() {
  if (!pointer) return;
  const at = viewer.viewport.viewerElementToImageCoordinates(pointer);
  const [px, py] = [Math.floor(at.x), Math.floor(at.y)];
  const inside = px >= 0 && py >= 0 && px < picture.width && py < picture.height;
  const index = inside ? indexAt(px, py) : Infinity;
  if (index >= picture.meanings.length) {
    element("cell").textContent = "Outside the frame.";
    return;
  }
  const y = picture.top - py;
  const x = picture.left + px - (picture.board === "hex" ? Math.floor(y / 2) : 0);
  const [shell, number] = boards[picture.board](x, y);
  const holds = index === null ? "\u2026" : picture.meanings[index];
  element("cell").textContent = `(${x}, ${y}) \u00b7 shell ${shell} \u00b7 cell ${number} \u00b7 ${holds}`;
}

for (const type of ["pointermove", "pointerdown"]) {
  element("board").addEventListener(type, (event) => {
    const box = element("board").getBoundingClientRect();
    pointer = new OpenSeadragon.Point(event.clientX - box.left, event.clientY - box.top);
    describePointer();
  }, true);
}

// The address holds the centre of the view and its width, in cells.
function showAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [x, y, width] = ["x", "y", "width"].map((key) => parseFloat(address.get(key)));
  if (![x, y, width].every(Number.isFinite) || width <= 0) return;
  viewer.viewport.zoomTo(picture.width / width, null, true);
  viewer.viewport.panTo(viewer.viewport.imageToViewportCoordinates(x - picture.left + 0.5, picture.top - y + 0.5), true);
}

function recordView() {
  const view = viewer.viewport.viewportToImageRectangle(viewer.viewport.getBounds());
  const centre = view.getCenter();
  const round = (value) => Number(value.toFixed(2));
  history.replaceState(null, "", `#x=${round(picture.left + centre.x - 0.5)}&y=${round(picture.top - centre.y + 0.5)}&width=${round(view.width)}`);

  const clamp = (pixel, size) => Math.min(Math.max(Math.floor(pixel), 0), size - 1);
  const [left, right] = [view.x, view.x + view.width].map((pixel) => picture.left + clamp(pixel, picture.width));
  const [top, bottom] = [view.y, view.y + view.height].map((pixel) => picture.top - clamp(pixel, picture.height));
  const longer = Math.max(right - left, top - bottom) + 1;
  const size = longer > 4000 ? " --fit 2000" : longer <= 500 ? ` --scale ${Math.floor(1000 / longer)}` : "";
  element("command").value = `${picture.command} --window=${left},${bottom},${right},${top}${size} -o view.png`;
  describePointer();
}

function restoreView() {
  showAddress();
  recordView();
}

viewer.addHandler("open", restoreView);
viewer.addHandler("animation-finish", recordView);
window.addEventListener("hashchange", restoreView);
element("in").onclick = () => viewer.viewport.zoomBy(2).applyConstraints();
element("out").onclick = () => viewer.viewport.zoomBy(0.5).applyConstraints();
element("whole").onclick = () => viewer.viewport.goHome();
element("copy").onclick = () => {
  element("command").select();
  navigator.clipboard.writeText(element("command").value);
};
