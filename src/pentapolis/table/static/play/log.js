// What has happened, in words, with a line where the viewer last moved.

/** @import {LogEntry, Update} from "./types.js" */
/** @import {Page} from "./sheet.js" */
import { all, fill, html, openDialog, seatMark, signed } from "./dom.js";
import { say } from "./words.js";

/** The side column lists this many. The dialog lists all. */
const RECENT = 60;
const RECAP_LINES = 4;

export class Log {
  element = html("section", { class: "log card", "aria-label": say("log"), tabindex: 0 });
  /** @type {LogEntry[]} */
  #entries = [];
  /** @type {Update | undefined} */
  #update;

  /** The first entry in the side column. */
  #from = 0;
  /** The column keeps to its end, unless the player has scrolled back to read. */
  #following = true;

  constructor() {
    const { element } = this;
    element.addEventListener("scroll", () => (this.#following = this.#isAtEnd));
    new ResizeObserver(() => this.#following && this.#toEnd()).observe(element);
  }

  /** @param {Update} update @returns {LogEntry[]} The entries that are new. */
  take(update) {
    const previous = this.#update;
    const last = this.#entries.at(-1)?.index ?? -1;
    const kept = this.#entries.filter(({ index }) => index < (update.log_from ?? 0));
    this.#entries = [...kept, ...update.log];
    this.#update = update;
    return previous && !update.jumped ? this.#entries.filter(({ index }) => index > last) : [];
  }

  /** @param {string} kind */
  ofKind(kind) {
    return this.#entries.filter((entry) => entry.kind === kind);
  }

  /** What has happened since the viewer's last move. */
  get #unseen() {
    const own = this.#entries.findLastIndex(({ actor }) => actor === this.#update?.seat);
    return own < 0 ? [] : this.#entries.slice(own + 1);
  }

  show() {
    const { element } = this;
    const lines = () => all(element, "li:not(.since)");
    const top = (/** @type {Element | undefined} */ line) => line?.getBoundingClientRect().top ?? 0;
    const read = lines().findIndex((line) => top(line) > top(element));
    const before = top(lines()[read]);
    if (this.#from >= this.#entries.length) this.#following = true;
    if (this.#following) this.#from = Math.max(0, this.#entries.length - RECENT);
    fill(element, html("h2", {}, say("log")), this.#list(this.#entries.slice(this.#from)));
    if (this.#following) this.#toEnd();
    else if (lines()[read]) element.scrollTop += top(lines()[read]) - before;
  }

  get #isAtEnd() {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight < 8;
  }

  #toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {HTMLElement} root */
  open(root) {
    const attributes = {
      class: "scroller",
      role: "group",
      "aria-label": say("entries"),
      tabindex: 0,
    };
    const list = html("div", attributes, this.#list());
    openDialog(root, "whole-log", say("log"), html("h2", {}, say("log")), list);
    list.scrollTop = list.scrollHeight;
    list.querySelector(".since")?.scrollIntoView({ block: "nearest" });
  }

  /** What a rival's turn changed, for a player who comes back. @param {() => void} close @returns {Page | undefined} */
  recap(close) {
    const unseen = this.#unseen;
    if (!unseen.some(({ actor }) => actor >= 0)) return undefined;
    const more = unseen.length - RECAP_LINES;
    const body = [
      this.#list(unseen.slice(-RECAP_LINES), false),
      more > 0 && html("p", { class: "muted" }, say("log-has-more", { count: more })),
    ];
    return { kind: "recap", title: say("since-your-last-move"), body, close };
  }

  #list(entries = this.#entries, divided = true) {
    const first = divided && this.#unseen[0];
    const items = entries.flatMap((entry) => [
      entry === first && html("li", { class: "since" }, say("since-your-last-move")),
      html(
        "li",
        {},
        seatMark(this.#update?.scene.standings[entry.seat]),
        html("span", {}, entry.text),
        !!entry.facts?.points && html("b", {}, signed(entry.facts.points)),
      ),
    ]);
    if (!items.length) items.push(html("li", { class: "muted" }, say("nothing-has-happened-yet")));
    return html("ol", { class: "entries" }, ...items);
  }

  clear() {
    this.#entries = [];
    this.#update = undefined;
    fill(this.element);
  }
}
