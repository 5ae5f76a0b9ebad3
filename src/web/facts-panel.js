// What is known of the game: the counts so far, and the theorem if it is proved to settle.
import { colourOf } from "./army.js";
import { checkbox, hint, section, swatch } from "./controls.js";
import { make } from "./dom.js";
import { moveTo } from "./placing.js";
import { grouped, progressText, roughly, sentence } from "./words.js";

/**
 * @import {Answer} from "./answers.js"
 * @import {Child, Tree} from "./dom.js"
 * @import {Scenery} from "./scenery.js"
 * @import {Results, Theorem, Verdict} from "./server.js"
 * @import {State} from "./state.js"
 */

// In cells. The first search takes a moment. One beyond what can be played ends after a few seconds.
const firstEffort = 1e9;
const mostUnaskedEffort = 1e10;
const mostPlayed = 1e15;

/** @type {(state: State) => number} A distant view calls for a longer search. */
function effortOf(state) {
  const inView = state.outermostShell ** 2 / 2;
  const unasked = inView > mostPlayed / 8 ? 1e18 : inView > mostUnaskedEffort ? mostUnaskedEffort : firstEffort;
  const asked = Math.min(Number(state.value("search")), mostPlayed);
  return asked > firstEffort ? asked : unasked;
}

/** @type {(state: State) => Answer<"theorem">} */
export const verdictOf = (state) =>
  state.answers.to("theorem", { options: [...state.game.options, ["cells", effortOf(state).toFixed()]] });

/**
 * @template {keyof Results} Topic
 * @param {Answer<Topic>} answer
 * @param {(result: Results[Topic]) => Child[]} shown
 */
function fact({ result, error, progress }, shown) {
  const waiting = progress ? progressText({ ...progress, played: "0" }) : "…";
  const ariaBusy = String(result === undefined && !error);
  return make("div", { ariaBusy }, ...(result === undefined ? [hint(error ?? waiting)] : shown(result)));
}

/** @type {(state: State) => number[]} The players, and then 0 for the empty cells. */
const ownersOf = ({ game }) => [...game.names.map((_, i) => i + 1), 0];

/** @type {(state: State, cellsOf: (owner: number) => string[]) => Tree} */
function table(state, cellsOf) {
  const rows = ownersOf(state).map((owner) => {
    const head = make("th", { scope: "row" }, swatch(colourOf(state, owner)), state.game.names[owner - 1] ?? "Empty");
    return make("tr", {}, head, ...cellsOf(owner).map((text) => make("td", {}, text)));
  });
  return make("table", { className: "numbers" }, ...rows);
}

/** @type {(state: State, shells: number, counts: string[]) => Child[]} */
function countsShown(state, shells, counts) {
  const total = counts.reduce((sum, count) => sum + BigInt(count), 0n);
  const shares = counts.map((count) => Number(count) / Number(total));
  const bar = ownersOf(state).map((owner) => swatch(colourOf(state, owner), `flex: ${shares[owner]} 0 0`));
  const when = state.turns === null ? "" : `, after turn ${grouped(state.turns)}`;
  const holes = state.game.fixtures.filter(
    (fixture) => fixture.player === 0 && state.lattice.placeOf(fixture).shell <= shells,
  ).length;
  return [
    hint(`Shells 0 to ${grouped(shells)} have ${grouped(total)} cells. This is who holds them${when}.`),
    !state.game.scale && make("div", { className: "strip wide" }, ...bar),
    table(state, (owner) => [grouped(counts[owner]), `${(100 * shares[owner]).toFixed(2)}%`]),
    holes > 0 &&
      hint(
        `${holes === 1 ? "One of the empty cells is a hole" : `${grouped(holes)} of the empty cells are holes`}, which nobody may take.`,
      ),
  ];
}

/** @type {(state: State, theorem: Theorem) => Child[]} */
function theoremShown(state, { from_shell: fromShell, period, shares, empty_share: empty, wedges, words }) {
  const zoomOut = () => {
    const { x, y, width } = state.homeIn(state.camera.size.height);
    const factor = Math.max((12 * fromShell) / width, 1);
    moveTo(state, { x: x * factor, y: y * factor, width: width * factor });
  };
  const pattern =
    wedges.length === 1
      ? "is one regular texture"
      : `is cut like a pie into ${wedges.length} wedges, each with a regular texture`;
  const rhythm = period === 1 ? "with every shell" : `every ${grouped(period)} shells`;
  const claim = ` From shell ${grouped(fromShell)} on, the board ${pattern}. The pattern repeats ${rhythm}, for ever. Far out, the shares of the board tend to these:`;
  return [
    make("p", {}, make("strong", {}, "This game settles, and that is proved."), claim),
    table(state, (owner) => [[empty, ...shares][owner]]),
    make(
      "div",
      { className: "wraps spread" },
      checkbox("Draw the rays", state.value("rays") !== "no", (drawn) => state.go({ rays: drawn ? null : "no" })),
      make("button", { onclick: zoomOut }, "Show the wedges"),
    ),
    make("details", {}, make("summary", {}, "The theorem in full"), make("pre", { tabIndex: 0 }, words)),
  ];
}

/** @type {(state: State, verdict: Verdict) => Child[]} */
function verdictShown(state, { theorem, notCovered, searchedThrough }) {
  if (theorem) return theoremShown(state, theorem);
  const meaning = "A game settles if, from some shell on, its pattern repeats for ever.";
  if (notCovered)
    return [make("p", {}, `${meaning} ${sentence(`whorl cannot look for a proof of that here: ${notCovered}`)}`)];
  const more = 10 * effortOf(state);
  return [
    make(
      "p",
      {},
      `${meaning} No proof that this one settles was found up to shell ${grouped(searchedThrough)}. It may settle later, or never.`,
    ),
    more <= mostPlayed &&
      make(
        "button",
        { onclick: () => state.go({ search: more.toExponential(0).replace("+", "") }) },
        `Search ${roughly(more)} cells`,
      ),
  ];
}

/** @type {(state: State, scenery: Scenery) => Child[]} */
export function factsPanel(state, scenery) {
  const shells = state.outermostShell;
  // The board comes first, and leaves checkpoints that make the counts quick.
  const counts = () =>
    scenery.busy ? {} : state.answers.to("counts", { options: [...state.options, ["shells", String(shells)]] });
  return [
    !state.game.mex &&
      section(
        "Shares",
        fact(/** @type {Answer<"counts">} */ (counts()), (result) => countsShown(state, shells, result)),
      ),
    section(
      "In the long run",
      fact(verdictOf(state), (verdict) => verdictShown(state, verdict)),
    ),
  ];
}
