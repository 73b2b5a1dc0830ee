// What this browser remembers for convenience. Losing it costs nobody a seat.

import { ROOT } from "./api.js";

const PREFIX = `pentapolis${ROOT}:`;

/** Stands in for storage where a browser forbids it. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** @param {string} name */
export function forget(name) {
  localStorage.removeItem(PREFIX + name);
}

/** @param {string} start @returns {string[]} The stored names that begin so. */
export function remembered(start) {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + start))
      .map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}
