// Which things are lit, dimmed, chosen or outlined at this point of a turn.

/** @import {Thing} from "./dom.js" */
/** @import {Light} from "./lights.js" */
/** @import {Turn} from "./turn.js" */
import { riskOf } from "./stakes.js";

/** With more than this lit at once, a full glow would wash the board out. */
const MANY_TARGETS = 30;

/**
 * @param {Turn} turn @param {Map<string, Thing>} things
 * @param {string[]} taught The keys that a lesson speaks of.
 * @returns {Light[]}
 */
export function highlights(turn, things, taught) {
  const { path, pending, lit, dimmed, triggers } = turn.choice;
  /** @type {Map<string, Light>} */
  const lights = new Map();
  /** @param {string} key @param {Omit<Light, "thing">} light */
  const put = (key, light) => {
    const thing = things.get(key);
    lights.delete(key);
    if (thing) lights.set(key, { ...light, thing });
  };
  /** @param {string} key @param {string} kind @param {string[]} says */
  const target = (key, kind, says = [], more = {}) => {
    const label = [things.get(key)?.dataset.name ?? key, ...says].filter(Boolean).join(", ");
    put(key, { kind, target: key, label, ...more });
  };
  /** @param {string} key @param {string} kind */
  const outline = (key, kind, badge = "") => {
    const earlier = lights.get(key);
    put(key, {
      ...earlier,
      kind: `${earlier?.kind ?? ""} ${kind}`,
      badge: earlier?.badge || badge,
    });
  };

  if (turn.inspecting) {
    for (const [key, thing] of things) if (turn.noteOf(thing)) target(key, "curious");
  } else {
    for (const [key, reason] of dimmed) target(key, "dimmed", [reason]);
    const glow = pending ? "lit faint" : lit.size > MANY_TARGETS ? "lit many" : "lit";
    const briefs = new Map([...triggers].map(([key, move]) => [key, turn.stakes.brief(move)]));
    const mixed = [...lit.keys()].some((key) => !briefs.get(key));
    for (const [key, badge] of lit) {
      const [brief = "", move] = [briefs.get(key), triggers.get(key)];
      const kind = brief && mixed ? `${glow} staked` : glow;
      target(key, kind, [badge, brief], { badge, risk: move && riskOf(move) });
    }
    for (const key of path) target(key, lit.has(key) ? "lit chosen" : "chosen");
  }
  for (const { keys } of turn.update.scene.dangers ?? [])
    for (const key of keys) outline(key, "endangered", "!");
  const marks = turn.marks ?? {
    taught,
    favoured: pending?.marks ?? [],
    harmed: pending?.harms ?? [],
  };
  for (const [kind, keys] of Object.entries(marks))
    for (const key of keys) outline(key, `marked ${kind}`);
  return [...lights.values()];
}
