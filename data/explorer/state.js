// All that the user has chosen, which the address holds too.
import { complain, dismiss } from "./notices.js";
import { ask, Errand } from "./server.js";

/**
 * @import {Camera} from "./camera.js"
 * @import {Catalogue, Explanation, Game, Options, Theorem} from "./server.js"
 * @typedef {Record<string, string | string[] | null>} Edits New values of options; null takes one away.
 * @typedef {{game: Game, catalogue: Catalogue}} Setting
 * @typedef {"game" | "turns" | "selection" | "panel" | "overlay"} Change
 */

const pageKeys = ["x", "y", "width", "turns", "cell", "panel", "rays"];
const paintOptions = ["palette", "colours", "background", "names"];
const homeCells = 4e6;
/** A new game is not begun farther out than this, where it might take long to show anything. */
const nearby = 15_000;

/** @type {(text: string) => string} */
const encoded = (text) => encodeURIComponent(text).replace(/%(2C|3A|2F|2B)/g, decodeURIComponent);

/**
 * Unlike in a form, a plus is a plus: knight+wazir.
 * @type {(hash: string) => Options}
 */
function entriesIn(hash) {
  const entries = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  return [...entries].map(([name, value]) => [name.trim().toLowerCase(), value]);
}

/** @type {Map<BoardName, Catalogue>} */
const catalogues = new Map();

/** @type {(options: Options, signal?: AbortSignal) => Promise<Setting>} */
export async function settingOf(options, signal) {
  const { result: game } = await ask("game", { options }, { signal });
  const catalogue = catalogues.get(game.board) ?? (await ask("catalogue", { board: game.board }, { signal })).result;
  catalogues.set(game.board, catalogue);
  return { game, catalogue };
}

/** @type {(hash: string) => Options} */
export const optionsIn = (hash) => entriesIn(hash).filter(([name]) => !pageKeys.includes(name));

export class State {
  /** @type {bigint | null} Null for the final state. */
  turns = null;
  /** @type {Point | null} */
  selected = null;
  panel = "";
  showsRays = true;
  // These three are not in the address.
  /** @type {Explanation | null} Of the selected cell. */
  explanation = null;
  /** @type {Theorem | null} */
  theorem = null;
  /** @type {number | null} What a tap puts on the board: a player's piece, or a hole for 0. */
  tool = null;

  #events = new EventTarget();
  #errand = new Errand();
  #timer = 0;

  /**
   * @param {Camera} camera
   * @param {Setting} setting
   */
  constructor(camera, { game, catalogue }) {
    this.camera = camera;
    this.game = game;
    this.catalogue = catalogue;
    this.lattice = new Lattice(game.board);
    camera.addEventListener("move", () => this.#recordSoon());
    addEventListener("popstate", () => this.readAddress());
  }

  /** @type {(changes: Change[], listener: () => void) => void} */
  on(changes, listener) {
    for (const change of changes) this.#events.addEventListener(change, listener);
  }

  /** @param {Change[]} changes */
  tell(...changes) {
    for (const change of changes) this.#events.dispatchEvent(new Event(change));
    this.#recordSoon();
  }

  /** @param {string} name */
  option(name) {
    return this.game.options.find(([each]) => each === name)?.[1] ?? null;
  }

  /** @returns {Options} Those of the game and its colours, and the turn. */
  get options() {
    return this.turns === null ? this.game.options : [...this.game.options, ["turns", String(this.turns)]];
  }

  /** The same for all that differ only in their colours or their turn. */
  get gameKey() {
    return JSON.stringify(this.game.options.filter(([name]) => ![...paintOptions, "colour-by"].includes(name)));
  }

  /** The same for all in which each cell has the same index. */
  get indexKey() {
    return JSON.stringify(this.options.filter(([name]) => !paintOptions.includes(name)));
  }

  /** @returns {Outlook} */
  get home() {
    const { width, height } = this.camera.size;
    const across = Math.sqrt((homeCells * width) / height);
    const corner = this.game.cornered ? { x: 0.45 * across, y: (0.38 * across * height) / width } : { x: 0, y: 0 };
    return { x: Math.round(corner.x), y: Math.round(corner.y), width: Math.round(across) };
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

  /** @param {Setting} setting */
  #adopt({ game, catalogue }) {
    const before = this.gameKey;
    Object.assign(this, { game, catalogue, lattice: new Lattice(game.board) });
    this.camera.limits = game.extent;
    if (game.mex) this.turns = null;
    if (game.mex || (this.tool ?? 0) > game.names.length) this.tool = null;
    if (before !== this.gameKey) this.theorem = this.explanation = null;
  }

  /**
   * Has the server check other options, and takes them if they are valid. Back undoes it, unless it `amends`.
   * A `fresh` game is not a variation of this one.
   * @type {(edits: Edits, how?: {amends?: boolean, fresh?: boolean, after?: () => void}) => Promise<void>}
   */
  async change(edits, { amends = false, fresh = false, after } = {}) {
    const options = this.game.options.filter(([name]) => !(name in edits));
    for (const [name, values] of Object.entries(edits)) {
      for (const value of [values ?? []].flat()) options.push([name, value]);
    }
    try {
      const setting = await settingOf(options, this.#errand.restart());
      if (!amends) this.mark();
      dismiss();
      const { board } = this.game;
      this.#adopt(setting);
      const { x, y, width } = this.camera.goal;
      if (board !== this.game.board || (fresh && Math.hypot(x, y) + width / 2 > nearby)) {
        this.selected = null;
        this.camera.jump(this.home);
      }
      after?.();
      this.tell("game", "selection");
      this.#record();
    } catch (error) {
      complain(error);
    }
  }

  /** Makes what is shown now a step that Back returns to. */
  mark() {
    this.#record();
    history.pushState(null, "", location.href);
  }

  #recordSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#record(), 150);
  }

  #record() {
    clearTimeout(this.#timer);
    const parts = this.options.map(([name, value]) => `${name}=${encoded(value)}`);
    parts.push(this.lattice.addressOf(this.camera.goal));
    if (this.selected) parts.push(`cell=${this.selected.x},${this.selected.y}`);
    if (this.panel) parts.push(`panel=${this.panel}`);
    if (!this.showsRays) parts.push("rays=no");
    history.replaceState(null, "", `#${parts.join("&")}`);
  }

  /** @param {Setting} [known] The setting of the address, if that has been asked for already. */
  async readAddress(known) {
    clearTimeout(this.#timer);
    const { hash } = location;
    const values = new Map(entriesIn(hash));
    try {
      if (!known) dismiss();
      const setting = known ?? (await settingOf(optionsIn(hash), this.#errand.restart()));
      const turns = values.get("turns") ?? "";
      this.turns = /^\d{1,18}$/.test(turns) ? BigInt(turns) : null;
      if (turns && this.turns === null) complain(new Error("turns in the address must be a whole number"));
      this.#adopt(setting);
      const cell = values.get("cell")?.match(/^(-?\d{1,10}),(-?\d{1,10})$/);
      this.selected = cell ? { x: Number(cell[1]), y: Number(cell[2]) } : null;
      this.panel = values.get("panel") ?? "";
      this.showsRays = values.get("rays") !== "no";
      this.camera.jump(this.lattice.outlookIn(hash) ?? this.home);
      this.tell("game", "turns", "selection", "panel");
    } catch (error) {
      complain(error);
    }
  }
}
