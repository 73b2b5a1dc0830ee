// Chat and whispers.

import { pageData } from "./api.js";
import { fill, guarded, h, iconButton, openDialog } from "./dom.js";
import { select } from "./fields.js";
import { recall, remember } from "./keyring.js";

/** @import {Access} from "./access.js" */
/** @import {Message, Room} from "./connection.js" */

const GLIMPSE_MS = 5000;

export class Chat {
  button = iconButton("chat", "Chat", () => this.#open());
  #badge = h("span", { className: "unread", hidden: true });
  #glimpse = h("p", { className: "glimpse", role: "status" });
  #list = h("div", { className: "messages", role: "log", tabIndex: 0, "aria-label": "Messages" });
  #to = select({ "aria-label": "Send to" }, []);
  #text = h("input", {
    "aria-label": "Message",
    maxLength: pageData().chat_length,
    required: true,
    autocomplete: "off",
  });
  #form;
  #access;
  /** @type {HTMLDialogElement | null} */ #dialog = null;
  /** @type {Message[] | null} */ #messages = null;
  /** @type {number | null} */ #seat = null;
  #timer = 0;

  /** @param {Access} access */
  constructor(access) {
    this.#access = access;
    const send = async () => {
      const to = this.#to.value ? Number(this.#to.value) : null;
      await access.asSeat("POST", "/chat", { text: this.#text.value, to });
      this.#text.value = "";
    };
    const line = h(
      "div",
      { className: "joined" },
      this.#text,
      h("button", { className: "button primary" }, "Send"),
    );
    this.#form = h("form", { className: "stack", onsubmit: guarded(send) }, this.#to, line);
    this.button.append(this.#badge);
    document.body.append(this.#glimpse);
  }

  /** Leaves nothing of the last viewer's in the page. */
  clear() {
    this.#dialog?.close();
    this.#messages = null;
    this.#text.value = this.#glimpse.textContent = "";
    fill(this.#list);
  }

  /** @param {Room} room @param {Message[]} messages */
  show(room, messages) {
    const before = this.#messages;
    this.#messages = messages;
    this.#seat = room.seat;
    this.button.hidden =
      !messages.length &&
      room.status !== "lobby" &&
      room.seats.filter((seat) => seat.person).length < 2;
    this.#form.hidden = room.seat === null;
    this.#offerWhispers(room);
    if (JSON.stringify(before) === JSON.stringify(messages)) return;
    fill(this.#list, ...messages.map((message) => line(room, message)));
    this.#list.scrollTop = this.#list.scrollHeight;
    if (before && messages.length && !this.#dialog?.open) {
      fill(this.#glimpse, ...line(room, messages[messages.length - 1]).childNodes);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => fill(this.#glimpse), GLIMPSE_MS);
    }
    this.#countUnread();
  }

  /** @param {Room} room */
  #offerWhispers(room) {
    const others = room.seats.flatMap((seat, number) =>
      seat.person && number !== room.seat && room.status !== "lobby"
        ? h("option", { value: number }, `Whisper to ${seat.name}`)
        : [],
    );
    const choices = [h("option", { value: "" }, "To everyone"), ...others];
    if (this.#to.textContent !== choices.map((choice) => choice.text).join(""))
      fill(this.#to, ...choices);
    this.#to.hidden = !others.length;
  }

  #open() {
    this.#dialog = openDialog("Chat", this.#list, this.#form);
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#text.focus();
    fill(this.#glimpse);
    this.#countUnread();
  }

  /** The server drops old messages, so the last one read is remembered along with the count. */
  #countUnread() {
    const texts = (this.#messages ?? []).map((message) => fingerprint(message));
    const name = `read:${this.#access.id}:${this.#seat}`;
    if (this.#dialog?.open) remember(name, [texts.length, texts.at(-1)]);
    const [count, last] = recall(name) ?? [0, null];
    const unread = texts.length - (count && texts.lastIndexOf(last, count - 1) + 1);
    this.#badge.hidden = !unread;
    this.#badge.textContent = unread > 9 ? "9+" : String(unread);
    this.button.setAttribute(
      "aria-label",
      unread ? `Chat, ${this.#badge.textContent} unread` : "Chat",
    );
  }
}

/** @param {Message} message Enough to know it again, without storing a whisper. */
function fingerprint({ name, text }) {
  return [...(name + text)].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 65521, 0);
}

/** @param {Room} room @param {Message} message */
function line(room, { name, text, whisper }) {
  if (!name) return h("p", { className: "news" }, text);
  const to = whisper && (whisper[1] === room.seat ? "you" : room.seats[whisper[1]].name);
  const from = h("b", {}, h("bdi", {}, name), to && ` whispers to ${to}`, ": ");
  return h("p", { className: whisper ? "whisper" : "" }, from, h("bdi", {}, text));
}
