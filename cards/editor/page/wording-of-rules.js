// What forms call the keys of a rule and of its parts. "More…" lists a record's keys in the order that they have here.
// The examples fit together: they speak of a rule with the input "wounds" and the value "damage".

/** @import { RecordWording, Wording } from "./wording.js" */

/** The editor writes these itself, when it saves a house rule. */
export const MERGING = {
  remove: { caption: "Taken out", hint: "What a house rule drops.", noun: "name", example: "Range", isHidden: true },
  replace: { caption: "Starts afresh", hint: "It keeps nothing of the original.", isHidden: true },
};

export const A_RULE = { suggests: "rules", prompt: "A rule’s name" };
export const ICON = { hint: "Pick one, or use a picture of your own." };
export const COLOR = { caption: "Colour", hint: "Pick any." };
export const BACK = { caption: "Picture on the back", hint: "It fills the card’s back.", prompt: "No picture" };
export const LAYOUT = { caption: "Card layout", hint: "Where things go on the card." };

/** @type {Wording} */
export const INPUTS = {
  caption: "Figures that vary",
  hint: "For rolls and odds, each with its range.",
  noun: "varying figure",
  nameExample: ["wounds", "level"],
  example: ["1-10", "0-5"],
};

/** @type {Wording} */
export const FOOTNOTES = {
  hint: "Small print. Type [^name] in a text to point to one.",
  noun: "footnote",
  nameExample: "ours",
  example: "We play it this way.",
};

/** @type {Wording} */
export const RULINGS = {
  hint: "What you chose where the book is unclear. Only your own sheets print them.",
  noun: "ruling",
  example: "The book gives no time. We say an hour.",
};

/** What a rule, a row, a step and an outcome can all say. @type {Record<string, Wording>} */
const PASSAGE = {
  text: { hint: "**bold**, *italic*, [[Another rule]] for a link", example: "You lose your next action." },
  effects: {
    hint: "What happens, a sentence each.",
    noun: "effect",
    example: ["You cannot run.", "Take 1d6 damage."],
  },
  ends: { caption: "How it ends", hint: "One sentence, at the foot of the card.", example: "After a night’s rest." },
  facts: {
    caption: "Key figures",
    hint: "Short facts, set out in boxes.",
    noun: "key figure",
    nameExample: ["Range", "Lasts", "Price"],
    example: ["10 paces", "1 hour", "25 coins"],
  },
  sections: { hint: "Paragraphs with headings.", noun: "section", nameExample: "At dawn", example: "You heal." },
  values: {
    hint: "Numbers or dice. Type {name} in a text to print one.",
    noun: "value",
    nameExample: ["damage", "hours"],
    example: ["1d6+1", "2"],
  },
  gm: { caption: "Game master’s note", hint: "Never shown to players.", example: "The innkeeper knows a cure." },
};

/** For a part that prints a stock phrase unless it is given a sentence. */
const OWN_ICON = { caption: "Its icon", hint: "It stands beside your own words." };
const OWN_WORDS = { caption: "Your words", hint: "A sentence to print in place of the usual one." };
const DICE_WORDS = { caption: "Dice print as", hint: "Your own words for the roll.", example: "two dice" };
const OMIT = { caption: "Never print", hint: "Parts that are only there to be rolled.", noun: "part" };
const PART = { like: { caption: "Copy from", hint: "Start from that of another rule.", ...A_RULE }, ...MERGING };
const A_FIGURE = { noun: "figure", nameExample: "wounds", example: "3" };
const AXIS = { noun: "figure", nameExample: "wounds", each: { noun: "number", example: ["1", "3", "5"] } };

/** @type {Record<string, RecordWording>} */
export const RULE_RECORDS = {
  rule: {
    offered: ["effects", "ends", "facts", "sections", "art", "test", "table", "course", "track", "stacks"],
    keys: {
      ...PASSAGE,
      name: { caption: "Printed name", hint: "If it is not the one in the list.", example: "Dazed" },
      kind: { example: "spell", suggests: "kinds" },
      icon: ICON,
      color: COLOR,
      copies: { prompt: "auto" },
      secret: {},
      art: { caption: "Picture", hint: "It prints with the text.", prompt: "No picture" },
      test: { hint: "A roll to make, and what each outcome does." },
      table: { hint: "Roll, and read the result." },
      course: { caption: "Course over time", hint: "Roll until it ends, as for a disease." },
      track: { hint: "Steps from best to worst, as for wounds." },
      stacks: { caption: "Stacks or levels", hint: "A character can have it more than once." },
      subtitle: { hint: "The line under the name, in place of the kind.", example: "Rare poison" },
      layout: LAYOUT,
      back: BACK,
      clock: { example: "6" },
      inputs: INPUTS,
      tests: { caption: "Several tests", hint: "Each has a name.", noun: "test", nameExample: ["Resist", "Treat"] },
      recipe: { hint: "What it is made from, and how." },
      supplies: { hint: "The things that it needs. Each is a rule.", noun: "supply", example: "2 Bandage" },
      like: { caption: "Builds on", hint: "Start from another rule, and say only what differs.", ...A_RULE },
      "house rule": { caption: "Mark as a house rule", hint: "Prints “House rule” under its name." },
      "beside name": { caption: "Beside the name", hint: "A few words, such as its cost.", example: "1 action" },
      footnotes: FOOTNOTES,
      rulings: RULINGS,
      "sheet only": {
        caption: "Keep off the card",
        hint: "Name a section, key figure or part to print only on sheets.",
        noun: "part",
        example: "table",
        suggests: "parts",
      },
      moves: {
        caption: "Moves on a track",
        hint: "Name a rule that has a track, and the total to set against its thresholds.",
        noun: "track",
        nameExample: "Health",
      },
      pool: { caption: "Pool of symbol dice", hint: "Dice from Pack that are rolled together." },
      charts: { hint: "Odds, worked out as a table or a plot.", noun: "chart", nameExample: "Your chances" },
      combine: {
        caption: "Several conditions at once",
        hint: "How their penalties go together.",
        choices: { worst: "only the worst penalty counts", sum: "the penalties add up" },
      },
      uses: { caption: "Used for", hint: "Besides the recipes that need it.", noun: "use", example: "Bribes" },
      omit: { ...OMIT, example: "table", suggests: "parts" },
      examples: { caption: "Worked examples", hint: "Figures from the book to check it against.", noun: "example" },
      ...MERGING,
    },
  },
  "rule's effect": {
    beside: ["icon", "sign"],
    keys: { text: PASSAGE.effects, sign: { prompt: "or a figure" }, icon: {} },
  },
  "rule's ending": {
    offered: ["heading"],
    keys: { text: PASSAGE.ends, heading: { hint: "The word before it, in place of “Ends”.", example: "Cure" } },
  },
  "rule's input": {
    noun: "figure",
    isFolded: true,
    keys: {
      range: { hint: "Its lowest and highest.", example: "1-10" },
      default: { caption: "Usually", hint: "The odds are for this, and a course starts at it.", example: "3" },
      choices: { hint: "Words to pick from, in place of a range.", noun: "choice", example: ["day", "night"] },
      label: { caption: "Prints as", hint: "Its name on cards and charts.", example: "your wounds" },
      steps: { caption: "Steps of", hint: "A rule with a track, whose steps are its choices.", ...A_RULE },
      except: { hint: "Choices or steps to leave out.", noun: "choice", example: "night" },
      stat: { caption: "Player’s figure", hint: "What a character sheet calls it.", example: "Toughness" },
    },
  },
  table: {
    keys: {
      roll: { example: "d6" },
      rows: {
        noun: "row",
        nameExample: ["1-3", "4-5", "6"],
        example: ["Nothing happens.", "You lose your way.", "Bandits attack."],
      },
      cards: {
        hint: "For rows that have both a name and a text.",
        choices: { "": "as usual: one for each row", each: "one for each row", one: "all rows on one card" },
      },
      odds: { caption: "Print the odds", hint: "Each row’s chance prints unless you say no." },
      by: { caption: "Look up by", hint: "A figure that picks the row, in place of a roll.", example: "wounds" },
      columns: { hint: "The rows’ values that print as columns.", noun: "column", example: ["damage", "hours"] },
      headings: {
        caption: "Columns of text",
        hint: "Each heading, and what prints under it.",
        noun: "heading",
        nameExample: ["Injury", "Effect"],
        choices: { "": "pick one", name: "its name", text: "its text", facts: "a key figure", sections: "a section" },
      },
      label: DICE_WORDS,
      ...PART,
    },
  },
  row: {
    offered: ["name", "text", "table"],
    keys: {
      name: { hint: "A row with a name and a text gets a card of its own.", example: "Ambush" },
      ...PASSAGE,
      table: { caption: "Table within", hint: "A second roll, when this row comes up." },
      reroll: { caption: "Roll again", hint: "The odds allow for it." },
      "roll more": { caption: "More rolls", example: "2" },
      like: { caption: "Same as", hint: "Another row to repeat, or a rule to go on to.", ...A_RULE },
      icon: ICON,
      color: COLOR,
      cells: { caption: "Columns", hint: "What it has in each of the table’s columns.", noun: "cell", example: "1d6" },
      omit: { ...OMIT, example: "table" },
      ...MERGING,
    },
  },
  test: {
    usual: ["skill", "difficulty", "outcomes"],
    keys: {
      skill: { hint: "", example: "Endurance" },
      difficulty: { hint: "Pick one, or type a number.", example: "Hard", suggests: "difficulties" },
      outcomes: {
        noun: "outcome",
        nameExample: ["Success", "Failure"],
        nameSuggests: "outcomes",
        example: ["You get through.", "Take 1d6 damage."],
      },
      text: { ...OWN_WORDS, example: "Test {test skill} each dawn." },
      icon: OWN_ICON,
      by: { caption: "Way of testing", hint: "If your game has several.", example: "test", suggests: "testing" },
      roll: { caption: "Its own dice", hint: "If this test is not rolled as the others are.", example: "2d10" },
      label: DICE_WORDS,
      stat: { caption: "Player rolls", hint: "Say no if someone else does. Her own skill is then not used." },
      ...PART,
    },
  },
  "test's outcome": { offered: ["effects", "values"], keys: { ...PASSAGE, ...MERGING } },
  course: {
    usual: ["each", "ends"],
    offered: ["until", "next"],
    keys: {
      each: { caption: "Roll each", hint: "", example: "day", suggests: "times" },
      ends: {
        caption: "Endings",
        hint: "The first that is reached counts.",
        noun: "ending",
        nameExample: ["Recovered", "Dead", "Scarred"],
      },
      until: {
        caption: "Cut short by",
        hint: "What ends it early, such as a cure.",
        adds: "early end",
        example: "A healer can end it at once.",
      },
      next: {
        caption: "What changes",
        hint: "One of the “Figures that vary” (under “More…”), after each roll.",
        noun: "figure that changes",
        nameExample: "wounds",
      },
      grace: { caption: "Starts after", hint: "The time that goes by before the first roll.", example: "2 days" },
      chance: { caption: "Chance", hint: "To pass each roll, in percent, if the rule has no test.", example: "50" },
      counts: {
        caption: "Outcomes that count more",
        hint: "As so many passes or failures.",
        noun: "outcome",
        nameExample: "Failure",
        nameSuggests: "outcomes",
        example: "2",
      },
      text: { ...OWN_WORDS, example: "Roll each {course each} until you are well." },
      ...PART,
    },
  },
  "course's ending": {
    first: ["passes", "failures", "after", "when"],
    keys: {
      passes: { hint: "It comes after so many passes in all.", example: "2" },
      failures: { hint: "It comes after so many failures in all.", example: "3" },
      streak: { caption: "Passes in a row", hint: "It comes after so many, with no failure between.", example: "2" },
      after: { caption: "Time", hint: "It comes when so much has gone by.", example: "1d6 days" },
      when: { hint: "It comes when a figure that changes gets this far.", example: "wounds <= 0" },
      outcome: { hint: "It comes at once on these.", noun: "outcome", example: "Success", suggests: "outcomes" },
      text: { ...OWN_WORDS, example: "You are well again." },
      icon: OWN_ICON,
    },
  },
  "next value": {
    noun: "change",
    offered: ["text"],
    keys: {
      to: { caption: "Becomes", example: "wounds - 1" },
      text: { ...OWN_WORDS, example: "One wound heals each day." },
      icon: OWN_ICON,
    },
  },
  track: {
    usual: ["steps"],
    keys: {
      steps: {
        hint: "Each name, and what it does.",
        noun: "step",
        nameExample: ["Unharmed", "Hurt", "Down"],
        example: ["No effect.", "You cannot run.", "You cannot act."],
      },
      over: {
        caption: "Thresholds",
        hint: "A total to beat, and the steps it moves you. Lowest first.",
        noun: "threshold",
        nameExample: ["5", "10", "15"],
        example: ["1", "2", "3"],
      },
      ...PART,
    },
  },
  step: {
    offered: ["effects", "values"],
    keys: { ...PASSAGE, name: { caption: "New name", hint: "In place of the game’s.", example: "Winded" }, ...MERGING },
  },
  move: {
    offered: ["down", "up", "to"],
    keys: {
      total: { example: "2d6" },
      down: { caption: "Steps worse", example: "1" },
      up: { caption: "Steps better", example: "1" },
      to: { caption: "Go to step", example: "Hurt" },
      from: { caption: "Starts from", hint: "It holds the step that you are on.", prompt: "A figure that varies" },
    },
  },
  "stacking condition": {
    noun: "condition",
    usual: ["max", "penalties"],
    keys: {
      max: { caption: "At most", hint: "", example: "3" },
      penalties: {
        hint: "To which tests, and how much for each stack.",
        noun: "penalty",
        nameExample: ["all", "attacks", "Stealth"],
      },
      called: { hint: "Your game’s word, in place of “stack”.", example: "level", suggests: "stack-words" },
      "by name": { caption: "Number in the name", hint: "Prints it as in “Dazed 2”." },
      then: { caption: "Afterwards you gain", noun: "condition", ...A_RULE },
      boxes: { caption: "Boxes to tick", hint: "How many the card ends in.", example: "3" },
      tracker: { caption: "In each box", hint: "Words in place of the first penalty.", example: "{stacks} hours" },
      ...PART,
    },
  },
  penalty: {
    offered: ["text"],
    keys: {
      penalty: { example: "-2" },
      text: { ...OWN_WORDS, example: "Take {penalty} for each stack." },
      icon: OWN_ICON,
    },
  },
  clock: {
    offered: ["full"],
    keys: { segments: { example: "6" }, full: { caption: "When full", example: "The guards arrive." }, ...PART },
  },
  recipe: {
    usual: ["needs", "skill", "time"],
    offered: ["tools"],
    keys: {
      needs: { caption: "Ingredients", hint: "Each is a rule’s name.", noun: "ingredient", example: "3 Herb" },
      skill: { example: "Herbalism" },
      time: { example: "1 hour" },
      tools: { hint: "These are not used up. Each is a rule’s name.", noun: "tool", example: "Kettle" },
      ...PART,
    },
  },
  pool: {
    usual: ["dice", "results"],
    keys: {
      dice: { hint: "Each die, and how many.", noun: "die", nameExample: "skill die", example: "3" },
      results: { hint: "Each, and what it takes.", noun: "result", nameExample: "Success", example: "hit >= 1" },
      push: { caption: "Second roll", hint: "Some dice stay, and the rest are rolled again." },
      count: { caption: "Symbols that count as another", noun: "symbol", nameExample: "star", example: "hit" },
      ...PART,
    },
  },
  push: {
    offered: ["when"],
    keys: {
      keep: { hint: "Dice that show these stay.", noun: "symbol to keep", example: "hit" },
      when: { caption: "Only when", hint: "What the first roll must show.", example: "hit = 0" },
    },
  },
  chart: {
    first: ["down", "columns", "plot"],
    keys: {
      down: { caption: "Down the side", adds: "rows", hint: "A figure that varies, and its values.", ...AXIS },
      columns: { hint: "Each heading, and its formula.", noun: "column", nameExample: "Double", example: "2 * wounds" },
      plot: { adds: "plot", hint: "The chance of these endings over time.", noun: "ending", example: "Recovered" },
      rows: {
        caption: "Named rows",
        hint: "Cases to compare, each with its own figures.",
        noun: "row",
        nameExample: ["Lightly hurt", "Badly hurt"],
        each: A_FIGURE,
      },
      across: { caption: "Across the top", hint: "A second figure that varies.", ...AXIS, nameExample: "level" },
      show: { caption: "In each cell", hint: "A formula of those down and across.", example: "wounds + level" },
      card: { caption: "On the card too", hint: "Otherwise it prints only on sheets." },
      note: { example: "With no healer." },
      given: { caption: "Fixed figures", hint: "Others that vary, if not as usual.", ...A_FIGURE },
      rounds: { hint: "How far a plot goes. Otherwise, until its lines level out.", example: "10" },
      summary: { caption: "Averages", hint: "Say no to leave them out of the table under a plot." },
    },
  },
  "worked example": {
    first: ["given", "expect", "odds"],
    keys: {
      given: { adds: "given", hint: "The figures and rolls to try.", ...A_FIGURE },
      expect: { caption: "Must come to", noun: "result", nameExample: "mean(damage)", example: "4.5" },
      odds: { caption: "Chances", noun: "chance", nameExample: "damage >= 5", example: "50%" },
    },
  },
};
