// The four main buttons. Each keeps its place, whatever it says.

import { button, fill, glyph, html, set } from "./dom.js";

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {Parameters<typeof glyph>[0]} [glyph]
 * @property {(() => unknown) | false} [press] Without it the button is greyed.
 * @property {boolean} [plain] Not to be dressed as the thing to do next.
 * @property {string} [stake] What it ends, in small type.
 * @property {"gives-up" | "ends" | false} [risk] A stray tap must not press it.
 */

const PLACES = /** @type {const} */ (["back", "hint", "second", "first"]);

/** @typedef {Partial<Record<(typeof PLACES)[number], Offer | false>>} Offers */

export class Buttons {
  /** @type {Offers} */
  #offers = {};
  back = this.#make("back");
  hint = this.#make("hint");
  second = this.#make("second");
  first = this.#make("first");
  element = html("div", { class: "buttons" }, ...PLACES.map((place) => this[place]));

  /** @param {Offers} offers */
  show(offers) {
    this.#offers = offers;
    for (const place of PLACES) {
      const offer = offers[place] || undefined;
      const element = this[place];
      fill(
        element,
        offer?.glyph && glyph(offer.glyph),
        offer && html("span", {}, offer.label),
        offer?.stake && html("small", {}, offer.stake),
      );
      set(element, { "data-risk": offer?.risk });
      element.disabled = !offer?.press;
      element.classList.toggle("vacant", !offer);
      element.classList.toggle("wordy", (offer?.label.length ?? 0) > (offer?.stake ? 15 : 24));
      element.classList.toggle("primary", place === "first" && !offer?.plain);
    }
  }

  /** @param {(typeof PLACES)[number]} place */
  #make(place) {
    const press = () => {
      const offer = this.#offers[place];
      if (offer && offer.press) offer.press();
    };
    return button({ "data-button": place }, press);
  }
}
