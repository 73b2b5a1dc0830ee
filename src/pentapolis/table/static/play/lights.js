// Shows what can be tapped, what cannot, and what a move would touch.
// An HTML thing is dressed itself. An SVG thing gets a shape in a layer above its picture.

/** @import {Thing} from "./dom.js" */
import { all, html, isShown, parse, pictureOf, set, svg } from "./dom.js";

/**
 * @typedef {object} Light
 * @property {Thing} thing
 * @property {string} kind Its classes: lit, dimmed, chosen, danger, or marked with a group.
 * @property {string} [target] What tapping it means. A light without one takes no taps.
 * @property {string} [label]
 * @property {string} [badge]
 * @property {"gives-up" | "ends" | false} [risk] One tap on it ends the turn, or gives something up.
 */

export class Lights {
  /** @type {(() => void)[]} */
  #undo = [];

  clear() {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  /**
   * @param {HTMLElement[]} bodies The panels.
   * @param {Light[]} lights Later ones lie on top.
   * @param {{markup: string, near: Thing | undefined}} [ghost]
   */
  show(bodies, lights, ghost) {
    this.clear();
    /** @type {Map<SVGSVGElement, SVGElement>} */
    const layers = new Map();
    const layerOf = (/** @type {SVGSVGElement} */ picture) => {
      const layer = layers.get(picture) ?? makeLayer(picture);
      layers.set(picture, layer);
      return layer;
    };
    if (ghost) {
      const { near } = ghost;
      const onBoard = near instanceof SVGElement && near.closest(".canvas");
      const boards = bodies.filter((body) => body.matches(".canvas") && isShown(body));
      const picture = (onBoard || boards[0])?.querySelector("svg");
      const art = parse(`<svg><g class="ghost">${ghost.markup}</g></svg>`).querySelector("g");
      if (picture && art) layerOf(picture).append(art);
    }
    /** @type {[SVGElement, SVGGElement][]} */
    const badges = [];
    // All is measured before anything is added, so that the page is laid out once.
    for (const light of lights) {
      if (light.thing instanceof HTMLElement || !isShown(light.thing)) continue;
      const picture = pictureOf(light.thing);
      const { shape, badge } = trace(light, light.thing, picture);
      layerOf(picture).append(shape);
      if (badge) badges.push([layerOf(picture), badge]);
    }
    for (const [layer, badge] of badges) layer.append(badge);
    for (const [picture, layer] of layers) this.#add(picture.closest(".canvas") ?? picture, layer);
    for (const body of bodies) this.#name(body);
    for (const light of lights) if (light.thing instanceof HTMLElement) this.#dress(light);
  }

  /** Gives cards and chips their names for screen readers. @param {HTMLElement} body */
  #name(body) {
    for (const thing of all(body, "div[data-name]")) {
      const role = thing.querySelector("[data-key], [data-note]") ? "group" : "img";
      this.#change(thing, { role, "aria-label": thing.dataset.name });
    }
  }

  /** @param {Light} light */
  #dress(light) {
    const { thing, kind, badge } = light;
    this.#change(thing, { class: `${thing.getAttribute("class")} ${kind}`, ...controls(light) });
    if (badge) this.#add(thing, html("span", { class: badgeClass(badge) }, badge));
  }

  /** @param {Element} parent @param {Element} child */
  #add(parent, child) {
    parent.append(child);
    this.#undo.push(() => child.remove());
  }

  /** @param {Element} element @param {import("./dom.js").Attributes} attributes */
  #change(element, attributes) {
    const before = Object.keys(attributes).map((name) => [name, element.getAttribute(name)]);
    set(element, attributes);
    this.#undo.push(() => set(element, Object.fromEntries(before)));
  }
}

/** @param {Light} light */
function controls({ target, label, kind, risk }) {
  if (target === undefined) return {};
  return {
    role: "button",
    tabindex: -1,
    "data-target": target,
    "data-risk": risk,
    "aria-label": label,
    "aria-disabled": kind === "dimmed" && "true",
    "aria-pressed": kind.includes("chosen") && "true",
  };
}

/** @param {SVGSVGElement} picture */
function makeLayer(picture) {
  if (picture.closest(".canvas")) {
    // A picture of its own, so that a tap does not repaint the whole board.
    const twin = /** @type {SVGSVGElement} */ (picture.cloneNode(false));
    twin.classList.add("lights");
    return twin;
  }
  const layer = svg("g", { class: "lights" });
  layer.style.setProperty("--scale", String(picture.getScreenCTM()?.a || 1));
  return layer;
}

/** @param {Light} light @param {SVGGraphicsElement} thing @param {SVGSVGElement} picture */
function trace(light, thing, picture) {
  const outline = thing.querySelector(":scope > [data-outline]");
  const { x, y, width, height } = (outline instanceof SVGGElement ? outline : thing).getBBox();
  const matrix = picture
    .getScreenCTM()
    ?.inverse()
    .multiply(thing.getScreenCTM() ?? new DOMMatrix());
  const { a, b, c, d, e, f } = matrix ?? new DOMMatrix();
  const edge = (/** @type {string} */ part) => {
    const shapes = outline
      ? [...outline.children].map((child) => child.cloneNode(true))
      : [svg("rect", { x, y, width, height, rx: Math.min(width, height) / 9 })];
    return svg("g", { class: part }, ...shapes);
  };
  const transform = `matrix(${a} ${b} ${c} ${d} ${e} ${f})`;
  const attributes = { class: `light ${light.kind}`, transform, ...controls(light) };
  const shape = svg("g", attributes, edge("under"), edge("upper"));
  if (!light.badge) return { shape };
  // A little way in, since a hex's top corner belongs to two other hexes too.
  const top = y + Math.min(width, height) / 10;
  const spot = new DOMPoint(x + width / 2, top).matrixTransform(matrix);
  return { shape, badge: makeBadge(light.badge, spot) };
}

/** @param {string} words */
function badgeClass(words) {
  return `badge ${{ "+": "gain", "−": "loss", "-": "loss", "!": "loss" }[words[0]] ?? ""}`;
}

/** @param {string} words @param {DOMPoint} spot */
function makeBadge(words, { x, y }) {
  const width = Math.max(16, words.length * 6.4 + 7);
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, "aria-hidden": "true" },
    svg(
      "g",
      { class: badgeClass(words) },
      svg("rect", { x: -width / 2, y: -3, width, height: 16, rx: 8 }),
      svg("text", { y: 9 }, words),
    ),
  );
}
