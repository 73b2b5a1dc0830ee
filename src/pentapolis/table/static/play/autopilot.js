// Makes the moves that decide nothing: a lone legal action, and the rest of a run.

/** @import {LogEntry, Move, Update} from "./types.js" */
import { isGrave } from "./stakes.js";
import { say } from "./words.js";

/** @typedef {{actions: string[], prompt: string, stoppable: boolean}} Errand */

export class Autopilot {
  /** The move that began the run in hand. @type {Move | undefined} */
  #run;
  /** The player has undone a move, and must not have it made again. */
  #resting = false;

  /** The player has made a move. @param {Move | undefined} move */
  follow(move) {
    this.#run = move?.run && move.ends !== "game" ? move : undefined;
    this.#resting = false;
  }

  rest() {
    this.#run = undefined;
    this.#resting = true;
  }

  /** What to do unasked at this step.
   * @param {Update} update @param {LogEntry[]} news @returns {Errand | undefined} */
  errand({ scene, seat, player }, news) {
    if (player !== seat || news.some(({ actor }) => actor >= 0 && actor !== seat))
      this.#run = undefined;
    const { moves = [], forced } = scene;
    if (this.#resting || !moves.length) return undefined;
    const run = this.#run;
    if (forced) {
      const prompt = run ? `${run.label}…` : say("nothing-to-choose", { move: moves[0].label });
      return { actions: forced, prompt, stoppable: false };
    }
    const next = run && moves.find((move) => move.run === run.run && !isGrave(move));
    if (next) return { actions: next.actions, prompt: `${run.label}…`, stoppable: true };
    this.#run = undefined;
    return undefined;
  }
}
