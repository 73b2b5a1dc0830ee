// Plays any game's scenes. `types.js` says how the page talks to it.

/** @import {Host, LogEntry, Player, Update} from "./types.js" */
/** @import {Errand} from "./autopilot.js" */
import { Alerts } from "./alerts.js";
import { Asides } from "./asides.js";
import { Autopilot } from "./autopilot.js";
import { Back } from "./back.js";
import { Buttons } from "./buttons.js";
import { closeComposer } from "./composer.js";
import { Director } from "./director.js";
import { all, html, isShown, messageOf, whenFree } from "./dom.js";
import { headline, showEnding } from "./ending.js";
import { Frame } from "./frame.js";
import { Input } from "./input.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { Narrator } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { isOneTap } from "./preferences.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { seatPage, Standings } from "./standings.js";
import { Teacher } from "./teacher.js";
import { Turn } from "./turn.js";
import { say } from "./words.js";

/** The least time for which a move that the page makes is announced. */
const ERRAND_MS = 450;

/** @param {HTMLElement} root @param {Host} host @returns {Player} */
export function mountPlayer(root, host) {
  const screen = new Screen(root, host);
  const { lead, slot, footer } = screen.frame;
  return {
    show: (update) => screen.receive(update),
    clear: () => screen.clear(),
    lead,
    slot,
    footer,
  };
}

class Screen {
  /** @type {Turn | undefined} */
  turn;
  busy = false;
  /** The move that the page is about to make, and the step as it came. @type {(Errand & {update: Update}) | undefined} */
  errand;
  /** The narrator has turned away from what the player needs. */
  turnedAway = false;
  /** Until the errand, or the results. */
  timer = 0;
  callOffEnding = () => {};

  alerts = new Alerts();
  autopilot = new Autopilot();
  buttons = new Buttons();
  log = new Log();
  motion = new Motion();
  sheet = new Sheet();
  back = new Back(this.sheet.element, () => this.closeSheet());
  stage = new Stage(() => this.redraw(true));
  narrator = new Narrator({
    beat: (beat) => this.setStage(beat),
    points: (entry) => this.floatPoints(entry),
    done: () => this.turnBack(),
  });
  standings = new Standings((seat) => this.turn?.showAside(seatPage(this.turn.update, seat)));
  pacer = new Pacer(
    (updates) => this.present(updates),
    () => this.offerButtons(),
  );

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.teacher = new Teacher(root, host, () => this.redraw());
    this.asides = new Asides(this.log, this.teacher, () => this.redraw());
    this.director = new Director(root, this.stage, this.sheet, this.asides);
    this.input = new Input(root, {
      tap: (tapped) => this.busy || (this.disturb(), this.turn?.tap(tapped)),
      hold: (held) => {
        const previews = !this.busy && isOneTap(host.gameId);
        if (previews) (this.disturb(), this.turn?.tap(held, true));
        return previews;
      },
      escape: () => this.closeSheet(),
    });
    this.frame = new Frame(root, host.rulesUrl, {
      help: () => this.teacher.help(),
      log: () => this.log.open(root),
      inquire: () => this.turn?.inquire(),
      dangers: () => this.turn?.showDangers(),
      relayout: () => this.turn && (this.layOut(this.turn.update), this.redraw()),
    });
    const { frame, stage } = this;
    root.append(
      frame.top,
      frame.banner,
      frame.alarm,
      stage.boards,
      stage.wing.element,
      stage.hands,
      html("div", { class: "actions" }, frame.footer, this.buttons.element),
      this.sheet.element,
      html("div", { class: "column" }, this.standings.element, stage.sides, this.log.element),
      this.narrator.element,
      this.sheet.bubble,
      this.motion.layer,
      this.alerts.element,
    );
  }

  /** @param {Update} update */
  receive(update) {
    const shown = this.turn?.update;
    const same = shown?.step === update.step && shown.seat === update.seat && !update.replaying;
    if (!this.turn || !same) return this.pacer.add(update);
    this.turn.update = this.errand ? { ...this.turn.update, seats: update.seats } : update;
    this.standings.show(update);
    this.offerButtons();
  }

  /** Shows the last of some updates. @param {Update[]} updates @returns {number} Milliseconds to dwell on it. */
  present(updates) {
    const update = updates[updates.length - 1];
    const first = !this.turn;
    const news = updates.flatMap((one) => this.log.take(one));
    const ownNews = !!this.errand;
    const errand = this.autopilot.errand(update, news);
    const awaited = isAwaited(update) && !errand;
    this.errand = errand && { ...errand, update };
    this.turnedAway = false;
    clearTimeout(this.timer);
    closeComposer(this.root);
    this.motion.settle();
    this.sheet.hush();
    const before = update.jumped ? new Map() : this.motion.survey(this.stage.things);
    this.input.keepingFocus(() => {
      this.standings.show(update);
      this.layOut(update);
      this.turn = this.beginTurn(errand ? onlooking(update, errand.prompt) : update);
      this.asides.reset(first ? update.log : news, first && awaited && !this.frame.wide);
      this.setBusy(false);
      if (!awaited) this.director.follow(news);
      this.draw();
    });
    const rolled = news.some(({ facts }) => facts?.dice);
    this.motion.play(before, this.motion.survey(this.stage.things), rolled);
    this.log.show();
    const { hurried } = this.pacer;
    const told = news.filter(
      ({ actor, facts }) => ownNews || actor !== update.seat || facts?.points,
    );
    const length = this.narrator.tell(hurried ? told.slice(-2) : told, update, this.stage.things);
    this.alerts.setAwaited(awaited);
    if (update.replaying) return 0;
    this.alerts.announce(...news.slice(-6).map(({ text }) => text), update.scene.prompt);
    if (news.length && !awaited) this.alerts.play("move");
    const end = () => (this.callOffEnding(), (this.callOffEnding = whenFree(() => this.end())));
    if (errand)
      this.timer = setTimeout(() => this.runErrand(), hurried ? 0 : Math.max(length, ERRAND_MS));
    if (update.outcome) this.timer = setTimeout(end, hurried ? 0 : length);
    else if (first && update.seat !== null) this.teacher.introduceOnce();
    return length;
  }

  async runErrand() {
    const { errand } = this;
    if (!errand) return;
    this.setBusy(true);
    try {
      await this.host.send(errand.update.step, errand.actions);
    } catch {
      // The player gets the decision, and with their own tap the reason.
      if (errand === this.errand) (this.setBusy(false), this.stopErrand());
    }
  }

  stopErrand() {
    this.autopilot.follow(undefined);
    if (!this.errand || this.busy) return;
    clearTimeout(this.timer);
    this.turn = this.beginTurn(this.errand.update);
    this.errand = undefined;
    this.alerts.setAwaited(true);
    this.redraw();
  }

  /** @param {Update} update */
  layOut(update) {
    this.director.clear();
    this.stage.show(update.scene.panels, this.frame.wide, update.scene.standings);
    if (this.turn) this.turn.desk.things = this.stage.things;
  }

  /** @param {Update} update */
  beginTurn(update) {
    const turn = new Turn(update, {
      host: this.host,
      root: this.root,
      things: this.stage.things,
      redraw: () => turn === this.turn && this.redraw(),
      refuse: (words, beside) => this.sheet.refuse(words, beside ?? this.buttons.element),
      send: (actions, move, couldSkip) =>
        this.commit(() => {
          if (couldSkip) this.teacher.countConfirm();
          this.autopilot.follow(move);
          return this.host.send(update.step, actions);
        }),
      undo: (practice) =>
        this.commit(() => (this.autopilot.rest(), this.host.undo(update.step, practice))),
    });
    return turn;
  }

  /** @param {boolean} turned The player has turned to another panel, and it must stay in front. */
  redraw(turned = false) {
    this.motion.settle();
    this.sheet.hush();
    this.input.keepingFocus(() => this.draw(turned));
  }

  draw(turned = false) {
    const { turn } = this;
    if (!turn) return;
    this.frame.show(turn.update, turn.prompt, this.awaited, turn.stake);
    this.frame.inquire.setAttribute("aria-pressed", String(turn.inspecting));
    this.root.classList.toggle("previewing", !!turn.choice.pending);
    this.offerButtons();
    const page = this.director.show(turn, turned);
    if (page) this.back.expect();
    if (turn.choice.begun || page?.kind === "note") {
      this.alerts.announce(page ? (this.sheet.element.textContent ?? "") : turn.prompt);
    }
  }

  closeSheet() {
    if (!this.turn?.explanation) this.asides.dropNotices();
    this.disturb();
    this.turn?.escape();
  }

  get awaited() {
    return !!this.turn && isAwaited(this.turn.update) && !this.errand;
  }

  /** @param {LogEntry[]} beat @returns {Element[] | undefined} What the narrator must not cover. */
  setStage(beat) {
    if (this.turn?.choice.begun) return void this.turnBack();
    if (this.director.turnTo(beat)) {
      this.turnedAway = this.awaited;
      this.draw(true);
      // Whoever is in a hurry keeps their own board, and has the log.
      if (this.awaited && this.pacer.hurried) return void this.turnBack();
    }
    return this.director.subjectsOf(beat, !this.awaited);
  }

  turnBack() {
    if (!this.turnedAway) return;
    this.turnedAway = false;
    this.narrator.hush();
    this.director.clear();
    this.input.keepingFocus(() => this.draw());
  }

  /** The player has begun to act. */
  disturb() {
    this.asides.giveWay();
    this.narrator.hush();
    this.turnBack();
  }

  offerButtons() {
    if (!this.turn) return;
    const { update, offers } = this.turn;
    if (this.pacer.holding && !update.outcome)
      offers.hint = { label: say("skip"), glyph: "skip", press: () => this.pacer.skip() };
    if (this.errand?.stoppable)
      offers.hint = { label: say("stop"), glyph: "stop", press: () => this.stopErrand() };
    if (update.outcome) offers.first = { label: say("results"), press: () => this.end() };
    this.buttons.show(update.seat === null ? { ...offers, back: false } : offers);
    this.input.shieldButtons();
  }

  /** @param {() => Promise<unknown>} call */
  async commit(call) {
    if (this.busy) return;
    const turn = this.turn;
    this.disturb();
    this.asides.dropNotices();
    this.input.moved();
    this.setBusy(true);
    try {
      // The update that answers it ends the wait.
      await call();
    } catch (error) {
      if (turn === this.turn) this.setBusy(false);
      const beside = all(this.root, ".lit.chosen").find(isShown) ?? this.buttons.element;
      this.sheet.refuse(messageOf(error), beside);
    }
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.busy = busy;
    this.root.classList.toggle("busy", busy);
  }

  end() {
    const update = this.turn?.update;
    if (!update?.outcome) return;
    clearTimeout(this.timer);
    this.callOffEnding();
    this.narrator.hush();
    this.alerts.announce(headline(update, update.outcome));
    this.alerts.play("end");
    showEnding(this.root, this.host, update, update.outcome, this.log.ofKind("score"));
  }

  /** @param {LogEntry} entry */
  floatPoints({ seat, facts }) {
    const place = this.stage.things.get(facts.place ?? "");
    const from = place && isShown(place) ? place : this.standings.seats[seat];
    const colour = this.turn?.update.scene.standings[seat]?.fill;
    if (from && colour && facts.points) this.motion.float(from, facts.points, colour);
    this.alerts.play("points");
  }

  clear() {
    clearTimeout(this.timer);
    this.callOffEnding();
    this.teacher.callOff();
    this.turn = this.errand = undefined;
    this.autopilot.follow(undefined);
    this.asides.dropNotices();
    this.asides.reset([], false);
    this.motion.settle();
    this.motion.layer.replaceChildren();
    for (const part of [
      this.pacer,
      this.director,
      this.stage,
      this.standings,
      this.log,
      this.frame,
    ])
      part.clear();
    for (const part of [this.narrator, this.sheet]) part.hush();
    for (const dialog of all(this.root, ":scope > dialog")) dialog.remove();
    this.sheet.show(undefined);
    this.buttons.show({});
    this.alerts.announce();
    this.alerts.setAwaited(false);
    this.setBusy(false);
  }
}

/** The step with nothing to do in it. @param {Update} update @param {string} prompt @returns {Update} */
function onlooking(update, prompt) {
  const scene = { ...update.scene, prompt, moves: [], blocked: [], lessons: [] };
  return { ...update, scene, can_undo: false, can_rewind: false, can_hint: false };
}

/** @param {Update} update */
function isAwaited({ seat, seats, player, replaying }) {
  return seat !== null && seat === player && !seats[seat].bot && !replaying;
}
