// Arrow keys move among a panel's targets, which together make one stop for the Tab key.

/** @import {Thing} from "./dom.js" */
import { all, centre, isShown } from "./dom.js";

/** The targets that the keyboard visits: on a board, only the lit ones. @param {ParentNode} within */
export function targets(within) {
  return all(within, "[data-target]:not(.light.dimmed)").filter(isShown);
}

/** @param {HTMLElement[]} bodies */
export function setTabStops(bodies) {
  for (const body of bodies) {
    const stops = targets(body);
    (stops.find((stop) => stop.matches(".lit")) ?? stops[0])?.setAttribute("tabindex", "0");
  }
}

/** Left and right go through all in reading order; up and down go to the nearest that way.
 * @param {Thing} from @param {string} key @returns {boolean} Whether the key was an arrow. */
export function step(from, key) {
  const spots = targets(from.closest(".pane") ?? from).map((thing) => {
    const { x, y } = centre(thing.getBoundingClientRect());
    return { thing, x, y: Math.round(y / 10) * 10 };
  });
  spots.sort((one, other) => one.y - other.y || one.x - other.x);
  const at = spots.findIndex(({ thing }) => thing === from);
  const here = spots[at];
  if (!here || !key.startsWith("Arrow")) return false;
  const way = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  let next = spots.at((at + way) % spots.length);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const cost = (/** @type {typeof here} */ { x, y }) =>
      Math.abs(y - here.y) + 2 * Math.abs(x - here.x);
    const ahead = spots.filter(({ y }) => (y - here.y) * way > 0);
    next = ahead.sort((one, other) => cost(one) - cost(other))[0];
  }
  if (next) focus(next.thing);
  return true;
}

/** @param {Thing} thing */
export function focus(thing) {
  if (thing.dataset.target !== undefined) {
    for (const other of targets(thing.closest(".pane") ?? thing))
      other.setAttribute("tabindex", "-1");
    thing.setAttribute("tabindex", "0");
  }
  thing.focus();
}
