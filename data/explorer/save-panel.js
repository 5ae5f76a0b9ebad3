// The view as a file, a command or a gallery entry. The commands' own code draws it.
import { choice, icon, labelled, make, refill, section, sentence } from "./dom.js";
import { complain, progressText } from "./notices.js";
import { ask, Errand, wasAborted } from "./server.js";

/**
 * @import {Scenery} from "./scenery.js"
 * @import {Options} from "./server.js"
 * @import {State} from "./state.js"
 * @typedef {{command: string, format: string, file: string, options: Options}} Order
 */

/** @type {Record<string, {title: string, command: string, format: string, hint: string}>} */
const kinds = {
  picture: { title: "Picture (PNG)", command: "render", format: "png", hint: "Pixels only, cropped to the size." },
  pdf: {
    title: "Figure (PDF)",
    command: "diagram",
    format: "pdf",
    hint: "For print, with a legend and, close up, numbers.",
  },
  svg: { title: "Figure (SVG)", command: "diagram", format: "svg", hint: "For the web, or to edit." },
  png: { title: "Figure (PNG)", command: "diagram", format: "png", hint: "The figure as pixels." },
  turns: {
    title: "Animation: turn by turn",
    command: "animate",
    format: "png",
    hint: "An animated PNG of the board as it fills.",
  },
  zoom: {
    title: "Animation: zooming out",
    command: "animate",
    format: "png",
    hint: "An animated PNG, from single cells out to this view.",
  },
};

export class SavePanel {
  title = "Save";
  body = make("div");
  #kind = "picture";
  /** @type {Record<string, string>} */
  #sizes = { render: "1920x1080", animate: "640x360" };
  #heading = "";
  #status = make("p", { className: "hint", role: "status" });
  #cancel = make("button", { hidden: true, onclick: () => this.#download.restart() }, "Cancel");
  #command = make("textarea", { readOnly: true, rows: 4, ariaLabel: "The command" });
  #entry = make("textarea", { readOnly: true, rows: 6, ariaLabel: "The gallery entry" });
  #copyButtons = [this.#command, this.#entry].map((field) => {
    const button = make("button", {
      ariaLabel: `Copy ${field.ariaLabel?.toLowerCase()}`,
      onclick: () => copyText(field, button),
    });
    return button;
  });
  #download = new Errand();
  #spelling = new Errand();
  #spelt = "";

  /**
   * @param {State} state
   * @param {Scenery} scenery
   */
  constructor(state, scenery) {
    this.state = state;
    this.scenery = scenery;
    const respell = () => state.panel === "save" && this.#spell();
    state.camera.addEventListener("move", respell);
    scenery.addEventListener("settle", respell);
    state.on(["turns"], respell);
  }

  show() {
    const offered = Object.keys(kinds).filter((kind) => kind !== "turns" || !this.state.game.mex);
    if (!offered.includes(this.#kind)) this.#kind = "zoom";
    const { command, hint } = kinds[this.#kind];
    const size = make("input", { ariaLabel: "Size", value: this.#sizes[command] ?? "", spellcheck: false });
    const heading = make("input", { ariaLabel: "Title", value: this.#heading, placeholder: "None" });
    size.oninput = heading.oninput = () => {
      this.#sizes[command] = size.value;
      this.#heading = heading.value;
      this.#spell();
    };
    /** @param {string} kind */
    const setKind = (kind) => {
      this.#kind = kind;
      this.show();
    };
    const wallpaper = () => this.#save(this.#order("picture", "3840x2160"));
    refill(
      this.body,
      section(
        "This view",
        choice(
          "As",
          offered.map((kind) => [kind, kinds[kind].title]),
          this.#kind,
          setKind,
        ),
        command !== "diagram" && labelled("Size", size),
        command !== "render" && labelled("Title", heading),
        make("p", { className: "hint" }, hint),
        make(
          "div",
          { className: "wraps" },
          make("button", { className: "main", onclick: () => this.#save(this.#order()) }, icon("save"), "Download"),
          make("button", { onclick: wallpaper }, "4K wallpaper"),
          this.#cancel,
        ),
        this.#status,
      ),
      section("The command that draws it", this.#command, this.#copyButtons[0]),
      section("As an entry for a gallery file", this.#entry, this.#copyButtons[1]),
      section(
        "Open",
        make("p", { className: "hint" }, "Drop any picture that whorl drew on this page to go back to its game."),
        make("button", { onclick: () => element("file").click() }, "Choose a picture…"),
      ),
    );
    this.#spell();
  }

  /** @type {(command: string) => [string, string]} */
  #frame(command) {
    const { camera, lattice, game, outermostShell } = this.state;
    const view = camera.view(camera.goal);
    const shown = lattice.windowOf(view);
    const least = game.cornered ? 0 : -Infinity;
    const [left, bottom] = [shown.left, shown.bottom].map((edge) => Math.max(edge, least));
    // An animation follows the pieces only in a frame of shells, and no window holds the board's last corners.
    const centred = game.cornered ? left + bottom === 0 : Math.hypot(camera.goal.x, camera.goal.y) < view.width / 20;
    if (!centred || (command !== "animate" && outermostShell < game.lastShell)) {
      return ["window", [left, bottom, shown.right, shown.top].join(",")];
    }
    return ["shells", String(Math.min(Number(lattice.placeOf({ x: shown.right, y: 0 }).shell), game.lastShell))];
  }

  /** @type {(kind?: string, size?: string) => Order} */
  #order(kind = this.#kind, size = this.#sizes[kinds[kind].command]) {
    const { command, format } = kinds[kind];
    const options = [...this.state.options, this.#frame(command)];
    if (command !== "diagram")
      options.push([command === "render" ? "fit" : "size", size.replace("×", "x").replaceAll(" ", "")]);
    if (command !== "render" && this.#heading) options.push(["title", this.#heading]);
    // The scale of values is to end where it does on the page.
    const indices = this.state.game.mex && command === "render" && this.scenery.sheet?.indices;
    if (indices) options.push(["largest-value", String(indices - 1)]);
    if (kind === "zoom") options.push(["motion", kind]);
    const pieces = this.state.game.seats.map(({ piece }) => piece.name).join("-");
    return {
      command,
      format,
      file: `${pieces
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^-/, "")
        .slice(0, 60)}.${format}`,
      options,
    };
  }

  async #spell() {
    const order = this.#order();
    if (JSON.stringify(order) === this.#spelt) return;
    this.#spelt = JSON.stringify(order);
    for (const button of this.#copyButtons) Object.assign(button, { textContent: "Copy", disabled: true });
    try {
      const { result } = await ask("command", order, { signal: this.#spelling.restart() });
      this.#command.value = result.command;
      this.#entry.value = result.galleryEntry;
      for (const button of this.#copyButtons) button.disabled = false;
    } catch (error) {
      if (wasAborted(error)) return;
      this.#command.value = this.#entry.value = this.#spelt = "";
      this.#command.placeholder = sentence(/** @type {Error} */ (error).message);
    }
  }

  /** @param {Order} order */
  async #save(order) {
    const signal = this.#download.restart();
    const show = (/** @type {string} */ words, busy = false) => {
      this.#status.textContent = words;
      this.#cancel.hidden = !busy;
    };
    signal.onabort = () => show("");
    show("Drawing…", true);
    try {
      const { body } = await ask("picture", order, {
        signal,
        onProgress: (progress) => show(progressText(progress), true),
      });
      const href = URL.createObjectURL(new Blob([body]));
      make("a", { href, download: order.file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      show(`${order.file} went to your downloads.`);
    } catch (error) {
      if (!wasAborted(error)) show("");
      complain(error);
    }
  }
}
