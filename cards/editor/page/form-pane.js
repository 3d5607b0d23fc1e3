// One form with its draft: opening it, saving it, showing its faults, and editing it as YAML.

import { ask, Refusal, report } from "./api.js";
import { app, refreshAfterPause } from "./app.js";
import { RecordValue } from "./data.js";
import { button, element, fill, focusField, toast } from "./dom.js";
import { Draft } from "./draft.js";
import { fieldAt, recordControls } from "./form.js";
import { showOdds, tableControl } from "./table-grid.js";

/**
 * @import { Data } from "./data.js"
 * @import { SubjectKind } from "./draft.js"
 * @typedef {{severity: string, message: string, path: string[], inValue: boolean, fixes: {label: string, data: Data}[]}} Fault
 *
 * @typedef {object} PaneOptions
 * @property {(record: RecordValue, draft: Draft) => HTMLElement} [layOut] arranges the fields
 * @property {() => Record<string, unknown>} [previewFields]
 * @property {(preview: any) => void} [previewed]
 * @property {() => void} [opened]
 */

recordControls.set("table", tableControl);

let lastId = 0;

export class FormPane {
  /**
   * @param {SubjectKind} kind
   * @param {PaneOptions} [options]
   */
  constructor(kind, options = {}) {
    this.kind = kind;
    this.options = options;
    this.asYaml = kind === "file";
    /** @type {Draft | null} */
    this.draft = null;
    /** The reply that opened it. @type {any} */
    this.opened = null;
    this.turn = 0;
    this.shownFaults = "";
    this.notice = element("div", { class: "banner error", role: "alert", hidden: true });
    this.form = element("fieldset", { class: "form", disabled: !app.writable });
    this.element = element("div", { class: "form-pane" }, this.notice, this.form);
  }

  /** Resolve once all that can be saved is. */
  async settle() {
    await this.draft?.saving;
  }

  /** @param {string} id */
  async read(id) {
    return await ask("gm", this.kind === "file" ? "open file" : "open", { kind: this.kind, id });
  }

  /** @param {string} id */
  async open(id) {
    const mine = ++this.turn;
    await this.settle();
    const opened = await this.read(id);
    if (mine === this.turn) await this.show(opened, { resume: true });
  }

  close() {
    this.turn += 1;
    this.draft = null;
    this.notice.hidden = true;
    fill(this.form);
  }

  /**
   * @param {any} opened
   * @param {{resume: boolean}} options whether to take up unsaved typing that the browser has kept
   */
  async show(opened, { resume }) {
    const isSame = opened.id === this.draft?.id;
    if (!isSame && this.draft?.isDirty)
      toast(`Your last change to “${this.draft.saved.name || this.draft.id}” is not saved. It waits there.`);
    const whileOpen = (/** @type {() => any} */ work) => () => (this.draft === draft ? work() : undefined);
    /** @type {Draft} */
    const draft = new Draft(this.kind, opened, {
      saved: whileOpen(() => this.preview(false)),
      replaced: whileOpen(() => this.draw(true)),
      stateChanged: whileOpen(() => this.showRefusal()),
    });
    if (resume) draft.resume();
    this.draft = draft;
    this.opened = opened;
    if (draft.isDirty) this.asYaml = draft.typed.source !== draft.saved.source;
    this.options.opened?.();
    this.draw(isSame);
    if (draft.isDirty) refreshAfterPause();
    await draft.save();
  }

  /** Take in what another program or tab has saved, unless something typed here is still unsaved. */
  async refresh() {
    const { draft, turn } = this;
    if (!draft) return;
    if (draft.isDirty) {
      await draft.save();
      return;
    }
    const { edits } = draft;
    const opened = await this.read(draft.id);
    if (turn !== this.turn || draft !== this.draft || edits !== draft.edits || draft.saving) return;
    const isChanged = this.asYaml ? opened.source !== draft.saved.source : opened.version !== draft.version;
    // Nothing is unsaved here, so any typing that the browser has kept is another tab's.
    if (isChanged || (opened.name ?? "") !== draft.saved.name) await this.show(opened, { resume: false });
  }

  /** @param {boolean} asYaml */
  async switchTo(asYaml) {
    await this.settle();
    if (this.draft?.isDirty) throw new Refusal("refused", "Mend or discard what is not saved first.");
    this.asYaml = asYaml;
    if (this.draft) await this.open(this.draft.id);
  }

  /**
   * Replace the form's content, as a click on a remedy does.
   * @param {Data} data
   */
  replace(data) {
    this.draft?.edit({ data }, "");
    this.draw(true);
  }

  /**
   * Put the keyboard in the field at a path, or else in the nearest field around it.
   * @param {(string | number)[]} path
   */
  focusAt(path) {
    focusField(fieldAt(this.form, path));
  }

  /** @param {boolean} keepFocus */
  draw(keepFocus) {
    const { draft } = this;
    if (!draft) return;
    const restoreFocus = keepFocus ? focusKeeper(this.form) : () => {};
    const record = app.schemas.records[app.schemas.roots[this.kind]];
    /** @param {Data} data */
    const onChange = (data) => draft.edit({ data }, focusedField());
    const form = () => this.options.layOut?.(new RecordValue(record, draft.typed.data, onChange), draft);
    fill(this.form, ...(this.asYaml ? this.yamlEditor(draft) : [form()]));
    this.shownFaults = "";
    restoreFocus();
  }

  /** @param {Draft} draft */
  yamlEditor(draft) {
    const { source } = draft.typed;
    if (source === null) {
      const openFile = button("Open the whole file", () => app.go("pack", this.opened.file));
      return [element("p", {}, "This shares its lines with other things in the file. "), openFile];
    }
    const value = source || (this.kind === "file" ? "" : `${JSON.stringify(this.opened.key)}:\n  `);
    const area = element("textarea", { class: "yaml", "aria-label": "YAML", spellcheck: "false", wrap: "off", value });
    area.addEventListener("input", () => draft.edit({ source: area.value }, "source"));
    area.addEventListener("keydown", keepIndentation);
    const { merged } = this.opened;
    const summary = element("summary", {}, "The whole rule, with all that it inherits");
    return [
      element("p", { class: "hint" }, `In ${this.opened.file ?? draft.id}. Indent with spaces, two for each level.`),
      area,
      merged && element("details", { open: !source }, summary, element("pre", {}, merged)),
    ];
  }

  /**
   * Show the faults and odds, and pass the reply on for the card.
   * @param {boolean} thorough
   */
  async preview(thorough) {
    const { draft } = this;
    if (!draft || this.kind === "file") return;
    const { edits } = draft;
    try {
      const fields = { kind: this.kind, id: draft.id, thorough, ...this.options.previewFields?.() };
      const preview = await ask("gm", "preview", fields);
      if (draft !== this.draft) return;
      this.options.previewed?.(preview);
      if (edits !== draft.edits || draft.isDirty) return; // its paths and remedies are for older content
      showOdds(this.form, preview.odds ?? []);
      // What only the full check finds stays on show until that check has run again.
      if (thorough || preview.faults.length || preview.cards) this.showFaults(preview.faults);
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "bug") report(error);
    }
  }

  /** @param {Fault[]} faults */
  showFaults(faults) {
    const said = JSON.stringify(faults);
    if (said === this.shownFaults) return;
    this.shownFaults = said;
    for (const old of this.form.querySelectorAll(".fault")) old.remove();
    for (const input of this.form.querySelectorAll("[aria-describedby]")) {
      input.removeAttribute("aria-describedby");
      input.removeAttribute("aria-invalid");
    }
    for (const fault of faults) {
      const field = fieldAt(this.form, fault.path);
      const edits = this.draft?.edits;
      const fixes = (this.asYaml || !app.writable ? [] : fault.fixes).map(({ label, data }) => {
        const mend = () => {
          if (edits !== this.draft?.edits) return;
          this.replace(data);
          focusField(fieldAt(this.form, fault.path));
        };
        return button(label, mend, { class: "link" });
      });
      const settings = { class: `fault ${fault.severity}`, id: `fault-${++lastId}`, role: "status" };
      const note = element("p", settings, fault.message, element("span", { class: "remedies" }, ...fixes));
      if (field === this.form && !this.asYaml) field.prepend(note);
      else (field.closest(".top-fields") ?? field).append(note);
      const value =
        fault.inValue &&
        field.querySelector(":is(.main, .row-words, .grower:not(.before-sign)) > textarea, input + input");
      const input = value || field.querySelector("input, textarea, select");
      input?.setAttribute("aria-describedby", note.id);
      if (fault.severity === "error" && field !== this.form) input?.setAttribute("aria-invalid", "true");
    }
  }

  /** Say why what is typed is not saved, and offer ways out. */
  showRefusal() {
    const { draft } = this;
    const refusal = draft?.refusal;
    this.notice.hidden = !refusal || refusal.kind === "gone";
    if (!draft || !refusal) return;
    const discard = () => {
      draft.discard();
      this.open(draft.id).catch(report);
    };
    const isConflict = refusal.kind === "conflict";
    fill(
      this.notice,
      element("span", {}, `Not saved. ${refusal.message}`),
      isConflict && button("Keep mine", () => draft.keepMine()),
      button(isConflict ? "Take theirs" : "Discard my change", discard),
    );
  }
}

/** Names for the fields in which the user has typed. @type {WeakMap<Element, string>} */
const fieldNames = new WeakMap();

function focusedField() {
  const focused = document.activeElement;
  if (!isTextField(focused)) return "";
  if (!fieldNames.has(focused)) fieldNames.set(focused, `field ${++lastId}`);
  return fieldNames.get(focused) ?? "";
}

/**
 * Return a function that puts the keyboard back where it now is, once a form has been drawn again.
 * @param {HTMLElement} form
 */
function focusKeeper(form) {
  const controls = () => [...form.querySelectorAll("input, textarea, select, button")];
  const focused = document.activeElement;
  const position = focused ? controls().indexOf(focused) : -1;
  return () => {
    const again = controls()[position];
    if (again instanceof HTMLElement) again.focus();
    if (!isTextField(focused) || !isTextField(again)) return;
    // A space that was just typed is not saved yet, and must not vanish under the user's hands.
    if (again.value === focused.value.trim()) again.value = focused.value;
    again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
}

/**
 * @param {Element | null | undefined} control
 * @returns {control is HTMLInputElement | HTMLTextAreaElement}
 */
function isTextField(control) {
  return control?.matches("input[type=text], textarea") ?? false;
}

/**
 * Start a new line as deep as the last, or deeper after a colon.
 * @param {KeyboardEvent} event
 */
function keepIndentation(event) {
  const area = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
  const depth = line.length - line.trimStart().length + (/:( [|>]-?)?$/.test(line) ? 2 : 0);
  area.setRangeText(`\n${" ".repeat(depth)}`, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input"));
}
