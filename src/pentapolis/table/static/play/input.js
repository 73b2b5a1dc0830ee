// Turns clicks and keys into taps, drops the second half of a double tap, and keeps the focus.

/** @import {Thing} from "./dom.js" */
import { all, isShown } from "./dom.js";
import { focus, step, targets } from "./keyboard.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;
/** What tells a control from its successor after a redraw. */
const IDENTITIES = ["data-target", "data-option", "data-button"];

export class Input {
  #byKeyboard = false;
  /** @type {{x: number, y: number, time: number} | undefined} */
  #lastTap;
  /** The last tap, if it made a move. @type {{x: number, y: number, time: number} | undefined} */
  #movingTap;

  /** @param {HTMLElement} root @param {{tap: (tapped: Element) => void, escape: () => void}} on */
  constructor(root, on) {
    this.root = root;
    root.addEventListener("pointerdown", () => (this.#byKeyboard = false));
    root.addEventListener("click", (event) => this.#dropEcho(event), true);
    root.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".pane")) on.tap(target);
    });
    document.addEventListener("keydown", (event) => {
      const { target, key } = event;
      if (!(target instanceof Element) || target.closest("dialog, input, textarea, select")) return;
      if (key !== "Escape") this.#byKeyboard = true;
      this.#lastTap = undefined;
      const presses = key === "Enter" || key === " ";
      if (key === "Escape") on.escape();
      else if (presses && event.repeat) event.preventDefault();
      else if (!target.matches("[data-target]")) return;
      else if (presses) (event.preventDefault(), on.tap(target));
      else if (step(/** @type {Thing} */ (target), key)) event.preventDefault();
    });
  }

  /** The latest tap has made a move. */
  moved() {
    this.#movingTap = this.#lastTap;
  }

  /** Redraws, and then gives a keyboard player the focus where they need it. @param {() => void} redraw */
  keepingFocus(redraw) {
    const before = document.activeElement;
    const identity = IDENTITIES.find((name) => before?.hasAttribute(name));
    const value = identity && before?.getAttribute(identity);
    const elsewhere = before !== document.body && !identity && !before?.closest(".play-sheet");
    redraw();
    if (!this.#byKeyboard || elsewhere || document.querySelector("dialog[open]")) return;
    const usable = (/** @type {string} */ selector) => all(this.root, selector).filter(isShown);
    const same = identity ? usable(`[${identity}]:not(:disabled)`) : [];
    const lit = targets(this.root).filter((target) => target.matches(".lit, .curious"));
    const successor = same.find((one) => identity && one.getAttribute(identity) === value);
    const next = [
      successor?.matches(".lit, [data-option]") && successor,
      ...usable("[data-option][aria-pressed=true], .previewing [data-button=first]"),
      ...usable("[data-option]"),
      ...lit,
      ...usable("[data-button=first]:not(:disabled)"),
    ].find(Boolean);
    if (next) focus(next);
  }

  /** A double tap must not answer the next prompt too. @param {MouseEvent} event */
  #dropEcho(event) {
    if (!event.detail) return;
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const first = this.#movingTap;
    const soon = first && tap.time - first.time < DOUBLE_TAP_MS;
    if (soon && Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PX)
      event.stopPropagation();
    else [this.#lastTap, this.#movingTap] = [tap, undefined];
  }
}
