// The chosen cell explains itself.
import { cellEdits, showCell } from "./actions.js";
import { colourOf } from "./army.js";
import { hint, iconButton, link, swatch } from "./controls.js";
import { element, make } from "./dom.js";
import { lastTurn } from "./state.js";
import { grouped, pointText, progressText } from "./words.js";

/**
 * @import {Answer} from "./answers.js"
 * @import {Child} from "./dom.js"
 * @import {CellInfo, Explanation} from "./server.js"
 * @import {State} from "./state.js"
 */

/** Any game is played this far in a moment. */
const nearShell = 10_000;

/** @type {(state: State) => Answer<"cell"> | null} Null if the cell would need much more play than the view does. */
export function explanationOf(state) {
  const { selected, lattice, game } = state;
  if (!selected || lattice.placeOf(selected).shell > Math.max(nearShell, 1.5 * state.outermostShell)) return null;
  return state.answers.to("cell", { options: game.options, ...selected });
}

/** @type {(state: State, piece: CellInfo) => boolean} By the turn that is shown. */
export const isPlaced = ({ turns }, { turn }) => turns === null || BigInt(turn) <= turns;

/** @type {(state: State, cell: Explanation) => Child[]} */
function explain(state, cell) {
  const { game } = state;
  /** @type {(piece: CellInfo) => Child} */
  const when = ({ turn }) => {
    if (turn === "0") return "put there before turn 1";
    const words = `turn ${grouped(turn)}`;
    return BigInt(turn) > lastTurn
      ? words
      : link(words, () => state.go({ turns: turn }, { step: true }), "Show the board then");
  };
  /** @type {(seat: number) => Child[]} */
  const who = (seat) => {
    const { player, piece } = game.seats[seat - 1];
    return [swatch(colourOf(state, player)), `${game.names[player - 1]} (${piece.name})`];
  };
  if (game.mex) return [make("p", {}, `Its value is ${cell.owner}.`)];
  if (cell.hole) return [make("p", {}, "A hole, which nobody may take.")];
  if (cell.owner > 0 && isPlaced(state, cell)) return [make("p", {}, ...who(cell.seat), ", ", when(cell))];
  if (cell.owner > 0)
    return [
      make(
        "p",
        {},
        `It is still empty after turn ${grouped(state.turns ?? 0)}. `,
        ...who(cell.seat),
        " will take it on ",
        when(cell),
        ".",
      ),
    ];
  const blockers = cell.blockers.map(({ seat, piece }) => {
    const place = link(`cell ${grouped(piece.number)}`, () => state.go(cellEdits(piece)), pointText(piece));
    const verb = isPlaced(state, piece) ? " was kept off by " : " will be kept off by ";
    return make(
      "li",
      {},
      ...who(seat),
      verb,
      ...who(piece.seat),
      " on ",
      place,
      ", ",
      when(piece),
      !isPlaced(state, piece) && " (not placed yet)",
    );
  });
  return [make("p", {}, "It stays empty."), make("ul", {}, ...blockers)];
}

/** @type {(state: State) => Child[]} Nothing if no cell is chosen. */
export function cellCard(state) {
  const { selected, lattice, game } = state;
  if (!selected) return [];
  const { shell, number } = lattice.placeOf(selected);
  const close = () => {
    state.go(cellEdits(null));
    element("board").focus();
  };
  const answer = explanationOf(state);
  const waiting = answer?.error ?? (answer?.progress ? progressText(answer.progress) : "…");
  const body = !answer
    ? [
        make(
          "p",
          {},
          "It lies far outside the view. ",
          link("Go there", () => showCell(state, selected)),
        ),
      ]
    : answer.result
      ? explain(state, answer.result)
      : [hint(waiting)];
  return [
    make(
      "header",
      {},
      make("h2", {}, `Cell ${grouped(number + BigInt(game.firstNumber))}`),
      iconButton("close", "Close the cell", close),
    ),
    hint(`${pointText(selected)} · shell ${grouped(shell)}`),
    ...body,
  ];
}
