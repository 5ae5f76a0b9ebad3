// What went wrong, what the last act had to say, and how far long work has come.
import { link } from "./controls.js";
import { element, patch, showText } from "./dom.js";
import { connection } from "./server.js";
import { progressText, wordsOf } from "./words.js";

/**
 * @import {Scenery} from "./scenery.js"
 * @import {Message, State} from "./state.js"
 */

/** A notice that the user has closed stays away until the next step through the history. */
let closed = { words: "", steps: 0 };

/** @type {(state: State, scenery: Scenery) => Message | null} */
function messageOf(state, scenery) {
  const offer = state.ready ? undefined : { text: "Start again", take: () => state.visit("") };
  const messages = [
    connection.lost && {
      words: "whorl has stopped. Run “whorl explore” again, and this page will carry on.",
      isFault: true,
    },
    state.message,
    state.fault !== "" && { words: state.fault, isFault: true, offer },
    scenery.error !== null && !connection.lost && { words: wordsOf(scenery.error), isFault: true },
  ];
  return (
    messages.find((message) => message && (message.words !== closed.words || state.steps !== closed.steps)) || null
  );
}

/** @type {(state: State, scenery: Scenery) => boolean} False if there was none to close. */
export function closeNotice(state, scenery) {
  const message = messageOf(state, scenery);
  if (message && message !== state.message) closed = { words: message.words, steps: state.steps };
  state.say(null);
  return message !== null;
}

/** @type {(state: State, scenery: Scenery) => void} */
export function showNotices(state, scenery) {
  const message = messageOf(state, scenery);
  element("problem").hidden = !message;
  element("problem").classList.toggle("fault", message?.isFault === true);
  patch(
    element("problem-text"),
    message?.words,
    message?.offer && " ",
    message?.offer && link(message.offer.text, message.offer.take),
  );
  const { progress } = scenery;
  element("progress").hidden = !progress;
  showText(element("progress-text"), progress ? progressText(progress) : "");
  element("progress-bar").setAttribute("value", String(progress?.share ?? 0));
}
