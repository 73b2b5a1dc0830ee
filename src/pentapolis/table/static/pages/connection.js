// Keeps a copy of the table up to date.

import { Line } from "./line.js";
import { patched } from "./patches.js";

/** @import {LogEntry, Outcome, Scene} from "../play/types.js" */

/**
 * @typedef {{name: string, bot: string | null, person: boolean, resigned: boolean, online: boolean}} Seat
 * @typedef {{name: string, text: string, whisper: [number, number] | null}} Message
 *
 * @typedef {object} Room
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} lobby_step
 * @property {number | null} seat Whose view this is.
 * @property {(number | null)[]} held The seat of each token in the greeting.
 * @property {Seat[]} seats
 * @property {Record<string, string | boolean>} options
 * @property {boolean} shuffle
 * @property {boolean} hints
 * @property {boolean} listed
 * @property {import("./clocks.js").ClockWish} clock
 * @property {string} unrated Why the game does not count, if it does not.
 * @property {boolean} loss_counts Although it is unrated, since this viewer made it so.
 * @property {string | null} rematch
 * @property {string} trouble
 *
 * @typedef {object} Play
 * @property {number} step
 * @property {number | null} player
 * @property {Outcome | null} outcome
 * @property {boolean} can_undo
 * @property {boolean} can_hint
 * @property {Scene} scene
 * @property {LogEntry[]} log
 *
 * @typedef {{room: Room, play: Play | null, chat: Message[]}} TableState
 * @typedef {{tokens: string[], looking_as: string | null}} Greeting
 *
 * @typedef {object} Listener
 * @property {(table: TableState, greeting: Greeting) => void} changed
 * @property {(problem: string, damaged?: boolean) => void} status Empty while all is well.
 * @property {(room: Room, time: import("./clocks.js").TimeLeft) => void} timed
 * @property {() => void} closed The table is gone.
 */

export class Connection {
  /** @type {TableState | null} */ #table = null;
  /** As the server sends it, with its panels by key. @type {any} */ #scene = null;
  #line;
  #greeting;
  #listener;

  /** @param {string} id @param {Greeting} greeting @param {Listener} listener */
  constructor(id, greeting, listener) {
    this.#greeting = greeting;
    this.#listener = listener;
    this.#line = new Line(`/tables/${id}/socket`, {
      greeting: () => {
        this.#table = this.#scene = null;
        return this.#greeting;
      },
      heard: (update) => this.#receive(update),
      lost: (problem, status) => {
        listener.status(problem, status === 500);
        if (status === 404) listener.closed();
      },
    });
    this.#line.open();
  }

  /** Nothing meant for the last viewer can still arrive. @param {Greeting} greeting */
  greet(greeting) {
    this.#greeting = greeting;
    this.#line.open();
  }

  /** @param {any} update */
  #receive(update) {
    this.#listener.status("");
    const { clock, ...changes } = update;
    if (Object.keys(changes).length) this.#take(changes);
    if (clock && this.#table) this.#listener.timed(this.#table.room, clock);
  }

  /** @param {any} update */
  #take(update) {
    const before = update.fresh ? null : this.#table;
    const said = before?.chat.filter((_, at) => !update.unsaid?.includes(at)) ?? [];
    this.#table = {
      room: update.room ?? before?.room,
      play: update.play
        ? this.#merged(before?.play?.log ?? [], update.play)
        : (before?.play ?? null),
      chat: [...said, ...(update.chat ?? [])],
    };
    this.#listener.changed(this.#table, this.#greeting);
  }

  /** @param {LogEntry[]} log @param {any} changes @returns {Play} */
  #merged(log, { scene, log_from, log: added, ...rest }) {
    this.#scene = patched(this.#scene, scene);
    const panels = this.#scene.panel_order.map(
      (/** @type {string} */ key) => this.#scene.panels[key],
    );
    const kept = log.filter((entry) => entry.index < log_from);
    return { ...rest, scene: { ...this.#scene, panels }, log: [...kept, ...added] };
  }
}
