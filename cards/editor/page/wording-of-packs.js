// What forms call the keys of a pack and of its game. "More…" lists a record's keys in the order that they have here.

import { A_RULE, BACK, COLOR, FOOTNOTES, ICON, INPUTS, LAYOUT, MERGING, RULINGS } from "./wording-of-rules.js";

/** @import { RecordWording } from "./wording.js" */

const RULE_NAMES = { noun: "rule", ...A_RULE };

/** @type {Record<string, RecordWording>} */
export const PACK_RECORDS = {
  pack: {
    usual: ["title", "credit", "language"],
    offered: ["kinds", "glossary", "ladder"],
    keys: {
      title: { hint: "It prints at the foot of each card.", example: "Our campaign" },
      credit: { hint: "It prints at the end of each sheet.", example: "House rules by Sam" },
      language: { hint: "With this, long words are hyphenated.", example: "en", suggests: "languages" },
      kinds: {
        caption: "Looks of kinds",
        hint: "The icon, colour and layout of all the rules of a kind.",
        noun: "kind’s look",
        nameExample: "condition",
        nameSuggests: "kinds",
      },
      glossary: { noun: "glossary term", nameExample: "Round", example: "About six seconds." },
      ladder: {
        caption: "Difficulties",
        hint: "Each with a figure, such as 12 or -10%. The easiest comes first.",
        noun: "difficulty",
        nameExample: ["Tricky", "Daunting"],
        example: ["12", "18"],
      },
      author: { example: "Sam Miller" },
      version: { example: "1.2" },
      license: { caption: "Licence", example: "CC BY 4.0" },
      "credit in deck": { caption: "Card for the credit" },
      extends: { caption: "House rules for", hint: "The games whose rules this pack starts from.", noun: "game" },
      use: {
        caption: "Borrowed rules",
        hint: "Single rules from another game.",
        noun: "game",
        nameExample: "srd5",
        nameSuggests: "games",
        each: { noun: "rule", example: "Prone" },
      },
      testing: {
        caption: "Ways of testing",
        hint: "For dice that “How the game rolls” does not offer.",
        noun: "way of testing",
        nameExample: ["check", "save"],
      },
      pieces: { caption: "Tokens and tents", hint: "Which rules get one, and how large it is." },
      layouts: { caption: "Card layouts", hint: "Design your own cards.", noun: "layout", nameExample: "relic" },
      symbols: { hint: "Type {name} in a text to draw one.", noun: "symbol", nameExample: ["hit", "star"] },
      dice: { caption: "Symbol dice", noun: "die", nameExample: "skill die" },
      footnotes: FOOTNOTES,
      rulings: RULINGS,
      labels: {
        caption: "Translations",
        hint: "Your own words for those that rulecards prints.",
        noun: "translation",
        nameExample: "Odds",
        example: "Chance",
      },
      "own game": { caption: "A game of its own", hint: "What it changes is not marked as a house rule." },
      reword: {
        caption: "Words to replace",
        hint: "In a game of its own: a word of the inherited rules, and yours.",
        noun: "word",
        nameExample: "hit points",
        example: "health",
      },
      remove: { caption: "Removed rules", hint: "Inherited rules to leave out.", ...RULE_NAMES, isHidden: true },
      // Only a zip for players writes these three.
      only: { caption: "Rules that are kept", ...RULE_NAMES, isHidden: true },
      "hide old figures": { caption: "Old figures are hidden in", ...RULE_NAMES, isHidden: true },
      partial: { caption: "Some rules are left out", isHidden: true },
      // These have views or controls of their own.
      rolls: { caption: "How the game rolls", example: "d20", isHidden: true },
      rules: { noun: "rule", nameExample: "Dazed", isHidden: true },
      sheets: { noun: "sheet", nameExample: "gm-screen", isHidden: true },
      hands: { caption: "Players", noun: "player", nameExample: "Mira", isHidden: true },
      print: { caption: "Print settings", isHidden: true },
      format: { example: "1", isHidden: true },
    },
  },
  kind: {
    usual: ["icon", "color", "layout"],
    keys: {
      icon: ICON,
      color: COLOR,
      layout: LAYOUT,
      back: BACK,
      name: { caption: "Prints as", hint: "The words under each rule’s name.", example: "Lasting condition" },
      copies: { hint: "How many cards each of its rules has.", example: "4" },
    },
  },
  "way of testing": {
    usual: ["inputs", "roll", "difficulty", "outcomes"],
    keys: {
      inputs: {
        ...INPUTS,
        caption: "A character’s figures",
        hint: "Each with its lowest and highest.",
        noun: "figure",
        nameExample: ["bonus", "level"],
      },
      roll: { hint: "The dice, with any of the character’s figures.", example: "d12 + bonus" },
      difficulty: { caption: "Difficulty prints as", hint: "{number} stands for its number.", example: "DC {number}" },
      outcomes: {
        hint: "The best first. Say whether each passes, and on which rolls.",
        noun: "outcome",
        nameExample: ["Success", "Failure"],
        example: ["roll >= difficulty", "roll < difficulty"],
      },
      target: { hint: "What the roll is set against, if not the difficulty.", example: "difficulty + 2" },
      natural: {
        caption: "Natural rolls",
        hint: "A face of the die, and by how many steps it makes the outcome better.",
        noun: "face",
        nameExample: ["12", "1"],
        example: ["+1", "-1"],
      },
      values: { hint: "Figures that rules can use.", noun: "value", nameExample: "margin", example: "roll - target" },
      label: { caption: "Dice print as", hint: "Your own words for the roll.", example: "d12 plus your bonus" },
    },
  },
  "possible outcome": {
    noun: "outcome",
    beside: ["passes"],
    keys: {
      when: { example: "roll >= difficulty" },
      passes: { choices: { "": "fails", true: "passes", false: "does not pass" } },
      like: { caption: "Counts as", hint: "Where a rule says nothing of this outcome.", example: "Success" },
      label: { caption: "Prints as", hint: "Your own words for its condition.", example: "the DC or more" },
    },
  },
  symbol: {
    offered: ["text", "color"],
    keys: {
      icon: ICON,
      text: { caption: "Meaning", example: "One is enough to pass." },
      color: COLOR,
      cancels: { example: "star" },
      counts: { caption: "Counts as", example: "hit" },
      explodes: { hint: "Roll one more of its die." },
    },
  },
  die: {
    usual: ["faces", "color"],
    keys: {
      faces: {
        hint: "What a face shows, and how many faces show it.",
        noun: "face",
        nameExample: ["hit", "blank", "hit + star"],
        example: ["2", "3", "1"],
      },
      color: COLOR,
      letter: { example: "S" },
      text: { caption: "Meaning", example: "One for each point of skill." },
      icon: ICON,
      aliases: { caption: "Other names", hint: "Such as its colour.", noun: "name", example: "green" },
    },
  },
  hand: {
    keys: {
      rules: RULE_NAMES,
      kinds: { noun: "kind", example: "spell", suggests: "kinds" },
      where: { caption: "Filter by", noun: "key figure", nameExample: "Level", each: { noun: "value", example: "1" } },
      sort: { caption: "Sort by", noun: "key figure", example: "Level" },
      given: { caption: "Figures", noun: "figure", nameExample: "wounds", example: "3" },
      back: BACK,
      ...MERGING,
    },
  },
};
