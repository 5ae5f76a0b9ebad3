// A piece as a set of leaps that are switched on and off.

/**
 * @import {Point} from "./lattice.js"
 * @import {Catalogue, Piece} from "./server.js"
 */

/** @type {(a: Point) => (b: Point) => boolean} */
const sameAs = (a) => (b) => a.x === b.x && a.y === b.y;
/** @type {(leap: Point) => string} */
export const offsetName = ({ x, y }) => `${x}/${y}`;

/** @type {(ride: Point, leap: Point) => boolean} */
const ridesTo = (ride, leap) =>
  ride.x * leap.y === ride.y * leap.x && (ride.x ? leap.x % ride.x : leap.y % ride.y) === 0;

/** @type {(piece: Piece, leap: Point) => boolean} */
export const isAttacked = ({ leaps, rides }, leap) =>
  leaps.some(sameAs(leap)) || rides.some((ride) => ridesTo(ride, leap));

/**
 * The piece with one leap more or less, by its name if it has one. A leap that it rides to takes the whole ride
 * away. The last leap stays.
 * @type {(piece: Piece, leap: Point, mirrored: boolean, catalogue: Catalogue) => string}
 */
export function toggled(piece, leap, mirrored, catalogue) {
  const leaperOf = (/** @type {Point} */ point) => catalogue.leapers.find(({ leaps }) => leaps.some(sameAs(point)));
  const leaper = /** @type {Piece} */ (leaperOf(leap));
  const ride = piece.rides.find((each) => ridesTo(each, leap));
  const had = leaper.leaps.filter((each) => piece.leaps.some(sameAs(each)));
  const chosen = mirrored ? leaper.leaps : [leap];
  const others = had.filter((each) => !chosen.some(sameAs(each)));
  const wanted = had.some(sameAs(leap)) ? others : [...others, ...chosen];
  const related = [leaper.name, ...leaper.leaps.map(offsetName)];
  const riders = ride
    ? [leaperOf(ride)?.name, offsetName(ride), offsetName({ x: -ride.x, y: -ride.y })].map((name) => `${name}-rider`)
    : null;
  const parts = piece.parts.filter((part) => !(riders ?? related).includes(part));
  if (!ride) parts.push(...(wanted.length === leaper.leaps.length ? [leaper.name] : wanted.map(offsetName)));
  /** @type {(some: string[]) => string | undefined} */
  const nameOf = (some) =>
    catalogue.pieces.find((named) => String([...named.parts].sort()) === String([...some].sort()))?.name;
  const spelt = parts.map((part) => (part.includes("/") ? part : (nameOf([part]) ?? part)));
  return parts.length === 0 ? piece.name : (nameOf(parts) ?? spelt.join("+"));
}
