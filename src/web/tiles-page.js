// The page of `whorl render --tiles`: the explorer's board over tiles on disk.
import { edited, entriesIn, hashOf, outlookEdits, outlookIn } from "./address.js";
import { Board } from "./board.js";
import { Camera, clamp } from "./camera.js";
import { copyText } from "./controls.js";
import { element, showText } from "./dom.js";
import { followGestures } from "./gestures.js";
import { widened } from "./sheets.js";
import { TileSheet } from "./tile-sheet.js";

/**
 * @import {Outlook, Point} from "./lattice.js"
 * @import {Pyramid} from "./tile-sheet.js"
 */

/** @type {Pyramid & {firstNumber: number, command: string, meanings: string[]}} */
const picture = JSON.parse(element("picture").textContent ?? "");
const field = /** @type {HTMLInputElement} */ (element("command"));
const camera = new Camera();
const sheet = new TileSheet(picture, show);
const { lattice, area } = sheet;
const board = new Board(camera, () => point(board.pointer && camera.spotAt(board.pointer)));
/** @type {Point | null} The spot that was last pointed at or tapped. */
let pointed = null;
let addressTimer = 0;

/** @param {Point | null} spot */
function point(spot) {
  pointed = spot ?? pointed;
  if (!pointed) return;
  const cell = lattice.cellAt(pointed.x, pointed.y);
  const index = sheet.indexAt(cell);
  const holds = index === "loading" ? "\u2026" : index === "missing" ? "its tile is missing" : picture.meanings[index];
  const words = holds === undefined ? null : `${lattice.describe(cell, picture.firstNumber)} \u00b7 ${holds}`;
  showText(element("cell"), words ?? "Outside the frame.");
}

/** The command that draws the view in which the camera will come to rest. */
function command() {
  const shown = lattice.windowOf(camera.view(camera.goal));
  const [left, right] = [shown.left, shown.right].map((x) => clamp(x, picture.left, picture.left + picture.width - 1));
  const [top, bottom] = [shown.top, shown.bottom].map((y) => clamp(y, picture.top - picture.height + 1, picture.top));
  const longer = Math.max(right - left, top - bottom) + 1;
  const scale = longer <= 500 ? ` --scale ${Math.floor(1000 / longer)}` : "";
  // At one pixel per cell, hexagons would be too tall.
  const size = longer > (lattice.hexagonal ? 250 : 4000) ? " --fit 2000" : scale;
  return `${picture.command} --window=${left},${bottom},${right},${top}${size} -o view.png`;
}

function show() {
  board.show({ layers: () => [{ sheet, opacity: 1 }], busy: sheet.hasAny("loading") });
  element("problem").hidden = !sheet.hasAny("missing");
  point(board.pointer && camera.spotAt(board.pointer));
  if (field.value === command()) return;
  field.value = command();
  showText(element("copy"), "Copy");
}

/** @returns {Outlook} All of the picture, between the two bars. */
function whole() {
  const top = element("top").getBoundingClientRect().bottom;
  const bottom = element("bottom").getBoundingClientRect().top;
  const cellPixels = Math.min(camera.size.width / area.width, Math.max(bottom - top, 100) / area.height) / 1.04;
  const rise = ((top + bottom) / 2 - camera.middle.y) / cellPixels;
  return { x: area.x + area.width / 2, y: area.y - area.height / 2 + rise, width: camera.size.width / cellPixels };
}

function followAddress() {
  camera.jump(outlookIn(entriesIn(location.hash), lattice, camera.shape, whole()).outlook);
}

camera.addEventListener("move", () => {
  show();
  // Browsers limit how often a page may change its address.
  clearTimeout(addressTimer);
  const record = () => history.replaceState(null, "", hashOf(edited([], outlookEdits(camera.goal, lattice))));
  addressTimer = setTimeout(record, 150);
});
addEventListener("hashchange", followAddress);
followGestures(board.canvas, camera, point);
element("in").onclick = () => camera.zoom(2);
element("out").onclick = () => camera.zoom(0.5);
element("whole").onclick = () => camera.glide(whole());
element("copy").onclick = async () => showText(element("copy"), await copyText(field));

const folder = decodeURIComponent(picture.folder);
showText(element("problem"), `Some of the picture is missing. Keep the folder ${folder} beside this page, whole.`);
const { x, y, width, height } = widened(area, 2);
camera.keepWithin({ left: x, bottom: y - height, right: x + width, top: y }, lattice);
followAddress();
