// Ways to get somewhere else at a stroke: a place, a random army, or a picture's recipe.
import { newArmyEdits } from "./army.js";
import { select } from "./cell-card.js";
import { complain, dismiss } from "./notices.js";
import { ask, Errand, wasAborted, ServerGone } from "./server.js";

/** @import {Edits, State} from "./state.js" */

/** A picture's recipe is near its start or its end. */
const endBytes = 8 << 20;
const inventing = new Errand();

/** @type {(state: State, place: string) => Promise<void>} */
export async function goTo(state, place) {
  try {
    const { result } = await ask("place", { options: state.game.options, place });
    const { camera, lattice } = state;
    const digits = String(lattice.placeOf(result).number).length;
    dismiss();
    state.mark();
    camera.dispatchEvent(new Event("steer"));
    // Near enough to read its number.
    camera.glide({ ...lattice.spotOf(result), width: camera.size.width / (digits > 5 ? 76 : 52) });
    select(state, result);
  } catch (error) {
    complain(error);
  }
}

/** @type {(state: State, topic: "shuffle" | "mutate") => Promise<void>} */
export async function invent(state, topic) {
  const { gameKey } = state;
  const question = { options: state.game.options, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  try {
    const { result } = await ask(topic, question, { signal: inventing.restart() });
    if (state.gameKey !== gameKey) return; // the user has chosen another meanwhile
    await state.change(topic === "shuffle" ? newArmyEdits(state, result) : Object.fromEntries(result), { fresh: true });
  } catch (error) {
    complain(error);
  }
}

/** @type {(state: State, file: File) => Promise<void>} */
export async function openPicture(state, file) {
  const ends = file.size > 2 * endBytes ? new Blob([file.slice(0, endBytes), file.slice(-endBytes)]) : file;
  try {
    const { result } = await ask("recipe", ends);
    /** @type {Edits} */
    const edits = Object.fromEntries(state.game.options.map(([name]) => [name, null]));
    for (const [name, value] of result.options) edits[name] = [edits[name] ?? [], value].flat();
    const { turns, ...game } = edits;
    const after = () => {
      state.turns = turns ? BigInt(String(turns)) : null;
      state.selected = null;
      state.camera.jump(state.camera.around(result.extent, 1));
    };
    await state.change(game, { after });
  } catch (error) {
    const ours = error instanceof Error && !(error instanceof ServerGone) && !wasAborted(error);
    complain(ours ? new Error(`cannot open “${file.name}”: ${error.message}`) : error);
  }
}
