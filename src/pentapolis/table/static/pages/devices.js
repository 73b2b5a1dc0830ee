// Being the same person on another device, or after this one has forgotten.

import { say } from "../play/words.js";
import { ROOT, call, pageData } from "./api.js";
import { button, confirmThen, h, openDialog } from "./dom.js";
import { remember } from "./memory.js";
import { copyField, showLink } from "./share.js";

/** @param {string} [table] Where the other device goes next. */
export async function showPairing(table) {
  const { code, minutes } = await call("POST", "/me/pairing");
  return showLink(
    say("add-a-device"),
    say("device-link", { count: minutes }),
    `/me#device=${code}${table ? `&table=${table}` : ""}`,
  );
}

export async function showRecoveryCode() {
  const { code } = await call("POST", "/me/recovery");
  const done = button(say("i-have-saved-it"), () => dialog.close(), "primary wide");
  const dialog = openDialog(
    say("your-recovery-code"),
    h("p", {}, say("write-it-down-and-keep")),
    h("div", { className: "stack code" }, copyField(say("your-code"), code), done),
  );
}

/**
 * Asks first, as someone else's link could otherwise take over this device's games.
 * @param {string} code A recovery code, or one from `showPairing`. @param {string | null} [table]
 */
export async function signIn(code, table) {
  const { name } = await call("POST", "/me/whose", { body: { code } });
  confirmThen(
    name ? say("are-you", { name }) : say("is-this-your-profile"),
    say("only-your-own-code", { has_profile: !!pageData().profile }),
    say("that-is-me"),
    async () => {
      await call("POST", "/me/devices", { body: { code } });
      remember("notify", false); // the subscription was the last profile's
      location.assign(table ? `${ROOT}/t/${encodeURIComponent(table)}` : `${ROOT}/`);
    },
    "primary",
  );
}
