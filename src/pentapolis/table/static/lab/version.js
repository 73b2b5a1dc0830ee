// The version on the bench: its edits, and all that can be done with it.

import { call } from "../pages/api.js";
import { button, confirmThen, fill, guarded, h, openDialog } from "../pages/dom.js";
import { nameInput } from "../pages/fields.js";
import { setUp } from "../pages/setup.js";
import { LAB, ORIGINAL, counted, fileLink, game, nameOf, offer, part } from "./shelf.js";
import { points, refresh, setupWords, shelf, startPlaytest } from "./shelf.js";

/** @typedef {{players: number, options: import("./shelf.js").Options, games: number}} Played */

const LEAST_PLAYED = 2;
const BOT_GAMES_BESIDE_PEOPLE = 500;

let current = "";

const route = () => `${LAB}/versions/${current}`;

/** @param {string} id */
export async function showVersion(id) {
  const others = shelf.versions.filter((each) => each.id !== id);
  const earlier = shelf.versions[shelf.versions.findIndex((each) => each.id === id) - 1];
  offer(part("against"), others, id === current ? part("against").value : earlier?.id);
  if (id !== current) for (const stale of ["edits", "played"]) fill(part(stale));
  current = id;
  part("name").textContent = nameOf(id);
  part("own").hidden = id === ORIGINAL;
  part("comparing").hidden = !others.length;
  part("workbook").href = fileLink(id, "workbook");
  const about = await call("GET", route()).catch((/** @type {Error} */ error) => error);
  if (id !== current) return;
  if (about instanceof Error) {
    return fill(part("edits"), h("p", { className: "refusal" }, about.message));
  }
  const { edits, played } = about;
  const edited = `${counted(edits.length, "edit")} to the original:`;
  const summary = edits.length ? edited : "The game's own content.";
  fill(part("edits"), h("p", { className: "muted" }, summary), edits.length > 0 && points(edits));
  const none = "None yet. Games that are played to the end here get a report of their own.";
  fill(
    part("played"),
    ...played.map(playedRow),
    !played.length && h("p", { className: "muted" }, none),
  );
}

/** @param {Played} played */
function playedRow({ players, options, games }) {
  const wish = { kind: "people", players, options, games: BOT_GAMES_BESIDE_PEOPLE };
  return h(
    "p",
    { className: "task" },
    h("span", {}, `${counted(games, "game")} for ${setupWords(players, options)}`),
    games >= LEAST_PLAYED
      ? button("Report on them", () => start(wish))
      : h("small", { className: "muted" }, "A report needs two."),
  );
}

function trial() {
  const form = new FormData(part("trial"));
  const options = game.options.map(({ name }) => [name, form.get(`option-${name}`)]);
  const [players, games] = [form.get("players"), form.get("games")].map(Number);
  return { players, games, options: Object.fromEntries(options) };
}

/** @param {object} wish */
const start = (wish) => startPlaytest({ version: current, ...wish });

function rename() {
  const name = nameInput({ value: nameOf(current), required: true, "aria-label": "Its name" });
  const onsubmit = guarded(async () => {
    await call("PUT", route(), { body: { name: name.value } });
    dialog.close();
    await refresh();
  });
  const save = h("button", { className: "button primary" }, "Rename");
  const dialog = openDialog("Rename", h("form", { className: "joined", onsubmit }, name, save));
  name.select();
}

function remove() {
  const loss = "Its reports and comparisons go with it, for good. Its tables stay.";
  confirmThen(`Delete ${nameOf(current)}?`, loss, "Delete", async () => {
    await call("DELETE", route());
    await refresh();
  });
}

/** Fetched rather than linked to, so that the wait and any refusal show here. */
async function downloadPdf() {
  const control = part("print");
  const label = control.textContent;
  const query = new URLSearchParams(/** @type {any} */ (new FormData(part("trial"))));
  const download = `${game.title} - ${nameOf(current)}.pdf`;
  control.textContent = "Drawing…";
  try {
    const response = await fetch(`${fileLink(current, "print")}?${query}`);
    if (!response.ok) throw new Error((await response.json()).error);
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } finally {
    control.textContent = label;
  }
}

part("trial").onsubmit = guarded(() =>
  start({ ...trial(), learning: Number(new FormData(part("trial")).get("learning")) }),
);
part("compare").onclick = guarded(() =>
  start({ ...trial(), kind: "comparison", against: part("against").value }),
);
part("print").onclick = guarded(downloadPdf);
part("rename").onclick = rename;
part("delete").onclick = remove;
part("play").onclick = () => {
  const title = current === ORIGINAL ? game.title : `${game.title}: ${nameOf(current)}`;
  setUp({ ...game, title }, `${route()}/tables`);
};
