// Who plays, whom they attack, on which board, and from which position.
import { colourOf, fixtureEdits, newArmyEdits, seatEdits, seatsOf } from "./army.js";
import { choice, icon, iconButton, make, pointText, refill, section, swatch } from "./dom.js";
import { markedCell } from "./marks.js";
import { pieceChooser, pieceDiagram } from "./pieces.js";

/**
 * @import {Seat} from "./army.js"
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

export class ArmyPanel {
  title = "Army";
  body = make("div");
  /** The seat whose piece is being chosen. */
  #open = -1;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  show() {
    const { game } = this.state;
    const add = () => {
      const seats = seatsOf(this.state);
      this.#setSeats([...seats, { ...seats[seats.length - 1], player: game.names.length + 1 }]);
    };
    refill(
      this.body,
      section(
        game.mex ? "Piece" : "Seats, in turn order",
        make("ol", { className: "seats" }, ...game.seats.map((_, seat) => this.#seatRow(seat))),
        !game.mex &&
          make("button", { onclick: add, disabled: game.seats.length >= mostSeats }, icon("plus"), "Add a seat"),
      ),
      !game.mex && this.#attacks(),
      this.#board(),
      !game.mex && this.#startingPosition(),
    );
  }

  /** @param {Seat[]} seats */
  #setSeats(seats) {
    this.state.change(seatEdits(this.state, seats));
  }

  /** @param {number} seat */
  #seatRow(seat) {
    const { state } = this;
    const { game } = state;
    const { piece, player } = game.seats[seat];
    const seats = seatsOf(state);
    const name = `seat ${seat + 1}`;
    /** @param {number | null} place Null takes it away. */
    const moveTo = (place) => {
      const others = seats.filter((_, i) => i !== seat);
      if (place !== null) others.splice(place, 0, seats[seat]);
      this.#open = -1;
      this.#setSeats(others);
    };
    const toggle = () => {
      this.#open = this.#open === seat ? -1 : seat;
      this.show();
    };
    const open = this.#open === seat;
    const head = make(
      "div",
      { className: "seat" },
      make(
        "button",
        {
          className: "piece",
          ariaLabel: `Piece of ${name}: ${piece.name}`,
          ariaExpanded: String(open),
          onclick: toggle,
        },
        !game.mex && swatch(colourOf(state, player)),
        pieceDiagram(piece, state.lattice),
        make("span", {}, piece.name),
        icon("down"),
      ),
      !game.mex && iconButton("earlier", `Move ${name} earlier`, () => moveTo(seat - 1), seat === 0),
      !game.mex && iconButton("later", `Move ${name} later`, () => moveTo(seat + 1), seat === seats.length - 1),
      !game.mex && iconButton("close", `Remove ${name}`, () => moveTo(null), seats.length === 1),
    );
    return make("li", {}, head, open && this.#seatEditor(seat));
  }

  /** @param {number} seat */
  #seatEditor(seat) {
    const { game, catalogue } = this.state;
    const { piece, player, spiral } = game.seats[seat];
    /** @param {Partial<Seat>} edit */
    const set = (edit) =>
      this.#setSeats(seatsOf(this.state).map((each, i) => (i === seat ? { ...each, ...edit } : each)));
    /** @type {[string, string][]} */
    const teams = game.names.map((name, i) => [String(i + 1), name]);
    if (game.seats.filter((each) => each.player === player).length > 1)
      teams.push([String(teams.length + 1), "A new player"]);
    /** @type {[string, string][]} */
    const spirals = catalogue.spirals.map((name) => [
      name,
      name.endsWith("-cw") ? name.replace("-cw", ", clockwise") : name,
    ]);
    return make(
      "div",
      { className: "editor" },
      ...pieceChooser(this.state, piece, (name) => set({ piece: name })),
      !game.mex && choice("Plays for", teams, String(player), (value) => set({ player: Number(value) })),
      !game.mex && game.board === "square" && choice("Own spiral", spirals, spiral, (value) => set({ spiral: value })),
    );
  }

  #attacks() {
    const { state } = this;
    const { attacks, names } = state.game;
    /** @type {(row: number, column: number) => HTMLElement} */
    const box = (row, column) => {
      const checked = attacks[row][column] === "1";
      const flipped = attacks[row].slice(0, column) + (checked ? "0" : "1") + attacks[row].slice(column + 1);
      const onchange = () =>
        state.change({ attacks: attacks.map((each, i) => (i === row ? flipped : each)).join(",") });
      const label = `${names[row]} attacks ${row === column ? "their own pieces" : names[column]}`;
      return make("td", {}, make("input", { type: "checkbox", ariaLabel: label, title: label, checked, onchange }));
    };
    /** @type {(player: number) => HTMLElement} */
    const mark = (player) => swatch(colourOf(state, player + 1));
    const table = make(
      "table",
      { className: "attacks" },
      make(
        "tr",
        {},
        make("td"),
        ...names.map((name, i) => make("th", { scope: "col", ariaLabel: name, title: name }, mark(i))),
      ),
      ...names.map((name, row) =>
        make(
          "tr",
          {},
          make("th", { scope: "row" }, mark(row), `${name} attacks`),
          ...names.map((_, column) => box(row, column)),
        ),
      ),
    );
    return section("Attacks", make("div", { className: "scrolls" }, table));
  }

  #board() {
    const { state } = this;
    const { game, catalogue } = state;
    /** @type {[string, string][]} */
    const boards = catalogue.boards.map((name) => [
      name,
      boardTitles[name] ?? name.charAt(0).toUpperCase() + name.slice(1),
    ]);
    /** @param {string} rule */
    const setRule = (rule) => {
      const first = game.seats[0].piece.name;
      const army = newArmyEdits(state, [["pieces", rule === "mex" ? first : `${first},${first}`]]);
      state.change({ ...army, rule: rule === "mex" ? rule : null, colours: null, "colour-by": null }, { fresh: true });
    };
    return section(
      "Board",
      choice("Path", boards, game.board, (board) => state.change({ board, spirals: null, ...fixtureEdits([]) })),
      choice(
        "Rule",
        [
          ["turns", "Players take turns"],
          ["mex", "Least free value (mex)"],
        ],
        game.mex ? "mex" : "turns",
        setRule,
      ),
    );
  }

  #startingPosition() {
    const { state } = this;
    const { fixtures, names } = state.game;
    /** @type {(player: number) => HTMLElement} */
    const tool = (player) => {
      const onclick = () => {
        state.tool = state.tool === player ? null : player;
        const { camera } = state;
        const width = camera.size.width / (2 * markedCell);
        const spot = state.lattice.spotOf(state.selected ?? { x: 0, y: 0 });
        if (state.tool !== null && camera.goal.width > 4 * width) camera.glide({ ...spot, width });
        state.tell("overlay");
        this.show();
      };
      const label = player === 0 ? "Hole" : names[player - 1];
      const properties = { ariaLabel: `Put: ${label}`, ariaPressed: String(state.tool === player), onclick };
      return make("button", properties, player > 0 && swatch(colourOf(state, player)), label);
    };
    const list = fixtures.map((fixture) => {
      const words = `${fixture.player === 0 ? "Hole" : names[fixture.player - 1]} on ${pointText(fixture)}`;
      const remove = () => state.change(fixtureEdits(fixtures.filter((other) => other !== fixture)));
      return make("li", {}, make("span", {}, words), iconButton("close", `Remove: ${words}`, remove));
    });
    return section(
      "Starting position",
      make("p", { className: "hint" }, "Choose a piece or a hole, and click cells to put it there before turn 1."),
      make("div", { className: "wraps" }, ...names.map((_, i) => tool(i + 1)), tool(0)),
      make("ul", { className: "fixtures" }, ...list),
    );
  }
}
