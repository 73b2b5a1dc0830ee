// The review of a finished game: a chart of the winning chances, and the moves that mattered most.

import { say } from "../play/words.js";
import { svg } from "../play/dom.js";
import { colourOf, h, seatMark } from "./dom.js";

/**
 * @typedef {{step: number, seat: number, played_words: string, alternative_words: string, swing: number}} KeyMove
 * @typedef {{chances: [number, number[]][], key_moves: KeyMove[]}} Review
 * @typedef {(position: number, caption?: string) => void} Jump
 */

const [WIDTH, HEIGHT] = [420, 220];
const FLAG_WIDTH = 22;
const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 14, 28, HEIGHT - 22];

/** @param {Review} review @param {string[]} names @param {Jump} jump */
export function reviewPanel(review, names, jump) {
  const legend = names.map((name, seat) => h("span", {}, seatMark(seat), name));
  const moves = review.key_moves.map((move, at) => {
    const text = describe(move, names);
    const onclick = () => jump(move.step, text);
    return h(
      "button",
      { className: "button key-move", onclick },
      h("b", {}, String(at + 1)),
      seatMark(move.seat),
      text,
    );
  });
  return h(
    "div",
    { className: "stack" },
    chart(review, names, jump),
    h("p", { className: "legend" }, ...legend),
    moves.length > 0 && h("h3", {}, say("the-moves-that-mattered-most")),
    ...moves,
    h("small", { className: "muted" }, say("these-are-a-bots-estimates")),
  );
}

/** @param {KeyMove} move @param {string[]} names */
function describe({ seat, played_words: played, alternative_words: alternative, swing }, names) {
  const points = Math.round(Math.abs(swing) * 100);
  const message = !points ? "chose-alike" : swing > 0 ? "chose-better" : "chose-worse";
  return say(message, { name: names[seat], played, alternative, percent: points });
}

/** @param {Review} review @param {string[]} names @param {Jump} jump */
function chart({ chances, key_moves }, names, jump) {
  const last = Math.max(chances.length - 1, 1);
  const x = (/** @type {number} */ at) => LEFT + ((RIGHT - LEFT) * at) / last;
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { d: `M${LEFT} ${y(chance)}H${RIGHT}`, class: "grid" }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" }, `${chance * 100}%`),
  ]);
  const ends = [
    svg("text", { x: LEFT, y: HEIGHT - 4 }, say("start")),
    svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, say("end")),
  ];
  const poles = key_moves.map(({ step }) => x(chances.findIndex(([position]) => position >= step)));
  const flags = apart(poles).flatMap((across, number) => [
    svg("path", { d: `M${across} 20L${poles[number]} ${TOP}V${BOTTOM}`, class: "flag-pole" }),
    svg("circle", { cx: across, cy: 11, r: 10, class: "flag" }),
    svg(
      "text",
      { x: across, y: 15.5, "text-anchor": "middle", class: "flag-number" },
      String(number + 1),
    ),
  ]);
  const lines = names.flatMap((_, seat) => {
    const { fill, mark } = colourOf(seat);
    const points = chances.map(([, row], at) => [x(at), y(row[seat])]);
    const marked = [1, 2, 3, 4, 5].map(
      (fifth) => points[Math.round((fifth * (points.length - 1)) / 5)],
    );
    return [
      svg("polyline", { points: points.join(" "), stroke: fill }),
      ...marked.map((point) =>
        svg("path", { d: mark, fill, class: "mark", transform: `translate(${point}) scale(.55)` }),
      ),
    ];
  });
  const label = say("each-players-winning-chances-from");
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "chances", role: "img", "aria-label": label },
    ...grid,
    ...ends,
    ...flags,
    ...lines,
  );
  picture.addEventListener("click", (event) => {
    const box = picture.getBoundingClientRect();
    const share = (((event.clientX - box.left) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    jump(chances[Math.round(Math.min(Math.max(share, 0), 1) * (chances.length - 1))][0]);
  });
  return picture;
}

/** Moves flags to the left until none hides another. @param {number[]} places In rising order. */
function apart(places) {
  return places.map((_, at) =>
    Math.min(...places.slice(at).map((later, after) => later - after * FLAG_WIDTH)),
  );
}
