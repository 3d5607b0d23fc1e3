// Puts the keys that a fault names, as a rule file has them, into the words of the forms.

import { app } from "./app.js";
import { keyWording } from "./wording.js";

/** The words after which a quoted word is a key. After any other it may be the user's own. */
const BEFORE_A_KEY = "a|an|add|and|as|either|give|in|into|it|its|leave|needs|no|of|or|out|pack's|remove|rule's|table's|the|under|use|with|without|write"; // prettier-ignore
/** Such as "rows" or "rows:" after one of those, or "roll: d6" anywhere. */
const KEY = new RegExp(`(?<=(?:\\b(?:${BEFORE_A_KEY})|",) )"([a-z ]+):?"|"([a-z ]+): ([^"]+)"`, "gi");
/** What follows are spellings to type. */
const SPELLINGS = /(?= Did you mean )|(?= (?:Put|To keep) [^.]*in quotes)/;
/** Such a fault is in how the lines of a file are set out, so it is mended there. */
const ABOUT_LINES = /\b[Ii]ndent|level with|the line "/;
const FLAGS = new Map(Object.entries({ true: "yes", false: "no" }));

/**
 * Return a message in which "facts" reads “Key figures”, and "roll: d6" reads d6 under “Roll”.
 * @param {string} message
 * @param {string[]} [around] the names of the records that hold its field, the outermost first
 */
export function inFormTerms(message, around = []) {
  if (ABOUT_LINES.test(message)) return message;
  const [words, ...spellings] = message.split(SPELLINGS);
  const { records } = app.schemas;
  const named = records.filter((record) => words.includes(` ${record.name} `));
  const holders = around.flatMap((name) => records.filter((record) => record.name === name)).reverse();
  const likeliest = [...holders, ...named, ...records];
  const reworded = words.replace(KEY, (quoted, bareKey, keyWithValue, value) => {
    const key = bareKey ?? keyWithValue;
    const record = likeliest.find((each) => Object.hasOwn(each.fields, key));
    if (!record) return quoted;
    const caption = `“${keyWording(record.name, key).caption}”`;
    if (!value) return caption;
    return `${FLAGS.get(value) ?? value} under ${caption}`;
  });
  return reworded + spellings.join("");
}
