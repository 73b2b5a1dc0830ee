// A system notification when it is your move and the page is out of sight.

import { recall, remember } from "./keyring.js";

export const canNotify = isSecureContext && "Notification" in window;

export const notifying = () =>
  canNotify && Notification.permission === "granted" && Boolean(recall("notify"));

export async function toggleNotifying() {
  const wanted = !notifying();
  if (wanted && (await Notification.requestPermission()) !== "granted") {
    throw new Error("This browser blocks notifications from the table.");
  }
  remember("notify", wanted);
}

/** @param {string} title @param {string} tag Replaces the last notification that had it. */
export function notifyOfTurn(title, tag) {
  if (!document.hidden || !notifying()) return;
  try {
    new Notification("Your move", { body: title, tag }).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker. The tab's title still changes.
  }
}
