// The words of a move that is shown before it is made, and of the moves beside it.

/** @import {Move, Note} from "./types.js" */
/** @import {Stakes} from "./stakes.js" */
import { button, glyph, html } from "./dom.js";
import { riskOf } from "./stakes.js";
import { say } from "./words.js";

/**
 * @param {Move | null} move @param {Stakes} stakes
 * @param {string | false} hint Its reason. @param {Note | undefined} note Of the card that makes it.
 */
export function previewBody(move, stakes, hint, note) {
  const changes = [
    ...(move?.gains ?? []).map((words) => change("gain", "+", say("gain"), words)),
    ...(move?.losses ?? []).map((words) => change("loss", "−", say("lose"), words)),
  ];
  const stake = move && stakes.sentence(move);
  const preview = move?.preview ?? "";
  const unsaid = note && !preview.includes(note.text) && note.text.replace(preview, "").trim();
  return [
    hint && html("p", { class: "advice" }, html("strong", {}, `${say("hint-is")} `), hint),
    move?.warning && html("p", { class: "caution" }, glyph("warning"), move.warning),
    preview && html("p", {}, preview),
    changes.length > 0 && html("ul", { class: "changes" }, ...changes),
    unsaid && html("p", { class: "muted" }, unsaid),
    stake && html("p", { class: "stake-words" }, stake),
  ];
}

/** @param {Move} move @param {Stakes} stakes @param {boolean} shown @param {() => void} pick */
export function optionButton(move, stakes, shown, pick) {
  const atOnce = !shown && !stakes.confirms(move);
  const small = [move.badge, atOnce && stakes.brief(move)].filter(Boolean).join(" · ");
  const attributes = {
    "data-option": move.label,
    "aria-pressed": String(shown),
    "data-risk": atOnce && riskOf(move),
  };
  return button(attributes, pick, move.label, small && html("small", {}, small));
}

/** @param {string} kind @param {string} sign @param {string} verb @param {string} words */
function change(kind, sign, verb, words) {
  return html("li", { class: kind }, html("b", { role: "img", "aria-label": verb }, sign), words);
}
