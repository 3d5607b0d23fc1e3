// What forms call each key of the rule format, with examples, and which keys they show first.

/**
 * @import { Field } from "./form-state.js"
 *
 * @typedef {object} Wording
 * @property {string} [caption] if it is not the key itself
 * @property {string} [hint] beside the caption, in place of the format's own help
 * @property {string} [example] shows in its empty box. For a map or a list, that of each value
 * @property {string} [noun] what one entry of a map or a list is called
 * @property {string} [nameExample] shows in the empty box of an entry's name
 * @property {string} [suggests] the list that its box offers: "rules", "kinds", or one of the overview's suggestions
 * @property {string} [nameSuggests] the same for an entry's name
 * @property {Record<string, string>} [choices] the captions of its choices
 *
 * @typedef {object} RecordWording
 * @property {string[]} [usual] keys that are always on show, first and in this order
 * @property {string[]} [offered] keys that have a button of their own. The rest are under "More…"
 * @property {Record<string, Wording>} [keys]
 */

/** Keys that mean the same in every record. @type {Record<string, Wording>} */
const KEYS = {
  art: { caption: "Picture" },
  back: { caption: "Picture on the back" },
  color: { caption: "Colour" },
  effects: { noun: "effect", example: "You cannot move." },
  ends: { caption: "How it ends" },
  extends: { caption: "Builds on" },
  facts: { caption: "Key figures", noun: "key figure", nameExample: "Range", example: "30 feet" },
  gm: { caption: "Game master’s note" },
  inputs: { noun: "input", nameExample: "yards", example: "1-30" },
  kinds: { suggests: "kinds" },
  like: { caption: "Builds on" },
  rules: { suggests: "rules" },
  sections: { noun: "section", nameExample: "Each dawn", example: "What happens" },
  sign: { example: "or a figure" },
  values: { noun: "value", nameExample: "damage", example: "1d6+1" },
};

/** By the format's name for each record. @type {Record<string, RecordWording>} */
const RECORDS = {
  rule: {
    offered: ["effects", "ends", "facts", "sections", "table", "test", "track", "course", "stacks", "values", "art"],
    keys: {
      text: { hint: "**bold**, *italic*, [[Another rule]] for a link, {name} for a value" },
      kind: { example: "any word", suggests: "kinds" },
      copies: { example: "1" },
      gm: { hint: "never shown to players" },
      charts: { noun: "chart", nameExample: "Its heading" },
      tests: { noun: "test", nameExample: "Resist" },
    },
  },
  table: {
    keys: {
      by: { caption: "Look up by" },
      rows: { noun: "row", nameExample: "1-3", example: "What happens" },
      cards: { choices: { "": "a card for each row", each: "a card for each row", one: "all rows on one card" } },
    },
  },
  test: {
    usual: ["skill", "difficulty", "outcomes"],
    keys: {
      difficulty: { suggests: "difficulties" },
      by: { caption: "Way of rolling", suggests: "testing" },
      outcomes: { noun: "outcome", nameExample: "Success", nameSuggests: "outcomes", example: "What happens" },
    },
  },
  track: { usual: ["steps"], keys: { steps: { noun: "step", nameExample: "Unharmed", example: "What it does" } } },
  course: {
    usual: ["each", "next", "ends"],
    keys: {
      next: { caption: "What changes", noun: "input", nameExample: "wounds", example: "wounds - healed" },
      ends: { caption: "Endings", noun: "ending", nameExample: "Well" },
    },
  },
  "course's ending": { usual: ["when"] },
  kind: { usual: ["icon", "color", "layout"] },
  layout: { usual: ["extends", "regions"] },
  chapter: { usual: ["title", "rules"] },
  sheet: {
    usual: ["title"],
    offered: ["rules", "kinds", "chapters", "columns", "fit"],
    keys: { fit: { caption: "Most pages" }, for: { caption: "Always for" } },
  },
  pack: {
    usual: ["title", "credit", "language"],
    offered: ["kinds", "glossary", "layouts"],
    keys: {
      kinds: { caption: "Looks of kinds", noun: "kind", nameExample: "condition" },
      layouts: { caption: "Card layouts", noun: "layout", nameExample: "Name" },
      glossary: { noun: "term", nameExample: "Term", example: "What it means" },
    },
  },
  "print setting": {
    keys: {
      size: { caption: "Card size" },
      notes: { caption: "House-rule notes" },
      cuts: { caption: "Cutting guides" },
      overflow: { caption: "A long rule goes on", choices: { card: "Another card", back: "The back" } },
      margin: { hint: "mm that your printer cannot reach. Leave it empty for a common inkjet." },
      backs: {
        choices: {
          duplex: "Two-sided, long edge",
          "duplex-short": "Two-sided, short edge",
          "by-hand": "Two-sided, turned by hand",
          fold: "Beside the front, to fold",
        },
      },
    },
  },
};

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
  return { caption, ...KEYS[key], ...RECORDS[record]?.keys?.[key] };
}

/**
 * An entry takes the wording of its map or list, and so does the main value of an entry.
 * @param {Field} field
 * @returns {Wording & {caption: string}}
 */
export function wordingOf(field) {
  const { parent } = field;
  if (!parent?.record) return parent ? wordingOf(parent) : keyWording("", field.key);
  const own = keyWording(parent.record.name, field.name);
  const outer = parent.parent && field.name === parent.record.short ? wordingOf(parent).example : undefined;
  return outer ? { ...own, example: outer } : own;
}
