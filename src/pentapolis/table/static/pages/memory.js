// What this browser remembers for convenience. Losing it costs nobody a seat.

import { ROOT } from "./api.js";

export const PREFIX = `pentapolis${ROOT}:`;

/** Stands in for storage where a browser forbids it. @type {Map<string, string>} */
export const unsaved = new Map();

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
