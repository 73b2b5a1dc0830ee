// Moves keyed things from where they were to where they are. Nothing waits for it.

/** @import {Thing} from "./dom.js" */
import { all, centre, html, isShown, portrait, signed } from "./dom.js";
import { prefersStillness } from "./preferences.js";

const GLIDE = { duration: 480, easing: "cubic-bezier(.3, .1, .2, 1)" };
/** More newcomers or leavers than this are a change of scenery, not a move. */
const CROWD = 40;

/**
 * @typedef {object} Sighting
 * @property {Thing} thing
 * @property {Element | null} parent
 * @property {Element | null} pane
 * @property {DOMRect | null} box On the screen, if it was in sight.
 * @property {DOMRect | undefined} frame The box of its panel's content.
 */

export class Motion {
  layer = html("div", { class: "flights", "aria-hidden": "true" });
  /** @type {Map<Animation, Element | undefined>} */
  #running = new Map();

  /** Puts everything where it belongs, at once. */
  settle() {
    for (const [animation, extra] of this.#running) {
      animation.cancel();
      extra?.remove();
    }
    this.#running.clear();
  }

  /** @param {Map<string, Thing>} things @returns {Map<string, Sighting>} */
  survey(things) {
    if (prefersStillness()) return new Map();
    return new Map([...things].map(([key, thing]) => [key, sight(thing)]));
  }

  /** @param {Map<string, Sighting>} before @param {Map<string, Sighting>} after @param {boolean} rolled */
  play(before, after, rolled) {
    if (!before.size) return;
    const newcomers = [...after.keys()].filter((key) => !before.has(key)).length;
    for (const [key, now] of after) {
      if (!now.box) continue;
      const was = before.get(key);
      const source = before.get(now.thing.dataset.source ?? "");
      if (was && was.pane === now.pane) this.#glide(was, now);
      else if ((was ?? source)?.box) this.#fly(/** @type {Sighting} */ (was ?? source), now);
      else if (newcomers <= CROWD)
        this.#run(now.thing, arrival(now), { duration: 320, easing: "ease-out" });
    }
    const leavers = [...before].filter(([key]) => !after.has(key));
    if (leavers.length <= CROWD) for (const [, was] of leavers) this.#fade(was);
    if (rolled) this.#roll(before, after);
  }

  /** @param {Element} from @param {number} points @param {string} colour */
  float(from, points, colour) {
    const { x, y } = centre(from.getBoundingClientRect());
    const label = html("span", { class: "points" }, signed(points));
    Object.assign(label.style, { left: `${x}px`, top: `${y}px`, borderColor: colour });
    this.layer.append(label);
    const rise = prefersStillness()
      ? {}
      : { translate: ["0 6px", "0 -14px", "0 -22px", "0 -34px"] };
    label.animate({ ...rise, opacity: [0, 1, 1, 0] }, 1300).onfinish = () => label.remove();
  }

  /** @param {Sighting} was @param {Sighting} now */
  #glide(was, now) {
    if (!was.box || !now.box || !was.frame || !now.frame) return;
    const onBoard = now.thing instanceof SVGElement;
    if (onBoard && (was.thing === now.thing || Math.abs(was.frame.width - now.frame.width) > 1))
      return;
    const placed = was.thing.getAttribute("transform") !== now.thing.getAttribute("transform");
    const reshaped =
      Math.abs(was.box.width - now.box.width) + Math.abs(was.box.height - now.box.height) > 2;
    if (reshaped && !placed) return;
    const [from, to] = [centre(was.box), centre(now.box)];
    const x = from.x - was.frame.x - (to.x - now.frame.x);
    const y = from.y - was.frame.y - (to.y - now.frame.y);
    if (Math.hypot(x, y) > 3)
      this.#run(now.thing, { translate: [offset(now, x, y), "0 0"] }, GLIDE);
  }

  /** @param {Sighting} was @param {Sighting} now */
  #fly(was, now) {
    const copy = portrait(now.thing);
    if (!copy || !was.box || !now.box) return;
    const { x, y, width, height } = now.box;
    Object.assign(copy.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.layer.append(copy);
    const [from, to] = [centre(was.box), centre(now.box)];
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    this.#run(copy, { translate, scale: [Math.min(1.5, was.box.width / width), 1] }, GLIDE, copy);
    this.#run(now.thing, { opacity: [0, 0] }, GLIDE);
  }

  /** @param {Sighting} was */
  #fade({ thing, parent, box }) {
    if (!box || !(thing instanceof SVGElement) || !parent?.isConnected || thing.isConnected) return;
    for (const part of [thing, ...all(thing, "[data-key]")]) delete part.dataset.key;
    thing.classList.add("leaving");
    parent.insertBefore(thing, parent.querySelector(":scope > .lights"));
    this.#run(thing, { opacity: [1, 0] }, { duration: 380 }, thing);
  }

  /** Tumbles the dice that changed, or all if the same numbers came up.
   * @param {Map<string, Sighting>} before @param {Map<string, Sighting>} after */
  #roll(before, after) {
    const holders = [...after].filter(([, { thing }]) => thing.querySelector("[data-die]"));
    const changed = holders.filter(([key, { thing }]) => before.get(key)?.thing !== thing);
    const dice = (changed.length ? changed : holders).flatMap(([, { thing }]) =>
      all(thing, "[data-die]"),
    );
    [...new Set(dice)].forEach((die, at) => {
      const turn = at % 2 ? 400 : -400;
      const tumble = { rotate: [`${turn}deg`, "0deg"], scale: [0.6, 1.35, 1] };
      this.#run(die, tumble, { duration: 520 + at * 30, easing: "ease-out" });
    });
  }

  /**
   * @param {Element} element @param {PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} timing @param {Element} [extra] Removed afterwards.
   */
  #run(element, frames, timing, extra) {
    const animation = element.animate(frames, timing);
    this.#running.set(animation, extra);
    animation.onfinish = () => {
      extra?.remove();
      this.#running.delete(animation);
    };
  }
}

/** @param {Thing} thing @returns {Sighting} */
function sight(thing) {
  const box = isShown(thing) ? thing.getBoundingClientRect() : null;
  return {
    thing,
    parent: thing.parentElement,
    pane: thing.closest(".pane"),
    box: box?.width ? box : null,
    frame: thing.closest(".canvas, .pane-body")?.getBoundingClientRect(),
  };
}

/** Pixels on the screen, in the units of the thing's parent.
 * @param {Sighting} sighting @param {number} x @param {number} y */
function offset({ parent }, x, y) {
  const matrix = parent instanceof SVGGraphicsElement ? parent.getScreenCTM()?.inverse() : null;
  const { a, b, c, d } = matrix ?? new DOMMatrix();
  return `${a * x + c * y}px ${b * x + d * y}px`;
}

/** @param {Sighting} sighting */
function arrival(sighting) {
  return { opacity: [0, 1], translate: [offset(sighting, 0, -16), "0 0"] };
}
