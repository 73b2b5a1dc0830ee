// Whether a game counts towards ratings, as the table's page tells it.

import { say } from "../play/words.js";
import { confirmThen, fill, h } from "./dom.js";
import { signed } from "../play/dom.js";

/** @import {Access} from "./access.js" */
/** @import {Room} from "./connection.js" */
/** @typedef {{rating: number | null, change: number | null, unrated: string}} Rated */

/** @param {string} reason */
export const unratedLine = (reason) => say("unrated", { reason });

/** @param {Rated} result */
export function ratingLine({ rating, change, unrated }) {
  if (rating === null || change === null)
    return h("span", { className: "muted" }, unratedLine(unrated));
  const className = change < 0 ? "loss" : "gain";
  return h("span", {}, say("rating-is", { rating }), " ", h("b", { className }, signed(change)));
}

/** For the end screen. It fills in when the server answers. @param {Access} access */
export function ratingNote(access) {
  const note = h("p", { className: "rating-note" });
  const show = (/** @type {{result: Rated | null}} */ { result }) =>
    fill(note, result && ratingLine(result));
  access.asSeat("GET", "/result", undefined, null).then(show, () => {});
  return note;
}

/**
 * Asks before doing what would cost other people their rated game, and oneself any gain.
 * @template T
 * @param {Room | undefined} room @param {string} verb @param {() => Promise<T>} action
 * @returns {Promise<T>} If the player thinks better of it, it rejects with nothing to say.
 */
export function unrating(room, verb, action) {
  if (!room || room.unrated || room.seats.filter((seat) => seat.person).length < 2) return action();
  return new Promise((resolve, reject) => {
    const text = say("the-game-will-no-longer");
    const dialog = confirmThen(say("question", { verb }), text, verb, () => resolve(action()));
    dialog.addEventListener("close", () => reject(new Error("")));
  });
}
