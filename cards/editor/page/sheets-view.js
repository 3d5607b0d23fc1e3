// The reference sheets and the screen: their pages, their settings and their downloads.

import { app, change, offerUndo, refresh } from "./app.js";
import { mapping } from "./data.js";
import { askChoice, button, element, fill } from "./dom.js";
import { recordFields } from "./form.js";
import { FormPane } from "./form-pane.js";
import { DocumentPane, downloadButton, pageGallery } from "./print-parts.js";
import { SettingsPane } from "./print-settings.js";

/** @typedef {{file: string, title: string, id: string, forPlayers: boolean}} ListedSheet */

/** What can be added: a file name, a description and the first keys. @type {[string, string, Record<string, string>][]} */
const NEW_SHEETS = [
  ["sheet", "Rules in columns, with all their details", { title: "Reference sheet" }],
  ["gm-screen", "Each rule in a box, on wide panels", { title: "Game master’s screen", style: "screen" }],
  ["cheat-sheet", "A page to hand to players, with no secrets", { title: "Cheat sheet", for: "players" }],
];
const BUTTONS = { rules: "Rules", kinds: "Kinds", chapters: "Chapters", columns: "Columns", fit: "Most pages" };

export class SheetsView {
  constructor() {
    this.file = "";
    this.forPlayers = false;
    this.shownList = "";
    this.pages = pageGallery();
    this.documents = new DocumentPane("gm", [this.pages]);
    this.settings = new SettingsPane(["paper", "margin", "theme"]);
    this.form = new FormPane("sheet", {
      layOut: (sheet) => recordFields(sheet, { always: ["title"], buttons: BUTTONS }),
    });
    this.list = element("div", { class: "sheet-list", role: "group", "aria-label": "Sheets" });
    this.title = element("h2");
    this.actions = element("div", { class: "row" });
    this.sheetSettings = element("details", { class: "sheet-settings", hidden: true });
    this.sheetSettings.append(
      element("summary", {}, "What is on this sheet, and how"),
      this.form.element,
      this.actions,
    );

    const { documents } = this;
    const download = downloadButton("Download", () => ({ edition: this.edition, file: this.file }));
    const tools = element("div", { class: "toolbar" }, this.title, download);
    documents.element.append(
      tools,
      documents.label,
      documents.state,
      element("div", { class: "sheet-body" }, this.sheetSettings, this.pages.element),
    );
    const side = element(
      "aside",
      { class: "side", "aria-label": "Sheets and their settings" },
      documents.editionToggle(),
      this.list,
    );
    side.append(
      element("div", { class: "row" }, app.writable && button("+ New sheet or screen", () => this.askForNew())),
      this.settings.element,
    );
    this.element = element("div", { class: "print-view" }, side, documents.element);
  }

  /** A cheat sheet is the players', whichever edition is picked. */
  get edition() {
    return this.forPlayers ? "players" : this.documents.edition;
  }

  /**
   * Open a sheet's settings, even while a fault keeps its pages from being made.
   * @param {string} [id]
   */
  async show(id) {
    if (!id) return;
    this.file = `${id}.pdf`;
    this.sheetSettings.open = true;
    await this.showSettings(id);
    await this.checked();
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
    if (!added) return;
    this.file = `${added.id}.pdf`;
    this.sheetSettings.open = true;
    this.pages.clear();
  }

  async refresh() {
    const { documents } = this;
    documents.showLabel(this.edition);
    await this.settings.refresh();
    const reply = await documents.read("sheets");
    if (!reply) {
      if (this.form.draft) await this.form.refresh().catch(() => this.form.close());
      return;
    }
    /** @type {ListedSheet[]} */
    const sheets = reply.sheets;
    // A sheet whose settings are being edited stays open, though it may be empty for a moment.
    const isEdited = this.form.draft && this.sheetSettings.matches(":focus-within");
    const sheet = sheets.find((each) => each.file === this.file) ?? (isEdited ? undefined : sheets[0]);
    this.file = sheet?.file ?? this.file;
    this.title.textContent = sheet?.title ?? "Nothing is on this sheet";
    this.forPlayers = sheet?.forPlayers ?? false;
    documents.showLabel(this.edition);
    this.showList(sheets);
    await this.showSettings(sheet?.id ?? (isEdited ? this.form.draft?.id : ""));
    if (sheet) await documents.showPages(this.pages, sheet.file, this.edition);
    else this.pages.clear();
  }

  /** @param {ListedSheet[]} sheets */
  showList(sheets) {
    if (JSON.stringify(sheets) !== this.shownList) {
      this.shownList = JSON.stringify(sheets);
      fill(this.list, ...sheets.map(({ file, title }) => button(title, () => this.pick(file), { "data-file": file })));
    }
    for (const each of this.list.children) each.ariaPressed = String(each.getAttribute("data-file") === this.file);
  }

  /** @param {string} file */
  pick(file) {
    this.file = file;
    this.forPlayers = false;
    this.documents.clear();
    void refresh();
  }

  /** @param {string} [id] */
  async showSettings(id) {
    this.sheetSettings.hidden = !id || !app.writable;
    if (!id || !app.writable) {
      this.form.close();
      return;
    }
    await (this.form.draft?.id === id ? this.form.refresh() : this.form.open(id));
    const { inherited, written } = await this.form.read(id);
    const remove = async () => {
      if (!(await change(inherited ? "put back" : "delete", { kind: "sheet", id }))) return;
      this.form.close();
      offerUndo(inherited ? "The sheet is as its game has it again." : "The sheet is deleted.");
    };
    const label = inherited ? "Put back the original" : "Delete this sheet";
    fill(this.actions, written && button(label, remove, { class: "link" }));
  }

  checked() {
    return this.form.preview(true);
  }

  async settle() {
    await Promise.all([this.form.settle(), this.settings.pane.settle()]);
  }
}
