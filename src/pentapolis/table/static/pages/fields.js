// The form fields that setting a table up and its lobby share.

import { say } from "../play/words.js";
import { pageData } from "./api.js";
import { CLOCKS, clockName } from "./clocks.js";
import { botName, h } from "./dom.js";
import { recall } from "./memory.js";

/** @import {ClockWish} from "./clocks.js" */

/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} pitch
 * @property {number[]} seats
 * @property {boolean} has_secrets
 * @property {GameOption[]} options
 *
 * @typedef {object} GameOption
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {(string | boolean)[]} choices
 * @property {string[]} labels
 *
 * @typedef {{options: Record<string, string | boolean>, shuffle: boolean, hints: boolean, listed: boolean, clock: ClockWish}} House
 */

/** @type {{bots: string[], name_length: number}} */
const { bots, name_length } = pageData();

/** @type {[string, string][]} */
export const BOT_CHOICES = bots.map((bot) => [bot, botName(bot)]);

/** @param {Record<string, unknown>} properties @param {[string, string][]} choices Value and label. */
export function select(properties, choices) {
  return h("select", properties, ...choices.map(([value, label]) => h("option", { value }, label)));
}

/** @returns {string} */
export const ownName = () => pageData().name || (recall("name") ?? "");

/** @param {Record<string, unknown>} properties */
export function nameInput(properties) {
  const value = ownName();
  return h("input", { maxLength: name_length, autocomplete: "off", value, ...properties });
}

/**
 * Fields for the game's options and the table's own.
 * @param {GameInfo} game
 * @param {House} house
 * @param {(change: Partial<House>) => void} change
 */
export function houseFields(game, house, change) {
  const options = game.options.map(({ name, title, help, choices, labels }) => {
    const set = (/** @type {string | boolean} */ value) =>
      change({ options: { ...house.options, [name]: value } });
    const value = house.options[name] ?? choices[0];
    if (typeof value === "boolean") return tickBox(`option-${name}`, title, help, value, set);
    const field = select(
      { id: `option-${name}`, value, onchange: () => set(field.value) },
      choices.map((choice, at) => [String(choice), labels[at]]),
    );
    return h("label", { className: "setting" }, caption(title, help), field);
  });
  return [
    ...options,
    clockField(house.clock, (clock) => change({ clock })),
    tickBox(
      "shuffle",
      say("seat-by-lot"),
      say("draw-the-order-of-play"),
      house.shuffle,
      (shuffle) => change({ shuffle }),
    ),
    tickBox("hints", say("allow-hints"), say("taking-one-makes-the-game"), house.hints, (hints) =>
      change({ hints }),
    ),
  ];
}

/** @param {ClockWish} clock @param {(clock: ClockWish) => void} set */
function clockField(clock, set) {
  const clocks = new Map([...CLOCKS, clock].map((one) => [clockName(one), one]));
  const field = select(
    { id: "clock", value: clockName(clock), onchange: () => set(clocks.get(field.value) ?? null) },
    [...clocks.keys()].map((name) => [name, name]),
  );
  const help = say("when-your-time-runs-out");
  return h("label", { className: "setting" }, caption(say("clock"), help), field);
}

/** @param {boolean} listed @param {(listed: boolean) => void} set */
export function listingField(listed, set) {
  return tickBox("listed", say("list-in-the-lobby"), say("anyone-in-the-club-can"), listed, set);
}

/** @param {string} id @param {string} title @param {string} help @param {boolean} checked @param {(on: boolean) => void} set */
function tickBox(id, title, help, checked, set) {
  const box = h("input", { id, type: "checkbox", checked, onchange: () => set(box.checked) });
  return h("label", { className: "setting" }, caption(title, help), box);
}

/** @param {string} title @param {string} help */
function caption(title, help) {
  return h("span", {}, h("b", {}, title), h("small", { className: "muted" }, help));
}
