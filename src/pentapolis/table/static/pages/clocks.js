// Choosing a table's clock, and showing what each person has left.

import { say } from "../play/words.js";
import { fill, h, seatMark } from "./dom.js";

/** @import {Room} from "./connection.js" */
/** @typedef {{seconds?: number, increment?: number, days?: number} | null} ClockWish */
/** @typedef {{left: number[], running: number | null}} TimeLeft */

/** @type {ClockWish[]} */
export const CLOCKS = [
  null,
  { seconds: 300, increment: 10 },
  { seconds: 600, increment: 20 },
  { seconds: 1200, increment: 30 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];

const SHORT_OF_TIME = 30;

/** @param {ClockWish} clock */
export function clockName(clock) {
  if (!clock) return say("none");
  const { seconds = 0, increment, days } = clock;
  if (days) return say("days-a-turn", { count: days });
  const start =
    seconds % 60
      ? say("clock-seconds", { count: seconds })
      : say("clock-minutes", { count: seconds / 60 });
  return increment ? `${start} + ${say("clock-seconds", { count: increment })}` : start;
}

/** The server says what is left with each heartbeat, so no device's own clock is trusted. */
export class Clocks {
  element = h("div", { className: "clocks", role: "timer", hidden: true });
  /** @type {{room: Room, time: TimeLeft, heard: number} | null} */ #known = null;
  #timer = 0;

  /** @param {Room} room @param {TimeLeft} time */
  show(room, time) {
    this.#known = { room, time, heard: performance.now() };
    this.#draw();
  }

  /** Nobody is charged while the server is away, and the page cannot tell that it is not. */
  pause() {
    clearTimeout(this.#timer);
  }

  #draw() {
    this.pause();
    if (!this.#known) return;
    const { room, time, heard } = this.#known;
    const people = [...room.seats.keys()].filter((seat) => room.seats[seat].person);
    const faces = people.map((seat) => {
      const runs = seat === time.running;
      const left = Math.max(time.left[seat] - (runs ? (performance.now() - heard) / 1000 : 0), 0);
      const face = h(
        "span",
        { className: runs ? "running" : "" },
        seatMark(seat),
        h("span", { className: "visually-hidden" }, room.seats[seat].name),
        duration(Math.ceil(left)),
      );
      face.classList.toggle("short", runs && left < SHORT_OF_TIME);
      return face;
    });
    this.element.hidden = room.status !== "playing";
    fill(this.element, ...faces);
    if (time.running !== null) this.#timer = setTimeout(() => this.#draw(), 250);
  }
}

/** @param {number} seconds */
function duration(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24)
    return say("days-and-hours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return say("hours-and-minutes", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
