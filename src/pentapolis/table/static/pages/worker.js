// The service worker. It shows notifications, which phones allow from nowhere else, and caches nothing.

/** @type {any} */
const worker = self;
const ROOT = new URL("../..", location.href).href;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, table } = event.data.json();
  event.waitUntil(worker.registration.showNotification(title, { body, tag: table }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(`${ROOT}t/${event.notification.tag}`));
});

/** @param {string} url */
async function goTo(url) {
  /** @type {{url: string, focus: () => unknown}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
