// All that the user has chosen is in the address, and everything on the page is derived from it. Nothing else keeps a
// copy, so a page is the same however its address was reached.
import { edited, entriesIn, hashOf, isOption, outlookEdits, outlookIn, valuesIn, viewNames } from "./address.js";
import { AddressBar } from "./address-bar.js";
import { Answers } from "./answers.js";
import { Camera } from "./camera.js";
import { Lattice } from "./lattice.js";
import { ask, connection, ServerGone, wasAborted } from "./server.js";
import { sentence, wordsOf } from "./words.js";

/**
 * @import {Edits, Entries} from "./address.js"
 * @import {Outlook, Point} from "./lattice.js"
 * @import {Catalogue, Game, Options} from "./server.js"
 * @typedef {{words: string, isFault?: boolean, offer?: {text: string, take: () => void}}} Message
 */

export const lastTurn = 2n * 10n ** 18n;
const homeCells = 4e6;
/** @type {Edits} Without a view, the page shows the first cells. */
export const noView = { x: null, y: null, width: null, height: null, cell: null };

export class State {
  camera = new Camera();
  answers = new Answers(ask, () => this.redraw());
  /** @type {Message | null} What the last act had to say. */
  message = null;
  /** Counts the steps through the history, in either direction. */
  steps = 0;
  /** How many edits wait for the server. */
  pendingEdits = 0;

  // These are derived by refresh(). The first three mean something only once it has returned true.
  game = /** @type {Game} */ ({});
  catalogue = /** @type {Catalogue} */ ({});
  lattice = new Lattice("square");
  /** @type {bigint | null} Null for the final state. */
  turns = null;
  /** What is wrong with the address. */
  fault = "";
  ready = false;
  /** Set when the address had no view, so that the first cells were chosen. */
  wentHome = false;

  /** @type {Entries} */
  #entries = [];
  #bar = new AddressBar(
    () => this.#readAddress(),
    () => this.redraw(),
  );
  #cameraKey = "";
  #edits = Promise.resolve();
  #navigations = 0;
  #due = false;

  /** @param {() => void} draw Brings the page up to date. It starts with refresh(). */
  constructor(draw) {
    this.draw = draw;
    this.camera.addEventListener("move", () => this.#followCamera());
    connection.addEventListener("change", () => {
      if (!connection.lost) this.answers.retry();
      this.redraw();
    });
    this.#readAddress();
  }

  redraw() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.draw();
    });
  }

  get busy() {
    return this.pendingEdits > 0 || this.answers.busy || this.#bar.lags;
  }

  #readAddress() {
    this.#entries = entriesIn(location.hash);
    const isNewcomer = this.#entries.every(([name]) => isOption(name));
    ++this.steps;
    ++this.#navigations;
    this.message = null;
    this.go(isNewcomer ? { panel: "help" } : {});
  }

  /** Derives the game, the turn and the view from the address. False until the server has explained it. */
  refresh() {
    const game = this.answers.to("game", { options: this.#entries.filter(([name]) => isOption(name)) });
    const catalogue = game.result && this.answers.to("catalogue", { board: game.result.board });
    const typed = this.value("turns") ?? "";
    const isPlain = /^\d*$/.test(typed) && BigInt(typed) <= lastTurn;
    const turns = isPlain ? { result: typed } : this.answers.to("turn", { turn: typed });
    this.fault = game.error ?? catalogue?.error ?? "";
    this.ready = Boolean(catalogue?.result && (turns.result !== undefined || turns.error));
    if (!this.ready || !game.result || !catalogue?.result) return false;
    this.game = game.result;
    this.catalogue = catalogue.result;
    if (this.lattice.board !== this.game.board) this.lattice = new Lattice(this.game.board);
    this.turns = turns.result && !this.game.mex ? BigInt(turns.result) : null;
    const { fault, leftOut } = this.game;
    /** @type {(names: string, why: string) => string} */
    const without = (names, why) => `The page is shown without “${names}” from its address. ${why}`;
    if (this.value("cell") && !this.selected) this.fault = without("cell", "It must be X,Y, on the board.");
    if (turns.error) this.fault = without("turns", turns.error);
    if (fault) this.fault = without(leftOut.join("” and “"), sentence(fault));
    this.#moveCamera();
    return true;
  }

  #viewKey() {
    return JSON.stringify([this.game.board, viewNames.map((name) => this.value(name))]);
  }

  #moveCamera() {
    if (this.#viewKey() === this.#cameraKey) return;
    const { camera, lattice } = this;
    camera.keepWithin(this.game.extent, lattice);
    const { outlook, misspelt } = outlookIn(this.#entries, lattice, camera.shape, this.homeIn(camera.size.height));
    this.wentHome = viewNames.every((name) => this.value(name) === null);
    if (misspelt.length > 0)
      this.complain(`“${misspelt.join("” and “")}” in the address must be a number, so the usual one is taken`);
    camera.jump(outlook);
  }

  #followCamera() {
    this.#cameraKey = "";
    if (!this.ready) return;
    this.#entries = edited(this.#entries, outlookEdits(this.camera.goal, this.lattice));
    this.#cameraKey = this.#viewKey();
    this.#bar.replace(hashOf(this.#entries));
    this.redraw();
  }

  /** @type {(name: string) => string[]} Of an option that is valid, or of another entry of the address. */
  values(name) {
    return valuesIn(isOption(name) ? this.game.options : this.#entries, name);
  }

  /** @type {(name: string) => string | null} */
  value(name) {
    return this.values(name)[0] ?? null;
  }

  /** @returns {Options} Those of the game and its colours, and the turn. */
  get options() {
    return this.turns === null ? this.game.options : [...this.game.options, ["turns", String(this.turns)]];
  }

  get panel() {
    return this.value("panel") ?? "";
  }

  /** @returns {Point | null} */
  get selected() {
    const [, x, y] = (this.value("cell")?.match(/^ *(-?\d{1,10}) *, *(-?\d{1,10}) *$/) ?? []).map(Number);
    return x !== undefined && this.isOnBoard({ x, y }) ? { x, y } : null;
  }

  /** What a tap puts on the board: a player's piece, a hole for 0, or nothing. */
  get tool() {
    const tool = parseInt(this.value("tool") ?? "");
    return this.panel === "army" && !this.game.mex && tool >= 0 && tool <= this.game.names.length ? tool : null;
  }

  /** @type {(point: Point) => boolean} */
  isOnBoard(point) {
    const { cornered, lastShell } = this.game;
    return !(cornered && Math.min(point.x, point.y) < 0) && this.lattice.placeOf(point).shell <= lastShell;
  }

  /** @type {(pixels: number) => Outlook} The first cells, for a part of the window that is so many pixels tall. */
  homeIn(pixels) {
    const width = Math.round(Math.sqrt(homeCells * this.camera.shape));
    const height = (width * pixels) / this.camera.size.width;
    return this.game.cornered
      ? { x: Math.round(0.45 * width), y: Math.round(0.38 * height), width }
      : { x: 0, y: 0, width };
  }

  /** The last shell in view, within the board. */
  get outermostShell() {
    const { left, bottom, right, top } = this.lattice.windowOf(this.camera.view(this.camera.goal));
    const least = this.game.cornered ? 0 : -Infinity;
    const corners = [left, right].flatMap((column) =>
      [bottom, top].map((y) => this.lattice.cellIn(Math.max(column, least), Math.max(y, least))),
    );
    return Math.min(Math.max(...corners.map((cell) => Number(this.lattice.placeOf(cell).shell))), this.game.lastShell);
  }

  /**
   * Changes entries that need no check. Back undoes a step, and passes over any other change.
   * @type {(edits: Edits, how?: {step?: boolean}) => void}
   */
  go(edits, { step = false } = {}) {
    this.#entries = edited(this.#entries, edits);
    if (step) {
      ++this.steps;
      this.message = null;
    }
    this.#bar[step ? "push" : "replace"](hashOf(this.#entries));
    this.redraw();
  }

  /** @param {string} hash A step to another address altogether. */
  visit(hash) {
    this.#entries = entriesIn(hash);
    ++this.#navigations;
    this.go({}, { step: true });
  }

  /**
   * Changes options, if the server finds them valid. Edits wait for each other, and each is worked out from the game
   * that the one before it left. The note is shown if it succeeds.
   * @type {(editsNow: () => Edits | Promise<Edits>, how?: {step?: boolean, note?: string}) => Promise<void>}
   */
  edit(editsNow, { step = true, note = "" } = {}) {
    const navigation = this.#navigations;
    const apply = async () => {
      if (navigation !== this.#navigations || !this.refresh()) return;
      const edits = await editsNow();
      const options = edited(this.game.options, edits).filter(([name]) => isOption(name));
      const { result: game } = await ask("game", { options });
      if (game.fault) throw new Error(game.fault);
      if (game.board !== this.game.board) {
        const question = { board: game.board };
        this.answers.learn("catalogue", question, (await ask("catalogue", question)).result);
      }
      if (navigation !== this.#navigations) return;
      this.answers.learn("game", { options: game.options }, game);
      this.#entries = [...game.options, ...edited(this.#entries, edits).filter(([name]) => !isOption(name))];
      this.go({}, { step });
      this.message = note ? { words: note } : null;
    };
    ++this.pendingEdits;
    this.redraw();
    this.#edits = this.#edits
      .then(apply)
      .catch((error) => this.complain(error))
      .finally(() => {
        --this.pendingEdits;
        this.redraw();
      });
    return this.#edits;
  }

  /** @param {Message | null} message */
  say(message) {
    this.message = message;
    this.redraw();
  }

  /** @param {unknown} error A server that has gone has a notice of its own. */
  complain(error) {
    if (!wasAborted(error) && !(error instanceof ServerGone)) this.say({ words: wordsOf(error), isFault: true });
  }
}
