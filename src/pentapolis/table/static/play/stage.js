// Lays a scene's panels out for the screen, as tabs where they must share a place.

/** @import {Panel, Standing} from "./types.js" */
/** @import {Thing} from "./dom.js" */
import {
  all,
  button,
  fill,
  glyph,
  html,
  iconButton,
  isShown,
  parse,
  seatMark,
  set,
} from "./dom.js";
import { boardGrid } from "./board_grid.js";
import { patch } from "./patch.js";
import { Viewport } from "./viewport.js";
import { Wing } from "./wing.js";
import { say } from "./words.js";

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
  wing = new Wing(this.sides, this.boards);
  /** @type {Map<string, Thing>} */
  things = new Map();
  /** @type {Map<string, Pane>} */
  #panes = new Map();
  /** @type {Map<string, Pile>} */
  #piles = new Map();
  #arrangement = "";
  /** @type {Viewport | undefined} */
  #touched;
  #toggle = iconButton("closer", say("zoom-in"), () => this.#toggleZoom());
  #zoomButtons = html(
    "div",
    { class: "zoom" },
    iconButton("closer", say("zoom-in"), () => this.#viewport?.zoomBy(ZOOM_STEP)),
    iconButton("further", say("zoom-out"), () => this.#viewport?.zoomBy(1 / ZOOM_STEP)),
    iconButton("whole", say("show-the-whole-board"), () => this.#viewport?.zoomBy(0)),
  );

  /** @param {() => void} onTurn Called when the player brings another panel to the front. */
  constructor(onTurn) {
    this.onTurn = onTurn;
    new ResizeObserver(() => this.#shareBoards()).observe(this.boards);
    addEventListener("resize", () => (this.wing.fold(), this.#shareBoards()));
  }

  /** @param {Panel[]} panels @param {boolean} wide @param {Standing[]} standings */
  show(panels, wide, standings) {
    const known = this.#panes;
    this.#panes = new Map();
    for (const panel of panels) {
      const old = known.get(panel.key);
      const pane = old?.panel.place === panel.place ? old : this.#makePane(panel);
      if (pane !== old || pane.panel.markup !== panel.markup) patch(pane.body, parse(panel.markup));
      pane.panel = panel;
      fill(pane.tab, panel.seat !== undefined && seatMark(standings[panel.seat]), panel.title);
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
    this.show([], true, []);
    this.#touched = undefined;
  }

  get bodies() {
    return [...this.#panes.values()].map(({ body }) => body);
  }

  get viewports() {
    return [...this.#panes.values()].flatMap(({ viewport }) => viewport ?? []);
  }

  /**
   * Turns each pile to a pane with some keys of the first group that it has, unless it shows one.
   * @param {string[][]} groups @returns {boolean} Whether any pile turned.
   */
  bringForward(...groups) {
    return this.#turnTo(groups.map((keys) => this.#holders(keys)));
  }

  /** Shows where something happened, or else the seat's own board.
   * @param {string[]} places @param {number} seat */
  bringSceneOf(places, seat) {
    const own = [...this.#panes.values()].filter(({ panel }) => panel.seat === seat);
    return this.#turnTo([this.#holders(places), new Set(own)]);
  }

  /** @param {Set<Pane>[]} wishes */
  #turnTo(wishes) {
    let turned = false;
    for (const pile of this.#piles.values()) {
      const [wanted] = wishes.flatMap((wish) =>
        [pile.front, ...pile.panes].filter((p) => wish.has(p)),
      );
      turned ||= !!wanted?.element.hidden;
      if (wanted) this.#turn(pile, wanted);
    }
    return turned;
  }

  /**
   * Zooms and scrolls to the targets, and to what is named above all.
   * @param {Thing[]} targets @param {Thing[]} named @param {boolean} steady Without zooming.
   */
  bringIntoSight(targets, named, steady) {
    for (const { element, body, viewport } of this.#panes.values()) {
      if (element.hidden) continue;
      const [own, musts] = [targets, named].map((some) => some.filter((one) => body.contains(one)));
      viewport?.place();
      if (!viewport) {
        for (const one of [own.at(-1), own[0], musts.at(-1), musts[0]])
          one?.scrollIntoView({ block: "nearest", inline: "nearest" });
      } else if (!steady) viewport.frameTargets(own, musts);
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
    this.wing.fold();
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

  #shareBoards() {
    const piles = [...this.#piles.values()].filter(({ front }) => front.viewport);
    const sizes = piles.flatMap(({ panes }) => panes[0].viewport?.natural ?? []);
    const measure = () => boardGrid(sizes, this.boards.clientWidth, this.boards.clientHeight);
    this.wing.relieve(measure().spare);
    const { columns, rows } = measure();
    Object.assign(this.boards.style, { gridTemplateColumns: columns, gridTemplateRows: rows });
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
    const label = zoomed ? say("show-the-whole-board") : say("zoom-in");
    if (this.#toggle.title === label) return;
    set(this.#toggle, { "aria-label": label, title: label });
    fill(this.#toggle, glyph(zoomed ? "whole" : "closer"));
  }
}
