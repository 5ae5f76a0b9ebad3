// Cells close up, as a diagram has them: a circle for a piece, and a slash for each player who attacks an empty cell.
import { blend, inkOn } from "./colours.js";

/**
 * @import {Cell, Lattice, Point} from "./lattice.js"
 * @import {CellSheet} from "./cell-sheet.js"
 * @import {Ring} from "./server.js"
 * @import {Screen} from "./sheets.js"
 * @typedef {{cell: Cell, index: number, x: number, y: number}} Placed A cell, and its middle on the screen.
 */

/** From this many CSS pixels, cells have their marks. */
export const markedCell = 18;
const smallestType = 8;

/** @type {(lattice: Lattice) => Point[]} From the middle of a cell, in cells. */
export const cornersOf = (lattice) =>
  Array.from({ length: lattice.hexagonal ? 6 : 4 }, (_, i) => {
    const [radius, angle] = lattice.hexagonal ? [Math.sqrt(1 / 3), (2 * i + 1) / 6] : [Math.SQRT1_2, (2 * i + 1) / 4];
    return { x: radius * Math.cos(Math.PI * angle), y: radius * Math.sin(Math.PI * angle) };
  });

/** @type {(screen: Screen, sheet: CellSheet) => Placed[]} */
function cellsOn({ view, width }, sheet) {
  const pitch = width / view.width;
  const { left, bottom, right, top } = sheet.lattice.windowOf(view);
  /** @type {Placed[]} */
  const placed = [];
  for (let y = bottom - 1; y <= top + 1; ++y) {
    for (let column = left - 1; column <= right + 1; ++column) {
      const cell = sheet.lattice.cellIn(column, y);
      const index = sheet.indexAt(cell);
      const spot = sheet.lattice.spotOf(cell);
      if (index !== null) placed.push({ cell, index, x: (spot.x - view.x) * pitch, y: (view.y - spot.y) * pitch });
    }
  }
  return placed;
}

/**
 * Returns the colour inside.
 * @type {(pen: OffscreenCanvasRenderingContext2D, rings: Ring[], colour: string, paper: string) => string}
 */
function drawCircle(pen, rings, colour, paper) {
  pen.lineCap = "butt";
  for (const { radius, width, tint, isInk, arcs } of rings) {
    pen.fillStyle = pen.strokeStyle = isInk ? inkOn(colour) : blend(paper, colour, tint);
    for (const [from, to] of arcs.length > 0 ? arcs : [[0, 1]]) {
      pen.beginPath();
      pen.arc(0, 0, radius, 2 * Math.PI * from, 2 * Math.PI * to);
      pen.lineWidth = width;
      pen[width === 0 ? "fill" : "stroke"]();
    }
  }
  return blend(paper, colour, rings[0].tint);
}

/** @type {(label: string) => string[]} A long number has six digits to a line, and perhaps a seventh in the first. */
const linesOf = (label) => (label.length <= 7 ? [label] : [...linesOf(label.slice(0, -6)), label.slice(-6)]);

/**
 * No lines if the type would be too small.
 * @type {(digits: number, pitch: number, ratio: number) => {lines: number, size: number}}
 */
function typeFor(digits, pitch, ratio) {
  const lines = linesOf("0".repeat(digits));
  const widest = Math.max(...lines.map((line) => line.length));
  const size = pitch * Math.min(0.36, (lines.length > 2 ? 0.9 : 1.08) / widest);
  return { lines: size >= smallestType * ratio ? lines.length : 0, size };
}

/** @type {(context: CanvasRenderingContext2D, screen: Screen, sheet: CellSheet) => void} */
export function drawMarks(context, screen, sheet) {
  const { game, lattice, colours } = sheet;
  const pitch = screen.width / screen.view.width;
  const placed = cellsOn(screen, sheet);
  const players = game.names.length;
  const circles = !game.scale && colours.length === players + 1;
  const paper = game.palette[0] === "none" ? "#ffffff" : game.palette[0];
  const labels = placed.map(({ cell, index }) =>
    String(game.mex ? index : lattice.placeOf(cell).number + BigInt(game.firstNumber)),
  );
  const type = typeFor(
    labels.reduce((most, label) => Math.max(most, label.length), 1),
    pitch,
    screen.ratio,
  );

  const symbols = type.lines === 0 ? game.symbols : game.labelledSymbols;

  // Cells that look alike are drawn once, and stamped.
  /** @type {Map<string, {stamp: OffscreenCanvas, ink: string}>} */
  const stamps = new Map();
  const half = Math.ceil(pitch * (lattice.hexagonal ? 0.58 : 0.5)) + 1;
  /** @type {(index: number, attackers: number[]) => {stamp: OffscreenCanvas, ink: string}} */
  const stampFor = (index, attackers) => {
    const stamp = new OffscreenCanvas(2 * half, 2 * half);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (stamp.getContext("2d"));
    const fill = circles || colours[index] === "none" ? paper : colours[index];
    pen.translate(half, half);
    for (const { x, y } of cornersOf(lattice)) pen.lineTo(x * pitch, y * pitch);
    pen.closePath();
    Object.assign(pen, {
      fillStyle: fill,
      strokeStyle: blend(fill, inkOn(fill), 0.16),
      lineWidth: 1,
      lineCap: "round",
    });
    pen.fill();
    pen.stroke();
    pen.scale(pitch / 100, pitch / 100);
    for (const player of attackers) {
      pen.beginPath();
      for (const [x0, y0, x1, y1] of symbols[player].slashes) {
        pen.moveTo(x0, y0);
        pen.lineTo(x1, y1);
      }
      pen.lineWidth = Math.max(symbols[player].slashWidth, 100 / pitch);
      pen.strokeStyle = colours[player + 1] === "none" ? paper : colours[player + 1];
      pen.stroke();
    }
    const colour = colours[index] === "none" ? paper : colours[index];
    return {
      stamp,
      ink: inkOn(circles && index > 0 ? drawCircle(pen, symbols[index - 1].rings, colour, paper) : fill),
    };
  };

  const everyone = [...game.names.keys()];
  const inks = placed.map(({ cell, index, x, y }) => {
    const attackers = circles && index === 0 ? everyone.filter((player) => sheet.attacks(cell, player)) : [];
    const key = `${index} ${attackers}`;
    const known = stamps.get(key) ?? stampFor(index, attackers);
    stamps.set(key, known);
    context.drawImage(known.stamp, Math.round(x) - half, Math.round(y) - half);
    return known.ink;
  });
  if (type.lines === 0) return;
  Object.assign(context, { font: `${type.size.toFixed(1)}px system-ui, sans-serif`, textAlign: "center" });
  placed.forEach(({ x, y }, i) => {
    const lines = linesOf(labels[i]);
    context.fillStyle = inks[i];
    lines.forEach((text, line) => {
      const baseline = Math.round(y) + type.size * (0.36 + 1.05 * (line - (lines.length - 1) / 2));
      context.fillText(text, Math.round(x), baseline);
    });
  });
}
