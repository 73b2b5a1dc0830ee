// Calls a player to their turn: in the tab's title, to a screen reader and, if wanted, aloud.

import { fill, html } from "./dom.js";
import { isOn } from "./preferences.js";
import { say } from "./words.js";

const PREFIX = `● ${say("your-turn")} · `;
const TUNES = {
  turn: [587, 880],
  move: [330],
  points: [784, 988, 1175],
  end: [523, 659, 784, 1047],
};

export class Alerts {
  element = html("div", { class: "visually-hidden", role: "status" });
  /** @type {AudioContext | undefined} */
  #audio;

  /** @param {boolean} awaited */
  setAwaited(awaited) {
    const was = document.title.startsWith(PREFIX);
    if (awaited === was) return;
    document.title = awaited ? PREFIX + document.title : document.title.slice(PREFIX.length);
    if (awaited) this.play("turn");
  }

  /** @param {string[]} sentences */
  announce(...sentences) {
    fill(this.element, html("p", {}, sentences.join(" ")));
  }

  /** @param {keyof typeof TUNES} tune */
  play(tune) {
    // Browsers refuse sound, and complain, until the page has been touched.
    if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    void audio.resume();
    TUNES[tune].forEach((frequency, at) => {
      const start = audio.currentTime + at * 0.11;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.3);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.3);
    });
  }
}
