// Tells what has just happened, over the board: rivals' moves, and points card by card.

/** @import {LogEntry, Update} from "./types.js" */
/** @import {Thing} from "./dom.js" */
import { clamp, fill, html, isShown, portrait, seatMark, signed } from "./dom.js";

const MOVE_MS = 800;
const SCORE_MS = 1100;
const LONGEST_MS = 12000;
const LINGER_MS = 1800;
const LINES = 2;

export class Narrator {
  element = html("div", { class: "narrator", "aria-hidden": "true" });
  /** @type {number[]} */
  #timers = [];

  /** @param {(entry: LogEntry) => void} onPoints */
  constructor(onPoints) {
    this.onPoints = onPoints;
  }

  /**
   * @param {LogEntry[]} entries @param {Update} update
   * @param {Map<string, Thing>} things
   * @returns {number} How long the telling takes, in milliseconds.
   */
  tell(entries, update, things) {
    this.hush();
    const worthTelling = entries.filter(
      ({ actor, facts }) => actor !== update.seat || facts?.points,
    );
    const beats = intoBeats(worthTelling);
    const lengths = beats.map(([{ facts }]) => (facts?.points ? SCORE_MS : MOVE_MS));
    const pace = clamp(LONGEST_MS / lengths.reduce((total, ms) => total + ms, 0), 0, 1);
    let time = 0;
    beats.forEach((beat, at) => {
      const { card, points } = beat[0].facts ?? {};
      const thing = card && points ? findCard(things, card) : undefined;
      const picture =
        thing && (thing instanceof HTMLElement || isShown(thing)) ? portrait(thing) : undefined;
      this.#at(time, () => this.#say(beat, update, picture));
      time += lengths[at] * pace;
    });
    this.#at(time + LINGER_MS, () => this.hush());
    return time;
  }

  hush() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    fill(this.element);
  }

  /** @param {number} time @param {() => void} act */
  #at(time, act) {
    this.#timers.push(setTimeout(act, time));
  }

  /** @param {LogEntry[]} beat @param {Update} update @param {SVGElement | undefined} picture */
  #say(beat, update, picture) {
    const points = beat[0].facts?.points;
    const lines = beat.map(({ seat, text }) =>
      html("p", {}, seatMark(update.scene.standings[seat]), html("span", {}, text)),
    );
    const told = html("div", { class: "told" }, picture, html("div", {}, ...lines));
    if (points) told.append(html("b", {}, signed(points)));
    fill(this.element, told);
    if (points) this.onPoints(beat[0]);
  }
}

/** Each score alone, and other entries a few at a time. @param {LogEntry[]} entries */
function intoBeats(entries) {
  /** @type {LogEntry[][]} */
  const beats = [];
  for (const entry of entries) {
    const last = beats.at(-1);
    if (last && last.length < LINES && !last[0].facts?.points && !entry.facts?.points)
      last.push(entry);
    else beats.push([entry]);
  }
  return beats;
}

/** @param {Map<string, Thing>} things @param {string} card A key, or how a name begins. */
function findCard(things, card) {
  const named = [...things.values()].filter(({ dataset }) => dataset.name?.startsWith(card));
  return things.get(card) ?? named.find(({ dataset }) => dataset.name === card) ?? named[0];
}
