// The designer's version of the content: uploading it, and showing what is wrong or changed.

import { call, pageData } from "../pages/api.js";
import { button, fill, h } from "../pages/dom.js";
import { recall, remember } from "../pages/memory.js";

/**
 * @typedef {{source: string, cause: string, suggestion: string, column: string, cell: string}} Problem
 * @typedef {{name: string, problems: Problem[], content?: object, edits?: string[]}} Upload
 */

const { game, most_bytes } = pageData();
const STORED = `lab:${game.id}`;

/** @returns {Upload | null} The latest upload, which outlives a reload. */
export const upload = () => recall(STORED);

/** @param {File} file */
export async function check(file) {
  if (file.size > most_bytes) {
    throw new Error(`${file.name} is over the limit of ${most_bytes / 1e6} MB.`);
  }
  const path = `/lab/${game.id}/content?name=${encodeURIComponent(file.name)}`;
  remember(STORED, { name: file.name, ...(await call("POST", path, { body: file })) });
}

/** @param {Element} place @param {() => void} changed Called when the upload is put aside. */
export function showVerdict(place, changed) {
  const latest = upload();
  if (!latest) return fill(place);
  const putAside = () => {
    remember(STORED, null);
    changed();
  };
  const verdict = latest.problems.length ? problems(latest) : edits(latest);
  fill(place, ...verdict, h("p", {}, button("Go back to the game's own", putAside)));
}

/** @param {Upload} upload */
function problems({ name, problems }) {
  const count = problems.length === 1 ? "one thing" : `${problems.length} things`;
  const items = problems.map(({ source, cell, column, cause, suggestion }) => {
    const place = cell ? `${source}, cell ${cell} (${column})` : source;
    return h("li", {}, h("b", {}, place), `${cause} ${suggestion}`);
  });
  return [
    h("p", { className: "error" }, `Mend ${count} in ${name}, then upload it again.`),
    h("ul", { className: "problems" }, ...items),
  ];
}

/** @param {Upload} upload */
function edits({ name, edits = [] }) {
  const summary = edits.length ? "Your changes:" : "It is the same as the game's own.";
  return [
    h("p", { className: "good" }, `${name} can be played. ${summary}`),
    edits.length > 0 && h("ul", { className: "points", tabIndex: 0 }, ...edits.map((edit) => h("li", {}, edit))),
  ];
}
