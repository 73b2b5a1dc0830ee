// What the sheet offers unasked: a notice, a recap for a player who comes back, and each lesson.

/** @import {Lesson, LogEntry, Update} from "./types.js" */
/** @import {Log} from "./log.js" */
/** @import {Page} from "./sheet.js" */
/** @import {Teacher} from "./teacher.js" */
import { html, seatMark } from "./dom.js";
import { say } from "./words.js";

const MOST_NOTICES = 3;

export class Asides {
  /** The lesson in sight. @type {Lesson | undefined} */
  lesson;
  #welcome = false;
  #recap = false;
  /** They outlast steps. @type {LogEntry[]} */
  #notices = [];

  /** @param {Log} log @param {Teacher} teacher @param {() => void} redraw */
  constructor(log, teacher, redraw) {
    this.log = log;
    this.teacher = teacher;
    this.redraw = redraw;
  }

  /** A new step begins. @param {LogEntry[]} news @param {boolean} recap */
  reset(news, recap) {
    this.lesson = undefined;
    this.#welcome = true;
    this.#recap = recap;
    this.#notices = [...this.#notices, ...news.filter(({ notice }) => notice)].slice(-MOST_NOTICES);
  }

  /** The player acts. That counts as having read the lesson, and the rest wait for the next step. */
  giveWay() {
    if (this.lesson) this.teacher.learn(this.lesson);
    this.#welcome = false;
  }

  /** The player has closed them, or made a move with them in sight. */
  dropNotices() {
    this.#notices = [];
  }

  /** @param {Update} update @returns {Page | undefined} */
  page({ scene, seat, seats, replaying }) {
    this.lesson = undefined;
    if (replaying || seat === null) return undefined;
    const last = this.#notices.at(-1);
    if (last) {
      return {
        kind: "notice",
        title: last.seat === seat || last.seat < 0 ? say("news") : seats[last.seat].name,
        mark: last.seat >= 0 && seatMark(scene.standings[last.seat]),
        body: this.#notices.map(({ notice }) => html("p", {}, notice)),
        close: () => (this.dropNotices(), this.redraw()),
      };
    }
    if (!this.#welcome) return undefined;
    const recap = this.#recap && this.log.recap(() => ((this.#recap = false), this.redraw()));
    if (recap) return recap;
    this.lesson = this.teacher.next(scene.lessons ?? []);
    return this.lesson && this.teacher.page(this.lesson);
  }
}
