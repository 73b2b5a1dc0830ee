// Which part of a zoomed board to show. All lengths are shares of the board.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{across: number, down: number}} Size */
/** @typedef {Point & Size & {worth: number}} Spot */

/** The middle of the window that shows most of what is worth seeing.
 * @param {Spot[]} spots @param {Size} window */
export function bestView(spots, window) {
  let best = { middle: { x: 0.5, y: 0.5 }, worth: 0 };
  if (!spots.length) return best;
  // Some best window has a spot at its top edge and one at its left.
  const xs = new Set(spots.map(({ x, across }) => round(x + (window.across - across) / 2)));
  const ys = new Set(spots.map(({ y, down }) => round(y + (window.down - down) / 2)));
  for (const x of xs) {
    for (const y of ys) {
      const worth = worthSeen(spots, window, { x, y });
      if (worth > best.worth) best = { middle: { x, y }, worth };
    }
  }
  return { ...best, middle: middleOf(seen(spots, window, best.middle)) };
}

/** @param {Spot[]} spots @param {Size} window @param {Point} middle */
export function worthSeen(spots, window, middle) {
  return seen(spots, window, middle).reduce((total, { worth }) => total + worth, 0);
}

/** One that is larger than the window counts while it fills it.
 * @param {Spot[]} spots @param {Size} window @param {Point} middle */
function seen(spots, window, middle) {
  return spots.filter(
    ({ x, y, across, down }) =>
      Math.abs(x - middle.x) <= Math.abs(window.across - across) / 2 + 0.002 &&
      Math.abs(y - middle.y) <= Math.abs(window.down - down) / 2 + 0.002,
  );
}

/** @param {Spot[]} spots */
function middleOf(spots) {
  const xs = spots.flatMap(({ x, across }) => [x - across / 2, x + across / 2]);
  const ys = spots.flatMap(({ y, down }) => [y - down / 2, y + down / 2]);
  return { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: (Math.min(...ys) + Math.max(...ys)) / 2 };
}

/** @param {number} share */
function round(share) {
  return Math.round(share * 1000) / 1000;
}
