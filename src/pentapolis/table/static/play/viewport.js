// A board that zooms and pans. A drag or a pinch never becomes a tap.

import { centre, clamp, html } from "./dom.js";
import { bestView, worthSeen } from "./framing.js";
import { prefersStillness } from "./preferences.js";

const MOST_ZOOM = 5;
const TARGET_PX = 32;
const DRAG_PX = 8;
const CORNERS = [0.01, 0.99].map((share) => ({ x: share, y: share }));

export class Viewport {
  canvas = html("div", { class: "canvas" });
  frame = html("div", { class: "viewport" }, this.canvas);
  zoom = 1;
  /** The point of the board that is in the middle of the frame, in shares of the board. */
  #focus = { x: 0.5, y: 0.5 };
  /** The player has set the zoom, so targets do not. */
  #manual = false;
  /** The pixels a unit at which the targets are big enough. */
  #neededScale = 0;
  /** The middles of the targets, in shares of the board. @type {{x: number, y: number}[]} */
  #targets = [];
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #travelled = 0;
  #size = { width: 1, height: 1 };

  /** @param {() => void} onZoom */
  constructor(onZoom) {
    this.onZoom = onZoom;
    const frame = this.frame;
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#travelled = event.isPrimary ? 0 : Infinity;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      frame.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (e) => this.#travelled > DRAG_PX && e.stopPropagation(), true);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("focusin", ({ target }) => {
      // A tap focuses too, and panning then would take the target from under the finger.
      if (target instanceof Element && !target.matches(":focus:not(:focus-visible)"))
        this.reveal(target);
    });
    new ResizeObserver(() => this.place()).observe(frame);
  }

  /** The board's size in its own units. */
  get natural() {
    const box = this.canvas.querySelector("svg")?.viewBox.baseVal;
    return { width: box?.width || 1, height: box?.height || 1 };
  }

  place() {
    const { clientWidth: across, clientHeight: down } = this.frame;
    if (!across || !down) return;
    const natural = this.natural;
    const whole = Math.min(across / natural.width, down / natural.height);
    if (!this.#manual) this.zoom = clamp(this.#neededScale / whole, 1, MOST_ZOOM);
    const scale = whole * this.zoom;
    const [width, height] = [natural.width * scale, natural.height * scale];
    const [edgeX, edgeY] = [Math.min(0.5, across / 2 / width), Math.min(0.5, down / 2 / height)];
    const x = clamp(this.#focus.x, edgeX, 1 - edgeX);
    const y = clamp(this.#focus.y, edgeY, 1 - edgeY);
    this.#focus = { x, y };
    this.#size = { width, height };
    const style = this.canvas.style;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.translate = `${Math.round(across / 2 - x * width)}px ${Math.round(down / 2 - y * height)}px`;
    style.setProperty("--scale", scale.toFixed(3));
    this.#shadeEdges({ left: x - edgeX, right: x + edgeX, top: y - edgeY, bottom: y + edgeY });
    this.onZoom();
  }

  /** @param {number} factor @param {{x: number, y: number}} [about] A point that stays put. */
  zoomBy(factor, about) {
    const middle = centre(this.frame.getBoundingClientRect());
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const share = 1 - this.zoom / zoom;
    this.zoom = zoom;
    this.#manual = true;
    this.#pan(((about ?? middle).x - middle.x) * share, ((about ?? middle).y - middle.y) * share);
  }

  /** Lets targets set the zoom again, unless the player has zoomed in. */
  release() {
    if (this.zoom === 1) this.#manual = false;
  }

  /**
   * Zooms until the targets are big enough to tap, or out if there are none, and pans to them.
   * @param {Element[]} targets @param {Element[]} named These matter more than any target.
   */
  frameTargets(targets, named) {
    for (const glide of this.canvas.getAnimations()) glide.cancel();
    const before = this.canvas.getBoundingClientRect();
    if (!before.width) return;
    const boxes = targets.map((target) => target.getBoundingClientRect());
    const smallest = Math.min(...boxes.map(({ width, height }) => Math.min(width, height)));
    const spotOf = (/** @type {DOMRect} */ box) => ({
      x: (centre(box).x - before.x) / before.width,
      y: (centre(box).y - before.y) / before.height,
      across: box.width / before.width,
      down: box.height / before.height,
    });
    const spots = boxes.map((box) => ({ ...spotOf(box), worth: 1 }));
    const musts = named.map((one) => ({ ...spotOf(one.getBoundingClientRect()), worth: 1000 }));
    this.#targets = spots;
    const zoomBefore = this.zoom;
    this.#neededScale = ((TARGET_PX + 0.5) / (smallest || 1)) * (before.width / this.natural.width);
    this.place();
    const steady = Math.abs(this.zoom - zoomBefore) < 0.01;
    const window = {
      across: (this.frame.clientWidth + 4) / this.#size.width,
      down: (this.frame.clientHeight + 4) / this.#size.height,
    };
    const all = [...spots, ...musts];
    const best = bestView(all, window);
    const seen = worthSeen(all, window, this.#focus);
    // Where the player has zoomed, some targets are enough.
    const enough = this.#manual ? best.worth - (best.worth % 1000) + 1 : best.worth;
    if (steady && seen >= Math.min(enough, best.worth)) return;
    if (all.length) {
      this.#focus = best.middle;
      this.place();
    }
    this.#glideFrom(before);
  }

  /** @param {Element} element */
  reveal(element) {
    const box = element.getBoundingClientRect();
    if (this.#holds(box)) return;
    const [spot, middle] = [centre(box), centre(this.frame.getBoundingClientRect())];
    this.#pan(spot.x - middle.x, spot.y - middle.y);
  }

  /** An edge is dark where the board goes on, and glows where targets lie beyond it.
   * @param {Record<"left" | "right" | "top" | "bottom", number>} seen In shares of the board. */
  #shadeEdges({ left, right, top, bottom }) {
    const beyond = (/** @type {{x: number, y: number}[]} */ points) => ({
      left: points.some(({ x }) => x < left),
      right: points.some(({ x }) => x > right),
      top: points.some(({ y }) => y < top),
      bottom: points.some(({ y }) => y > bottom),
    });
    for (const [kind, points] of Object.entries({ more: CORNERS, calls: this.#targets })) {
      for (const [side, some] of Object.entries(beyond(points))) {
        this.frame.classList.toggle(`${kind}-${side}`, some);
      }
    }
  }

  /** @param {DOMRect} box */
  #holds(box) {
    const { left, top, right, bottom } = this.frame.getBoundingClientRect();
    return (
      box.left > left - 3 && box.right < right + 3 && box.top > top - 3 && box.bottom < bottom + 3
    );
  }

  /** @param {DOMRect} before */
  #glideFrom(before) {
    if (prefersStillness()) return;
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const start = `translate(${before.x - x}px, ${before.y - y}px) scale(${before.width / width})`;
    this.canvas.animate({ transform: [start, "none"] }, { duration: 260, easing: "ease-out" });
  }

  /** @param {number} right @param {number} down In pixels. */
  #pan(right, down) {
    this.#focus.x += right / this.#size.width;
    this.#focus.y += down / this.#size.height;
    this.place();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== from);
    this.#travelled = Math.max(this.#travelled, Math.hypot(to.x - from.x, to.y - from.y));
    if (this.#travelled <= DRAG_PX) return;
    this.#pointers.set(event.pointerId, to);
    if (!other) return this.#pan(from.x - to.x, from.y - to.y);
    const gap = (/** @type {typeof to} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
    this.zoomBy(gap(to) / gap(from), other);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const speed = event.ctrlKey ? 0.01 : 0.002;
    this.zoomBy(Math.exp(-pixels * speed), { x: event.clientX, y: event.clientY });
  }
}
