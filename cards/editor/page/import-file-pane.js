// The top of the import dialog: what can be said of the file as a whole, and the remarks that concern no one rule.

import { app } from "./app.js";
import { counted, element, fill } from "./dom.js";
import { KINDS_LIST, redraw, remarkOn, rolledBoxes } from "./import-rule.js";

/** @import { FoundColumn, ImportState, Listing } from "./import-state.js" */

/** Each `ColumnRole` of `cards/importers/choices.py`. */
const ROLE_NAMES = {
  name: "Name",
  text: "Text",
  subtitle: "Subtitle",
  kind: "Kind",
  count: "Copies",
  color: "Colour",
  icon: "Icon",
  picture: "Picture",
  rolls: "Rolls",
  fact: "Key figure",
  section: "Section",
  gm: "Game master",
  "left out": "Leave out",
};
/** More notes than these are folded away, so that the first card stays in sight. */
const MOST_OPEN_NOTES = 2;
/** So are more columns than fill two lines. */
const MOST_OPEN_COLUMNS = matchMedia("(width < 620px)").matches ? 4 : 14;
/** Fewer rules are quickly scrolled through. */
const FEWEST_TO_FILTER = 6;

export class FilePane {
  /** @param {ImportState} state */
  constructor(state) {
    this.state = state;
    this.format = element("select", { onchange: () => state.choose({ format: this.format.value }) });
    this.pages = element("input", { type: "text", placeholder: "such as 3-5, 9", autocomplete: "off" });
    this.kind = element("input", { type: "text", list: KINDS_LIST, autocomplete: "off" });
    this.onlyWarned = element("input", { type: "checkbox", onchange: () => state.changed() });
    this.fields = {
      format: element("label", {}, "Read as", this.format),
      pages: fieldForm("Pages", this.pages, "Read", () => state.choose({ pages: this.pages.value.trim() })),
      kind: fieldForm("Kind of all", this.kind, "Set", () => this.setEveryKind()),
      onlyWarned: element("label", { class: "check" }, this.onlyWarned, element("span")),
    };
    this.kinds = element("datalist", { id: KINDS_LIST });
    this.columnList = element("div", { class: "columns" });
    this.tables = element("div", { class: "import-tables" });
    const summary = element("summary", {}, "Columns and tables: say what each one is");
    this.columns = element("details", {}, summary, this.columnList, this.tables);
    this.remarks = element("div", { class: "remarks" });
    const tools = element("div", { class: "import-tools" }, ...Object.values(this.fields));
    this.element = element("div", { class: "import-file", hidden: true }, tools, this.kinds);
    this.element.append(this.remarks, this.columns);
    /** The choices that the fields were last filled from. */
    this.shown = state.choices;
  }

  /** @param {Listing} listing */
  show(listing) {
    const { state, fields } = this;
    const { format, formats, rules, columns } = listing;
    if (this.element.hidden) this.columns.open = !rules.length || columns.length <= MOST_OPEN_COLUMNS;
    this.element.hidden = false;
    const guess = format && !state.listed?.format ? `${format} (guessed)` : "a guess";
    redraw(this.format, guess, () => [option("", guess), ...formats.map((each) => option(each, each))]);
    this.format.value = state.choices.format;
    if (this.shown.pages !== state.choices.pages) this.pages.value = state.choices.pages;
    this.shown = state.choices;
    const warned = warnedRules(listing).size;
    fill(/** @type {Element} */ (fields.onlyWarned.lastChild), `Only the ${counted(warned, "rule")} with warnings`);
    fields.format.hidden = listing.isRuleFile || listing.hasPages;
    fields.pages.hidden = !listing.hasPages;
    fields.kind.hidden = rules.length < 2;
    fields.onlyWarned.hidden = (rules.length < FEWEST_TO_FILTER || !warned) && !this.onlyWarned.checked;
    const kinds = [...new Set([...rules.map((rule) => rule.kind), ...(app.overview.kinds ?? listing.kinds)])];
    redraw(this.kinds, kinds, () => kinds.filter(Boolean).map((kind) => option(kind, "")));
    redraw(this.columnList, [columns, listing.reading], () => this.columnFields(columns));
    const tables = listing.tables.filter((table) => !table.rule);
    this.columns.hidden = columns.length + tables.length === 0;
    redraw(this.tables, [tables, listing.reading], () => rolledBoxes(state, tables, "The table"));
    const remarks = listing.problems.filter((remark) => !remark.rule);
    redraw(this.remarks, remarks, () => fileRemarks(remarks));
  }

  /**
   * Where a file has several tables, each one's columns stand under its place.
   * @param {FoundColumn[]} columns
   */
  columnFields(columns) {
    const hasSeveral = columns.some((column) => column.table !== columns[0].table);
    return columns.flatMap((column, at) => [
      hasSeveral && column.table !== columns[at - 1]?.table && element("p", {}, `The table at ${column.table}`),
      this.columnField(column),
    ]);
  }

  /** @param {FoundColumn} column */
  columnField({ id, heading, role, sample }) {
    const { state } = this;
    const select = element("select", { "data-id": id, "aria-label": `Column “${heading}”` });
    fill(select, ...Object.entries(ROLE_NAMES).map(([each, name]) => option(each, name)));
    select.value = role;
    select.addEventListener("change", () => state.choose({ roles: { ...state.choices.roles, [id]: select.value } }));
    const about = element("span", { class: "hint" }, sample || "(empty)");
    return element("label", { title: heading }, element("b", {}, heading), about, select);
  }

  setEveryKind() {
    const words = this.kind.value.trim();
    const said = words ? `Every rule is of the kind “${words}”.` : "No rule has a kind of its own.";
    this.state.mend({ action: "kind", rule: "", words }, said);
  }
}

/**
 * Return the ids of the rules that have a warning.
 * @param {Listing} listing
 */
export function warnedRules({ problems }) {
  return new Set(problems.filter((remark) => remark.rule && remark.severity !== "note").map((remark) => remark.rule));
}

/** @param {Listing["problems"]} remarks */
function fileRemarks(remarks) {
  const serious = remarks.filter((remark) => remark.severity !== "note").map(remarkOn);
  const notes = remarks.filter((remark) => remark.severity === "note").map(remarkOn);
  if (notes.length <= MOST_OPEN_NOTES) return [...serious, ...notes];
  const summary = element("summary", {}, `${counted(notes.length, "note")} on the file`);
  return [...serious, element("details", {}, summary, ...notes)];
}

/**
 * A field that takes effect with Enter, or with its button.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} verb
 * @param {() => void} submit
 */
function fieldForm(label, input, verb, submit) {
  const form = element("form", {}, element("label", {}, label, input), element("button", {}, verb));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return form;
}

/**
 * @param {string} value
 * @param {string} caption
 */
function option(value, caption) {
  return element("option", { value }, caption);
}
