// The searchable list of rules. Only the rows in sight exist, so that thousands of rules scroll smoothly.

import { app } from "./app.js";
import { counted, element, fill, icon, matcher, searchable } from "./dom.js";

/**
 * @import { ListedRule } from "./app.js"
 * @typedef {{heading: string} | {removed: string} | ListedRule} Row
 *
 * @typedef {object} ListActions
 * @property {(id: string) => void} open
 * @property {() => void} chosen the user is done with the list
 * @property {(name: string) => void} restore
 * @property {(id: string, beside: string, after: boolean) => void} move
 */

/** A finger needs more room than a mouse. */
const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 44 : 36;
const SPARE_ROWS = 8;

export class RuleList {
  /** @param {ListActions} actions */
  constructor(actions) {
    this.actions = actions;
    this.selected = "";
    /** The row that the keyboard is on. */
    this.cursor = -1;
    this.dragged = "";
    /** @type {Row[]} */
    this.rows = [];
    /** @type {WeakMap<ListedRule, {name: string, all: string}>} */
    this.texts = new WeakMap();
    /** @type {Map<string, HTMLElement>} */
    this.drawn = new Map();
    this.search = element("input", { type: "search", placeholder: "Find a rule", "aria-label": "Find a rule" });
    this.sheet = element("div", { class: "rule-rows", role: "presentation" });
    this.element = element(
      "div",
      { class: "rule-list", role: "listbox", tabindex: 0, "aria-label": "Rules" },
      this.sheet,
    );
    this.search.addEventListener("input", () => {
      this.element.scrollTop = 0;
      this.update();
      if (!this.search.value) this.scrollToCursor();
    });
    this.search.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "Enter") return;
      event.preventDefault();
      this.element.focus();
      this.cursor = -1;
      this.step(1);
    });
    this.sheet.addEventListener("click", () => this.actions.chosen());
    this.element.addEventListener("scroll", () => this.draw());
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** Show the rules of the latest overview that match the search: by name first, then by their text. */
  update() {
    const matches = matcher(this.search.value);
    /** @type {Map<string, ListedRule[]>} */
    const groups = new Map([["Ours", []]]);
    const mentions = [];
    for (const rule of app.overview.rules) {
      const { name, all } = this.textOf(rule);
      const heading = rule.from ? `From ${rule.from}` : "Ours";
      if (!groups.has(heading)) groups.set(heading, []);
      if (matches(name)) groups.get(heading)?.push(rule);
      else if (matches(all)) mentions.push(rule);
    }
    const removed = (app.overview.removed ?? []).filter((name) => matches(searchable(name)));
    /** @type {[string, Row[]][]} */
    const sections = [...groups, ["In the text of", mentions], ["Removed", removed.map((name) => ({ removed: name }))]];
    this.rows = sections.flatMap(([heading, rows]) => (rows.length ? [{ heading }, ...rows] : []));
    if (!this.rows.length && app.overview.readable)
      this.rows = [{ heading: this.search.value ? "No rule matches" : "No rules yet" }];
    this.cursor = this.rows.findIndex((row) => "id" in row && row.id === this.selected);
    this.sheet.style.height = `${this.rows.length * ROW_HEIGHT}px`;
    this.draw();
  }

  /** @param {ListedRule} rule */
  textOf(rule) {
    const known = this.texts.get(rule);
    if (known) return known;
    const name = searchable(`${rule.name} ${rule.kind}`);
    const text = { name, all: `${name} ${searchable(rule.words)}` };
    this.texts.set(rule, text);
    return text;
  }

  /** @param {string} id */
  select(id) {
    this.selected = id;
    this.update();
    this.scrollToCursor();
  }

  scrollToCursor() {
    const list = this.element;
    const top = this.cursor * ROW_HEIGHT;
    if (this.cursor < 0) return;
    list.scrollTop = Math.min(top - ROW_HEIGHT, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
    this.draw();
  }

  /** A row that is as it was keeps its element, so that a click or a drag on it is not cut short. */
  draw() {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const count = Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const old = this.drawn;
    this.drawn = new Map();
    this.rows.slice(first, first + count).forEach((row, offset) => {
      const at = first + offset;
      const faults = "id" in row ? app.problems.filter((problem) => problem.rule === row.id) : [];
      const look = JSON.stringify([at, this.rows.length, row, faults, Boolean(app.overview.icons)]);
      const made = old.get(look) ?? this.rowElement(row, at, faults);
      if (!("heading" in row)) made.setAttribute("aria-selected", String(at === this.cursor));
      this.drawn.set(look, made);
    });
    const rows = [...this.drawn.values()];
    for (const gone of old.values()) if (!rows.includes(gone)) gone.remove();
    rows.forEach((row, at) => row.isConnected || this.sheet.insertBefore(row, this.sheet.children[at] ?? null));
    this.element.setAttribute("aria-activedescendant", this.cursor < 0 ? "" : `rule-row-${this.cursor}`);
  }

  /**
   * @param {Row} row
   * @param {number} at
   * @param {{severity: string}[]} faults
   */
  rowElement(row, at, faults) {
    const made = element("div", { id: `rule-row-${at}` });
    Object.assign(made.style, { top: `${at * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
    if ("heading" in row) {
      Object.assign(made, { className: "list-heading", role: "presentation", textContent: row.heading });
      return made;
    }
    Object.assign(made, { role: "option", ariaPosInSet: String(at), ariaSetSize: String(this.rows.length) });
    if ("removed" in row) {
      fill(
        made,
        element("s", { class: "name" }, row.removed),
        app.writable && element("span", { class: "badge" }, "put back"),
      );
      made.addEventListener("click", () => this.actions.restore(row.removed));
      return made;
    }
    const sign = icon(app.overview.icons?.[row.icon] ?? "");
    sign.style.color = row.color;
    const errors = faults.filter((fault) => fault.severity === "error").length;
    const badges = [
      errors > 0 && counted(errors, "fault"),
      faults.some((fault) => fault.severity === "warning") && "warning",
      row.secret && "secret",
      row.houseRuled && (app.overview.ownGame ? "changed" : "house rule"),
    ];
    const badge = element("span", { class: errors ? "badge error" : "badge" }, badges.find(Boolean));
    fill(made, sign, element("span", { class: "name" }, row.name), badge);
    made.addEventListener("click", () => this.actions.open(row.id));
    if (!row.from && app.writable) this.allowDragging(made, row.id);
    return made;
  }

  /**
   * @param {HTMLElement} row
   * @param {string} id
   */
  allowDragging(row, id) {
    row.draggable = true;
    row.addEventListener("dragstart", () => (this.dragged = id));
    row.addEventListener("dragend", () => (this.dragged = ""));
    row.addEventListener("dragleave", () => delete row.dataset.drop);
    row.addEventListener("dragover", (event) => {
      if (!this.dragged || this.dragged === id) return;
      event.preventDefault();
      row.dataset.drop = event.clientY > row.getBoundingClientRect().top + ROW_HEIGHT / 2 ? "after" : "before";
    });
    row.addEventListener("drop", () => {
      if (this.dragged) this.actions.move(this.dragged, id, row.dataset.drop === "after");
      delete row.dataset.drop;
    });
  }

  /**
   * Move the selected rule one place among the pack's own.
   * @param {1 | -1} direction
   */
  moveSelected(direction) {
    const own = app.overview.rules.filter((rule) => !rule.from);
    const at = own.findIndex((rule) => rule.id === this.selected);
    const neighbour = at < 0 ? undefined : own[at + direction];
    if (neighbour) this.actions.move(this.selected, neighbour.id, direction > 0);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const all = this.rows.length;
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: all, Home: -all }[event.key];
    const row = this.rows[this.cursor];
    if (event.key === "Enter") this.actions.chosen();
    if (steps && event.altKey) this.moveSelected(steps > 0 ? 1 : -1);
    else if (steps) this.step(steps);
    else if (event.key === "Enter" && row && "removed" in row) this.actions.restore(row.removed);
    else if (event.key === "Enter") document.getElementsByName("rule-name")[0]?.focus();
    else return;
    event.preventDefault();
  }

  /** @param {number} steps */
  step(steps) {
    let at = Math.max(1, Math.min(this.rows.length - 1, this.cursor + steps));
    if (this.rows[at] && "heading" in this.rows[at]) at += Math.sign(steps);
    const row = this.rows[at];
    if (!row) return;
    this.cursor = at;
    this.scrollToCursor();
    if ("id" in row) this.actions.open(row.id);
  }
}
