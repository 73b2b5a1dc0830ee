// Being told of your turn: by the page while it is out of sight, and by Web Push once it is closed.

import { say } from "../play/words.js";
import { ROOT, call } from "./api.js";
import { button, tell } from "./dom.js";
import { recall, remember } from "./memory.js";

const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;

const notifying = () =>
  canNotify && Notification.permission === "granted" && Boolean(recall("notify"));

/** None, where this browser could not show a notification. */
export function notifyButton() {
  if (!canNotify) return null;
  const label = () => (notifying() ? say("stop-notifying-me") : say("notify-me-of-my-turn"));
  const made = button(label(), async () => {
    await (notifying() ? stop() : start());
    made.textContent = label();
  });
  return made;
}

async function start() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(say("this-browser-blocks-notifications-from"));
  }
  const worker = await activeWorker();
  remember("notify", true);
  try {
    const { key } = await call("GET", "/me/push");
    const options = { userVisibleOnly: true, applicationServerKey: key };
    await register(await worker.pushManager.subscribe(options));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    tell(say("only-while-the-page-is"), say("cannot-be-reached-closed", { cause: message }));
  }
}

/** @param {PushSubscription} subscription */
async function register(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  await call("PUT", "/me/push", { body: { endpoint, keys } });
}

/** The server writes to a subscription in the language in which it was last sent. */
export async function renewPush() {
  const subscription = notifying() && (await (await activeWorker()).pushManager?.getSubscription());
  if (subscription) await register(subscription);
}

async function stop() {
  await call("DELETE", "/me/push");
  remember("notify", false);
  await (await (await activeWorker()).pushManager?.getSubscription())?.unsubscribe();
}

/** @param {string} game Its title. @param {string} table */
export async function notifyOfTurn(game, table) {
  if (!document.hidden || !notifying()) return;
  await (await activeWorker()).showNotification(say("your-move"), { body: game, tag: table });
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
