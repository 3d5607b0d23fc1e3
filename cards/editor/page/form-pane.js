// One form with its draft: opening it, saving it, and showing its faults.

import { ask, Refusal, report } from "./api.js";
import { app, change, refresh, refreshAfterPause } from "./app.js";
import { button, element, fill, toast } from "./dom.js";
import { Draft } from "./draft.js";
import { inFormTerms } from "./fault-wording.js";
import { firstBox, focus, recordControls, recordFields } from "./form.js";
import { FormState } from "./form-state.js";
import { tableControl, takeOdds } from "./table-grid.js";
import { finishTyping } from "./typing.js";
import { yamlPane } from "./yaml-pane.js";

/**
 * @import { Path } from "./data.js"
 * @import { Control } from "./dom.js"
 * @import { SubjectKind } from "./draft.js"
 * @import { FormOwner } from "./form-state.js"
 * @import { Fault, Opened, Preview, Remedy } from "./replies.js"
 *
 * @typedef {object} PaneOptions
 * @property {(form: FormState) => Control} [layOut] arranges the fields
 * @property {() => Record<string, unknown>} [previewFields]
 * @property {(preview: Preview) => void} [previewed]
 * @property {() => void} [opened]
 */

recordControls.set("table", tableControl);

/** How long a field stays marked after the keyboard was sent to it. */
const FLASH_MILLISECONDS = 900;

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
    /** The reply that opened it. @type {Opened | null} */
    this.opened = null;
    /** What the form holds, unless it is edited as YAML. @type {FormState | null} */
    this.state = null;
    /** The form or the YAML on show. @type {Control | null} */
    this.drawn = null;
    /** The faults on show, each with its note and the box that is marked for it. @type {Map<string, Element[]>} */
    this.notes = new Map();
    /** The count of the draft's edits for which those faults were found. */
    this.faultsAt = 0;
    /** The name to show on the card, while one is being typed. */
    this.typedName = "";
    this.isPreviewingName = false;
    this.turn = 0;
    this.notice = element("div", { class: "banner error", role: "alert", hidden: true });
    this.form = element("fieldset", { class: "form", disabled: !app.writable });
    this.element = element("div", { class: "form-pane" }, this.notice, this.form);
  }

  /** Resolve once all that can be saved is. */
  async settle() {
    finishTyping();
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
    await this.settle();
    if (mine !== this.turn) return;
    if (this.state) this.state.current = null;
    await this.show(opened, { resume: true });
  }

  close() {
    this.turn += 1;
    this.draft = this.state = this.drawn = null;
    this.notice.hidden = true;
    fill(this.form);
  }

  /**
   * @param {Opened} opened
   * @param {{resume: boolean}} options whether to take up unsaved typing that the browser has kept
   */
  async show(opened, { resume }) {
    const isSame = opened.id === this.draft?.id;
    if (!isSame && this.draft?.isDirty)
      toast(`Your last change to “${this.draft.saved.name || this.draft.id}” is not saved. It waits there.`);
    const whileOpen = (/** @type {() => unknown} */ work) => async () => void (this.draft === draft && (await work()));
    /** @type {Draft} */
    const draft = new Draft(this.kind, opened, {
      saved: whileOpen(() => this.preview(false)),
      replaced: whileOpen(() => this.draw()),
      stateChanged: whileOpen(() => this.showRefusal()),
    });
    if (resume) draft.resume();
    this.draft = draft;
    this.opened = opened;
    if (draft.isDirty) this.asYaml = draft.typed.source !== draft.saved.source;
    if (!isSame || this.asYaml === Boolean(this.state)) this.drawn = null;
    this.options.opened?.();
    this.draw();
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
    else this.redraw(); // the pack's other rules and settings show in menus
  }

  /** @param {boolean} asYaml */
  async switchTo(asYaml) {
    await this.settle();
    if (this.draft?.isDirty) throw new Refusal("refused", "Mend or discard what is not saved first.");
    this.asYaml = asYaml;
    if (this.draft) await this.open(this.draft.id);
  }

  /** Show what the draft holds. */
  draw() {
    const { draft } = this;
    if (!draft) return;
    if (!this.drawn) {
      this.state = this.asYaml ? null : this.newState();
      this.state?.take(draft.typed);
      const { layOut = (form) => recordFields(form.root) } = this.options;
      this.drawn = this.state ? layOut(this.state) : yamlPane(this);
      this.typedName = "";
      this.notes.clear();
      fill(this.form, this.drawn[0]);
    }
    this.state?.take(draft.typed);
    if (this.state) this.redraw();
    else this.drawn[1]?.();
  }

  /** Bring the form's controls up to date with its fields. If one that has the keyboard moves, the keyboard follows. */
  redraw() {
    const { state } = this;
    if (!state) return;
    const { current } = state;
    const hadKeyboard = current?.control?.contains(document.activeElement);
    const control = current?.control;
    this.drawn?.[1]?.();
    if (!current || !hadKeyboard || control?.isConnected) return;
    const box = focus(current);
    if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) box.selectionStart = box.value.length;
  }

  newState() {
    /** @type {FormOwner} */
    const owner = {
      // A form that is no longer on show may still hear of a picture or a paste, which is not for the open rule.
      edit: (content, typedIn) =>
        state === this.state && this.draft?.edit(content, typedIn ? `field ${typedIn.id}` : ""),
      redraw: () => this.redraw(),
      starter: async (key) => (await ask("gm", "starter", { key, id: this.draft?.id }).catch(report))?.data ?? "",
    };
    const state = new FormState({ type: "record", record: app.schemas.roots[this.kind] }, owner);
    return state;
  }

  /**
   * Put the keyboard in the field at a path, or else in the nearest field around it.
   * @param {Path} path
   */
  focusAt(path) {
    const field = this.reveal(path);
    const box = field ? focus(field) : firstBox(this.form);
    box?.focus();
    box?.scrollIntoView({ block: "center" });
    box?.animate({ backgroundColor: ["var(--accent)", "transparent"] }, FLASH_MILLISECONDS);
  }

  /**
   * Return the field at a path, with whatever hid it unfolded.
   * @param {Path} path
   */
  reveal(path) {
    const field = this.state?.at(path);
    for (const each of field?.ancestry ?? []) {
      if (!each.parent || each.control?.isConnected) continue;
      each.parent.isUnfolded = true;
      this.redraw();
    }
    return field;
  }

  /**
   * Show a name on the card before it takes effect. One request is under way at a time.
   * @param {string} name
   */
  async previewName(name) {
    this.typedName = name;
    if (this.isPreviewingName) return;
    this.isPreviewingName = true;
    await this.draft?.saving;
    for (let shown; shown !== this.typedName && !this.draft?.saving;) {
      shown = this.typedName;
      await this.preview(false);
    }
    this.isPreviewingName = false;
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
      const name = this.typedName || undefined;
      const fields = { kind: this.kind, id: draft.id, thorough, name, ...this.options.previewFields?.() };
      const preview = await ask("gm", "preview", fields);
      if (draft !== this.draft) return;
      this.options.previewed?.(preview);
      if (edits !== draft.edits || draft.isDirty) return; // its paths and remedies are for older content
      if (this.state) takeOdds(this.state.root, preview.odds ?? []);
      this.redraw();
      // What only the full check finds stays on show until that check has run again.
      if (thorough || preview.faults.length || preview.cards) this.showFaults(preview.faults);
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "bug") report(error);
    }
  }

  /**
   * A fault that is as it was keeps its note, so that a click on a remedy is not cut short.
   * @param {Fault[]} faults
   */
  showFaults(faults) {
    this.faultsAt = this.draft?.edits ?? 0;
    const wanted = new Map(faults.map((fault) => [JSON.stringify(fault), fault]));
    for (const [key, [note, box]] of this.notes) {
      if (wanted.has(key) && note.isConnected) continue;
      note.remove();
      box?.removeAttribute("aria-describedby");
      box?.removeAttribute("aria-invalid");
      this.notes.delete(key);
    }
    for (const [key, fault] of wanted) if (!this.notes.has(key)) this.notes.set(key, this.showFault(fault));
  }

  /**
   * Put a fault under its field. Returns its note, and the box that is marked for it.
   * @param {Fault} fault
   */
  showFault(fault) {
    const fixes = fault.fixes.filter((fix) => app.writable && (this.state || "op" in fix));
    const remedies = fixes.map((fix) => button(fix.label, () => this.mend(fault, fix), { class: "link" }));
    const settings = { class: `fault ${fault.severity}`, id: `fault-${++lastId}`, role: "status" };
    const field = this.reveal(fault.path);
    const records = field?.ancestry.flatMap((each) => each.record?.name ?? []);
    const message = records ? inFormTerms(fault.message, records) : fault.message;
    const note = element("p", settings, message, element("span", { class: "remedies" }, ...remedies));
    const row = field?.ancestry.findLast((each) => each.row?.isConnected)?.row;
    if (row) row.append(note);
    else this.form[this.state ? "prepend" : "append"](note);
    const box = row && field && firstBox((!fault.inValue && field.keyControl) || field.main?.control || field.control);
    box?.setAttribute("aria-describedby", note.id);
    if (fault.severity === "error") box?.setAttribute("aria-invalid", "true");
    return box ? [note, box] : [note];
  }

  /**
   * Apply a remedy, and put the keyboard in the field that it added, or else in the one that it mended.
   * @param {Fault} fault
   * @param {Remedy} remedy
   */
  async mend(fault, remedy) {
    if ("op" in remedy) {
      if (await change(remedy.op, remedy.fields)) await refresh();
      return;
    }
    const { state } = this;
    if (!state || this.faultsAt !== this.draft?.edits) return;
    const mended = state.at(fault.path);
    const neighbours = mended.parent?.items ?? [];
    state.current = null;
    state.root.set(remedy.data);
    const added = mended.parent?.items.find((item) => item.isWritten && !neighbours.includes(item));
    focus(added ?? mended, !added && !fault.inValue);
  }

  /** Say why what is typed is not saved, and offer ways out. */
  showRefusal() {
    const { draft } = this;
    const refusal = draft?.refusal;
    this.notice.hidden = !refusal || refusal.kind === "gone";
    if (!draft || !refusal) return;
    const discard = () => {
      draft.discard();
      this.open(draft.id).catch(report).finally(refreshAfterPause); // which leaves a rule that has gone meanwhile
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
