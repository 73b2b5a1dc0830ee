// A system notification when it is your move and the page is out of sight.

import { ROOT } from "./api.js";
import { recall, remember } from "./memory.js";

export const canNotify =
  isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const notifying = () =>
  canNotify && Notification.permission === "granted" && Boolean(recall("notify"));

export async function toggleNotifying() {
  const wanted = !notifying();
  if (wanted && (await Notification.requestPermission()) !== "granted") {
    throw new Error("This browser blocks notifications from the table.");
  }
  remember("notify", wanted);
}

/** @param {string} game Its title. @param {string} table */
export async function notifyOfTurn(game, table) {
  if (!document.hidden || !notifying()) return;
  await (await activeWorker()).showNotification("Your move", { body: game, tag: table });
}

/** Not `serviceWorker.ready`, which waits for a worker that controls this page. */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(`${ROOT}/static/pages/worker.js`);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) => starting.addEventListener("statechange", resolve));
  }
  return registration;
}
