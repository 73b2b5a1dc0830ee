// On a wide screen, the room beside the board takes the side panels that the column cannot show.

import { clamp, html } from "./dom.js";

const ZOOM_BUTTONS_PX = 56;
/** The board will give up a little to make a wing, but not more than this leaves. */
const LEAST_SPARE_PX = 130;
const [NARROWEST_PX, WIDEST_PX] = [250, 420];

export class Wing {
  element = html("div", { class: "sides wing" });

  /** @param {HTMLElement} sides @param {HTMLElement} boards */
  constructor(sides, boards) {
    this.sides = sides;
    this.boards = boards;
  }

  /** A panel that has come here stays until the screen changes, so that nothing hops about.
   * @param {number} spare The width that the boards do not use. */
  relieve(spare) {
    const { element, sides } = this;
    if (!overflows(sides)) return;
    if (!element.firstChild) {
      if (spare - ZOOM_BUTTONS_PX < LEAST_SPARE_PX) return;
      this.#setWidth(clamp(spare - ZOOM_BUTTONS_PX, NARROWEST_PX, WIDEST_PX));
    }
    while (overflows(sides) && sides.firstElementChild) {
      const pile = element.appendChild(sides.firstElementChild);
      if (overflows(element) && element.childElementCount > 1) return sides.prepend(pile);
    }
  }

  fold() {
    this.sides.prepend(...this.element.children);
    this.#setWidth(0);
  }

  /** @param {number} pixels */
  #setWidth(pixels) {
    this.element.style.width = this.boards.style.marginRight = pixels ? `${pixels}px` : "";
  }
}

/** @param {HTMLElement} element */
function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}
