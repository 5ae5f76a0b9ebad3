// The named games, as thumbnails.
import { newArmyEdits } from "./army.js";
import { make } from "./dom.js";
import { complain } from "./notices.js";
import { ask } from "./server.js";

/**
 * @import {Preset} from "./server.js"
 * @import {State} from "./state.js"
 */

export class PresetsPanel {
  title = "Named games";
  body = make("div", { className: "presets" });
  #loading = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.cards = state.catalogue.presets.map((preset) => {
      const image = make("img", { alt: "" });
      const name = make("span", {}, preset.name.replaceAll("-", " "));
      return {
        preset,
        image,
        button: make("button", { title: preset.credit, onclick: () => this.#choose(preset) }, image, name),
      };
    });
    this.body.append(...this.cards.map(({ button }) => button));
  }

  /** @param {Preset} preset */
  #choose({ options }) {
    const { state } = this;
    const after = () => {
      Object.assign(state, { turns: null, selected: null });
      state.camera.jump(state.home);
    };
    state.change({ board: null, rule: null, ...newArmyEdits(state, options) }, { after });
  }

  show() {
    for (const { preset, button } of this.cards)
      button.ariaPressed = String(JSON.stringify(preset.options) === this.state.gameKey);
    if (!this.#loading) this.#load();
  }

  /** One at a time, so that the board need not wait. */
  async #load() {
    this.#loading = true;
    try {
      for (const { preset, image } of this.cards.filter((card) => !card.image.src)) {
        const options = [...preset.options, ["cells", "4e6"], ["fit", "300"]];
        const { body } = await ask("picture", { command: "render", format: "png", options });
        image.src = URL.createObjectURL(new Blob([body], { type: "image/png" }));
      }
    } catch (error) {
      complain(error);
    }
    this.#loading = false;
  }
}
