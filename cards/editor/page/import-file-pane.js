// The top of the import dialog: what can be said of the file as a whole, and the remarks that concern no one rule.

import { app } from "./app.js";
import { counted, element, fill } from "./dom.js";
import { KINDS_LIST, redraw, remarkOn, rolledBox } from "./import-rule.js";

/** @import { FoundColumn, ImportState, Listing } from "./import-state.js" */

/** @type {Record<string, string>} */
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
  gm: "Game master only",
  "left out": "Leave out",
};
/** More notes than these are folded away, so that the first card stays in sight. */
const MOST_OPEN_NOTES = 2;
/** So are more columns than fill two lines. */
const MOST_OPEN_COLUMNS = matchMedia("(width < 620px)").matches ? 4 : 14;
/** With fewer rules there is nothing to search for. */
const FEWEST_TO_SEARCH = 6;

export class FilePane {
  /** @param {ImportState} state */
  constructor(state) {
    this.state = state;
    this.format = element("select", { onchange: () => state.choose({ format: this.format.value }) });
    this.pages = element("input", { type: "text", placeholder: "such as 3-5, 9", autocomplete: "off" });
    this.kind = element("input", { type: "text", list: KINDS_LIST, autocomplete: "off" });
    this.search = element("input", { type: "search", oninput: () => this.filter() });
    this.onlyWarned = element("input", { type: "checkbox", onchange: () => this.filter() });
    this.fields = {
      format: element("label", {}, "Read as", this.format),
      pages: fieldForm("Pages", this.pages, "Read", () => state.choose({ pages: this.pages.value.trim() })),
      kind: fieldForm("Kind of all", this.kind, "Set", () => this.setEveryKind()),
      search: element("label", {}, "Find", this.search),
      onlyWarned: element("label", { class: "check" }, this.onlyWarned, element("span")),
    };
    this.kinds = element("datalist", { id: KINDS_LIST });
    this.columnList = element("div", { class: "columns" });
    this.columns = element("details", {}, element("summary", {}, "Columns: say what each one is"), this.columnList);
    this.tables = element("div", { class: "import-tables" });
    this.remarks = element("div", { class: "remarks" });
    const tools = element("div", { class: "import-tools" }, ...Object.values(this.fields));
    this.element = element("div", { class: "import-file", hidden: true }, tools, this.kinds);
    this.element.append(this.remarks, this.columns, this.tables);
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
    fields.search.hidden = rules.length < FEWEST_TO_SEARCH && !state.query;
    fields.onlyWarned.hidden = (rules.length < FEWEST_TO_SEARCH || !warned) && !state.onlyWarned;
    const kinds = [...new Set([...rules.map((rule) => rule.kind), ...(app.overview.kinds ?? listing.kinds)])];
    redraw(this.kinds, kinds, () => kinds.filter(Boolean).map((kind) => option(kind, "")));
    this.columns.hidden = columns.length === 0;
    redraw(this.columnList, [columns, listing.reading], () => this.columnFields(listing));
    const tables = listing.tables.filter((table) => !table.rule);
    const boxes = () => tables.map((table) => rolledBox(state, table, listing.tables.length > 1));
    redraw(this.tables, [tables, listing.reading], boxes);
    const remarks = listing.problems.filter((remark) => "" in remark.places);
    redraw(this.remarks, [remarks, listing.unmade], () => fileRemarks(remarks, listing.unmade));
  }

  /**
   * Where a file has several tables, each one's columns stand under its place.
   * @param {Listing} listing
   */
  columnFields({ columns, roles }) {
    const hasSeveral = columns.some((column) => column.table !== columns[0].table);
    return columns.flatMap((column, at) => [
      hasSeveral && column.table !== columns[at - 1]?.table && element("p", {}, `The table at ${column.table}`),
      this.columnField(column, roles),
    ]);
  }

  /**
   * @param {FoundColumn} column
   * @param {string[]} roles
   */
  columnField({ id, heading, role, sample }, roles) {
    const { state } = this;
    const select = element("select", { "data-id": id, "aria-label": `Column “${heading}”` });
    fill(select, ...roles.map((each) => option(each, ROLE_NAMES[each] ?? each)));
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

  filter() {
    Object.assign(this.state, { query: this.search.value, onlyWarned: this.onlyWarned.checked });
    this.state.changed();
  }
}

/**
 * Return the ids of the rules that have a warning.
 * @param {Listing} listing
 */
export function warnedRules({ problems }) {
  const warnings = problems.filter((remark) => remark.severity !== "note");
  return new Set(warnings.flatMap((remark) => Object.keys(remark.places)).filter(Boolean));
}

/**
 * @param {Listing["problems"]} remarks
 * @param {number} unmade
 */
function fileRemarks(remarks, unmade) {
  const serious = remarks.filter((remark) => remark.severity !== "note").map((remark) => remarkOn(remark, ""));
  const notes = remarks.filter((remark) => remark.severity === "note").map((remark) => remarkOn(remark, ""));
  const lost = `The file is read in another way now, which leaves ${counted(unmade, "change")} of yours unmade.`;
  const summary = element("summary", {}, `${counted(notes.length, "note")} on the file`);
  return [
    unmade > 0 && element("p", { class: "fault warning" }, lost),
    ...serious,
    ...(notes.length > MOST_OPEN_NOTES ? [element("details", {}, summary, ...notes)] : notes),
  ];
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
