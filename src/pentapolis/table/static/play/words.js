// The page's messages, which the server wrote into it in the reader's language.

/**
 * @typedef {{$: string, variants?: Record<string, Pattern>, default?: string}} Fact
 * @typedef {string | Fact | Parts} Pattern
 * @typedef {Pattern[]} Parts
 * @typedef {Record<string, string | number | boolean | null | undefined>} Facts
 */

/** @type {{messages: Record<string, Pattern>, languages: Record<string, string>, notice: string}} */
export const words = JSON.parse(document.getElementById("page-words")?.textContent ?? "null");

export const LANGUAGE = document.documentElement.lang;
/** Our English is British: no comma before "and", and the day before the month. */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

const plurals = new Intl.PluralRules(LOCALE);

/** @param {string} id @param {Facts} [facts] */
export const say = (id, facts = {}) => worded(words.messages[id] ?? id, facts);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @param {Pattern} pattern @param {Facts} facts @returns {string} */
function worded(pattern, facts) {
  if (typeof pattern === "string") return pattern;
  if (Array.isArray(pattern)) return pattern.map((part) => worded(part, facts)).join("");
  const { variants } = pattern;
  const fact = facts[pattern.$];
  const text = typeof fact === "boolean" ? (fact ? "yes" : "no") : String(fact ?? "");
  if (!variants) return text;
  const keys = [text, typeof fact === "number" ? plurals.select(fact) : text];
  const key = keys.find((each) => Object.hasOwn(variants, each)) ?? pattern.default ?? "";
  return worded(variants[key], facts);
}
