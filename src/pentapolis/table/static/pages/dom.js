// What the pages around the game add to the scene player's helpers.

import { LOCALE, say } from "../play/words.js";
import * as base from "../play/dom.js";
import { pageData } from "./api.js";

/** @import {Child} from "../play/dom.js" */
/** @typedef {Parameters<typeof base.glyph>[0]} Glyph */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [properties] A name with a hyphen is an attribute.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, properties = {}, ...children) {
  const element = base.html(tag, {}, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/** Keeps the focus on a control with an id. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  base.fill(element, ...children);
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {Glyph} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  return base.iconButton(name, label, guarded(action));
}

/** @param {Glyph} name @param {string} label @param {string} href */
export function iconLink(name, label, href) {
  const attributes = { class: "icon-button", "aria-label": label, title: label, href };
  return base.html("a", attributes, base.glyph(name));
}

/** @param {string} label @param {() => unknown} action @param {string} [kind] */
export function button(label, action, kind = "") {
  return base.button({ class: `button ${kind}` }, guarded(action), label);
}

/**
 * A handler that ignores taps while it is at work, and shows a failure beside the control.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    const control = /** @type {Element} */ (event.currentTarget);
    const place = control.closest("dialog, .card");
    place?.querySelector(":scope > .refusal")?.remove();
    try {
      await action();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (!message) return;
      if (!place?.isConnected) return void tell(say("that-did-not-work"), message);
      const refusal = h("p", { className: "refusal", role: "alert" }, message);
      place.append(refusal);
      refusal.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  };
}

/**
 * Opens a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", say("close"), () => dialog.close());
  const heading = h("div", { className: "dialog-heading" }, h("h2", {}, title), close);
  const dialog = h(
    "dialog",
    { "aria-label": title, className: "page-dialog" },
    heading,
    ...children,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} text */
export function tell(title, text) {
  return openDialog(title, h("p", {}, text));
}

/**
 * @param {string} question @param {string} text @param {string} verb @param {() => unknown} action
 * @param {string} [kind]
 */
export function confirmThen(question, text, verb, action, kind = "danger") {
  const goAhead = async () => {
    await action();
    dialog.close();
  };
  const cancel = button(say("cancel"), () => dialog.close());
  const buttons = h("div", { className: "dialog-buttons" }, cancel, button(verb, goAhead, kind));
  const dialog = openDialog(question, h("p", {}, text), buttons);
  return dialog;
}

// A key that is held must not also answer the dialog that its first press opened.
addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || event.key === " ";
  const isButton = event.target instanceof Element && event.target.closest("button, a");
  if (presses && event.repeat && isButton) event.preventDefault();
});

/** @type {{fill: string, ink: string, mark: string}[]} */
const colours = pageData()?.colours ?? [];

/** @param {number} seat */
export const colourOf = (seat) => colours[seat % colours.length];

/** @param {number} seat The seat's shape on its colour. */
export function seatMark(seat) {
  const mark = base.seatMark(colourOf(seat));
  mark.setAttribute("class", "seat-badge");
  return mark;
}

/** @param {string} word */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1).replace(/[_-]/g, " ");

/** @param {string} bot Such as "Easy bot". */
export const botName = (bot) => say("bot-name", { bot, name: capitalised(bot) });

/** @param {string} bot Such as "Easy". */
export const botLevel = (bot) => say("bot-level", { bot, name: capitalised(bot) });

/** @param {number} seconds Since 1970. */
export const shortDate = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });

/** @param {string} id Of an element that the page's template has. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
