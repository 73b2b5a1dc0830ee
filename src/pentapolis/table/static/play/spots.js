// Puts something that lies over the table where it hides nothing that is needed.

/**
 * Takes the first of the stylesheet's spots that covers least.
 * @param {HTMLElement} element @param {string[]} spots
 * @param {Element[]} vital @param {Element[]} useful
 * @returns {boolean} Whether all that is vital is left in sight.
 */
export function takeSpot(element, spots, vital, useful = []) {
  let best = { spot: "", cost: Infinity, clear: false };
  const resume = liftGlides();
  for (const spot of spots) {
    element.dataset.spot = spot;
    const box = element.getBoundingClientRect();
    const [grave, slight] = [vital, useful].map(
      (some) => some.filter((one) => hides(box, one)).length,
    );
    const cost = grave * (useful.length + 1) + slight;
    if (cost < best.cost) best = { spot, cost, clear: !grave };
    if (!cost) break;
  }
  resume();
  element.dataset.spot = best.spot;
  return best.clear;
}

/** A board that is gliding is measured where it will stop. */
function liftGlides() {
  const glides = [...document.querySelectorAll(".canvas")].flatMap((canvas) =>
    canvas
      .getAnimations()
      .map(({ effect }) => ({ canvas, effect: /** @type {KeyframeEffect} */ (effect) })),
  );
  for (const { effect } of glides) effect.target = null;
  return () => glides.forEach(({ canvas, effect }) => (effect.target = canvas));
}

/** What is scrolled or panned out of its pane is not hidden by anything else.
 * @param {DOMRect} box @param {Element} element */
function hides(box, element) {
  const boxes = [element, element.closest(".pane") ?? element].map((one) =>
    one.getBoundingClientRect(),
  );
  boxes.push(box);
  const across = Math.min(...boxes.map((b) => b.right)) - Math.max(...boxes.map((b) => b.left));
  const down = Math.min(...boxes.map((b) => b.bottom)) - Math.max(...boxes.map((b) => b.top));
  return across > 6 && down > 6;
}
