// Playing, stepping and scrubbing through the turns.
import { clamp, grouped, icon } from "./dom.js";
import { complain } from "./notices.js";
import { ask, Errand } from "./server.js";

/**
 * @import {Scenery} from "./scenery.js"
 * @import {State} from "./state.js"
 */

// The slider is logarithmic. Its first notch is the empty board, and its last is the final state.
const notches = 400;
const lastTurn = 1e8;
/** Play starts at so many turns a second, and its speed grows by so much of itself each second. */
const firstSpeed = 3;
const growth = 0.5;
const fewestCellsAcross = 11;

/** @type {(notch: number) => bigint | null} */
const turnAt = (notch) =>
  notch >= notches ? null : BigInt(notch && Math.round(lastTurn ** ((notch - 1) / (notches - 2))));

export class Timeline {
  #slider = /** @type {HTMLInputElement} */ (element("scrub"));
  #field = /** @type {HTMLInputElement} */ (element("turn"));
  #play = new Errand();
  #framing = new Errand();
  #playing = false;
  /** Whether the view keeps all the pieces in sight, as it does until the user moves it. */
  #follows = false;

  /**
   * @param {State} state
   * @param {Scenery} scenery
   */
  constructor(state, scenery) {
    this.state = state;
    this.scenery = scenery;
    this.#slider.max = String(notches);
    this.#slider.oninput = () => this.#goTo(turnAt(this.#slider.valueAsNumber));
    this.#field.onchange = () => this.#readField();
    this.#field.onfocus = () => {
      this.#pause();
      this.#field.select();
    };
    element("play").onclick = () => this.toggle();
    element("back").onclick = () => this.step(-1n);
    element("forward").onclick = () => this.step(1n);
    element("final").onclick = () => this.#goTo(null);
    state.camera.addEventListener("steer", () => this.#stopFollowing());
    addEventListener("popstate", () => {
      this.#stopFollowing();
      this.#pause();
    });
    state.on(["game", "turns"], () => this.#show());
  }

  #stopFollowing() {
    this.#follows = false;
    this.#framing.restart();
  }

  /**
   * The board after a turn, seen from where the view is.
   * @param {bigint} turn
   */
  showTurn(turn) {
    this.state.mark();
    this.#stopFollowing();
    this.#pause();
    this.#set(turn);
  }

  /** @param {bigint} by */
  step(by) {
    const turn = (this.state.turns ?? 0n) + by;
    if (turn >= 0n && !this.state.game.mex) this.#goTo(turn);
  }

  toggle() {
    if (this.#playing) this.#pause();
    else if (!this.state.game.mex) this.#run().catch(complain);
  }

  #readField() {
    const text = this.#field.value.replace(/[\s,_]/g, "").toLowerCase();
    const [, figures, power] = text.match(/^(\d{1,18})(?:e(\d))?$/) ?? [];
    if (figures) this.#goTo(BigInt(figures) * 10n ** BigInt(power ?? 0));
    else if (text === "" || text === "final") this.#goTo(null);
    else complain(new Error("a turn is a whole number, such as 250 or 1e6"));
  }

  /** @param {bigint | null} turns */
  #set(turns) {
    this.state.turns = turns;
    this.state.tell("turns");
  }

  /** Leaving the final state is a step for Back. Near the first cell it also starts to follow the pieces. */
  #begin(follows = false) {
    const { camera, turns } = this.state;
    if (turns !== null) return;
    this.state.mark();
    this.#follows = follows || Math.hypot(camera.goal.x, camera.goal.y) < camera.goal.width;
  }

  /** @param {bigint | null} turns */
  async #goTo(turns) {
    this.#pause();
    if (turns !== null) this.#begin();
    this.#set(turns);
    const signal = this.#framing.restart();
    if (turns !== null && this.#follows) await this.#frame(turns, 1, signal).catch(complain);
  }

  /**
   * Goes a share of the way to the view that holds every piece.
   * @type {(turns: bigint, share: number, signal: AbortSignal) => Promise<void>}
   */
  async #frame(turns, share, signal) {
    const { camera, game } = this.state;
    const { result } = await ask("reach", { options: [...game.options, ["turns", String(turns)]] }, { signal });
    if (!this.#follows) return;
    const room = Math.max(fewestCellsAcross - (result.top - result.bottom), 0);
    const to = camera.around({ ...result, top: result.top + room / 2, bottom: result.bottom - room / 2 }, 1.3);
    const from = camera.goal;
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    camera.jump({ x, y, width: from.width * (to.width / from.width) ** share });
  }

  #pause() {
    this.#play.restart();
    if (!this.#playing) return;
    this.#playing = false;
    this.#show();
  }

  /** Each picture is awaited, so a slow one lowers the frame rate and not the speed. */
  async #run() {
    const { state } = this;
    const signal = this.#play.restart();
    const fresh = state.turns === null;
    this.#begin(true);
    // Far from the start, the user wants to see the next few moves and not the next million.
    const origin = this.#follows ? 0n : (state.turns ?? 0n);
    let played = Number((state.turns ?? 0n) - origin);
    this.#playing = true;
    this.#set(origin + BigInt(played));
    try {
      for (let last = performance.now(), first = true; !signal.aborted; first = false) {
        const seconds = Math.min((performance.now() - last) / 1000, 0.5);
        last = performance.now();
        played += seconds * Math.max(firstSpeed, growth * played);
        if (played > lastTurn) return this.#set(null);
        const turns = origin + BigInt(Math.floor(played));
        if (this.#follows) await this.#frame(turns, first && fresh ? 1 : 1 - Math.exp(-4 * seconds), signal);
        if (state.turns === null || signal.aborted) return;
        if (turns !== state.turns) this.#set(turns);
        await this.scenery.settled();
        await new Promise(requestAnimationFrame);
      }
    } finally {
      if (!signal.aborted) this.#pause();
    }
  }

  #show() {
    const { turns, game } = this.state;
    element("time").hidden = game.mex;
    const label = this.#playing ? "Pause" : "Play the turns";
    if (element("play").title !== label) {
      Object.assign(element("play"), { title: label, ariaLabel: label }).replaceChildren(
        icon(this.#playing ? "pause" : "play"),
      );
    }
    element("back").ariaDisabled = String(!turns);
    element("final").ariaPressed = String(turns === null);
    this.#field.value = turns === null ? "" : grouped(turns);
    this.#field.size = Math.max(this.#field.value.length, 9);
    this.#slider.ariaValueText = turns === null ? "The final state" : `Turn ${grouped(turns)}`;
    if (turnAt(this.#slider.valueAsNumber) === turns) return;
    const notch = 1 + (Math.log(Number(turns)) / Math.log(lastTurn)) * (notches - 2);
    this.#slider.value = String(turns === null ? notches : clamp(Math.round(notch), 0, notches - 1));
  }
}
