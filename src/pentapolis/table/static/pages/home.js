// The home page: starting a game, and this browser's own games.

import { ROOT, call, pageData } from "./api.js";
import { button, fill, guarded, h, listed } from "./dom.js";
import { addKeys, enterTable, keysFrom, keysOf, knownTables } from "./keyring.js";
import { setUp } from "./setup.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {"lobby" | "playing" | "over" | "damaged"} status
 * @property {boolean} removed
 * @property {number} changed_at
 * @property {string[]} names
 * @property {string} game
 * @property {number} player
 * @property {boolean} your_move
 * @property {number[]} winners
 */

const TABLES_A_LOOK_UP = 100;
const REFRESH_MS = 15_000;

/** @type {import("./fields.js").GameInfo[]} */
const games = pageData().games;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
let shown = "";

async function showTables() {
  const ids = knownTables();
  /** @type {Summary[]} */
  const all = [];
  while (ids.length) {
    const held = ids.splice(0, TABLES_A_LOOK_UP).map((id) => {
      const { seats, host } = keysOf(id);
      return [id, host ? [...seats, host] : seats];
    });
    all.push(
      ...(await call("POST", "/look-up", { body: { tables: Object.fromEntries(held) } })).tables,
    );
  }
  if (shown === (shown = JSON.stringify(all))) return;
  const kept = all.filter((table) => !table.removed);
  const live = kept.filter((table) => table.status !== "over");
  showList(
    "in-progress",
    live.sort((a, b) => Number(b.your_move) - Number(a.your_move)),
  );
  showList(
    "finished",
    kept.filter((table) => table.status === "over"),
  );
  showList(
    "removed",
    all.filter((table) => table.removed),
  );
  const waiting = live.filter((table) => table.your_move).length;
  document.title = waiting ? `(${waiting}) Your move · Pentapolis` : "Pentapolis";
}

/** @param {string} id @param {Summary[]} tables */
function showList(id, tables) {
  byId(id).hidden = !tables.length;
  fill(/** @type {Element} */ (byId(id).querySelector("ul")), ...tables.map(tableRow));
}

/** @param {Summary} table */
function tableRow(table) {
  const game = games.find(({ id }) => id === table.game);
  const cover = game ? `${ROOT}/rules/${game.id}/cover.svg` : `${ROOT}/static/pages/icon.svg`;
  const day = new Date(table.changed_at * 1000).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
  });
  const parts = [
    h("img", { src: cover, alt: "" }),
    h(
      "span",
      { className: "about" },
      h("b", {}, game?.title ?? "A table"),
      h("small", { className: "muted" }, listed(table.names.filter(Boolean))),
      h(
        "small",
        { className: table.your_move && !table.removed ? "your-move" : "" },
        `${standing(table)} · ${day}`,
      ),
    ),
  ];
  if (!table.removed)
    return h("li", {}, h("a", { className: "card", href: `${ROOT}/t/${table.id}` }, ...parts));
  const restore = async () => {
    await call("POST", `/tables/${table.id}/restore`, { token: keysOf(table.id).host });
    await showTables();
  };
  return h("li", {}, h("div", { className: "card" }, ...parts, button("Restore", restore)));
}

/** @param {Summary} table */
function standing({ status, names, player, your_move, winners }) {
  if (status === "damaged") return "Damaged";
  if (status === "lobby") return "Waiting for players";
  if (status === "over") return `${listed(winners.map((seat) => names[seat]))} won`;
  return your_move ? "Your move" : `${names[player]} to move`;
}

/** @param {File | undefined} file */
async function openRecord(file) {
  if (!file) return;
  const made = await call("POST", "/records", { body: file, patience: 120_000 });
  if (!made.over) return enterTable(made);
  addKeys(made.id, keysFrom(made));
  location.assign(`${ROOT}/t/${made.id}/replay`);
}

for (const game of games) {
  for (const opener of document.querySelectorAll(`[data-play="${game.id}"]`)) {
    opener.addEventListener("click", () => setUp(game));
  }
  if (location.hash === `#play=${game.id}`) {
    history.replaceState(null, "", location.pathname);
    setUp(game);
  }
}

byId("open-record").onclick = () => {
  const picker = h("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = guarded(() => openRecord(picker.files?.[0]));
  picker.click();
};

// If the server is away, the list stays as it was until the next try.
const refresh = () => showTables().catch(() => {});
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MS);
