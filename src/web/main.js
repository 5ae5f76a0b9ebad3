// Makes the page, and connects the controls that are always there.
import { cellEdits, goTo, invent, openPicture } from "./actions.js";
import { toggledFixture } from "./army.js";
import { element } from "./dom.js";
import { followGestures, isShortcut } from "./gestures.js";
import { closeNotice } from "./notices.js";
import { Page } from "./page.js";
import { homeOf, moveTo, openPanel } from "./placing.js";

const { state, view, timeline, panels } = new Page();
const { canvas } = view.board;
const { camera } = state;

followGestures(canvas, camera, (spot) => {
  if (!state.ready) return;
  const [cell, tool] = [view.cellAt(spot), state.tool];
  if (cell && tool !== null) state.edit(() => toggledFixture(state, cell, tool));
  else state.go(cellEdits(cell));
});

/** @type {Record<string, (() => void) | undefined>} */
const shortcuts = {
  " ": () => timeline.toggle(),
  ",": () => timeline.step(-1n),
  ".": () => timeline.step(1n),
  "/": () => element("place").focus(),
  "?": () => openPanel(state, "help"),
  home: () => element("home").click(),
  s: () => invent(state, "shuffle"),
  m: () => invent(state, "mutate"),
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !closeNotice(state, view.scenery)) {
    if (state.panel) openPanel(state, "");
    else state.go(cellEdits(null));
  }
  const act = state.ready && isShortcut(event) && shortcuts[event.key.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  act();
});
// A button that the mouse has clicked would otherwise keep Space and Enter for itself.
addEventListener("click", ({ detail, target }) => {
  const isButton = target instanceof Element && target.closest("button") === document.activeElement;
  if (detail > 0 && isButton) canvas.focus();
});

for (const name of panels.keys())
  element(`open-${name}`).onclick = () => openPanel(state, state.panel === name ? "" : name);
element("key").onclick = () => openPanel(state, "army");
element("close-panel").onclick = () => openPanel(state, "");
element("dismiss").onclick = () => closeNotice(state, view.scenery);
element("shuffle").onclick = () => invent(state, "shuffle");
element("mutate").onclick = () => invent(state, "mutate");
element("in").onclick = () => camera.zoom(2);
element("out").onclick = () => camera.zoom(0.5);
element("home").onclick = () => state.ready && moveTo(state, homeOf(state));
element("search").onsubmit = (event) => {
  event.preventDefault();
  const { value } = /** @type {HTMLInputElement} */ (element("place"));
  if (value.trim() && state.ready) goTo(state, value);
};

const chooser = /** @type {HTMLInputElement} */ (element("file"));
chooser.onchange = async () => {
  for (const file of chooser.files ?? []) await openPicture(state, file);
  chooser.value = "";
};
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
canvas.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && (element("sight").hidden = false));
for (const type of ["pointerdown", "blur"]) canvas.addEventListener(type, () => (element("sight").hidden = true));
canvas.focus();
