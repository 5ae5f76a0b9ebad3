// Pieces as small diagrams, and the ways to choose one: by its name, or leap by leap.
import { labelled, make, shape } from "./dom.js";

/**
 * @import {Catalogue, Piece} from "./server.js"
 * @import {State} from "./state.js"
 */

const gridReach = 5;
// These two last from one piece to the next.
let chosenWay = "By name";
let mirrored = true;

/** @type {(a: Point) => (b: Point) => boolean} */
const sameAs = (a) => (b) => a.x === b.x && a.y === b.y;
/** @type {(leap: Point) => string} */
const offsetName = ({ x, y }) => `${x}/${y}`;

/** @type {(piece: Piece, lattice: Lattice) => SVGElement} */
export function pieceDiagram({ leaps, rides }, lattice) {
  const spots = leaps.map((leap) => lattice.spotOf(leap));
  const reach = Math.max(...spots.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]), 3.5) + 0.9;
  const size = Math.max(0.5, reach / 11);
  const lines = rides.map((ride) => {
    const { x, y } = lattice.spotOf(ride);
    const times = (reach - 0.6) / Math.hypot(x, y);
    return shape("line", { x1: x * times, y1: -y * times, x2: -x * times, y2: y * times, "stroke-width": size * 0.7 });
  });
  return shape(
    "svg",
    { class: "moves", viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" },
    ...lines,
    ...spots.map(({ x, y }) => shape("circle", { class: "leap", cx: x, cy: -y, r: size })),
    shape("circle", { class: "self", r: size }),
  );
}

/**
 * The piece with one leap more or less, by its name if it has one. Null if nothing would be left.
 * @type {(piece: Piece, leap: Point, catalogue: Catalogue) => string | null}
 */
function toggled(piece, leap, catalogue) {
  const leaper = /** @type {Piece} */ (catalogue.leapers.find(({ leaps }) => leaps.some(sameAs(leap))));
  const had = leaper.leaps.filter((each) => piece.leaps.some(sameAs(each)));
  const chosen = mirrored ? leaper.leaps : [leap];
  const others = had.filter((each) => !chosen.some(sameAs(each)));
  const wanted = had.some(sameAs(leap)) ? others : [...others, ...chosen];
  const related = [leaper.name, ...leaper.leaps.map(offsetName)];
  const parts = piece.parts.filter((part) => !related.includes(part));
  parts.push(...(wanted.length === leaper.leaps.length ? [leaper.name] : wanted.map(offsetName)));
  /** @type {(some: string[]) => string | undefined} */
  const nameOf = (some) =>
    catalogue.pieces.find((named) => String([...named.parts].sort()) === String([...some].sort()))?.name;
  const spelt = parts.map((part) => (part.includes("/") ? part : (nameOf([part]) ?? part)));
  return parts.length === 0 ? null : (nameOf(parts) ?? spelt.join("+"));
}

/** @type {(grid: HTMLElement, event: KeyboardEvent) => void} The grid is one stop for Tab; arrows move within it. */
function moveWithin(grid, event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (!way || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const [x, y] = event.target.value.split("/").map(Number);
  const next = [1, 2]
    .map((steps) => grid.querySelector(`[value="${x + steps * way[0]}/${y + steps * way[1]}"]`))
    .find(Boolean);
  if (next instanceof HTMLElement) next.focus();
}

/** @type {(state: State, piece: Piece, choose: (name: string) => void) => HTMLElement} */
function leapGrid({ catalogue, lattice }, piece, choose) {
  /** @type {(made: HTMLElement, point: Point) => HTMLElement} */
  const placed = (made, point) => {
    const { x, y } = lattice.spotOf(point);
    made.style.left = `${(100 * (gridReach + x)) / (2 * gridReach + 1)}%`;
    made.style.top = `${(100 * (gridReach - y)) / (2 * gridReach + 1)}%`;
    return made;
  };
  const buttons = catalogue.leapers
    .flatMap(({ leaps }) => leaps)
    .map((leap, i) => {
      const onclick = () => {
        const name = toggled(piece, leap, catalogue);
        if (name) choose(name);
      };
      const label = `Leap ${leap.x}, ${leap.y}`;
      const ariaPressed = String(piece.leaps.some(sameAs(leap)));
      const button = make("button", { value: offsetName(leap), ariaLabel: label, title: label, ariaPressed, onclick });
      return placed(Object.assign(button, { tabIndex: i === 0 ? 0 : -1 }), leap);
    });
  const className = lattice.hexagonal ? "leaps round" : "leaps";
  const grid = make("div", { className, role: "group", ariaLabel: "Leaps; the arrow keys move among them" });
  grid.append(...buttons, placed(make("i"), { x: 0, y: 0 }));
  grid.onkeydown = (event) => moveWithin(grid, event);
  return grid;
}

/** @type {(state: State, piece: Piece, choose: (name: string) => void) => HTMLElement[]} */
export function pieceChooser(state, piece, choose) {
  const named = state.catalogue.pieces.map((each) =>
    make(
      "button",
      {
        ariaPressed: String(each.name === piece.name),
        title: each.parts.join(" + "),
        onclick: () => choose(each.name),
      },
      pieceDiagram(each, state.lattice),
      make("span", {}, each.name),
    ),
  );
  const mirror = make("input", { type: "checkbox", checked: mirrored, onchange: () => (mirrored = mirror.checked) });
  const typed = make("input", {
    ariaLabel: "Or type it",
    value: piece.name,
    spellcheck: false,
    onchange: () => choose(typed.value),
  });
  const ways = {
    "By name": make("div", { className: "named", role: "group", ariaLabel: "Named pieces" }, ...named),
    "By leaps": make(
      "div",
      { className: "drawn" },
      leapGrid(state, piece, choose),
      make("label", { className: "check" }, mirror, "With all rotations and reflections"),
      labelled("Or type it", typed),
    ),
  };
  const buttons = Object.keys(ways).map((way) => make("button", { onclick: () => showWay(way) }, way));
  /** @param {string} way */
  const showWay = (way) => {
    chosenWay = way;
    for (const button of buttons) button.ariaPressed = String(button.textContent === way);
    for (const [each, part] of Object.entries(ways)) part.hidden = each !== way;
  };
  showWay(chosenWay);
  return [make("div", { className: "switch" }, ...buttons), ...Object.values(ways)];
}
