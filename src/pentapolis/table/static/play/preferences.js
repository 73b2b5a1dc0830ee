// What this browser remembers. Where storage is refused, it lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`pentapolis.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`pentapolis.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
}

const DEFAULTS = { sound: false, follow: true, tips: true };

/** @typedef {keyof typeof DEFAULTS} Switch */

/** @param {Switch} name */
export function isOn(name) {
  return recall(name) ? recall(name) === "on" : DEFAULTS[name];
}

/** Whether moves that Undo can take back are made without Confirm. @param {string} gameId */
export function isOneTap(gameId) {
  return recall(`one-tap.${gameId}`) === "on";
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
