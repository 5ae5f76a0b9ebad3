// The board from afar, as filtered pixels.
import { ask } from "./server.js";
import { canvasOf, drawBitmap, freeBitmap } from "./sheets.js";

/**
 * @import {Listener, Options} from "./server.js"
 * @import {Screen} from "./sheets.js"
 */

const mostPixels = 9e6;
const longestSide = 8000;
const growthInterval = 300; // milliseconds between showings of a sheet that is still coming

export class PixelSheet {
  complete = false;
  isCells = false;
  revision = 0;
  indices = 0;
  /** @type {OffscreenCanvas | null} */
  #bitmap = null;
  #height = 0;

  /**
   * @param {Screen} screen
   * @param {Options} options
   */
  constructor(screen, options) {
    this.options = options;
    const { view, width, height } = screen;
    const shrink = PixelSheet.#shrink(screen);
    this.size = { width: Math.ceil(width * shrink), height: Math.ceil(height * shrink) };
    this.#height = view.height;
    this.cellsPerPixel = view.width / this.size.width;
    this.area = { ...view, height: this.size.height * this.cellsPerPixel };
  }

  /** @param {Screen} screen */
  static #shrink({ width, height }) {
    return Math.min(Math.sqrt(mostPixels / width / height), longestSide / Math.max(width, height), 1);
  }

  /** @param {Screen} screen */
  suits({ view }) {
    return (
      this.area.x === view.x && this.area.y === view.y && this.area.width === view.width && this.#height === view.height
    );
  }

  /** @param {Listener} listener */
  async load(listener) {
    const image = new ImageData(this.size.width, this.size.height);
    let [shownAt, unshown] = [performance.now(), false];
    const show = () => {
      this.#bitmap = canvasOf(image, this.#bitmap);
      [shownAt, unshown] = [performance.now(), false];
      ++this.revision;
    };
    /** @type {Listener["onProgress"]} */
    const onProgress = (progress) => {
      if (unshown && performance.now() - shownAt > growthInterval) show();
      listener.onProgress?.(progress);
    };
    const pixels = new Uint32Array(image.data.buffer);
    /** @type {Listener["onPart"]} */
    const onPart = (_, body) => {
      const words = new Uint32Array(body);
      for (let at = 0; at < words.length; at += 2 + words[at + 1])
        pixels.set(words.subarray(at + 2, at + 2 + words[at + 1]), words[at]);
      unshown = true;
    };
    const question = {
      options: this.options,
      left: this.area.x,
      top: this.area.y,
      cellsPerPixel: this.cellsPerPixel,
      ...this.size,
    };
    this.indices = (await ask("overview", question, { ...listener, onPart, onProgress })).result.indices;
    show();
    this.complete = true;
  }

  discard() {
    freeBitmap(this.#bitmap);
  }

  /** @type {(context: CanvasRenderingContext2D, screen: Screen) => void} */
  draw(context, screen) {
    context.imageSmoothingEnabled = Math.abs((this.cellsPerPixel * screen.width) / screen.view.width - 1) > 1e-4;
    if (this.#bitmap) drawBitmap(context, screen, this.#bitmap, this.area);
  }
}
