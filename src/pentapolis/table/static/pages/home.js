// The home page: your own games, the tables that are open to all, and starting one.

import { say } from "../play/words.js";
import { ROOT, call, pageData } from "./api.js";
import { byId, button, fill, guarded, h } from "./dom.js";
import { enterTable, keepStored, keepTable } from "./keyring.js";
import { Line } from "./line.js";
import { asMember, takeKeyFromLink } from "./membership.js";
import { setUp } from "./setup.js";
import { tableCard } from "./table_cards.js";

/** @import {Summary} from "./table_cards.js" */

/** @type {import("./fields.js").GameInfo[]} */
const games = pageData().games;
/** @type {Record<string, string>} */
const shown = {};
const line = new Line("/home/socket", { heard: (tables) => tables.mine && show(tables) });
/** For when this device may have become someone else. */
const refresh = () => line.open();

/** @param {{mine: Summary[], listed: Summary[]}} tables */
function show({ mine, listed }) {
  const kept = mine.filter((table) => !table.removed);
  const live = kept.filter((table) => table.status !== "over");
  const finished = kept.filter((table) => table.status === "over");
  const removed = mine.filter((table) => table.removed);
  showList("in-progress", live);
  showList("lobby", listed, ({ status, names }) =>
    status === "lobby" && names.includes("")
      ? h("span", { className: "button primary" }, say("join"))
      : h("span", { className: "button" }, say("watch")),
  );
  showList("finished", finished);
  showList("removed", removed, (table) => button(say("restore"), () => restore(table)));
  const waiting = live.filter((table) => table.your_move).length;
  document.title = waiting ? `(${waiting}) ${say("your-move")} · Pentapolis` : "Pentapolis";
}

/** @param {string} id @param {Summary[]} tables @param {(table: Summary) => Node} [last] */
function showList(id, tables, last) {
  if (shown[id] === (shown[id] = JSON.stringify(tables))) return;
  byId(id).hidden = !tables.length;
  const cards = tables.map((table) => tableCard(table, last?.(table)));
  fill(/** @type {Element} */ (byId(id).querySelector("ul")), ...cards);
}

/** @param {Summary} table */
const restore = ({ id, host }) => call("POST", `/tables/${id}/restore`, { token: host });

/** @param {File | undefined} file */
async function openRecord(file) {
  if (!file) return;
  const made = await call("POST", "/records", { body: file, patience: 120_000 });
  if (!made.over) return enterTable(made);
  await keepTable(made);
  location.assign(`${ROOT}/t/${made.id}/replay`);
}

function pickRecord() {
  const picker = h("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = guarded(() => openRecord(picker.files?.[0]));
  picker.click();
}

show(pageData().tables);
takeKeyFromLink(refresh);
for (const game of games) {
  const play = () => asMember(() => setUp(game));
  for (const opener of document.querySelectorAll(`[data-play="${game.id}"]`)) {
    opener.addEventListener("click", play);
  }
  if (location.hash === `#play=${game.id}`) {
    history.replaceState(null, "", location.pathname);
    void play();
  }
}
byId("open-record").onclick = () => asMember(pickRecord);

addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
keepStored().then(refresh, refresh);
