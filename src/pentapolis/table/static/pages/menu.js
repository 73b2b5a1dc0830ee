// The table's menu: who is here, links for other devices, and leaving.

import { say } from "../play/words.js";
import { ROOT, pageData } from "./api.js";
import { showPairing } from "./devices.js";
import { button, botName, confirmThen, fill, h, iconButton, openDialog, seatMark } from "./dom.js";
import { languageChoice } from "./languages.js";
import { isToken, privatePath } from "./keyring.js";
import { notifyButton } from "./notify.js";
import { unratedLine, unrating } from "./rated.js";
import { ownSeatButtons } from "./seat_actions.js";
import { showLink } from "./share.js";

/** @import {Access} from "./access.js" */
/** @import {Room, Seat} from "./connection.js" */

export class Menu {
  button = iconButton("menu", say("table-menu"), () => this.#open());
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
    this.#dialog = openDialog(say("this-table"), this.#body);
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
    const rated = room.unrated ? unratedLine(room.unrated) : say("this-game-is-rated");
    fill(
      this.#body,
      seats.length > 0 && h("ul", { className: "seat-list" }, ...seats),
      pageData().version ? h("p", {}, h("b", {}, pageData().game.title)) : null,
      h("p", { className: "muted" }, rated, room.loss_counts && ` ${say("a-loss-still-counts")}`),
      choices,
      ...languageChoice(),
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
      ? button(own ? say("take-back") : say("stop-the-bot"), () =>
          access.asSeat("DELETE", `${route}/bot`, undefined, token),
        )
      : button(say("let-a-bot-play"), () =>
          unrating(room, say("let-a-bot-play"), () =>
            access.asSeat("PUT", `${route}/bot`, { bot: "normal" }, token),
          ),
        );
    const reissue = () =>
      confirmThen(
        say("new-link-for", { name: seat.name }),
        own ? say("the-seat-leaves-this-device") : say("their-old-link-stops-working"),
        say("make-a-link"),
        async () => {
          access.isLeaving = Boolean(own);
          const issued = await access.asSeat("POST", `${route}/token`, undefined, token);
          await showLink(
            say("seat-of", { name: seat.name }),
            say("whoever-opens-this-link-has"),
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
        inPlay && token && (!own || room.held.length > 1) && button(say("new-link"), reissue),
      ),
    );
  }

  /** @param {Room} room */
  #links(room) {
    const { id, tokens, host } = this.#access;
    const mine = say("open-this-on-your-other");
    const screen = say("open-this-on-a-big");
    const watch = say("anyone-with-this-link-can");
    const move = () =>
      isToken(tokens[0] ?? host)
        ? showLink(say("your-private-link"), mine, privatePath(id, { seats: tokens, host }))
        : showPairing(id);
    const list = () => this.#access.asHost("PUT", "/listed", { listed: !room.listed });
    return [
      (tokens.length > 0 || host) && button(say("move-to-another-device"), move),
      room.status === "playing" &&
        host &&
        button(room.listed ? say("take-off-the-lobby") : say("list-in-the-lobby"), list),
      room.status !== "lobby" &&
        button(say("invite-spectators"), () => showLink(say("watch-this-game"), watch, `/t/${id}`)),
      button(say("show-on-a-television"), () =>
        showLink(say("the-table-screen"), screen, `/t/${id}/screen`),
      ),
      tokens.length > 0 && room.status !== "over" && notifyButton(),
    ];
  }

  /** @param {Room} room */
  #leaving(room) {
    const access = this.#access;
    const seat = room.seat === null ? null : room.seats[room.seat];
    const resign = () =>
      confirmThen(
        say("resign-as", { name: seat?.name }),
        say("you-cannot-come-back-if"),
        say("resign"),
        () => access.asSeat("POST", "/resign").then(() => this.#dialog?.close()),
      );
    const cost = pageData().game.has_secrets && !room.unrated && say("the-game-will-be-unrated");
    const exportNow = () =>
      confirmThen(
        say("export-the-game-so-far"),
        [say("the-file-shows-everything-that"), cost].filter(Boolean).join(" "),
        say("export"),
        () => access.export(),
      );
    const [playing, over] = [room.status === "playing", room.status === "over"];
    return [
      over &&
        h(
          "a",
          { className: "button", href: `${ROOT}/t/${access.id}/replay` },
          say("replay-and-review"),
        ),
      over && button(say("download-the-record"), () => access.downloadRecord()),
      playing && access.host && button(say("export-the-game-so-far-question"), exportNow),
      playing && seat && !seat.resigned && button(say("resign"), resign, "danger"),
      access.host && button(say("remove-the-table"), () => access.askToRemove(), "danger"),
    ];
  }
}

/** @param {Seat} seat @param {boolean} own */
function presence(seat, own) {
  if (!seat.person) return botName(seat.bot ?? "");
  if (seat.resigned) return say("seat-has-resigned");
  const where = own
    ? say("seat-is-yours")
    : seat.online
      ? say("seat-is-here")
      : say("seat-is-away");
  return seat.bot ? say("seat-has-stand-in", { where }) : where;
}
