// The one card that explains things: a preview, a note, a hint or a lesson.
// It lies over whichever part of the screen the player does not need.

/** @import {Child} from "./dom.js" */
import { all, centre, clamp, fill, html, iconButton, set } from "./dom.js";
import { takeSpot } from "./spots.js";
import { say } from "./words.js";

/**
 * @typedef {object} Page
 * @property {"preview" | "note" | "lesson" | "recap" | "notice"} kind
 * @property {string} title
 * @property {Child} [mark] Stands before the title.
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

  /**
   * @param {Page | undefined} page
   * @param {Element[]} vital What it must not cover. If need be, the board makes room.
   * @param {Element[]} useful What it had better not.
   */
  show(page, vital = [], useful = []) {
    this.element.hidden = !page;
    this.undock();
    if (!page) {
      this.element.removeAttribute("aria-label");
      return fill(this.element);
    }
    const close = page.close && iconButton("close", say("close"), page.close);
    close?.classList.add("closer");
    const small = Number(page.picture?.getAttribute("height")) < CARD_PX;
    fill(
      this.element,
      page.picture && html("div", { class: `sheet-picture${small ? " small" : ""}` }, page.picture),
      html(
        "div",
        { class: "sheet-words" },
        close,
        html("h2", {}, page.mark, page.title),
        ...page.body,
      ),
      page.buttons && html("div", { class: "sheet-buttons" }, ...page.buttons),
    );
    set(this.element, { "data-kind": page.kind, "aria-label": page.title });
    // A tap's answer moves nothing if it can help it, so that a second tap finds the same thing.
    const answers = page.kind === "preview" || page.kind === "note";
    const spots = [answers ? "first" : "hands", "second", "third"];
    if (takeSpot(this.element, spots, vital, useful)) return;
    // A lesson can do without the scores and the menus, sooner than crop the board.
    const prompt = all(this.element.parentElement ?? this.element, ".prompt");
    if (page.kind === "lesson" && takeSpot(this.element, ["top"], [...vital, ...prompt])) return;
    this.element.dataset.spot = "dock";
    this.#makeRoom(this.element.offsetHeight + 4);
  }

  /** Gives the boards their room back. @returns {boolean} Whether it had taken any. */
  undock() {
    const { dataset } = this.element;
    const hadRoom = dataset.spot === "dock" || dataset.spot === "hands";
    dataset.spot = "second";
    this.#makeRoom(0);
    return hadRoom;
  }

  /** @param {number} pixels Under the boards. */
  #makeRoom(pixels) {
    this.element.parentElement?.style.setProperty("--dock", `${pixels}px`);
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
}
