// Puts the page together.
import { goTo, invent, openPicture } from "./actions.js";
import { colourOf, toggleFixture } from "./army.js";
import { ArmyPanel } from "./army-panel.js";
import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { keepCellCard, select } from "./cell-card.js";
import { ColoursPanel } from "./colours-panel.js";
import { make, swatch } from "./dom.js";
import { FactsPanel } from "./facts-panel.js";
import { followGestures } from "./gestures.js";
import { complain, connection, dismiss } from "./notices.js";
import { PresetsPanel } from "./presets-panel.js";
import { SavePanel } from "./save-panel.js";
import { optionsIn, settingOf, State } from "./state.js";
import { Timeline } from "./timeline.js";

/** @typedef {{title: string, body: HTMLElement, show: () => void, hide?: () => void}} Panel */

const setting = await settingOf(optionsIn(location.hash)).catch((error) => {
  complain(error);
  return settingOf([]);
});
const camera = new Camera();
const state = new State(camera, setting);
const board = new Board(state);
const timeline = new Timeline(state, board.scenery);
keepCellCard(state, (turn) => timeline.showTurn(turn));
followGestures(board.canvas, camera, (pixel) => {
  const cell = board.cellAt(pixel);
  if (cell && state.tool !== null) toggleFixture(state, cell, state.tool);
  else select(state, cell);
});

/** @type {Map<string, Panel>} */
const panels = new Map();
panels.set("army", new ArmyPanel(state));
panels.set("presets", new PresetsPanel(state));
panels.set("colours", new ColoursPanel(state));
panels.set("facts", new FactsPanel(state, board.scenery));
panels.set("save", new SavePanel(state, board.scenery));

/** @param {string} name Empty for none. */
function openPanel(name) {
  if (name === "" && element("panel").contains(document.activeElement)) element(`open-${state.panel}`).focus();
  state.panel = name;
  state.tell("panel");
}

function showPanel() {
  const panel = panels.get(state.panel);
  for (const [name, each] of panels) {
    element(`open-${name}`).ariaExpanded = String(each === panel);
    if (each !== panel) each.hide?.();
  }
  if (state.panel !== "army") state.tool = null;
  element("panel").hidden = !panel;
  if (!panel) return;
  element("panel-title").textContent = panel.title;
  if (!panel.body.isConnected) {
    element("panel-body").replaceChildren(panel.body);
    element("panel-body").scrollTop = 0;
  }
  panel.show();
}

function showKey() {
  const { game } = state;
  const pieces = game.seats.map(({ piece }) => piece.name);
  document.title = `${pieces.join(", ")} · whorl`;
  const ramp = make("span", { className: "strip" }, ...game.palette.slice(1, 10).map(swatch));
  const indices = board.scenery.sheet?.indices;
  const ends = !game.mex ? ["early", "late"] : ["0", indices ? String(indices - 1) : "…"];
  // Neighbours with the same piece share its name.
  const seats = pieces.flatMap((piece, first) => {
    if (piece === pieces[first - 1]) return [];
    const end = [...pieces, ""].findIndex((other, i) => i > first && other !== piece);
    const colours = game.scale ? [] : game.seats.slice(first, end).map(({ player }) => colourOf(state, player));
    return [make("span", {}, ...colours.map(swatch), piece)];
  });
  element("key").replaceChildren(
    ...seats,
    ...(game.scale ? [make("span", { className: "hint" }, ends[0], ramp, ends[1])] : []),
  );
}

/** @param {KeyboardEvent} event */
function followShortcut(event) {
  if (event.key === "Escape") {
    if (!element("problem").hidden) dismiss();
    else if (state.panel) openPanel("");
    else select(state, null);
  }
  if (event.target !== board.canvas || event.ctrlKey || event.metaKey || event.altKey) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    " ": () => timeline.toggle(),
    ",": () => timeline.step(-1n),
    ".": () => timeline.step(1n),
    "/": () => element("place").focus(),
    Home: () => element("home").click(),
    s: () => invent(state, "shuffle"),
    m: () => invent(state, "mutate"),
  };
  if (shortcuts[event.key]) event.preventDefault();
  shortcuts[event.key]?.();
}

for (const name of panels.keys()) element(`open-${name}`).onclick = () => openPanel(state.panel === name ? "" : name);
element("key").onclick = () => openPanel("army");
element("close-panel").onclick = () => openPanel("");
element("dismiss").onclick = () => dismiss();
element("shuffle").onclick = () => invent(state, "shuffle");
element("mutate").onclick = () => invent(state, "mutate");
element("in").onclick = () => camera.zoom(2);
element("out").onclick = () => camera.zoom(0.5);
element("home").onclick = () => camera.glide(state.home);
element("search").onsubmit = (event) => {
  event.preventDefault();
  const { value } = /** @type {HTMLInputElement} */ (element("place"));
  if (value.trim()) goTo(state, value);
};
const chooser = /** @type {HTMLInputElement} */ (element("file"));
chooser.onchange = async () => {
  for (const file of chooser.files ?? []) await openPicture(state, file);
  chooser.value = "";
};
addEventListener("keydown", followShortcut);
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  element("drop").hidden = false;
});
element("drop").ondragleave = () => (element("drop").hidden = true);
addEventListener("drop", (event) => {
  element("drop").hidden = true;
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openPicture(state, file);
});
// The mark in the middle, which Enter acts on, is only for those who steer by keyboard.
board.canvas.addEventListener("keydown", () => (element("sight").hidden = false));
for (const type of ["pointerdown", "blur"]) board.canvas.addEventListener(type, () => (element("sight").hidden = true));

state.on(["game", "panel"], showPanel);
state.on(["game"], showKey);
state.on(["game", "panel", "overlay"], () => board.canvas.classList.toggle("putting", state.tool !== null));
board.scenery.addEventListener("settle", () => state.game.mex && showKey());
connection.addEventListener("back", showPanel);
await state.readAddress(setting);
board.canvas.focus();
