// What this device may do at one table.

import { ROOT, call, download } from "./api.js";
import { button, confirmThen } from "./dom.js";
import { keysOf, takeKeysFromLink } from "./keyring.js";

export class Access {
  /** The token of the seat whose view is shown. @type {string | null} */
  viewer = null;
  /** The socket may hear of a removal before the request that made it is answered. */
  isRemoving = false;

  /** @param {string} id @param {boolean} [isScreen] A television uses none of its browser's tokens. */
  constructor(id, isScreen = false) {
    this.id = id;
    this.isScreen = isScreen;
    takeKeysFromLink(id);
  }

  get tokens() {
    return this.isScreen ? [] : keysOf(this.id).seats;
  }

  get host() {
    return this.isScreen ? null : keysOf(this.id).host;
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
      button("Export", () => this.export()),
      button("Remove", () => this.askToRemove(), "danger"),
    ];
  }

  askToRemove() {
    const text = "It closes for everyone. You can restore it from the home page.";
    confirmThen("Remove this table?", text, "Remove", async () => {
      this.isRemoving = true;
      await this.asHost("DELETE", "").catch((error) => {
        this.isRemoving = false;
        throw error;
      });
      location.assign(`${ROOT}/`);
    });
  }
}
