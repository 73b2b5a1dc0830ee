// A dialog in which a move of many steps is put together with plus and minus, and sent whole.

/** @import {Dial, DialGroup, Standing} from "./types.js" */
/** @import {Draft} from "./draft.js" */
import { button, fill, html, openDialog, parse, seatMark, set } from "./dom.js";
import { say } from "./words.js";

/**
 * Closing it keeps the draft, so the player can look at the board and come back.
 * @param {HTMLElement} root @param {Draft} draft
 * @param {(actions: string[]) => unknown} send
 * @param {{standings: Standing[], stake: string, advice?: string}} about What sending it ends, and
 *   a hint's reason.
 */
export function openComposer(root, draft, send, { standings, stake, advice }) {
  new ComposerDialog(draft, send, standings).open(root, advice, stake);
}

/** The draft belonged to a step that is over. @param {HTMLElement} root */
export function closeComposer(root) {
  /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog.composer"))?.close();
}

class ComposerDialog {
  /** Each brings one element up to date. Nothing is rebuilt, so the focus stays. @type {(() => void)[]} */
  #updates = [];
  #summary = html("ul", { class: "composer-summary" });
  #status = html("p", { class: "composer-status", role: "status" });

  /** @param {Draft} draft @param {(actions: string[]) => unknown} send @param {Standing[]} standings */
  constructor(draft, send, standings) {
    this.standings = standings;
    this.draft = draft;
    this.send = send;
    const { pages } = draft.composer;
    this.page = Math.max(
      0,
      pages.findIndex(({ groups }) => draft.total(groups) > 0),
    );
  }

  /** @param {HTMLElement} root @param {string} [advice] @param {string} [stake] */
  open(root, advice, stake) {
    const { draft } = this;
    const { title, pages, send_label } = draft.composer;
    const submit = () => {
      if (draft.objection) return this.#refresh(draft.objection);
      dialog.close();
      this.send(draft.batch);
    };
    const sender = button(
      { class: "button primary", "data-composer": "send" },
      submit,
      send_label,
      stake && html("small", {}, stake),
    );
    this.#updates.push(() => set(sender, { "aria-disabled": String(!!draft.objection) }));
    const reset = button(
      { "data-composer": "reset" },
      () => (draft.reset(), this.#refresh()),
      say("reset"),
    );
    const dialog = openDialog(
      root,
      "composer",
      title,
      html("h2", {}, title),
      pages.length > 1 &&
        html("div", { class: "composer-tabs" }, ...pages.map((_, at) => this.#tab(at))),
      html(
        "div",
        { class: "composer-body" },
        advice && html("p", { class: "advice" }, html("strong", {}, `${say("hint-is")} `), advice),
        ...pages.map((_, at) => this.#sheet(at)),
      ),
      html("div", { class: "composer-foot" }, this.#summary, this.#status, reset, sender),
    );
    this.#refresh();
  }

  /** @param {string} [refusal] */
  #refresh(refusal = "") {
    for (const update of this.#updates) update();
    const { draft } = this;
    const lines = draft.groups.flatMap((group) => {
      const chosen = group.dials.filter((dial) => draft.count(dial) > 0);
      const amounts = chosen.map((dial) =>
        html("span", {}, iconOf(dial), `${draft.count(dial)} ${dial.label}`),
      );
      return chosen.length ? [html("li", {}, html("strong", {}, group.title), ...amounts)] : [];
    });
    fill(this.#summary, ...lines);
    this.#status.textContent = refusal || draft.objection;
    this.#status.classList.toggle("error", !!refusal);
  }

  /** @param {number} at */
  #tab(at) {
    const { title, groups, seat } = this.draft.composer.pages[at];
    const mark = seat !== undefined && seatMark(this.standings[seat]);
    const total = html("small");
    const turn = () => ((this.page = at), this.#refresh());
    const tab = button({ "data-composer-tab": at }, turn, mark, html("span", {}, title), total);
    this.#updates.push(() => {
      set(tab, { "aria-pressed": String(at === this.page) });
      total.textContent = String(this.draft.total(groups) || "");
    });
    return tab;
  }

  /** @param {number} at */
  #sheet(at) {
    const { groups } = this.draft.composer.pages[at];
    const sheet = html(
      "div",
      { class: "composer-page" },
      ...groups.map((group) => this.#group(group)),
    );
    this.#updates.push(() => (sheet.hidden = at !== this.page));
    return sheet;
  }

  /** @param {DialGroup} group */
  #group({ title, dials, remark }) {
    return html(
      "div",
      { class: "composer-group", role: "group", "aria-label": title },
      html("h3", {}, title),
      ...dials.map((dial) => this.#dial(dial, title)),
      remark && html("p", { class: "muted" }, remark),
    );
  }

  /** @param {Dial} dial @param {string} title */
  #dial(dial, title) {
    const { draft } = this;
    const turner = (
      /** @type {1 | -1} */ by,
      /** @type {string} */ sign,
      /** @type {string} */ message,
    ) => {
      const attributes = {
        "data-turn": by,
        "aria-label": say(message, { title, thing: dial.label }),
      };
      const element = button(attributes, () => this.#refresh(draft.turn(dial, by)), sign);
      this.#updates.push(() =>
        set(element, { "aria-disabled": String(!!draft.against(dial, by)) }),
      );
      return element;
    };
    const count = html("output", { "aria-label": `${title}: ${dial.label}` });
    const caption = html("small");
    const face = html(
      "span",
      { class: "dial-face" },
      html("span", {}, iconOf(dial), count),
      caption,
    );
    const row = html(
      "div",
      { class: "dial", "data-dial": dial.action },
      turner(-1, "−", "dial-less"),
      face,
      turner(1, "+", "dial-more"),
    );
    this.#updates.push(() => {
      const now = String(draft.count(dial));
      const changed = draft.hasChanged(dial);
      if (count.textContent !== now) count.textContent = now;
      caption.textContent = changed ? say("dial-was", { count: dial.was ?? 0 }) : dial.label;
      row.classList.toggle("in-use", now !== "0");
      row.classList.toggle("changed", changed);
    });
    return row;
  }
}

/** @param {Dial} dial */
function iconOf(dial) {
  return html("span", { class: "dial-icon", "aria-hidden": "true" }, parse(dial.icon));
}
