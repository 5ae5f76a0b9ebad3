// Pieces as small diagrams, and the ways to choose one: by its name, or leap by leap.
import { checkbox, labelled } from "./controls.js";
import { fieldOf, make, shape } from "./dom.js";
import { isAttacked, offsetName, toggled } from "./leaps.js";

/**
 * @import {Tree} from "./dom.js"
 * @import {Lattice, Point} from "./lattice.js"
 * @import {Piece} from "./server.js"
 * @import {State} from "./state.js"
 * @typedef {(nameFor: (present: Piece) => string) => void} Choose
 */

const gridReach = 5;

/** @type {(piece: Piece, lattice: Lattice) => Tree} */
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

/** @type {(event: KeyboardEvent) => void} The grid is one stop for Tab; arrows move within it. */
function moveWithin(event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (!way || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const grid = fieldOf(event);
  const [x, y] = event.target.value.split("/").map(Number);
  const next = [1, 2]
    .map((steps) => grid.querySelector(`[value="${x + steps * way[0]}/${y + steps * way[1]}"]`))
    .find(Boolean);
  if (next instanceof HTMLElement) next.focus();
}

/** @type {(state: State, piece: Piece, mirrored: boolean, choose: Choose) => Tree} */
function leapGrid({ catalogue, lattice }, piece, mirrored, choose) {
  /** @type {(point: Point) => string} */
  const styleAt = (point) => {
    const { x, y } = lattice.spotOf(point);
    const [left, top] = [x, -y].map((offset) => (100 * (gridReach + offset)) / (2 * gridReach + 1));
    return `left: ${left}%; top: ${top}%`;
  };
  const buttons = catalogue.leapers
    .flatMap(({ leaps }) => leaps)
    .map((leap, i) => {
      const label = `Leap ${leap.x}, ${leap.y}`;
      return make("button", {
        value: offsetName(leap),
        ariaLabel: label,
        title: label,
        ariaPressed: String(isAttacked(piece, leap)),
        tabIndex: i === 0 ? 0 : -1,
        style: styleAt(leap),
        onclick: () => choose((present) => toggled(present, leap, mirrored, catalogue)),
      });
    });
  const className = lattice.hexagonal ? "leaps round" : "leaps";
  const properties = {
    className,
    role: "group",
    ariaLabel: "Leaps; the arrow keys move among them",
    onkeydown: moveWithin,
  };
  return make("div", properties, ...buttons, make("i", { style: styleAt({ x: 0, y: 0 }) }));
}

/** @type {(state: State, piece: Piece, choose: Choose) => Tree[]} */
export function pieceChooser(state, piece, choose) {
  const by = state.value("by");
  /** @type {(text: string, value: string | null, isChosen: boolean) => Tree} */
  const way = (text, value, isChosen) =>
    make("button", { ariaPressed: String(isChosen), onclick: () => state.go({ by: value }) }, text);
  const ways = make(
    "div",
    { className: "switch" },
    way("By name", null, !by),
    way("By leaps", by ?? "leaps", Boolean(by)),
  );
  if (!by) {
    const named = state.catalogue.pieces.map((each) => {
      const properties = {
        ariaPressed: String(each.name === piece.name),
        title: each.parts.join(" + "),
        onclick: () => choose(() => each.name),
      };
      return make("button", properties, pieceDiagram(each, state.lattice), make("span", {}, each.name));
    });
    return [ways, make("div", { className: "named", role: "group", ariaLabel: "Named pieces" }, ...named)];
  }
  const mirrored = by !== "offsets";
  /** @param {Event} event */
  const onchange = (event) => {
    const { value } = fieldOf(event);
    choose(() => value);
  };
  const drawn = make(
    "div",
    { className: "drawn" },
    leapGrid(state, piece, mirrored, choose),
    checkbox("With all rotations and reflections", mirrored, (all) => state.go({ by: all ? "leaps" : "offsets" })),
    labelled("Or type it", make("input", { ariaLabel: "Or type it", value: piece.name, spellcheck: false, onchange })),
  );
  return [ways, drawn];
}
