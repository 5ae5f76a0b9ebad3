// Palettes, and each colour by itself.
import { choice, make, refill, section, swatch } from "./dom.js";

/** @import {State} from "./state.js" */

const mostShown = 9;

export class ColoursPanel {
  title = "Colours";
  body = make("div");
  /** @type {HTMLInputElement | null} The one whose picker is open, and would close if it were replaced. */
  #picking = null;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  show() {
    if (this.#picking?.isConnected && this.#picking === document.activeElement) return;
    const { state } = this;
    const { game, catalogue } = state;
    const palettes = catalogue.palettes.map(({ name, description, colours }) => {
      const shown = game.scale ? game.palette : game.palette.slice(0, game.names.length + 1);
      const properties = {
        title: description,
        ariaPressed: String(
          shown.every((colour, i) => colour === colours[i]) && (state.option("palette") ?? name) === name,
        ),
        disabled: !game.scale && colours.length < shown.length,
        onclick: () => state.change({ palette: name, colours: null, background: null }),
      };
      return make(
        "button",
        properties,
        name,
        make("span", { className: "strip" }, ...colours.slice(0, mostShown).map(swatch)),
      );
    });
    /** @type {[string, string][]} */
    const meanings = [
      ["owner", "Owner"],
      ["record", "Records"],
      ["turn", "Who leads and lags"],
    ];
    /** @param {string} meaning */
    const setMeaning = (meaning) => state.change({ "colour-by": meaning === "owner" ? null : meaning });
    const labels = game.scale
      ? game.palette.slice(1, mostShown + 1).map((_, i) => `Step ${i + 1} of the scale`)
      : game.names;
    refill(
      this.body,
      section(
        "Each colour",
        ...labels.map((label, i) => this.#picker(label, i + 1)),
        !game.mex && this.#picker("Empty", 0),
      ),
      section("Palettes", make("div", { className: "palettes" }, ...palettes)),
      !game.mex && section("Meaning", choice("Colour by", meanings, state.option("colour-by") ?? "owner", setMeaning)),
    );
  }

  /** @type {(label: string, index: number) => HTMLElement} */
  #picker(label, index) {
    const { state } = this;
    const colour = state.game.palette[index];
    const input = make("input", {
      type: "color",
      ariaLabel: `Colour of ${label}`,
      value: colour === "none" ? "#ffffff" : colour,
    });
    input.oninput = () => {
      const { palette, scale, names } = state.game;
      const colours = palette
        .slice(1, scale ? undefined : names.length + 1)
        .map((each, i) => (i + 1 === index ? input.value : each));
      // A drag through the picker is one step for Back.
      state.change(index === 0 ? { background: input.value } : { colours: colours.join(",") }, {
        amends: this.#picking === input,
      });
      this.#picking = input;
    };
    return make("label", { className: "check" }, input, label);
  }
}
