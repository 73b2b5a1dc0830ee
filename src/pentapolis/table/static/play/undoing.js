// Undo, which alone against bots may go back over their replies.

/** @import {Update} from "./types.js" */
import { button, html, openDialog } from "./dom.js";
import { say } from "./words.js";

/**
 * Asks first, if this is what makes the game practice.
 * @param {HTMLElement} root @param {Update} update @param {(practice: boolean) => void} undo
 */
export function askToUndo(root, { can_undo, practice }, undo) {
  if (can_undo || practice) return undo(!can_undo);
  const title = say("go-back-to-your-last");
  const dialog = openDialog(
    root,
    "rewind",
    title,
    html("h2", {}, title),
    html("p", {}, say("every-roll-and-reply-since")),
    html(
      "div",
      { class: "dialog-buttons" },
      button({}, () => dialog.close(), say("cancel")),
      button({ class: "button primary" }, () => (dialog.close(), undo(true)), say("go-back")),
    ),
  );
}
