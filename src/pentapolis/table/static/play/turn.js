// The viewer's part in one step: taps, previews, notes and hints, up to a move that is sent.

/** @import {Composer, Hint, Host, Move, Note, Update} from "./types.js" */
/** @import {Thing} from "./dom.js" */
/** @import {Offer, Offers} from "./buttons.js" */
/** @import {Page} from "./sheet.js" */
import { Choice } from "./choice.js";
import { openComposer } from "./composer.js";
import { html, messageOf, portrait } from "./dom.js";
import { Draft } from "./draft.js";
import { isOneTap } from "./preferences.js";
import { optionButton, previewBody } from "./previews.js";
import { riskOf, Stakes } from "./stakes.js";
import { askToUndo } from "./undoing.js";
import { say } from "./words.js";

/**
 * @typedef {object} Desk What a turn needs of the player around it.
 * @property {Host} host
 * @property {HTMLElement} root
 * @property {Map<string, Thing>} things
 * @property {() => void} redraw
 * @property {(words: string, beside?: Element) => void} refuse
 * @property {(actions: string[], move: Move, couldSkip: boolean) => void} send The last says that
 *   a move was confirmed which Undo could take back.
 * @property {(practice: boolean) => void} undo
 */

/** @typedef {Record<string, string[]>} Marks Keys to outline, by the class of their outline. */

export class Turn {
  /** What is being explained. @type {{page: Page, thing?: Element, marks?: Marks} | null} */
  #aside = null;
  /** @type {{move: Move, reason: string} | null} */
  #hint = null;
  #thinking = false;
  /** @type {Map<Move, Draft>} */
  #drafts = new Map();
  /** Taps explain, and make no moves. */
  inspecting = false;

  /** @param {Update} update @param {Desk} desk */
  constructor(update, desk) {
    this.update = update;
    this.desk = desk;
    this.stakes = new Stakes(update, () => isOneTap(desk.host.gameId));
    this.choice = this.#newChoice();
  }

  get prompt() {
    if (this.inspecting) return say("tap-anything-to-learn-what");
    const { steps, prompt } = this.update.scene;
    const told = this.choice.taken.findLast((key) => steps && Object.hasOwn(steps, key));
    return (told && steps?.[told]) || prompt;
  }

  /** What one tap on a lit thing would end. */
  get stake() {
    const { triggers, lit, pending } = this.choice;
    return this.inspecting || pending ? "" : this.stakes.legend([...triggers.values()], lit.size);
  }

  /** The keys that the player should be looking at. */
  get wanted() {
    const { pending, lit } = this.choice;
    return pending ? (pending.path?.slice(-1) ?? []) : [...lit.keys()];
  }

  /** The keys that the words on the screen point at. */
  get named() {
    if (this.marks) return Object.values(this.marks).flat();
    return this.choice.begun ? [] : (this.update.scene.focus ?? []);
  }

  /** What the note in sight outlines. */
  get marks() {
    return this.#aside?.marks;
  }

  /** The main buttons. @returns {Offers} */
  get offers() {
    const { pending, buttons, begun } = this.choice;
    const { can_undo, can_rewind, can_hint } = this.update;
    /** @type {(move: Move | undefined) => Offer | undefined} */
    const offer = (move) =>
      move && {
        label: move.label,
        stake: move.composer ? "" : this.stakes.brief(move),
        risk: !move.composer && riskOf(move),
        press: () => this.#pick(move),
      };
    const [likelier, other] = buttons.filter((move) => !move.gives_up);
    const undo = () => askToUndo(this.desk.root, this.update, this.desk.undo);
    return {
      back: begun
        ? { label: say("back"), glyph: "back", press: () => this.back() }
        : { label: say("undo"), glyph: "undo", press: (can_undo || !!can_rewind) && undo },
      hint: {
        label: this.#thinking ? "…" : say("hint"),
        glyph: "hint",
        press: can_hint && (() => this.#askHint()),
      },
      second: !pending && offer(buttons.find((move) => move.gives_up) ?? other),
      first: pending
        ? {
            label: say("confirm"),
            stake: this.stakes.brief(pending),
            plain: pending.gives_up,
            press: () => this.#act(pending),
          }
        : offer(likelier),
    };
  }

  /** What the sheet should say, and what it must leave in sight. */
  get explanation() {
    if (this.#aside) return { page: this.#aside.page, about: this.#aside.thing };
    const { pending, options, path } = this.choice;
    if (!pending && !options.length) return undefined;
    const thing = this.desk.things.get((pending ? pending.path : path)?.at(-1) ?? "");
    const note = thing instanceof HTMLElement ? this.noteOf(thing) : undefined;
    const hint = this.#hint?.move === pending && this.#hint.reason;
    const several = pending ? options.length > 1 && !!pending.path?.length : true;
    /** @type {Page} */
    const page = {
      kind: "preview",
      title: pending?.label ?? thing?.dataset.name ?? say("choose-one"),
      picture: thing && note && portrait(thing),
      body: previewBody(pending, this.stakes, hint, note),
      buttons: several
        ? options.map((move) =>
            optionButton(move, this.stakes, move === pending, () => this.#pick(move)),
          )
        : undefined,
    };
    return { page, about: thing };
  }

  /** @param {Element} tapped @param {boolean} [careful] Show a move, and do not make it. */
  tap(tapped, careful) {
    const lamp = /** @type {Thing | null} */ (tapped.closest("[data-target]"));
    const thing = this.desk.things.get(lamp?.dataset.target ?? "") ?? tapped;
    const holders = lineage(thing);
    const keys = this.inspecting ? [] : holders.flatMap(({ dataset }) => dataset.key ?? []);
    const explained = this.#aside?.thing;
    this.#aside = null;
    for (const key of keys) {
      const reason = this.choice.reasonAgainst(key);
      if (reason) {
        this.#explain(holders, this.desk.things.get(key) instanceof HTMLElement ? reason : "");
        return this.desk.refuse(reason, this.desk.things.get(key));
      }
      const result = this.choice.tap(key, careful);
      if (result) return this.#act(result);
    }
    this.#explain(
      holders.filter(
        (holder) => !explained?.contains(holder) && !holder.contains(explained ?? null),
      ),
    );
  }

  /** Explains the chosen thing, or else lets the player point at any. */
  inquire() {
    const chosen = this.desk.things.get(this.choice.path.at(-1) ?? "");
    if (chosen && this.noteOf(chosen) && !this.#aside && !this.inspecting)
      return this.#explain([chosen]);
    this.inspecting = !this.inspecting;
    this.#aside = null;
    this.desk.redraw();
  }

  showDangers() {
    const dangers = this.update.scene.dangers ?? [];
    const body = dangers.map(({ text }) => html("p", {}, text));
    this.showAside({ kind: "note", title: say("at-stake"), body }, undefined, {
      "group-3": dangers.flatMap(({ keys }) => keys),
      harmed: dangers.flatMap(({ harms }) => harms ?? []),
    });
  }

  /** @param {Page} page @param {Element} [thing] @param {Marks} [marks] */
  showAside(page, thing, marks) {
    const close = () => {
      this.#aside = null;
      this.desk.redraw();
    };
    this.#aside = { page: { ...page, close }, thing, marks };
    this.inspecting = false;
    this.desk.redraw();
  }

  back() {
    this.#aside = null;
    this.choice.back();
    this.desk.redraw();
  }

  escape() {
    if (!this.#aside && !this.inspecting) return this.back();
    this.#aside = null;
    this.inspecting = false;
    this.desk.redraw();
  }

  #newChoice() {
    return new Choice(this.update.scene, (move) => this.stakes.confirms(move));
  }

  /** @param {Move} move */
  #pick(move) {
    this.#aside = null;
    this.inspecting = false;
    this.#act(this.choice.pick(move));
  }

  /** @param {Move | true} result */
  #act(result) {
    if (result !== true && result.composer) return this.#compose(result, result.composer);
    this.desk.redraw();
    if (result === true) return;
    const needless = result === this.choice.pending && this.stakes.canUndo(result);
    this.desk.send(result.actions, result, needless);
  }

  /** @param {Move} move @param {Composer} composer @param {Hint} [hint] Sets the dials. */
  #compose(move, composer, hint) {
    const draft = this.#drafts.get(move) ?? new Draft(composer, move.actions);
    this.#drafts.set(move, draft);
    if (hint) draft.follow(hint.actions);
    this.choice = this.#newChoice();
    this.desk.redraw();
    const send = (/** @type {string[]} */ actions) => this.desk.send(actions, move, false);
    openComposer(this.desk.root, draft, send, {
      standings: this.update.scene.standings,
      stake: this.stakes.brief(move),
      advice: hint?.reason,
    });
  }

  async #askHint() {
    if (this.#thinking) return;
    this.#thinking = true;
    this.desk.redraw();
    try {
      this.#showHint(await this.desk.host.hint(this.update.step));
    } catch (error) {
      this.desk.refuse(messageOf(error));
    }
    this.#thinking = false;
    this.desk.redraw();
  }

  /** A hint is its move's preview, so one more tap takes it. @param {Hint} hint */
  #showHint({ actions, reason }) {
    const move = this.choice.find(actions);
    if (!move)
      return this.showAside({ kind: "note", title: say("hint"), body: [html("p", {}, reason)] });
    this.#aside = null;
    this.inspecting = false;
    if (move.composer) return this.#compose(move, move.composer, { actions, reason });
    this.#hint = { move, reason };
    this.choice.preview(move);
  }

  /** @param {Thing[]} holders Innermost first. @param {string} [against] Why it is dimmed. */
  #explain(holders, against) {
    const thing = holders.find((holder) => this.noteOf(holder));
    const note = thing && this.noteOf(thing);
    if (!thing || !note) return this.desk.redraw();
    const body = [html("p", {}, note.text), against && html("p", { class: "error" }, against)];
    /** @type {Marks} */
    const marks = {};
    note.marks?.forEach((keys, at) => (marks[`group-${at % 4}`] ??= []).push(...keys));
    const picture = portrait(thing);
    this.showAside({ kind: "note", title: note.title, picture, body }, thing, note.marks?.length ? marks : undefined);
  }

  /** @param {Thing} thing @returns {Note | undefined} */
  noteOf({ dataset }) {
    const notes = this.update.scene.notes ?? {};
    const name = [dataset.key, dataset.note].find((one) => one && Object.hasOwn(notes, one));
    return name ? notes[name] : undefined;
  }
}

/** The keyed and noted things that hold an element, innermost first. @param {Element} element */
function lineage(element) {
  /** @type {Thing[]} */
  const holders = [];
  const nearest = (/** @type {Element | null} */ from) => from?.closest("[data-key], [data-note]");
  for (let at = nearest(element); at; at = nearest(at.parentElement)) {
    holders.push(/** @type {Thing} */ (at));
  }
  return holders;
}
