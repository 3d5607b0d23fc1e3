// What "New rule" offers.

import { mapping } from "./data.js";
import { askChoice } from "./dom.js";
import { NEW_TABLE } from "./form.js";

/** @import { Data } from "./data.js" */

const NEW_COURSE = mapping({
  text: "Each {course each}, you heal **{healed}** wounds.",
  inputs: mapping({ wounds: "1-20" }),
  values: mapping({ healed: "1d6" }),
  course: mapping({
    each: "night",
    next: mapping({ wounds: "wounds - healed" }),
    ends: mapping({ Well: mapping({ when: "wounds <= 0" }) }),
  }),
});
/** What "New rule" offers: a name, a description and the first content. @type {[string, string, Data][]} */
const NEW_RULES = [
  ["Condition", "Something that happens to a character", mapping({ kind: "condition" })],
  ["Table", "Roll, and read the result. The odds are worked out for you", mapping({ table: NEW_TABLE })],
  ["Course", "Plays out over time, as healing does. A plot shows how long it takes", NEW_COURSE],
  ["Item", "A thing to hand to a player", mapping({ kind: "item" })],
  ["Spell", "Room for a long text", mapping({ kind: "spell", layout: "spell" })],
  ["Creature", "A wide card, with its figures in rows", mapping({ kind: "creature", layout: "creature" })],
  ["Rule", "Anything else", ""],
];

/** @param {(fields: Record<string, unknown>) => unknown} add is given the fields of the request "new rule" */
export function askForNewRule(add) {
  askChoice(
    "New rule",
    NEW_RULES.map(([title, about, data]) => [title, about, () => add({ name: `New ${title.toLowerCase()}`, data })]),
  );
}
