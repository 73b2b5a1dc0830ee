// The parts of the game screen that stay while scenes come and go.

/** @import {Update} from "./types.js" */
import { button, fill, glyph, html, iconButton, seatMark } from "./dom.js";
import { say } from "./words.js";

const WIDE = matchMedia("(min-width: 960px) and (min-height: 560px) and (orientation: landscape)");
const LANDSCAPE = matchMedia("(orientation: landscape) and (min-width: 540px)");

export class Frame {
  lead = html("div", { class: "lead" });
  slot = html("div", { class: "slot" });
  footer = html("div", { class: "footer" });
  #progress = html("span");
  #meter = html("i");
  #whose = html("span", { class: "whose" });
  #prompt = html("p", { class: "prompt", tabindex: -1 });
  #stake = html("span", { class: "stake" });

  /**
   * @param {HTMLElement} root @param {string} rulesUrl
   * @param {Record<"help" | "log" | "inquire" | "dangers" | "relayout", () => void>} on
   */
  constructor(root, rulesUrl, on) {
    this.root = root;
    this.inquire = iconButton("info", say("explain-something"), on.inquire);
    this.logButton = iconButton("log", say("log"), on.log);
    this.logButton.classList.add("log-button");
    this.banner = html(
      "div",
      { class: "prompt-bar" },
      this.#whose,
      this.#prompt,
      this.#stake,
      this.inquire,
    );
    this.alarm = button({ class: "alarm", hidden: true }, on.dangers);
    this.top = html(
      "div",
      { class: "top" },
      this.lead,
      html(
        "div",
        { class: "progress" },
        this.#progress,
        html("span", { class: "meter" }, this.#meter),
      ),
      html("a", { class: "button quiet rules", href: rulesUrl, target: "_blank" }, say("rules")),
      this.logButton,
      iconButton("help", say("help-and-settings"), on.help),
      this.slot,
    );
    root.classList.add("play");
    this.#chooseLayout();
    for (const query of [WIDE, LANDSCAPE]) {
      query.addEventListener("change", () => (this.#chooseLayout(), on.relayout()));
    }
  }

  get wide() {
    return this.root.dataset.layout === "wide";
  }

  /**
   * @param {Update} update @param {string} prompt @param {boolean} awaited
   * @param {string} stake What one tap on a lit thing would end.
   */
  show({ scene, player, step, outcome, practice }, prompt, awaited, stake) {
    const progress = practice ? `${scene.progress} · ${say("practice")}` : scene.progress;
    this.#progress.textContent = this.#progress.title = progress;
    this.#stake.textContent = stake;
    const [gravest, ...others] = scene.dangers ?? [];
    this.alarm.hidden = !gravest;
    fill(
      this.alarm,
      glyph("warning"),
      html("span", {}, gravest?.text),
      others.length > 0 && html("b", {}, `+${others.length}`),
    );
    this.#meter.style.width = `${scene.fraction * 100}%`;
    this.#prompt.textContent = prompt;
    this.#prompt.classList.toggle("wordy", prompt.length > 84);
    fill(this.#whose, player !== null && seatMark(scene.standings[player]));
    this.banner.classList.toggle("awaited", awaited);
    this.root.classList.toggle("over", !!outcome);
    this.root.dataset.step = String(step);
  }

  clear() {
    for (const part of [this.#progress, this.#prompt, this.#whose, this.#stake, this.alarm])
      fill(part);
    this.alarm.hidden = true;
    this.#progress.title = "";
    this.banner.classList.remove("awaited");
    delete this.root.dataset.step;
  }

  #chooseLayout() {
    this.root.dataset.layout = WIDE.matches ? "wide" : LANDSCAPE.matches ? "short" : "tall";
  }
}
