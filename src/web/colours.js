// Colours, each of which is "#rrggbb" or "none".

/** @type {(colour: string) => number[]} Red, green and blue. What is transparent counts as white paper. */
const levelsOf = (colour) =>
  colour === "none" ? [255, 255, 255] : [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @type {(colours: string[]) => Uint32Array} As the words of an ImageData. */
export const pixelsOf = (colours) =>
  new Uint32Array(
    Uint8Array.from(colours.flatMap((colour) => [...levelsOf(colour), colour === "none" ? 0 : 255])).buffer,
  );

/** @type {(colour: string) => string} */
export function inkOn(colour) {
  const [red, green, blue] = levelsOf(colour).map((level) => (level / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#000000" : "#ffffff";
}

/** @type {(from: string, to: string, share: number) => string} */
export function blend(from, to, share) {
  const ends = levelsOf(to);
  const levels = levelsOf(from).map((level, i) => Math.round(level + (ends[i] - level) * share));
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** @type {(a: string, b: string) => boolean} */
export const lookAlike = (a, b) => Math.hypot(...levelsOf(a).map((level, i) => level - levelsOf(b)[i])) < 60;
