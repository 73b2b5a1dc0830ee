// The table's menu: who is here, links for other devices, and leaving.

import { ROOT, pageData } from "./api.js";
import { showPairing } from "./devices.js";
import {
  button,
  capitalised,
  confirmThen,
  fill,
  h,
  iconButton,
  openDialog,
  seatMark,
} from "./dom.js";
import { isToken, privatePath } from "./keyring.js";
import { notifyButton } from "./notify.js";
import { unratedLine, unrating } from "./rated.js";
import { ownSeatButtons } from "./seat_actions.js";
import { showLink } from "./share.js";

/** @import {Access} from "./access.js" */
/** @import {Room, Seat} from "./connection.js" */

export class Menu {
  button = iconButton("menu", "Table menu", () => this.#open());
  #body = h("div", { className: "stack" });
  #access;
  /** @type {Room | null} */ #room = null;
  /** @type {HTMLDialogElement | null} */ #dialog = null;

  /** @param {Access} access */
  constructor(access) {
    this.#access = access;
  }

  /** @param {Room} room */
  show(room) {
    if (room === this.#room) return;
    this.#room = room;
    if (this.#dialog?.open) this.#draw();
  }

  #open() {
    this.#draw();
    this.#dialog = openDialog("This table", this.#body);
  }

  #draw() {
    const room = this.#room;
    if (!room) return;
    const seats =
      room.status === "lobby" ? [] : room.seats.map((_, number) => this.#seatRow(room, number));
    const choices = h(
      "div",
      { className: "choices" },
      ...this.#links(room),
      ...this.#leaving(room),
    );
    const rated = room.unrated ? unratedLine(room.unrated) : "This game is rated.";
    fill(
      this.#body,
      seats.length > 0 && h("ul", { className: "seat-list" }, ...seats),
      pageData().version ? h("p", {}, h("b", {}, pageData().game.title)) : null,
      h("p", { className: "muted" }, rated),
      choices,
    );
  }

  /** @param {Room} room @param {number} number */
  #seatRow(room, number) {
    const access = this.#access;
    const seat = room.seats[number];
    const own = access.tokens[room.held.indexOf(number)];
    const token = own ?? access.host;
    const route = `/seats/${number}`;
    const inPlay = room.status === "playing" && seat.person && !seat.resigned;
    const standIn = seat.bot
      ? button(own ? "Take back" : "Stop the bot", () =>
          access.asSeat("DELETE", `${route}/bot`, undefined, token),
        )
      : button("Let a bot play", () =>
          unrating(room, "Let a bot play", () =>
            access.asSeat("PUT", `${route}/bot`, { bot: "normal" }, token),
          ),
        );
    const reissue = () =>
      confirmThen(
        `Make a new link for ${seat.name}?`,
        own
          ? "The seat leaves this device, and everyone is told."
          : "Their old link stops working, and everyone is told.",
        "Make a link",
        async () => {
          access.isLeaving = Boolean(own);
          const issued = await access.asSeat("POST", `${route}/token`, undefined, token);
          await showLink(
            `${seat.name}’s seat`,
            "Whoever opens this link has the seat.",
            privatePath(access.id, { seats: [issued.token] }),
          );
        },
      );
    return h(
      "li",
      { className: "wrapping" },
      seatMark(number),
      h(
        "span",
        { className: "who" },
        h("b", {}, seat.name),
        h("small", { className: "muted" }, presence(seat, Boolean(own))),
      ),
      h(
        "span",
        { className: "row compact" },
        ...(own ? ownSeatButtons(access, room, number) : []),
        inPlay && token && standIn,
        inPlay && token && (!own || room.held.length > 1) && button("New link", reissue),
      ),
    );
  }

  /** @param {Room} room */
  #links(room) {
    const { id, tokens, host } = this.#access;
    const mine = "Open this on your other device. Keep it private: it plays as you.";
    const screen = "Open this on a big screen. It shows only what everyone may see.";
    const watch = "Anyone with this link can watch, but sees no secrets.";
    const move = () =>
      isToken(tokens[0] ?? host)
        ? showLink("Your private link", mine, privatePath(id, { seats: tokens, host }))
        : showPairing(id);
    const list = () => this.#access.asHost("PUT", "/listed", { listed: !room.listed });
    return [
      (tokens.length > 0 || host) && button("Move to another device", move),
      room.status === "playing" &&
        host &&
        button(room.listed ? "Take off the lobby" : "List in the lobby", list),
      room.status !== "lobby" &&
        button("Invite spectators", () => showLink("Watch this game", watch, `/t/${id}`)),
      button("Show on a television", () => showLink("The table screen", screen, `/t/${id}/screen`)),
      tokens.length > 0 && room.status !== "over" && notifyButton(),
    ];
  }

  /** @param {Room} room */
  #leaving(room) {
    const access = this.#access;
    const seat = room.seat === null ? null : room.seats[room.seat];
    const resign = () =>
      confirmThen(
        `Resign as ${seat?.name}?`,
        "You cannot come back. If others can play on, a bot finishes your game.",
        "Resign",
        () => access.asSeat("POST", "/resign").then(() => this.#dialog?.close()),
      );
    const exportNow = () =>
      confirmThen(
        "Export the game so far?",
        "The file shows everything that is hidden, so the players are told.",
        "Export",
        () => access.export(),
      );
    const [playing, over] = [room.status === "playing", room.status === "over"];
    return [
      over &&
        h("a", { className: "button", href: `${ROOT}/t/${access.id}/replay` }, "Replay and review"),
      over && button("Download the record", () => access.downloadRecord()),
      playing && access.host && button("Export the game so far", exportNow),
      playing && seat && !seat.resigned && button("Resign", resign, "danger"),
      access.host && button("Remove the table", () => access.askToRemove(), "danger"),
    ];
  }
}

/** @param {Seat} seat @param {boolean} own */
function presence(seat, own) {
  if (!seat.person) return `${capitalised(seat.bot ?? "")} bot`;
  if (seat.resigned) return "resigned";
  const where = own ? "you" : seat.online ? "here" : "away";
  return seat.bot ? `${where}, a bot is playing` : where;
}
