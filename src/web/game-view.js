// The board as the address has it: which sheets it needs, what is drawn over them, and the line that describes it.
import { Board } from "./board.js";
import { CellSheet } from "./cell-sheet.js";
import { element, showText } from "./dom.js";
import { drawOverlays } from "./overlays.js";
import { PixelSheet } from "./pixel-sheet.js";
import { Scenery } from "./scenery.js";
import { connection } from "./server.js";
import { isSharp } from "./sheets.js";
import { briefly, grouped } from "./words.js";

/**
 * @import {Cell, Point} from "./lattice.js"
 * @import {Overlays} from "./overlays.js"
 * @import {Look} from "./scenery.js"
 * @import {Options} from "./server.js"
 * @import {State} from "./state.js"
 */

const paintOptions = ["palette", "colours", "background", "names"];

/** @type {(options: Options) => string} The same for all in which each cell has the same index. */
const indexKeyOf = (options) => JSON.stringify(options.filter(([name]) => !paintOptions.includes(name)));

/** @type {(state: State) => Look} */
const lookOf = ({ game, options }) => ({
  key: JSON.stringify(options),
  sheetFor: (screen, rough) =>
    isSharp(screen) && !rough ? new CellSheet(screen, game, options) : new PixelSheet(screen, options),
  adopt: (sheet) =>
    sheet instanceof CellSheet && indexKeyOf(sheet.options) === indexKeyOf(options) && sheet.repaint(game),
});

export class GameView {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.board = new Board(state.camera, () => this.#describe());
    this.scenery = new Scenery(() => state.redraw());
    connection.addEventListener("change", () => connection.lost || this.scenery.retry());
  }

  /** The cell that was taken on the turn that is shown, if it is near the view. */
  get lastPlaced() {
    const { sheet } = this.scenery;
    return sheet instanceof CellSheet ? sheet.lastPlaced : null;
  }

  /** @type {(spot: Point) => Cell | null} Null off the board. */
  cellAt({ x, y }) {
    const cell = this.state.lattice.cellAt(x, y);
    return this.state.ready && this.state.isOnBoard(cell) ? cell : null;
  }

  /** Asks for what the view needs, or for nothing if the game is not known. */
  update() {
    const { state } = this;
    this.scenery.show(state.ready ? lookOf(state) : null, this.board.screenOf(state.camera.goal));
  }

  /** @param {Pick<Overlays, "theorem" | "blockers">} [known] Nothing if the game is not known. */
  draw(known) {
    const { state, scenery, lastPlaced } = this;
    const isPutting = state.ready && state.tool !== null;
    const overlays = known && {
      ...known,
      lattice: state.lattice,
      fixtures: state.game.fixtures,
      isPutting,
      lastPlaced,
      selected: state.selected,
    };
    this.board.canvas.classList.toggle("putting", isPutting);
    this.board.show({
      layers: (screen) => scenery.layers(screen),
      busy: scenery.busy || state.pendingEdits > 0,
      overlay: overlays && {
        key: JSON.stringify(overlays),
        draw: (context, screen) => drawOverlays(context, screen, overlays),
      },
    });
    this.#describe();
  }

  #describe() {
    const { camera, lattice, game, ready } = this.state;
    if (!ready) return showText(element("readout"), "");
    const cell = this.board.pointer && this.cellAt(camera.spotAt(this.board.pointer));
    if (cell) {
      const { sheet } = this.scenery;
      const index = sheet instanceof CellSheet ? sheet.indexAt(cell) : null;
      const holds = index === null ? "" : ` · ${game.mex ? `Value ${index}` : game.meanings[index]}`;
      return showText(element("readout"), lattice.describe(cell, game.firstNumber) + holds);
    }
    const { x, y, width, height } = camera.view(camera.goal);
    const { left, bottom, right, top } = game.extent;
    const across = Math.min(x + width, right) - Math.max(x, left);
    const rows = (Math.min(y, top) - Math.max(y - height, bottom)) / lattice.rowPitch;
    // On a board that does not fill its rectangle, the view may hold more places than the board has cells.
    const cells = Math.min(across * rows, 2e18);
    const parts = [
      `${briefly(across)} cells across`,
      `about ${briefly(Number(cells.toPrecision(2)))} in view`,
      `out to shell ${grouped(this.state.outermostShell)}`,
    ];
    showText(element("readout"), parts.join(" · "));
  }
}
