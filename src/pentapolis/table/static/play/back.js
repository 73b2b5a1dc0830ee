// The browser's Back closes a dialog or a sheet, and leaves the table only when none is open.
// One entry in the history stands for them all. It is never taken out again, which would race with
// a link: when Back finds nothing open, it goes back once more.

export class Back {
  /** The address at which the history holds our entry, while we are on it. */
  #guarded = history.state?.overlay ? location.href : "";

  /** @param {HTMLElement} sheet @param {() => void} closeSheet */
  constructor(sheet, closeSheet) {
    const watch = { subtree: true, childList: true, attributeFilter: ["open"] };
    new MutationObserver(() => topDialog() && this.expect()).observe(document.body, watch);
    addEventListener("popstate", () => {
      const left = this.#guarded === location.href && !history.state?.overlay;
      this.#guarded = history.state?.overlay ? location.href : "";
      if (!left) return;
      const dialog = topDialog();
      if (dialog ? !closes(dialog) : sheet.hidden) return history.back();
      if (!dialog) closeSheet();
      if (topDialog() || !sheet.hidden) this.expect();
    });
  }

  /** Something has opened. */
  expect() {
    if (this.#guarded === location.href) return;
    history.pushState({ overlay: true }, "");
    this.#guarded = location.href;
  }
}

function topDialog() {
  return /** @type {HTMLDialogElement | undefined} */ (
    [...document.querySelectorAll("dialog[open]")].at(-1)
  );
}

/** One that refuses Escape, as the hand-over does, refuses this too. @param {HTMLDialogElement} dialog */
function closes(dialog) {
  const agrees = dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
  if (agrees) dialog.close();
  return agrees;
}
