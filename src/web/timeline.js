// Playing, stepping and scrubbing through the turns.
import { icon, link } from "./controls.js";
import { element, patch, showValue } from "./dom.js";
import { ask, LatestOnly } from "./server.js";
import { lastTurn } from "./state.js";
import { lastSliderTurn, notches, notchOf, nudged, speedOf, turnAt } from "./turn-scale.js";
import { grouped } from "./words.js";

/**
 * @import {GameView} from "./game-view.js"
 * @import {State} from "./state.js"
 */

const fewestCellsAcross = 11;

export class Timeline {
  #slider = /** @type {HTMLInputElement} */ (element("scrub"));
  #field = /** @type {HTMLInputElement} */ (element("turn"));
  #work = new LatestOnly();
  #playing = false;
  /** Whether the view keeps all the pieces in sight, as it does until the user moves it. */
  #follows = false;
  /** The state's count of steps after this one's own last. Any other step ends playing and following. */
  #steps = 0;

  /**
   * @param {State} state
   * @param {GameView} view
   */
  constructor(state, view) {
    this.state = state;
    this.view = view;
    this.#slider.max = String(notches);
    this.#slider.oninput = () => this.#goTo(turnAt(this.#slider.valueAsNumber));
    this.#slider.onkeydown = (event) => {
      if (event.key === "Home") event.stopPropagation();
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      this.#goTo(nudged(state.turns, event.key === "ArrowRight" || event.key === "ArrowUp"));
    };
    this.#field.onchange = () => this.#readField().catch((error) => state.complain(error));
    this.#field.onfocus = () => {
      this.#pause();
      this.#field.select();
    };
    element("play").onclick = () => this.toggle();
    element("back").onclick = () => this.step(-1n);
    element("forward").onclick = () => this.step(1n);
    element("final").onclick = () => this.#goTo(null);
    state.camera.addEventListener("steer", () => (this.#follows = false));
  }

  /** @param {bigint} by */
  step(by) {
    const turn = (this.state.turns ?? 0n) + by;
    if (turn >= 0n && turn <= lastTurn && !this.state.game.mex) this.#goTo(turn);
  }

  toggle() {
    if (this.#playing) this.#pause();
    else if (!this.state.game.mex) this.#play(this.state.turns === null);
  }

  playFromStart() {
    this.state.go({ panel: null, cell: null });
    this.#play(true);
  }

  async #readField() {
    const turn = this.#field.value.trim();
    const isFinal = turn === "" || turn.toLowerCase() === "final";
    this.#goTo(isFinal ? null : BigInt((await ask("turn", { turn })).result));
    this.state.say(null);
  }

  /** @type {(turns: bigint | null, step?: boolean) => void} Leaving the final state is a step for Back, and so is reaching it. */
  #set(turns, step = (turns === null) !== (this.state.turns === null)) {
    this.state.go({ turns: turns === null ? null : String(turns) }, { step });
    this.#steps = this.state.steps;
    this.state.refresh();
  }

  /** @param {bigint | null} turns */
  #goTo(turns) {
    const { goal } = this.state.camera;
    this.#pause();
    if (this.state.turns === null) this.#follows = Math.hypot(goal.x, goal.y) < goal.width;
    this.#set(turns);
    if (turns !== null && this.#follows)
      this.#frame(turns, 1, this.#work.restart()).catch((error) => this.state.complain(error));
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
    // A tall window shows as many cells across as a wide one shows upward.
    to.width = Math.max(to.width, fewestCellsAcross);
    const from = camera.goal;
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    camera.jump({ x, y, width: from.width * (to.width / from.width) ** share });
  }

  #pause() {
    this.#work.restart();
    this.#playing = false;
    this.state.redraw();
  }

  /** Whether single moves can be seen. */
  #showsMoves() {
    const { camera, lattice } = this.state;
    const { lastPlaced } = this.view;
    if (!lastPlaced) return this.#follows && (this.state.turns ?? 0n) < 1000n;
    const { x, y } = lattice.spotOf(lastPlaced);
    return (
      Math.abs(x - camera.goal.x) < camera.goal.width / 2 &&
      Math.abs(y - camera.goal.y) < camera.goal.width / 2 / camera.shape
    );
  }

  /**
   * Each picture is awaited, so a slow one lowers the frame rate and not the speed.
   * @param {boolean} fromStart
   */
  async #play(fromStart) {
    const { state } = this;
    const signal = this.#work.restart();
    const origin = fromStart ? 0n : (state.turns ?? 0n);
    this.#follows ||= fromStart;
    this.#playing = true;
    this.#set(origin, fromStart);
    try {
      for (let last = performance.now(), played = 0, first = true; !signal.aborted; first = false) {
        const seconds = Math.min((performance.now() - last) / 1000, 0.5);
        last = performance.now();
        const cellsPerPixel = state.camera.goal.width / state.camera.size.width;
        played += seconds * speedOf(Number(origin) + played, played, cellsPerPixel, fromStart || this.#showsMoves());
        const turns = origin + BigInt(Math.floor(played));
        if (turns > lastTurn || played > Math.max(lastSliderTurn, 3 * Number(origin))) return this.#set(null);
        if (this.#follows) await this.#frame(turns, first && fromStart ? 1 : 1 - Math.exp(-4 * seconds), signal);
        if (signal.aborted || state.steps !== this.#steps) return;
        this.#set(turns);
        do await new Promise(requestAnimationFrame);
        while (this.view.scenery.busy && !signal.aborted);
        if (this.view.scenery.error) return;
      }
    } catch (error) {
      state.complain(error);
    } finally {
      if (!signal.aborted) this.#pause();
    }
  }

  show() {
    const { turns, game, ready, steps } = this.state;
    if (steps !== this.#steps) {
      this.#steps = steps;
      this.#follows = this.#playing = false;
      this.#work.restart();
    }
    element("time").hidden = !ready || game.mex;
    const label = this.#playing ? "Pause" : "Play the turns";
    patch(
      Object.assign(element("play"), { title: `${label} (Space)`, ariaLabel: label }),
      icon(this.#playing ? "pause" : "play"),
    );
    element("back").ariaDisabled = String(!turns);
    element("final").ariaPressed = String(turns === null);
    showValue(this.#field, turns === null ? "" : grouped(turns));
    this.#field.style.width = `calc(${Math.max(this.#field.value.length, 8)}ch + 20px)`;
    this.#slider.ariaValueText = turns === null ? "The final state" : `Turn ${grouped(turns)}`;
    showValue(this.#slider, String(notchOf(turns)));
    element("unfinished").hidden = turns === null || this.#playing;
    patch(
      element("unfinished"),
      `Only the pieces of the first ${turns === 1n ? "turn" : `${grouped(turns ?? 0)} turns`} are shown. `,
      link("Show the final board", () => this.#goTo(null)),
    );
  }
}
