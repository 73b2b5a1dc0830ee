// The driver's eyes in the page. It looks and scrolls, and leaves taps and keys to the driver.

window.probe = (() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const quoted = (name, value) => `[${name}=${JSON.stringify(value)}]`;
  const step = () => Number(one(".play")?.dataset.step);

  // The page drops a tap that follows a move too closely. Rather than wait, the driver's taps are
  // stamped as though it had.
  let dawdled = 0;
  let clicked = false;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + dawdled;
    },
  });
  addEventListener("click", () => (clicked = true), true);

  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    all(selector).filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const name = (element) => `${element.getAttribute("class")} ${element.textContent.slice(0, 30)}`;

  /** The share of a thing that its pane shows. */
  function shareInSight(thing) {
    const [own, pane] = [box(thing), box(thing.closest(".pane"))];
    const across = Math.min(own.right, pane.right, innerWidth) - Math.max(own.left, pane.left);
    const down = Math.min(own.bottom, pane.bottom, innerHeight) - Math.max(own.top, pane.top);
    const most = Math.min(own.width, pane.width) * Math.min(own.height, pane.height);
    return across > 0 && down > 0 ? (across * down) / most : 0;
  }

  function isCovered(thing) {
    return shown(".play-sheet, .told").some((cover) => {
      const boxes = [thing, thing.closest(".pane"), cover].map(box);
      const [least, most] = [Math.min, Math.max].map(
        (f) => (side) => f(...boxes.map((b) => b[side])),
      );
      return least("right") - most("left") > 7 && least("bottom") - most("top") > 7;
    });
  }

  async function until(what, test) {
    for (const start = Date.now(); !test();) {
      if (Date.now() - start > 90_000)
        throw new Error(`No ${what}: ${one(".prompt")?.textContent}`);
      await new Promise((resume) => setTimeout(resume, 15));
    }
  }

  function spotsOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
    const spots = shares.flatMap((down) =>
      shares.map((across) => [x + width * across, y + height * down]),
    );
    const own = (hit) =>
      element.contains(hit) && [element, null].includes(hit.closest("[data-target]"));
    return spots.filter(([left, top]) => own(document.elementFromPoint(left, top)));
  }

  function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, Math.round((y + height / 2) / 10) * 10];
  }

  return {
    frames: () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),

    state: () => ({
      step: step(),
      busy: !!one(".play.busy"),
      chosen: all(".chosen[data-target]").map((chosen) => chosen.dataset.target),
      options: all("[data-option]").map((option) => option.ariaPressed === "true"),
    }),

    offer: () => [
      one(".prompt").textContent,
      ...all(".lit")
        .map((lit) => lit.dataset.target)
        .sort(),
    ],

    /** What overlaps, sticks out of the screen, is cut short or is too small to tap. */
    layoutFaults() {
      const faults =
        document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
      const parts = shown(
        ".top > *, .prompt-bar, .standing, .boards, .hands, .sides, .alarm, .log, .buttons > *",
      );
      parts.forEach((part, at) => {
        const { left, top, right, bottom } = box(part);
        if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1)
          faults.push(`${name(part)} sticks out`);
        for (const other of parts.slice(0, at)) {
          const { left: x, top: y, right: toX, bottom: toY } = box(other);
          if (Math.min(toX - left, right - x, toY - top, bottom - y) > 1)
            faults.push(`${name(part)} overlaps ${name(other)}`);
        }
      });
      for (const text of shown(".prompt, .standing, .buttons .button")) {
        if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 3)
          faults.push(`${name(text)} is cut short`);
      }
      for (const [selector, least] of [
        [".play :is(.button, .icon-button)", 44],
        [".canvas .lit", 32],
      ]) {
        const small = shown(selector).filter(
          (e) => Math.min(box(e).width, box(e).height) < least - 0.5,
        );
        faults.push(...small.map((e) => `${name(e)} is under ${least} px`));
      }
      if (box(one(".boards")).height < 220 && !one(".play-sheet[data-spot=dock]:not([hidden])"))
        faults.push("the board is squeezed");
      return faults;
    },

    /** What a player who has not tapped yet needs and cannot see: targets, and these keys. */
    sightFaults(named) {
      const lit = shown(".lit");
      const faults = lit.filter(isCovered).map((e) => `${e.dataset.target} is covered`);
      if (all(".lit").length && !lit.some((e) => shareInSight(e) > 0.8))
        faults.push("no target is in sight");
      for (const key of named) {
        const thing = one(quoted("data-key", key));
        if (!(shareInSight(thing) > 0.8)) faults.push(`${key} is out of sight`);
        else if (isCovered(thing)) faults.push(`${key} is covered`);
      }
      return faults;
    },

    /** Words that are drawn under 11 px, and are not marked as fine print. */
    smallText() {
      const words = new Map();
      const walker = document.createTreeWalker(one(".play"), NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const { parentElement: holder, data } = walker.currentNode;
        const skipped = holder.closest(
          "[data-fine], defs, .visually-hidden, .sheet-picture, .told > svg",
        );
        if (skipped || !data.trim() || !holder.checkVisibility()) continue;
        const { a, b } = holder.getScreenCTM?.() ?? { a: 1, b: 0 };
        const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
        if (size < 10.9) words.set(data.trim(), size);
      }
      return [...words].map(([text, size]) => `${text} (${size.toFixed(1)})`);
    },

    /** Turns to each tab in turn, and gathers what one of these functions says. */
    behindEachTab(method) {
      const found = this[method]();
      for (const tab of shown(".tab[aria-expanded=false]")) {
        tab.click();
        found.push(...this[method]());
      }
      return [...new Set(found)];
    },

    async turn() {
      await until("turn", () => one(".play:not(.busy) .awaited, .play.over"));
      return step();
    },

    results: () => until("results", () => one("dialog.ending")),

    async leave(from) {
      await until("answer", () => step() !== from || one(".bubble:not(:empty)"));
      if (step() === from) throw new Error(`Refused: ${one(".bubble").textContent}`);
    },

    /** What to tap for a key: the thing itself, or first the tab that it lies behind. */
    selectorFor(key) {
      const pane = one(quoted("data-key", key))?.closest(".pane");
      if (pane?.hidden) return `.tab${quoted("data-panel", pane.dataset.panel)}`;
      return quoted(one(quoted("data-target", key)) ? "data-target" : "data-key", key);
    },

    /** Where to tap, a while after the last tap, and whether with a finger. */
    aim(selector) {
      for (const animation of document.getAnimations()) animation.finish();
      [dawdled, clicked] = [dawdled + 2000, false];
      return [...this.point(selector), navigator.maxTouchPoints > 0];
    },

    expectClick: () => void (clicked = false),
    landed: () => until("click", () => clicked),

    /** Where a finger would hit the element. */
    point(selector) {
      const element = one(selector);
      if (!element) throw new Error(`Nothing matches ${selector}: ${one(".prompt")?.textContent}`);
      if (!spotsOn(element).length) {
        element.scrollIntoView({ block: "nearest", inline: "center" });
        element.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
      }
      const spots = spotsOn(element);
      if (!spots.length) {
        const cover = document.elementFromPoint(...centreOf(element));
        throw new Error(`${selector} is covered by ${cover?.outerHTML.slice(0, 200)}`);
      }
      return spots[0];
    },

    /** The next key that a person would press to reach the element and use it, and how often. */
    keyTowards(selector) {
      const [goal, here] = [one(selector), document.activeElement];
      if (!goal) throw new Error(`Nothing matches ${selector}: ${one(".prompt")?.textContent}`);
      if (goal === here) return ["Enter", 1];
      const pane = goal.closest(".pane");
      if (!pane || !here.matches("[data-target]") || !pane.contains(here)) {
        const stop = pane?.querySelector("[data-target][tabindex='0']") ?? goal;
        const behind = here.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
        return [behind ? "Shift+Tab" : "Tab", 1];
      }
      const spots = [...pane.querySelectorAll("[data-target]:not(.light.dimmed)")]
        .map((target) => ({ target, at: centreOf(target) }))
        .sort((one, other) => one.at[1] - other.at[1] || one.at[0] - other.at[0]);
      const [from, to] = [here, goal].map((end) => spots.findIndex(({ target }) => target === end));
      // Going down may overshoot a row that is off to one side, so only from far away.
      if (new Set(spots.slice(from, to).map(({ at }) => at[1])).size > 3) return ["ArrowDown", 1];
      const ahead = (to - from + spots.length) % spots.length;
      return ahead <= spots.length / 2
        ? ["ArrowRight", ahead]
        : ["ArrowLeft", spots.length - ahead];
    },
  };
})();
