// Mouse, touch and keyboard on the board.

/**
 * @import {Camera} from "./camera.js"
 * @import {Point} from "./lattice.js"
 */

const doubleTapTime = 280;
const coastTime = 110; // a flick goes on as if for so many milliseconds

/** @type {(event: MouseEvent) => Point} */
const pixelOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(event: PointerEvent) => number} How many CSS pixels a tap may slip. */
const slackOf = (event) => (event.pointerType === "mouse" ? 5 : 14);

/** @type {(pixels: Point[]) => {middle: Point, span: number}} */
function gripOf([first, second = first]) {
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, span: Math.hypot(first.x - second.x, first.y - second.y) };
}

/**
 * A tap waits to see whether a second one follows, because the two together only zoom.
 * @type {(camera: Camera, tap: (spot: Point) => void) => (event: PointerEvent) => void}
 */
function tapsFor(camera, tap) {
  /** @type {{pixel: Point, spot: Point, timer: number} | null} */
  let first = null;
  const release = () => {
    if (first) tap(first.spot);
    first = null;
  };
  return (event) => {
    const pixel = pixelOf(event);
    clearTimeout(first?.timer);
    if (first && Math.hypot(pixel.x - first.pixel.x, pixel.y - first.pixel.y) < 1.5 * slackOf(event)) {
      first = null;
      return camera.steer(pixel, pixel, event.shiftKey ? 1 / 3 : 3, "glide");
    }
    release();
    first = { pixel, spot: camera.spotAt(pixel), timer: setTimeout(release, doubleTapTime) };
  };
}

/** @type {(board: HTMLElement, camera: Camera, tap: (event: PointerEvent) => void) => void} */
function followPointers(board, camera, tap) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {(Point & {time: number})[]} The last moments of a drag. */
  let trail = [];
  let dragged = false;
  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, pixelOf(event));
    trail = [];
  });
  board.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    const pixel = pixelOf(event);
    if (!last || (!dragged && Math.hypot(pixel.x - last.x, pixel.y - last.y) < slackOf(event))) return;
    dragged = true;
    const before = gripOf([...pointers.values()]);
    pointers.set(event.pointerId, pixel);
    const after = gripOf([...pointers.values()]);
    camera.steer(before.middle, after.middle, before.span > 0 && after.span > 0 ? after.span / before.span : 1, "jump");
    if (pointers.size === 1) trail = [...trail.slice(-7), { ...pixel, time: event.timeStamp }];
  });
  board.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const pixel = pixelOf(event);
    if (!dragged) return tap(event);
    const start = trail.find(({ time }) => event.timeStamp - time < 70);
    if (!start || pointers.size > 0 || event.timeStamp - start.time < 20) return;
    const factor = coastTime / (event.timeStamp - start.time);
    const end = { x: pixel.x + (pixel.x - start.x) * factor, y: pixel.y + (pixel.y - start.y) * factor };
    camera.steer(pixel, end, 1, "glide");
  });
  board.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
}

/**
 * Whether a key is free to be a shortcut. Fields keep all their keys, and other controls those that they act on.
 * @type {(event: KeyboardEvent) => boolean}
 */
export function isShortcut({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element)) return false;
  if (target.matches("select, textarea, input:not([type])")) return false;
  if (key === " " || key === "Enter") return !target.matches("button, input:not([type=range]), summary, a");
  return !key.startsWith("Arrow") || !target.closest("#panel, input");
}

/** @type {(camera: Camera, tap: (spot: Point) => void) => void} */
function followKeys(camera, tap) {
  /** @type {Record<string, [number, number]>} */
  const arrows = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  /** @type {Record<string, number>} */
  const zooms = { "+": 2, "=": 2, "-": 0.5, _: 0.5 };
  addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    const { middle } = camera;
    if (event.key in arrows) {
      const [right, down] = arrows[event.key];
      const cell = camera.size.width / camera.goal.width;
      const step = event.shiftKey ? Math.max(cell, 1) : Math.max(Math.round(120 / cell), 1) * cell;
      camera.steer(middle, { x: middle.x + right * step, y: middle.y + down * step }, 1, "glide");
    } else if (event.key in zooms) {
      camera.zoom(zooms[event.key]);
    } else if (event.key === "Enter") {
      tap(camera.goal);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * A tap is a click, a touch, or Enter for the middle of the view.
 * @type {(board: HTMLElement, camera: Camera, tap: (spot: Point) => void) => void}
 */
export function followGestures(board, camera, tap) {
  followPointers(board, camera, tapsFor(camera, tap));
  followKeys(camera, tap);
  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 35);
    // A pinch on a touchpad comes as small turns with Ctrl. Only a real wheel's notches need smoothing.
    const notched = Math.abs(pixels) >= 50;
    const factor = Math.exp(-pixels * (event.ctrlKey && !notched ? 0.012 : 0.004));
    camera.steer(pixelOf(event), pixelOf(event), factor, notched ? "glide" : "jump");
  };
  board.addEventListener("wheel", turnWheel, { passive: false });
}
