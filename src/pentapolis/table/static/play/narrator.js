// Tells what has just happened, beside where it happened: rivals' moves, and points card by card.

/** @import {LogEntry, Update} from "./types.js" */
/** @import {Thing} from "./dom.js" */
import { clamp, fill, html, isShown, portrait, seatMark, signed } from "./dom.js";
import { takeSpot } from "./spots.js";

const MOVE_MS = 800;
const SCORE_MS = 1100;
const LONGEST_MS = 12000;
const LINGER_MS = 1800;
const LINES = 2;

export class Narrator {
  element = html("div", { class: "narrator", "aria-hidden": "true" });
  /** @type {number[]} */
  #timers = [];

  /**
   * @param {object} on
   * @param {(beat: LogEntry[]) => Element[] | undefined} on.beat Sets the stage, and gives what must
   *   stay in sight. With nothing, the beat is not told.
   * @param {(entry: LogEntry) => void} on.points
   * @param {() => void} on.done
   */
  constructor(on) {
    this.on = on;
  }

  /**
   * @param {LogEntry[]} entries @param {Update} update
   * @param {Map<string, Thing>} things
   * @returns {number} How long the telling takes, in milliseconds.
   */
  tell(entries, update, things) {
    this.hush();
    const beats = intoBeats(entries);
    const lengths = beats.map(([{ facts }]) => (facts?.points ? SCORE_MS : MOVE_MS));
    const pace = clamp(LONGEST_MS / lengths.reduce((total, ms) => total + ms, 0), 0, 1);
    let time = 0;
    beats.forEach((beat, at) => {
      this.#at(time, () => this.#say(beat, update, things));
      time += lengths[at] * pace;
    });
    this.#at(time, this.on.done);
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

  /** @param {LogEntry[]} beat @param {Update} update @param {Map<string, Thing>} things */
  #say(beat, update, things) {
    const needed = this.on.beat(beat);
    if (!needed) return fill(this.element);
    const points = beat[0].facts?.points;
    const thing = points ? findCard(things, beat[0]) : undefined;
    const picture = thing && (thing instanceof HTMLElement || isShown(thing)) && portrait(thing);
    const lines = beat.map(({ seat, text }) =>
      html("p", {}, seatMark(update.scene.standings[seat]), html("span", {}, text)),
    );
    const told = html("div", { class: "told" }, picture, html("div", {}, ...lines));
    if (points) told.append(html("b", {}, signed(points)));
    fill(this.element, told);
    if (!takeSpot(this.element, ["first", "second", "third"], needed))
      this.element.dataset.spot = "top";
    if (points) this.on.points(beat[0]);
  }
}

/** Each score alone, and one seat's other entries a few at a time. @param {LogEntry[]} entries */
function intoBeats(entries) {
  /** @type {LogEntry[][]} */
  const beats = [];
  for (const entry of entries) {
    const last = beats.at(-1);
    const alike =
      last && !last[0].facts?.points && !entry.facts?.points && last[0].seat === entry.seat;
    if (alike && last.length < LINES) last.push(entry);
    else beats.push([entry]);
  }
  return beats;
}

/** @param {Map<string, Thing>} things @param {LogEntry} entry Its card is a key, or how a name begins. */
function findCard(things, { card, facts }) {
  if (!card) return undefined;
  const named = [...things.values()].filter(({ dataset }) => dataset.name?.startsWith(card));
  return things.get(facts.card ?? card) ?? named.find(({ dataset }) => dataset.name === card) ?? named[0];
}
