// Every seat's score and goods, in turn order.

/** @import {Update} from "./types.js" */
/** @import {Page} from "./sheet.js" */
import { button, fill, html, parse, seatMark, svg } from "./dom.js";
import { prefersStillness } from "./preferences.js";
import { say } from "./words.js";

const LEVELS = ["easy", "normal", "hard"];

export class Standings {
  element = html("div", {
    class: "standings",
    role: "group",
    "aria-label": say("players-in-turn-order"),
  });
  /** @type {HTMLButtonElement[]} */
  seats = [];
  /** @type {Update | undefined} */
  #shown;

  /** @param {(seat: number) => void} onTap */
  constructor(onTap) {
    this.onTap = onTap;
  }

  /** @param {Update} update */
  show(update) {
    const { standings } = update.scene;
    if (this.seats.length !== standings.length) {
      this.seats = standings.map((_, seat) =>
        button({ class: "standing" }, () => this.onTap(seat)),
      );
      fill(this.element, ...this.seats);
      this.element.dataset.seats = String(standings.length);
    }
    standings.forEach((standing, seat) => {
      const before = this.#shown?.scene.standings[seat];
      const { name, bot, online } = update.seats[seat];
      const away = !bot && online === false && seat !== update.seat;
      const element = this.seats[seat];
      const goods = (standing.goods ?? []).map((good, at) =>
        html(
          "span",
          { class: "good", title: good.name },
          html("span", { role: "img", "aria-label": good.name }, parse(good.icon)),
          figure(good.count, before?.goods?.[at]?.count),
        ),
      );
      const tags = standing.tags ?? [];
      fill(
        element,
        seatMark(standing),
        html("span", { class: "name" }, name),
        seatBadge(update, seat),
        html(
          "span",
          { class: "score" },
          figure(standing.score, before?.score),
          unseen(` ${say("after-a-score", { count: standing.score })}`),
        ),
        html(
          "span",
          { class: "goods" },
          ...goods,
          ...tags.map((tag) => html("span", { class: "tag" }, tag)),
        ),
        seat === update.player && unseen(say("to-move")),
      );
      element.style.setProperty("--seat", standing.fill);
      element.classList.toggle("away", away);
      element.classList.toggle("own", seat === update.seat);
      element.classList.toggle("acting", seat === update.player);
    });
    this.#shown = update;
  }

  clear() {
    this.seats = [];
    this.#shown = undefined;
    fill(this.element);
  }
}

/** What stands beside a name: "you", a bot's level, or why nobody is there.
 * @param {Update} update @param {number} seat */
export function seatBadge(update, seat) {
  const { bot, online, resigned } = update.seats[seat];
  const badge = (
    /** @type {string} */ tag,
    /** @type {string} */ word,
    /** @type {Node | false} */ bars = false,
  ) => html("span", { class: "seat-tag", "data-tag": tag }, bars, html("span", {}, word));
  if (resigned) return badge("resigned", say("seat-has-resigned"));
  if (seat === update.seat) return badge("you", say("seat-is-yours"));
  if (!bot) return online === false && !update.outcome && badge("away", say("seat-is-away"));
  const level = LEVELS.indexOf(bot);
  const bars = LEVELS.map((_, at) =>
    svg("rect", {
      x: 4 * at,
      y: 7 - 3 * at,
      width: 3,
      height: 4 + 3 * at,
      opacity: at > level && 0.25,
    }),
  );
  if (level < 0) return badge("bot", say("badge-bot"));
  return badge(
    bot,
    say("level-of-bot", { bot }),
    svg("svg", { viewBox: "0 0 11 11", "aria-hidden": "true" }, ...bars),
  );
}

/** All that is public about a seat. @param {Update} update @param {number} seat @returns {Page} */
export function seatPage(update, seat) {
  const standing = update.scene.standings[seat];
  const { name, bot, person, resigned } = update.seats[seat];
  const about = [
    seat === update.seat && say("you"),
    resigned && say("resigned"),
    bot && say("played-by-bot", { person: !!person, level: say("level-of-bot", { bot }) }),
    ...(standing.tags ?? []),
  ].filter(Boolean);
  const goods = (standing.goods ?? []).map((good) => line(good.count, parse(good.icon), good.name));
  const points = (standing.points ?? []).map(([source, worth]) => line(worth, source));
  return {
    kind: "note",
    title: name,
    mark: seatMark(standing),
    body: [
      about.length > 0 && html("p", { class: "muted" }, about.join(" · ")),
      html(
        "div",
        { class: "ledgers" },
        goods.length > 0 && html("ul", {}, ...goods),
        html("ul", {}, ...points, line(standing.score, html("strong", {}, say("points-in-all")))),
      ),
    ],
  };
}

/** @param {number} count @param {(Node | string)[]} what */
function line(count, ...what) {
  return html("li", {}, html("span", {}, ...what), html("strong", {}, String(count)));
}

/** @param {string} words */
function unseen(words) {
  return html("span", { class: "visually-hidden" }, words);
}

/** A number that swells when it changes. @param {number} now @param {number | undefined} before */
function figure(now, before) {
  const element = html("b", {}, String(now));
  if (before !== undefined && before !== now && !prefersStillness()) {
    const colour = now > before ? "var(--good)" : "var(--danger)";
    element.animate([{ scale: 1.7, color: colour }, { color: colour }, {}], 900);
  }
  return element;
}
