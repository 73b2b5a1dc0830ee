// Bots move faster than anyone can follow, so their updates wait their turn here.

/** @import {Update} from "./types.js" */
import { isOn } from "./preferences.js";

/** With more than this many waiting, each is shown for less time. */
const SHORT_QUEUE = 8;

export class Pacer {
  /** @type {Update[]} */
  #waiting = [];
  #timer = 0;
  /** Until the viewer's next turn. */
  #skipping = false;
  /** @type {number | null} */
  #viewer = null;

  /**
   * @param {(updates: Update[]) => number} present Shows the last of these, and says for how long.
   * @param {() => void} onChange Called when there is, or no longer is, something to skip.
   */
  constructor(present, onChange) {
    this.present = present;
    this.onChange = onChange;
  }

  get holding() {
    return this.#timer !== 0;
  }

  get hurried() {
    return this.#skipping || !isOn("follow") || document.hidden;
  }

  /** @param {Update} update */
  add(update) {
    const newViewer = update.seat !== this.#viewer;
    this.#viewer = update.seat;
    if (newViewer) this.clear();
    const last = this.#waiting.at(-1);
    if (last?.step === update.step) last.seats = update.seats;
    else this.#waiting.push(update);
    if (!this.holding || this.hurried || update.replaying) this.#advance();
  }

  skip() {
    this.#skipping = true;
    this.#advance();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waiting = [];
    this.#skipping = false;
  }

  #advance() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const updates = this.#waiting.splice(0, this.hurried ? Infinity : 1);
    const shown = updates.at(-1);
    if (shown) {
      const length = this.present(updates) * Math.min(1, SHORT_QUEUE / this.#waiting.length);
      const ownTurn = shown.seat !== null && shown.player === shown.seat;
      const pause = this.hurried || ownTurn || shown.replaying ? 0 : length;
      if (ownTurn) this.#skipping = false;
      if (pause || this.#waiting.length) this.#timer = setTimeout(() => this.#advance(), pause);
    }
    this.onChange();
  }
}
