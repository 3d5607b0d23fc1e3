// What forms call the keys of sheets, layouts and print settings. "More…" lists them in the order that they have here.

import { A_RULE, LAYOUT, MERGING } from "./wording-of-rules.js";

/** @import { RecordWording, Wording } from "./wording.js" */

const ORIENTATION = { caption: "Which way up", choices: { portrait: "Upright", landscape: "On its side" } };
const A_COLOR = { example: "navy", suggests: "colors" };
const A_FIELD = { example: "name", suggests: "fields" };
const OF_A_RULE = { noun: "part", example: "text", suggests: "sheet-parts" };
const KINDS = { noun: "kind", example: "condition", suggests: "kinds" };

/** What a sheet and a chapter can both say. @type {Record<string, Wording>} */
const CONTENTS = {
  rules: { hint: "Single rules, by name.", noun: "rule", ...A_RULE },
  kinds: KINDS,
  text: { caption: "Introduction", hint: "It prints before the rules.", example: "Keep this page at hand." },
  omit: { caption: "Leave out", hint: "Sections, key figures or whole parts of its rules.", ...OF_A_RULE },
  show: { caption: "Print only", hint: "Sections, key figures or whole parts of its rules.", ...OF_A_RULE },
  table: {
    caption: "As one table",
    hint: "A row for each rule, with these key figures or sections as columns.",
    noun: "column",
    example: ["Text", "Ends"],
    suggests: "columns",
  },
  index: { caption: "Index of", hint: "Lists every rule that has this key figure or section.", example: "Range" },
  collect: {
    caption: "Gather here",
    hint: "These then print here, and on no other sheet.",
    choices: { rulings: "the rulings", charts: "the charts", glossary: "the glossary" },
  },
  ...MERGING,
};

/** What both sides of a card can say. @type {Record<string, Wording>} */
const SIDE = {
  regions: { hint: "The boxes on the card. Later ones lie on top.", noun: "region" },
  background: { hint: "A colour, or the name of a picture.", ...A_COLOR },
  without: { caption: "Leave out", hint: "Regions of the layout that it builds on.", noun: "region", ...A_FIELD },
};

/** @type {Record<string, RecordWording>} */
export const PRINTING_RECORDS = {
  sheet: {
    usual: ["title"],
    offered: ["rules", "kinds", "chapters", "columns", "fit"],
    keys: {
      title: { hint: "It prints at the top.", example: "Combat at a glance" },
      chapters: { hint: "Groups of rules, each under a heading.", noun: "chapter" },
      columns: { example: "3" },
      fit: { caption: "Most pages", hint: "You are warned if it takes more.", example: "2" },
      style: {
        caption: "Sort of sheet",
        hint: "A screen puts each rule in a box, on wide panels.",
        choices: { "": "as usual: reference sheet", reference: "reference sheet", screen: "screen" },
      },
      for: {
        caption: "Always for",
        hint: "Who reads it, whichever edition you print.",
        choices: { "": "the edition on show", players: "players", gm: "the game master" },
      },
      orientation: ORIENTATION,
      handbook: { caption: "In the handbook", hint: "Whether it is a part of the players’ handbook." },
      ...CONTENTS,
    },
  },
  chapter: {
    usual: ["title"],
    offered: ["rules", "kinds"],
    keys: { title: { example: "Conditions" }, ...CONTENTS },
  },
  "set of pieces": {
    offered: ["tokens", "tents"],
    keys: { tokens: { hint: "Round markers." }, tents: { hint: "Folded cards that stand on the table." } },
  },
  "kind of piece": {
    noun: "piece",
    usual: ["kinds"],
    offered: ["rules", "copies", "size"],
    keys: {
      kinds: KINDS,
      rules: { noun: "rule", ...A_RULE },
      copies: { example: "6" },
      size: { prompt: "e.g. 30mm, or 50x60mm for a tent" },
      layout: { ...LAYOUT, caption: "Layout", hint: "Where things go on it." },
    },
  },
  layout: {
    usual: ["extends", "regions"],
    keys: {
      extends: { caption: "Builds on", choices: { "": "nothing" } },
      ...SIDE,
      size: { caption: "Card size", example: "63x88mm", suggests: "sizes" },
      back: { caption: "Back of the card", hint: "Design that too." },
      orientation: ORIENTATION,
      stretch: { hint: "Whether it is stretched to the size of the deck’s cards." },
    },
  },
  "layout's back": { usual: ["background", "regions"], keys: SIDE },
  region: {
    usual: ["show", "at"],
    keys: {
      show: { caption: "Shows", hint: "“body” is all that no other region shows.", noun: "field", ...A_FIELD },
      at: { caption: "Place", noun: "measure", example: ["3", "36", "57", "8"] },
      fill: { hint: "A colour, or the name of a picture, behind it.", ...A_COLOR, example: "tint" },
      color: { caption: "Text colour", ...A_COLOR, example: "ink" },
      size: { caption: "Text size", example: "10" },
      align: { caption: "Across", choices: { left: "left", center: "centre", right: "right" } },
      valign: { caption: "Up and down", choices: { top: "top", middle: "middle", bottom: "bottom" } },
      bold: {},
      italic: {},
      capitals: {},
      font: { hint: "“text”, “title”, or the name of a font.", example: "title", suggests: "fonts" },
      words: { caption: "Fixed words", example: "Cursed" },
      icon: {},
      shape: {
        choices: {
          rectangle: "rectangle",
          rounded: "rounded box",
          circle: "circle",
          diamond: "diamond",
          hexagon: "hexagon",
          shield: "shield",
        },
      },
      border: A_COLOR,
      "border-width": { caption: "Border width", example: "0.5" },
      padding: { noun: "measure", example: "2" },
      fit: { caption: "Picture", choices: { cover: "fills the region", contain: "is shown whole" } },
      otherwise: { caption: "If empty", ...A_FIELD, example: "icon" },
      label: { caption: "With its caption", hint: "Whether a key figure or a section prints its name too." },
      grow: { caption: "May grow" },
      compact: { hint: "Whether key figures and headings run into the text, with lines close together." },
      spare: { caption: "Spare room", choices: { spacing: "wider spacing", icon: "a large icon", nothing: "empty" } },
      frame: {
        caption: "Theme’s frame",
        choices: {
          sheet: "around the text",
          header: "behind the name",
          badge: "behind the icon",
          back: "the whole back",
          emblem: "behind the back’s icon",
          plate: "behind the back’s name",
        },
      },
      id: { caption: "Name", hint: "By this, a layout that builds on this one can change it.", example: "panel" },
    },
  },
  "print setting": {
    keys: {
      paper: { example: "a4" },
      margin: { hint: "The edge that your printer cannot reach, in mm. Empty suits most.", example: "5" },
      size: { caption: "Card size", example: "poker" },
      theme: { example: "low-ink" },
      backs: {
        example: "duplex",
        choices: {
          duplex: "Two-sided, long edge",
          "duplex-short": "Two-sided, short edge",
          "by-hand": "Two-sided, turned by hand",
          fold: "Beside the front, to fold",
        },
      },
      cuts: { caption: "Cutting guides", example: "lines", choices: { marks: "Crop marks", lines: "Outlines" } },
      orientation: { ...ORIENTATION, example: "landscape" },
      offset: { caption: "Shift the backs", hint: "mm right and up, if they miss their fronts.", example: "1,-0.5" },
      gap: { hint: "mm between cards.", example: "2" },
      bleed: { hint: "mm of colour past the cut.", example: "1" },
      corners: { caption: "Round corners", hint: "Their radius, in mm.", example: "3" },
      overflow: {
        caption: "A long rule goes on",
        example: "back",
        choices: { card: "Another card", back: "The back" },
      },
      notes: { caption: "House-rule notes", example: "off" },
    },
  },
};
