// Small helpers for making and measuring elements. Strings always go in as text.

import { say } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {HTMLElement | SVGGraphicsElement} Thing An element of a scene. */

/** @param {Element} element @param {Attributes} attributes False and null ones are removed. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.filter((child) => !!child).map((c) => /** @type {Node} */ (c)),
  );
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {Attributes} attributes @param {(event: Event) => unknown} press @param {Child[]} children */
export function button(attributes, press, ...children) {
  const element = html("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", press);
  return element;
}

/** @param {string} markup From the drawing kit, which has escaped its text. */
export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

const GLYPHS = {
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.4 9.5a2.6 2.6 0 1 1 3.9 2.3c-.9.5-1.3 1-1.3 1.9M12 16.8v.1",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v5.5M12 7.6v.1",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  close: "M6 6l12 12M18 6L6 18",
  closer: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  further: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L21 21M8 10.5h5",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9",
  back: "M14 6l-6 6 6 6",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  home: "M3 11.5 12 4l9 7.5M6 10v10h4.5v-5h3v5H18V10",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M10 6l6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.1",
  stop: "M7 7h10v10H7z",
  crown: "M5 18L3 8l5 4 4-7 4 7 5-4-2 10z",
};

/** @param {keyof typeof GLYPHS} name */
export function glyph(name) {
  const attributes = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] }));
}

/** @param {keyof typeof GLYPHS} name @param {string} label @param {(event: Event) => unknown} press */
export function iconButton(name, label, press) {
  return button({ class: "icon-button", "aria-label": label, title: label }, press, glyph(name));
}

/** @param {{fill: string, ink: string, mark: string} | undefined} standing */
export function seatMark(standing) {
  return svg(
    "svg",
    { class: "seat-mark", viewBox: "-18 -18 36 36", "aria-hidden": "true" },
    standing && svg("circle", { r: 18, fill: standing.fill }),
    standing && svg("path", { d: standing.mark, fill: standing.ink }),
  );
}

/** @param {ParentNode} parent @param {string} selector */
export function all(parent, selector) {
  return /** @type {Thing[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {Element} element */
export function isShown(element) {
  return element.isConnected && !element.closest("[hidden]");
}

/** @param {DOMRect} box */
export function centre(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** @param {SVGElement} element The outermost SVG that holds it. */
export function pictureOf(element) {
  let root = element;
  while (root.ownerSVGElement) root = root.ownerSVGElement;
  return /** @type {SVGSVGElement} */ (root);
}

/** A stand-alone copy of a thing's picture, if it has one. @param {Thing} thing */
export function portrait(thing) {
  let copy;
  if (thing instanceof HTMLElement) {
    copy = /** @type {SVGSVGElement | undefined} */ (thing.querySelector("svg")?.cloneNode(true));
  } else if (thing.querySelector(":scope > :not([data-outline])")) {
    const { x, y, width, height } = thing.getBBox();
    if (!width) return undefined;
    const art = /** @type {Element} */ (thing.cloneNode(true));
    art.removeAttribute("transform");
    copy = /** @type {SVGSVGElement} */ (pictureOf(thing).cloneNode(false));
    set(copy, { viewBox: `${x - 1} ${y - 1} ${width + 2} ${height + 2}`, width, height });
    copy.append(art);
  }
  if (!copy) return undefined;
  copy.querySelector(".lights")?.remove();
  for (const part of all(copy, "[data-key], [data-note]")) {
    set(part, { "data-key": null, "data-note": null });
  }
  copy.setAttribute("aria-hidden", "true");
  return copy;
}

/** Waits until nobody is typing and no dialog is open, so that `act` takes nothing from them.
 * @param {() => void} act @returns {() => void} Calls it off. */
export function whenFree(act) {
  let timer = 0;
  const attempt = () => {
    const typing = document.activeElement?.matches("textarea, input:not([type=range])");
    if (typing || document.querySelector("dialog[open]")) timer = setTimeout(attempt, 250);
    else act();
  };
  attempt();
  return () => clearTimeout(timer);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Opens a modal dialog, which leaves the page when it closes.
 * @param {HTMLElement} root @param {string} kind @param {string} title @param {Child[]} children */
export function openDialog(root, kind, title, ...children) {
  const close = iconButton("close", say("close"), () => dialog.close());
  close.classList.add("closer");
  const dialog = html("dialog", { class: kind, "aria-label": title }, ...children, close);
  dialog.addEventListener("close", () => dialog.remove());
  root.append(dialog);
  dialog.showModal();
  return dialog;
}
