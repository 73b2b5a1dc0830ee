// The viewer's part in one step: taps, previews, notes and hints, up to a move that is sent.

/** @import {Composer, Hint, Host, Move, Note, Update} from "./types.js" */
/** @import {Thing} from "./dom.js" */
/** @import {Light} from "./lights.js" */
/** @import {Offers} from "./buttons.js" */
/** @import {Page} from "./sheet.js" */
import { Choice } from "./choice.js";
import { openComposer } from "./composer.js";
import { button, html, portrait } from "./dom.js";
import { Draft } from "./draft.js";

/** With more than this lit at once, a full glow would wash the board out. */
const MANY_TARGETS = 30;

/**
 * @typedef {object} Desk What a turn needs of the player around it.
 * @property {Host} host
 * @property {HTMLElement} root
 * @property {Map<string, Thing>} things
 * @property {() => void} redraw
 * @property {(words: string, beside?: Element) => void} refuse
 * @property {(call: () => Promise<unknown>) => Promise<void>} commit Makes one change at a time.
 */

export class Turn {
  /** What is being explained. @type {{page: Page, thing?: Element, marks?: string[][]} | null} */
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
    this.choice = new Choice(update.scene);
  }

  get prompt() {
    if (this.inspecting) return "Tap anything to learn what it is.";
    const { steps, prompt } = this.update.scene;
    const told = this.choice.path.findLast((key) => steps && Object.hasOwn(steps, key));
    return (told && steps?.[told]) || prompt;
  }

  /** The keys that the player should be looking at. */
  get wanted() {
    const { pending, lit } = this.choice;
    return pending ? (pending.path?.slice(-1) ?? []) : [...lit.keys()];
  }

  /** @returns {Light[]} */
  get lights() {
    const { path, pending, lit, dimmed } = this.choice;
    /** @type {Map<string, Light>} */
    const lights = new Map();
    const add = (/** @type {string} */ key, /** @type {string} */ kind, says = "", badge = "") => {
      const thing = this.desk.things.get(key);
      if (!thing) return;
      const earlier = lights.get(key);
      lights.delete(key);
      if (kind.startsWith("marked")) {
        lights.set(key, { ...earlier, thing, kind: `${earlier?.kind ?? ""} ${kind}` });
      } else {
        const label = [thing.dataset.name ?? key, says].filter(Boolean).join(", ");
        lights.set(key, { thing, kind, target: key, label, badge });
      }
    };
    if (this.inspecting) {
      for (const [key, thing] of this.desk.things) if (this.#noteOf(thing)) add(key, "curious");
    } else {
      for (const [key, reason] of dimmed) add(key, "dimmed", reason);
      const glow = pending ? "lit faint" : lit.size > MANY_TARGETS ? "lit many" : "lit";
      for (const [key, badge] of lit) add(key, glow, badge, badge);
      for (const key of path) add(key, lit.has(key) ? "lit chosen" : "chosen");
    }
    const groups = this.#aside?.marks ?? [pending?.marks ?? []];
    groups.forEach((keys, at) => keys.forEach((key) => add(key, `marked group-${at % 4}`)));
    return [...lights.values()];
  }

  /** The main buttons. @returns {Offers} */
  get offers() {
    const { pending, buttons, begun } = this.choice;
    const { can_undo, can_hint, step } = this.update;
    const offer = (/** @type {Move | undefined} */ move) =>
      move && { label: move.label, press: () => this.#pick(move) };
    const undo = () => this.desk.commit(() => this.desk.host.undo(step));
    return {
      back: begun
        ? { label: "Back", glyph: "back", press: () => this.back() }
        : { label: "Undo", glyph: "undo", press: can_undo && undo },
      hint: {
        label: this.#thinking ? "…" : "Hint",
        glyph: "hint",
        press: can_hint && (() => this.#askHint()),
      },
      second: !pending && offer(buttons[1]),
      first: pending ? { label: "Confirm", press: () => this.#act(pending) } : offer(buttons[0]),
    };
  }

  /** What the sheet should say, and what it must leave in sight. */
  get explanation() {
    if (this.#aside) return { page: this.#aside.page, about: this.#aside.thing };
    const { pending, options, path } = this.choice;
    if (!pending && !options.length) return undefined;
    const thing = this.desk.things.get((pending ? pending.path : path)?.at(-1) ?? "");
    const note = thing instanceof HTMLElement ? this.#noteOf(thing) : undefined;
    const hint = this.#hint?.move === pending && this.#hint.reason;
    const several = pending ? options.length > 1 && !!pending.path?.length : true;
    /** @type {Page} */
    const page = {
      kind: "preview",
      title: pending?.label ?? thing?.dataset.name ?? "Choose one",
      picture: thing && note && portrait(thing),
      body: [
        hint && html("p", { class: "advice" }, html("strong", {}, "Hint: "), hint),
        pending?.preview && html("p", {}, pending.preview),
        note && !pending?.preview?.includes(note.text) && html("p", { class: "muted" }, note.text),
      ],
      buttons: several ? options.map((move) => this.#optionButton(move)) : undefined,
    };
    return { page, about: thing };
  }

  /** @param {Element} tapped */
  tap(tapped) {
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
      const result = this.choice.tap(key);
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
    if (chosen && this.#noteOf(chosen) && !this.#aside && !this.inspecting)
      return this.#explain([chosen]);
    this.inspecting = !this.inspecting;
    this.#aside = null;
    this.desk.redraw();
  }

  /** @param {Page} page @param {Element} [thing] @param {string[][]} [marks] */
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

  /** Every move leaves through here. @param {string[]} actions */
  send(actions) {
    return this.desk.commit(() => this.desk.host.send(this.update.step, actions));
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
    if (result !== true) void this.send(result.actions);
  }

  /** @param {Move} move @param {Composer} composer @param {Hint} [hint] Sets the dials. */
  #compose(move, composer, hint) {
    const draft = this.#drafts.get(move) ?? new Draft(composer, move.actions);
    this.#drafts.set(move, draft);
    if (hint) draft.follow(hint.actions);
    this.choice = new Choice(this.update.scene);
    this.desk.redraw();
    openComposer(this.desk.root, draft, (actions) => this.send(actions), hint?.reason);
  }

  /** @param {Move} move */
  #optionButton(move) {
    const pressed = String(move === this.choice.pending);
    const attributes = { "data-option": move.label, "aria-pressed": pressed };
    return button(
      attributes,
      () => this.#pick(move),
      move.label,
      move.badge && html("small", {}, move.badge),
    );
  }

  async #askHint() {
    if (this.#thinking) return;
    this.#thinking = true;
    this.desk.redraw();
    try {
      this.#showHint(await this.desk.host.hint(this.update.step));
    } catch (error) {
      this.desk.refuse(error instanceof Error ? error.message : String(error));
    }
    this.#thinking = false;
    this.desk.redraw();
  }

  /** A hint is its move's preview, so one more tap takes it. @param {Hint} hint */
  #showHint({ actions, reason }) {
    const move = this.choice.find(actions);
    if (!move)
      return this.showAside({ kind: "note", title: "Hint", body: [html("p", {}, reason)] });
    this.#aside = null;
    this.inspecting = false;
    if (move.composer) return this.#compose(move, move.composer, { actions, reason });
    this.#hint = { move, reason };
    this.choice.preview(move);
  }

  /** @param {Thing[]} holders Innermost first. @param {string} [against] Why it is dimmed. */
  #explain(holders, against) {
    const thing = holders.find((holder) => this.#noteOf(holder));
    const note = thing && this.#noteOf(thing);
    if (!thing || !note) return this.desk.redraw();
    const body = [html("p", {}, note.text), against && html("p", { class: "error" }, against)];
    this.showAside(
      { kind: "note", title: note.title, picture: portrait(thing), body },
      thing,
      note.marks,
    );
  }

  /** @param {Thing} thing @returns {Note | undefined} */
  #noteOf({ dataset }) {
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
