// Mouse, touch and keyboard on the board.

/** @import {Camera} from "./camera.js" */

const tapSlack = 5; // CSS pixels
const coastTime = 110; // a flick goes on as if for so many milliseconds

/** @type {(event: MouseEvent) => Point} */
const pixelOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(pixels: Point[]) => {middle: Point, span: number}} */
function gripOf([first, second = first]) {
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, span: Math.hypot(first.x - second.x, first.y - second.y) };
}

/** @type {(board: HTMLElement, camera: Camera, tap: (pixel: Point) => void) => void} */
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
    if (!last || (!dragged && Math.hypot(pixel.x - last.x, pixel.y - last.y) < tapSlack)) return;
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
    if (!dragged) return tap(pixel);
    const start = trail.find(({ time }) => event.timeStamp - time < 70);
    if (!start || pointers.size > 0 || event.timeStamp - start.time < 20) return;
    const factor = coastTime / (event.timeStamp - start.time);
    const end = { x: pixel.x + (pixel.x - start.x) * factor, y: pixel.y + (pixel.y - start.y) * factor };
    camera.steer(pixel, end, 1, "glide");
  });
  board.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
}

/** @type {(board: HTMLElement, camera: Camera, tap: (pixel: Point) => void) => void} */
function followKeys(board, camera, tap) {
  /** @type {Record<string, [number, number]>} */
  const arrows = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  /** @type {Record<string, number>} */
  const zooms = { "+": 2, "=": 2, "-": 0.5, _: 0.5 };
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { middle } = camera;
    if (event.key in arrows) {
      const [right, down] = arrows[event.key];
      const cell = camera.size.width / camera.goal.width;
      const step = event.shiftKey ? Math.max(cell, 1) : Math.max(Math.round(120 / cell), 1) * cell;
      camera.steer(middle, { x: middle.x + right * step, y: middle.y + down * step }, 1, "glide");
    } else if (event.key in zooms) {
      camera.zoom(zooms[event.key]);
    } else if (event.key === "Enter") {
      camera.jump(camera.goal);
      tap(middle);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * A tap is a click, a touch, or Enter for the middle of the view.
 * @type {(board: HTMLElement, camera: Camera, tap: (pixel: Point) => void) => void}
 */
export function followGestures(board, camera, tap) {
  followPointers(board, camera, tap);
  followKeys(board, camera, tap);
  board.addEventListener("dblclick", (event) => {
    camera.steer(pixelOf(event), pixelOf(event), event.shiftKey ? 1 / 3 : 3, "glide");
  });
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
