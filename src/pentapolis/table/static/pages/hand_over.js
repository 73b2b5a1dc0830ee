// The screen between two people who share a device. Behind it is only what a spectator sees.

import { say } from "../play/words.js";
import { button, fill, h, seatMark } from "./dom.js";

/** Longer than the gap in a double tap, whose second half would show the rival's hand. */
const ARMING_MS = 700;

export class HandOver {
  #dialog = h("dialog", { className: "hand-over", "aria-label": say("pass-the-device") });

  constructor() {
    document.body.append(this.#dialog);
  }

  /** @param {number} seat @param {string} name @param {() => void} reveal */
  ask(seat, name, reveal) {
    // The focus rests on the heading, so that the key that made the last move presses nothing.
    const heading = h("h2", { tabIndex: -1 }, say("pass-the-device-to", { name }));
    fill(
      this.#dialog,
      seatMark(seat),
      heading,
      h("p", { className: "muted" }, say("everyone-else-look-away")),
      revealButton(name, reveal, "primary wide"),
      button(say("look-at-the-board-first"), () => this.close(), "quiet"),
    );
    if (!this.#dialog.open) this.#dialog.showModal();
    heading.focus();
  }

  close() {
    this.#dialog.close();
    fill(this.#dialog);
  }
}

/** @param {string} name @param {() => void} reveal @param {string} [kind] */
export function revealButton(name, reveal, kind) {
  const made = button(say("i-am", { name }), reveal, kind);
  made.disabled = true;
  setTimeout(() => (made.disabled = false), ARMING_MS);
  return made;
}
