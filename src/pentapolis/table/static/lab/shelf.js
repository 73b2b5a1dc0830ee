// What the lab's scripts share: the game, its routes, and the versions and playtests there are.

import { ROOT, call, pageData } from "../pages/api.js";
import { fill, h } from "../pages/dom.js";

/**
 * @typedef {{id: string, name: string}} Version
 * @typedef {Record<string, string | boolean>} Options
 *
 * @typedef {object} Playtest
 * @property {string} id
 * @property {"report" | "comparison" | "people" | "retest"} kind
 * @property {string | null} version Null is the original.
 * @property {string | null} against
 * @property {number} players
 * @property {Options} options
 * @property {number} games
 * @property {string} subject Of a retest.
 * @property {number} learning The minutes for which its bots learned the version.
 * @property {number} made_at
 * @property {"waiting" | "running" | "finished" | "stopped" | "failed"} state
 * @property {Status} status
 *
 * @typedef {object} Status
 * @property {string} [stage]
 * @property {number} [done]
 * @property {number} [total]
 * @property {string} [error]
 * @property {number} [games]
 * @property {string} [summary]
 * @property {string[]} [findings]
 * @property {string[]} [subjects] One for each of a playtest's findings.
 * @property {string[]} [unsettled]
 */

const POLL_MS = 700;
const RETRY_MS = 2000;

/** @type {import("../pages/fields.js").GameInfo} */
export const game = pageData().game;
export const LAB = `/lab/${game.id}`;
export const ORIGINAL = "original";

/** @type {{versions: Version[], playtests: Playtest[]}} */
export const shelf = { versions: [], playtests: [] };

/** @type {(() => void)[]} */
export const whenRead = [];

let timer = 0;
let asked = 0;

/** Reads the shelf, and goes on reading it while a playtest is under way. */
export async function refresh() {
  const turn = ++asked;
  const answer = await call("GET", LAB).catch((/** @type {Error} */ error) => error);
  if (turn !== asked) return;
  clearTimeout(timer);
  part("trouble").hidden = !(answer instanceof Error);
  if (answer instanceof Error) {
    part("trouble").textContent = answer.message;
    timer = setTimeout(refresh, RETRY_MS);
    return;
  }
  Object.assign(shelf, answer);
  if (shelf.playtests.some(isUnderWay)) timer = setTimeout(refresh, POLL_MS);
  for (const show of whenRead) show();
}

/** @param {Playtest} playtest */
export const isUnderWay = ({ state }) => state === "waiting" || state === "running";

/** @param {string} id @returns {any} */
export const part = (id) => document.getElementById(id);

/** @param {string | null} id */
export const nameOf = (id) => shelf.versions.find((each) => each.id === (id ?? ORIGINAL))?.name;

/** @param {string} id @param {string} file */
export const fileLink = (id, file) => `${ROOT}${LAB}/versions/${id}/${file}`;

/** @param {HTMLSelectElement} menu @param {Version[]} versions @param {string} chosen */
export function offer(menu, versions, chosen) {
  const option = (/** @type {Version} */ { id, name }) =>
    h("option", { value: id, selected: id === chosen }, name);
  fill(menu, ...versions.map(option));
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The players, and each option that is not at its default. @param {number} players @param {Options} options */
export function setupWords(players, options) {
  const unusual = game.options.flatMap(({ name, title, choices, labels }) => {
    const at = choices.indexOf(options[name]);
    return at > 0 ? `${title}: ${labels[at]}` : [];
  });
  return `${players} players${unusual.length ? ` (${unusual.join(", ")})` : ""}`;
}

/** @param {string[]} lines */
export const points = (lines) =>
  h("ul", { className: "points", tabIndex: 0 }, ...lines.map((line) => h("li", {}, line)));

/** @param {object} wish */
export async function startPlaytest(wish) {
  const { id } = await call("POST", `${LAB}/playtests`, { body: wish });
  await refresh();
  part(`playtest-${id}`)?.scrollIntoView({ block: "center" });
}
