// Stepping through a finished game.

import { say } from "../play/words.js";
import { glyph } from "../play/dom.js";
import { mountPlayer } from "../play/player.js";
import { Access } from "./access.js";
import { ROOT, call, pageData } from "./api.js";
import { button, fill, h, iconButton, iconLink, openDialog } from "./dom.js";
import { select } from "./fields.js";
import { reviewPanel } from "./review.js";

/** @import {LogEntry, Outcome, Seat} from "../play/types.js" */
/** @typedef {{stops: number[], seats: Seat[], outcome: Outcome, log: LogEntry[]}} Story */

const PAUSE_MS = 900;

const { id, game } = pageData();
const access = new Access(id);
const readOnly = () => Promise.reject(new Error(say("this-is-a-replay")));
const player = mountPlayer(/** @type {HTMLElement} */ (document.getElementById("game")), {
  gameId: game.id,
  rulesUrl: pageData().rules,
  intro: [],
  send: readOnly,
  undo: readOnly,
  hint: readOnly,
});

/** @type {number | null} */
let seat = null;
const asSeen = () => (seat === null ? "" : `?seat=${seat}`);
/** @returns {Promise<Story>} */
const readStory = () => call("GET", `/tables/${id}/replay${asSeen()}`);
let story = await readStory();
const last = story.stops.length - 1;

let shows = 0;
/** The stop and the viewer that are on the screen. */
let onScreen = { stop: -1, viewer: /** @type {number | null} */ (null) };
let timer = 0;
let fetching = false;
const caption = h("div", { className: "footnote", role: "status" });
const slider = h("input", {
  type: "range",
  min: 0,
  max: last,
  value: 0,
  "aria-label": say("move"),
});
const counter = h("output", { className: "muted", "aria-live": "off" });
const playButton = iconButton("play", say("play"), () => setPlaying(!timer));
const at = () => slider.valueAsNumber;

/** Fetches one position at a time, ending with wherever the slider has got to. */
async function catchUp() {
  counter.textContent = `${at()}/${last}`;
  if (fetching) return;
  fetching = true;
  try {
    for (let shown = ""; shown !== `${at()}${asSeen()}`;) {
      shown = `${at()}${asSeen()}`;
      const [stop, viewer, { seats, log }] = [at(), seat, story];
      const position = story.stops[stop];
      const outcome = at() === last ? story.outcome : null;
      const frame = await call("GET", `/tables/${id}/replay/${position}${asSeen()}`);
      const told = log.filter((entry) => entry.index < position);
      const jumped = stop !== onScreen.stop + 1 || viewer !== onScreen.viewer;
      onScreen = { stop, viewer };
      const flags = { can_undo: false, can_hint: false, replaying: true, jumped };
      player.show({ ...frame, ...flags, step: ++shows, seat: viewer, seats, log: told, outcome });
    }
  } catch (error) {
    setPlaying(false);
    fill(caption, /** @type {Error} */ (error).message);
  } finally {
    fetching = false;
  }
}

/** @param {number} stop */
function goTo(stop) {
  slider.valueAsNumber = stop;
  fill(caption);
  catchUp();
}

/** @param {number} by */
function stepBy(by) {
  setPlaying(false);
  goTo(at() + by);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing
    ? setInterval(() => (at() < last ? goTo(at() + 1) : setPlaying(false)), PAUSE_MS)
    : 0;
  if (playing && at() === last) goTo(0);
  playButton.title = playing ? say("pause") : say("play");
  playButton.setAttribute("aria-label", playButton.title);
  fill(playButton, glyph(playing ? "pause" : "play"));
}

async function openReview() {
  setPlaying(false);
  const waiting = h("p", { className: "muted", role: "status" }, say("going-through-the-game"));
  const dialog = openDialog(say("winning-chances"), waiting);
  dialog.classList.add("broad");
  /** @param {number} position @param {string} [text] */
  const jump = (position, text) => {
    dialog.close();
    goTo(story.stops.findLastIndex((stop) => stop <= position));
    if (text)
      fill(
        caption,
        text,
        button(say("play-it"), () => stepBy(1)),
      );
  };
  try {
    const review = await call("GET", `/tables/${id}/review`, { patience: 300_000 });
    waiting.replaceWith(
      reviewPanel(
        review,
        story.seats.map(({ name }) => name),
        jump,
      ),
    );
  } catch (error) {
    waiting.textContent = /** @type {Error} */ (error).message;
  }
}

function openMenu() {
  /** @type {[string, string][]} */
  const seats = story.seats.map(({ name }, number) => [String(number), name]);
  const viewer = select({ value: String(seat ?? "") }, [["", say("a-spectator")], ...seats]);
  viewer.onchange = async () => {
    seat = viewer.value ? Number(viewer.value) : null;
    story = await readStory();
    catchUp();
  };
  const choices = h(
    "div",
    { className: "stack" },
    game.has_secrets && h("label", { className: "field" }, say("see-the-game-as"), viewer),
    button(say("download-the-record"), () => access.downloadRecord()),
    h("a", { className: "button", href: `${ROOT}/t/${id}` }, say("back-to-the-table")),
  );
  openDialog(say("this-replay"), choices);
}

slider.oninput = () => stepBy(0);
player.lead.append(iconLink("home", say("all-games"), `${ROOT}/`));
player.slot.append(
  iconButton("chart", say("review"), openReview),
  iconButton("menu", say("replay-menu"), openMenu),
);
const controls = h(
  "div",
  { className: "replay-bar" },
  iconButton("back", say("previous-move"), () => stepBy(-1)),
  playButton,
  iconButton("next", say("next-move"), () => stepBy(1)),
  slider,
  counter,
);
player.footer.append(h("div", { className: "replay" }, caption, controls));
catchUp();
