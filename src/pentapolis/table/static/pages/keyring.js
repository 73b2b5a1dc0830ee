// The tokens that this browser holds, by table. They travel in a link's fragment, which is never
// sent to a server, and are taken out of the address bar at once.

import { ROOT } from "./api.js";
import { PREFIX, recall, remember, unsaved } from "./memory.js";

/** @typedef {{seats: string[], host: string | null, seen: number}} Keys */
/** @typedef {{id: string, host_token: string, seats: {token?: string}[]}} Made */

const TABLE = "table:";
const WHOLE_TOKEN = /^[\w-]{32,40}$/;
const MOST_SEATS = 16;

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return recall(TABLE + id) ?? { seats: [], host: null, seen: 0 };
}

/** @param {string} id @param {Partial<Keys>} keys */
export function addKeys(id, { seats = [], host }) {
  const held = keysOf(id);
  const all = [...new Set([...held.seats, ...seats])].slice(0, MOST_SEATS);
  remember(TABLE + id, { seats: all, host: host ?? held.host, seen: Date.now() });
}

/** @param {string} id @param {string[]} tokens */
export function dropSeats(id, tokens) {
  const held = keysOf(id);
  remember(TABLE + id, { ...held, seats: held.seats.filter((token) => !tokens.includes(token)) });
}

/** @returns {string[]} The latest visited first. */
export function knownTables() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + TABLE))
      .map((name) => name.slice((PREFIX + TABLE).length))
      .sort((a, b) => keysOf(b).seen - keysOf(a).seen);
  } catch {
    return [];
  }
}

/** @param {string} id @param {Partial<Keys>} keys @returns {string} A path below the root. */
export function privatePath(id, { seats = [], host }) {
  const parts = [...seats.map((token) => `seat=${token}`), ...(host ? [`host=${host}`] : [])];
  return `/t/${id}#${parts.join("&")}`;
}

/** @param {Made} made */
export function keysFrom({ host_token, seats }) {
  return { seats: seats.flatMap((seat) => seat.token ?? []), host: host_token };
}

/** Opens a table that the server has just made, holding all its tokens. @param {Made} made */
export function enterTable(made) {
  location.assign(ROOT + privatePath(made.id, keysFrom(made)));
}

/** @param {string} id */
export function takeKeysFromLink(id) {
  const given = new URLSearchParams(location.hash.slice(1));
  // A link that was cut short must not displace or spoil the tokens that are held.
  const whole = (/** @type {string} */ name) =>
    given.getAll(name).filter((token) => WHOLE_TOKEN.test(token));
  const [seats, [host]] = [whole("seat"), whole("host")];
  if (seats.length || host || keysOf(id).seen) addKeys(id, { seats, host });
  // With no storage, the address bar is all that would survive a reload.
  if (!unsaved.size) history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
}

/** A secret of this browser's, by which the server knows a repeated join. */
export function deviceKey() {
  if (!recall("device")) {
    remember("device", crypto.getRandomValues(new Uint32Array(6)).join("-"));
  }
  return recall("device");
}
