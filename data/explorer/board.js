// The canvas that fills the window, and the lines under it that say what is in view.
import { CellSheet } from "./cell-sheet.js";
import { grouped, roughly } from "./dom.js";
import { drawOverlays } from "./overlays.js";
import { Scenery } from "./scenery.js";

/**
 * @import {Screen, Sheet} from "./sheets.js"
 * @import {State} from "./state.js"
 */

export class Board {
  canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  /** @type {Point | null} */
  #pointer = null;
  #due = false;
  /** @type {unknown[]} All that the canvas depends on, as it was when it was drawn. */
  #drawn = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.scenery = new Scenery(state, (outlook) => this.#screenOf(outlook));
    this.scenery.addEventListener("change", () => this.#drawSoon());
    state.on(["selection", "panel", "overlay"], () => this.#drawSoon());
    addEventListener("resize", () => {
      const { camera } = state;
      const width = (camera.goal.width * innerWidth) / camera.size.width;
      camera.size = { width: Math.max(innerWidth, 1), height: Math.max(innerHeight, 1) };
      camera.jump({ ...camera.goal, width });
    });
    for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
      this.canvas.addEventListener(type, (event) => {
        this.#pointer = type === "pointermove" ? { x: event.clientX, y: event.clientY } : null;
        this.#describe();
      });
    }
  }

  /** @type {(outlook: Outlook) => Screen} */
  #screenOf(outlook) {
    const { camera } = this.state;
    const [width, height] = [camera.size.width, camera.size.height].map((size) => Math.ceil(size * devicePixelRatio));
    const view = { ...camera.view(outlook), height: (outlook.width * height) / width };
    return { view, width, height, ratio: devicePixelRatio };
  }

  /**
   * Null off the board.
   * @type {(pixel: Point) => Cell | null}
   */
  cellAt(pixel) {
    const { camera, lattice, game } = this.state;
    const spot = camera.spotAt(pixel);
    const cell = lattice.cellAt(spot.x, spot.y);
    if (game.cornered && Math.min(cell.x, cell.y) < 0) return null;
    return lattice.placeOf(cell).shell > game.lastShell ? null : cell;
  }

  #drawSoon() {
    this.canvas.ariaBusy = "true";
    if (!this.#due) requestAnimationFrame(() => this.#refresh());
    this.#due = true;
  }

  #refresh() {
    this.#due = false;
    const { state, scenery } = this;
    const screen = this.#screenOf(state.camera.now);
    const layers = scenery.layers(screen);
    // Without a graphics card, drawing the same again would take as long as the server does for a new picture.
    const { selected, explanation, theorem, showsRays, panel, tool, game } = state;
    const drawn = [
      ...layers.flatMap(({ sheet, opacity }) => [sheet, sheet.revision, opacity]),
      ...[explanation, theorem, tool],
      JSON.stringify([screen, selected, showsRays, panel, game.fixtures, state.turns !== null && game.palette[0]]),
    ];
    if (drawn.length !== this.#drawn.length || drawn.some((part, i) => part !== this.#drawn[i]))
      this.#draw(screen, layers);
    this.#drawn = drawn;
    this.canvas.ariaBusy = String(scenery.busy || state.camera.now !== state.camera.goal);
    this.#describe();
  }

  /** @type {(screen: Screen, layers: {sheet: Sheet, opacity: number}[]) => void} */
  #draw(screen, layers) {
    const { state, canvas } = this;
    const { view, width, height } = screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.clearRect(0, 0, width, height);
    // After some turns, the server leaves out the part of the board that play has not reached.
    if (state.turns !== null && state.game.palette[0] !== "none") {
      const corner = state.game.cornered ? [-0.5 - view.x, view.y + 0.5] : [0, view.height];
      const [left, bottom] = corner.map((length) =>
        Math.min(Math.max((length * width) / view.width, 0), width + height),
      );
      context.fillStyle = state.game.palette[0];
      context.fillRect(left, 0, width, bottom);
    }
    for (const { sheet, opacity } of layers) {
      context.globalAlpha = opacity;
      sheet.draw(context, screen);
    }
    context.globalAlpha = 1;
    const top = layers.at(-1)?.sheet;
    drawOverlays(context, screen, state, top instanceof CellSheet ? top.lastPlaced : null);
  }

  #describe() {
    const { camera, lattice, game } = this.state;
    const cell = this.#pointer && this.cellAt(this.#pointer);
    const { sheet } = this.scenery;
    let words;
    if (cell) {
      const index = sheet instanceof CellSheet ? sheet.indexAt(cell) : null;
      const holds = index === null ? "" : ` · ${game.mex ? `Value ${index}` : game.meanings[index]}`;
      words = lattice.describe(cell, game.firstNumber) + holds;
    } else {
      const view = camera.view();
      const across = view.width < 1e6 ? grouped(Math.round(view.width)) : roughly(view.width);
      words = `${across} cells across · out to shell ${grouped(this.state.outermostShell)}`;
    }
    if (element("readout").textContent !== words) element("readout").textContent = words;
  }
}
