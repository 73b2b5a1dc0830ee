// The seats that this person holds. A token arrives once, from the server or in a link's fragment,
// and is handed to their profile. From then on pages use a handle, which works only with its cookie.

import { ROOT, call } from "./api.js";
import { forget, recall, remember, remembered } from "./memory.js";

/** @typedef {{seats: string[], host: string | null, borrowed: string[]}} Keys */
/** @typedef {{id: string, host_token: string, seats: {token?: string}[]}} Made */

/** Where release 0.1.0 kept a table's tokens. */
const STORED = "table:";
const WHOLE_TOKEN = /^[\w-]{32,40}$/;
const MOST_TOKENS = 20;
const TABLES_AT_ONCE = 100;

/**
 * @param {Record<string, string[]>} tables Tokens by table.
 * @param {{borrowed?: boolean, name?: string}} [about]
 * @returns {Promise<{kept: boolean, tables: Record<string, Keys>}>} With cookies off, nothing is
 *   kept, and the keys are the tokens themselves.
 */
export function keep(tables, about) {
  return call("POST", "/me/keys", { body: { tables, ...about } });
}

/** Hands over what this browser stored before there were profiles. @param {string} [only] A table. */
export async function keepStored(only = "") {
  const names = remembered(STORED + only);
  /** @type {Record<string, Keys>} */
  const found = {};
  while (names.length) {
    const stored = names.splice(0, TABLES_AT_ONCE).map((name) => {
      const { seats = [], host } = recall(name) ?? {};
      return [name.slice(STORED.length), host ? [...seats, host] : seats];
    });
    const { kept, tables } = await keep(Object.fromEntries(stored), {
      name: recall("name") || undefined,
    });
    if (kept) for (const id of Object.keys(tables)) forget(STORED + id);
    Object.assign(found, tables);
  }
  return found;
}

/** A link that was cut short brings none. */
export function tokensInLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  const tokens = [...given.getAll("seat"), ...given.getAll("host")];
  return tokens.filter((token) => WHOLE_TOKEN.test(token)).slice(0, MOST_TOKENS);
}

/** @param {string} key */
export const isToken = (key) => WHOLE_TOKEN.test(key);

/** @param {string} id @param {Partial<Keys>} keys @returns {string} A path below the root. */
export function privatePath(id, { seats = [], host }) {
  const parts = [
    ...seats.filter(isToken).map((token) => `seat=${token}`),
    ...(host && isToken(host) ? [`host=${host}`] : []),
  ];
  return `/t/${id}${parts.length ? "#" : ""}${parts.join("&")}`;
}

/** Holds all the tokens of a table that the server has just made. @param {Made} made @param {string} [name] */
export async function keepTable({ id, host_token, seats }, name) {
  const tokens = [...seats.flatMap((seat) => seat.token ?? []), host_token];
  return (await keep({ [id]: tokens }, { name })).tables[id];
}

/** @param {Made} made @param {string} [name] */
export async function enterTable(made, name) {
  location.assign(ROOT + privatePath(made.id, await keepTable(made, name)));
}

/** A secret of this browser's, by which the server knows a repeated join. */
export function deviceKey() {
  if (!recall("device")) {
    remember("device", crypto.getRandomValues(new Uint32Array(6)).join("-"));
  }
  return recall("device");
}
