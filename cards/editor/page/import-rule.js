// One rule in the import dialog: its part of the file, its cards, the remarks on it, and the ways to change it.

import { button, counted, element, fill } from "./dom.js";
import { Gallery } from "./gallery.js";

/** @import { Details, FoundRule, FoundTable, ImportState, Listing, Original, Remark } from "./import-state.js" */

export const KINDS_LIST = "import-kinds";

/** It is only a name until it first comes into sight. From then on its controls stay, so that they keep the keyboard. */
export class RuleRow {
  /**
   * @param {ImportState} state
   * @param {FoundRule} rule
   */
  constructor(state, rule) {
    this.state = state;
    this.rule = rule;
    this.name = element("h3", { tabindex: -1 });
    this.head = element("div", { class: "import-head" }, this.name);
    this.element = element("li", { class: "import-rule", "data-id": rule.id }, this.head);
    /** @type {ReturnType<RuleRow["build"]> | null} */
    this.parts = null;
    /** At which it can be split. @type {Details["lines"]} */
    this.lines = [];
  }

  /**
   * @param {FoundRule} rule
   * @param {Listing} listing
   */
  show(rule, listing) {
    const { state } = this;
    this.rule = rule;
    if (this.name.textContent !== rule.name) this.name.textContent = rule.name;
    if (state.inSight.has(rule.id)) this.parts ??= this.build();
    this.showLeftOut();
    const { parts } = this;
    if (!parts) return;
    this.element.classList.toggle("secret", rule.secret);
    parts.secret.checked = rule.secret;
    if (document.activeElement !== parts.kind) parts.kind.value = rule.kind;
    parts.join.hidden = !rule.before || listing.isRuleFile;
    parts.join.setAttribute("aria-disabled", String(Boolean(rule.whyNotJoined)));
    parts.group.ariaLabel = rule.name;
    const tables = listing.tables.filter((table) => table.rule === rule.id);
    redraw(parts.tables, [tables, listing.reading], () => rolledBoxes(state, tables, "Its table or list"));
    const details = state.details.get(rule.id);
    if (!details) return;
    parts.split.hidden = details.lines.length === 0;
    parts.caption.textContent = captionOf(rule, details);
    parts.gallery.show("gm", details.cards);
    redraw(parts.original, details.original, () => originalOf(details.original));
    const remarks = listing.problems.filter((remark) => remark.rule === rule.id);
    redraw(parts.remarks, [rule.secret, remarks, details], () => remarksOf(rule, remarks, details));
    if (JSON.stringify(details.lines) !== JSON.stringify(this.lines)) this.showSplitForm(false);
    this.lines = details.lines;
  }

  showLeftOut() {
    const { leftOut, where } = this.rule;
    this.element.classList.toggle("left-out", leftOut);
    if (!this.parts) return;
    this.parts.where.textContent = leftOut ? `${where} · left out` : where;
    this.parts.leaveOut.textContent = leftOut ? "Take it back" : "Leave out";
    this.parts.body.hidden = leftOut;
  }

  build() {
    const secret = element("input", { type: "checkbox", onchange: () => this.setSecret(secret.checked) });
    const kind = element("input", { type: "text", list: KINDS_LIST, autocomplete: "off" });
    kind.addEventListener("change", () => this.setKind(kind.value.trim()));
    const parts = {
      secret,
      kind,
      where: element("span", { class: "hint" }),
      leaveOut: button("", () => this.toggleLeftOut()),
      join: button("Join to the one before", () => this.join()),
      split: button("Split…", () => this.toggleSplitting(), { hidden: true }),
      original: element("div", { class: "original", tabindex: 0, role: "region", "aria-label": "In the file" }),
      gallery: new Gallery("strip"),
      caption: element("p", { class: "import-caption" }, "Drawing…"),
      tables: element("div", { class: "import-tables" }),
      remarks: element("div", { class: "remarks" }),
      splitter: element("div", { class: "splitter" }),
      group: element("div", { class: "import-controls", role: "group" }),
      body: element("div", { class: "import-sides" }),
    };
    fill(
      parts.group,
      element("label", { class: "kind" }, "Kind", kind),
      element("label", { class: "check" }, secret, "Secret"),
      parts.tables,
      element("div", { class: "row" }, parts.join, parts.split),
    );
    const file = element("div", {}, element("p", { class: "import-caption" }, "In the file"), parts.original);
    const cards = element("div", { class: "import-cards" }, parts.caption, parts.gallery.element);
    fill(parts.body, file, cards, element("div", {}, parts.group, parts.remarks), parts.splitter);
    this.head.append(parts.where, parts.leaveOut);
    this.element.append(parts.body);
    return parts;
  }

  toggleLeftOut() {
    const { id, name, leftOut } = this.rule;
    // It folds at once, since a large file takes a moment to be listed again.
    this.rule = { ...this.rule, leftOut: !leftOut };
    this.showLeftOut();
    this.state.mend({ action: "leave out", rule: id, on: !leftOut }, `“${name}” is ${leftOut ? "back" : "left out"}.`);
  }

  /** @param {boolean} on */
  setSecret(on) {
    const { id, span } = this.rule;
    this.state.mend({ action: "secret", rule: id, on, span, reading: this.state.listing?.reading }, "");
  }

  /** @param {string} words */
  setKind(words) {
    this.state.mend({ action: "kind", rule: this.rule.id, words }, "");
  }

  join() {
    const { id, name, before, whyNotJoined } = this.rule;
    if (whyNotJoined) {
      this.state.say(whyNotJoined);
      return;
    }
    this.state.toFocus = before;
    this.state.mend({ action: "join", rule: id, other: before }, `“${name}” is joined to the one before.`);
  }

  toggleSplitting() {
    if (!this.parts) return;
    const { split, splitter } = this.parts;
    this.showSplitForm(!splitter.firstChild);
    const next = splitter.querySelector("input:checked") ?? split;
    if (next instanceof HTMLElement) next.focus();
    splitter.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isOpen */
  showSplitForm(isOpen) {
    if (!this.parts) return;
    this.parts.split.ariaExpanded = String(isOpen);
    fill(this.parts.splitter, isOpen && this.splitForm());
  }

  splitForm() {
    const { lines } = this;
    const firstTitle = lines.findIndex((line, at) => at > 0 && line.title);
    let picked = firstTitle < 0 ? Math.min(1, lines.length - 1) : firstTitle;
    const name = element("input", { type: "text", required: true, pattern: ".*\\S.*" });
    const pick = (/** @type {number} */ at) => {
      picked = at;
      name.value = lines[at].title || `${this.rule.name}, continued`;
    };
    pick(picked);
    const choices = lines.map((line, at) => {
      const radio = element("input", { type: "radio", name: "line", checked: at === picked, onchange: () => pick(at) });
      return element("label", { class: line.title ? "title" : undefined }, radio, element("span", {}, line.words));
    });
    const legend = element("legend", {}, "At which line does the new rule start?");
    const form = element(
      "form",
      {},
      element("fieldset", {}, legend, element("div", { class: "lines" }, ...choices)),
      element(
        "div",
        { class: "row" },
        element("label", { class: "kind" }, "Its name", name),
        element("button", { class: "primary" }, "Split here"),
        button("Do not split", () => this.toggleSplitting()),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.split(picked, name.value);
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // the dialog stays open
      this.toggleSplitting();
    });
    return form;
  }

  /**
   * @param {number} line
   * @param {string} words the new rule's name
   */
  split(line, words) {
    const { state, rule } = this;
    const other = `${rule.id}/${state.choices.mends.length}`;
    const lineWords = this.lines[line].words;
    this.showSplitForm(false);
    state.toFocus = other;
    state.mend({ action: "split", rule: rule.id, other, line, lineWords, words }, `“${words}” is a rule of its own.`);
  }
}

/** What each element was last drawn from. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element anew if what it shows has changed. The keyboard stays on the control with the same `data-id`.
 * @param {HTMLElement} parent
 * @param {unknown} shown
 * @param {() => import("./dom.js").Child[]} content
 */
export function redraw(parent, shown, content) {
  const key = JSON.stringify(shown);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-id");
  fill(parent, ...content());
  const again = focused && parent.querySelector(`[data-id="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * @param {ImportState} state
 * @param {FoundTable[]} tables
 * @param {string} subject what to call a table, if it is the only one
 */
export function rolledBoxes(state, tables, subject) {
  return tables.map(({ id, where, rolled }) => {
    const box = element("input", { type: "checkbox", checked: rolled, "data-id": id });
    box.addEventListener("change", () => {
      const said = `The table at ${where} is ${box.checked ? "" : "not "}rolled.`;
      state.choose({ rolled: { ...state.choices.rolled, [id]: box.checked ? "yes" : "no" } }, said);
    });
    return element(
      "label",
      { class: "check" },
      box,
      `${tables.length > 1 ? `The table at ${where}` : subject} is rolled`,
    );
  });
}

/** @param {Remark} remark */
export function remarkOn({ severity, message, where }) {
  const place = where && element("b", {}, `At ${where}:`);
  return element("p", { class: `fault ${severity}`, role: severity === "error" && "alert" }, place, message);
}

/**
 * @param {FoundRule} rule
 * @param {Details} details
 */
function captionOf(rule, { cards, dealt }) {
  if (!cards.length) return "It has no card until its fault is mended";
  const count = cards.length > 1 ? `, with ${counted(cards.length - 1, "card")} for its rows` : "";
  if (rule.secret) return "Secret: players do not get this card";
  return dealt ? `As players see it${count}` : "On sheets only: the deck has no such card";
}

/**
 * @param {FoundRule} rule
 * @param {Remark[]} remarks
 * @param {Details} details
 */
function remarksOf(rule, remarks, { faults, isFaulty, gm }) {
  const advice = "You can mend this once the rule is added. Until you do, nothing can be printed.";
  return [
    ...faults.map((message) => element("p", { class: "fault error" }, message)),
    ...remarks.map(remarkOn),
    isFaulty && element("p", { class: "fault error" }, advice),
    gm !== "" && !rule.secret && element("p", { class: "fault gm" }, element("b", {}, "Kept from players:"), gm),
  ];
}

/** @param {Original} original */
function originalOf({ headings, rows, more }) {
  const rest = more > 0 && element("p", { class: "hint" }, `and ${counted(more, "more line")}`);
  /** @param {string} words */
  const cell = (words) => element("td", {}, words);
  if (headings.length && rows.length === 1) {
    const pairs = headings.map((heading, at) =>
      element("tr", {}, element("th", { scope: "row" }, heading), cell(rows[0].cells[at])),
    );
    return [element("table", { class: "cells" }, ...pairs)];
  }
  if (headings.length) {
    const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
    const body = rows.map((row) => element("tr", {}, ...row.cells.map(cell)));
    return [element("table", { class: "cells" }, head, ...body), rest];
  }
  const lines = rows.map(({ line, cells }) =>
    element("tr", {}, element("th", { scope: "row" }, String(line)), cell(cells.join("\n"))),
  );
  return [element("table", { class: "numbered" }, ...lines), rest];
}
