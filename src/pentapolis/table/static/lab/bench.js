// One game's page in the lab: runs playtests of the uploaded version, and starts tables with it.

import { ROOT, call, pageData } from "../pages/api.js";
import { fill, guarded, h } from "../pages/dom.js";
import { enterTable } from "../pages/keyring.js";
import { add, fileNames, showVerdict, upload } from "./content.js";

/**
 * @typedef {object} Job
 * @property {string} game
 * @property {string} version
 * @property {"running" | "finished" | "stopped" | "failed"} state
 * @property {number} done
 * @property {number} games
 * @property {string} [error]
 * @property {string} [report]
 * @property {string[]} [headlines]
 *
 * @typedef {{name: string, time: string, players: number, games: number}} Saved
 * @typedef {{job: Job | null, reports: Saved[]}} Status
 */

const POLL_MS = 400;
const RETRY_MS = 2000;
const MOST_HEADLINES = 5;

const { game } = pageData();
const PLAYTEST = `/lab/${game.id}/playtest`;

/** @param {string} id @returns {any} */
const part = (id) => document.getElementById(id);
/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");
/** @param {string} name */
const reportLink = (name) => `${ROOT}/lab/reports/${name}`;

let running = false;
/** @type {Job | null} */
let latestJob = null;
let timer = 0;

const version = () => upload()?.version ?? "";

function variant() {
  const form = new FormData(part("trial"));
  /** @type {{name: string}[]} */
  const offered = game.options;
  const options = Object.fromEntries(offered.map(({ name }) => [name, form.get(`option-${name}`)]));
  return { players: Number(form.get("players")), options, content: upload()?.content };
}

function showContent() {
  showVerdict(part("verdict"), showContent);
  showButtons();
  showResult();
}

/** Findings stand only under the version that was tested. */
function showResult() {
  const job = latestJob?.game === game.id && latestJob?.version === version() ? latestJob : null;
  fill(part("result"), ...(job ? result(job) : []));
}

function showButtons() {
  const latest = upload();
  const broken = Boolean(latest?.problems.length);
  part("run").disabled = broken || running;
  part("play").disabled = broken;
  const played = `With ${latest ? fileNames(latest) : "the game's own content"}`;
  part("version").textContent = broken ? "Mend your version first" : played;
}

/** @param {Status} status */
function showStatus({ job, reports }) {
  running = job?.state === "running";
  showButtons();
  part("running").hidden = !running;
  clearTimeout(timer);
  if (job && running) {
    Object.assign(part("progress"), { max: job.games, value: job.done });
    const other = job.game === game.id ? "" : ` of ${job.game}`;
    part("count").textContent = `${grouped(job.done)} of ${grouped(job.games)} games${other} played`;
    timer = setTimeout(poll, POLL_MS);
  }
  latestJob = job;
  showResult();
  part("earlier").hidden = !reports.length;
  fill(part("earlier").querySelector("ul"), ...reports.map(savedReport));
}

/** @param {Job} job */
function result({ state, error, report, headlines = [] }) {
  if (state === "failed") return [h("p", { className: "refusal" }, error)];
  if (state === "stopped") return [h("p", {}, "Stopped. Run the same playtest to carry on from there.")];
  if (!report) return [];
  const href = reportLink(report);
  const first = headlines.slice(0, MOST_HEADLINES).map((headline) => h("li", {}, headline));
  return [
    h("p", { className: "good" }, `The report is ready. ${first.length ? "It found:" : "Nothing stands out."}`),
    first.length > 0 && h("ul", { className: "points" }, ...first),
    h(
      "p",
      { className: "row" },
      h("a", { className: "button primary", href }, "Read the report"),
      h("a", { className: "button", href, download: report }, "Save it"),
    ),
  ];
}

/** @param {Saved} saved */
function savedReport({ name, time, players, games }) {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const label = `${when}: ${grouped(games)} games for ${players} players`;
  return h("li", {}, h("a", { href: reportLink(name) }, label));
}

async function poll() {
  try {
    showStatus(await call("GET", PLAYTEST));
  } catch (error) {
    part("count").textContent = /** @type {Error} */ (error).message;
    timer = setTimeout(poll, RETRY_MS);
  }
}

part("choose").onclick = () => part("file").click();
part("file").onchange = guarded(async () => {
  const files = [...part("file").files];
  part("file").value = ""; // so that choosing the same file again counts as a change
  if (files.length) await add(files);
  showContent();
});
part("trial").onsubmit = guarded(async () => {
  const games = Number(new FormData(part("trial")).get("games"));
  showStatus(await call("POST", PLAYTEST, { body: { ...variant(), games, version: version() } }));
});
part("stop").onclick = guarded(async () => showStatus(await call("DELETE", PLAYTEST)));
part("play").onclick = guarded(async () => {
  enterTable(await call("POST", `/lab/${game.id}/tables`, { body: variant() }));
});

showContent();
poll();
