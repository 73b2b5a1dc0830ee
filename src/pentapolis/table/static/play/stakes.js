// What a move puts at stake, in words, and whether it is confirmed. `core/stakes.py` works it out.

import { say } from "./words.js";

/** @import {Move, Update} from "./types.js" */

const ENDINGS = {
  turn: say("ends-your-turn"),
  "maybe turn": say("may-end-your-turn"),
  game: say("ends-the-game"),
  "maybe game": say("may-end-the-game"),
};

/** @param {Move} move */
export function isPreviewed({ preview, gains, losses, warning }) {
  return !!(preview || gains || losses || warning);
}

/** @param {Move} move */
export function isGrave({ warning, ends }) {
  return !!warning || ends === "game" || ends === "maybe game";
}

/** @param {Move} move @returns {"gives-up" | "ends" | false} */
export function riskOf({ gives_up, ends }) {
  return gives_up ? "gives-up" : !!ends && "ends";
}

export class Stakes {
  /** @param {Update} update @param {() => boolean} isOneTap */
  constructor({ seats }, isOneTap) {
    this.solo = seats.filter(({ bot, person }) => person ?? !bot).length === 1;
    this.isOneTap = isOneTap;
  }

  /** @param {Move} move */
  canUndo(move) {
    return this.solo || !move.final;
  }

  /** @param {Move} move */
  confirms(move) {
    return isGrave(move) || (isPreviewed(move) && !(this.isOneTap() && this.canUndo(move)));
  }

  /** A few words for a button. @param {Move} move */
  brief(move) {
    if (
      move.ends === "turn" &&
      say("labels-that-end-a-turn").split("|").includes(move.label.toLowerCase())
    )
      return "";
    return move.ends ? ENDINGS[move.ends] : this.canUndo(move) ? "" : say("no-undo");
  }

  /** A sentence for a preview. @param {Move} move */
  sentence(move) {
    if (!move.ends) return this.canUndo(move) ? "" : say("this-cannot-be-undone");
    return say("ending", { ending: ENDINGS[move.ends], final: !this.canUndo(move) });
  }

  /**
   * What holds for all the lit things that are drawn as having something at stake.
   * @param {Move[]} moves Those that one tap makes. @param {number} lit How many things are lit.
   */
  legend(moves, lit) {
    const briefs = moves.map((move) => this.brief(move)).filter(Boolean);
    if (!briefs.length) return "";
    const alike = briefs.every((brief) => brief === briefs[0]);
    const words = alike ? briefs[0] : ENDINGS["maybe turn"];
    return briefs.length < lit
      ? say("dashed", { stake: words[0].toLowerCase() + words.slice(1) })
      : words;
  }
}
