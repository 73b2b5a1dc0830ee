// The table's page: the lobby, then the game, and whose view a shared device shows.

import { say } from "../play/words.js";
import { mountPlayer } from "../play/player.js";
import { Access } from "./access.js";
import { ROOT, pageData } from "./api.js";
import { Chat } from "./chat.js";
import { Clocks } from "./clocks.js";
import { Connection } from "./connection.js";
import { button, fill, h, iconButton, iconLink, tell } from "./dom.js";
import { footnote } from "./footnote.js";
import { privatePath } from "./keyring.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { notifyOfTurn } from "./notify.js";
import { ratingNote, unrating } from "./rated.js";
import { Viewer } from "./viewer.js";

/** @import {Greeting, Play, Room, TableState} from "./connection.js" */

/** @type {{id: string, mode: string, game: import("./fields.js").GameInfo, intro: any[], rules: string}} */
const { id, mode, game, intro, rules } = pageData();
const access = new Access(id, mode === "screen");
const root = /** @type {HTMLElement} */ (document.getElementById("game"));
const homeLink = iconLink("home", say("all-games"), `${ROOT}/`);
const chat = new Chat(access, () => shown?.play && follow(shown.room, shown.play));
const viewer = new Viewer(game.has_secrets, switchTo);
const clocks = new Clocks();
root.before(clocks.element);
const menu = new Menu(access);
const problem = h("div", { className: "banner problem", role: "alert" });
const offer = h("div", { className: "banner", role: "status" });
document.body.append(
  h("aside", { className: "banners", "aria-label": say("notices") }, problem, offer),
);

const player = mountPlayer(root, {
  gameId: game.id,
  rulesUrl: rules,
  intro: access.isScreen ? [] : intro,
  send: (step, actions) => access.asSeat("POST", "/moves?quietly", { step, actions }),
  undo: (step, practice) =>
    unrating(shown?.room, say("undo"), () => access.asSeat("POST", "/undo", { step, practice })),
  hint: (step) =>
    unrating(shown?.room, say("take-a-hint"), () => access.asSeat("POST", "/hint", { step })),
  get rematch() {
    return access.tokens.length || access.host ? rematch : undefined;
  },
  endingNote: () => ratingNote(access),
  replay: () => location.assign(`${ROOT}/t/${id}/replay`),
});

/** @type {Lobby | null} */
let lobby = null;
/** @type {TableState | null} */
let shown = null;
let footnoted = "";
/** The rematch whose offer has been put away, since it lies over the menus. */
let declined = "";

await access
  .open()
  .catch((error) =>
    tell(say("your-seat-could-not-be"), say("then-reload", { cause: error.message })),
  );
const firstViewer = () => (access.tokens.length === 1 ? access.tokens[0] : null);
access.viewer = firstViewer();
const greeting = () => ({ tokens: access.tokens, looking_as: access.viewer });
const connection = new Connection(id, greeting(), {
  changed,
  status: showProblem,
  timed: (room, time) => clocks.show(room, time),
  closed: () => access.isRemoving || location.reload(),
});

/** @param {string} text @param {boolean} [damaged] */
function showProblem(text, damaged) {
  if (text) clocks.pause();
  if ((problem.firstChild?.textContent ?? "") === text) return;
  fill(problem, text, ...(damaged ? access.remedies() : []));
}

/** @param {string | null} token */
function lookAs(token) {
  access.viewer = token;
  connection.greet(greeting());
}

/** Turns to another of this device's seats, or to none. @param {number | null} seat */
function switchTo(seat) {
  if (!shown) return;
  const token = seat === null ? null : access.tokens[shown.room.held.indexOf(seat)];
  if (game.has_secrets && shown.room.seat !== null) player.clear();
  chat.clear();
  lookAs(token);
  shown = { ...shown, play: null };
}

/** @param {TableState} table @param {Greeting} greeted */
function changed(table, greeted) {
  const { room, play } = table;
  const revoked = greeted.tokens.filter((_, at) => room.held[at] === null);
  if (revoked.length) {
    access.drop(revoked);
    if (revoked.length === greeted.tokens.length && !access.isLeaving) {
      tell(say("you-have-no-seat-here"), say("the-seat-has-a-new"));
    }
    access.isLeaving = false;
    return lookAs(firstViewer());
  }
  const before = shown;
  shown = table;
  menu.show(room);
  chat.show(room, table.chat);
  if (room !== before?.room) showOffer(room, greeted);
  if (!play) return showLobby(room);
  if (lobby || !player.lead.firstChild) showGame();
  const next = personToAct(room, play);
  const isNews = before?.play && personToAct(before.room, before.play) !== next;
  if (isNews && next !== null && room.held.includes(next)) void notifyOfTurn(game.title, id);
  if (follow(room, play)) return;
  showFootnote(room, next);
  if (play !== before?.play || room !== before?.room) showPlay(room, play);
}

/** @param {Room} room @param {Play} play */
function personToAct({ seats }, { player }) {
  return player !== null && !seats[player].bot ? player : null;
}

/** Whoever is chatting keeps a shared device until they are done. @param {Room} room @param {Play} play */
function follow(room, play) {
  return !chat.isOpen && viewer.follow(room, personToAct(room, play));
}

/** @param {Room} room @param {number | null} next */
function showFootnote(room, next) {
  const acts = next !== null && next === room.seat;
  const parts = footnote(access, room, acts, switchTo);
  const note = h("div", { className: "footnote" }, ...parts);
  if (footnoted !== (footnoted = note.textContent ?? ""))
    fill(player.footer, parts.length > 0 && note);
}

/** @param {Room} room @param {Play} play */
function showPlay(room, play) {
  player.show({ ...play, seat: room.seat, seats: room.seats });
}

/** @param {Room} room */
function showLobby(room) {
  if (!lobby) {
    lobby = new Lobby(access, game, [homeLink, chat.button, menu.button], () =>
      lookAs(firstViewer()),
    );
    root.hidden = true;
    root.before(lobby.element);
  }
  lobby.show(room);
}

function showGame() {
  lobby?.element.remove();
  lobby = null;
  root.hidden = false;
  player.lead.replaceChildren(homeLink);
  player.slot.replaceChildren(...(access.isScreen ? [] : [chat.button, menu.button]));
}

/** @param {Room} room @param {Greeting} greeted */
function showOffer(room, greeted) {
  const { trouble } = room;
  fill(offer);
  if (room.rematch && access.isScreen) return location.assign(`${ROOT}/t/${room.rematch}/screen`);
  if (trouble) return fill(offer, trouble);
  if (room.rematch && room.rematch !== declined) {
    const next = room.rematch;
    return fill(
      offer,
      say("a-rematch-has-begun"),
      greeted.tokens.length
        ? button(say("join"), rematch, "primary")
        : button(say("watch"), () => goTo(next), "primary"),
      iconButton("close", say("close"), () => ((declined = next), fill(offer))),
    );
  }
}

async function rematch() {
  goTo((await access.asSeat("POST", "/rematch")).id);
}

/** @param {string} rematchId The same tokens work there. */
function goTo(rematchId) {
  location.assign(ROOT + privatePath(rematchId, access.keys));
}
