// Whether a game counts towards ratings, as the table's page tells it.

import { confirmThen, fill, h } from "./dom.js";
import { signed } from "../play/dom.js";

/** @import {Access} from "./access.js" */
/** @import {Room} from "./connection.js" */
/** @typedef {{rating: number | null, change: number | null, unrated: string}} Rated */

/** @type {Record<string, string>} */
const REASONS = {
  earlier: "it began before there were ratings",
  imported: "it came from a record",
  variant: "it has custom content",
  shared: "one device began with several seats",
  bot: "one of its bots has no rating",
  hint: "a hint was taken",
  undo: "a move was undone against people",
  practice: "it was practice",
  "stand-in": "a bot was asked to play for someone",
  unknown: "not every player had a profile of their own",
  merged: "it was played under another profile",
};

/** @param {string} reason */
export const unratedLine = (reason) => `Unrated: ${REASONS[reason]}.`;

/** @param {Rated} result */
export function ratingLine({ rating, change, unrated }) {
  if (rating === null || change === null)
    return h("span", { className: "muted" }, unratedLine(unrated));
  const className = change < 0 ? "loss" : "gain";
  return h("span", {}, `Rating ${rating} `, h("b", { className }, signed(change)));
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
 * Asks before doing what would cost other people their rated game.
 * @template T
 * @param {Room | undefined} room @param {string} verb @param {() => Promise<T>} action
 * @returns {Promise<T>} If the player thinks better of it, it rejects with nothing to say.
 */
export function unrating(room, verb, action) {
  if (!room || room.unrated || room.seats.filter((seat) => seat.person).length < 2) return action();
  return new Promise((resolve, reject) => {
    const text = "The game will no longer count towards anyone’s rating, and the others are told.";
    const dialog = confirmThen(`${verb}?`, text, verb, () => resolve(action()));
    dialog.addEventListener("close", () => reject(new Error("")));
  });
}
