// Keeps the sheets that are known, and asks for the one that the view needs.
import { wasAborted } from "./server.js";
import { covers, isSharp, widened } from "./sheets.js";

/**
 * @import {Progress} from "./server.js"
 * @import {Screen, Sheet} from "./sheets.js"
 * @typedef {{sheet: Sheet, opacity: number}} Layer
 * @typedef {{sheet: Sheet, look: string, backdrop: boolean, began: number, controller: AbortController}} Request
 * @typedef {{now: () => number, after: (milliseconds: number, act: () => void) => void}} Clock
 *
 * @typedef {object} Look A game in some colours at some turn.
 * @property {string} key
 * @property {(screen: Screen, rough: boolean) => Sheet} sheetFor A rough one is pixels, however large the cells are.
 * @property {(sheet: Sheet) => boolean} adopt Repaints a sheet of the look before, if only the colours differ.
 */

// In milliseconds. A request that is younger than `patience` is left to finish, so that a drag or a scrub shows
// something on its way. One that is older than `longWait` shows its progress and its first pixels.
const patience = 120;
const longWait = 350;
const mostSheets = 6;

/** @type {Clock} */
const realClock = { now: () => performance.now(), after: (milliseconds, act) => void setTimeout(act, milliseconds) };

export class Scenery {
  /** @type {Progress | null} Of a long request. */
  progress = null;
  /** @type {Look | null} */
  #look = null;
  #screen = /** @type {Screen} */ ({});
  /** @type {Sheet[]} The latest first. */
  #sheets = [];
  /** @type {Sheet[]} Of the look before, until there is something better. */
  #outdated = [];
  #outdatedAt = 0;
  /** @type {Set<Sheet>} Those that may hold pixels. */
  #fetched = new Set();
  /** @type {Request | null} */
  #request = null;
  /** @type {{sheet: Sheet, error: unknown} | null} It is not asked for again. */
  #failure = null;
  #movedAt = 0;
  #waiting = false;

  /**
   * @param {() => void} changed Called when there is more to draw or to say.
   * @param {Clock} clock
   */
  constructor(changed, clock = realClock) {
    this.changed = changed;
    this.clock = clock;
  }

  /** The complete sheet that suits the view, if there is one. */
  get sheet() {
    return this.#sheets.find((sheet) => sheet.complete && sheet.suits(this.#screen)) ?? null;
  }

  /** Why the view cannot be shown, or null. */
  get error() {
    return !this.sheet && this.#failure?.sheet.suits(this.#screen) ? this.#failure.error : null;
  }

  get busy() {
    return this.#look !== null && !this.sheet && !this.error;
  }

  /** @type {(look: Look | null, screen: Screen) => void} Without a look it shows nothing. */
  show(look, screen) {
    if (look?.key !== this.#look?.key) {
      const { sheet } = this;
      const adopted = sheet && look?.adopt(sheet);
      if (this.#sheets.length > 0 || !look) this.#outdate(adopted || !look ? [] : this.#sheets);
      this.#sheets = adopted ? [sheet] : [];
      this.#failure = null;
    }
    if (JSON.stringify(screen) !== JSON.stringify(this.#screen)) this.#movedAt = this.clock.now();
    this.#look = look;
    this.#screen = screen;
    this.#update();
  }

  retry() {
    this.#failure = null;
  }

  /** @param {Sheet[]} sheets */
  #outdate(sheets) {
    this.#outdated = sheets;
    this.#outdatedAt = this.clock.now();
  }

  #update() {
    const [look, request] = [this.#look, this.#request];
    const isCurrent = request?.look === look?.key;
    if (!look || !this.busy) return request && !(request.backdrop && isCurrent) ? this.#abort() : undefined;
    if (request && !request.backdrop) {
      if (this.#waiting || (isCurrent && request.sheet.suits(this.#screen))) return;
      const wait = (isCurrent ? Math.max(request.began, this.#movedAt) : request.began) + patience - this.clock.now();
      if (wait > 0) {
        this.#waiting = true;
        return this.clock.after(wait, () => {
          this.#waiting = false;
          this.#update();
        });
      }
    }
    this.#fetch(look.key, look.sheetFor(this.#screen, false), false);
  }

  #abort() {
    this.#request?.controller.abort();
    this.#request = this.progress = null;
  }

  /** @type {(look: string, sheet: Sheet, backdrop: boolean) => Promise<void>} */
  async #fetch(look, sheet, backdrop) {
    this.#abort();
    for (const old of this.#fetched) {
      if (this.#sheets.includes(old) || this.#outdated.includes(old)) continue;
      old.discard();
      this.#fetched.delete(old);
    }
    this.#fetched.add(sheet);
    const request = { sheet, look, backdrop, began: this.clock.now(), controller: new AbortController() };
    this.#request = request;
    const isLong = () => this.clock.now() - request.began > longWait;
    const isCurrent = () => look === this.#look?.key;
    const keep = () => {
      if (isCurrent()) this.#sheets = [sheet, ...this.#sheets.filter((other) => other !== sheet)].slice(0, mostSheets);
    };
    try {
      await sheet.load({
        signal: request.controller.signal,
        onProgress: (progress) => {
          if (!isLong()) return;
          if (backdrop) return this.#abort();
          this.progress = progress;
          keep();
          this.changed();
        },
      });
      if (request !== this.#request) return;
      keep();
      if (isCurrent()) this.#outdated = [];
      else if (this.#sheets.length === 0) this.#outdate([sheet]);
    } catch (error) {
      if (wasAborted(error) || request !== this.#request) return;
      if (!backdrop && isCurrent()) {
        this.#failure = { sheet, error };
        this.#outdated = [];
      }
    }
    this.#request = this.progress = null;
    this.#update();
    this.changed();
    if (sheet.complete && !backdrop && !isLong()) this.clock.after(2 * patience, () => this.#fetchBackdrop(sheet));
  }

  /**
   * Where a view was quick to get, a rough one of its surroundings is there for the next drag or zoom.
   * @param {Sheet} after
   */
  #fetchBackdrop(after) {
    const [look, screen] = [this.#look, this.#screen];
    if (!look || this.#request || this.sheet !== after || (isSharp(screen) && screen.view.width < 100)) return;
    const nearEnough = (/** @type {Sheet} */ sheet) => sheet.complete && sheet.area.width < 12 * screen.view.width;
    if (this.#sheets.some((sheet) => nearEnough(sheet) && covers(sheet.area, widened(screen.view, 2), 0))) return;
    const view = widened(screen.view, 3);
    const width = Math.ceil(Math.min(screen.width / 2, view.width));
    const height = Math.ceil((width * view.height) / view.width);
    this.#fetch(look.key, look.sheetFor({ view, width, height, ratio: 1 }, true), true);
  }

  /**
   * What there is to draw, the best last.
   * @type {(screen: Screen) => Layer[]}
   */
  layers(screen) {
    /** @type {(sheet: Sheet) => number} How far it is from the right fineness, and then from being complete. */
    const misfit = (sheet) => {
      const right = sheet.isCells ? isSharp(screen) : sheet.suits(screen);
      const coarseness = Math.abs(Math.log((sheet.cellsPerPixel * screen.width) / screen.view.width));
      return (right ? 0 : 1 + coarseness) + (sheet.suits(screen) ? 0 : 0.5) + (sheet.complete ? 0 : 0.1);
    };
    /** @type {(sheets: Sheet[], opacity: number) => Layer[]} */
    const useful = (sheets, opacity) => {
      const ranked = [...sheets].sort((a, b) => misfit(a) - misfit(b));
      const whole = ranked.findIndex(
        (sheet) => sheet.complete && covers(sheet.area, screen.view, sheet.cellsPerPixel / 4),
      );
      return ranked
        .slice(0, whole < 0 ? undefined : whole + 1)
        .reverse()
        .map((sheet) => ({ sheet, opacity }));
    };
    if (this.error) return [];
    // What is outdated fades, so that nobody takes it for what they have asked for.
    const fades = this.clock.now() - this.#outdatedAt > longWait;
    return [...useful(this.sheet ? [] : this.#outdated, fades ? 0.15 : 1), ...useful(this.#sheets, 1)];
  }
}
