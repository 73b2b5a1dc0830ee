// Building pages. Strings always become text, never markup.

import { pageData } from "./api.js";

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [properties] A name with a hyphen is an attribute.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.replaceChildren(...children.flatMap((child) => child || []));
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const ICONS = {
  home: "M3 11.5 12 4l9 7.5M6 10v10h4.5v-5h3v5H18V10",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", class: "line-icon", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  const properties = { type: "button", className: "icon-button", "aria-label": label };
  return h("button", { ...properties, title: label, onclick: guarded(action) }, icon(name));
}

/** @param {keyof typeof ICONS} name @param {string} label @param {string} href */
export function iconLink(name, label, href) {
  return h("a", { className: "icon-button", "aria-label": label, title: label, href }, icon(name));
}

/** @param {string} label @param {() => unknown} action @param {string} [kind] */
export function button(label, action, kind = "") {
  const className = `button ${kind}`;
  return h("button", { type: "button", className, onclick: guarded(action) }, label);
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
      if (!place?.isConnected) return void tell("That did not work", message);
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
  const close = iconButton("close", "Close", () => dialog.close());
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

/** @param {string} question @param {string} text @param {string} verb @param {() => unknown} action */
export function confirmThen(question, text, verb, action) {
  const goAhead = async () => {
    await action();
    dialog.close();
  };
  const cancel = button("Cancel", () => dialog.close());
  const buttons = h(
    "div",
    { className: "dialog-buttons" },
    cancel,
    button(verb, goAhead, "danger"),
  );
  const dialog = openDialog(question, h("p", {}, text), buttons);
}

/** @type {{fill: string, ink: string, mark: string}[]} */
const colours = pageData()?.colours ?? [];

/** @param {number} seat */
export const colourOf = (seat) => colours[seat % colours.length];

/** @param {number} seat The seat's shape on its colour. */
export function seatMark(seat) {
  const { fill, ink, mark } = colourOf(seat);
  return svg(
    "svg",
    { viewBox: "-18 -18 36 36", class: "seat-badge", "aria-hidden": "true" },
    svg("circle", { r: 18, fill }),
    svg("path", { d: mark, fill: ink }),
  );
}

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1).replace(/[_-]/g, " ");

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
