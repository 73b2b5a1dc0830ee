// A profile's ratings, with their charts, and its results.

import { listed, say } from "../play/words.js";
import { svg } from "../play/dom.js";
import { ROOT } from "./api.js";
import { botLevel, byId, fill, h, shortDate } from "./dom.js";
import { ratingLine } from "./rated.js";
import { coverOf, titleOf } from "./table_cards.js";

/**
 * @typedef {object} Rating
 * @property {string} game
 * @property {number[]} course From before the first of the games shown.
 * @property {number} games
 * @property {boolean} provisional
 * @property {Record<string, number>} bots
 *
 * @typedef {object} Result
 * @property {string} table
 * @property {boolean} has_replay
 * @property {string} game
 * @property {number} finished_at
 * @property {number} place
 * @property {number} score
 * @property {string[]} rivals
 * @property {number | null} rating
 * @property {number | null} change
 * @property {string} unrated Why, if it was.
 */

const [WIDTH, HEIGHT, MARGIN, LABELS] = [320, 150, 10, 84];

/** @param {Rating[]} ratings @param {Result[]} results */
export function showHistory(ratings, results) {
  fill(byId("ratings"), ...ratings.map(ratingCard));
  fill(byId("results"), ...results.map(resultRow));
}

/** @param {Rating} rating */
function ratingCard(rating) {
  const { game, course, games, provisional } = rating;
  const count = say("rated-games", { count: games, provisional: !!provisional });
  return h(
    "li",
    { className: "card rating" },
    h(
      "div",
      { className: "rating-heading" },
      coverOf(game),
      h("div", {}, h("h3", {}, titleOf(game)), h("small", { className: "muted" }, count)),
      h("strong", {}, String(course.at(-1))),
    ),
    chart(rating),
  );
}

/** The rating after each game, against the bots' fixed ones. @param {Rating} rating */
function chart({ course, bots }) {
  const all = [...course, ...Object.values(bots)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const y = (/** @type {number} */ value) =>
    MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const right = WIDTH - LABELS;
  const points = course.map((value, at) => [
    MARGIN + (at / (course.length - 1)) * (right - 2 * MARGIN),
    y(value),
  ]);
  const [cx, cy] = points[points.length - 1];
  const label = say("rating-course", { first: course[0], last: course.at(-1) });
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...Object.entries(bots).flatMap(([bot, value]) => [
      svg("line", { x1: 0, x2: right, y1: y(value), y2: y(value) }),
      svg("text", { x: right + 6, y: y(value) + 4 }, `${botLevel(bot)} ${value}`),
    ]),
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: 5 }),
  );
}

/** @param {Result} result */
function resultRow(result) {
  const { table, has_replay, game, finished_at, place, score, rivals } = result;
  const title = `${titleOf(game)}, ${shortDate(finished_at)}`;
  const replay = {
    href: `${ROOT}/t/${table}/replay`,
    "aria-label": say("replay-title", { title }),
  };
  return h(
    "li",
    {},
    h("span", { className: place === 1 ? "place first" : "place" }, say("place", { place })),
    h(
      "span",
      { className: "who" },
      h("b", {}, titleOf(game)),
      h(
        "small",
        { className: "muted" },
        say("scored-against", { date: shortDate(finished_at), score, rivals: listed(rivals) }),
      ),
      h("small", {}, ratingLine(result)),
    ),
    has_replay && h("a", { className: "button", ...replay }, say("replay")),
  );
}
