// What the game is, and how to read the page. A visitor without an address sees it first.
import { icon, section } from "./controls.js";
import { make, shape } from "./dom.js";

/**
 * @import {Child, Tree} from "./dom.js"
 * @import {Game} from "./server.js"
 * @import {State} from "./state.js"
 * @import {Timeline} from "./timeline.js"
 */

/** @type {Record<string, string>} */
const paths = {
  quadrant: "back and forth around a corner",
  hilbert: "along the Hilbert curve",
  antidiagonal: "one diagonal after another",
};

/** @type {(game: Game) => string} */
function ruleOf({ board, firstNumber, mex, names, seats, options }) {
  const numbering = `The cells of an endless board are numbered from ${firstNumber}, ${paths[board] ?? "along a spiral"}.`;
  const { name } = seats[0].piece;
  if (mex)
    return `${numbering} In that order, each cell gets the least value that no earlier cell a ${name}'s move away has. The colours show the values.`;
  const piece = seats.every((seat) => seat.piece.name === name)
    ? `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`
    : "their piece";
  const who =
    names.length === 1
      ? `${names[0]} goes on putting`
      : `${names.length === 2 ? names.join(" and ") : "The players"} take turns to put`;
  const isFree = options.some(([option]) => option === "attacks")
    ? "is not attacked (Army says who attacks whom)"
    : names.length === 1
      ? "is not attacked"
      : "no enemy attacks";
  return `${numbering} ${who} ${piece} on the lowest-numbered empty cell that ${isFree}. Pieces never move, and together they form the pattern that you see.`;
}

/** @type {(...parts: Tree[]) => Tree} */
const sample = (...parts) =>
  shape("svg", { class: "sample", viewBox: "-10 -10 20 20", "aria-hidden": "true" }, ...parts);

/** @type {(game: Game) => Tree} */
function keyOf({ mex, scale, palette, firstNumber }) {
  const [first, second] = scale ? ["#000000", "#d50000"] : [palette[1], palette[2] ?? palette[1]];
  const paper = shape("rect", {
    x: -10,
    y: -10,
    width: 20,
    height: 20,
    fill: scale || palette[0] === "none" ? "#ffffff" : palette[0],
  });
  /** @type {(d: string, stroke: string) => Tree} */
  const line = (d, stroke) => shape("path", { d, stroke, fill: "none", "stroke-width": 1.3 });
  /** @type {(picture: Tree, words: string) => Tree} */
  const entry = (picture, words) => make("li", {}, picture, make("span", {}, words));
  return make(
    "ul",
    { className: "marks" },
    !mex &&
      entry(
        sample(paper, shape("circle", { r: 8, fill: first })),
        "Close up, a circle is a piece. It shows the number of its cell.",
      ),
    !mex &&
      entry(
        sample(paper, line("M-7 7 7-7", first), line("M-7-7 7 7", second)),
        "An empty cell has a slash in the colour of each player who attacks it.",
      ),
    entry(
      sample(paper, line("M-7-7H7V7H-7zM-3-3H3V3H-3z", "#1f7bff")),
      `A shell is one ring of cells around cell ${firstNumber}, which is shell 0.`,
    ),
    entry(
      make("i", { className: "sample hatched" }),
      "What is hatched has not been worked out yet, or lies off the board.",
    ),
  );
}

/** @type {(state: State, timeline: Timeline) => Child[]} */
export function helpPanel(state, timeline) {
  const { game } = state;
  const keys = [
    ["Arrows, + and −", "Move and zoom"],
    ["Home", "Back to the first cells"],
    ["Enter", "Choose the cell in the middle"],
    ["/", "Go to a cell, such as 1e18"],
    ["Space, comma, full stop", "Play, or step through the turns"],
    ["S and M", "Shuffle and Mutate"],
  ];
  return [
    make(
      "section",
      {},
      make("p", {}, ruleOf(game)),
      !game.mex &&
        make(
          "button",
          { className: "main", onclick: () => timeline.playFromStart() },
          icon("play"),
          "Play the first moves",
        ),
      make("p", {}, "Drag to move, and scroll or pinch to zoom. Click or tap any cell to see what it holds, and why."),
    ),
    section("What you see", keyOf(game)),
    make(
      "details",
      {},
      make("summary", {}, "Keys"),
      make(
        "table",
        { className: "keys" },
        ...keys.map(([key, act]) => make("tr", {}, make("th", { scope: "row" }, key), make("td", {}, act))),
      ),
    ),
  ];
}
