// What went wrong, and how far long work has come.
import { roughly, sentence } from "./dom.js";
import { ask, ServerGone, wasAborted } from "./server.js";

/** Tells of "back" when a server that had stopped answers again. */
export const connection = new EventTarget();
let waiting = false;
let lastSource = "";

/** @type {(words: string, source: string) => void} */
function show(words, source) {
  lastSource = source;
  element("problem-text").textContent = words;
  element("problem").hidden = false;
}

/**
 * Takes the message away, or only one that came from a source.
 * @param {string} [source]
 */
export function dismiss(source = lastSource) {
  if (source === lastSource) element("problem").hidden = true;
}

async function awaitServer() {
  waiting = true;
  while (waiting) {
    await new Promise((resume) => setTimeout(resume, 1000));
    waiting = await ask("game", { options: [] }).then(
      () => false,
      () => true,
    );
  }
  dismiss("server");
  connection.dispatchEvent(new Event("back"));
}

/** @type {(error: unknown, source?: string) => void} */
export function complain(error, source = "user") {
  if (wasAborted(error)) return;
  if (!(error instanceof ServerGone))
    return show(sentence(error instanceof Error ? error.message : String(error)), source);
  show("whorl has stopped. Run “whorl explore” again, and this page will carry on.", "server");
  if (!waiting) awaitServer();
}

/** @type {(progress: import("./server.js").Progress) => string} */
export function progressText({ stage, share, played }) {
  const doing = `${stage.charAt(0).toUpperCase()}${stage.slice(1)}: ${Math.floor(100 * share)}%`;
  return played === "0" ? doing : `${doing} · reached cell ${roughly(Number(played))}`;
}

/** @param {import("./server.js").Progress | null} progress Of the board. */
export function showProgress(progress) {
  element("progress").hidden = !progress;
  if (!progress) return;
  element("progress-text").textContent = progressText(progress);
  element("progress-bar").setAttribute("value", String(progress.share));
}
