// The one card that explains things: a preview, a note, a hint or a lesson.
// It lies over whichever part of the screen the player does not need.

/** @import {Child} from "./dom.js" */
import { centre, clamp, fill, html, iconButton, set } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {"preview" | "note" | "lesson" | "recap"} kind
 * @property {string} title
 * @property {Child[]} body
 * @property {SVGElement} [picture]
 * @property {HTMLElement[]} [buttons]
 * @property {() => void} [close] Gives it a cross.
 */

const REFUSAL_MS = 4500;
/** A picture at least this high is a card, whose small print needs enlarging. */
const CARD_PX = 90;

export class Sheet {
  element = html("section", { class: "play-sheet", hidden: true, tabindex: 0 });
  bubble = html("div", { class: "bubble", role: "alert" });
  #timer = 0;

  /** @param {Page | undefined} page @param {Element[]} needed Things that it should not cover. */
  show(page, needed = []) {
    this.element.hidden = !page;
    if (!page) {
      this.element.removeAttribute("aria-label");
      return fill(this.element);
    }
    const close = page.close && iconButton("close", "Close", page.close);
    close?.classList.add("closer");
    const small = Number(page.picture?.getAttribute("height")) < CARD_PX;
    fill(
      this.element,
      page.picture && html("div", { class: `sheet-picture${small ? " small" : ""}` }, page.picture),
      html("div", { class: "sheet-words" }, close, html("h2", {}, page.title), ...page.body),
      page.buttons && html("div", { class: "sheet-buttons" }, ...page.buttons),
    );
    set(this.element, { "data-kind": page.kind, "aria-label": page.title });
    this.#place(needed);
  }

  /** Says why not, beside what was tapped. @param {string} words @param {Element} [beside] */
  refuse(words, beside) {
    this.hush();
    if (!words) return;
    this.bubble.textContent = words;
    const anchor = beside?.getBoundingClientRect();
    const box = anchor?.width ? anchor : new DOMRect(innerWidth / 2, innerHeight / 2);
    const { offsetWidth: width, offsetHeight: height, style } = this.bubble;
    const above = box.top - height - 8;
    style.left = `${clamp(centre(box).x - width / 2, 6, innerWidth - width - 6)}px`;
    style.top = `${clamp(above > 6 ? above : box.bottom + 8, 6, innerHeight - height - 6)}px`;
    this.#timer = setTimeout(() => this.hush(), REFUSAL_MS);
  }

  hush() {
    clearTimeout(this.#timer);
    this.bubble.textContent = "";
    this.bubble.style.left = "0";
  }

  /** Takes the first of the stylesheet's spots that covers least, the first thing above all.
   * @param {Element[]} needed */
  #place(needed) {
    const boxes = needed.map(visibleBox);
    let best = { spot: "", covered: Infinity };
    for (const spot of ["first", "second", "third"]) {
      this.element.dataset.spot = spot;
      const sheet = this.element.getBoundingClientRect();
      const hits = boxes.map((box, at) => (box && overlap(box, sheet) ? (at ? 1 : 3) : 0));
      const covered = hits.reduce((total, hit) => total + hit, /** @type {number} */ (0));
      if (covered < best.covered) best = { spot, covered };
      if (!covered) break;
    }
    this.element.dataset.spot = best.spot;
  }
}

/** @param {Element} element Its box, unless it is scrolled or panned out of its pane. */
function visibleBox(element) {
  const box = element.getBoundingClientRect();
  const pane = element.closest(".pane")?.getBoundingClientRect();
  return !pane || overlap(box, pane) ? box : null;
}

/** @param {DOMRect} one @param {DOMRect} other */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 6 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 6;
}
