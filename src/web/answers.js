// The answers that the page is showing. Whatever draws a part of the page says each time which answers it needs.
// A question that nobody needs any more is called off, so no answer can be shown for another question than its own.
import { ServerGone } from "./server.js";
import { wordsOf } from "./words.js";

/**
 * @import {ask, Progress, Results} from "./server.js"
 * @typedef {{answer: Answer<keyof Results>, controller: AbortController, lost: boolean}} Entry
 */

/**
 * @template {keyof Results} Topic
 * @typedef {{result?: Results[Topic], body?: ArrayBuffer, error?: string, progress?: Progress}} Answer
 */

const mostKept = 40;

/** @type {(entry: Entry) => boolean} */
const isAwaited = ({ answer }) => answer.result === undefined && answer.error === undefined;

export class Answers {
  /** @type {Map<string, Entry>} The one that was needed longest ago comes first. */
  #entries = new Map();
  /** @type {Set<string>} */
  #needed = new Set();

  /**
   * @param {typeof ask} asker
   * @param {() => void} changed
   */
  constructor(asker, changed) {
    this.ask = asker;
    this.changed = changed;
  }

  get busy() {
    return [...this.#entries.values()].some((entry) => isAwaited(entry) && !entry.lost);
  }

  /**
   * What there is of an answer so far.
   * @template {keyof Results} Topic
   * @param {Topic} topic
   * @param {object} question
   * @returns {Answer<Topic>}
   */
  to(topic, question) {
    const key = JSON.stringify([topic, question]);
    const entry = this.#entries.get(key) ?? this.#start(topic, question);
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    this.#needed.add(key);
    return /** @type {Answer<Topic>} */ (entry.answer);
  }

  /**
   * Takes an answer that was got another way.
   * @template {keyof Results} Topic
   * @param {Topic} topic
   * @param {object} question
   * @param {Results[Topic]} result
   */
  learn(topic, question, result) {
    const entry = { answer: { result }, controller: new AbortController(), lost: false };
    this.#entries.set(JSON.stringify([topic, question]), entry);
  }

  /** Calls off what has not been needed since the last time. A failure is forgotten too, and so tried again. */
  dropUnneeded() {
    for (const [key, entry] of this.#entries) {
      if (this.#needed.has(key) || (entry.answer.result !== undefined && this.#entries.size <= mostKept)) continue;
      entry.controller.abort();
      this.#entries.delete(key);
    }
    this.#needed.clear();
  }

  /** For when the server is back. */
  retry() {
    for (const [key, entry] of this.#entries) {
      if (entry.lost) this.#entries.delete(key);
    }
  }

  /** @type {(topic: keyof Results, question: object) => Entry} */
  #start(topic, question) {
    /** @type {Entry} */
    const entry = { answer: {}, controller: new AbortController(), lost: false };
    const { signal } = entry.controller;
    /** @param {Answer<keyof Results>} answer */
    const take = (answer) => {
      entry.answer = answer;
      if (!signal.aborted) this.changed();
    };
    this.ask(topic, question, { signal, onProgress: (progress) => take({ progress }) }).then(take, (error) => {
      entry.lost = error instanceof ServerGone;
      take(entry.lost ? {} : { error: wordsOf(error) });
    });
    return entry;
  }
}
