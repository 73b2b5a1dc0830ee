// The designer's version of the content: uploading it, and showing what is wrong or changed.

import { call, pageData } from "../pages/api.js";
import { button, fill, h } from "../pages/dom.js";
import { recall, remember } from "../pages/memory.js";

/**
 * @typedef {{source: string, cause: string, suggestion: string, column: string, cell: string}} Problem
 * @typedef {{name: string, data: string}} Sent A file, with its bytes in base 64.
 * @typedef {Sent & {tables: string[], unread: string[]}} Held
 * @typedef {{files: Held[], version: string, problems: Problem[], content?: object, edits?: string[]}} Upload
 */

const { game, most_bytes } = pageData();
const STORED = `lab-files:${game.id}`;

/** @type {Upload | null} */
let latest = recall(STORED);

/** The files so far and what they make together, which outlives a reload. */
export const upload = () => latest;

/** @param {Upload} upload */
export const fileNames = ({ files }) => files.map(({ name }) => name).join(", ");

/** @param {File[]} chosen They join the earlier files that could be read. */
export async function add(chosen) {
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
  const sent = files.map(({ name, data }) => ({ name, data }));
  /** @type {Upload | null} */
  const verdict = sent.length
    ? await call("POST", `/lab/${game.id}/content`, { body: { files: sent } })
    : null;
  for (const file of verdict?.files ?? []) {
    const own = sent.find(({ name }) => name === file.name);
    Object.assign(file, own);
  }
  latest = verdict;
  remember(STORED, null); // so that files too large to store leave no older version behind
  remember(STORED, latest);
}

/** @param {Element} place @param {() => void} changed Called when a file is taken out. */
export function showVerdict(place, changed) {
  if (!latest) return fill(place);
  const { files } = latest;
  const items = files.map((file) => {
    const remove = async () => {
      await check(files.filter((other) => other !== file));
      changed();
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
  const summary = edits.length ? "Your changes:" : "It is the same as the game's own.";
  const items = edits.map((edit) => h("li", {}, edit));
  return [
    h("p", { className: "good" }, `Your version can be played. ${summary}`),
    edits.length > 0 && h("ul", { className: "points", tabIndex: 0 }, ...items),
  ];
}
