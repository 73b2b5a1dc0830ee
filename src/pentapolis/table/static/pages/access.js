// What this device may do at one table.

import { say } from "../play/words.js";
import { ROOT, call, download, pageData } from "./api.js";
import { button, confirmThen } from "./dom.js";
import { isToken, keep, keepStored, privatePath, tokensInLink } from "./keyring.js";

/** @import {Keys} from "./keyring.js" */

/** @type {Keys} */
const NO_KEYS = { seats: [], host: null, borrowed: [] };

export class Access {
  /** The key of the seat whose view is shown. @type {string | null} */
  viewer = null;
  /** The socket may hear of a removal before the request that made it is answered. */
  isRemoving = false;
  /** Likewise of a seat that is given up. */
  isLeaving = false;

  /** @param {string} id @param {boolean} [isScreen] A television uses none of its browser's seats. */
  constructor(id, isScreen = false) {
    this.id = id;
    this.isScreen = isScreen;
    /** @type {Keys} */
    this.keys = isScreen ? NO_KEYS : pageData().keys;
  }

  get tokens() {
    return this.keys.seats;
  }

  get host() {
    return this.keys.host;
  }

  /** Takes the tokens in the page's address, and any that the browser has stored. */
  async open() {
    addEventListener("hashchange", () => location.reload());
    if (this.isScreen) return this.#hold(NO_KEYS);
    const [tokens, stored] = [tokensInLink(), await keepStored(this.id)];
    this.keys = stored[this.id] ?? this.keys;
    if (tokens.length) await this.take(tokens, { borrowed: true });
    else this.#hold(this.keys);
  }

  /** @param {string[]} tokens @param {Parameters<typeof keep>[1]} about */
  async take(tokens, about) {
    const unkept = [...this.tokens, this.host ?? ""].filter(isToken);
    const { tables } = await keep({ [this.id]: [...new Set([...unkept, ...tokens])] }, about);
    this.#hold(tables[this.id] ?? this.keys);
  }

  /** @param {string[]} lost */
  drop(lost) {
    this.#hold({ ...this.keys, seats: this.tokens.filter((key) => !lost.includes(key)) });
  }

  /** @param {string} key */
  async giveBack(key) {
    await this.asSeat("DELETE", "/keys", undefined, key);
    location.reload();
  }

  /** @param {string} key */
  async leave(key) {
    this.isLeaving = true;
    await this.asSeat("POST", "/leave", undefined, key);
  }

  /** With cookies off, the address bar is all that would survive a reload. @param {Keys} keys */
  #hold(keys) {
    this.keys = keys;
    history.replaceState(
      history.state,
      "",
      location.pathname + (privatePath(this.id, keys).match(/#.*/) ?? ""),
    );
  }

  /** @param {string} method @param {string} route @param {object} [body] @param {string | null} [token] */
  asSeat(method, route, body, token = this.viewer ?? this.tokens[0] ?? this.host) {
    return call(method, `/tables/${this.id}${route}`, { token, body });
  }

  /** @param {string} method @param {string} route @param {object} [body] */
  asHost(method, route, body) {
    return this.asSeat(method, route, body, this.host);
  }

  async downloadRecord() {
    download(await this.asSeat("GET", "/record", undefined, null));
  }

  async export() {
    download(await this.asHost("POST", "/export"));
  }

  /** What this device can still do with a damaged table. */
  remedies() {
    if (!this.host) return [];
    return [
      button(say("export"), () => this.export()),
      button(say("remove"), () => this.askToRemove(), "danger"),
    ];
  }

  askToRemove() {
    const text = say("it-closes-for-everyone-you");
    confirmThen(say("remove-this-table"), text, say("remove"), async () => {
      this.isRemoving = true;
      await this.asHost("DELETE", "").catch((error) => {
        this.isRemoving = false;
        throw error;
      });
      location.assign(`${ROOT}/`);
    });
  }
}
