// Being the same person on another device, or after this one has forgotten.

import { ROOT, call, pageData } from "./api.js";
import { button, confirmThen, h, openDialog } from "./dom.js";
import { remember } from "./memory.js";
import { copyField, showLink } from "./share.js";

/** @param {string} [table] Where the other device goes next. */
export async function showPairing(table) {
  const { code, minutes } = await call("POST", "/me/pairing");
  return showLink(
    "Add a device",
    `Open this on your other device, and it plays as you. It works once, for ${minutes} minutes.`,
    `/me#device=${code}${table ? `&table=${table}` : ""}`,
  );
}

export async function showRecoveryCode() {
  const { code } = await call("POST", "/me/recovery");
  const done = button("I have saved it", () => dialog.close(), "primary wide");
  const dialog = openDialog(
    "Your recovery code",
    h(
      "p",
      {},
      "Write it down, and keep it private. It brings your games and ratings back on any device, and is shown only now.",
    ),
    h("div", { className: "stack code" }, copyField("Your code", code), done),
  );
}

/**
 * Asks first, as someone else's link could otherwise take over this device's games.
 * @param {string} code A recovery code, or one from `showPairing`. @param {string | null} [table]
 */
export async function signIn(code, table) {
  const { name } = await call("POST", "/me/whose", { body: { code } });
  const warning = pageData().profile
    ? " Your present games here move to that profile, unless another device or a recovery code keeps them."
    : "";
  confirmThen(
    name ? `Are you ${name}?` : "Is this your profile?",
    `Go on only if the code is your own.${warning}`,
    "That is me",
    async () => {
      await call("POST", "/me/devices", { body: { code } });
      remember("notify", false); // the subscription was the last profile's
      location.assign(table ? `${ROOT}/t/${encodeURIComponent(table)}` : `${ROOT}/`);
    },
    "primary",
  );
}
