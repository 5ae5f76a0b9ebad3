// How turns map to the slider, and how fast Play goes through them.

// The slider is logarithmic. Its first notch is the empty board, and its last is the final state.
export const notches = 400;
export const lastSliderTurn = 1e8;

/** @type {(notch: number) => bigint | null} */
export const turnAt = (notch) =>
  notch >= notches ? null : BigInt(notch && Math.round(lastSliderTurn ** ((notch - 1) / (notches - 2))));

/** @type {(turns: bigint | null) => number} */
export function notchOf(turns) {
  if (turns === null || turns === 0n) return turns === null ? notches : 0;
  return Math.min(Math.round(1 + (Math.log(Number(turns)) / Math.log(lastSliderTurn)) * (notches - 2)), notches - 1);
}

/**
 * The turn about a notch earlier or later. Near the start many notches mean the same turn, so this is at least one more.
 * @type {(turns: bigint | null, isLater: boolean) => bigint | null}
 */
export function nudged(turns, isLater) {
  if (turns === null) return isLater ? null : BigInt(lastSliderTurn);
  const step = turns / 20n || 1n;
  if (!isLater) return turns > 0n ? turns - step : 0n;
  return turns >= lastSliderTurn ? null : turns + step;
}

/**
 * In turns a second. Play starts slowly enough to follow single moves, if they are in view, and otherwise fast enough
 * for the edge of the pieces to be seen to move. Then it speeds up.
 * @type {(turns: number, played: number, cellsPerPixel: number, showsMoves: boolean) => number}
 */
export function speedOf(turns, played, cellsPerPixel, showsMoves) {
  const turnsPerShell = 4 * Math.sqrt(turns);
  return Math.max(3, played / 2, showsMoves ? 0 : turnsPerShell * Math.max(1, 20 * cellsPerPixel));
}
