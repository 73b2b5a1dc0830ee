// The introduction, each lesson once, and the help dialog.

/** @import {Host, Lesson} from "./types.js" */
/** @import {Switch} from "./preferences.js" */
/** @import {Page} from "./sheet.js" */
import { button, fill, html, openDialog, whenFree } from "./dom.js";
import { isOn, isOneTap, recall, remember } from "./preferences.js";
import { say } from "./words.js";

/** @type {[Switch, string][]} */
const SWITCHES = [
  ["tips", say("explain-rules-as-they-come")],
  ["follow", say("show-rivals-moves-one-by")],
  ["sound", say("sound")],
];

/** Once a player has confirmed this many moves that Undo could take back, they may stop. */
const CONFIRMS_TO_LEARN = 8;
const ONE_TAP = {
  key: "one-tap",
  title: say("move-with-one-tap"),
  text: say("a-move-that-undo-can"),
};

export class Teacher {
  /** Calls off an introduction that is waiting for the player to stop typing. */
  callOff = () => {};

  /** @param {HTMLElement} root @param {Host} host @param {() => void} onChange */
  constructor(root, host, onChange) {
    this.root = root;
    this.host = host;
    this.onChange = onChange;
  }

  /** The first lesson not yet learnt. @param {Lesson[]} lessons */
  next(lessons) {
    const learnt = this.#learnt;
    const practised = this.#confirms >= CONFIRMS_TO_LEARN && !isOneTap(this.host.gameId);
    const due = practised ? [...lessons, ONE_TAP] : lessons;
    return isOn("tips") ? due.find(({ key }) => !learnt.includes(key)) : undefined;
  }

  /** The player has confirmed a move that Undo could take back. */
  countConfirm() {
    remember(`confirms.${this.host.gameId}`, String(this.#confirms + 1));
  }

  /** @param {Lesson} lesson */
  learn({ key }) {
    remember(`learnt.${this.host.gameId}`, [...new Set([...this.#learnt, key])].join("\n"));
  }

  /** @param {Lesson} lesson @returns {Page} */
  page(lesson) {
    const done = () => (this.learn(lesson), this.onChange());
    const agree = () => (remember(`one-tap.${this.host.gameId}`, "on"), done());
    return {
      kind: "lesson",
      title: lesson.title,
      body: [html("p", {}, lesson.text)],
      buttons:
        lesson === ONE_TAP
          ? [button({}, agree, say("yes")), button({ "data-dismiss": "" }, done, say("no"))]
          : [button({ "data-dismiss": "" }, done, say("got-it"))],
    };
  }

  introduceOnce() {
    this.callOff();
    if (isOn("tips") && !recall(`introduced.${this.host.gameId}`))
      this.callOff = whenFree(() => this.introduce());
  }

  introduce() {
    const { intro, gameId } = this.host;
    if (!intro.length) return;
    remember(`introduced.${gameId}`, "yes");
    let at = 0;
    const slide = html("div", { class: "slide", "aria-live": "polite" });
    const dots = html("span", { class: "dots", "aria-hidden": "true" });
    const back = button({ class: "button quiet" }, () => turn(-1));
    const next = button({ class: "button primary", autofocus: true }, () => turn(1));
    const buttons = html("div", { class: "dialog-buttons" }, back, dots, next);
    const dialog = openDialog(this.root, "intro", say("how-to-play"), slide, buttons);
    const turn = (/** @type {number} */ way) => {
      at += way;
      if (!intro[at]) return dialog.close();
      const { title, text, figure } = intro[at];
      const words = html("div", {}, html("h2", {}, title), html("p", {}, text));
      fill(slide, html("img", { src: figure, alt: "" }), words);
      fill(dots, ...intro.map((_, index) => html("i", { class: index === at && "here" })));
      back.textContent = at ? say("back") : say("skip");
      next.textContent = at === intro.length - 1 ? say("play") : say("next");
    };
    turn(0);
  }

  help() {
    const { gameId } = this.host;
    const again = () => {
      remember(`learnt.${this.host.gameId}`, "");
      remember("tips", "on");
      dialog.close();
      this.onChange();
      this.introduce();
    };
    const dialog = openDialog(
      this.root,
      "help",
      say("help-and-settings"),
      html("h2", {}, say("help-and-settings")),
      html("p", {}, say("tap-what-glows-to-move")),
      html("p", { class: "muted keys" }, say("by-keyboard-tab-goes-to")),
      ...SWITCHES.map(([name, label]) => this.#switch(name, label, isOn(name))),
      this.#switch(`one-tap.${gameId}`, say("skip-confirm-for-moves-that"), isOneTap(gameId)),
      html("div", { class: "dialog-buttons" }, button({}, again, say("teach-me-again"))),
    );
  }

  get #learnt() {
    return recall(`learnt.${this.host.gameId}`).split("\n");
  }

  get #confirms() {
    return Number(recall(`confirms.${this.host.gameId}`));
  }

  /** @param {string} name @param {string} label @param {boolean} checked */
  #switch(name, label, checked) {
    const box = html("input", { type: "checkbox", checked });
    box.addEventListener("change", () => {
      remember(name, box.checked ? "on" : "off");
      this.onChange();
    });
    return html("label", { class: "switch" }, label, box);
  }
}
