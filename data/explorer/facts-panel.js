// What is known of the game: the counts so far, and the theorem if it is proved to settle.
import { colourOf } from "./army.js";
import { grouped, make, refill, roughly, section, sentence, swatch } from "./dom.js";
import { complain, progressText } from "./notices.js";
import { ask, Errand, ServerGone, wasAborted } from "./server.js";

/**
 * @import {Scenery} from "./scenery.js"
 * @import {Listener, Theorem} from "./server.js"
 * @import {State} from "./state.js"
 */

const firstEffort = 1e9; // cells, which take a moment
const mostEffort = 1e14;

/** One section, which asks the server again only if its question has changed. */
class Fact {
  body = make("div");
  #errand = new Errand();
  #asked = "";

  /** @type {(question: object, work: (listener: Listener) => Promise<(Node | false)[]>) => Promise<void>} */
  async learn(question, work) {
    if (JSON.stringify(question) === this.#asked) return;
    this.#asked = JSON.stringify(question);
    const note = make("p", { className: "hint" });
    const began = performance.now();
    this.body.ariaBusy = "true";
    try {
      const signal = this.#errand.restart();
      /** @type {Listener["onProgress"]} */
      const onProgress = (progress) => {
        note.textContent = progressText({ ...progress, played: "0" });
        if (!note.isConnected && performance.now() - began > 200) refill(this.body, note);
      };
      refill(this.body, ...(await work({ signal, onProgress })));
    } catch (error) {
      if (wasAborted(error)) return;
      if (error instanceof ServerGone) {
        this.forget();
        return complain(error);
      }
      refill(this.body, make("p", { className: "hint" }, sentence(/** @type {Error} */ (error).message)));
    }
    this.body.ariaBusy = "false";
  }

  forget() {
    this.#errand.restart();
    this.#asked = "";
    this.body.ariaBusy = "true";
  }
}

export class FactsPanel {
  title = "What is known";
  #counts = new Fact();
  #theorem = new Fact();
  #shares = section("Shares", this.#counts.body);
  body = make("div", {}, this.#shares, section("In the long run", this.#theorem.body));
  #effort = firstEffort;
  #gameKey = "";

  /**
   * @param {State} state
   * @param {Scenery} scenery
   */
  constructor(state, scenery) {
    this.state = state;
    this.scenery = scenery;
    scenery.addEventListener("settle", () => state.panel === "facts" && this.show());
  }

  hide() {
    this.#counts.forget();
    this.#theorem.forget();
  }

  /** The board comes first, and leaves checkpoints that make these quick. */
  show() {
    const { state } = this;
    if (state.gameKey !== this.#gameKey) {
      this.#gameKey = state.gameKey;
      this.#effort = firstEffort;
      this.hide();
    }
    this.#shares.hidden = state.game.mex;
    if (this.scenery.busy) return;
    const shells = state.outermostShell;
    const counting = { options: [...state.options, ["shells", String(shells)]] };
    if (!state.game.mex) {
      this.#counts.learn(counting, async (listener) =>
        this.#countsShown(shells, (await ask("counts", counting, listener)).result),
      );
    }
    // A view may have come upon a proof that lies beyond the search so far.
    const cells = Math.min(Math.max(this.#effort, state.game.board === "hilbert" ? 0 : shells ** 2 / 2), 1e18);
    const searched = state.theorem ? this.#effort : (this.#effort = 10 ** Math.floor(Math.log10(cells)));
    const proving = { options: [...state.game.options, ["cells", searched.toFixed()]] };
    this.#theorem.learn(proving, async (listener) => {
      const { theorem, notCovered, searchedThrough } = (await ask("theorem", proving, listener)).result;
      state.theorem = theorem;
      state.tell("overlay");
      if (theorem) return this.#theoremShown(theorem);
      if (notCovered) return [make("p", {}, sentence(`whorl cannot look for a proof here: ${notCovered}`))];
      const onclick = () => {
        this.#effort *= 10;
        this.show();
      };
      return [
        make(
          "p",
          {},
          `No proof that this game settles was found up to shell ${grouped(searchedThrough)}. It may settle later, or never.`,
        ),
        this.#effort <= mostEffort && make("button", { onclick }, `Search ${roughly(10 * this.#effort)} cells`),
      ];
    });
  }

  /** @type {(cells: string[][]) => HTMLElement} One row for each player, and perhaps one for empty cells. */
  #table(cells) {
    const { state } = this;
    const rows = cells.map((row, i) => {
      const player = (i + 1) % (state.game.names.length + 1);
      const head = make("th", { scope: "row" }, swatch(colourOf(state, player)), state.game.names[i] ?? "Empty");
      return make("tr", {}, head, ...row.map((text) => make("td", {}, text)));
    });
    return make("table", { className: "numbers" }, ...rows);
  }

  /** @type {(shells: number, counts: string[]) => Node[]} */
  #countsShown(shells, counts) {
    const total = counts.reduce((sum, count) => sum + BigInt(count), 0n);
    const order = [...counts.keys()].map((i) => (i + 1) % counts.length);
    const shares = order.map((player) => Number(counts[player]) / Number(total));
    const bar = order.map((player, i) => {
      const part = swatch(colourOf(this.state, player));
      part.style.flex = `${shares[i]} 0 0`;
      return part;
    });
    const when = this.state.turns === null ? "" : `, after turn ${grouped(this.state.turns)}`;
    return [
      make("p", { className: "hint" }, `Of the ${grouped(total)} cells in shells 0 to ${grouped(shells)}${when}.`),
      make("div", { className: "strip wide", hidden: this.state.game.scale }, ...bar),
      this.#table(order.map((player, i) => [grouped(counts[player]), `${(100 * shares[i]).toFixed(2)}%`])),
    ];
  }

  /** @type {(theorem: Theorem) => Node[]} */
  #theoremShown({ fromShell, period, shares, wedges, words }) {
    const { state } = this;
    const rays = make("input", { type: "checkbox", checked: state.showsRays });
    rays.onchange = () => {
      state.showsRays = rays.checked;
      state.tell("overlay");
    };
    const zoomOut = () => {
      const factor = Math.max((12 * fromShell) / state.home.width, 1);
      const { x, y, width } = state.home;
      state.camera.glide({ x: x * factor, y: y * factor, width: width * factor });
    };
    const pattern = wedges === 1 ? "one texture" : `${wedges} wedges`;
    const claim = ` From shell ${grouped(fromShell)} on, the board is ${pattern}, with period ${grouped(period)}. The shares tend to:`;
    return [
      make("p", {}, make("strong", {}, "Proved."), claim),
      this.#table(shares.map((share) => [share])),
      make(
        "div",
        { className: "wraps spread" },
        make("label", { className: "check" }, rays, "Draw the rays"),
        make("button", { onclick: zoomOut }, "Show the wedges"),
      ),
      make("details", {}, make("summary", {}, "The theorem in full"), make("pre", { tabIndex: 0 }, words)),
    ];
  }
}
