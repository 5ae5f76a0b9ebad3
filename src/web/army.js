// The army as something to edit, and its way back into options. Each function gives the edits for one act.
import { lookAlike } from "./colours.js";

/**
 * @import {Edits} from "./address.js"
 * @import {Point} from "./lattice.js"
 * @import {Fixture, Options} from "./server.js"
 * @typedef {Pick<import("./state.js").State, "game" | "catalogue" | "value" | "values">} State
 * @typedef {{piece: string, player: number, spiral: string}} Seat
 */

const armyOptions = ["pieces", "attacks", "teams", "spirals", "put", "hole", "names"];
const paintOptions = ["palette", "colours", "background"];

/** @type {(names: string[], valuesOf: (name: string) => string[] | null, prefix?: string) => Edits} */
const editsOf = (names, valuesOf, prefix = "") =>
  Object.fromEntries(names.map((name) => [prefix + name, valuesOf(name)]));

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
 * A scale and the players have colours of their own. The address keeps those that are not in use.
 * @type {(state: State) => Edits}
 */
const swappedPaint = (state) => ({
  ...editsOf(paintOptions, (name) => state.values(`kept-${name}`)),
  ...editsOf(paintOptions, (name) => state.values(name), "kept-"),
});

/**
 * Players keep their colours, and a new one gets the next that stands out from the background.
 * @type {(state: State, players: number[]) => Edits} The players are in their new order, under their old numbers.
 */
function colourEdits(state, players) {
  const { game, catalogue } = state;
  if (game.mex) return {};
  const prefix = game.scale ? "kept-" : "";
  /** @type {(name: string | null) => string[] | undefined} */
  const paletteNamed = (name) => catalogue.palettes.find((each) => each.name === name?.toLowerCase())?.colours;
  const classic = paletteNamed("classic") ?? [];
  const named = paletteNamed(state.value(`${prefix}palette`)) ?? classic;
  const [background, ...own] = game.scale
    ? [state.value("kept-background") ?? named[0], ...(state.value("kept-colours")?.split(",") ?? named.slice(1))]
    : game.palette;
  const kept = players.map((player) => (player <= game.names.length ? own[player - 1] : undefined));
  const unused = [...new Set([...own, ...named.slice(1), ...classic.slice(1)])].filter(
    (colour) => !kept.includes(colour),
  );
  const spare = [...unused.filter((colour) => !lookAlike(colour, background)), ...unused];
  const colours = kept.map((colour) => colour ?? spare.shift());
  return { [`${prefix}colours`]: colours.every((colour, i) => colour === named[i + 1]) ? null : colours.join(",") };
}

/**
 * Seats may have moved, gone or come, and a new player has a new number. Each player keeps their colour, their attacks
 * and their pieces.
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
    attacks: state.value("attacks") && rows.join(","),
    names: state.value("names") && names.join(","),
    ...fixtureEdits(fixtures.map((fixture) => ({ ...fixture, player: renumbered(fixture.player) }))),
    ...colourEdits(state, players),
    ...(players.some((player, i) => player !== i + 1) && { tool: null }),
  };
}

/**
 * Nothing of the present army is kept but its colours.
 * @type {(state: State, options: Options) => Edits}
 */
export function newArmyEdits(state, options) {
  const given = Object.fromEntries(options);
  const players = given.pieces.split(",").map((_, i) => i + 1);
  return { ...editsOf(armyOptions, () => null), ...colourEdits(state, players), ...given, tool: null, seat: null };
}

/** @type {(state: State, options: Options) => Edits} */
export function presetEdits(state, options) {
  const ofMex = {
    ...editsOf([...paintOptions, "largest-value"], () => null),
    ...editsOf([...armyOptions, ...paintOptions], () => null, "kept-"),
  };
  return { board: null, rule: null, turns: null, ...(state.game.mex && ofMex), ...newArmyEdits(state, options) };
}

/**
 * The mex rule has one piece, so the army is set aside until the players take turns again.
 * @type {(state: State, mex: boolean) => Edits}
 */
export function ruleEdits(state, mex) {
  if (mex === state.game.mex) return {};
  const pieces = seatsOf(state).map(({ piece }) => piece);
  const common = {
    rule: mex ? "mex" : null,
    "colour-by": null,
    "largest-value": null,
    turns: null,
    tool: null,
    seat: null,
  };
  const paint = mex && state.game.scale ? {} : swappedPaint(state);
  const army = editsOf(armyOptions, (name) => (mex ? null : state.values(`kept-${name}`)));
  const kept = editsOf(armyOptions, (name) => (mex ? state.values(name) : null), "kept-");
  const playing = mex ? pieces[0] : (state.value("kept-pieces") ?? `${pieces[0]},${pieces[0]}`);
  return { ...common, ...paint, ...army, ...kept, pieces: playing, "kept-pieces": mex ? pieces.join(",") : null };
}

/** @type {(state: State, meaning: string) => Edits} */
export const meaningEdits = (state, meaning) => ({
  "colour-by": meaning === "owner" ? null : meaning,
  ...(state.game.scale !== (meaning === "turn") && swappedPaint(state)),
});

/**
 * Holes and pieces keep their coordinates. The note names what the new board has no place for.
 * @type {(state: State, board: string) => {edits: Edits, note: string}}
 */
export function boardEdits(state, board) {
  const cornered = state.catalogue.boards.some(({ name, cornered }) => name === board && cornered);
  const prefix = state.game.mex ? "kept-" : "";
  const all = state.game.mex
    ? { put: state.values("kept-put"), hole: state.values("kept-hole") }
    : fixtureEdits(state.game.fixtures);
  const [put, hole] = [all.put, all.hole].map((places) =>
    [places ?? []].flat().filter((place) => !cornered || !place.includes("-")),
  );
  const losses = [
    put.length + hole.length < [all.put, all.hole].flat().length && "the holes and pieces with negative coordinates",
    state.value(`${prefix}spirals`) !== null && board !== "square" && "the seats' own spirals",
  ].filter(Boolean);
  return {
    edits: { board, [`${prefix}spirals`]: null, [`${prefix}put`]: put, [`${prefix}hole`]: hole },
    note:
      losses.length > 0
        ? `This board has no place for ${losses.join(" or ")}. Your browser's Back button brings them back.`
        : "",
  };
}

/**
 * A second tap takes away what the first put there.
 * @type {(state: State, cell: Point, player: number) => Edits}
 */
export function toggledFixture(state, { x, y }, player) {
  const { fixtures } = state.game;
  const present = fixtures.find((fixture) => fixture.x === x && fixture.y === y);
  const others = fixtures.filter((fixture) => fixture !== present);
  return fixtureEdits(present?.player === player ? others : [...others, { x, y, player }]);
}
