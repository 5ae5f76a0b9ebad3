// Palettes, and each colour by itself.
import { meaningEdits } from "./army.js";
import { choice, section, swatch } from "./controls.js";
import { fieldOf, make } from "./dom.js";

/**
 * @import {Child, Tree} from "./dom.js"
 * @import {State} from "./state.js"
 */

const mostShown = 9;
/** @type {{colour: string} | null} While a picker is dragged: the colour that waits its turn, or "" once it has had it. */
let drag = null;

/** @type {(state: State, index: number, colour: string) => void} A whole drag is one step for Back. */
function pick(state, index, colour) {
  const [step, isQueued] = [!drag, Boolean(drag?.colour)];
  const own = Object.assign((drag ??= { colour }), { colour });
  if (isQueued) return;
  const editsNow = () => {
    const { palette, scale, names } = state.game;
    const colours = palette.slice(0, scale ? undefined : names.length + 1);
    [colours[index], own.colour] = [own.colour, ""];
    return { [index === 0 ? "background" : "colours"]: index === 0 ? colours[0] : colours.slice(1).join(",") };
  };
  state.edit(editsNow, { step });
}

/** @type {(state: State, label: string, index: number) => Tree} */
function picker(state, label, index) {
  const colour = state.game.palette[index];
  const endDrag = () => (drag = null);
  const input = make("input", {
    type: "color",
    ariaLabel: `Colour of ${label}`,
    value: colour === "none" ? "#ffffff" : colour,
    oninput: (event) => pick(state, index, fieldOf(event).value),
    onchange: endDrag,
    onblur: endDrag,
  });
  return make("label", { className: "check" }, input, label);
}

/** @type {(state: State) => Child[]} */
export function coloursPanel(state) {
  const { game, catalogue } = state;
  const shown = game.scale ? game.palette : game.palette.slice(0, game.names.length + 1);
  const palettes = catalogue.palettes.map(({ name, description, colours }) => {
    const properties = {
      title: description,
      ariaPressed: String(
        shown.every((colour, i) => colour === colours[i]) && (state.value("palette") ?? name) === name,
      ),
      disabled: !game.scale && colours.length < shown.length,
      onclick: () => state.edit(() => ({ palette: name, colours: null, background: null })),
    };
    const strip = make("span", { className: "strip" }, ...colours.slice(0, mostShown).map((colour) => swatch(colour)));
    return make("button", properties, name, strip);
  });
  const meanings = [
    ["owner", "Owner"],
    ["record", "Records"],
    ["turn", "Who leads and lags"],
  ];
  const setMeaning = (/** @type {string} */ meaning) => state.edit(() => meaningEdits(state, meaning));
  const labels = game.scale
    ? game.palette.slice(1, mostShown + 1).map((_, i) => `Step ${i + 1} of the scale`)
    : game.names;
  return [
    section(
      "Each colour",
      ...labels.map((label, i) => picker(state, label, i + 1)),
      !game.mex && picker(state, "Empty", 0),
    ),
    section("Palettes", make("div", { className: "palettes" }, ...palettes)),
    !game.mex &&
      section("Meaning", choice("Colour by", meanings, state.value("colour-by")?.toLowerCase() ?? "owner", setMeaning)),
  ];
}
