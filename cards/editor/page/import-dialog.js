// Importing a file, a folder or pasted text: its cards are shown, and can be mended, before anything is added.

import { Refusal, uploadAll } from "./api.js";
import { app, change, offerUndo } from "./app.js";
import { button, counted, element, showDialog } from "./dom.js";
import { chooseFolder, droppedFolder } from "./folders.js";
import { FilePane, warnedRules } from "./import-file-pane.js";
import { RuleRow } from "./import-rule.js";
import { ImportState } from "./import-state.js";

/**
 * @import { Listing } from "./import-state.js"
 * @typedef {{title: string, start: () => Promise<void>}} NewProject is started if rules are added while none is open
 */

/** Rules this far out of sight are drawn too, so that the Tab key always finds the next one's controls. */
const LOOK_AHEAD = "500px";

/** @type {HTMLDialogElement | null} */
let lastOpened = null;
/** The text that was last pasted, so that it can be changed and tried again. */
let lastPasted = "";

/**
 * @param {File} file which may be a folder that was dropped
 * @param {NewProject} [project]
 */
export function importFile(file, project) {
  const folder = droppedFolder(file);
  return new ImportDialog(file.name, project).read(folder ?? new Map([[file.name, file]]), folder ? file.name : "");
}

/**
 * Ask for a folder, and import its files as one pack.
 * @param {NewProject} [project]
 */
export async function importFolder(project) {
  const files = await chooseFolder();
  const [name] = [...files.keys()][0].split("/");
  await new ImportDialog(name, project).read(files, name);
}

/**
 * Ask for text, and import it as a file.
 * @param {NewProject} [project]
 */
export function importText(project) {
  const text = element("textarea", { rows: 14, value: lastPasted, required: true, "aria-label": "Text to import" });
  const hint = "Rules under their titles, a table, or cells from a spreadsheet. You see the cards before any is added.";
  const form = element("form", { class: "import-paste" }, element("p", { class: "hint" }, hint), text);
  form.append(element("button", { class: "primary" }, "Show the cards"));
  const dialog = showDialog("Paste text", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    lastPasted = text.value;
    dialog.close();
    void importFile(new File([text.value], "Pasted text.txt"), project);
  });
  text.focus();
  text.select();
}

class ImportDialog {
  /**
   * @param {string} name
   * @param {NewProject} [project]
   */
  constructor(name, project) {
    lastOpened?.close(); // Python keeps one import at a time
    this.project = project;
    this.state = new ImportState(project?.title ?? "", () => this.show());
    this.pane = new FilePane(this.state);
    /** @type {Map<string, RuleRow>} */
    this.rows = new Map();
    /** The listing that the rows were made for. @type {Listing | null} */
    this.arranged = null;
    this.list = element("ol", { class: "import-rules", "aria-label": "Rules in the file" });
    this.failure = element("p", { class: "fault error", role: "alert", hidden: true });
    this.body = element("div", { class: "import-body" }, this.failure, this.pane.element, this.list);
    this.status = element("p", { class: "working", role: "status" }, "Reading…");
    this.undo = button("Undo", () => this.state.undo(), { disabled: true });
    this.confirm = button("Add", () => this.add(), { class: "primary", disabled: true });
    const cancel = button("Cancel", () => this.dialog.close());
    const footer = element("footer", {}, this.status, this.undo, cancel, this.confirm);
    /** @type {HTMLDialogElement} */
    this.dialog = showDialog(`Import ${name}`, this.body, footer);
    lastOpened = this.dialog;
    this.dialog.classList.add("import");
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
    this.dialog.addEventListener("cancel", (event) => this.onEscape(event));
    this.dialog.addEventListener("close", () => this.state.inSight.clear());
    const sight = { root: this.body, rootMargin: LOOK_AHEAD };
    this.observer = new IntersectionObserver((entries) => this.noteSight(entries), sight);
  }

  /**
   * @param {Map<string, File> | Promise<Map<string, File>>} files
   * @param {string} folder the name of the folder that they lie in, if any
   */
  async read(files, folder) {
    const { state } = this;
    try {
      Object.assign(state, { folder, files: await uploadAll(await files) });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      state.failure = error.message;
      this.show();
      return;
    }
    await state.look();
    if (!this.confirm.disabled) this.confirm.focus();
    else if (state.listing?.hasPages) this.pane.pages.focus();
  }

  show() {
    const { state } = this;
    const { listing } = state;
    const count = listing?.names.length ?? 0;
    Object.assign(this.failure, { hidden: !state.failure, textContent: state.failure });
    this.status.className = state.looking ? "working" : "";
    const status = state.looking ? "Reading…" : state.said || "Nothing is added yet.";
    if (this.status.textContent !== status) this.status.textContent = status;
    this.undo.disabled = state.history.length === 0;
    this.confirm.disabled = count === 0 || state.failure !== "" || state.isAdding;
    this.confirm.textContent = count ? `Add ${counted(count, "rule")}` : "Add";
    // Until Python has answered, the controls stay as the user has set them.
    if (!listing || state.looking) return;
    const focused = document.activeElement;
    this.pane.show(listing);
    this.showRules(listing);
    this.placeKeyboard(focused);
  }

  /** @param {Listing} listing */
  showRules(listing) {
    const isNew = listing !== this.arranged;
    if (isNew) this.arrange(listing);
    const warned = this.pane.onlyWarned.checked ? warnedRules(listing) : null;
    for (const rule of listing.rules) {
      const row = /** @type {RuleRow} */ (this.rows.get(rule.id));
      row.element.hidden = warned !== null && !warned.has(rule.id);
      if (isNew || this.state.inSight.has(rule.id)) row.show(rule, listing);
    }
  }

  /**
   * Give each rule of a new listing its row. Rows that stay are not moved, so the keyboard and the scroll stay too.
   * @param {Listing} listing
   */
  arrange(listing) {
    this.arranged = listing;
    const ids = new Set(listing.rules.map((rule) => rule.id));
    for (const [id, row] of this.rows) {
      if (ids.has(id)) continue;
      this.observer.unobserve(row.element);
      row.element.remove();
      this.rows.delete(id);
      this.state.inSight.delete(id);
    }
    let next = this.list.firstElementChild;
    for (const rule of listing.rules) {
      const row = this.rows.get(rule.id) ?? new RuleRow(this.state, rule);
      this.rows.set(rule.id, row);
      this.observer.observe(row.element);
      if (row.element === next) next = next.nextElementSibling;
      else this.list.insertBefore(row.element, next);
    }
  }

  /**
   * Put the keyboard on the rule that a change has made. If its control has gone, find the nearest thing to it.
   * @param {Element | null} focused what had it before the redraw
   */
  placeKeyboard(focused) {
    const { state } = this;
    const made = this.rows.get(state.toFocus);
    state.toFocus = "";
    const isLost = !document.activeElement?.matches("dialog :enabled, dialog [tabindex], dialog summary");
    if (made) {
      made.name.focus({ preventScroll: true });
      made.element.scrollIntoView({ block: "nearest" });
    } else if (isLost && focused && focused !== document.body) {
      const table = state.listing?.tables.find((each) => each.id === focused.getAttribute("data-id"));
      const row = this.rows.get(table?.rule ?? [...state.inSight][0]);
      const box = table && row?.element.querySelector(`[data-id="${CSS.escape(table.id)}"]`);
      (box instanceof HTMLElement ? box : (row?.name ?? this.confirm)).focus({ preventScroll: !table });
    }
  }

  /** @param {IntersectionObserverEntry[]} entries */
  noteSight(entries) {
    for (const { target, isIntersecting } of entries) {
      const id = target.getAttribute("data-id") ?? "";
      if (isIntersecting) this.state.inSight.add(id);
      else this.state.inSight.delete(id);
    }
    this.show();
    void this.state.fetchDetails();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!(event.ctrlKey || event.metaKey)) return;
    const isTyping = document.activeElement?.matches("[type=text], [type=search]");
    if (event.key === "Enter") {
      this.confirm.focus(); // a kind that is being typed takes effect as its field is left
      this.confirm.click();
    } else if (event.key.toLowerCase() === "z" && !event.shiftKey && !isTyping) {
      event.stopPropagation();
      this.state.undo();
    }
  }

  /** @param {Event} event */
  onEscape(event) {
    const warning = "Press Escape again to close, and lose your changes.";
    if (!this.state.history.length || this.state.said === warning) return;
    event.preventDefault();
    this.state.say(warning);
  }

  async add() {
    const { state } = this;
    const reading = state.listing?.reading;
    state.isAdding = true;
    await state.looking;
    // Other pages or columns give other rules, which the user has yet to see.
    const isAsSeen = state.listing?.reading === reading && !state.failure;
    state.say(isAsSeen ? "Adding…" : "");
    if (isAsSeen && !app.project) await this.project?.start();
    const added = isAsSeen && app.project ? await change("import", state.request()) : null;
    state.isAdding = false;
    state.say("");
    if (!added) return;
    this.dialog.close();
    await app.go("rules", added.id);
    offerUndo(`Added ${counted(added.count, "rule")}.`);
  }
}
