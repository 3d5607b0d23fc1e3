// The bar at the top: the views, undo, whether all is saved, the faults, and what is waiting to be printed.

import { app, change, frameEdition, refresh, undo } from "./app.js";
import { copiesIn } from "./changes-view.js";
import { button, byId, counted, element, fill, iconButton, showDialog, toggle } from "./dom.js";
import { inFormTerms } from "./fault-wording.js";
import { suggestedLists } from "./wording.js";

/**
 * @import { Edition } from "./api.js"
 * @import { Problem } from "./app.js"
 */

const TABS = {
  rules: "Rules",
  deck: "Deck",
  sheets: "Sheets",
  players: "For players",
  changes: "Changes",
  pack: "Pack",
};
/** The views that show nothing but documents of the edition on show. */
export const SAFE_VIEWS = ["deck", "sheets", "players"];

export class Header {
  /** @param {(edition: Edition) => void} pickEdition */
  constructor(pickEdition) {
    this.current = "";
    this.tabs = new Map(Object.entries(TABS).map(([view, label]) => [view, button(label, () => app.go(view))]));
    this.undo = iconButton("undo", "Undo", () => undo(false));
    this.redo = iconButton("redo", "Redo", () => undo(true));
    this.saved = element("span", { id: "save-state" });
    this.faults = button("", showProblems, { id: "faults", hidden: true });
    this.print = button("", () => app.go(changedCards() ? "changes" : "deck"), { class: "accent" });
    this.lists = element("div", { hidden: true });
    this.listed = "";
    /** The one that was last shown. @type {unknown} */
    this.overview = null;
    const editions = toggle(
      "Edition",
      { players: "Players", gm: "Game master" },
      /** @type {Edition} */ (app.edition),
      pickEdition,
    );
    fill(byId("tabs"), ...this.tabs.values());
    const tools = app.writable
      ? [this.undo, this.redo, this.saved, this.print]
      : [element("span", { id: "save-state" }, "Read only"), editions];
    fill(byId("tools"), this.faults, ...tools, this.lists);
  }

  show() {
    const { overview, errors } = app;
    document.title = `${overview.title} · rulecards`;
    /** @type {Element} */ (document.querySelector("h1")).textContent = overview.title;
    const changed = changedCards();
    const waiting = changed || (app.changes?.since === "record" ? copiesIn(app.changes.takeOut) : 0);
    for (const [view, tab] of this.tabs) {
      tab.hidden = frameEdition() === "players" && !SAFE_VIEWS.includes(view);
      tab.ariaCurrent = view === this.current ? "page" : null;
      if (view === "changes") tab.textContent = waiting ? `${TABS.changes} (${waiting})` : TABS.changes;
    }
    this.print.textContent = changed ? `Print ${counted(changed, "changed card")}` : "Print…";
    Object.assign(this.undo, { disabled: !overview.undo, title: `Undo ${overview.undo ?? ""}` });
    Object.assign(this.redo, { disabled: !overview.redo, title: `Redo ${overview.redo ?? ""}` });
    Object.assign(this.saved, {
      textContent: app.isTyping ? "Typing…" : app.saveState,
      className: app.saveState === "Not saved" ? "unsaved" : "",
    });
    // The checker calls a pack with no rules a fault, but the page has better words for that.
    const isEmpty = app.writable && overview.readable && !overview.rules.length && errors === 1;
    const warnings = app.problems.filter((problem) => problem.severity === "warning").length;
    const others = warnings ? counted(warnings, "warning") : counted(app.problems.length, "note");
    Object.assign(this.faults, {
      hidden: isEmpty || (!errors && !app.problems.length),
      textContent: errors ? counted(errors, "fault") : others,
      className: errors ? "error" : "",
    });
    if (overview !== this.overview) this.showLists();
    this.overview = overview;
  }

  /** Renew the words that fields suggest. */
  showLists() {
    const lists = suggestedLists();
    if (JSON.stringify(lists) === this.listed) return;
    this.listed = JSON.stringify(lists);
    const made = Object.entries(lists).map(([name, words = []]) =>
      element("datalist", { id: `list-of-${name}` }, ...words.map((word) => new Option(word))),
    );
    fill(this.lists, ...made);
  }
}

/** The number of cards that differ from those that were printed. */
function changedCards() {
  return app.changes?.since === "record" ? copiesIn(app.changes.putIn) : 0;
}

/**
 * Return the label of a fault's button, and what it does.
 * @param {Problem} problem
 * @returns {[string, () => Promise<unknown>]}
 */
function wayToMend({ file, line, rule, sheet, hand, removed, settings }) {
  const name = app.overview.rules.find((each) => each.id === rule)?.name;
  if (name) return [name, () => app.go("rules", rule)];
  if (sheet && app.writable) return [`The sheet “${sheet}”`, () => app.go("sheets", sheet)];
  if (hand && app.writable) return [`The hand “${hand}”`, () => app.go("players", hand)];
  if (settings === "print" && app.writable) return ["Print settings", () => app.go("deck")];
  if (settings === "pack" && app.writable) return ["Pack settings", () => app.go("pack")];
  if (removed && app.writable)
    return [`Put back “${removed}”`, () => change("put back", { id: removed, removed: true })];
  return [`${file}, line ${line}`, () => app.go("pack", file)];
}

async function showProblems() {
  await refresh(); // the last check may be from before the last edit
  const items = app.problems.map((problem) => {
    const [label, act] = wayToMend(problem);
    const open = () => {
      dialog.close();
      void act();
    };
    const place = problem.file && button(label, open, { class: "link" });
    const isInForm = app.writable && (problem.rule || problem.sheet || problem.hand || problem.settings);
    const message = isInForm ? inFormTerms(problem.message) : problem.message;
    return element("p", { class: `fault ${problem.severity}` }, place, element("span", {}, message));
  });
  const withheld = "They may quote the game master’s notes, so only the game master’s edition shows them.";
  const none = !items.length && element("p", {}, app.errors ? withheld : "All is mended.");
  const dialog = showDialog("Faults and warnings", ...items, none);
}
