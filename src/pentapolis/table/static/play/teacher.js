// The introduction, each lesson once, and the help dialog.

/** @import {Host, Lesson} from "./types.js" */
/** @import {Switch} from "./preferences.js" */
/** @import {Page} from "./sheet.js" */
import { button, fill, html, openDialog } from "./dom.js";
import { isOn, recall, remember } from "./preferences.js";

/** @type {[Switch, string][]} */
const SWITCHES = [
  ["tips", "Explain rules as they come up"],
  ["follow", "Show rivals' moves one by one"],
  ["sound", "Sound"],
];

export class Teacher {
  /** @param {HTMLElement} root @param {Host} host @param {() => void} onChange */
  constructor(root, host, onChange) {
    this.root = root;
    this.host = host;
    this.onChange = onChange;
  }

  /** The first lesson not yet learnt. @param {Lesson[]} lessons */
  next(lessons) {
    const learnt = this.#learnt;
    return isOn("tips") ? lessons.find(({ key }) => !learnt.includes(key)) : undefined;
  }

  /** @param {Lesson} lesson */
  learn({ key }) {
    remember(`learnt.${this.host.gameId}`, [...new Set([...this.#learnt, key])].join("\n"));
  }

  /** @param {Lesson} lesson @returns {Page} */
  page(lesson) {
    const done = button(
      { "data-dismiss": "" },
      () => (this.learn(lesson), this.onChange()),
      "Got it",
    );
    return {
      kind: "lesson",
      title: lesson.title,
      body: [html("p", {}, lesson.text)],
      buttons: [done],
    };
  }

  introduceOnce() {
    if (isOn("tips") && !recall(`introduced.${this.host.gameId}`)) this.introduce();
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
    const dialog = openDialog(this.root, "intro", "How to play", slide, buttons);
    const turn = (/** @type {number} */ way) => {
      at += way;
      if (!intro[at]) return dialog.close();
      const { title, text, figure } = intro[at];
      const words = html("div", {}, html("h2", {}, title), html("p", {}, text));
      fill(slide, html("img", { src: figure, alt: "" }), words);
      fill(dots, ...intro.map((_, index) => html("i", { class: index === at && "here" })));
      back.textContent = at ? "Back" : "Skip";
      next.textContent = at === intro.length - 1 ? "Play" : "Next";
    };
    turn(0);
  }

  help() {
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
      "Help and settings",
      html("h2", {}, "Help and settings"),
      html("p", {}, "Tap what glows to move. Tap anything else to learn what it is."),
      html(
        "p",
        { class: "muted keys" },
        "By keyboard: Tab goes to a panel, the arrows choose in it, Enter taps and Escape goes back.",
      ),
      ...SWITCHES.map(([name, label]) => this.#switch(name, label)),
      html("div", { class: "dialog-buttons" }, button({}, again, "Teach me again")),
    );
  }

  get #learnt() {
    return recall(`learnt.${this.host.gameId}`).split("\n");
  }

  /** @param {Switch} name @param {string} label */
  #switch(name, label) {
    const box = html("input", { type: "checkbox", checked: isOn(name) });
    box.addEventListener("change", () => {
      remember(name, box.checked ? "on" : "off");
      this.onChange();
    });
    return html("label", { class: "switch" }, label, box);
  }
}
