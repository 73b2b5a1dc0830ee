// The table's page: the lobby, then the game, and whose view a shared device shows.

import { mountPlayer } from "../play/player.js";
import { Access } from "./access.js";
import { ROOT, pageData } from "./api.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { button, fill, h, iconLink, seatMark, tell } from "./dom.js";
import { dropSeats, privatePath } from "./keyring.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { notifyOfTurn } from "./notify.js";

/** @import {Greeting, Play, Room, TableState} from "./connection.js" */

/** @type {{id: string, mode: string, game: import("./fields.js").GameInfo, intro: any[]}} */
const { id, mode, game, intro } = pageData();
const access = new Access(id, mode === "screen");
const root = /** @type {HTMLElement} */ (document.getElementById("game"));
const homeLink = iconLink("home", "All games", `${ROOT}/`);
const chat = new Chat(access);
const menu = new Menu(access);
const problem = h("div", { className: "banner problem", role: "alert" });
const offer = h("div", { className: "banner", role: "status" });
const handOver = h("dialog", { className: "hand-over", "aria-label": "Pass the device" });
document.body.append(
  h("aside", { className: "banners", "aria-label": "Notices" }, problem, offer),
  handOver,
);

const player = mountPlayer(root, {
  gameId: game.id,
  rulesUrl: `${ROOT}/rules/${game.id}`,
  intro: access.isScreen ? [] : intro,
  send: (step, actions) => access.asSeat("POST", "/moves", { step, actions }),
  undo: (step) => access.asSeat("POST", "/undo", { step }),
  hint: (step) => access.asSeat("POST", "/hint", { step }),
  get rematch() {
    return access.tokens.length || access.host ? rematch : undefined;
  },
  replay: () => location.assign(`${ROOT}/t/${id}/replay`),
});

/** @type {Lobby | null} */
let lobby = null;
/** @type {TableState | null} */
let shown = null;

const firstViewer = () => (access.tokens.length === 1 ? access.tokens[0] : null);
access.viewer = firstViewer();
const greeting = () => ({ tokens: access.tokens, looking_as: access.viewer });
const connection = new Connection(id, greeting(), {
  changed,
  status: showProblem,
  closed: () => access.isRemoving || location.reload(),
});

/** @param {string} text @param {boolean} [damaged] */
function showProblem(text, damaged) {
  if ((problem.firstChild?.textContent ?? "") === text) return;
  fill(problem, text, ...(damaged ? access.remedies() : []));
}

/** @param {string | null} token */
function lookAs(token) {
  access.viewer = token;
  connection.greet(greeting());
}

/** @param {TableState} table @param {Greeting} greeted */
function changed(table, greeted) {
  const { room, play } = table;
  const revoked = greeted.tokens.filter((_, at) => room.held[at] === null);
  if (revoked.length) {
    dropSeats(id, revoked);
    if (revoked.length === greeted.tokens.length) {
      tell(
        "This link has no seat now",
        "The host has given the seat a new link, or freed it. You can still watch.",
      );
    }
    return lookAs(firstViewer());
  }
  const before = shown;
  shown = table;
  menu.show(room);
  chat.show(room, table.chat);
  if (room !== before?.room) showOffer(room, greeted);
  if (!play) return showLobby(room);
  if (!before?.play) showGame();

  const next = play.player !== null && !room.seats[play.player].bot ? play.player : null;
  const token = next === null ? undefined : greeted.tokens[room.held.indexOf(next)];
  if (token && before?.play?.player !== next) notifyOfTurn(game.title, id);
  if (next === null || !token || next === room.seat) {
    handOver.close();
  } else if (!game.has_secrets) {
    chat.clear();
    return lookAs(token);
  } else if (room.seat === null) {
    askToPass(room, next, token);
  } else {
    player.clear();
    chat.clear();
    shown = { ...table, play: null, chat: [] };
    return lookAs(null);
  }
  if (play !== before?.play || room !== before?.room) showPlay(room, play);
}

/** @param {Room} room @param {Play} play */
function showPlay(room, play) {
  const seats = room.seats.map((seat) => ({
    ...seat,
    name: seat.resigned ? `${seat.name} (resigned)` : seat.name,
  }));
  player.show({ ...play, seat: room.seat, seats });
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

/** Behind this, the page holds only what a spectator sees. @param {Room} room @param {number} seat @param {string} token */
function askToPass(room, seat, token) {
  const { name } = room.seats[seat];
  if (handOver.open && handOver.dataset.seat === String(seat)) return;
  handOver.dataset.seat = String(seat);
  const reveal = button(`I am ${name}`, () => lookAs(token), "primary wide");
  fill(
    handOver,
    seatMark(seat),
    h("h2", {}, `Pass the device to ${name}`),
    h("p", { className: "muted" }, "Everyone else, look away."),
    reveal,
  );
  handOver.oncancel = (event) => event.preventDefault();
  handOver.onclose = () =>
    shown?.room.seat === null &&
    shown.play?.player === seat &&
    !shown.room.seats[seat].bot &&
    !handOver.open &&
    handOver.showModal();
  if (!handOver.open) handOver.showModal();
}

/** @param {Room} room @param {Greeting} greeted */
function showOffer(room, greeted) {
  const { seat, seats, status, trouble } = room;
  fill(offer);
  fill(player.footer);
  if (room.rematch && access.isScreen) return location.assign(`${ROOT}/t/${room.rematch}/screen`);
  if (trouble) return fill(offer, trouble);
  if (room.rematch) {
    const next = room.rematch;
    return fill(
      offer,
      "A rematch has begun.",
      button(greeted.tokens.length ? "Join" : "Watch", () => goTo(next), "primary"),
    );
  }
  if (status === "playing" && seat !== null && seats[seat].bot && !seats[seat].resigned) {
    const takeBack = () => access.asSeat("DELETE", `/seats/${seat}/bot`);
    const back = button("Take it back", takeBack, "primary");
    player.footer.append(h("div", { className: "footnote" }, "A bot is playing your seat.", back));
  }
}

async function rematch() {
  goTo((await access.asSeat("POST", "/rematch")).id);
}

/** @param {string} rematchId The same tokens work there. */
function goTo(rematchId) {
  location.assign(ROOT + privatePath(rematchId, { seats: access.tokens, host: access.host }));
}
