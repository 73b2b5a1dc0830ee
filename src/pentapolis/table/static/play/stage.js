// Lays a scene's panels out for the screen, as tabs where they must share a place.

/** @import {Panel} from "./types.js" */
/** @import {Thing} from "./dom.js" */
import { all, button, fill, glyph, html, iconButton, isShown, parse, set } from "./dom.js";
import { patch } from "./patch.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.6;

/**
 * @typedef {object} Pane A panel in the page.
 * @property {Panel} panel
 * @property {HTMLElement} element
 * @property {HTMLElement} body
 * @property {HTMLButtonElement} tab
 * @property {Viewport | null} viewport
 */

/** @typedef {{element: HTMLElement, panes: Pane[], front: Pane}} Pile Panes that take turns. */

export class Stage {
  boards = html("div", { class: "boards" });
  hands = html("div", { class: "hands" });
  sides = html("div", { class: "sides" });
  /** @type {Map<string, Thing>} */
  things = new Map();
  /** @type {Map<string, Pane>} */
  #panes = new Map();
  /** @type {Map<string, Pile>} */
  #piles = new Map();
  #arrangement = "";
  /** @type {Viewport | undefined} */
  #touched;
  #toggle = iconButton("closer", "Zoom in", () => this.#toggleZoom());
  #zoomButtons = html(
    "div",
    { class: "zoom" },
    iconButton("closer", "Zoom in", () => this.#viewport?.zoomBy(ZOOM_STEP)),
    iconButton("further", "Zoom out", () => this.#viewport?.zoomBy(1 / ZOOM_STEP)),
    iconButton("whole", "Show the whole board", () => this.#viewport?.zoomBy(0)),
  );

  /** @param {() => void} onTurn Called when the player brings another panel to the front. */
  constructor(onTurn) {
    this.onTurn = onTurn;
    new ResizeObserver(() => this.#shareBoards()).observe(this.boards);
  }

  /** @param {Panel[]} panels @param {boolean} wide */
  show(panels, wide) {
    const known = this.#panes;
    this.#panes = new Map();
    for (const panel of panels) {
      const old = known.get(panel.key);
      const pane = old?.panel.place === panel.place ? old : this.#makePane(panel);
      if (pane !== old || pane.panel.markup !== panel.markup) patch(pane.body, parse(panel.markup));
      pane.panel = panel;
      pane.tab.textContent = panel.title;
      pane.element.setAttribute("aria-label", panel.title);
      this.#panes.set(panel.key, pane);
    }
    const arrangement = JSON.stringify([wide, panels.map((p) => [p.key, p.place, p.tabs])]);
    if (arrangement !== this.#arrangement) this.#arrange(wide);
    this.#arrangement = arrangement;
    const keyed = [...this.#panes.values()].flatMap(({ body }) => all(body, "[data-key]"));
    this.things = new Map(keyed.map((thing) => [thing.dataset.key ?? "", thing]));
    this.#shareBoards();
  }

  clear() {
    this.show([], true);
    this.#touched = undefined;
  }

  get bodies() {
    return [...this.#panes.values()].map(({ body }) => body);
  }

  get viewports() {
    return [...this.#panes.values()].flatMap(({ viewport }) => viewport ?? []);
  }

  /** Turns each pile to a pane with some of these keys, unless it shows one. @param {string[]} keys */
  bringForward(keys) {
    const holders = this.#holders(keys);
    for (const pile of this.#piles.values()) {
      const wanted = [pile.front, ...pile.panes].find((pane) => holders.has(pane));
      if (wanted) this.#turn(pile, wanted);
    }
  }

  /** Zooms and scrolls to these targets. @param {Thing[]} targets @param {boolean} steady Without zooming. */
  bringIntoSight(targets, steady) {
    for (const { element, body, viewport } of this.#panes.values()) {
      const own = targets.filter((target) => body.contains(target));
      if (element.hidden) continue;
      if (!viewport) own[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
      else if (!steady) viewport.frameTargets(own);
      else if (own[0]) viewport.reveal(own[0]);
    }
  }

  /** Marks the tabs behind which these keys lie. @param {string[]} keys */
  flag(keys) {
    const holders = this.#holders(keys);
    for (const pane of this.#panes.values()) pane.tab.classList.toggle("calls", holders.has(pane));
  }

  /** @param {string[]} keys */
  #holders(keys) {
    const elements = new Set(keys.map((key) => this.things.get(key)?.closest(".pane")));
    return new Set([...this.#panes.values()].filter(({ element }) => elements.has(element)));
  }

  /** @param {Panel} panel @returns {Pane} */
  #makePane(panel) {
    const viewport = panel.place === "board" ? new Viewport(() => this.#labelToggle()) : null;
    const body = viewport?.canvas ?? html("div", { class: "pane-body" });
    const attributes = {
      class: "pane",
      role: "group",
      tabindex: viewport ? null : 0,
      "data-panel": panel.key,
    };
    const element = html("div", attributes, viewport?.frame ?? body);
    if (viewport) element.addEventListener("pointerdown", () => (this.#touched = viewport));
    const tab = button({ class: "tab", "data-panel": panel.key }, () => this.#pressTab(pane));
    const pane = { panel, element, body, tab, viewport };
    return pane;
  }

  /** @param {boolean} wide */
  #arrange(wide) {
    /** @type {Map<string, Pane[]>} */
    const groups = new Map();
    const panes = [...this.#panes.values()];
    for (const place of ["board", "hand", "side"]) {
      for (const pane of panes.filter(({ panel }) => panel.place === place)) {
        const { tabs, key } = pane.panel;
        const name = wide ? `${place} ${tabs || key}` : place === "board" ? "board" : "hand";
        groups.set(name, [...(groups.get(name) ?? []), pane]);
      }
    }
    const zoomsFrom = groups.has("hand") ? "hand" : "board";
    const known = this.#piles;
    this.#piles = new Map();
    for (const holder of [this.boards, this.hands, this.sides]) fill(holder);
    for (const [name, members] of groups) {
      const old = known.get(name);
      const stays = old?.panes[0] === members[0] && members.includes(old.front);
      const tabs = html("div", { class: "tabs" }, ...members.map(({ tab }) => tab));
      const head = html("div", { class: "pile-head" }, tabs, name === zoomsFrom && this.#toggle);
      const element = html("div", { class: "pile" }, head, ...members.map((m) => m.element));
      element.classList.toggle("single", members.length === 1 && name !== zoomsFrom);
      const pile = { element, panes: members, front: stays ? old.front : members[0] };
      this.#piles.set(name, pile);
      const holder = { board: this.boards, hand: this.hands }[name.split(" ")[0]] ?? this.sides;
      holder.append(element);
      this.#turn(pile, pile.front);
    }
    if (groups.size && wide) this.boards.append(this.#zoomButtons);
  }

  /** @param {Pane} pane */
  #pressTab(pane) {
    const pile = [...this.#piles.values()].find(({ panes }) => panes.includes(pane));
    if (!pile) return;
    const folds = pile === this.#piles.get("hand") && !pane.element.hidden;
    this.#turn(pile, pane, folds);
    this.onTurn();
  }

  /** @param {Pile} pile @param {Pane} front @param {boolean} folded To give the board more room. */
  #turn(pile, front, folded = false) {
    const turned = front.element.hidden;
    pile.front = front;
    pile.element.classList.toggle("folded", folded);
    for (const pane of pile.panes) {
      pane.element.hidden = folded || pane !== front;
      set(pane.tab, { "aria-expanded": String(!pane.element.hidden) });
    }
    if (!turned) return;
    front.viewport?.place();
    front.tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Puts the boards in a row, a column or a grid: whichever shows them largest. */
  #shareBoards() {
    const piles = [...this.#piles.values()].filter(({ front }) => front.viewport);
    const sizes = piles.flatMap(({ panes }) => panes[0].viewport?.natural ?? []);
    const { clientWidth, clientHeight, style } = this.boards;
    const grids = sizes.map((_, at) => {
      const count = at + 1;
      /** @type {[number[], number[]]} */
      const [columns, rows] = [[], []];
      sizes.forEach(({ width, height }, index) => {
        const [column, row] = [index % count, Math.floor(index / count)];
        columns[column] = Math.max(columns[column] ?? 0, width);
        rows[row] = Math.max(rows[row] ?? 0, height);
      });
      return {
        columns,
        rows,
        scale: Math.min(clientWidth / sum(columns), clientHeight / sum(rows)),
      };
    });
    const [best] = grids.sort((one, other) => other.scale - one.scale);
    style.gridTemplateColumns = best?.columns.map((size) => `minmax(0, ${size}fr)`).join(" ") ?? "";
    style.gridTemplateRows = best?.rows.map((size) => `minmax(0, ${size}fr)`).join(" ") ?? "";
    this.boards.classList.toggle("several", piles.length > 1);
    for (const viewport of this.viewports) viewport.place();
  }

  get #viewport() {
    return [this.#touched, ...this.viewports].find((one) => one && isShown(one.frame));
  }

  #toggleZoom() {
    this.#viewport?.zoomBy(this.#viewport.zoom > 1 ? 0 : 2);
  }

  #labelToggle() {
    const zoomed = (this.#viewport?.zoom ?? 1) > 1;
    const label = zoomed ? "Show the whole board" : "Zoom in";
    if (this.#toggle.title === label) return;
    set(this.#toggle, { "aria-label": label, title: label });
    fill(this.#toggle, glyph(zoomed ? "whole" : "closer"));
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
