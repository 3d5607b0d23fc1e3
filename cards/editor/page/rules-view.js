// The main view: the list of rules, one rule's form, its card and its odds.

import { report } from "./api.js";
import { app, change, offerUndo, recall, refreshAfterPause, remember } from "./app.js";
import { CardPane } from "./card-pane.js";
import { button, chooseFile, element, fill, iconButton, toast, toggle } from "./dom.js";
import { FormPane } from "./form-pane.js";
import { importFile, importFolder, importText } from "./import-dialog.js";
import { askForNewRule } from "./new-rule.js";
import { OddsPane } from "./odds-pane.js";
import { Panels } from "./panels.js";
import { addPicture, isPicture } from "./pictures.js";
import { ruleForm } from "./rule-form.js";
import { RuleList } from "./rule-list.js";
import { SettingOut } from "./setting-out.js";

/** @import { Field } from "./form-state.js" */

export class RulesView {
  constructor() {
    this.list = new RuleList({
      open: (id) => app.go("rules", id),
      chosen: () => this.panels.show("form"),
      restore: (id) => this.changeThenOpen("put back", { id, removed: true }),
      move: (id, beside, after) => change("move", { id, beside, after }).then(() => this.list.select(this.id)),
    });
    this.odds = new OddsPane(() => this.id);
    this.card = new CardPane(
      () => this.id,
      () => this.pane.preview(true),
      () => this.odds.settings,
      app.writable ? (path) => this.goToField(path) : undefined,
    );
    this.card.buttons.prepend(this.odds.opener);
    /** @type {FormPane} */
    this.pane = new FormPane("rule", {
      layOut: (form) => ruleForm(form, this.settingOut, (name) => this.pane.previewName(name)),
      previewFields: () => this.card.previewFields(),
      previewed: (preview) => this.showPreview(preview),
      opened: () => this.showHead(),
    });
    /** @type {SettingOut} */
    this.settingOut = new SettingOut(this.pane);
    this.pane.element.addEventListener("focusin", () => this.turnToRow());
    this.isOnRow = false;
    /** The id of the rule whose card is on show. */
    this.cardOf = "";
    this.head = element("div", { class: "rule-head" });
    this.putBack = button("Put back the original", () => this.restore(), { class: "link", hidden: true });
    this.empty = element("div", { class: "empty", hidden: true });
    const adders = [
      button("+ New rule", () => this.askForNew(), { class: "not-on-phone" }),
      button("Import…", () => chooseFile().then(importFile)),
    ];
    const otherImports = [
      button("Paste text…", () => importText(), { class: "link" }),
      button("Import a folder…", () => importFolder(), { class: "link" }),
    ];
    const side = element(
      "aside",
      { class: "side", "aria-label": "All rules" },
      this.list.search,
      app.writable && element("div", { class: "row" }, ...adders),
      app.writable && element("div", { class: "row other-imports" }, ...otherImports),
      this.list.element,
    );
    this.editor = element(
      "section",
      { class: "rule-editor", "aria-label": "The rule" },
      this.head,
      this.pane.element,
      this.empty,
    );
    this.work = element("div", { class: "work" }, this.editor, this.card.element, this.odds.element);
    this.element = element("div", { class: "rules-view" }, side, this.work);
    /** The field that takes the picture which is being dropped or pasted. @type {Field | undefined} */
    this.pictureField = undefined;
    if (app.writable) this.listenForPictures();
    this.panels = new Panels(this.element, { list: "All rules", form: app.writable ? "Edit" : "Rule", card: "Card" });
    if (app.writable) this.panels.element.append(button("+ New rule", () => this.askForNew()));
  }

  listenForPictures() {
    addEventListener("drop", ({ target }) => this.aimPictureAt(target), { capture: true });
    addEventListener("paste", async ({ clipboardData }) => {
      const file = clipboardData?.files[0];
      // A word processor adds a picture of the words that were copied.
      if (!file || clipboardData.getData("text/plain") || app.view !== this || !this.id) return;
      this.aimPictureAt(document.activeElement);
      if (await isPicture(file)) await this.usePicture(file);
    });
  }

  /**
   * A picture that is given on an icon or a back becomes that. Elsewhere it becomes the rule's picture.
   * @param {EventTarget | null} target
   */
  aimPictureAt(target) {
    const iconDialog = document.querySelector(".icon-grid")?.closest("dialog");
    iconDialog?.close(); // which puts the keyboard back on its field
    const aimedAt = iconDialog ? document.activeElement : target;
    const fields = this.pane.state?.root.descendants ?? [];
    const takers = fields.filter(({ shape }) => shape.role === "icon" || shape.role === "file");
    this.pictureField = takers.find(
      ({ control }) => aimedAt instanceof Node && control?.closest(".before-icon, .field")?.contains(aimedAt),
    );
  }

  /** A row's rolls print on the table's card, and its words on its own. */
  turnToRow() {
    const current = this.pane.state?.current;
    const row = current?.ancestry.findLast((field) => field.record?.name === "row");
    const name = row !== current && row?.find("name")?.text;
    if (name || this.isOnRow) this.card.turnTo(name || (this.pane.draft?.saved.name ?? ""));
    this.isOnRow = Boolean(name);
  }

  /** @param {(string | number)[]} path */
  goToField(path) {
    this.panels.show("form");
    this.pane.focusAt(path);
  }

  get id() {
    return this.pane.draft?.id ?? "";
  }

  /** @param {string} [wanted] */
  async show(wanted) {
    const { rules } = app.overview;
    const known = [wanted, this.id, recall("rule")].find((id) => rules.some((rule) => rule.id === id));
    const id = known ?? (rules.find((rule) => !rule.from) ?? rules[0])?.id;
    this.list.select(id ?? "");
    if (document.activeElement !== this.list.element) this.panels.show("form"); // the arrow keys stay in the list
    this.empty.hidden = id !== undefined;
    this.card.element.hidden = this.head.hidden = id === undefined;
    if (id === undefined) {
      this.pane.close();
      this.cardOf = "";
      this.odds.leave();
      this.odds.element.remove();
      this.showEmpty();
      return;
    }
    if (!this.odds.element.parentElement) this.work.append(this.odds.element);
    if (id !== this.id) this.editor.scrollTop = 0;
    remember("rule", id);
    await this.pane.open(id);
    refreshAfterPause();
  }

  showEmpty() {
    const problem = app.problems[0];
    if (app.overview.readable) {
      const start = app.writable && button("Write the first rule", () => this.askForNew(), { class: "primary" });
      fill(
        this.empty,
        element("h2", {}, "No rules yet"),
        element("p", {}, "Write one, or drop a file here to import it."),
        start,
      );
      return;
    }
    fill(
      this.empty,
      element("h2", {}, "A rule file cannot be read"),
      problem && element("p", { class: "fault error" }, `${problem.file}, line ${problem.line}: ${problem.message}`),
      problem && button("Open the file", () => app.go("pack", problem.file), { class: "primary" }),
    );
  }

  async refresh() {
    const isThere = app.overview.rules.some((rule) => rule.id === this.id);
    if (!isThere && !this.pane.draft?.isDirty && !app.isTyping) {
      if (this.id || app.overview.rules.length) await this.show();
      return;
    }
    if (isThere) remember("rule", this.id);
    this.list.selected = this.id;
    this.list.update();
    await this.pane.refresh();
  }

  async checked() {
    this.list.update();
    if (!this.id) this.showEmpty();
    await this.pane.preview(true);
    void this.odds.update();
  }

  async idle() {
    if (app.overview.rules.some((rule) => rule.id === this.id && rule.houseRuled)) await this.card.showMoved();
  }

  settle() {
    return this.pane.settle();
  }

  /** @param {import("./replies.js").Preview} preview */
  showPreview(preview) {
    this.putBack.hidden = !preview.houseRuled || !app.writable;
    app.citable = preview.citable ?? [];
    this.cardOf = this.id; // it may have been renamed
    this.card.show(preview);
    this.settingOut.show(preview);
    this.odds.follow(Boolean(preview.rollable));
  }

  showHead() {
    const { id, name } = this.pane.opened ?? { id: "" };
    if (id !== this.cardOf) {
      this.card.reset();
      this.settingOut.show({});
      this.odds.leave();
    }
    this.cardOf = id;
    const from = app.overview.rules.find((rule) => rule.id === id)?.from;
    const hadFocus = this.head.querySelector(".toggle:focus-within");
    const modes = toggle("Edit as", { form: "Form", yaml: "YAML" }, this.pane.asYaml ? "yaml" : "form", (mode) =>
      this.pane.switchTo(mode === "yaml").catch((error) => {
        this.showHead();
        report(error);
      }),
    );
    const actions = [
      button("Duplicate", () => this.duplicate(), { class: "link" }),
      button(from ? "Remove" : "Delete", () => this.remove(), { class: "link" }),
      !from && iconButton("up", "Move up in the deck", () => this.move(-1)),
      !from && iconButton("down", "Move down in the deck", () => this.move(1)),
    ];
    const savedAs = app.overview.ownGame ? "part of your game" : "a house rule";
    const advice = app.writable && element("span", {}, `What you change here is saved as ${savedAs}.`);
    fill(
      this.head,
      element("div", { class: "row" }, ...(app.writable ? actions : []), modes),
      from && element("p", { class: "banner" }, `From ${from}.`, this.putBack, advice),
      element("h2", { class: "visually-hidden" }, name),
    );
    if (hadFocus) /** @type {HTMLElement} */ (modes.querySelector("[aria-pressed=true]")).focus();
  }

  /**
   * @param {"new rule" | "duplicate" | "put back"} op
   * @param {Record<string, unknown>} fields
   */
  async changeThenOpen(op, fields) {
    const reply = await change(op, fields);
    if (!reply) return false;
    if (reply.id !== this.id) this.list.search.value = "";
    await app.go("rules", reply.id);
    return true;
  }

  /** @param {1 | -1} direction */
  async move(direction) {
    await this.settle();
    this.list.select(this.id);
    this.list.moveSelected(direction);
  }

  async restore() {
    if (await this.changeThenOpen("put back", { id: this.id })) offerUndo("The rule is as its game has it again.");
  }

  async remove() {
    await this.settle();
    const { rules } = app.overview;
    const at = rules.findIndex((rule) => rule.id === this.id);
    const name = this.pane.draft?.saved.name;
    const deleted = await change("delete", { id: this.id });
    if (!deleted) return;
    this.pane.draft?.discard();
    await app.go("rules", (rules[at + 1] ?? rules[at - 1])?.id);
    this.list.element.focus();
    const hands = deleted.hands
      ? ` It is also taken from ${deleted.hands.join(", ")}, with any figure or filter that only it had.`
      : "";
    offerUndo(`“${name}” is out of the pack.${hands}`);
  }

  askForNew() {
    askForNewRule((fields) => this.add(fields));
  }

  /** @param {Record<string, unknown>} fields */
  async add(fields) {
    this.pane.asYaml = false;
    await this.changeThenOpen("new rule", fields);
    this.selectName();
  }

  async duplicate() {
    await this.settle();
    if (await this.changeThenOpen("duplicate", { id: this.id })) this.selectName();
  }

  selectName() {
    const name = this.pane.state?.name.control;
    name?.focus();
    if (name instanceof HTMLInputElement) name.select();
  }

  /**
   * Make a dropped or pasted picture the open rule's.
   * @param {File} file
   */
  async usePicture(file) {
    const { state } = this.pane;
    const field = this.pictureField;
    const name = await addPicture(file);
    if (name && state) (field ?? state.root.field("art")).set(name);
    else if (name) toast(`To use it, add this line: art: ${name}`);
  }
}
