// What is drawn over the board: the starting position, the chosen cell and its blockers, and a theorem's rays.
import { cornersOf } from "./marks.js";

/**
 * @import {Lattice, Point} from "./lattice.js"
 * @import {Fixture, Theorem} from "./server.js"
 * @import {Screen} from "./sheets.js"
 *
 * @typedef {object} Overlays
 * @property {Lattice} lattice
 * @property {Theorem | null} theorem If its rays are to be drawn.
 * @property {Fixture[]} fixtures
 * @property {boolean} isPutting Whether fixtures are marked even where cells are small.
 * @property {Point | null} lastPlaced
 * @property {Point | null} selected
 * @property {Point[]} blockers
 */

const highlight = "#1f7bff";

/**
 * The stretch of t, from `least` on, for which start + t * step is on the screen.
 * @type {(screen: Screen, start: Point, step: Point, least: number) => number[] | null}
 */
function visibleStretch({ view }, start, step, least) {
  let [from, to] = [least, Infinity];
  const sides = [
    [view.x - start.x, view.width, step.x],
    [view.y - view.height - start.y, view.height, step.y],
  ];
  for (const [offset, length, speed] of sides) {
    if (speed === 0 && (offset > 0 || offset + length < 0)) return null;
    if (speed === 0) continue;
    const ends = [offset / speed, (offset + length) / speed];
    [from, to] = [Math.max(from, Math.min(...ends)), Math.min(to, Math.max(...ends))];
  }
  return from < to ? [from, to] : null;
}

/** @type {(context: CanvasRenderingContext2D, screen: Screen, overlays: Overlays) => void} */
export function drawOverlays(context, screen, overlays) {
  const { view, ratio } = screen;
  const { lattice, theorem, fixtures, isPutting, lastPlaced, selected, blockers } = overlays;
  const pitch = screen.width / view.width;
  /** @type {(spot: Point) => [number, number]} */
  const pixelOf = ({ x, y }) => [(x - view.x) * pitch, (view.y - y) * pitch];
  /** @type {(path: Path2D, width: number, dashes?: number[]) => void} With a halo, so that it shows on any colour. */
  const stroke = (path, width, dashes = []) => {
    Object.assign(context, {
      strokeStyle: "#ffffff",
      lineWidth: (width + 2.5) * ratio,
      lineCap: "round",
      lineJoin: "round",
    });
    context.setLineDash(dashes.map((length) => length * ratio));
    context.stroke(path);
    Object.assign(context, { strokeStyle: highlight, lineWidth: width * ratio });
    context.stroke(path);
    context.setLineDash([]);
  };
  /** @type {(point: Point, size?: number) => Path2D} */
  const outline = (point, size = 1) => {
    const path = new Path2D();
    const [x, y] = pixelOf(lattice.spotOf(point));
    if (Math.abs(x) + Math.abs(y) > 1e5) return path;
    if (pitch < 12 * ratio) path.arc(x, y, 7 * ratio, 0, 2 * Math.PI);
    else for (const corner of cornersOf(lattice)) path.lineTo(x + corner.x * pitch * size, y + corner.y * pitch * size);
    path.closePath();
    return path;
  };

  if (theorem) {
    const path = new Path2D();
    for (const band of theorem.bands) {
      const direction = { x: band.direction[0], y: band.direction[1] };
      const step = lattice.spotOf(direction);
      for (const level of band.cuts.map((cut) => cut - 0.5)) {
        const aside = level / (direction.x ** 2 + direction.y ** 2);
        const start = lattice.spotOf({ x: -direction.y * aside, y: direction.x * aside });
        const stretch = visibleStretch(
          screen,
          start,
          step,
          theorem.from_shell / Number(lattice.placeOf(direction).shell),
        );
        const ends = stretch?.map((t) => pixelOf({ x: start.x + t * step.x, y: start.y + t * step.y }));
        if (!ends) continue;
        path.moveTo(...ends[0]);
        path.lineTo(...ends[1]);
      }
    }
    stroke(path, 1.5);
  }
  for (const fixture of pitch >= 12 * ratio || isPutting ? fixtures : []) {
    context.fillStyle = "#6b7280";
    if (fixture.player === 0) context.fill(outline(fixture));
    stroke(outline(fixture, 0.94), 1.5, [3, 5]);
  }
  if (lastPlaced && pitch >= 8 * ratio) stroke(outline(lastPlaced), 2);
  if (!selected) return;
  for (const piece of pitch >= 12 * ratio ? blockers : []) {
    const [from, to] = [lattice.spotOf(selected), lattice.spotOf(piece)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = (/** @type {number} */ cells) =>
      pixelOf({ x: from.x + ((to.x - from.x) * cells) / length, y: from.y + ((to.y - from.y) * cells) / length });
    const path = outline(piece);
    path.moveTo(...along(0.48));
    path.lineTo(...along(Math.min(length - 0.48, 1000)));
    stroke(path, 1.5);
  }
  stroke(outline(selected), 3);
}
