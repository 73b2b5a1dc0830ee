// Links to hand to another device, with their QR codes.

import { say } from "../play/words.js";
import { call } from "./api.js";
import { button, h, openDialog } from "./dom.js";

/** @param {string} path Below the root. */
export async function linkPanel(path) {
  const { url, qr, local_only, lan } = await call("POST", "/link", { body: { path } });
  const code = h("div", { className: "qr", role: "img", "aria-label": say("qr-code-of-the-link") });
  code.innerHTML = qr;
  const [before, after] = say("local-link-use-option", { option: "--lan" }).split("--lan");
  const warning = h(
    "p",
    { className: "caution" },
    ...(lan ? [say("local-link-use-address")] : [before, h("code", {}, "--lan"), after]),
  );
  return h(
    "div",
    { className: "stack share" },
    code,
    copyField(say("link"), url),
    local_only && warning,
  );
}

/** @param {string} title @param {string} text @param {string} path */
export async function showLink(title, text, path) {
  return openDialog(title, h("p", {}, text), await linkPanel(path));
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const field = h("input", { readOnly: true, value, "aria-label": label });
  field.onfocus = () => field.select();
  const copy = button(say("copy"), async () => {
    field.focus();
    field.select();
    // The clipboard API needs HTTPS, which a table on a home network does not have.
    const written = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    copy.textContent = written || document.execCommand("copy") ? say("copied") : say("selected");
  });
  return h("div", { className: "joined" }, field, copy);
}
