// A WebSocket that notices when it is dead, and opens again by itself.

import { say } from "../play/words.js";
import { ROOT } from "./api.js";

/**
 * @typedef {object} Ends
 * @property {() => object} [greeting] What is sent first, each time.
 * @property {(update: any) => void} heard A heartbeat is an empty object.
 * @property {(problem: string, status?: number) => void} [lost]
 */

const SILENCE_MS = 4500;
const LONGEST_OPENING_MS = 15_000;
const RECONNECTING = say("connection-lost-reconnecting");

export class Line {
  /** @type {WebSocket | null} */ #socket = null;
  #timer = 0;
  #failures = 0;
  #url;
  #ends;

  /** @param {string} route @param {Ends} ends */
  constructor(route, ends) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#url = `${scheme}://${location.host}${ROOT}/api${route}`;
    this.#ends = ends;
    const hurry = () => this.#socket || this.open();
    addEventListener("online", hurry);
    addEventListener("offline", () => this.#lose(RECONNECTING));
    document.addEventListener("visibilitychange", hurry);
  }

  /** Starts afresh, so that nothing that was sent before can still arrive. */
  open() {
    this.#drop();
    const { greeting } = this.#ends;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => greeting && socket.send(JSON.stringify(greeting()));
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
    this.#socket = null;
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(RECONNECTING), ms);
  }

  /** @param {string} problem @param {number} [status] */
  #lose(problem, status) {
    this.#drop();
    const pause = Math.min(200 * 2 ** this.#failures++, 2000);
    this.#timer = setTimeout(() => this.open(), pause * (0.75 + Math.random() / 2));
    this.#ends.lost?.(problem, status);
  }

  /** @param {any} update */
  #receive(update) {
    if (update.status === 401) return this.open(); // to be told what this device still holds
    if (update.error) return this.#lose(update.error, update.status);
    this.#failures = 0;
    this.#expectWithin(SILENCE_MS);
    this.#ends.heard(update);
  }
}
