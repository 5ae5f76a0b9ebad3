// The address after its #, as a list of names and values. Most are options of the command line, and the rest say what
// the page shows of that game. Values stay as they were typed.

/**
 * @import {Lattice, Outlook} from "./lattice.js"
 * @typedef {[name: string, value: string][]} Entries
 * @typedef {Record<string, string | string[] | null>} Edits New values by name. Null takes an entry away.
 */

export const viewNames = ["x", "y", "width", "height"];
/** In the order in which they are written. Entries named kept-… hold options that another rule or colouring set aside. */
const pageNames = [
  "turns",
  ...viewNames,
  "cell",
  "panel",
  "rays",
  "search",
  "seat",
  "by",
  "tool",
  "as",
  "size",
  "title",
];

/** @type {(name: string) => boolean} */
export const isOption = (name) => !pageNames.includes(name) && !name.startsWith("kept-");

/**
 * Unlike in a form, a plus is a plus: knight+wazir.
 * @type {(hash: string) => Entries}
 */
export function entriesIn(hash) {
  const entries = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  return [...entries].map(([name, value]) => [name.trim().toLowerCase(), value]);
}

/** @type {(entries: Entries) => string} */
export function hashOf(entries) {
  const encoded = (/** @type {string} */ text) =>
    new URLSearchParams([["", text]])
      .toString()
      .slice(1)
      .replaceAll("+", "%20")
      .replace(/%(2C|3A|2F|2B)/g, decodeURIComponent);
  const rank = (/** @type {string} */ name) => (isOption(name) ? -2 : pageNames.indexOf(name));
  const sorted = [...entries].sort(([a], [b]) => rank(a) - rank(b));
  return `#${sorted.map((entry) => entry.map(encoded).join("=")).join("&")}`;
}

/** @type {(entries: Entries, name: string) => string[]} */
export const valuesIn = (entries, name) => entries.filter(([each]) => each === name).map(([, value]) => value);

/** @type {(entries: Entries, edits: Edits) => Entries} */
export function edited(entries, edits) {
  const result = entries.filter(([name]) => !Object.hasOwn(edits, name));
  for (const [name, values] of Object.entries(edits)) {
    for (const value of [values ?? []].flat()) result.push([name, value]);
  }
  return result;
}

/**
 * The width of a view, and its middle in the coordinates that cells have.
 * @type {(outlook: Outlook, lattice: Lattice) => Edits}
 */
export function outlookEdits(outlook, lattice) {
  const { x, y } = lattice.pointOf(outlook);
  const text = (/** @type {number} */ number) => String(Number(number.toFixed(3)));
  return { x: text(x), y: text(y), width: text(outlook.width), height: null };
}

/**
 * The view that entries name, which is at least `height` tall in a window of that shape. What they leave out or
 * misspell comes from `usual`, and the names that are misspelt are given too.
 * @type {(entries: Entries, lattice: Lattice, shape: number, usual: Outlook) => {outlook: Outlook, misspelt: string[]}}
 */
export function outlookIn(entries, lattice, shape, usual) {
  /** @type {string[]} */
  const misspelt = [];
  const [x, y, width, height] = viewNames.map((name, i) => {
    const [text] = valuesIn(entries, name);
    const number = Number(text?.trim() || NaN);
    if (Number.isFinite(number) && (i < 2 || number > 0)) return number;
    if (text !== undefined) misspelt.push(name);
    return null;
  });
  const middle = x === null && y === null ? usual : lattice.spotOf({ x: x ?? 0, y: y ?? 0 });
  return { outlook: { ...middle, width: Math.max(width ?? 0, (height ?? 0) * shape) || usual.width }, misspelt };
}
