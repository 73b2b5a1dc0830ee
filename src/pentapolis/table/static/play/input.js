// Turns clicks and keys into taps, drops those that were not meant, and keeps the focus.

/** @import {Thing} from "./dom.js" */
import { all, isShown } from "./dom.js";
import { focus, step, targets } from "./keyboard.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;
/** For this long, what would end the turn cannot be pressed where the last move was made. */
const SLIP_MS = 1000;
const HOLD_MS = 450;
/** What tells a control from its successor after a redraw. */
const IDENTITIES = ["data-target", "data-option", "data-button"];

export class Input {
  #byKeyboard = false;
  /** @type {{x: number, y: number, time: number} | undefined} */
  #lastTap;
  /** The last tap, if it made a move. @type {{x: number, y: number, time: number} | undefined} */
  #movingTap;

  #movedAt = 0;
  #holdTimer = 0;
  #held = false;

  /**
   * @param {HTMLElement} root
   * @param {{tap: (tapped: Element) => void, hold: (held: Element) => boolean, escape: () => void}} on
   */
  constructor(root, on) {
    this.root = root;
    root.addEventListener("pointerdown", () => (this.#byKeyboard = false));
    this.#watchHolds(on.hold);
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
    this.#movedAt = performance.now();
  }

  /** Keeps a risky button that has come up under the finger from showing as ready. */
  shieldButtons() {
    const duration = this.#movedAt + SLIP_MS - performance.now();
    for (const element of all(this.root, "[data-button]")) {
      for (const fade of element.getAnimations()) fade.cancel();
      const { risk } = element.dataset;
      if (!risk || duration <= 0 || !this.#movingTap || !lies(element, this.#movingTap)) continue;
      const opacity = risk === "gives-up" ? 0 : 0.45;
      element.animate([{ opacity }, { opacity, offset: 0.85 }, {}], duration);
    }
  }

  /** Redraws, and then gives a keyboard player the focus where they need it. @param {() => void} redraw */
  keepingFocus(redraw) {
    const before = document.activeElement;
    const identity = IDENTITIES.find((name) => before?.hasAttribute(name));
    const value = identity && before?.getAttribute(identity);
    const elsewhere =
      before !== document.body && !identity && !before?.closest(".play-sheet, .prompt");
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
      ...usable(".awaited .prompt"),
    ].find(Boolean);
    if (next) focus(next);
  }

  /** A double tap must not answer the next prompt too. @param {MouseEvent} event */
  #dropEcho(event) {
    if (!event.detail) return;
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const first = this.#movingTap;
    const since = first ? tap.time - first.time : Infinity;
    const near = first && Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PX;
    const risky = event.target instanceof Element && event.target.closest("[data-risk]");
    const slipped = first && risky && since < SLIP_MS && lies(risky, first);
    if (this.#held || slipped || (near && since < DOUBLE_TAP_MS)) event.stopPropagation();
    else [this.#lastTap, this.#movingTap] = [tap, undefined];
    this.#held = false;
  }

  /** @param {(held: Element) => boolean} hold Says whether it meant anything. */
  #watchHolds(hold) {
    const { root } = this;
    let from = { x: 0, y: 0 };
    const cancel = () => clearTimeout(this.#holdTimer);
    root.addEventListener("pointerdown", ({ target, isPrimary, clientX: x, clientY: y }) => {
      cancel();
      [this.#held, from] = [false, { x, y }];
      if (isPrimary && target instanceof Element && target.closest(".lit"))
        this.#holdTimer = setTimeout(() => (this.#held = hold(target)), HOLD_MS);
    });
    root.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - from.x, clientY - from.y) > DOUBLE_TAP_PX / 2) cancel();
    });
    for (const end of ["pointerup", "pointercancel"]) root.addEventListener(end, cancel);
    root.addEventListener("contextmenu", (event) => this.#held && event.preventDefault());
  }
}

/** @param {Element} element @param {{x: number, y: number}} point */
function lies(element, { x, y }) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < 2;
}
