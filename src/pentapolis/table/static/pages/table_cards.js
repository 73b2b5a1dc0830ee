// A table as a card in a list: its game, who is there, and how it stands.

import { listed, say } from "../play/words.js";
import { ROOT, pageData } from "./api.js";
import { clockName } from "./clocks.js";
import { h, shortDate } from "./dom.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {"lobby" | "playing" | "over" | "damaged"} status
 * @property {boolean} removed
 * @property {number} changed_at
 * @property {string[]} names An open seat has none.
 * @property {string} game
 * @property {string} [version]
 * @property {number} player
 * @property {number[]} winners
 * @property {boolean} [your_move]
 * @property {boolean} [stood_in] A bot is playing your seat.
 * @property {import("./clocks.js").ClockWish} [clock]
 * @property {string} [host] The key of its host, if that is you.
 */

/** @type {import("./fields.js").GameInfo[]} */
const games = pageData().games;

/** @param {string} id */
export const titleOf = (id) => games.find((game) => game.id === id)?.title ?? say("a-table");

/** @param {string} id */
export function coverOf(id) {
  const known = games.some((game) => game.id === id);
  const src = known ? `${ROOT}/rules/${id}/cover.svg` : `${ROOT}/static/pages/icon.svg`;
  return h("img", { src, alt: "" });
}

/** @param {Summary} table @param {import("../play/dom.js").Child} [last] */
export function tableCard(table, last) {
  const calls = (table.your_move || table.stood_in) && !table.removed;
  const when =
    table.status === "lobby" && table.clock ? clockName(table.clock) : shortDate(table.changed_at);
  const about = h(
    "span",
    { className: "about" },
    h("b", {}, titleOf(table.game), table.version ? `: ${table.version}` : ""),
    h("small", { className: "muted" }, listed(table.names.filter(Boolean))),
    h(
      "small",
      { className: calls ? "your-move" : "" },
      table.stood_in ? say("a-bot-is-playing-your") : `${standing(table)} · ${when}`,
    ),
  );
  const link = { id: `table-${table.id}`, href: `${ROOT}/t/${table.id}` };
  const parts = [coverOf(table.game), about];
  const isButton = last instanceof HTMLButtonElement;
  const body = table.removed ? h("span", {}, ...parts) : h("a", link, ...parts, !isButton && last);
  return h("li", { className: "card" }, body, isButton && last);
}

/** @param {Summary} table */
function standing({ status, names, player, your_move, winners }) {
  if (status === "damaged") return say("damaged");
  if (status === "playing")
    return your_move ? say("your-move") : say("name-to-move", { name: names[player] });
  if (status === "over")
    return winners.length
      ? say("names-won", {
          names: listed(winners.map((seat) => names[seat])),
          count: winners.length,
        })
      : say("resigned");
  const open = names.filter((name) => !name).length;
  return open ? say("open-seats", { count: open }) : say("about-to-start");
}
