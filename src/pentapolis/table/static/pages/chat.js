// Chat and whispers.

import { say } from "../play/words.js";
import { call, pageData } from "./api.js";
import { confirmThen, fill, guarded, h, iconButton, openDialog } from "./dom.js";
import { select } from "./fields.js";
import { recall, remember } from "./memory.js";

/** @import {Access} from "./access.js" */
/** @import {Message, Room} from "./connection.js" */

const IS_OWNER = pageData().owner;
const GLIMPSE_MS = 5000;
const NEAR_THE_END_PX = 24;

export class Chat {
  button = iconButton("chat", say("chat"), () => this.#open());
  #badge = h("span", { className: "unread", hidden: true });
  #glimpse = h("p", { className: "glimpse", role: "status" });
  #list = h("div", {
    className: "messages",
    role: "log",
    tabIndex: 0,
    "aria-label": say("messages"),
    "data-empty": say("nobody-has-said-anything-yet"),
  });
  #from = select({ "aria-label": say("who-is-speaking") }, []);
  #to = select({ "aria-label": say("send-to"), onchange: () => this.#keepDraft() }, []);
  #text = h("input", {
    "aria-label": say("message"),
    maxLength: pageData().chat_length,
    required: true,
    autocomplete: "off",
    oninput: () => this.#keepDraft(),
  });
  #form;
  #access;
  #onClose;
  /** @type {HTMLDialogElement | null} */ #dialog = null;
  /** @type {Message[] | null} */ #messages = null;
  /** @type {Room | null} */ #room = null;
  #timer = 0;

  /** @param {Access} access @param {() => void} onClose */
  constructor(access, onClose) {
    this.#access = access;
    this.#onClose = onClose;
    const line = h(
      "div",
      { className: "joined" },
      this.#text,
      h("button", { className: "button primary" }, say("send")),
    );
    const onsubmit = guarded(() => this.#send());
    this.#form = h("form", { className: "stack", onsubmit }, this.#from, this.#to, line);
    this.button.append(this.#badge);
    document.body.append(this.#glimpse);
  }

  get isOpen() {
    return Boolean(this.#dialog?.open);
  }

  /** Leaves nothing of the last viewer's in the page. Their draft comes back with them. */
  clear() {
    this.#dialog?.close();
    this.#messages = this.#room = null;
    this.#text.value = this.#to.value = this.#glimpse.textContent = "";
    fill(this.#list);
  }

  /** @param {Room} room @param {Message[]} messages */
  show(room, messages) {
    const [before, isNewViewer] = [this.#messages, this.#room?.seat !== room.seat];
    this.#room = room;
    this.#messages = messages;
    this.button.hidden =
      !messages.length &&
      room.status !== "lobby" &&
      room.seats.filter((seat) => seat.person).length < 2;
    this.#offerForm(room, isNewViewer);
    if (JSON.stringify(before) === JSON.stringify(messages)) return;
    const added = this.#listMessages(room, before ?? [], messages);
    if (before && added && !this.isOpen) {
      fill(this.#glimpse, ...wordsOf(room, added));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => fill(this.#glimpse), GLIMPSE_MS);
    }
    this.#countUnread();
  }

  /**
   * Whoever has scrolled back to read stays where they are.
   * @param {Room} room @param {Message[]} before @param {Message[]} messages
   * @returns {Message | undefined} The latest message, if it is new.
   */
  #listMessages(room, before, messages) {
    const list = this.#list;
    const { scrollTop, scrollHeight, clientHeight } = list;
    const follows = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
    const grew = JSON.stringify(before) === JSON.stringify(messages.slice(0, before.length));
    if (!grew) fill(list);
    list.append(...messages.slice(list.children.length).map((one) => this.#line(room, one)));
    list.scrollTop = follows ? list.scrollHeight : scrollTop;
    const latest = JSON.stringify(messages.at(-1));
    return grew || !before.some((one) => JSON.stringify(one) === latest)
      ? messages.at(-1)
      : undefined;
  }

  /** @param {Room} room @param {Message} message */
  #line(room, message) {
    const className = message.whisper ? "whisper" : message.name ? "" : "news";
    const { name, text, whisper } = message;
    const remove = () =>
      confirmThen(say("remove-this-message"), text, say("remove"), () =>
        call("DELETE", `/club/tables/${this.#access.id}/messages`, { body: { name, text } }),
      );
    return h(
      "p",
      { className },
      h("span", {}, ...wordsOf(room, message)),
      IS_OWNER && !whisper && iconButton("close", say("remove-this-message-question"), remove),
    );
  }

  /** @param {Room} room @param {boolean} isNewViewer */
  #offerForm(room, isNewViewer) {
    // With nobody's hand on show, anyone at a shared device may speak, but nobody may whisper.
    const speakers = room.seat === null ? room.held.filter((seat) => seat !== null) : [room.seat];
    const mayWhisper = room.seat !== null && room.status !== "lobby";
    const listeners = [...room.seats.keys()].filter(
      (seat) => mayWhisper && room.seats[seat].person && seat !== room.seat,
    );
    const name = (/** @type {number} */ seat) => room.seats[seat].name;
    this.#form.hidden = !speakers.length;
    offer(
      this.#from,
      speakers.map((seat) => [String(seat), say("name-says", { name: name(seat) })]),
    );
    offer(this.#to, [
      ["", say("to-everyone")],
      ...listeners.map((seat) => [String(seat), say("whisper-to", { name: name(seat) })]),
    ]);
    const draft = isNewViewer && recall(this.#named("draft"));
    if (draft && room.status !== "lobby") [this.#to.value, this.#text.value] = draft;
    this.#showTarget();
  }

  #keepDraft() {
    if (this.#room?.status !== "lobby")
      remember(this.#named("draft"), [this.#to.value, this.#text.value]);
    this.#showTarget();
  }

  #showTarget() {
    this.#form.classList.toggle("whispering", Boolean(this.#to.value));
    this.#text.placeholder = this.#to.selectedOptions[0]?.text ?? "";
  }

  async #send() {
    const text = this.#text.value;
    const to = this.#to.value ? Number(this.#to.value) : null;
    const token = this.#access.tokens[this.#room?.held.indexOf(Number(this.#from.value)) ?? 0];
    await this.#access.asSeat("POST", "/chat", { text, to }, token);
    // What was typed while the message was on its way is the start of the next one.
    if (this.#text.value.startsWith(text)) this.#text.value = this.#text.value.slice(text.length);
    this.#keepDraft();
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #open() {
    this.#dialog = openDialog(say("chat"), this.#list, this.#form);
    this.#dialog.addEventListener("close", this.#onClose);
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#text.focus();
    fill(this.#glimpse);
    this.#countUnread();
  }

  /** @param {string} what */
  #named(what) {
    return `${what}:${this.#access.id}:${this.#room?.seat}`;
  }

  /** The server drops old messages, so the last one read is remembered along with the count. */
  #countUnread() {
    const texts = (this.#messages ?? []).map((message) => fingerprint(message));
    if (this.isOpen) remember(this.#named("read"), [texts.length, texts.at(-1)]);
    const [count, last] = recall(this.#named("read")) ?? [0, null];
    const unread = texts.length - (count && texts.lastIndexOf(last, count - 1) + 1);
    this.#badge.hidden = !unread;
    this.#badge.textContent = unread > 9 ? "9+" : String(unread);
    this.button.setAttribute(
      "aria-label",
      unread ? say("chat-unread", { unread: this.#badge.textContent }) : say("chat"),
    );
  }
}

/** Keeps what is chosen. @param {HTMLSelectElement} field @param {string[][]} choices Value and label. */
function offer(field, choices) {
  field.hidden = choices.length < 2;
  const shown = [...field.options].map(({ value, text }) => [value, text]);
  if (JSON.stringify(shown) === JSON.stringify(choices)) return;
  const chosen = field.value;
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  fill(field, ...options);
}

/** @param {Message} message Enough to know it again, without storing a whisper. */
function fingerprint({ name, text }) {
  return [...(name + text)].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 65521, 0);
}

/** @param {Room} room @param {Message} message */
function wordsOf(room, { name, text, whisper }) {
  if (!name) return [text];
  const to = whisper && { name: room.seats[whisper[1]].name, you: whisper[1] === room.seat };
  return [
    h("b", {}, h("bdi", {}, name), to && ` ${say("whispers-to", to)}`, ": "),
    h("bdi", {}, text),
  ];
}
