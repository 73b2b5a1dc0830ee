// The dialog that makes a table. It opens ready for a game against bots.

import { say } from "../play/words.js";
import { call } from "./api.js";
import { fill, guarded, h, openDialog, seatMark } from "./dom.js";
import { BOT_CHOICES, houseFields, listingField, nameInput, ownName, select } from "./fields.js";
import { enterTable } from "./keyring.js";
import { recall, remember } from "./memory.js";

/** @import {GameInfo, House} from "./fields.js" */

const HERE = ":here";
const INVITED = ":invited";
const USUAL_PLAYERS = 3;

/** @param {GameInfo} game @param {string} [route] Where tables of this content are made. */
export function setUp(game, route = "/tables") {
  const level = BOT_CHOICES.some(([bot]) => bot === recall("level")) ? recall("level") : "normal";
  const most = Math.max(...game.seats);
  const kinds = Array.from({ length: most }, (_, seat) => (seat ? level : HERE));
  const names = kinds.map((_, seat) => (seat ? "" : ownName()));
  /** @type {House} */
  const house = { options: {}, shuffle: true, hints: true, listed: false, clock: null };
  let players = game.seats.includes(USUAL_PLAYERS) ? USUAL_PLAYERS : game.seats[0];

  const seats = h("ul", { className: "seat-list" });
  const settings = h("div", { className: "settings" });
  const listing = h("div");
  const start = h("button", { className: "button primary wide", autofocus: true });
  const invites = () => kinds.slice(0, players).includes(INVITED);
  const placeholder = (/** @type {number} */ seat) =>
    seat ? say("player-number", { number: seat + 1 }) : say("player");

  /** @param {number} seat */
  function seatRow(seat) {
    const name = nameInput({
      "aria-label": seat ? say("name-of-player", { number: seat + 1 }) : say("your-name"),
      placeholder: seat ? placeholder(seat) : say("your-name"),
      value: names[seat],
      required: !seat && invites(),
      oninput: () => (names[seat] = name.value),
    });
    const kind = select(
      {
        id: `seat-${seat}`,
        "aria-label": say("seat-number", { number: seat + 1 }),
        value: kinds[seat],
        onchange: () => {
          kinds[seat] = kind.value;
          draw();
        },
      },
      [...BOT_CHOICES, [INVITED, say("invite-a-friend")], [HERE, say("on-this-device")]],
    );
    return h("li", {}, seatMark(seat), kinds[seat] === HERE && name, seat > 0 && kind);
  }

  function draw() {
    fill(seats, ...kinds.slice(0, players).map((_, seat) => seatRow(seat)));
    const change = (/** @type {Partial<House>} */ changed) => Object.assign(house, changed);
    const listed = listingField(house.listed, (listed) => change({ listed }));
    fill(settings, ...houseFields(game, house, change), !invites() && listed);
    fill(listing, invites() && listed);
    listing.hidden = !invites();
    start.textContent = invites() ? say("open-the-table") : say("start");
  }

  async function create() {
    const wishes = kinds.slice(0, players).map((kind, seat) => {
      if (kind === HERE) return { name: names[seat].trim() || placeholder(seat) };
      return kind === INVITED ? {} : { bot: kind };
    });
    const made = await call("POST", route, {
      body: { game: game.id, seats: wishes, ...house },
    });
    remember("name", names[0].trim());
    remember("level", wishes.find((wish) => wish.bot)?.bot ?? level);
    await enterTable(made, names[0].trim() || undefined);
    dialog.close();
  }

  /** @type {[string, string][]} */
  const company = [
    [level, say("against-bots")],
    [INVITED, say("with-friends")],
    [HERE, say("one-device")],
  ];
  const form = h(
    "form",
    { className: "stack", onsubmit: guarded(create) },
    segments(say("company"), company, level, (kind) => {
      kinds.fill(kind, 1);
      draw();
    }),
    game.seats.length > 1 &&
      segments(
        say("players"),
        game.seats.map((count) => [count, say("player-count", { count })]),
        players,
        (count) => {
          players = count;
          draw();
        },
      ),
    seats,
    listing,
    h("details", {}, h("summary", {}, say("options")), settings),
    start,
  );
  draw();
  const dialog = openDialog(game.title, form);
}

/**
 * A row of radio buttons that looks like one control.
 * @template T
 * @param {string} name @param {[T, string][]} choices @param {T} chosen @param {(value: T) => void} choose
 */
function segments(name, choices, chosen, choose) {
  const labels = choices.map(([value, label]) => {
    const onchange = () => choose(value);
    const radio = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("div", { className: "segments", role: "radiogroup", "aria-label": name }, ...labels);
}
