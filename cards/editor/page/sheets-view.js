// The reference sheets and the screen: their pages, their settings and their downloads.

import { Refusal } from "./api.js";
import { app, change, offerUndo, refresh } from "./app.js";
import { mapping } from "./data.js";
import { askChoice, button, element, showRows } from "./dom.js";
import { FormPane } from "./form-pane.js";
import { DocumentPane, downloadButton, foldedOnPhones, pageGallery } from "./print-parts.js";
import { SettingsPane } from "./print-settings.js";

/**
 * @typedef {object} ListedSheet
 * @property {string} file
 * @property {string} title
 * @property {string} id none, if the pack has no settings for it
 * @property {string} kind
 * @property {boolean} forPlayers
 * @property {boolean} isEmpty
 */

/** @type {ListedSheet} */
const NO_SHEET = { file: "", title: "Sheets", id: "", kind: "", forPlayers: false, isEmpty: false };

/** What can be added: a file name, a description and the first keys. @type {[string, string, Record<string, string>][]} */
const NEW_SHEETS = [
  ["sheet", "Rules in columns, with all their details", { title: "Reference sheet" }],
  ["gm-screen", "Each rule in a box, on wide panels", { title: "Game master’s screen", style: "screen" }],
  ["cheat-sheet", "A page to hand to players, with no secrets", { title: "Cheat sheet", for: "players" }],
];
const WHY_EMPTY = {
  gm: "Nothing is on this sheet. Give it some rules, kinds or chapters.",
  players: "Nothing is on this sheet for players. It needs some rules that they may see.",
};

/**
 * Return a sheet's kind, unless its title says that already.
 * @param {ListedSheet} sheet
 */
function kindBeside({ title, kind }) {
  return title === kind ? "" : kind;
}

export class SheetsView {
  state = {
    /** @type {ListedSheet[]} */
    sheets: [],
    /** The one on show. */
    sheet: NO_SHEET,
    /** Whether its form is unfolded. */
    isEditing: false,
    /** Where its settings come from, once that is known. @type {import("./replies.js").Opened | null} */
    origin: null,
  };

  constructor() {
    this.pages = pageGallery();
    this.documents = new DocumentPane("gm", [this.pages], () => this.forgetTitles());
    this.settings = new SettingsPane(["paper", "margin", "theme"]);
    this.form = new FormPane("sheet");
    this.list = element("div", { class: "sheet-list", role: "group", "aria-label": "Sheets" });
    this.title = element("h2");
    this.empty = element("p");
    this.removal = button("", () => this.remove(), { class: "link" });
    const summary = element("summary", {}, "What is on this sheet, and how");
    summary.addEventListener("click", (event) => {
      event.preventDefault();
      this.state.isEditing = !this.state.isEditing;
      this.draw();
    });
    this.sheetSettings = element("details", { class: "sheet-settings" }, summary, this.form.element, this.removal);

    const { documents } = this;
    this.download = downloadButton("Download", () => ({ edition: this.edition, file: this.state.sheet.file }));
    // Notices come and go with each keystroke, so they stand where they cannot push the form about.
    const pages = element("div", { class: "sheet-pages" }, documents.state, this.empty, this.pages.element);
    documents.element.append(
      element("div", { class: "toolbar" }, this.title, this.download),
      documents.label,
      element("div", { class: "sheet-body" }, this.sheetSettings, pages),
    );
    const side = element(
      "aside",
      { class: "side", "aria-label": "Sheets and their settings" },
      documents.editionToggle(),
      this.list,
      element("div", { class: "row" }, app.writable && button("+ New sheet or screen", () => this.askForNew())),
      foldedOnPhones(this.settings.element),
    );
    this.element = element("div", { class: "print-view documents-view" }, side, documents.element);
    this.draw();
  }

  /** A cheat sheet is the players', whichever edition is picked. */
  get edition() {
    return this.state.sheet.forPlayers ? "players" : this.documents.edition;
  }

  /**
   * Open a sheet's settings, even while a fault keeps its pages from being made.
   * @param {string} [id]
   */
  async show(id) {
    if (!id) return;
    this.state.isEditing = true;
    this.select(this.state.sheets.find((each) => each.id === id) ?? { ...NO_SHEET, file: `${id}.pdf`, title: id, id });
    await refresh();
  }

  /** A title may give away a sheet whose rules are all secret. That of a sheet which is being edited must stay. */
  forgetTitles() {
    const { state } = this;
    if (this.edition === "players" && !state.isEditing) {
      state.sheets = state.sheets.filter((each) => each.forPlayers);
      if (!state.sheet.forPlayers) state.sheet = { ...state.sheet, title: "" };
    }
    this.draw();
  }

  askForNew() {
    askChoice(
      "New sheet",
      NEW_SHEETS.map(([name, about, keys]) => [keys.title, about, () => this.add(name, keys)]),
    );
  }

  /**
   * @param {string} name
   * @param {Record<string, string>} keys
   */
  async add(name, keys) {
    const added = await change("new sheet", { name, data: mapping(keys) });
    await this.show(added?.id);
  }

  async remove() {
    const { sheet, origin } = this.state;
    if (!(await change(origin?.inherited ? "put back" : "delete", { kind: "sheet", id: sheet.id }))) return;
    this.form.close();
    offerUndo(origin?.inherited ? "The sheet is as its game has it again." : "The sheet is deleted.");
    await refresh();
  }

  /**
   * Make a sheet the one on show. The pages and the form of any other go at once.
   * @param {ListedSheet} sheet
   */
  select(sheet) {
    const { state } = this;
    if (sheet.file !== state.sheet.file || sheet.isEmpty) this.documents.clear();
    if (sheet.id !== state.sheet.id) state.origin = null;
    state.sheet = sheet;
    this.draw();
  }

  async refresh() {
    const { state, documents } = this;
    await this.settings.refresh();
    await this.readForm();
    const reply = await documents.read("sheets");
    if (!reply) return;
    const unnamed = reply.isWhole ? [] : state.sheets.filter((each) => !each.id);
    state.sheets = [...reply.sheets, ...unnamed];
    // A sheet that is being edited stays, even in the players' edition when that has nothing of it.
    if (state.isEditing && state.origin && !state.sheets.some((each) => each.file === state.sheet.file))
      state.sheets.push({ ...state.sheet, isEmpty: true });
    const first = state.sheets[0] ?? { ...NO_SHEET, isEmpty: true };
    const sheet = state.sheets.find((each) => each.file === state.sheet.file) ?? first;
    this.select(sheet);
    await Promise.all([
      state.origin || this.readForm(),
      sheet.isEmpty || documents.showPages(this.pages, sheet.file, this.edition),
    ]);
  }

  /** Open the form of the sheet on show, or take in what has been saved elsewhere. */
  async readForm() {
    const { state, form } = this;
    const { id } = state.sheet;
    if (!id || !app.writable || !app.overview.readable) return;
    let origin = null;
    try {
      await (state.origin && form.draft?.id === id ? form.refresh() : form.open(id));
      origin = await form.read(id);
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind !== "refused") throw error; // else the sheet is deleted
    }
    if (id === state.sheet.id) state.origin = origin;
    this.draw();
  }

  draw() {
    const { sheets, sheet, isEditing, origin } = this.state;
    showRows(this.list, sheets, JSON.stringify, (listed) => {
      const pick = () => {
        this.select(listed);
        void refresh();
      };
      const kind = [kindBeside(listed), listed.isEmpty && "empty"].filter(Boolean).join(", ");
      const made = element("button", { type: "button", "aria-description": kind }, listed.title);
      const row = element("div", { onclick: pick }, made, element("span", { class: "hint" }, kind));
      return [row, () => (made.ariaPressed = String(listed.file === this.state.sheet.file))];
    });
    this.title.replaceChildren(sheet.title, " ", element("span", { class: "hint" }, kindBeside(sheet)));
    this.download.disabled = !sheet.file || sheet.isEmpty;
    this.documents.showLabel(this.edition);
    this.empty.hidden = !sheet.isEmpty;
    this.empty.textContent = WHY_EMPTY[this.edition];
    Object.assign(this.sheetSettings, { hidden: !sheet.id || !app.writable, open: isEditing });
    this.form.element.hidden = this.form.draft?.id !== sheet.id;
    this.removal.hidden = !origin?.written;
    this.removal.textContent = origin?.inherited ? "Put back the original" : "Delete this sheet";
  }

  async checked() {
    await Promise.all([this.form.preview(true), this.settings.checked()]);
  }

  async settle() {
    await Promise.all([this.form.settle(), this.settings.pane.settle()]);
  }
}
