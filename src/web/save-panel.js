// The view as a file, a command or a gallery entry. The commands' own code draws it.
import { choice, copyText, hint, icon, labelled, link, section } from "./controls.js";
import { element, fieldOf, make } from "./dom.js";
import { chosenKind, kindsFor, orderOf, sizeOf } from "./order.js";
import { ask } from "./server.js";
import { progressText, sentence } from "./words.js";

/**
 * @import {Child, Tree} from "./dom.js"
 * @import {Order} from "./order.js"
 * @import {Scenery} from "./scenery.js"
 * @import {State} from "./state.js"
 * @typedef {{file: string, status: string, controller: AbortController}} Download
 */

/** @type {Download[]} They are drawn one after another. */
const downloads = [];
let queue = Promise.resolve();
let copied = { text: "", outcome: "" };

/** @type {(state: State, order: Order) => void} */
function save(state, order) {
  const download = { file: order.file, status: "Waiting", controller: new AbortController() };
  /** @param {string} status */
  const report = (status) => {
    download.status = status;
    state.redraw();
  };
  const draw = async () => {
    report("Drawing");
    const { signal } = download.controller;
    const { result, body } = await ask("picture", order, {
      signal,
      onProgress: (progress) => report(progressText(progress)),
    });
    const href = URL.createObjectURL(new Blob([body]));
    Object.assign(document.createElement("a"), { href, download: order.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    state.say({ words: [`${order.file} went to your downloads.`, ...result.notes.map(sentence)].join(" ") });
  };
  downloads.push(download);
  state.redraw();
  queue = queue
    .then(draw)
    .catch((error) => state.complain(error))
    .finally(() => {
      downloads.shift();
      state.redraw();
    });
}

/** @type {(state: State, title: string, label: string, text: string, placeholder: string) => Tree} */
function copyable(state, title, label, text, placeholder) {
  /** @param {Event} event */
  const onclick = async (event) => {
    const field = /** @type {HTMLTextAreaElement} */ (fieldOf(event).previousElementSibling);
    copied = { text, outcome: await copyText(field) };
    state.redraw();
    setTimeout(() => {
      copied = { text: "", outcome: "" };
      state.redraw();
    }, 2000);
  };
  return section(
    title,
    make("textarea", { readOnly: true, rows: 4, ariaLabel: label, value: text, placeholder }),
    make(
      "button",
      { ariaLabel: `Copy ${label.toLowerCase()}`, disabled: !text, onclick },
      text && copied.text === text ? copied.outcome : "Copy",
    ),
  );
}

/** @type {(state: State, scenery: Scenery) => Child[]} */
export function savePanel(state, scenery) {
  const [name, { command, hint: advice }] = chosenKind(state);
  // The end of a mex scale is known only once the view is.
  const isKnown = !state.game.mex || scenery.sheet !== null;
  const order = () => orderOf(state, (scenery.sheet?.indices ?? 1) - 1);
  const { result, error = "" } =
    isKnown && state.camera.now === state.camera.goal ? state.answers.to("command", order()) : {};
  /** @type {(label: string, entry: string, value: string, placeholder: string) => Tree} */
  const field = (label, entry, value, placeholder) =>
    labelled(
      label,
      make("input", {
        ariaLabel: label,
        value,
        placeholder,
        spellcheck: false,
        oninput: (event) => state.go({ [entry]: fieldOf(event).value || null }),
      }),
    );
  const wallpaper = () => {
    state.go({ as: null, size: "3840x2160" });
    save(state, order());
  };
  const kinds = kindsFor(state).map(([each, { title }]) => [each, title]);
  const underWay = downloads
    .filter(({ controller }) => !controller.signal.aborted)
    .map(({ file, status, controller }) => {
      const cancel = () => {
        controller.abort();
        state.redraw();
      };
      return make("li", { className: "hint" }, `${file} · ${status} · `, link("Cancel", cancel));
    });
  return [
    section(
      "This view",
      choice("As", kinds, name, (kind) => state.go({ as: kind, size: null })),
      command !== "diagram" && field("Size", "size", sizeOf(state), ""),
      command !== "render" && field("Title", "title", state.value("title") ?? "", "None"),
      hint(advice),
      make(
        "div",
        { className: "wraps" },
        make(
          "button",
          { className: "main", disabled: !isKnown, onclick: () => save(state, order()) },
          icon("save"),
          "Download",
        ),
        make("button", { disabled: !isKnown, onclick: wallpaper }, "4K wallpaper"),
      ),
      make("ul", { role: "status" }, ...underWay),
    ),
    copyable(state, "The command that draws it", "The command", result?.command ?? "", error),
    copyable(state, "As an entry for a gallery file", "The gallery entry", result?.galleryEntry ?? "", ""),
    section(
      "Open",
      hint("Drop any picture that whorl drew on this page to go back to its game."),
      make("button", { onclick: () => element("file").click() }, "Choose a picture…"),
    ),
  ];
}
