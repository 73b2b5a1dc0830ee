// What stands in place of the main buttons while this device cannot move.

import { say } from "../play/words.js";
import { button, h } from "./dom.js";
import { revealButton } from "./hand_over.js";

/** @import {Access} from "./access.js" */
/** @import {Room} from "./connection.js" */

/**
 * @param {Access} access @param {Room} room
 * @param {boolean} acts Whether the viewer is to move.
 * @param {(seat: number | null) => void} lookAs
 * @returns {(HTMLElement | string)[]}
 */
export function footnote(access, room, acts, lookAs) {
  const held = room.held.filter((seat) => seat !== null);
  if (room.status !== "playing" || access.isScreen || acts) return [];
  if (room.seat === null) {
    if (!held.length) return [say("you-are-watching-you-have")];
    const people = held.map((seat) => revealButton(room.seats[seat].name, () => lookAs(seat)));
    return [h("span", { className: "people" }, ...people)];
  }
  const { name, bot, resigned } = room.seats[room.seat];
  const leave = held.length > 1 ? [button(say("put-away"), () => lookAs(null))] : [];
  if (resigned) return [say("you-resigned-a-bot-is"), ...leave];
  if (bot) {
    const takeBack = () => access.asSeat("DELETE", `/seats/${room.seat}/bot`);
    return [
      say("a-bot-is-playing-your"),
      button(say("take-it-back"), takeBack, "primary"),
      ...leave,
    ];
  }
  return leave.length ? [say("what-name-sees", { name }), ...leave] : [];
}
