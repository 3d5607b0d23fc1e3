// What forms call each key of the rule format, with examples, and which keys they show first.

import { app } from "./app.js";
import { PACK_RECORDS } from "./wording-of-packs.js";
import { PRINTING_RECORDS } from "./wording-of-printing.js";
import { RULE_RECORDS } from "./wording-of-rules.js";

/**
 * @import { Field } from "./form-state.js"
 * @typedef {string | string[]} Example where there are several, each entry of a map or a list takes the next
 *
 * @typedef {object} Wording
 * @property {string} [caption] if it is not the key itself
 * @property {string} [hint] beside the caption, in place of the format's own help
 * @property {Example} [example] shows in its empty box. For a map or a list, that of each value
 * @property {string} [prompt] shows there instead, where no example would hold in every pack
 * @property {string} [noun] what one entry of a map or a list is called
 * @property {string} [adds] on the button that adds it, if neither its noun nor its caption will do
 * @property {Example} [nameExample] shows in the empty box of an entry's name
 * @property {string} [suggests] the name of the list that its box offers
 * @property {string} [nameSuggests] the same for an entry's name
 * @property {Record<string, string>} [choices] the captions of its choices
 * @property {Wording} [each] for entries that are maps or lists themselves
 * @property {boolean} [isHidden] whether it shows only where the file has it, and cannot be added
 *
 * @typedef {object} RecordWording
 * @property {string} [noun] what it is called, if not by the format's name
 * @property {boolean} [isFolded] whether its other keys stay behind "⋯" when it has its main value
 * @property {string[]} [usual] keys that are always on show, first and in this order
 * @property {string[]} [offered] keys that have a button of their own. The rest are under "More…"
 * @property {string[]} [first] keys that have one only while the record has no field
 * @property {string[]} [beside] keys that stand in one line with the record's main value
 * @property {Record<string, Wording>} [keys]
 */

/** By the format's name for each record. */
export const RECORDS = { ...RULE_RECORDS, ...PACK_RECORDS, ...PRINTING_RECORDS };

const FIXED_LISTS = {
  colors: ["kind", "tint", "shade", "ink", "paper", "muted", "metal", "white", "black", "navy", "darkred", "gold"],
  columns: ["Text", "Effects", "Ends", "Skill", "Made from", "Tools", "Time", "Supplies", "Used for"],
  fields: ["name", "subtitle", "body", "icon", "art", "kind", "facts", "sections", "text", "effects", "ends", "footer"],
  fonts: ["text", "title"],
  languages: ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "sv"],
  parts: ["table", "test", "outcomes", "course", "recipe", "supplies", "charts"],
  "sheet-parts": ["art", "text", "facts", "effects", "sections", "ends", "table", "charts", "gm"],
  "stack-words": ["level", "value", "rank"],
  times: ["round", "turn", "minute", "hour", "day", "night", "week"],
};

/** Return the words that boxes suggest, by the name of their list. */
export function suggestedLists() {
  const { rules, kinds, games, choices, suggestions } = app.overview;
  return { ...FIXED_LISTS, rules: rules.map((rule) => rule.name), kinds, games, sizes: choices.size, ...suggestions };
}

/** @param {string} record */
export function recordWording(record) {
  return RECORDS[record] ?? {};
}

/**
 * @param {string} record
 * @param {string} key
 * @returns {Wording & {caption: string}}
 */
export function keyWording(record, key) {
  const caption = key.charAt(0).toUpperCase() + key.slice(1);
  return { caption, ...RECORDS[record]?.keys?.[key] };
}

/**
 * An entry takes the wording of its map or list, and the main value of an entry takes its example.
 * @param {Field} field
 * @returns {Wording & {caption: string}}
 */
export function wordingOf(field) {
  const { parent } = field;
  if (!parent) return keyWording("", field.key);
  if (!parent.record) {
    const { each, example, ...outer } = wordingOf(parent);
    return { ...outer, example: inTurn(example, field), ...each };
  }
  const own = keyWording(parent.record.name, field.name);
  const outer = field.name === parent.record.short ? wordingOf(parent).example : undefined;
  return outer ? { ...own, example: outer } : own;
}

/**
 * @param {Example | undefined} example
 * @param {Field} entry
 */
function inTurn(example, entry) {
  const all = [example].flat();
  return all[(entry.parent?.items.indexOf(entry) ?? 0) % all.length];
}

/**
 * Return what a field's empty box shows. An example says that it is one, so that nobody takes it for a value.
 * @param {Field} field
 */
export function placeholderOf(field) {
  const { example, prompt, suggests } = wordingOf(field);
  const [first] = inThisGame(example, suggests);
  return prompt ?? (first && `e.g. ${first}`);
}

/**
 * The same for the name of a map's entry, which must differ from those of the others.
 * @param {Field} entry
 */
export function namePlaceholderOf(entry) {
  const { nameExample, nameSuggests } = wordingOf(entry.parent ?? entry);
  const examples = inThisGame(nameExample, nameSuggests);
  const free = [inTurn(examples, entry), ...examples].find((name) => name && !entry.parent?.find(name));
  return free ? `e.g. ${free}` : "Name";
}

/**
 * Where the game has words of its own, such as its difficulties, no other example would pass the check.
 * @param {Example} [example]
 * @param {string} [list]
 */
function inThisGame(example = [], list = "") {
  const own = app.overview.suggestions?.[list] ?? [];
  const examples = [example].flat();
  return own.length ? [...examples.filter((word) => own.includes(word)), ...own] : examples;
}
