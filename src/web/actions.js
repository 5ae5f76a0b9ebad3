// Ways to get somewhere else at a stroke: a place, a random army, or a picture's recipe.
import { newArmyEdits } from "./army.js";
import { element } from "./dom.js";
import { centred, moveTo } from "./placing.js";
import { ask, ServerGone } from "./server.js";
import { noView } from "./state.js";
import { grouped, pointText } from "./words.js";

/**
 * @import {Edits} from "./address.js"
 * @import {Point} from "./lattice.js"
 * @import {State} from "./state.js"
 */

/** A picture's recipe is near its start or its end. */
const endBytes = 8 << 20;
/** A new game is not begun farther out than this, where it might take long to show anything. */
const nearby = 15_000;

/** @type {(point: Point | null) => Edits} */
export const cellEdits = (point) => ({ cell: point && `${point.x},${point.y}` });

/** @type {(state: State) => Edits} */
export function viewForNewGame({ camera: { goal } }) {
  return Math.hypot(goal.x, goal.y) + goal.width / 2 > nearby ? noView : {};
}

/** @type {(state: State, point: Point) => void} Chooses a cell, and goes near enough to read its number. */
export function showCell(state, point) {
  const { camera, lattice } = state;
  const digits = String(lattice.placeOf(point).number).length;
  // On a narrow screen a panel hides the cell's card.
  const isNarrow = element("panel").offsetWidth > 0.8 * camera.size.width;
  state.go({ ...cellEdits(point), ...(isNarrow && { panel: null }) }, { step: true });
  moveTo(state, centred(state, { ...lattice.spotOf(point), width: camera.size.width / (digits > 5 ? 76 : 52) }));
}

/** @type {(state: State, place: string) => Promise<void>} */
export async function goTo(state, place) {
  const { steps } = state;
  try {
    const { point, beyond, orPoint } = (await ask("place", { options: state.game.options, place })).result;
    if (state.steps !== steps) return;
    showCell(state, point);
    Object.assign(element("place"), { value: "" });
    element("board").focus();
    const cell = `cell ${grouped(state.lattice.placeOf(point).number + BigInt(state.game.firstNumber))}`;
    if (beyond)
      state.say({ words: `That lies beyond the last whole shell that whorl can number, which ends with ${cell}.` });
    if (!orPoint || !state.isOnBoard(orPoint)) return;
    const offer = { text: `Go to ${pointText(orPoint)} instead`, take: () => showCell(state, orPoint) };
    state.say({ words: `“${place.trim()}” was read as ${cell}.`, offer });
  } catch (error) {
    state.complain(error);
  }
}

/** @type {(state: State, topic: "shuffle" | "mutate") => void} */
export function invent(state, topic) {
  if (state.pendingEdits > 1) return; // a key that is held down must not queue up work
  state.edit(async () => {
    const question = { options: state.game.options, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
    const { result } = await ask(topic, question);
    const army = topic === "shuffle" ? newArmyEdits(state, result) : Object.fromEntries(result);
    return { ...army, tool: null, ...viewForNewGame(state) };
  });
}

/** @type {(state: State, file: File) => Promise<void>} */
export async function openPicture(state, file) {
  const ends = file.size > 2 * endBytes ? new Blob([file.slice(0, endBytes), file.slice(-endBytes)]) : file;
  try {
    const { result } = await ask("recipe", ends);
    const panel = state.panel === "help" ? "" : state.panel;
    state.visit(result);
    state.go({ panel: panel || null });
  } catch (error) {
    const isOfFile = error instanceof Error && !(error instanceof ServerGone);
    state.complain(isOfFile ? `cannot open “${file.name}”: ${error.message}` : error);
  }
}
