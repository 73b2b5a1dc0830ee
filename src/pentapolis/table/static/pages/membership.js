// The club's key, without which a visitor may join and watch tables but not make one.

import { say } from "../play/words.js";
import { call, pageData } from "./api.js";
import { guarded, h, openDialog, tell } from "./dom.js";

/** @type {Promise<boolean>} */
let belongs = Promise.resolve(pageData().belongs);

/** @param {string} key @returns {Promise<{owner: boolean}>} */
const present = (key) => call("POST", "/club/members", { body: { key } });

/** @param {() => unknown} admitted */
export function takeKeyFromLink(admitted) {
  addEventListener("hashchange", () => location.reload());
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  belongs = present(key).then(
    ({ owner }) => (owner ? location.reload() : admitted(), true),
    (error) => (tell(say("that-link-did-not-work"), error.message), pageData().belongs),
  );
}

/** Asks for the key first, if this visitor has not shown it. @param {() => unknown} action */
export async function asMember(action) {
  if (await belongs) return action();
  const field = h("input", {
    required: true,
    autocomplete: "off",
    "aria-label": say("link-or-key"),
  });
  const enter = async () => {
    await present(field.value.trim().replace(/.*#key=/, ""));
    belongs = Promise.resolve(true);
    dialog.close();
    action();
  };
  const dialog = openDialog(
    say("this-club-has-a-key"),
    h("p", {}, say("to-start-a-game-scan")),
    h(
      "form",
      { className: "joined", onsubmit: guarded(enter) },
      field,
      h("button", { className: "button primary" }, say("enter-the-club")),
    ),
  );
}
