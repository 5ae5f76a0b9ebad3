// Every request that the page makes. Cell numbers, counts and turns are strings, since they pass 2^53.

/**
 * @import {BoardName, Bounds, Point} from "./lattice.js"
 * @typedef {import("./address.js").Entries} Options As on the command line.
 * @typedef {{name: string, parts: string[], leaps: Point[], rides: Point[]}} Piece
 * @typedef {{name: string, credit: string, options: Options}} Preset
 * @typedef {{name: string, description: string, colours: string[]}} NamedPalette
 * @typedef {Point & {player: number}} Fixture A piece that is put, or a hole if the player is 0.
 *
 * @typedef {object} Catalogue
 * @property {{name: BoardName, cornered: boolean}[]} boards
 * @property {string[]} spirals
 * @property {Piece[]} pieces
 * @property {Piece[]} leapers One for each short leap.
 * @property {Preset[]} presets
 * @property {NamedPalette[]} palettes
 *
 * @typedef {object} Game
 * @property {Options} options Without those that are not valid.
 * @property {string} fault Why some are not valid, or empty.
 * @property {string[]} leftOut Their names.
 * @property {BoardName} board
 * @property {boolean} cornered Whether the board has no negative coordinates.
 * @property {Bounds} extent Of the whole board, in spots.
 * @property {number} lastShell
 * @property {number} firstNumber
 * @property {boolean} mex
 * @property {{piece: Piece, player: number, spiral: string}[]} seats Players count from 1.
 * @property {string[]} attacks
 * @property {Fixture[]} fixtures
 * @property {string[]} names
 * @property {string[]} palette For empty cells, and then for each player.
 * @property {boolean} scale Whether the colours are a ramp.
 * @property {string[]} colours Of each index. None under the mex rule, whose indices depend on the view.
 * @property {string[]} meanings Likewise.
 * @property {Symbols[]} symbols Of each player, as src/raster/symbols.hpp describes them, in a cell 100 wide.
 * @property {Symbols[]} labelledSymbols The same with room for a label.
 *
 * @typedef {{radius: number, width: number, tint: number, isInk: boolean, arcs: number[][]}} Ring
 * @typedef {{rings: Ring[], slashes: number[][], slashWidth: number}} Symbols
 *
 * @typedef {Point & {number: string, shell: number, owner: number, seat: number, turn: string, hole: boolean}} CellInfo
 * @typedef {CellInfo & {blockers: {seat: number, piece: CellInfo}[]}} Explanation
 * @typedef {{direction: number[], cuts: number[]}} Band
 * @typedef {{from_shell: number, period: number, shares: string[], wedges: object[], bands: Band[],
 *   empty_share: string, words: string}} Theorem What `whorl prove --json` prints, and the last two as well.
 * @typedef {{theorem: Theorem | null, notCovered: string, searchedThrough: number}} Verdict
 *
 * @typedef {object} Results By topic.
 * @property {Catalogue} catalogue
 * @property {Game} game
 * @property {Options} shuffle
 * @property {Options} mutate
 * @property {{indices: number}} overview
 * @property {{lastPlaced?: Point | null}} cells
 * @property {Bounds} reach
 * @property {{point: Point, beyond: boolean, orPoint?: Point}} place
 * @property {string} turn
 * @property {Explanation} cell
 * @property {string[]} counts
 * @property {Verdict} theorem
 * @property {{command: string, galleryEntry: string}} command
 * @property {{notes: string[]}} picture
 * @property {string} recipe An address.
 *
 * @typedef {object} Progress
 * @property {string} stage
 * @property {number} share
 * @property {string} played The farthest cell, or "0".
 *
 * @typedef {{colours?: string[]}} Part
 * @typedef {object} Listener
 * @property {AbortSignal} [signal] Aborting stops the server's work too.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(part: Part, body: ArrayBuffer) => void} [onPart]
 */

export class ServerGone extends Error {}

/** Tells of "change" when the server stops answering, and when it answers again. */
export const connection = Object.assign(new EventTarget(), { lost: false });

async function awaitServer() {
  if (connection.lost) return;
  for (connection.lost = true; connection.lost;) {
    connection.dispatchEvent(new Event("change"));
    await new Promise((resume) => setTimeout(resume, 1000));
    connection.lost = await ask("game", { options: [] }).then(
      () => false,
      () => true,
    );
  }
  connection.dispatchEvent(new Event("change"));
}

/** @type {(error: unknown) => boolean} */
export const wasAborted = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Gives a function that reads just so many bytes of a stream.
 * @param {ReadableStream<Uint8Array>} stream
 */
function readerOf(stream) {
  const reader = stream.getReader();
  /** @type {Uint8Array} */
  let rest = new Uint8Array();
  return async (/** @type {number} */ length) => {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      if (rest.length === 0) {
        const { value } = await reader.read();
        if (!value) throw new ServerGone();
        rest = value;
      }
      const taken = rest.subarray(0, length - filled);
      bytes.set(taken, filled);
      filled += taken.length;
      rest = rest.subarray(taken.length);
    }
    return bytes.buffer;
  };
}

/**
 * Rejects with the server's own words, with ServerGone, or because it was aborted.
 * @template {keyof Results} Topic
 * @param {Topic} topic
 * @param {object | Blob} question
 * @param {Listener} listener
 * @returns {Promise<{result: Results[Topic], body: ArrayBuffer}>}
 */
export async function ask(topic, question, { signal, onProgress, onPart } = {}) {
  /** @type {(error: unknown) => never} */
  const lost = (error) => {
    if (wasAborted(error)) throw error;
    awaitServer();
    throw new ServerGone();
  };
  const response = await fetch(`ask/${topic}`, {
    method: "POST",
    headers: { "Whorl-Page": "1", "Content-Type": "application/octet-stream" },
    body: question instanceof Blob ? question : JSON.stringify(question),
    signal,
  }).catch(lost);
  if (!response.ok || !response.body) throw new Error(`whorl refused the request (${response.statusText})`);
  const read = readerOf(response.body);
  for (;;) {
    const lengths = new DataView(await read(8).catch(lost));
    /** @type {{progress?: Progress, part?: Part, result?: Results[Topic], error?: string}} */
    const message = JSON.parse(new TextDecoder().decode(await read(lengths.getUint32(0, true)).catch(lost)));
    const body = await read(lengths.getUint32(4, true)).catch(lost);
    signal?.throwIfAborted();
    if (message.error !== undefined) throw new Error(message.error);
    if (message.result !== undefined) return { result: message.result, body };
    if (message.progress) onProgress?.(message.progress);
    if (message.part) onPart?.(message.part, body);
  }
}

/** Work of which only the latest matters. */
export class LatestOnly {
  #controller = new AbortController();

  /** Ends what is under way, and gives the signal for what comes next. */
  restart() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
