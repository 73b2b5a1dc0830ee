// The driver's eyes in the page. It looks and scrolls, and leaves taps and keys to the driver.

window.probe = (() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const quoted = (name, value) => `[${name}=${JSON.stringify(value)}]`;
  const step = () => Number(one(".play")?.dataset.step);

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
      const box = (element) => element.getBoundingClientRect();
      const shown = (selector) =>
        all(selector).filter((e) => e.checkVisibility({ visibilityProperty: true }));
      const name = (element) =>
        `${element.getAttribute("class")} ${element.textContent.slice(0, 30)}`;
      const faults =
        document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
      const parts = shown(
        ".top > *, .prompt-bar, .standing, .boards, .hands, .sides, .log, .buttons > *",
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
      if (box(one(".boards")).height < 220) faults.push("the board is squeezed");
      return faults;
    },

    async turn() {
      await until("turn", () => one(".play:not(.busy) .awaited, .play.over"));
      return step();
    },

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

    /** Where a finger would hit the element, away from `avoid` if it is big enough. */
    point(selector, avoid) {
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
      return spots.find(([x, y]) => Math.hypot(x - avoid[0], y - avoid[1]) > 18) ?? spots[0];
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
