// The named games, as thumbnails.
import { presetEdits } from "./army.js";
import { make } from "./dom.js";
import { noView } from "./state.js";

/**
 * @import {Child} from "./dom.js"
 * @import {State} from "./state.js"
 */

const gameOptions = ["pieces", "attacks", "board", "rule", "teams", "spirals", "put", "hole"];
/** @type {Map<string, string>} The address of each preset's picture. */
const thumbnails = new Map();

/** @param {State} state They are drawn one at a time, so that the board need not wait. */
function drawThumbnails(state) {
  for (const { name, options } of state.catalogue.presets.filter((preset) => !thumbnails.has(preset.name))) {
    const question = { command: "render", format: "png", options: [...options, ["cells", "4e6"], ["fit", "300"]] };
    const { body } = state.answers.to("picture", question);
    if (!body) return;
    thumbnails.set(name, URL.createObjectURL(new Blob([body], { type: "image/png" })));
  }
}

/** @type {(state: State) => Child[]} */
export function presetsPanel(state) {
  drawThumbnails(state);
  const played = JSON.stringify(state.game.options.filter(([name]) => gameOptions.includes(name)));
  const cards = state.catalogue.presets.map(({ name, credit, options }) => {
    const onclick = () => state.edit(() => ({ ...presetEdits(state, options), ...noView }));
    const src = thumbnails.get(name);
    return make(
      "button",
      { title: credit, ariaPressed: String(JSON.stringify(options) === played), onclick },
      make("img", src ? { alt: "", src } : { alt: "" }),
      make("span", {}, name.replaceAll("-", " ")),
    );
  });
  return [make("div", { className: "presets" }, ...cards)];
}
