// Brings a panel up to date, keeping every node that has not changed.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {Node} shown @param {Node} fresh Gives up its children. */
export function patch(shown, fresh) {
  const old = [...shown.childNodes];
  const keyed = new Map(old.map((node) => [keyOf(node), node]));
  const unkeyed = old.filter((node) => keyOf(node) === null).reverse();
  const wanted = [...fresh.childNodes].map((node) => {
    const key = keyOf(node);
    const match = key === null ? unkeyed.pop() : keyed.get(key);
    if (!match) return node;
    if (match.isEqualNode(node)) return match;
    if (key !== null || !match.cloneNode(false).isEqualNode(node.cloneNode(false))) return node;
    patch(match, node);
    return match;
  });
  const kept = new Set(wanted);
  for (const node of old) if (!kept.has(node)) node.remove();
  let next = shown.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else shown.insertBefore(node, next);
  }
}
