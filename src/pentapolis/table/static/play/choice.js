// How far a player has got in tapping out a move. No elements here, only keys.

/** @import {Move, Scene} from "./types.js" */
import { isPreviewed } from "./stakes.js";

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

  /** The player has tapped one of those all the same. */
  #agreed = false;
  #lastTapped = "";

  /**
   * @param {Pick<Scene, "moves" | "blocked">} scene
   * @param {(move: Move) => boolean} confirms Whether a move must be shown before it is made.
   */
  constructor(scene, confirms) {
    this.confirms = confirms;
    const moves = scene.moves ?? [];
    this.buttons = moves.filter((move) => !move.path?.length);
    this.tapped = /** @type {(Move & {path: string[]})[]} */ (moves.filter((m) => m.path?.length));
    this.blocked = scene.blocked ?? [];
    const unavoidable = this.#onwards([]);
    this.path = this.#endingAt(unavoidable).length ? unavoidable.slice(0, -1) : unavoidable;
    this.#given = this.path.length;
  }

  get begun() {
    return this.pending !== null || this.path.length > this.#given;
  }

  /** The part of the path that the player knows they have taken. */
  get taken() {
    return this.begun || this.#agreed ? this.path : [];
  }

  /** The lit keys at which one tap makes a move, each with that move. */
  get triggers() {
    const stem = this.#stem;
    const moves = [...this.lit.keys()].map((key) => this.#onlyMoveAt([...stem, key]));
    return new Map(
      moves.flatMap((move) =>
        move && !this.confirms(move) ? [[move.path[stem.length], move]] : [],
      ),
    );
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
   * @param {string} key @param {boolean} [careful] Only show the move.
   * @returns {Move | boolean} The move to make now, or else whether the tap meant anything.
   */
  tap(key, careful = false) {
    // A tap on something that was not lit never moves at once.
    const triggered = !careful && this.triggers.get(key);
    if (!this.#next(this.path).has(key)) {
      if (key === this.path.at(-1) && this.pending?.path?.length) return careful || this.pending;
      if (this.path.slice(0, this.#given).includes(key)) return this.#agree();
      if (key === this.path.at(-1)) return key !== this.#lastTapped || this.back();
    }
    for (let depth = this.path.length; depth >= 0; depth--) {
      const stem = this.path.slice(0, depth);
      if (!this.#next(stem).has(key)) continue;
      this.path = this.#onwards([...stem, key]);
      this.#lastTapped = key;
      const [first] = this.#endingAt(this.path);
      const shown = first && (this.#onlyMoveAt(this.path) || isPreviewed(first));
      const made = first && first === triggered;
      this.pending = shown && !made ? first : null;
      return made ? first : true;
    }
    return false;
  }

  /** Picks a main button or an option. @param {Move} move @returns {Move | true} */
  pick(move) {
    if (!this.confirms(move) || move === this.pending) return move;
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
    while (this.path.length > this.#given) {
      this.path = this.path.slice(0, -1);
      if (!this.#hasOneWayOn(this.path)) break;
    }
    this.pending = null;
    return true;
  }

  #agree() {
    const isNews = !this.#agreed || this.begun;
    [this.path, this.pending, this.#agreed] = [this.path.slice(0, this.#given), null, true];
    return isNews;
  }

  /** @param {string[]} stem */
  #hasOneWayOn(stem) {
    return this.#next(stem).size === 1 && !this.#endingAt(stem).length;
  }

  /** A path with the taps that would decide nothing. @param {string[]} stem @returns {string[]} */
  #onwards(stem) {
    return this.#hasOneWayOn(stem) ? this.#onwards([...stem, ...this.#next(stem).keys()]) : stem;
  }

  /** @param {string[]} end */
  #onlyMoveAt(end) {
    const ending = this.#endingAt(end);
    return ending.length === 1 && !this.#next(end).size ? ending[0] : undefined;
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
