// Applies the patches that `table/play/patches.py` makes and explains.

const CUT = "</g><g ";

/** @param {any} old It is left as it is. @param {any} patch @returns {any} */
export function patched(old, patch) {
  if ("set" in patch) return patch.set;
  if ("splice" in patch) {
    const pieces = old.split(CUT);
    /** @type {(string | [number, number])[]} */
    const parts = patch.splice;
    return parts
      .flatMap((part) => (typeof part === "string" ? part : pieces.slice(...part)))
      .join(CUT);
  }
  const edits = Object.entries(patch.edit).map(([key, inner]) => [key, patched(old[key], inner)]);
  if (Array.isArray(old)) return Object.assign([...old], Object.fromEntries(edits));
  const kept = Object.entries(old).filter(([key]) => !patch.drop.includes(key));
  return Object.fromEntries([...kept, ...edits]);
}
