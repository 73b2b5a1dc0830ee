// How a composer's dials stand, and the batch that they make. No elements here.

import { say } from "./words.js";

/** @import {Composer, Dial, DialGroup} from "./types.js" */

/** @param {string[]} actions @param {string} action */
function occurrences(actions, action) {
  return actions.filter((each) => each === action).length;
}

export class Draft {
  /** By action. @type {Map<string, number>} */
  #counts = new Map();

  /** @param {Composer} composer @param {string[]} opening The actions that begin the batch. */
  constructor(composer, opening) {
    this.composer = composer;
    this.opening = opening;
    this.groups = composer.pages.flatMap((page) => page.groups);
    this.dials = this.groups.flatMap((group) => group.dials);
    this.reset();
  }

  reset() {
    for (const dial of this.dials) this.#counts.set(dial.action, dial.start ?? 0);
  }

  /** Sets the dials so as to give this batch. @param {string[]} actions */
  follow(actions) {
    for (const { action, least = 0 } of this.dials) {
      this.#counts.set(action, least + occurrences(actions, action));
    }
  }

  /** @param {Pick<Dial, "action">} dial */
  count({ action }) {
    return this.#counts.get(action) ?? 0;
  }

  /** @param {DialGroup[]} groups */
  total(groups) {
    return groups.flatMap((group) => group.dials).reduce((sum, dial) => sum + this.count(dial), 0);
  }

  /** @param {Dial} dial */
  hasChanged(dial) {
    return !!this.composer.marks_changes && this.count(dial) !== (dial.was ?? 0);
  }

  /** Why the dial will not turn that way, or "". @param {Dial} dial @param {1 | -1} by */
  against(dial, by) {
    if (by < 0) {
      if (this.count(dial) > (dial.least ?? 0)) return "";
      return dial.least ? say("that-much-is-drafted-already") : say("it-is-at-0-already");
    }
    const full = (this.composer.limits ?? []).find(
      ({ actions, most }) =>
        actions.includes(dial.action) &&
        actions.reduce((sum, action) => sum + this.count({ action }), 0) >= most,
    );
    return (
      full?.reason ??
      (this.count(dial) < dial.most ? "" : say("no-higher-than", { count: dial.most }))
    );
  }

  /** @param {Dial} dial @param {1 | -1} by @returns {string} As `against`. */
  turn(dial, by) {
    const reason = this.against(dial, by);
    if (!reason) this.#counts.set(dial.action, this.count(dial) + by);
    return reason;
  }

  /** Why it cannot be sent as it stands, or "". */
  get objection() {
    const matches = (/** @type {string[]} */ actions) =>
      this.dials.every((dial) => this.count(dial) === occurrences(actions, dial.action));
    return this.composer.unsendable?.find(({ actions }) => matches(actions))?.reason ?? "";
  }

  /** @returns {string[]} */
  get batch() {
    const added = this.dials.flatMap((dial) =>
      Array(this.count(dial) - (dial.least ?? 0)).fill(dial.action),
    );
    return [...this.opening, ...added, ...this.composer.closing];
  }
}
