// Choosing a language: at the foot of a page, and in a table's menu.

import { button, html } from "../play/dom.js";
import { LANGUAGE, say, words } from "../play/words.js";
import { ROOT } from "./api.js";

const A_YEAR = 365 * 24 * 60 * 60;

/** Empty while there is only one. */
export function languageChoice() {
  const buttons = Object.entries(words.languages).map(([code, name]) =>
    button(
      { class: "button quiet", lang: code, "aria-pressed": String(code === LANGUAGE) },
      () => choose(code),
      name,
    ),
  );
  if (buttons.length < 2) return [];
  const attributes = { class: "row languages", role: "group", "aria-label": say("language") };
  const notice = words.notice ? [html("small", { class: "muted" }, words.notice)] : [];
  return [html("div", attributes, ...buttons, ...notice)];
}

/** @param {string} code */
async function choose(code) {
  document.cookie = `pentapolis-language=${code}; path=${ROOT}/; max-age=${A_YEAR}; samesite=lax`;
  // A push in the old language is no reason to keep the page in it.
  await import("./notify.js").then(({ renewPush }) => renewPush()).catch(() => {});
  location.reload();
}

document.getElementById("languages")?.append(...languageChoice());
