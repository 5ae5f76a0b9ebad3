// Keeps the sheets that are known, and asks for the one that the view needs.
import { CellSheet } from "./cell-sheet.js";
import { complain, connection, dismiss, showProgress } from "./notices.js";
import { PixelSheet } from "./pixel-sheet.js";
import { wasAborted } from "./server.js";
import { covers, isSharp, widened } from "./sheets.js";

/**
 * @import {Screen, Sheet} from "./sheets.js"
 * @import {State} from "./state.js"
 * @typedef {{sheet: Sheet, look: string, backdrop: boolean, began: number, controller: AbortController}} Request
 */

// In milliseconds. A request that is younger than `patience` is left to finish, so that a drag or a scrub shows
// something on its way. One that is older than `longWait` shows its progress and its first pixels.
const patience = 120;
const longWait = 350;
const mostSheets = 6;

/** Tells of "change" when there is more to draw, and of "settle" when the view is complete or has failed. */
export class Scenery extends EventTarget {
  busy = true;
  /** @type {Sheet[]} The latest first. */
  #sheets = [];
  /** @type {Sheet[]} Of the game, colours or turn before, until there is something better. */
  #outdated = [];
  /** @type {Set<Sheet>} Those that may hold pixels. */
  #fetched = new Set();
  #look = "";
  #indexKey = "";
  #lookSince = 0;
  /** @type {Request | null} */
  #request = null;
  /** @type {Sheet | null} It is not asked for again. */
  #failed = null;
  #movedAt = 0;
  #timer = 0;

  /**
   * @param {State} state
   * @param {(outlook: Outlook) => Screen} screenOf
   */
  constructor(state, screenOf) {
    super();
    this.state = state;
    this.screenOf = screenOf;
    state.on(["game", "turns"], () => this.#changeLook());
    state.camera.addEventListener("move", () => {
      this.#movedAt = performance.now();
      this.#updateSoon();
    });
    connection.addEventListener("back", () => {
      this.#failed = null;
      this.#updateSoon();
    });
  }

  /** The complete sheet that suits the view, if there is one. */
  get sheet() {
    const screen = this.screenOf(this.state.camera.goal);
    return this.#sheets.find((sheet) => sheet.complete && sheet.suits(screen)) ?? null;
  }

  async settled() {
    if (this.busy) await new Promise((resume) => this.addEventListener("settle", resume, { once: true }));
  }

  #changeLook() {
    const look = JSON.stringify(this.state.options);
    if (look === this.#look) return;
    const { sheet } = this;
    const { game, indexKey } = this.state;
    const repainted = indexKey === this.#indexKey && sheet instanceof CellSheet && sheet.repaint(game);
    if (this.#sheets.length > 0) this.#outdate(repainted ? [] : this.#sheets);
    this.#look = look;
    this.#indexKey = indexKey;
    this.#sheets = repainted ? [sheet] : [];
    this.#failed = null;
    this.#updateSoon();
  }

  /** @param {Sheet[]} sheets */
  #outdate(sheets) {
    this.#outdated = sheets;
    this.#lookSince = performance.now();
  }

  /** The view and the game often change together, and one request is to serve both. */
  #updateSoon() {
    this.busy = true;
    queueMicrotask(() => this.#update());
    this.dispatchEvent(new Event("change"));
  }

  #update() {
    clearTimeout(this.#timer);
    const screen = this.screenOf(this.state.camera.goal);
    const request = this.#request;
    if (this.sheet || this.#failed?.suits(screen)) {
      if (request && !request.backdrop) this.#abort();
      this.busy = false;
      this.dispatchEvent(new Event("change"));
      this.dispatchEvent(new Event("settle"));
      return;
    }
    if (request && !request.backdrop) {
      const current = request.look === this.#look;
      if (current && request.sheet.suits(screen)) return;
      const wait = (current ? Math.max(request.began, this.#movedAt) : request.began) + patience - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#update(), wait);
        return;
      }
    }
    this.#fetch(isSharp(screen) ? new CellSheet(screen, this.state.game) : new PixelSheet(screen), false);
  }

  #abort() {
    this.#request?.controller.abort();
    this.#request = null;
    showProgress(null);
  }

  /** @type {(sheet: Sheet, backdrop: boolean) => Promise<void>} */
  async #fetch(sheet, backdrop) {
    this.#abort();
    for (const old of this.#fetched) {
      if (this.#sheets.includes(old) || this.#outdated.includes(old)) continue;
      old.discard();
      this.#fetched.delete(old);
    }
    this.#fetched.add(sheet);
    const request = { sheet, look: this.#look, backdrop, began: performance.now(), controller: new AbortController() };
    this.#request = request;
    const isLong = () => performance.now() - request.began > longWait;
    try {
      await sheet.load(this.state.options, {
        signal: request.controller.signal,
        onProgress: (progress) => {
          if (!isLong()) return;
          if (backdrop) return this.#abort();
          showProgress(progress);
          this.#show(request, sheet);
        },
      });
      this.#show(request, sheet);
      if (request.look === this.#look) this.#outdated = [];
      else if (this.#sheets.length === 0) this.#outdate([sheet]);
      dismiss("board");
    } catch (error) {
      if (wasAborted(error)) return;
      if (!backdrop && request.look === this.#look) {
        this.#failed = sheet;
        this.#outdated = [];
        complain(error, "board");
      }
    }
    this.#request = null;
    showProgress(null);
    this.#update();
    if (sheet.complete && !backdrop && !isLong()) setTimeout(() => this.#fetchBackdrop(sheet), 2 * patience);
  }

  /** @type {(request: Request, sheet: Sheet) => void} */
  #show({ look }, sheet) {
    if (look !== this.#look) return;
    this.#sheets = [sheet, ...this.#sheets.filter((other) => other !== sheet)].slice(0, mostSheets);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Where a view was quick to get, a rough one of its surroundings is there for the next drag or zoom.
   * @param {Sheet} after
   */
  #fetchBackdrop(after) {
    if (this.#request || this.sheet !== after) return;
    const screen = this.screenOf(this.state.camera.goal);
    if (isSharp(screen) && screen.view.width < 100) return;
    const nearEnough = (/** @type {Sheet} */ sheet) => sheet.complete && sheet.area.width < 12 * screen.view.width;
    if (this.#sheets.some((sheet) => nearEnough(sheet) && covers(sheet.area, widened(screen.view, 2), 0))) return;
    const view = widened(screen.view, 3);
    const width = Math.ceil(Math.min(screen.width / 2, view.width));
    this.#fetch(new PixelSheet({ view, width, height: Math.ceil((width * view.height) / view.width), ratio: 1 }), true);
  }

  /**
   * What there is to draw, the best last.
   * @type {(screen: Screen) => {sheet: Sheet, opacity: number}[]}
   */
  layers(screen) {
    /** @type {(sheet: Sheet) => number} How far it is from the right fineness, and then from being complete. */
    const misfit = (sheet) => {
      const right = sheet instanceof CellSheet ? isSharp(screen) : sheet.suits(screen);
      const coarseness = Math.abs(Math.log((sheet.cellsPerPixel * screen.width) / screen.view.width));
      return (right ? 0 : 1 + coarseness) + (sheet.suits(screen) ? 0 : 0.5) + (sheet.complete ? 0 : 0.1);
    };
    /** @type {(sheets: Sheet[], opacity: number) => {sheet: Sheet, opacity: number}[]} */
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
    // What is outdated fades, so that nobody takes it for what they have asked for.
    const fades = performance.now() - this.#lookSince > longWait;
    return [...useful(this.#outdated, fades ? 0.15 : 1), ...useful(this.#sheets, 1)];
  }
}
