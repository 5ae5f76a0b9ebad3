// Who plays, whom they attack, on which board, and from which position.
import { viewForNewGame } from "./actions.js";
import { boardEdits, colourOf, fixtureEdits, ruleEdits, seatEdits, seatsOf } from "./army.js";
import { choice, hint, icon, iconButton, section, swatch } from "./controls.js";
import { make } from "./dom.js";
import { markedCell } from "./marks.js";
import { pieceChooser, pieceDiagram } from "./pieces.js";
import { centred, moveTo } from "./placing.js";
import { noView } from "./state.js";
import { pointText } from "./words.js";

/**
 * @import {Seat} from "./army.js"
 * @import {Child, Tree} from "./dom.js"
 * @import {State} from "./state.js"
 */

const mostSeats = 64;
/** @type {Record<string, string>} */
const boardTitles = {
  square: "Square spiral",
  hex: "Hexagonal spiral",
  hilbert: "Hilbert curve",
  antidiagonal: "Antidiagonals",
};

/** @type {(state: State, seat: number) => Tree} */
function seatEditor(state, seat) {
  const { game, catalogue } = state;
  const { piece, player, spiral } = game.seats[seat];
  /** @param {() => Partial<Seat>} changeNow */
  const set = (changeNow) =>
    state.edit(() =>
      seatEdits(
        state,
        seatsOf(state).map((each, i) => (i === seat ? { ...each, ...changeNow() } : each)),
      ),
    );
  const teams = game.names.map((name, i) => [String(i + 1), name]);
  if (game.seats.filter((each) => each.player === player).length > 1)
    teams.push([String(teams.length + 1), "A new player"]);
  const spirals = catalogue.spirals.map((name) => [name, name.replace("-cw", ", clockwise")]);
  return make(
    "div",
    { className: "editor" },
    ...pieceChooser(state, piece, (nameFor) => set(() => ({ piece: nameFor(state.game.seats[seat].piece) }))),
    !game.mex && choice("Plays for", teams, String(player), (value) => set(() => ({ player: Number(value) }))),
    !game.mex &&
      game.board === "square" &&
      choice("Own spiral", spirals, spiral, (value) => set(() => ({ spiral: value }))),
  );
}

/** @type {(state: State, seat: number) => Tree} */
function seatRow(state, seat) {
  const { mex, seats } = state.game;
  const { piece, player } = seats[seat];
  const name = `seat ${seat + 1}`;
  const isOpen = state.value("seat") === String(seat + 1);
  /** @param {number | null} place Null takes it away. */
  const moveSeat = (place) =>
    state.edit(() => {
      const others = seatsOf(state);
      const moved = others.splice(seat, 1);
      if (place !== null) others.splice(place, 0, ...moved);
      return { ...seatEdits(state, others), seat: null };
    });
  const onclick = () => state.go({ seat: isOpen ? null : String(seat + 1) });
  const head = make(
    "div",
    { className: "seat" },
    make(
      "button",
      { className: "piece", ariaLabel: `Piece of ${name}: ${piece.name}`, ariaExpanded: String(isOpen), onclick },
      !mex && swatch(colourOf(state, player)),
      pieceDiagram(piece, state.lattice),
      make("span", {}, piece.name),
      icon("down"),
    ),
    !mex && iconButton("earlier", `Move ${name} earlier`, () => moveSeat(seat - 1), seat === 0),
    !mex && iconButton("later", `Move ${name} later`, () => moveSeat(seat + 1), seat === seats.length - 1),
    !mex && iconButton("close", `Remove ${name}`, () => moveSeat(null), seats.length === 1),
  );
  return make("li", {}, head, isOpen && seatEditor(state, seat));
}

/** @type {(state: State) => Tree} */
function seatsSection(state) {
  const { game } = state;
  const add = () =>
    state.edit(() => {
      const seats = seatsOf(state);
      return seatEdits(state, [...seats, { ...seats[seats.length - 1], player: state.game.names.length + 1 }]);
    });
  return section(
    game.mex ? "Piece" : "Seats, in turn order",
    make("ol", { className: "seats" }, ...game.seats.map((_, seat) => seatRow(state, seat))),
    !game.mex && make("button", { onclick: add, disabled: game.seats.length >= mostSeats }, icon("plus"), "Add a seat"),
  );
}

/** @type {(state: State) => Tree} */
function attacksSection(state) {
  const { attacks, names } = state.game;
  /** @type {(row: number, column: number) => Tree} */
  const box = (row, column) => {
    const flipped = (/** @type {string} */ digits) =>
      digits.slice(0, column) + (digits[column] === "1" ? "0" : "1") + digits.slice(column + 1);
    const onchange = () =>
      state.edit(() => ({
        attacks: state.game.attacks.map((each, i) => (i === row ? flipped(each) : each)).join(","),
      }));
    const label = `${names[row]} attacks ${row === column ? "their own pieces" : names[column]}`;
    const checked = attacks[row][column] === "1";
    return make("td", {}, make("input", { type: "checkbox", ariaLabel: label, title: label, checked, onchange }));
  };
  const mark = (/** @type {number} */ player) => swatch(colourOf(state, player + 1));
  const heads = names.map((name, i) => make("th", { scope: "col", ariaLabel: name, title: name }, mark(i)));
  const rows = names.map((name, row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, mark(row), `${name} attacks`),
      ...names.map((_, column) => box(row, column)),
    ),
  );
  const table = make("table", { className: "attacks" }, make("tr", {}, make("td"), ...heads), ...rows);
  return section("Attacks", make("div", { className: "scrolls" }, table));
}

/** @type {(state: State) => Tree} */
function boardSection(state) {
  const { game, catalogue } = state;
  const boards = catalogue.boards.map(({ name }) => [
    name,
    boardTitles[name] ?? name.charAt(0).toUpperCase() + name.slice(1),
  ]);
  /** @param {string} board */
  const setBoard = (board) =>
    state.edit(() => ({ ...boardEdits(state, board).edits, ...noView }), { note: boardEdits(state, board).note });
  /** @param {string} rule */
  const setRule = (rule) => {
    const note =
      rule === "mex"
        ? "The mex rule has one piece and no players. Your army comes back when they take turns again."
        : "";
    state.edit(() => ({ ...ruleEdits(state, rule === "mex"), ...viewForNewGame(state) }), { note });
  };
  const rules = [
    ["turns", "Players take turns"],
    ["mex", "Least free value (mex)"],
  ];
  return section(
    "Board",
    choice("Path", boards, game.board, setBoard),
    choice("Rule", rules, game.mex ? "mex" : "turns", setRule),
  );
}

/** @type {(state: State, player: number) => void} It goes near enough to the chosen cell, or to the first, to hit one. */
function toggleTool(state, player) {
  const { camera } = state;
  state.go({ tool: state.tool === player ? null : String(player) });
  const width = camera.size.width / (2 * markedCell);
  if (state.tool === null || camera.goal.width <= 4 * width) return;
  const corner = state.game.cornered ? { x: 3, y: 2 } : { x: 0, y: 0 };
  moveTo(state, centred(state, { ...state.lattice.spotOf(state.selected ?? corner), width }));
}

/** @type {(state: State) => Tree} */
function startSection(state) {
  const { fixtures, names } = state.game;
  const nameOf = (/** @type {number} */ player) => names[player - 1] ?? "Hole";
  /** @type {(player: number) => Tree} */
  const tool = (player) => {
    const properties = {
      ariaLabel: `Put: ${nameOf(player)}`,
      ariaPressed: String(state.tool === player),
      onclick: () => toggleTool(state, player),
    };
    return make("button", properties, player > 0 && swatch(colourOf(state, player)), nameOf(player));
  };
  const list = fixtures.map((fixture) => {
    const words = `${nameOf(fixture.player)} on ${pointText(fixture)}`;
    const remove = () =>
      state.edit(() => fixtureEdits(state.game.fixtures.filter(({ x, y }) => x !== fixture.x || y !== fixture.y)));
    return make("li", {}, make("span", {}, words), iconButton("close", `Remove: ${words}`, remove));
  });
  return section(
    "Starting position",
    hint("Choose a piece or a hole, and click cells to put it there before turn 1."),
    make("div", { className: "wraps" }, ...names.map((_, i) => tool(i + 1)), tool(0)),
    make("ul", { className: "fixtures" }, ...list),
  );
}

/** @type {(state: State) => Child[]} */
export function armyPanel(state) {
  const { mex } = state.game;
  return [seatsSection(state), !mex && attacksSection(state), boardSection(state), !mex && startSection(state)];
}
