// Talking to the server.

import { say } from "../play/words.js";

/** What every path starts with, which a reverse proxy may lengthen. */
export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

const PATIENCE_MS = 20_000;

/** @returns {any} What the server wrote into the page. */
export function pageData() {
  return JSON.parse(document.getElementById("page-data")?.textContent ?? "null");
}

/**
 * Rejects with an error whose message is fit to show. Nothing is ever sent twice.
 * @param {string} method
 * @param {string} path Below `/api`.
 * @param {{token?: string | null, body?: object, patience?: number}} [extras] A file is sent as is.
 * @returns {Promise<any>}
 */
export async function call(method, path, { token, body, patience = PATIENCE_MS } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  const response = await fetch(`${ROOT}/api${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: waiting.signal,
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error ?? say("the-server-cannot-be-reached"));
}

/**
 * Saves a record, or other JSON, as a file.
 * @param {{game?: string}} record @param {string} [name]
 */
export function download(record, name = record.game ?? "table") {
  const link = document.createElement("a");
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  link.href = URL.createObjectURL(file);
  link.download = `${name}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
