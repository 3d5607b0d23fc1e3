// What has changed since the last printing: the cards to print, those to take out, and recording it.

import { ask, report } from "./api.js";
import { app, change, offerUndo, refresh } from "./app.js";
import { askChoice, button, counted, element, fill, toast } from "./dom.js";
import { Gallery } from "./gallery.js";
import { DocumentPane, downloadButton } from "./print-parts.js";

/** @import { Changes, MovedCourse } from "./app.js" */

const HEADINGS = {
  record: "since the last printing",
  base: "from the game as it comes",
  nothing: "not printed yet",
};

/** @param {{copies: number}[]} cards */
export function copiesIn(cards) {
  return cards.reduce((sum, card) => sum + card.copies, 0);
}

export class ChangesView {
  /** @type {{changes: Changes | null}} */
  state = { changes: null };

  constructor() {
    this.cards = new Gallery("cards", (card) => document.createTextNode(card.name));
    this.documents = new DocumentPane("gm", [this.cards]);
    this.title = element("h2", {}, "Changes");
    this.steps = element("aside", { class: "side", "aria-label": "Steps" });
    this.notes = element("div");
    this.words = element("section", { class: "reworded", "aria-label": "What changed in the words" });
    const { documents } = this;
    const tools = element("div", { class: "toolbar" }, this.title);
    documents.element.append(tools, documents.label, documents.state, this.notes, this.cards.element, this.words);
    this.element = element("div", { class: "print-view documents-view" }, this.steps, documents.element);
  }

  async refresh() {
    /** @type {Changes | null} */
    const changes = await this.documents.read("changes", {}, "gm");
    if (!changes) return;
    app.changes = changes;
    if (JSON.stringify(changes) === JSON.stringify(this.state.changes)) return;
    this.state.changes = changes;
    this.drawChanges(changes);
  }

  /** @param {Changes} changes */
  drawChanges(changes) {
    const { edition, putIn, shape, notes } = changes;
    this.title.textContent = titleOf(changes);
    this.documents.showLabel(edition);
    this.documents.label.hidden = !putIn.length;
    const named = putIn.map((card) => {
      const name = card.owner ? `${card.name} (${card.owner})` : card.name;
      return { ...card, shape, name: card.copies > 1 ? `${name} × ${card.copies}` : name };
    });
    this.cards.show(edition, named);
    fill(this.notes, ...notes.map((note) => element("p", { class: "fault warning" }, note)), ...unsureOf(changes));
    fill(this.words, ...changes.reworded.flatMap(wordsOf));
    fill(this.steps, ...stepsOf(changes));
  }
}

/** @param {Changes} changes */
function titleOf({ since, putIn, takeOut }) {
  const noun = since === "nothing" ? "card" : "new or changed card";
  if (putIn.length) return `${counted(copiesIn(putIn), noun)} ${HEADINGS[since]}`;
  if (takeOut.length) return `${counted(copiesIn(takeOut), "card")} to take out, and none to print`;
  return since === "nothing" ? "There are no cards to print" : `Nothing has changed ${HEADINGS[since]}`;
}

/**
 * Record that the steps on show are done. They are read again first: another tab may have downloaded or changed cards.
 * @param {Changes} shown
 */
async function markAsPrinted(shown) {
  /** @type {Changes} */
  const now = await ask("gm", "changes");
  const work = (/** @type {Changes} */ changes) => JSON.stringify([changes.edition, changes.putIn, changes.takeOut]);
  const mark = async () => {
    const fields = { deck: now.edition, version: now.version, "from earlier": !now.isDownloaded };
    if (await change("mark printed", fields)) offerUndo("Marked as printed.");
    await refresh();
  };
  if (work(now) !== work(shown)) {
    toast("Nothing was marked, because the cards have changed since this list was made. Look at the new list.");
    await refresh();
  } else if (now.isDownloaded) {
    await mark();
  } else {
    askChoice("These cards have not been downloaded as they now stand", [
      ["Go back", "Download and print them first", () => {}],
      ["Mark them", "They were printed from an earlier download or build", mark],
    ]);
  }
}

/**
 * A card's old words beside its new ones.
 * @param {Changes["reworded"][number]} card
 */
function wordsOf({ name, places, course }) {
  const rows = places.map((place) =>
    element(
      "div",
      { class: "rewording" },
      place.old === place.new ? element("span", { class: "hint" }, "Moved:") : element("del", {}, place.old),
      element("ins", {}, place.new),
    ),
  );
  const same = element("p", { class: "hint" }, "The same words, drawn otherwise.");
  return [element("h3", {}, name), ...(rows.length ? rows : [same]), ...(course ? courseOf(course) : [])];
}

/**
 * How a course has moved, with before and after in one plot. Python has escaped the user's words in that.
 * @param {MovedCourse} course
 */
function courseOf({ text, title, svg }) {
  const sentences = element("p", { class: "moved-course" }, text);
  if (!svg) return [sentences];
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return [sentences, element("figure", { class: "moved-course" }, element("figcaption", {}, title), drawing)];
}

/** @param {Changes} changes */
function unsureOf({ unsure, edition, version }) {
  if (!unsure.length) return [];
  const accept = async () => {
    if (await change("mark printed", { deck: edition, version, accept: true })) offerUndo("The cards are kept.");
    await refresh();
  };
  const said = "An earlier rulecards recorded the last printing, so it cannot tell whether these cards have changed";
  const note = element("p", { class: "fault warning" }, `${said}: ${unsure.join(", ")}.`);
  return app.writable ? [note, element("p", {}, button("Keep these as they are on the table", accept))] : [note];
}

/** @param {Changes} changes */
function stepsOf(changes) {
  const { since, edition, putIn, takeOut } = changes;
  if (!putIn.length && !takeOut.length) {
    const state =
      since === "record" ? "The cards on your table are up to date." : "To print all the cards, go to Deck.";
    return [element("p", { class: "hint" }, `${state} Change a rule, and its card appears here.`)];
  }
  const wholeDeck = since === "base" && "Never printed this game? Download the whole deck under Deck instead.";
  const print = [
    downloadButton(`Download ${counted(copiesIn(putIn), "card")}`, () => ({ edition, file: "reprint.pdf" })),
    element("p", { class: "hint" }, wholeDeck),
  ];
  const old = takeOut.map(({ name, mark, copies }) =>
    element(
      "li",
      {},
      copies > 1 ? `${name} × ${copies} ` : `${name} `,
      element("span", { class: "hint" }, `rev ${mark}`),
    ),
  );
  const remove = [
    element("p", { class: "hint" }, "The mark is in each card’s footer."),
    element("ul", { class: "take-out" }, ...old),
  ];
  const record = [
    element("p", { class: "hint" }, "From then on, only later changes are listed."),
    button("Mark as printed", () => markAsPrinted(changes).catch(report)),
  ];
  /** @type {[boolean, string, Node[]][]} */
  const steps = [
    [putIn.length > 0, "Print", print],
    [takeOut.length > 0, "Take these out of the deck", remove],
    [app.writable, "Note that it is done", record],
  ];
  return steps
    .filter(([applies]) => applies)
    .map(([, title, content], at) =>
      element("section", { class: "step" }, element("h2", {}, `${at + 1}. ${title}`), ...content),
    );
}
