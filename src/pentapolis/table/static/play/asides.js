// What the sheet offers unasked: a recap for a player who comes back, and then each lesson.

/** @import {Lesson, Update} from "./types.js" */
/** @import {Log} from "./log.js" */
/** @import {Page} from "./sheet.js" */
/** @import {Teacher} from "./teacher.js" */

export class Asides {
  /** The lesson in sight. @type {Lesson | undefined} */
  #lesson;
  #welcome = false;
  #recap = false;

  /** @param {Log} log @param {Teacher} teacher @param {() => void} redraw */
  constructor(log, teacher, redraw) {
    this.log = log;
    this.teacher = teacher;
    this.redraw = redraw;
  }

  /** A new step begins. @param {boolean} recap */
  reset(recap) {
    this.#lesson = undefined;
    this.#welcome = true;
    this.#recap = recap;
  }

  /** The player acts. That counts as having read the lesson, and the rest wait for the next step. */
  giveWay() {
    if (this.#lesson) this.teacher.learn(this.#lesson);
    this.#welcome = false;
  }

  /** @param {Update} update @returns {Page | undefined} */
  page({ scene, seat, replaying }) {
    this.#lesson = undefined;
    if (!this.#welcome || replaying || seat === null) return undefined;
    const close = () => {
      this.#recap = false;
      this.redraw();
    };
    const recap = this.#recap && this.log.recap(close);
    if (recap) return recap;
    this.#lesson = this.teacher.next(scene.lessons ?? []);
    return this.#lesson && this.teacher.page(this.#lesson);
  }
}
