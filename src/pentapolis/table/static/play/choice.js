// How far a player has got in tapping out a move. No elements here, only keys.

/** @import {Move, Scene} from "./types.js" */

/** @param {string[]} path @param {string[]} start */
function beginsWith(path, start) {
  return start.length <= path.length && start.every((key, at) => path[at] === key);
}

export class Choice {
  /** @type {string[]} */
  path = [];
  /** The move that is previewed. @type {Move | null} */
  pending = null;
  /** How many of the first taps decide nothing, and were made for the player. */
  #given = 0;

  /** @param {Pick<Scene, "moves" | "blocked">} scene */
  constructor(scene) {
    const moves = scene.moves ?? [];
    this.buttons = moves.filter((move) => !move.path?.length);
    this.tapped = /** @type {(Move & {path: string[]})[]} */ (moves.filter((m) => m.path?.length));
    this.blocked = scene.blocked ?? [];
    while (this.#next(this.path).size === 1) {
      const longer = [...this.path, ...this.#next(this.path).keys()];
      if (this.#endingAt(longer).length) break;
      this.path = longer;
    }
    this.#given = this.path.length;
  }

  get begun() {
    return this.pending !== null || this.path.length > this.#given;
  }

  /** The moves that end where the player has got to, if there is anything to choose between. */
  get options() {
    const ending = this.#endingAt(this.path);
    return ending.length > 1 || this.#next(this.path).size ? ending : [];
  }

  /** The keys to light, each with its badge. At the end of a path, its alternatives stay lit. */
  get lit() {
    return this.#next(this.#stem);
  }

  /** The keys to dim, each with its reason. */
  get dimmed() {
    const lit = this.lit;
    const reasons = this.#reasons(this.#stem);
    return new Map([...reasons].filter(([key]) => !lit.has(key)));
  }

  /** Why a key cannot be tapped, here or at an earlier step. @param {string} key */
  reasonAgainst(key) {
    if (this.lit.has(key) || this.path.includes(key)) return undefined;
    for (let depth = this.#stem.length; depth >= 0; depth--) {
      const stem = this.path.slice(0, depth);
      if (this.#next(stem).has(key)) return undefined;
      const reason = this.#reasons(stem).get(key);
      if (reason) return reason;
    }
    return undefined;
  }

  /**
   * @param {string} key
   * @returns {Move | boolean} The move to make now, or else whether the tap meant anything.
   */
  tap(key) {
    const wasLit = this.lit.has(key);
    if (key === this.path.at(-1) && !this.#next(this.path).has(key)) {
      return this.pending?.path?.length ? this.pending : this.back();
    }
    for (let depth = this.path.length; depth >= 0; depth--) {
      const stem = this.path.slice(0, depth);
      if (!this.#next(stem).has(key)) continue;
      this.path = [...stem, key];
      const [first, ...others] = this.#endingAt(this.path);
      const alone = first && !others.length && !this.#next(this.path).size;
      // A tap on something that was not lit never moves at once.
      if (alone && !first.preview && wasLit) return first;
      this.pending = first && (alone || first.preview) ? first : null;
      return true;
    }
    return false;
  }

  /** Picks a main button or an option. @param {Move} move @returns {Move | true} */
  pick(move) {
    if (!move.preview || move === this.pending) return move;
    this.preview(move);
    return true;
  }

  /** @param {Move} move */
  preview(move) {
    this.path = move.path?.length ? move.path : this.path.slice(0, this.#given);
    this.pending = move;
  }

  /** The move that best matches some actions. @param {string[]} actions */
  find(actions) {
    const moves = [...this.tapped, ...this.buttons];
    const within = moves.filter((move) => beginsWith(actions, move.actions));
    within.sort((one, other) => other.actions.length - one.actions.length);
    return within[0] ?? moves.find((move) => move.actions[0] === actions[0]);
  }

  back() {
    if (!this.begun) return false;
    if (this.path.length > this.#given) this.path = this.path.slice(0, -1);
    this.pending = null;
    return true;
  }

  get #stem() {
    return this.#next(this.path).size ? this.path : this.path.slice(0, -1);
  }

  /** @param {string[]} stem */
  #next(stem) {
    /** @type {Map<string, string>} */
    const keys = new Map();
    for (const { path, badge } of this.tapped) {
      if (path.length <= stem.length || !beginsWith(path, stem)) continue;
      const key = path[stem.length];
      keys.set(key, keys.get(key) || (path.length === stem.length + 1 && badge) || "");
    }
    return keys;
  }

  /** @param {string[]} stem */
  #reasons(stem) {
    const here = this.blocked.filter(
      ({ path }) => path.length === stem.length + 1 && beginsWith(path, stem),
    );
    return new Map(here.map(({ path, reason }) => [path[stem.length], reason]));
  }

  /** @param {string[]} end */
  #endingAt(end) {
    return this.tapped.filter(({ path }) => path.length === end.length && beginsWith(path, end));
  }
}
