// The owner's page: the club's key, its players and its tables.

import { say } from "../play/words.js";
import { call } from "./api.js";
import { button, byId, confirmThen, fill, guarded, h, shortDate } from "./dom.js";
import { linkPanel } from "./share.js";
import { tableCard, titleOf } from "./table_cards.js";

/** @import {Summary} from "./table_cards.js" */
/** @typedef {{id: string, name: string, member: boolean, seen_at: number | null, is_you: boolean}} Player */

const search = /** @type {HTMLInputElement} */ (byId("search"));
let invitation = "";

async function refresh() {
  const asked = search.value;
  /** @type {{key: string | null, players: Player[], tables: Summary[]}} */
  const { key, players, tables } = await call("GET", `/club?find=${encodeURIComponent(asked)}`);
  if (asked !== search.value) return;
  fill(byId("players"), ...players.map(playerRow));
  fill(byId("tables"), ...tables.map(tableRow));
  if (invitation !== (invitation = key ? `/#key=${key}` : "/"))
    fill(byId("invitation"), await linkPanel(invitation));
}

/** @param {string} question @param {string} text @param {string} path */
function removeButton(question, text, path) {
  const remove = () => call("DELETE", path).then(refresh);
  return button(say("remove"), () => confirmThen(question, text, say("remove"), remove), "danger");
}

/** @param {Player} player */
function playerRow({ id, name, member, seen_at, is_you }) {
  const standing = is_you ? say("you") : member ? say("member") : say("guest");
  const text = say("their-profile-is-deleted-and");
  return h(
    "li",
    {},
    h(
      "span",
      { className: "who" },
      h("b", {}, name || say("no-name-yet")),
      h(
        "small",
        { className: "muted" },
        seen_at ? say("last-here", { standing, date: shortDate(seen_at) }) : standing,
      ),
    ),
    !is_you &&
      removeButton(
        name ? say("remove-name", { name }) : say("remove-this-player"),
        text,
        `/club/players/${id}`,
      ),
  );
}

/** @param {Summary} table */
function tableRow(table) {
  const text = say("it-closes-for-everyone-and");
  const question = say("remove-table-of", { title: titleOf(table.game) });
  return tableCard(table, removeButton(question, text, `/club/tables/${table.id}`));
}

document
  .getElementById("new-key")
  ?.addEventListener("click", () =>
    confirmThen(
      say("change-the-clubs-key"),
      say("the-old-link-lets-nobody"),
      say("change-it"),
      () => call("POST", "/club/key").then(refresh),
    ),
  );
search.oninput = () => refresh().catch(() => {});
byId("searching").onsubmit = guarded(refresh);
await refresh();
