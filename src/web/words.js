// Numbers and messages as the page writes them.

/** @import {Point} from "./lattice.js" */

/** @type {(count: number | bigint | string) => string} */
export const grouped = (count) => BigInt(count).toLocaleString("en").replace("-", "\u2212");

/**
 * A count to two figures, such as "3.2 × 10⁹".
 * @param {number} count
 */
export function roughly(count) {
  if (count < 1e6) return grouped(Math.round(Number(count.toPrecision(2))));
  const [figures, power] = count.toExponential(1).split("e+");
  const raised = [...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${figures === "1.0" ? "" : `${figures} × `}10${raised}`;
}

/** @type {(point: Point) => string} */
export const pointText = ({ x, y }) => `(${x}, ${y})`.replaceAll("-", "\u2212");

/** @type {(words: string) => string} */
export const sentence = (words) =>
  (words.startsWith("whorl") ? words : words.charAt(0).toUpperCase() + words.slice(1)) +
  (/[.?]$/.test(words) ? "" : ".");

/** @type {(count: number) => string} Exact if it is small. */
export const briefly = (count) => (count < 1e6 ? grouped(Math.round(count)) : roughly(count));

/** @type {(error: unknown) => string} */
export const wordsOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @type {(progress: import("./server.js").Progress) => string} */
export function progressText({ stage, share, played }) {
  const doing = `${stage.charAt(0).toUpperCase()}${stage.slice(1)}: ${Math.floor(100 * share)}%`;
  return played === "0" ? doing : `${doing} · reached cell ${roughly(Number(played))}`;
}
