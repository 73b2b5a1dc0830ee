// The table before its game begins: joining it, and the host's arrangements.

import { say } from "../play/words.js";
import { ROOT, pageData } from "./api.js";
import { clockName } from "./clocks.js";
import { botName, button, fill, guarded, h, iconButton, seatMark } from "./dom.js";
import { BOT_CHOICES, houseFields, listingField, nameInput, select } from "./fields.js";
import { deviceKey } from "./keyring.js";
import { remember } from "./memory.js";
import { ownSeatButtons } from "./seat_actions.js";
import { linkPanel } from "./share.js";

/** @import {Access} from "./access.js" */
/** @import {Room, Seat} from "./connection.js" */
/** @import {GameInfo, House} from "./fields.js" */
/** @typedef {number | string | null} Place A present seat's number, a bot, or open. */

export class Lobby {
  #seats = h("ul", { className: "seat-list" });
  #status = h("p", { className: "muted", role: "status" });
  #buttons = h("div", { className: "row" });
  #settings = h("fieldset", { className: "settings", "aria-label": say("options") });
  #listing = h("div");
  #sit = h("button", { className: "button primary" }, say("take-a-seat"));
  #join;
  #access;
  #game;
  #shown = "";

  /** @param {Access} access @param {GameInfo} game @param {Node[]} tools @param {() => void} joined */
  constructor(access, game, tools, joined) {
    this.#access = access;
    this.#game = game;
    const name = nameInput({
      id: "your-name",
      required: true,
      "aria-label": say("your-name"),
      placeholder: say("your-name"),
    });
    const join = async () => {
      const claim = { name: name.value, key: deviceKey() };
      const { token } = await access.asSeat("POST", "/seats", claim);
      await access.take([token], { name: name.value });
      remember("name", name.value.trim());
      joined();
    };
    this.#join = h("form", { className: "joined", onsubmit: guarded(join) }, name, this.#sit);

    const invitation = h(
      "section",
      { className: "card stack" },
      h("h2", {}, say("scan-to-join")),
      this.#listing,
    );
    linkPanel(`/t/${access.id}`).then(
      (panel) => this.#listing.before(panel),
      (error) => invitation.append(h("p", { className: "refusal" }, error.message)),
    );
    const rules = h("a", { href: pageData().rules, target: "_blank" }, say("read-the-rules"));
    this.element = h(
      "main",
      { className: "lobby" },
      h("div", { className: "lobby-bar" }, ...tools),
      h(
        "section",
        { className: "card stack" },
        h(
          "div",
          { className: "lobby-title" },
          h("img", { src: `${ROOT}/rules/${game.id}/cover.svg`, alt: "" }),
          h("div", {}, h("h1", {}, game.title), h("p", {}, `${game.pitch} `, rules)),
        ),
        this.#join,
        this.#status,
        this.#seats,
        this.#buttons,
        h("details", {}, h("summary", {}, say("options")), this.#settings),
      ),
      invitation,
    );
  }

  /** @param {Room} room */
  show(room) {
    if (this.#shown === (this.#shown = JSON.stringify(room))) return;
    const open = room.seats.filter(isOpen).length;
    const isHost = Boolean(this.#access.host);
    this.#join.hidden = this.#access.isScreen || room.held.some((seat) => seat !== null);
    this.#status.textContent = open
      ? say("waiting-for-more", { count: open })
      : say("no-seat-is-open", { host: !!isHost });
    if (room.shuffle) this.#status.append(" ", say("seats-are-drawn-by-lot"));
    if (room.clock) this.#status.append(" ", say("clock-is", { clock: clockName(room.clock) }));
    this.#sit.disabled = !open;
    fill(this.#seats, ...room.seats.map((_, number) => this.#seatRow(room, number)));
    fill(this.#buttons, ...(isHost ? this.#hostButtons(room) : []));
    this.#settings.disabled = !isHost;
    const refused = (/** @type {Error} */ error) => (this.#status.textContent = error.message);
    const change = (/** @type {Partial<House>} */ house) =>
      this.#arrange(room, placesOf(room), house).catch(refused);
    const list = (/** @type {boolean} */ listed) =>
      this.#access.asHost("PUT", "/listed", { listed }).catch(refused);
    fill(this.#listing, isHost && listingField(room.listed, list));
    fill(this.#settings, ...houseFields(this.#game, room, change));
  }

  /** @param {Room} room @param {number} number */
  #seatRow(room, number) {
    const seat = room.seats[number];
    const mine = room.held.includes(number);
    const row = h("li", {}, seatMark(number));
    /** @param {Place[]} replacement */
    const put = (...replacement) =>
      this.#arrange(
        room,
        placesOf(room).flatMap((place, at) => (at === number ? replacement : [place])),
      );
    if (this.#access.host && !seat.person) {
      const kind = select(
        {
          id: `seat-${number}`,
          "aria-label": say("seat-number", { number: number + 1 }),
          value: seat.bot ?? "",
        },
        [["", say("open-seat")], ...BOT_CHOICES],
      );
      kind.onchange = guarded(() => put(kind.value || null));
      row.append(kind);
      if (this.#game.seats.includes(room.seats.length - 1)) {
        row.append(iconButton("close", say("remove-seat", { number: number + 1 }), () => put()));
      }
      return row;
    }
    const note = mine
      ? say("seat-is-yours")
      : !seat.person
        ? seat.bot && botName(seat.bot)
        : seat.online
          ? say("seat-is-here")
          : say("seat-is-away");
    const name = isOpen(seat)
      ? h("i", { className: "muted" }, say("open-seat"))
      : h("b", {}, seat.name);
    row.append(
      h("span", { className: "who" }, name, note && h("small", { className: "muted" }, note)),
    );
    if (mine)
      row.append(
        h("span", { className: "joined compact" }, ...ownSeatButtons(this.#access, room, number)),
      );
    if (this.#access.host && !mine)
      row.append(iconButton("close", say("unseat", { name: seat.name }), () => put(null)));
    return row;
  }

  /** @param {Room} room */
  #hostButtons(room) {
    const places = placesOf(room);
    const taken = places.filter((place) => place !== null);
    const { seats } = this.#game;
    const start = (/** @type {Place[]} */ all) => () => this.#arrange(room, all, { start: true });
    return [
      seats.includes(taken.length) &&
        button(say("start-with", { count: taken.length }), start(taken), "primary"),
      places.includes(null) &&
        button(say("start-with-bots"), start(places.map((place) => place ?? "normal"))),
      seats.includes(places.length + 1) &&
        button(say("add-a-seat"), () => this.#arrange(room, [...places, null])),
    ];
  }

  /** @param {Room} room @param {Place[]} seats @param {Partial<House> & {start?: boolean}} [house] */
  async #arrange(room, seats, house) {
    const { lobby_step: step, options, shuffle, hints, clock } = room;
    try {
      await this.#access.asHost("PUT", "/lobby", {
        step,
        seats,
        options,
        shuffle,
        hints,
        clock,
        ...house,
      });
    } catch (error) {
      if (this.#shown === JSON.stringify(room)) {
        this.#shown = "";
        this.show(room);
      }
      throw error;
    }
  }
}

/** @param {Seat} seat */
const isOpen = (seat) => !seat.person && !seat.bot;

/** @param {Room} room @returns {Place[]} */
const placesOf = (room) => room.seats.map((seat, number) => (isOpen(seat) ? null : number));
