// A version that is not saved yet: uploading it, showing what is wrong or changed, and naming it.

import { call, pageData } from "../pages/api.js";
import { button, fill, guarded, h } from "../pages/dom.js";
import { recall, remember } from "../pages/memory.js";
import { LAB, fileLink, game, offer, part, points, refresh, shelf } from "./shelf.js";

/**
 * @typedef {{source: string, cause: string, suggestion: string, column: string, cell: string}} Problem
 * @typedef {{name: string, data: string}} Sent A file, with its bytes in base 64.
 * @typedef {Sent & {tables: string[], unread: string[]}} Held
 * @typedef {{files: Held[], problems: Problem[], edits?: string[]}} Upload
 */

const { most_bytes } = pageData();
const STORED = `lab-files:${game.id}`;

/** The files so far and what they make together, which outlives a reload. @type {Upload | null} */
let latest = recall(STORED);

export function showDraft() {
  offer(part("base"), shelf.versions, shelf.versions[shelf.versions.length - 1].id);
  linkWorkbook();
  showVerdict();
}

function linkWorkbook() {
  part("base-workbook").href = fileLink(part("base").value, "workbook");
}

async function save() {
  const body = { name: part("new-name").value, files: bare(latest?.files ?? []) };
  const { id } = await call("POST", `${LAB}/versions`, { body });
  await check([]);
  part("new-name").value = "";
  location.hash = id;
  await refresh();
}

/** @param {Sent[]} files */
const bare = (files) => files.map(({ name, data }) => ({ name, data }));

/** @param {File[]} chosen They join the earlier files that could be read. */
async function add(chosen) {
  const large = chosen.find((file) => file.size > most_bytes);
  if (large) throw new Error(`${large.name} is over the limit of ${most_bytes / 1e6} MB.`);
  const added = await Promise.all(chosen.map(encoded));
  const kept = (latest?.files ?? []).filter(
    ({ name, tables }) => tables.length && !added.some((file) => file.name === name),
  );
  await check([...kept, ...added]);
}

/** @param {File} file @returns {Promise<Sent>} */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return { name: file.name, data: btoa(text) };
}

/** @param {Sent[]} files */
async function check(files) {
  const sent = bare(files);
  /** @type {Upload | null} */
  const verdict = sent.length
    ? await call("POST", `${LAB}/content`, { body: { files: sent } })
    : null;
  for (const file of verdict?.files ?? []) {
    const own = sent.find(({ name }) => name === file.name);
    Object.assign(file, own);
  }
  latest = verdict;
  remember(STORED, null); // so that files too large to store leave no older version behind
  remember(STORED, latest);
}

function showVerdict() {
  const place = part("verdict");
  part("saving").hidden = !latest?.edits?.length;
  if (!latest) return fill(place);
  const { files } = latest;
  const items = files.map((file) => {
    const remove = async () => {
      await check(files.filter((other) => other !== file));
      showVerdict();
    };
    return heldFile(file, remove);
  });
  const verdict = latest.problems.length ? problems(latest) : edits(latest);
  fill(place, h("ul", { className: "files" }, ...items), ...verdict);
}

/** @param {Held} file @param {() => void} remove */
function heldFile({ name, tables, unread }, remove) {
  const gives = tables.length ? `Gives ${tables.join(", ")}.` : "Cannot be read.";
  const spare = unread.length ? ` Not read: ${unread.join("; ")}.` : "";
  const takeOut = button("Take out", remove);
  takeOut.setAttribute("aria-label", `Take out ${name}`);
  const note = h("small", { className: "muted" }, gives + spare);
  return h("li", {}, h("span", {}, h("b", {}, name), note), takeOut);
}

/** @param {Upload} upload */
function problems({ problems }) {
  const count = problems.length === 1 ? "one thing" : `${problems.length} things`;
  const items = problems.map(({ source, cell, column, cause, suggestion }) => {
    const place = cell ? `${source}, cell ${cell} (${column})` : source;
    return h("li", {}, h("b", {}, place), `${cause} ${suggestion}`);
  });
  return [
    h("p", { className: "error" }, `Mend ${count}, then upload again.`),
    h("ul", { className: "problems" }, ...items),
  ];
}

/** @param {Upload} upload */
function edits({ edits = [] }) {
  const summary = edits.length ? "Your changes:" : "It is the same as the original.";
  return [
    h("p", { className: "good" }, `Your version can be played. ${summary}`),
    edits.length > 0 && points(edits),
  ];
}

part("base").onchange = linkWorkbook;
part("saving").onsubmit = guarded(save);
part("choose").onclick = () => part("file").click();
part("file").onchange = guarded(async () => {
  const files = [...part("file").files];
  part("file").value = ""; // so that choosing the same file again counts as a change
  if (files.length) await add(files);
  showVerdict();
});
