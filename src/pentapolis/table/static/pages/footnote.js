// What stands in place of the main buttons while this device cannot move.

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
    if (!held.length) return ["You are watching. You have no seat in this game."];
    const people = held.map((seat) => revealButton(room.seats[seat].name, () => lookAs(seat)));
    return [h("span", { className: "people" }, ...people)];
  }
  const { name, bot, resigned } = room.seats[room.seat];
  const leave = held.length > 1 ? [button("Put away", () => lookAs(null))] : [];
  if (resigned) return ["You resigned. A bot is finishing your game.", ...leave];
  if (bot) {
    const takeBack = () => access.asSeat("DELETE", `/seats/${room.seat}/bot`);
    return ["A bot is playing your seat.", button("Take it back", takeBack, "primary"), ...leave];
  }
  return leave.length ? [`This is what ${name} sees.`, ...leave] : [];
}
