// What the holder of a seat can do with it, in the lobby and in the table's menu alike.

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
      `Give ${name}’s seat back?`,
      "You opened its link. You will no longer see or play it, and whoever else has it keeps it.",
      "Give it back",
      () => access.giveBack(key),
    );
  const isBorrowed = access.keys.borrowed.includes(key);
  return [
    room.status !== "over" && button("Rename", () => askForName(access, name, key)),
    isBorrowed && button("Not me", giveBack),
    room.status === "lobby" && button("Leave", () => access.leave(key)),
  ];
}

/** @param {Access} access @param {string} value @param {string} key */
function askForName(access, value, key) {
  const name = nameInput({ value, required: true, "aria-label": "New name" });
  const rename = async () => {
    await access.asSeat("PUT", "/name", { name: name.value }, key);
    dialog.close();
  };
  const save = h("button", { className: "button primary" }, "Save");
  const form = h("form", { className: "joined", onsubmit: guarded(rename) }, name, save);
  const dialog = openDialog("Your name at this table", form);
  name.focus();
  name.select();
}
