// What the holder of a seat can do with it, in the lobby and in the table's menu alike.

import { say } from "../play/words.js";
import { button, confirmThen, guarded, h, openDialog } from "./dom.js";
import { nameInput } from "./fields.js";

/** @import {Access} from "./access.js" */
/** @import {Room} from "./connection.js" */

/** @param {Access} access @param {Room} room @param {number} seat One that this device holds. */
export function ownSeatButtons(access, room, seat) {
  const key = access.tokens[room.held.indexOf(seat)];
  const { name } = room.seats[seat];
  const giveBack = () =>
    confirmThen(
      say("give-seat-back", { name }),
      say("you-opened-its-link-you"),
      say("give-it-back"),
      () => access.giveBack(key),
    );
  const isBorrowed = access.keys.borrowed.includes(key);
  return [
    room.status !== "over" && button(say("rename"), () => askForName(access, name, key)),
    isBorrowed && button(say("not-me"), giveBack),
    room.status === "lobby" && button(say("leave"), () => access.leave(key)),
  ];
}

/** @param {Access} access @param {string} value @param {string} key */
function askForName(access, value, key) {
  const name = nameInput({ value, required: true, "aria-label": say("new-name") });
  const rename = async () => {
    await access.asSeat("PUT", "/name", { name: name.value }, key);
    dialog.close();
  };
  const save = h("button", { className: "button primary" }, say("save"));
  const form = h("form", { className: "joined", onsubmit: guarded(rename) }, name, save);
  const dialog = openDialog(say("your-name-at-this-table"), form);
  name.focus();
  name.select();
}
