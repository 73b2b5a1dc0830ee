// The playtests of all versions: those under way, and what the finished ones found.

import { ROOT, call } from "../pages/api.js";
import { button, confirmThen, fill, h } from "../pages/dom.js";
import { ORIGINAL, counted, game, isUnderWay, nameOf, part, points } from "./shelf.js";
import { refresh, setupWords, shelf, startPlaytest } from "./shelf.js";

/** @import {Playtest} from "./shelf.js" */

/** An item is kept while only its progress moves, so that no tap on it is lost.
 * @type {Map<string, HTMLElement>} */
let items = new Map();

export function showReports() {
  const list = part("reports").querySelector("ul");
  const known = items;
  items = new Map();
  for (const [at, playtest] of shelf.playtests.entries()) {
    const key = JSON.stringify([playtest.id, playtest.state, titleOf(playtest)]);
    const item = known.get(key) ?? itemOf(playtest, at === 0);
    items.set(key, item);
    if (isUnderWay(playtest)) showProgress(item, playtest);
  }
  if (String([...items.keys()]) !== String([...known.keys()])) fill(list, ...items.values());
  part("reports").hidden = !items.size;
}

/** @param {Playtest} playtest */
function titleOf({ kind, version, against, subject }) {
  if (kind === "retest") return `${nameOf(version)}: retest of “${subject}”`;
  if (kind === "comparison") return `${nameOf(version)} against ${nameOf(against)}`;
  return `${nameOf(version)}: ${kind === "people" ? "people's games" : "playtest"}`;
}

/** @param {Playtest} playtest @param {boolean} isLatest */
function itemOf(playtest, isLatest) {
  const { id, kind, players, options, status, learning, made_at } = playtest;
  const games = kind === "people" || kind === "retest" ? status.games : playtest.games;
  const bots = learning ? ` · bots learned for ${counted(learning, "minute")}` : "";
  const when = new Date(made_at * 1000).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const played = games ? `${counted(games, "game")} for ` : "";
  const about = h(
    "small",
    { className: "muted" },
    `${played}${setupWords(players, options)}${bots} · ${when}`,
  );
  return h(
    "li",
    { id: `playtest-${id}`, className: "card stack" },
    h("div", {}, h("h3", {}, titleOf(playtest)), about),
    ...bodyOf(playtest, isLatest),
  );
}

/** @param {Playtest} playtest @param {boolean} isLatest */
function bodyOf(playtest, isLatest) {
  const { id, state, status } = playtest;
  const ask = (/** @type {string} */ method, path = "") =>
    call(method, `/lab/playtests/${id}${path}`).then(refresh);
  if (isUnderWay(playtest)) {
    const bar = h("progress", { "aria-label": "Games played" });
    const stop = button("Stop", () => ask("POST", "/stop"));
    return [h("p", { className: "joined" }, bar, stop), h("p", { className: "muted stage" })];
  }
  const confirm = () =>
    confirmThen("Delete this report?", titleOf(playtest), "Delete", () => ask("DELETE"));
  const remove = button("Delete", confirm, "quiet");
  if (state !== "finished") {
    const resume = button(status.error ? "Try again" : "Carry on", () => ask("POST", "/resume"));
    const why = h("p", { className: status.error ? "error" : "" }, status.error ?? "Stopped.");
    return [why, h("p", { className: "row" }, resume, remove)];
  }
  const { summary, findings = [], unsettled = [] } = status;
  if (playtest.kind === "retest") {
    return [h("p", {}, summary), points(findings), h("p", { className: "row" }, remove)];
  }
  const href = `${ROOT}/lab/reports/${id}`;
  const download = `${game.title} - ${titleOf(playtest).replace(":", ",")}.html`;
  return [
    h("p", {}, summary),
    findings.length > 0 && findingsOf(playtest),
    unsettled.length > 0 &&
      h(
        "details",
        { open: isLatest },
        h("summary", {}, `Not settled (${unsettled.length})`),
        points(unsettled),
      ),
    h(
      "p",
      { className: "row" },
      h("a", { className: "button primary", href }, "Read it"),
      h("a", { className: "button", href, download }, "Save it"),
      remove,
    ),
  ];
}

/** Those of bots' games can each be tested afresh. @param {Playtest} playtest */
function findingsOf({ kind, version, players, options, games, learning, status }) {
  const { findings = [], subjects } = status;
  if (kind !== "report" || !subjects) return points(findings);
  const wish = { kind: "retest", version: version ?? ORIGINAL, players, options, games, learning };
  const rows = findings.map((headline, at) => {
    const retest = button("Retest", () => startPlaytest({ ...wish, subject: subjects[at] }));
    retest.ariaLabel = `Retest: ${headline}`;
    return h("li", {}, h("span", {}, headline), retest);
  });
  return h("ul", { className: "points retestable" }, ...rows);
}

/** @param {HTMLElement} item @param {Playtest} playtest */
function showProgress(item, { state, status: { stage, done = 0, total } }) {
  const bar = /** @type {HTMLProgressElement} */ (item.querySelector("progress"));
  if (total) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  const count = total ? `: ${done.toLocaleString("en")} of ${counted(total, "game")}` : "";
  const words = state === "waiting" ? "Waiting for its turn" : (stage ?? "Starting") + count;
  fill(/** @type {Element} */ (item.querySelector(".stage")), words);
}
