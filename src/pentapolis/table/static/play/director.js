// Decides what is in sight: which panels are in front, what is lit, and where the sheet lies.

/** @import {LogEntry} from "./types.js" */
/** @import {Asides} from "./asides.js" */
/** @import {Page, Sheet} from "./sheet.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Turn} from "./turn.js" */
import { all, isShown } from "./dom.js";
import { highlights } from "./highlights.js";
import { setTabStops } from "./keyboard.js";
import { Lights } from "./lights.js";

export class Director {
  #lights = new Lights();
  /** What attention was last called to. @type {string | undefined} */
  #framed;

  /** @param {HTMLElement} root @param {Stage} stage @param {Sheet} sheet @param {Asides} asides */
  constructor(root, stage, sheet, asides) {
    this.root = root;
    this.stage = stage;
    this.sheet = sheet;
    this.asides = asides;
  }

  /** Puts the lights out. The next `show` frames everything afresh. */
  clear() {
    this.#lights.clear();
    this.#framed = undefined;
  }

  /**
   * @param {Turn} turn @param {boolean} turned Another panel has come to the front, and must stay.
   * @returns {Page | undefined} What the sheet says.
   */
  show(turn, turned) {
    const { root, stage } = this;
    const { pending, path } = turn.choice;
    const { page, about } = turn.explanation ?? { page: this.asides.page(turn.update) };
    const taught = (page?.kind === "lesson" && this.asides.lesson?.about) || [];
    const { wanted, named } = turn;
    const framed = [wanted, named, taught].join(";");
    const moved = this.#framed !== framed;
    this.#framed = framed;
    const undocked = this.sheet.undock();
    if (moved && !turned) stage.bringForward(taught, wanted, named);
    stage.flag(wanted);
    const near = stage.things.get(path.at(-1) ?? "");
    const ghost = pending?.ghost ? { markup: pending.ghost, near } : undefined;
    this.#lights.show(stage.bodies, highlights(turn, stage.things, taught), ghost);
    setTabStops(stage.bodies);

    const lit = all(root, pending ? ".lit.chosen" : ".lit").filter(isShown);
    const subjects = this.#thingsAt([...taught, ...named]);
    const frame = () => stage.bringIntoSight(lit, subjects, !!pending);
    if (moved || turned || undocked) frame();
    const room = stage.boards.clientHeight;
    this.#placeSheet(page, about ? [about] : [], lit, subjects);
    if (stage.boards.clientHeight !== room) frame();
    return page;
  }

  /** Turns to where these things happened. @param {LogEntry[]} beat @returns {boolean} Whether it had to. */
  turnTo(beat) {
    const places = placesOf(beat);
    return this.stage.bringSceneOf(
      places,
      places.length || beat[0].facts?.points ? beat[0].seat : -1,
    );
  }

  /** What the narrator must not cover.
   * @param {LogEntry[]} beat @param {boolean} pan The player has no target to keep in sight. */
  subjectsOf(beat, pan) {
    const things = this.#thingsAt(placesOf(beat));
    if (pan) this.stage.bringIntoSight(things.slice(0, 1), [], true);
    return [...things, ...all(this.root, ".lit, .marked, .play-sheet").filter(isShown)];
  }

  /** While rivals act, the boards show where, and zoom out. @param {LogEntry[]} news */
  follow(news) {
    this.stage.bringForward(placesOf(news.slice(-1)), placesOf(news));
    for (const viewport of this.stage.viewports) viewport.release();
  }

  /**
   * @param {Page | undefined} page @param {Element[]} tapped
   * @param {Element[]} lit @param {Element[]} subjects What the prompt or the lesson names.
   */
  #placeSheet(page, tapped, lit, subjects) {
    const marked = all(this.root, ".marked, .ghost");
    // A note shows its own thing enlarged, so what it points at matters more.
    if (page?.kind === "note") return this.sheet.show(page, marked, [...tapped, ...lit]);
    if (page?.kind === "preview") {
      // Beside a card's options, the targets that it has lit can still be tapped.
      const open = lit.filter((target) => !target.matches(".chosen"));
      return this.sheet.show(page, open.length ? open : tapped, [...tapped, ...marked, ...lit]);
    }
    const boards = all(this.stage.boards, ".pane").filter(isShown);
    const speaksOfBoard = page?.kind === "lesson" && !this.asides.lesson?.about?.length;
    this.sheet.show(page, [...lit, ...subjects, ...(speaksOfBoard ? boards : [])], boards);
  }

  /** @param {string[]} keys */
  #thingsAt(keys) {
    return keys.flatMap((key) => this.stage.things.get(key) ?? []).filter(isShown);
  }
}

/** @param {LogEntry[]} entries */
function placesOf(entries) {
  return entries.flatMap(({ facts }) => facts?.place ?? []);
}
