// Applies the patches that `table/play/patches.py` makes and explains.

const SURROGATE = /[\ud800-\udfff]/;

/** @param {any} old It is left as it is. @param {any} patch @returns {any} */
export function patched(old, patch) {
  if ("set" in patch) return patch.set;
  if ("splice" in patch) {
    // The server counts code points, and an emoji is two of a string's units.
    const letters = SURROGATE.test(old) ? [...old] : old;
    /** @type {(string | [number, number])[]} */
    const parts = patch.splice;
    return parts
      .flatMap((part) => (typeof part === "string" ? part : letters.slice(...part)))
      .join("");
  }
  const edits = Object.entries(patch.edit).map(([key, inner]) => [key, patched(old[key], inner)]);
  if (Array.isArray(old)) return Object.assign([...old], Object.fromEntries(edits));
  const kept = Object.entries(old).filter(([key]) => !patch.drop.includes(key));
  return Object.fromEntries([...kept, ...edits]);
}
