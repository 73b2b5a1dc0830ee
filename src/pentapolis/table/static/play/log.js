// What has happened, in words, with a line where the viewer last moved.

/** @import {LogEntry, Update} from "./types.js" */
/** @import {Page} from "./sheet.js" */
import { fill, html, openDialog, seatMark, signed } from "./dom.js";

/** The side column lists this many. The dialog lists all. */
const RECENT = 60;
const RECAP_LINES = 4;

export class Log {
  element = html("section", { class: "log card", "aria-label": "Log", tabindex: 0 });
  /** @type {LogEntry[]} */
  #entries = [];
  /** Entries from this index on came after the viewer's last move. @type {number | undefined} */
  #unseenFrom;
  /** @type {Update | undefined} */
  #update;

  constructor() {
    new ResizeObserver(() => (this.element.scrollTop = this.element.scrollHeight)).observe(this.element);
  }

  /** @param {Update} update @returns {LogEntry[]} The entries that are new. */
  take(update) {
    const previous = this.#update;
    const last = this.#entries.at(-1)?.index ?? -1;
    const kept = this.#entries.filter(({ index }) => index < (update.log_from ?? 0));
    this.#entries = [...kept, ...update.log];
    this.#update = update;
    const fresh = previous ? this.#entries.filter(({ index }) => index > last) : [];
    if (!previous || previous.seat !== update.seat) {
      this.#unseenFrom = this.#afterOwnMove(update.seat);
    } else if (previous.player === update.seat && update.seat !== null) {
      const own = fresh.find(({ seat }) => seat === update.seat);
      this.#unseenFrom = (own?.index ?? Math.min(last, this.#entries.at(-1)?.index ?? -1)) + 1;
    }
    return fresh;
  }

  /** What has happened since the viewer's last move. */
  get #unseen() {
    return this.#entries.filter(({ index }) => index >= (this.#unseenFrom ?? Infinity));
  }

  show() {
    fill(this.element, html("h2", {}, "Log"), this.#list(this.#entries.slice(-RECENT)));
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {HTMLElement} root */
  open(root) {
    const attributes = { class: "scroller", role: "group", "aria-label": "Entries", tabindex: 0 };
    const list = html("div", attributes, this.#list());
    openDialog(root, "whole-log", "Log", html("h2", {}, "Log"), list);
    list.scrollTop = list.scrollHeight;
    list.querySelector(".since")?.scrollIntoView({ block: "nearest" });
  }

  /** The rivals' latest doings, for a player who comes back. @param {() => void} close @returns {Page | undefined} */
  recap(close) {
    const theirs = this.#unseen.filter(({ seat }) => seat !== this.#update?.seat);
    if (!theirs.length) return undefined;
    const more = theirs.length - RECAP_LINES;
    const body = [
      this.#list(theirs.slice(-RECAP_LINES), false),
      more > 0 && html("p", { class: "muted" }, `The log has ${more} more.`),
    ];
    return { kind: "recap", title: "Since your last move", body, close };
  }

  #list(entries = this.#entries, divided = true) {
    const first = divided && this.#unseen[0];
    const items = entries.flatMap((entry) => [
      entry === first && html("li", { class: "since" }, "Since your last move"),
      html(
        "li",
        {},
        seatMark(this.#update?.scene.standings[entry.seat]),
        html("span", {}, entry.text),
        !!entry.facts?.points && html("b", {}, signed(entry.facts.points)),
      ),
    ]);
    if (!items.length) items.push(html("li", { class: "muted" }, "Nothing has happened yet."));
    return html("ol", { class: "entries" }, ...items);
  }

  clear() {
    this.#entries = [];
    this.#update = this.#unseenFrom = undefined;
    fill(this.element);
  }

  /** On arrival only the log can tell: the viewer's last entry before the rivals' latest.
   * @param {number | null} viewer */
  #afterOwnMove(viewer) {
    if (viewer === null) return undefined;
    const own = this.#entries.findLast(({ seat, facts }) => seat === viewer && !facts?.dice);
    const rival = this.#entries.findLast(({ seat }) => seat >= 0 && seat !== viewer);
    if (!own || !rival) return undefined;
    const earlier = this.#entries.findLast(({ seat, index }) => seat === viewer && index < rival.index);
    return earlier && earlier.index + 1;
  }
}
