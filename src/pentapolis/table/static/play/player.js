// Plays any game's scenes. `types.js` says how the page talks to it.

/** @import {Host, LogEntry, Player, Update} from "./types.js" */
import { Alerts } from "./alerts.js";
import { Asides } from "./asides.js";
import { Buttons } from "./buttons.js";
import { closeComposer } from "./composer.js";
import { all, html, isShown } from "./dom.js";
import { headline, showEnding } from "./ending.js";
import { Frame } from "./frame.js";
import { Input } from "./input.js";
import { setTabStops } from "./keyboard.js";
import { Lights } from "./lights.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { Narrator } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { seatPage, Standings } from "./standings.js";
import { Teacher } from "./teacher.js";
import { Turn } from "./turn.js";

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
  /** What the lights last called attention to. @type {string | undefined} */
  framed;
  endingTimer = 0;

  alerts = new Alerts();
  buttons = new Buttons();
  lights = new Lights();
  log = new Log();
  motion = new Motion();
  sheet = new Sheet();
  stage = new Stage(() => this.redraw(true));
  narrator = new Narrator((entry) => this.floatPoints(entry));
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
    this.input = new Input(root, {
      tap: (tapped) => this.busy || (this.disturb(), this.turn?.tap(tapped)),
      escape: () => (this.disturb(), this.turn?.escape()),
    });
    this.frame = new Frame(root, host.rulesUrl, {
      help: () => this.teacher.help(),
      log: () => this.log.open(root),
      inquire: () => this.turn?.inquire(),
      relayout: () => this.turn && (this.layOut(this.turn.update), this.redraw()),
    });
    const { frame, stage } = this;
    root.append(
      frame.top,
      frame.banner,
      stage.boards,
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
    this.turn.update = update;
    this.standings.show(update);
    this.offerButtons();
  }

  /** Shows the last of some updates. @param {Update[]} updates @returns {number} Milliseconds to dwell on it. */
  present(updates) {
    const update = updates[updates.length - 1];
    const first = !this.turn;
    const news = updates.flatMap((one) => this.log.take(one));
    const awaited = isAwaited(update);
    clearTimeout(this.endingTimer);
    closeComposer(this.root);
    this.motion.settle();
    this.sheet.hush();
    const before = this.motion.survey(this.stage.things);
    this.input.keepingFocus(() => {
      this.standings.show(update);
      this.layOut(update);
      this.turn = this.beginTurn(update);
      this.asides.reset(first && awaited && !this.frame.wide);
      this.setBusy(false);
      if (!awaited) this.stage.bringForward(news.flatMap(({ facts }) => facts?.place ?? []));
      if (!awaited) for (const viewport of this.stage.viewports) viewport.release();
      this.draw();
    });
    const rolled = news.some(({ facts }) => facts?.dice);
    this.motion.play(before, this.motion.survey(this.stage.things), rolled);
    this.log.show();
    const told = this.pacer.hurried ? news.slice(-2) : news;
    const length = this.narrator.tell(told, update, this.stage.things);
    this.alerts.setAwaited(awaited);
    if (update.replaying) return 0;
    this.alerts.announce(...news.slice(-6).map(({ text }) => text), update.scene.prompt);
    if (news.length && !awaited) this.alerts.play("move");
    if (update.outcome)
      this.endingTimer = setTimeout(() => this.end(), this.pacer.hurried ? 0 : length);
    else if (first && update.seat !== null) this.teacher.introduceOnce();
    return length;
  }

  /** @param {Update} update */
  layOut(update) {
    this.lights.clear();
    this.stage.show(update.scene.panels, this.frame.wide);
    this.framed = undefined;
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
      commit: (call) => this.commit(call),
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
    const { turn, stage } = this;
    if (!turn) return;
    const { pending, path } = turn.choice;
    const wanted = turn.wanted;
    const moved = this.framed !== wanted.join();
    this.framed = wanted.join();
    this.frame.show(turn.update, turn.prompt, isAwaited(turn.update));
    this.frame.inquire.setAttribute("aria-pressed", String(turn.inspecting));
    this.root.classList.toggle("previewing", !!pending);
    if (moved && !turned) stage.bringForward(wanted);
    stage.flag(wanted);
    this.offerButtons();
    const ghost = pending?.ghost
      ? { markup: pending.ghost, near: stage.things.get(path.at(-1) ?? "") }
      : undefined;
    this.lights.show(stage.bodies, turn.lights, ghost);
    setTabStops(stage.bodies);
    const lit = all(this.root, pending ? ".lit.chosen" : ".lit").filter(isShown);
    if (moved || turned) stage.bringIntoSight(lit, !!pending);
    const { page, about } = turn.explanation ?? { page: this.asides.page(turn.update) };
    const marked = all(this.root, ".marked, .ghost");
    // A note shows its own thing enlarged, so what it points at matters more.
    const subject =
      page?.kind === "note" && marked.length ? marked : about ? [about, ...marked] : [];
    this.sheet.show(page, page?.kind === "note" ? subject : [...subject, ...lit]);
    if (turn.choice.begun || page?.kind === "note") {
      this.alerts.announce(page ? (this.sheet.element.textContent ?? "") : turn.prompt);
    }
  }

  /** The player has begun to act. */
  disturb() {
    this.asides.giveWay();
    this.narrator.hush();
  }

  offerButtons() {
    if (!this.turn) return;
    const { update, offers } = this.turn;
    if (this.pacer.holding && !update.outcome)
      offers.hint = { label: "Skip", glyph: "skip", press: () => this.pacer.skip() };
    if (update.outcome) offers.first = { label: "Results", press: () => this.end() };
    this.buttons.show(update.seat === null ? { ...offers, back: false } : offers);
  }

  /** @param {() => Promise<unknown>} call */
  async commit(call) {
    if (this.busy) return;
    const turn = this.turn;
    this.disturb();
    this.input.moved();
    this.setBusy(true);
    try {
      // The update that answers it ends the wait.
      await call();
    } catch (error) {
      if (turn === this.turn) this.setBusy(false);
      const beside = all(this.root, ".lit.chosen").find(isShown) ?? this.buttons.element;
      this.sheet.refuse(error instanceof Error ? error.message : String(error), beside);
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
    clearTimeout(this.endingTimer);
    this.narrator.hush();
    this.alerts.announce(headline(update, update.outcome));
    this.alerts.play("end");
    showEnding(this.root, this.host, update, update.outcome);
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
    clearTimeout(this.endingTimer);
    this.turn = undefined;
    this.asides.reset(false);
    this.motion.settle();
    this.motion.layer.replaceChildren();
    for (const part of [this.pacer, this.lights, this.stage, this.standings, this.log, this.frame])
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

/** @param {Update} update */
function isAwaited({ seat, player, replaying }) {
  return seat !== null && seat === player && !replaying;
}
