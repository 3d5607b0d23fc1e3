// All that the import dialog knows: the file, what the user has said of it, and what Python makes of both.

import { ask, Refusal } from "./api.js";

/**
 * @import { Picture } from "./gallery.js"
 *
 * @typedef {object} Mend one change to the rules, as in `cards/importers/mending.py`
 * @property {"leave out" | "secret" | "kind" | "join" | "split"} action
 * @property {string} rule its id; for a kind, nothing means every rule
 * @property {boolean} [on]
 * @property {string} [words] the kind, or the name of the rule that is split off
 * @property {string} [other] the id of the rule that it is joined to, or of the one that is split off
 * @property {number} [line]
 * @property {string} [lineWords]
 * @property {string} [reading] with `span`, it finds a secret's words once the file is read in another way
 * @property {unknown} [span]
 *
 * @typedef {object} Choices all that the user has said
 * @property {string} format
 * @property {string} pages
 * @property {Record<string, string>} roles by the id of a column
 * @property {Record<string, "yes" | "no">} rolled by the id of a table
 * @property {Mend[]} mends
 *
 * @typedef {object} FoundRule
 * @property {string} id stays the same when the choices change
 * @property {string} name
 * @property {string} kind
 * @property {boolean} secret
 * @property {boolean} leftOut
 * @property {string} where such as "line 12"
 * @property {unknown} span
 * @property {string} before the id of the rule that it would be joined to
 * @property {string} whyNotJoined
 *
 * @typedef {object} Remark
 * @property {"error" | "warning" | "note"} severity
 * @property {string} message
 * @property {string} rule its id, or nothing for the file as a whole
 * @property {string} where
 *
 * @typedef {{id: string, table: string, heading: string, role: string, sample: string}} FoundColumn
 * @typedef {{id: string, rule: string, where: string, rolled: boolean}} FoundTable
 *
 * @typedef {object} Listing the reply to "inspect"
 * @property {string} key changes with the file and the choices
 * @property {string} reading changes with the way in which the file is read
 * @property {string} format
 * @property {string[]} formats
 * @property {boolean} hasPages
 * @property {boolean} isRuleFile
 * @property {string[]} names of the rules that would be added
 * @property {FoundRule[]} rules
 * @property {Remark[]} problems
 * @property {FoundColumn[]} columns
 * @property {string[]} kinds that the theme knows
 * @property {FoundTable[]} tables
 *
 * @typedef {{headings: string[], rows: {line: number, cells: string[]}[], more: number}} Original
 *
 * @typedef {object} Details the reply to "import rule"
 * @property {Original} original
 * @property {Picture[]} cards
 * @property {string[]} faults that are not among the listing's remarks
 * @property {boolean} isFaulty whether it would keep the project from being printed
 * @property {boolean} dealt whether a deck holds its card
 * @property {string} gm what only the game master reads
 * @property {{words: string, title: string}[]} lines at which it can be split
 */

export class ImportState {
  /**
   * @param {string} title of the project that would be started, if none is open
   * @param {() => void} changed is called whenever there is something new to show
   */
  constructor(title, changed) {
    this.title = title;
    this.changed = changed;
    /** In base64, by name. @type {Record<string, string>} */
    this.files = {};
    /** The name of the folder that they lie in, if one is imported. */
    this.folder = "";
    /** @type {Choices} */
    this.choices = { format: "", pages: "", roles: {}, rolled: {}, mends: [] };
    /** The choices before each change. @type {Choices[]} */
    this.history = [];
    /** @type {Listing | null} */
    this.listing = null;
    /** The choices that the listing is of. @type {Choices | null} */
    this.listed = null;
    /** Why there is no listing of the present choices. */
    this.failure = "";
    /** Of those rules of the listing that have been in sight. @type {Map<string, Details>} */
    this.details = new Map();
    /** @type {Set<string>} */
    this.inSight = new Set();
    /** What was last done, or why it could not be. */
    this.said = "";
    /** The rule that gets the keyboard once it is listed. */
    this.toFocus = "";
    /** @type {Promise<void> | null} */
    this.looking = null;
    this.isFetching = false;
    this.isAdding = false;
  }

  /** The fields of a request for the rules as they are shown. */
  request() {
    return { files: this.files, folder: this.folder, title: this.title, ...this.choices };
  }

  /**
   * @param {Partial<Choices>} choices
   * @param {string} [said]
   */
  choose(choices, said = "") {
    this.history.push(this.choices);
    this.choices = { ...this.choices, ...choices };
    this.said = said;
    void this.look();
  }

  /**
   * @param {Mend} mend
   * @param {string} said
   */
  mend(mend, said) {
    this.choose({ mends: [...this.choices.mends, mend] }, said);
  }

  undo() {
    const earlier = this.history.pop();
    if (!earlier) return;
    this.choices = earlier;
    this.said = "The last change is undone.";
    void this.look();
  }

  /** @param {string} words */
  say(words) {
    this.said = words;
    this.changed();
  }

  /** List the rules. Changes that are made meanwhile are sent together, once Python has answered. */
  look() {
    this.looking ??= this.list().finally(() => {
      this.looking = null;
      this.changed();
      void this.fetchDetails();
    });
    this.changed();
    return this.looking;
  }

  async list() {
    try {
      while (this.listed !== this.choices) {
        const { choices } = this;
        this.listing = await ask("gm", "inspect", this.request());
        this.listed = choices;
        this.details = new Map();
      }
      this.failure = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
      this.listed = null;
    }
  }

  /** Fetch the details of the rules in sight, one at a time so that a change never waits behind many. */
  async fetchDetails() {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      for (let id = this.nextToFetch(); id; id = this.nextToFetch()) {
        const { details, listing } = this; // a new listing may come meanwhile
        details.set(id, await ask("gm", "import rule", { key: listing?.key, id }).catch(detailsOfFailure));
        this.changed();
      }
    } finally {
      this.isFetching = false;
    }
  }

  nextToFetch() {
    if (this.looking || this.failure) return undefined;
    return this.listing?.rules.find(({ id, leftOut }) => !leftOut && this.inSight.has(id) && !this.details.has(id))?.id;
  }
}

/**
 * @param {unknown} error
 * @returns {Details}
 */
function detailsOfFailure(error) {
  if (!(error instanceof Refusal)) throw error;
  const original = { headings: [], rows: [], more: 0 };
  return { original, cards: [], faults: [error.message], isFaulty: false, dealt: true, gm: "", lines: [] };
}
