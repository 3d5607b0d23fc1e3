// What the views of printed things share: the edition on show, downloads, and marking a deck as printed.

import { ask, EDITION_NAMES, Refusal, report, saveDownload } from "./api.js";
import { app, change, frameEdition, offerUndo, refresh } from "./app.js";
import { button, byId, element, fill, showRows, toast, toggle } from "./dom.js";
import { Gallery } from "./gallery.js";

/**
 * @import { Edition } from "./api.js"
 *
 * @import { Operation } from "./replies.js"
 *
 * @typedef {object} WantedFile
 * @property {Edition} edition
 * @property {string} file
 * @property {string[]} [cards]
 * @property {{id: string}} [hand] its draft, since a new name that is still to be saved will change its id
 */

const EDITION_NOTES = {
  players: "It has no notes and no secret rules.",
  gm: "It has your notes and secret rules. Keep it from the players.",
};

/** @type {Set<DocumentPane>} */
const panes = new Set();

/** A view that was out of sight may hold the players' pages of a rule that has since been made secret. */
export function dropUnseenStalePages() {
  for (const pane of panes) {
    if (pane.edition === "players" && !pane.element.isConnected && pane.version !== app.version) pane.dropPictures();
  }
}

/** Documents of one edition. It says which, and drops any answer that is not for the latest question. */
export class DocumentPane {
  /**
   * @param {Edition} usual the edition to show until another is picked
   * @param {Gallery[]} galleries
   * @param {() => void} [forget] takes off the page whatever else came from an edition, when its pictures go
   */
  constructor(usual, galleries, forget = undefined) {
    panes.add(this);
    this.forget = forget;
    /** That of the files when it last asked for something. */
    this.version = "";
    this.picked = usual;
    this.galleries = galleries;
    this.turn = 0;
    /** The edition that the label names. @type {Edition | ""} */
    this.labelled = "";
    this.label = element("p", { role: "status" });
    this.state = element("div", { role: "status" });
    this.element = element("section", { class: "documents" });
  }

  get edition() {
    return app.edition || this.picked;
  }

  /** The buttons that pick the edition. A page that cannot write has them in its header, for all views. */
  editionToggle() {
    if (!app.writable) return null;
    return toggle("Edition", { players: "Players", gm: "Game master" }, this.picked, (edition) => {
      this.picked = edition;
      this.clear();
      this.forget?.();
      void refresh();
    });
  }

  clear() {
    this.turn += 1;
    this.dropPictures();
    fill(this.state);
    this.element.ariaBusy = "false";
    this.showLabel(this.edition);
  }

  dropPictures() {
    for (const gallery of this.galleries) gallery.clear();
  }

  /** @param {Edition} edition */
  showLabel(edition) {
    if (edition === this.labelled) return;
    this.labelled = edition;
    this.label.className = `edition ${edition}`;
    fill(this.label, element("b", {}, `${EDITION_NAMES[edition]}. `), EDITION_NOTES[edition]);
  }

  /**
   * Ask for something to show. Resolves with null if it is refused, or was overtaken.
   * @template {Operation} Op
   * @param {Op} op
   * @param {Record<string, unknown>} [fields]
   * @param {Edition} [edition]
   */
  async read(op, fields = {}, edition = this.edition) {
    const mine = ++this.turn;
    this.version = app.version;
    const hasPictures = () => this.galleries.some((gallery) => gallery.tiles.size);
    if (!hasPictures()) fill(this.state, element("p", { class: "working" }, "Laying out…"));
    this.element.ariaBusy = "true";
    try {
      const reply = await ask(edition, op, { ...fields, settings: app.trial });
      if (mine !== this.turn) return null;
      fill(this.state);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Players may be looking on, and the save that has the fault may also have made a rule secret.
      if (mine === this.turn && edition === "players" && error.kind !== "gone") {
        this.dropPictures();
        this.forget?.();
      }
      const behind = hasPictures() && " These are the last good pages.";
      const mend = app.errors > 0 && frameEdition() === "gm" && button("Show the faults", () => byId("faults").click());
      const banner = element("p", { class: "banner error" }, element("span", {}, error.message, behind), mend);
      if (mine === this.turn) fill(this.state, error.kind !== "gone" && banner);
      return null;
    } finally {
      if (mine === this.turn) this.element.ariaBusy = "false";
    }
  }

  /**
   * Show the pages of a file in a gallery.
   * @param {Gallery} gallery
   * @param {string} file
   * @param {Edition} [edition]
   */
  async showPages(gallery, file, edition = this.edition) {
    const reply = await this.read("pages", { file }, edition);
    if (!reply) return;
    const pages = reply.pages;
    const pictures = pages.map(({ key, width, height, words }, at) => {
      return { id: `${file} ${at}`, key, words, name: `Page ${at + 1} of ${pages.length}`, shape: width / height };
    });
    gallery.show(edition, pictures);
    fill(
      this.state,
      ...reply.warnings.map((/** @type {string} */ text) => element("p", { class: "fault warning" }, text)),
    );
  }
}

/** A gallery of whole pages. */
export function pageGallery() {
  return new Gallery("pages", (page) => document.createTextNode(page.name));
}

/**
 * Fold print settings away on a phone, where they would keep the pages off the first screen.
 * @param {HTMLElement} settings
 */
export function foldedOnPhones(settings) {
  const isWide = matchMedia("(width >= 620px)");
  const fold = element("details", { open: isWide.matches }, element("summary", {}, "Print settings"), settings);
  isWide.addEventListener("change", () => (fold.open = isWide.matches));
  return fold;
}

/** The version of the whole deck that was last downloaded in each edition. @type {Map<Edition, string>} */
const unmarkedDecks = new Map();

/**
 * Offer to mark the deck of one edition as printed, if it has been downloaded.
 * @param {HTMLElement} parent
 * @param {Edition | ""} deck none, while a view shows something else
 */
export function offerToMark(parent, deck) {
  const offers = [...unmarkedDecks].filter(([edition]) => edition === deck && app.writable);
  showRows(parent, offers, String, ([edition, version]) => {
    const mark = async () => {
      const marked = await change("mark printed", { deck: edition, version, whole: true });
      if (!marked) return;
      unmarkedDecks.delete(edition);
      app.view?.draw?.();
      const hands = `The cards for ${marked.waiting.join(", ")} are still to print. See Changes.`;
      offerUndo(marked.waiting.length ? `The deck is marked as printed. ${hands}` : "Marked as printed.");
    };
    const when = `Once this deck (${EDITION_NAMES[edition].toLowerCase()}) is on the table, mark it.`;
    const why = element("span", {}, `${when} Then you need only ever print the cards that change.`);
    return [element("p", { class: "banner" }, why, button("Mark as printed", mark))];
  });
}

/**
 * A button that makes a file and hands it over. Each click gets what was wanted at that moment.
 * @param {string} label
 * @param {() => WantedFile} wanted
 * @param {string} [style]
 */
export function downloadButton(label, wanted, style = "primary") {
  let underWay = 0;
  /** @param {MouseEvent} event */
  const download = async (event) => {
    if (event.detail > 1 && underWay) return; // a double click asks for one file
    const { edition, hand, ...fields } = wanted();
    const settings = { ...app.trial };
    underWay += 1;
    made.classList.add("working");
    toast(`Making ${hand ? "the file" : fields.file}, ${EDITION_NAMES[edition].toLowerCase()}…`);
    try {
      await app.view?.settle?.();
      const file = await ask(edition, "download", { ...fields, player: hand?.id, settings });
      saveDownload(file);
      const advice = file.type === "application/pdf" ? " Print it at actual size (100%)." : "";
      toast(
        `${file.name} is ready: the ${EDITION_NAMES[/** @type {Edition} */ (file.edition)].toLowerCase()}.${advice}`,
      );
      showSteps(file.steps ?? []);
      if (file.deckVersion) unmarkedDecks.set(edition, file.deckVersion);
      app.view?.draw?.();
    } catch (error) {
      report(error);
    } finally {
      underWay -= 1;
      made.classList.toggle("working", underWay > 0);
    }
  };
  const made = button(label, download, { class: style });
  return made;
}

/**
 * Say how to print a file, if that takes steps. They stay until dismissed, since printing outlasts a toast.
 * @param {string[]} steps
 */
function showSteps(steps) {
  if (!steps.length) return;
  const note = element("p", {}, steps.join(" "), " ");
  note.append(button("Done", () => note.remove()));
  byId("toasts").append(note);
}
