// What a move puts at stake, in words, and whether it is confirmed. `core/stakes.py` works it out.

/** @import {Move, Update} from "./types.js" */

const ENDINGS = {
  turn: "Ends your turn",
  "maybe turn": "May end your turn",
  game: "Ends the game",
  "maybe game": "May end the game",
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
    if (move.ends === "turn" && /^end (your )?turn$/i.test(move.label)) return "";
    return move.ends ? ENDINGS[move.ends] : this.canUndo(move) ? "" : "No undo";
  }

  /** A sentence for a preview. @param {Move} move */
  sentence(move) {
    if (!move.ends) return this.canUndo(move) ? "" : "This cannot be undone.";
    return `${ENDINGS[move.ends]}${this.canUndo(move) ? "" : ", and cannot be undone"}.`;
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
    return briefs.length < lit ? `Dashed: ${words.toLowerCase()}` : words;
  }
}
