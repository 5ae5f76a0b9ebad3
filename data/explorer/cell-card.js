// The chosen cell explains itself.
import { colourOf } from "./army.js";
import { grouped, iconButton, make, pointText, refill, swatch } from "./dom.js";
import { complain, connection, progressText } from "./notices.js";
import { ask, Errand, wasAborted } from "./server.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Explanation} from "./server.js"
 * @import {State} from "./state.js"
 */

/** @type {(state: State, point: Point | null) => void} */
export function select(state, point) {
  state.selected = point && { x: point.x, y: point.y };
  state.explanation = null;
  state.tell("selection");
}

/** @type {(state: State, cell: Explanation, showTurn: (turn: bigint) => void) => Child[]} */
function explain(state, cell, showTurn) {
  const { game } = state;
  /** @type {(text: string, title: string, onclick: () => void) => HTMLElement} */
  const link = (text, title, onclick) => make("button", { className: "link", title, onclick }, text);
  /** @type {(turn: string) => Child[]} */
  const when = (turn) =>
    turn === "0"
      ? ["put there before turn 1"]
      : [link(`turn ${grouped(turn)}`, "Show the board then", () => showTurn(BigInt(turn)))];
  /** @type {(seat: number) => Child[]} */
  const who = (seat) => {
    const { player, piece } = game.seats[seat - 1];
    const name = game.names[player - 1];
    return [swatch(colourOf(state, player)), `${name} (${piece.name})`];
  };
  if (game.mex) return [make("p", {}, `Its value is ${cell.owner}.`)];
  if (cell.hole) return [make("p", {}, "A hole, which nobody may take.")];
  if (cell.owner > 0) return [make("p", {}, ...who(cell.seat), ", ", ...when(cell.turn))];
  const blockers = cell.blockers.map(({ seat, piece }) => {
    const place = link(`cell ${grouped(piece.number)}`, pointText(piece), () => select(state, piece));
    return make(
      "li",
      {},
      ...who(seat),
      " was kept off by ",
      ...who(piece.seat),
      " on ",
      place,
      ", ",
      ...when(piece.turn),
    );
  });
  return [make("p", {}, "It stays empty."), make("ul", {}, ...blockers)];
}

/** @type {(state: State, showTurn: (turn: bigint) => void) => void} */
export function keepCellCard(state, showTurn) {
  const card = element("cell");
  const errand = new Errand();
  const show = async () => {
    const signal = errand.restart();
    const { selected, lattice, game } = state;
    card.hidden = !selected;
    if (!selected) return;
    const { shell, number } = lattice.placeOf(selected);
    const close = () => {
      select(state, null);
      element("board").focus();
    };
    const head = [
      make(
        "header",
        {},
        make("h2", {}, `Cell ${grouped(number + BigInt(game.firstNumber))}`),
        iconButton("close", "Close the cell", close),
      ),
      make("p", { className: "hint" }, `${pointText(selected)} · shell ${grouped(shell)}`),
    ];
    const note = make("p", { className: "hint" }, "…");
    refill(card, ...head, note);
    try {
      const onProgress = (/** @type {import("./server.js").Progress} */ progress) =>
        (note.textContent = progressText(progress));
      state.explanation ??= (await ask("cell", { options: game.options, ...selected }, { signal, onProgress })).result;
      refill(card, ...head, ...explain(state, state.explanation, showTurn));
      state.tell("overlay");
    } catch (error) {
      if (!wasAborted(error)) card.hidden = true;
      complain(error);
    }
  };
  state.on(["selection"], show);
  connection.addEventListener("back", show);
}
