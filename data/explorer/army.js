// The army as something to edit, and its way back into options.

/**
 * @import {Fixture, Options} from "./server.js"
 * @import {Edits, State} from "./state.js"
 * @typedef {{piece: string, player: number, spiral: string}} Seat
 */

/** @type {(state: State) => Seat[]} */
export const seatsOf = (state) => state.game.seats.map((seat) => ({ ...seat, piece: seat.piece.name }));

/** @type {(state: State, player: number) => string} The player counts from 1, and has no colour in a scale. */
export const colourOf = (state, player) => (state.game.scale && player > 0 ? "#888888" : state.game.palette[player]);

/** @type {(fixtures: Fixture[]) => Edits} */
export const fixtureEdits = (fixtures) => ({
  put: fixtures.filter(({ player }) => player > 0).map(({ x, y, player }) => `${x},${y}:${player}`),
  hole: fixtures.filter(({ player }) => player === 0).map(({ x, y }) => `${x},${y}`),
});

/**
 * Where the colours are too few for so many players, the usual palette supplies more.
 * @type {(state: State, players: number) => Edits}
 */
function colourEdits(state, players) {
  const { palette } = state.game;
  const own = state.option("colours") !== null;
  if (palette.length > players || (!own && state.option("palette") === null)) return {};
  const usual = state.catalogue.palettes.find(({ name }) => name === "classic")?.colours.slice(1) ?? [];
  const spare = usual.filter((colour) => !palette.includes(colour));
  return { colours: [...palette.slice(1), ...spare].slice(0, players).join(",") };
}

/**
 * Seats may have moved, gone or come, and a new player has a new number. Each keeps their attacks and their pieces.
 * @type {(state: State, seats: Seat[]) => Edits}
 */
export function seatEdits(state, seats) {
  const { game, catalogue } = state;
  const players = [...new Set(seats.map(({ player }) => player))];
  const teamed = players.length < seats.length;
  if (teamed) players.sort((a, b) => a - b);
  /** @type {(player: number) => number} */
  const renumbered = (player) => players.indexOf(player) + 1;
  const rows = players.map((a) => players.map((b) => game.attacks[a - 1]?.[b - 1] ?? (a === b ? "0" : "1")).join(""));
  const names = players.map((player) => game.names[player - 1] ?? `Player ${renumbered(player)}`);
  const fixtures = game.fixtures.filter(({ player }) => player === 0 || players.includes(player));
  const spirals = seats.map(({ spiral }) => spiral);
  return {
    pieces: seats.map(({ piece }) => piece).join(","),
    teams: teamed ? seats.map(({ player }) => renumbered(player)).join(",") : null,
    spirals: spirals.some((spiral) => spiral !== catalogue.spirals[0]) ? spirals.join(",") : null,
    attacks: state.option("attacks") && rows.join(","),
    names: state.option("names") && names.join(","),
    ...fixtureEdits(fixtures.map((fixture) => ({ ...fixture, player: renumbered(fixture.player) }))),
    ...colourEdits(state, players.length),
  };
}

/**
 * Nothing of the present army is kept but its colours.
 * @type {(state: State, options: Options) => Edits}
 */
export function newArmyEdits(state, options) {
  const given = Object.fromEntries(options);
  const cleared = { attacks: null, teams: null, spirals: null, put: null, hole: null, names: null };
  return { ...cleared, ...colourEdits(state, given.pieces.split(",").length), ...given };
}

/**
 * A second tap takes away what the first put there.
 * @type {(state: State, cell: Point, player: number) => Promise<void>}
 */
export function toggleFixture(state, { x, y }, player) {
  const { fixtures } = state.game;
  const present = fixtures.find((fixture) => fixture.x === x && fixture.y === y);
  const others = fixtures.filter((fixture) => fixture !== present);
  return state.change(fixtureEdits(present?.player === player ? others : [...others, { x, y, player }]));
}
