// Everything on the page, derived from the state.
import { colourOf } from "./army.js";
import { armyPanel } from "./army-panel.js";
import { cellCard, explanationOf, isPlaced } from "./cell-card.js";
import { coloursPanel } from "./colours-panel.js";
import { swatch } from "./controls.js";
import { element, make, patch, showText } from "./dom.js";
import { factsPanel, verdictOf } from "./facts-panel.js";
import { GameView } from "./game-view.js";
import { helpPanel } from "./help-panel.js";
import { showNotices } from "./notices.js";
import { homeOf } from "./placing.js";
import { presetsPanel } from "./presets-panel.js";
import { savePanel } from "./save-panel.js";
import { connection } from "./server.js";
import { State } from "./state.js";
import { Timeline } from "./timeline.js";

/** @import {Child} from "./dom.js" */

export class Page {
  state = new State(() => this.#draw());
  view = new GameView(this.state);
  timeline = new Timeline(this.state, this.view);
  /** @type {Map<string, {title: string, body: () => Child[]}>} */
  panels = new Map([
    ["help", { title: "How it works", body: () => helpPanel(this.state, this.timeline) }],
    ["army", { title: "Army", body: () => armyPanel(this.state) }],
    ["presets", { title: "Named games", body: () => presetsPanel(this.state) }],
    ["colours", { title: "Colours", body: () => coloursPanel(this.state) }],
    ["facts", { title: "What is known", body: () => factsPanel(this.state, this.view.scenery) }],
    ["save", { title: "Save", body: () => savePanel(this.state, this.view.scenery) }],
  ]);

  #draw() {
    const { state, view } = this;
    const ready = state.refresh();
    // For the moment that the server takes to explain an address, the page stays as it is.
    if (!ready && !state.fault && !connection.lost) {
      document.body.dataset.busy = "true";
      return view.board.show({ layers: (screen) => view.scenery.layers(screen), busy: true });
    }
    view.update();
    this.timeline.show();
    this.#showKey();
    this.#showPanel();
    const card = ready ? cellCard(state) : [];
    element("cell").hidden = card.length === 0;
    patch(element("cell"), ...card);
    view.draw(ready ? this.#overlays() : undefined);
    showNotices(state, view.scenery);
    state.answers.dropUnneeded();
    document.body.dataset.busy = String(state.busy);
    if (!ready || !state.wentHome) return;
    state.wentHome = false;
    state.camera.jump(homeOf(state));
  }

  #overlays() {
    const { state } = this;
    const showsRays = state.panel === "facts" && state.value("rays") !== "no";
    const blockers = (explanationOf(state)?.result?.blockers ?? []).map(({ piece }) => piece);
    return {
      theorem: (showsRays && verdictOf(state).result?.theorem) || null,
      blockers: blockers.filter((piece) => isPlaced(state, piece)),
    };
  }

  #showPanel() {
    const { state } = this;
    const panel = state.ready ? this.panels.get(state.panel) : undefined;
    for (const [name, each] of this.panels) element(`open-${name}`).ariaExpanded = String(each === panel);
    element("panel").hidden = !panel;
    showText(element("panel-title"), panel?.title ?? "");
    const body = panel && make("div", { id: "panel-body", key: state.panel }, ...panel.body());
    // Until the server has checked an edit, its control keeps what the user chose.
    if (state.pendingEdits === 0 || !element("panel-body")) patch(element("panel-holder"), body);
  }

  #showKey() {
    const { state } = this;
    const { game, ready } = state;
    const pieces = ready ? game.seats.map(({ piece }) => piece.name) : [];
    document.title = ready ? `${pieces.join(", ")} · whorl` : "whorl";
    element("army").hidden = !ready;
    if (!ready) return;
    const ramp = make("span", { className: "strip" }, ...game.palette.slice(1, 10).map((colour) => swatch(colour)));
    const indices = this.view.scenery.sheet?.indices;
    const ends = game.mex
      ? ["0", state.value("largest-value") ?? (indices ? String(indices - 1) : "…")]
      : ["early", "late"];
    // Neighbours with the same piece share its name.
    const seats = pieces.flatMap((piece, first) => {
      if (piece === pieces[first - 1]) return [];
      const end = [...pieces, ""].findIndex((other, i) => i > first && other !== piece);
      const players = game.scale ? [] : game.seats.slice(first, end).map(({ player }) => player);
      return [make("span", {}, ...players.map((player) => swatch(colourOf(state, player))), piece)];
    });
    patch(element("key"), ...seats, game.scale && make("span", { className: "hint" }, ends[0], ramp, ends[1]));
  }
}
