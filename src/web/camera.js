// Which part of the board the window shows.
import { Lattice } from "./lattice.js";

/** @import {Bounds, Outlook, Point, Rectangle} from "./lattice.js" */

const largestCell = 200; // in CSS pixels
const glideTime = 260;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Tells of "move", and of "steer" when it is the user who moves it. */
export class Camera extends EventTarget {
  /** @type {Outlook} */
  now = { x: 0, y: 0, width: 2000 };
  /** Where it will come to rest. */
  goal = this.now;
  /** Of the window, in CSS pixels. */
  size = { width: Math.max(innerWidth, 1), height: Math.max(innerHeight, 1) };
  /** @type {Bounds} */
  #limits = { left: -1e9, bottom: -1e9, right: 1e9, top: 1e9 };
  #lattice = new Lattice("square");
  #frame = 0;

  constructor() {
    super();
    addEventListener("resize", () => {
      const width = (this.goal.width * innerWidth) / this.size.width;
      this.size = { width: Math.max(innerWidth, 1), height: Math.max(innerHeight, 1) };
      this.jump({ ...this.goal, width });
    });
  }

  /** The window's width divided by its height. */
  get shape() {
    return this.size.width / this.size.height;
  }

  /** @type {(limits: Bounds, lattice: Lattice) => void} */
  keepWithin(limits, lattice) {
    this.#limits = limits;
    this.#lattice = lattice;
  }

  /** @type {(outlook?: Outlook) => Rectangle} */
  view({ x, y, width } = this.now) {
    const height = (width * this.size.height) / this.size.width;
    return { x: x - width / 2, y: y + height / 2, width, height };
  }

  /** @type {(pixel: Point, outlook?: Outlook) => Point} */
  spotAt(pixel, outlook = this.now) {
    const view = this.view(outlook);
    const scale = view.width / this.size.width;
    return { x: view.x + pixel.x * scale, y: view.y - pixel.y * scale };
  }

  /**
   * The nearest outlook that shows all of some spots.
   * @type {(spots: Bounds, margin: number) => Outlook}
   */
  around({ left, bottom, right, top }, margin) {
    const width = margin * Math.max(right - left, ((top - bottom) * this.size.width) / this.size.height);
    return { x: (left + right) / 2, y: (bottom + top) / 2, width };
  }

  /**
   * Within the limits, and rounded as an address is, so that the address gives just this view again.
   * @type {(outlook: Outlook) => Outlook}
   */
  #allowed(outlook) {
    const { left, bottom, right, top } = this.#limits;
    const rounded = (/** @type {number} */ number) => Number(number.toFixed(3));
    const { x, y } = this.#lattice.pointOf({ x: clamp(outlook.x, left, right), y: clamp(outlook.y, bottom, top) });
    const width = clamp(outlook.width, this.size.width / largestCell, this.around(this.#limits, 1.2).width);
    return { ...this.#lattice.spotOf({ x: rounded(x), y: rounded(y) }), width: rounded(width) };
  }

  /** @param {Outlook} outlook */
  jump(outlook) {
    cancelAnimationFrame(this.#frame);
    this.now = this.goal = this.#allowed(outlook);
    this.dispatchEvent(new Event("move"));
  }

  /**
   * It jumps if the way is too long to follow with the eye.
   * @param {Outlook} outlook
   */
  glide(outlook) {
    const [from, to] = [this.now, this.#allowed(outlook)];
    const zoom = to.width / from.width;
    const far = Math.hypot(to.x - from.x, to.y - from.y) > 2 * Math.max(from.width, to.width);
    if (far || Math.abs(Math.log(zoom)) > 4 || matchMedia("(prefers-reduced-motion)").matches) return this.jump(to);
    cancelAnimationFrame(this.#frame);
    this.goal = to;
    const began = performance.now();
    const step = () => {
      const share = 1 - Math.max(1 - (performance.now() - began) / glideTime, 0) ** 3;
      const width = from.width * zoom ** share;
      // In step with the width, so that the spot that is zoomed about stays put.
      const way = Math.abs(zoom - 1) < 1e-6 ? share : (width - from.width) / (to.width - from.width);
      this.now = share < 1 ? { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way, width } : to;
      if (share < 1) this.#frame = requestAnimationFrame(step);
      this.dispatchEvent(new Event("move"));
    };
    step();
  }

  /**
   * The user's move: the spot under one pixel goes to another, and the board is magnified about it.
   * @type {(from: Point, to: Point, factor: number, how: "jump" | "glide") => void}
   */
  steer(from, to, factor, how) {
    const start = how === "glide" ? this.goal : this.now;
    const spot = this.spotAt(from, start);
    const { width } = this.#allowed({ ...start, width: start.width / factor });
    const offset = this.spotAt(to, { x: 0, y: 0, width });
    this.dispatchEvent(new Event("steer"));
    this[how]({ x: spot.x - offset.x, y: spot.y - offset.y, width });
  }

  get middle() {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** @param {number} factor */
  zoom(factor) {
    this.steer(this.middle, this.middle, factor, "glide");
  }
}
