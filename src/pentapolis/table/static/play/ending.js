// The end screen: who won and why, and where every point came from.

/** @import {Host, LogEntry, Outcome, Standing, Update} from "./types.js" */
import { button, glyph, html, messageOf, openDialog, seatMark } from "./dom.js";
import { seatBadge } from "./standings.js";
import { listed, say } from "./words.js";

/** @param {Update} update @param {Outcome} outcome */
export function headline({ seat, seats }, { winners }) {
  if (seat !== null && seats[seat].resigned) return say("you-resigned");
  if (!winners.length) return say("nobody-wins");
  if (winners.length === 1)
    return winners[0] === seat
      ? say("you-win")
      : say("name-wins", { name: seats[winners[0]].name });
  const names = winners.filter((winner) => winner !== seat).map((winner) => seats[winner].name);
  const you = names.length < winners.length;
  if (you) names.unshift(say("you"));
  return say("share-the-win", { names: listed(names), you });
}

/**
 * @param {HTMLElement} root @param {Host} host @param {Update} update @param {Outcome} outcome
 * @param {LogEntry[]} scorings The log's events of the kind "score", which are listed by card.
 */
export function showEnding(root, host, update, outcome, scorings) {
  if (root.querySelector("dialog.ending")) return;
  const problem = html("p", { class: "error", role: "alert" });
  const offer = (
    /** @type {string} */ label,
    /** @type {string} */ kind,
    /** @type {() => unknown} */ act,
  ) =>
    button(
      { class: `button ${kind}` },
      async () => {
        try {
          await act();
          dialog.close();
        } catch (error) {
          problem.textContent = messageOf(error);
        }
      },
      label,
    );
  const title = headline(update, outcome);
  const dialog = openDialog(
    root,
    "ending",
    title,
    html(
      "div",
      { class: "laurels", tabindex: -1, autofocus: true },
      glyph("crown"),
      html("h2", {}, title),
      html("p", {}, update.scene.verdict),
    ),
    scoreSheet(update, outcome, scorings),
    update.practice && html("p", { class: "muted" }, say("a-practice-game-a-move")),
    host.endingNote?.(),
    problem,
    html(
      "div",
      { class: "dialog-buttons" },
      offer(say("see-the-board"), "quiet", () => {}),
      host.replay && offer(say("replay"), "", host.replay),
      host.rematch && offer(say("rematch"), "primary", host.rematch),
    ),
  );
}

/** @param {Update} update @param {Outcome} outcome @param {LogEntry[]} scorings */
function scoreSheet(update, { winners }, scorings) {
  const [{ standings }, { seats }] = [update.scene, update];
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const order = [...standings.keys()].sort(
    (one, other) => won(other) - won(one) || standings[other].score - standings[one].score,
  );
  const sources = new Set(
    order.flatMap((seat) => (standings[seat].points ?? []).map(([source]) => source)),
  );
  const row = (/** @type {string} */ label, /** @type {(standing: Standing) => string} */ cell) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...order.map((seat) => html("td", { class: !!won(seat) && "won" }, cell(standings[seat]))),
    );
  const cards = new Set(scorings.flatMap(({ card }) => card ?? []));
  for (const source of sources) cards.delete(source);
  const cardRow = (/** @type {string} */ card) =>
    row(card, (standing) => {
      const own = scorings.filter(({ seat }) => standings[seat] === standing);
      const points = own.filter((entry) => entry.card === card).map(({ facts }) => facts.points);
      return points.join(" + ") || "–";
    });
  const heads = order.map((seat) =>
    html(
      "th",
      { scope: "col", class: !!won(seat) && "won" },
      seatMark(standings[seat]),
      html("span", {}, seats[seat].name),
      seatBadge(update, seat),
    ),
  );
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, say("points")), ...heads)),
    html(
      "tbody",
      {},
      ...[...sources].map((source) => row(source, (one) => pointsFrom(one, source))),
    ),
    cards.size > 0 &&
      html(
        "tbody",
        { class: "by-card" },
        html("tr", {}, html("th", { colspan: order.length + 1 }, say("of-which"))),
        ...[...cards].map(cardRow),
      ),
    html(
      "tfoot",
      {},
      row(say("total"), ({ score }) => String(score)),
    ),
  );
  return html(
    "div",
    { class: "score-sheet", role: "group", "aria-label": say("points"), tabindex: 0 },
    table,
  );
}

/** @param {Standing} standing @param {string} source */
function pointsFrom({ points = [] }, source) {
  const items = points.filter(([name]) => name === source);
  return items.length ? String(items.reduce((total, [, worth]) => total + worth, 0)) : "–";
}
