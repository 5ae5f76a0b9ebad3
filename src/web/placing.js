// Moving the view to something. On a narrow screen, cards and panels cover the window's whole width, so the thing is
// put in the middle of what they leave free.
import { element } from "./dom.js";

/**
 * @import {Outlook, Point} from "./lattice.js"
 * @import {State} from "./state.js"
 */

/** @type {(state: State) => {top: number, bottom: number}} In CSS pixels, for the page as the address now has it. */
export function freePart(state) {
  state.draw();
  const { width, height } = state.camera.size;
  const wide = (/** @type {string[]} */ ids) =>
    ids.map((id) => element(id).getBoundingClientRect()).filter((box) => box.width > 0.8 * width);
  const top = Math.max(0, ...wide(["left"]).map((box) => box.bottom));
  return { top, bottom: Math.min(height, ...wide(["panel", "time", "panels"]).map((box) => box.top)) };
}

/** @type {(state: State, outlook: Outlook) => Outlook} Its middle goes to the middle of the free part. */
export function centred(state, { x, y, width }) {
  const { top, bottom } = freePart(state);
  const { size } = state.camera;
  return { x, y: y + ((top + bottom - size.height) / 2) * (width / size.width), width };
}

/** @type {(state: State) => Outlook} */
export function homeOf(state) {
  const { top, bottom } = freePart(state);
  return centred(state, state.homeIn(bottom - top));
}

/** @type {(state: State, outlook: Outlook) => void} As the user's own move. */
export function moveTo(state, outlook) {
  state.camera.dispatchEvent(new Event("steer"));
  state.camera.glide(outlook);
}

/** @type {WeakSet<Outlook>} The views that opening a panel has left, which opening another must not move again. */
const moved = new WeakSet();

/** @type {(state: State, name: string) => void} An empty name closes the panel. */
export function openPanel(state, name) {
  const { camera, lattice } = state;
  if (!name && element("panel").contains(document.activeElement)) element(`open-${state.panel}`)?.focus();
  const before = freePart(state);
  state.go({ panel: name || null, tool: null, seat: null });
  if (!name || !state.ready || freePart(state).bottom === before.bottom) return;
  const { x, y, width, height } = camera.view(camera.goal);
  const isInView = (/** @type {Point} */ spot) => spot.x > x && spot.x < x + width && spot.y < y && spot.y > y - height;
  const marks = [state.selected, state.game.cornered ? null : { x: 0, y: 0 }].flatMap((cell) =>
    cell ? [lattice.spotOf(cell)] : [],
  );
  const mark = marks.find(isInView);
  if (!mark && moved.has(camera.goal)) return;
  const middle = camera.spotAt({ x: 0, y: (before.top + before.bottom) / 2 }, camera.goal);
  camera.glide(centred(state, { ...camera.goal, y: (mark ?? middle).y }));
  moved.add(camera.goal);
}
