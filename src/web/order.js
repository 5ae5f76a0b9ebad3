// What Save draws, as a command of the program.
import { markedCell } from "./marks.js";

/**
 * @import {Options} from "./server.js"
 * @import {State} from "./state.js"
 * @typedef {{command: string, format: string, file: string, options: Options}} Order
 * @typedef {{title: string, command: string, format: string, hint: string}} Kind
 */

/** @type {Map<string, Kind>} */
const kinds = new Map([
  ["picture", { title: "Picture (PNG)", command: "render", format: "png", hint: "Pixels only, cropped to the size." }],
  [
    "pdf",
    {
      title: "Figure (PDF)",
      command: "diagram",
      format: "pdf",
      hint: "For print, with a legend and, close up, numbers.",
    },
  ],
  ["svg", { title: "Figure (SVG)", command: "diagram", format: "svg", hint: "For the web, or to edit." }],
  ["png", { title: "Figure (PNG)", command: "diagram", format: "png", hint: "The figure as pixels." }],
  [
    "turns",
    {
      title: "Animation: turn by turn",
      command: "animate",
      format: "png",
      hint: "An animated PNG of the board as it fills.",
    },
  ],
  [
    "zoom",
    {
      title: "Animation: zooming out",
      command: "animate",
      format: "png",
      hint: "An animated PNG, from single cells out to this view.",
    },
  ],
]);

// In points.
const usualPageWidth = 510;
const digitWidth = 6.5;

/** @type {(state: State) => [string, Kind][]} */
export const kindsFor = (state) => [...kinds].filter(([name]) => name !== "turns" || !state.game.mex);

/** @type {(state: State) => [string, Kind]} */
export const chosenKind = (state) => kindsFor(state).find(([name]) => name === state.value("as")) ?? kindsFor(state)[0];

/** @type {(state: State) => string} */
export function sizeOf(state) {
  const { shape } = state.camera;
  const film = [Math.min(shape, 1), Math.min(1 / shape, 1)].map((side) => Math.round(640 * side)).join("x");
  return state.value("size") ?? (chosenKind(state)[1].command === "animate" ? film : "1920x1080");
}

/** @type {(state: State, command: string) => [string, string]} */
function frameOf(state, command) {
  const { camera, lattice, game, outermostShell } = state;
  const view = camera.view(camera.goal);
  const shown = lattice.windowOf(view);
  const holdsStart = shown.left <= 0 && shown.bottom <= 0 && shown.right >= 0 && shown.top >= 0;
  // An animation follows the pieces only in a frame of shells, and no window holds the board's last corners.
  const isCentred = game.board === "square" && Math.hypot(camera.goal.x, camera.goal.y) < view.width / 100;
  if ((command === "animate" && isCentred) || (holdsStart && outermostShell === game.lastShell)) {
    return ["shells", String(outermostShell)];
  }
  const [least, most] = [Math.ceil(game.extent.left), Math.floor(game.extent.right)];
  const edges = [shown.left, shown.bottom, shown.right, shown.top];
  return ["window", edges.map((edge) => Math.min(Math.max(edge, least), most)).join(",")];
}

/** @type {(state: State) => Options} Where the page shows numbers, a figure is made wide enough to show them too. */
function figureOptions({ camera, lattice, game }) {
  const { left, right, top, bottom } = lattice.windowOf(camera.view(camera.goal));
  const corners = [left, right].flatMap((column) => [bottom, top].map((y) => lattice.cellIn(column, y)));
  const onBoard = corners.map(({ x, y }) => (game.cornered ? { x: Math.max(x, 0), y: Math.max(y, 0) } : { x, y }));
  const digits = game.mex ? 4 : Math.max(...onBoard.map((cell) => String(lattice.placeOf(cell).number).length + 1));
  const width = Math.round((right - left + 1) * digitWidth * (digits > 11 ? 9 : digits) + 60);
  const isClose = camera.size.width / camera.goal.width >= markedCell;
  /** @type {Options} */
  const wide = isClose && width > usualPageWidth ? [["width", `${width}pt`]] : [];
  return [["legend", "true"], ...wide];
}

/** @type {(state: State, largestValue: number) => Order} A scale of mex values ends where it does on the page. */
export function orderOf(state, largestValue) {
  const [name, { command, format }] = chosenKind(state);
  const size = sizeOf(state).replace("×", "x").replaceAll(" ", "");
  const title = state.value("title");
  const options = [...state.options, frameOf(state, command)];
  if (command === "diagram") options.push(...figureOptions(state));
  else options.push([command === "render" ? "fit" : "size", size]);
  if (command !== "render" && title) options.push(["title", title]);
  if (state.game.mex && !state.value("largest-value")) options.push(["largest-value", String(largestValue)]);
  if (name === "zoom") options.push(["motion", name]);
  const pieces = state.game.seats
    .map(({ piece }) => piece.name)
    .join("-")
    .slice(0, 60);
  const ending = command === "diagram" ? "figure" : command === "render" ? size : `${name}-${size}`;
  const stem = `${pieces}-${ending}`.replace(/[^a-z0-9]+/g, "-").replace(/^-/, "");
  return { command, format, file: `${stem}.${format}`, options };
}
