// Whose view a device shows, when it holds more than one seat.

import { HandOver } from "./hand_over.js";

/** @import {Room} from "./connection.js" */

export class Viewer {
  #handOver = new HandOver();
  #hasSecrets;
  #lookAs;
  /** The person who was to act when last looked at. @type {number | null | undefined} */
  #followed;

  /** @param {boolean} hasSecrets @param {(seat: number | null) => void} lookAs */
  constructor(hasSecrets, lookAs) {
    this.#hasSecrets = hasSecrets;
    this.#lookAs = lookAs;
  }

  /**
   * Acts only when the turn passes, so that between times anyone may say who they are.
   * @param {Room} room @param {number | null} next The person who is to act.
   * @returns {boolean} Whether the page is now turning to another view.
   */
  follow(room, next) {
    if (room.held.length < 2 || next === this.#followed) return false;
    const isHere = next !== null && room.held.includes(next);
    const isDone = room.seat !== null && room.seat === this.#followed && room.status !== "over";
    if (this.#hasSecrets && room.seat !== null && room.seat !== next && (isHere || isDone)) {
      this.#lookAs(null);
      return true;
    }
    this.#followed = next;
    this.#handOver.close();
    if (!isHere || next === room.seat) return false;
    if (this.#hasSecrets) this.#handOver.ask(next, room.seats[next].name, () => this.#reveal(next));
    else this.#lookAs(next);
    return !this.#hasSecrets;
  }

  /** @param {number} seat */
  #reveal(seat) {
    this.#handOver.close();
    this.#lookAs(seat);
  }
}
