// The canvas that fills the window.
import { element } from "./dom.js";

/**
 * @import {Camera} from "./camera.js"
 * @import {Outlook, Point} from "./lattice.js"
 * @import {Screen, Sheet} from "./sheets.js"
 *
 * @typedef {object} Picture
 * @property {(screen: Screen) => {sheet: Pick<Sheet, "revision" | "draw">, opacity: number}[]} layers
 * @property {boolean} busy Whether more is coming.
 * @property {{key: string, draw: (context: CanvasRenderingContext2D, screen: Screen) => void}} [overlay]
 *   The key changes whenever the overlay does.
 */

export class Board {
  canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  /** @type {Point | null} In CSS pixels. */
  pointer = null;
  /** @type {Picture | null} The one to be drawn with the next frame. */
  #next = null;
  /** @type {unknown[]} All that the canvas depends on, as it was when it was drawn. */
  #drawn = [];

  /**
   * @param {Camera} camera
   * @param {() => void} pointed Called when the pointer has moved.
   */
  constructor(camera, pointed) {
    this.camera = camera;
    for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
      this.canvas.addEventListener(type, (event) => {
        this.pointer = type === "pointermove" ? { x: event.clientX, y: event.clientY } : null;
        pointed();
      });
    }
  }

  /** @type {(outlook: Outlook) => Screen} */
  screenOf(outlook) {
    const { camera } = this;
    const [width, height] = [camera.size.width, camera.size.height].map((size) => Math.ceil(size * devicePixelRatio));
    const view = { ...camera.view(outlook), height: (outlook.width * height) / width };
    return { view, width, height, ratio: devicePixelRatio };
  }

  /** @param {Picture} picture */
  show(picture) {
    if (!this.#next) requestAnimationFrame(() => this.#draw(/** @type {Picture} */ (this.#next)));
    this.#next = picture;
    this.canvas.ariaBusy = "true";
  }

  /** @param {Picture} picture */
  #draw({ layers, busy, overlay }) {
    const { camera, canvas } = this;
    this.#next = null;
    canvas.ariaBusy = String(busy || camera.now !== camera.goal);
    const screen = this.screenOf(camera.now);
    const shown = layers(screen);
    // Without a graphics card, drawing the same again would take as long as the server does for a new picture.
    const drawn = [
      JSON.stringify(screen),
      overlay?.key,
      ...shown.flatMap(({ sheet, opacity }) => [sheet, sheet.revision, opacity]),
    ];
    if (drawn.length === this.#drawn.length && drawn.every((part, i) => part === this.#drawn[i])) return;
    this.#drawn = drawn;
    const { width, height } = screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.clearRect(0, 0, width, height);
    for (const { sheet, opacity } of shown) {
      context.globalAlpha = opacity;
      sheet.draw(context, screen);
    }
    context.globalAlpha = 1;
    overlay?.draw(context, screen);
  }
}
