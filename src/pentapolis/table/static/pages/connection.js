// Keeps a copy of the table up to date over a WebSocket, and reconnects by itself.

import { say } from "../play/words.js";
import { ROOT } from "./api.js";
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

const SILENCE_MS = 4500;
const LONGEST_OPENING_MS = 15_000;
const RECONNECTING = say("connection-lost-reconnecting");

export class Connection {
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {TableState | null} */ #table = null;
  /** As the server sends it, with its panels by key. @type {any} */ #scene = null;
  #timer = 0;
  #failures = 0;
  #url;
  #greeting;
  #listener;

  /** @param {string} id @param {Greeting} greeting @param {Listener} listener */
  constructor(id, greeting, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#url = `${scheme}://${location.host}${ROOT}/api/tables/${id}/socket`;
    this.#greeting = greeting;
    this.#listener = listener;
    const hurry = () => this.#socket || this.#open();
    addEventListener("online", hurry);
    addEventListener("offline", () => this.#lose(RECONNECTING));
    document.addEventListener("visibilitychange", hurry);
    this.#open();
  }

  /**
   * Starts afresh, so that nothing meant for the last viewer can still arrive.
   * @param {Greeting} greeting
   */
  greet(greeting) {
    this.#greeting = greeting;
    this.#open();
  }

  #open() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => socket.send(JSON.stringify(this.#greeting));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose(RECONNECTING);
    this.#expectWithin(Math.min(SILENCE_MS * (1 + this.#failures), LONGEST_OPENING_MS));
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#table = this.#scene = null;
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(RECONNECTING), ms);
  }

  /** @param {string} problem @param {boolean} [damaged] */
  #lose(problem, damaged) {
    this.#drop();
    this.#listener.status(problem, damaged);
    const pause = Math.min(200 * 2 ** this.#failures++, 2000);
    this.#timer = setTimeout(() => this.#open(), pause * (0.75 + Math.random() / 2));
  }

  /** @param {any} update */
  #receive(update) {
    if (update.error) {
      if (update.status === 401) return this.#open(); // to be told what this device still holds
      this.#lose(update.error, update.status === 500);
      if (update.status === 404) this.#listener.closed();
      return;
    }
    this.#failures = 0;
    this.#expectWithin(SILENCE_MS);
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
