// Undo, which alone against bots may go back over their replies.

/** @import {Update} from "./types.js" */
import { button, html, openDialog } from "./dom.js";

/**
 * Asks first, if this is what makes the game practice.
 * @param {HTMLElement} root @param {Update} update @param {(practice: boolean) => void} undo
 */
export function askToUndo(root, { can_undo, practice }, undo) {
  if (can_undo || practice) return undo(!can_undo);
  const title = "Go back to your last move?";
  const dialog = openDialog(
    root,
    "rewind",
    title,
    html("h2", {}, title),
    html(
      "p",
      {},
      "Every roll and reply since then is taken back too. The game then counts as practice, and is not rated.",
    ),
    html(
      "div",
      { class: "dialog-buttons" },
      button({}, () => dialog.close(), "Cancel"),
      button({ class: "button primary" }, () => (dialog.close(), undo(true)), "Go back"),
    ),
  );
}
