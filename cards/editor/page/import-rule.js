// One rule in the import dialog: its part of the file, its cards, the remarks on it, and the ways to change it.

import { button, counted, element, fill } from "./dom.js";
import { Gallery } from "./gallery.js";

/** @import { Details, FoundRule, FoundTable, ImportState, Original, Remark } from "./import-state.js" */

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
  }

  /**
   * @param {FoundRule} rule
   * @param {Remark[]} remarks
   * @param {FoundTable[]} tables
   */
  show(rule, remarks, tables) {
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
    parts.join.hidden = !rule.before || Boolean(state.listing?.isRuleFile);
    parts.join.setAttribute("aria-disabled", String(Boolean(rule.whyNotJoined)));
    parts.group.ariaLabel = rule.name;
    const boxes = () => tables.map((table) => rolledBox(state, table, tables.length > 1));
    redraw(parts.tables, [tables, state.listing?.reading], boxes);
    const details = state.detailsOf(rule.id);
    if (!details) return;
    parts.split.hidden = details.lines.length === 0;
    parts.caption.textContent = captionOf(rule, details);
    parts.gallery.show("gm", details.cards);
    redraw(parts.original, details.original, () => originalOf(details.original));
    redraw(parts.remarks, [rule, remarks, details.faults, details.gm], () => remarksOf(rule, remarks, details));
    const isSplit = state.splitting?.rule === rule.id;
    parts.split.ariaExpanded = String(isSplit);
    redraw(parts.splitter, isSplit && details.lines, () => (isSplit ? [this.splitForm(details)] : []));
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
    const { state, rule } = this;
    const lines = state.detailsOf(rule.id)?.lines ?? [];
    const firstTitle = lines.findIndex((line, at) => at > 0 && line.title);
    const line = firstTitle < 0 ? Math.min(1, lines.length - 1) : firstTitle;
    const isOpen = state.splitting?.rule === rule.id;
    state.splitting = isOpen || line < 0 ? null : { rule: rule.id, line, name: this.nameFor(lines[line]) };
    state.changed();
    const next = this.parts?.splitter.querySelector("input:checked") ?? this.parts?.split;
    if (next instanceof HTMLElement) next.focus();
    this.parts?.splitter.scrollIntoView({ block: "nearest" });
  }

  /** @param {Details["lines"][number]} line */
  nameFor(line) {
    return line.title || `${this.rule.name}, continued`;
  }

  /** @param {Details} details */
  splitForm({ lines }) {
    const { state } = this;
    const splitting = /** @type {NonNullable<ImportState["splitting"]>} */ (state.splitting);
    const name = element("input", { type: "text", value: splitting.name, required: true, pattern: ".*\\S.*" });
    name.addEventListener("input", () => (splitting.name = name.value));
    const choices = lines.map((line, at) => {
      const onchange = () => {
        Object.assign(splitting, { line: at, name: this.nameFor(line) });
        name.value = splitting.name;
      };
      const radio = element("input", { type: "radio", name: "line", checked: at === splitting.line, onchange });
      return element("label", { class: line.title ? "title" : undefined }, radio, element("span", {}, line.words));
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const other = `${splitting.rule}/${state.choices.mends.length}`;
      const { rule, line, name: words } = splitting;
      Object.assign(state, { splitting: null, toFocus: other });
      const lineWords = lines[line]?.words;
      state.mend({ action: "split", rule, other, line, lineWords, words }, `“${words}” is a rule of its own.`);
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // the dialog stays open
      this.toggleSplitting();
    };
    const legend = element("legend", {}, "At which line does the new rule start?");
    return element(
      "form",
      { onsubmit, onkeydown },
      element("fieldset", {}, legend, element("div", { class: "lines" }, ...choices)),
      element(
        "div",
        { class: "row" },
        element("label", { class: "kind" }, "Its name", name),
        element("button", { class: "primary" }, "Split here"),
        button("Do not split", () => this.toggleSplitting()),
      ),
    );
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
 * @param {FoundTable} table
 * @param {boolean} isOneOfSeveral
 */
export function rolledBox(state, table, isOneOfSeveral) {
  const onchange = () => {
    const said = `The table at ${table.where} is ${box.checked ? "" : "not "}rolled.`;
    state.choose({ rolled: { ...state.choices.rolled, [table.id]: box.checked ? "yes" : "no" } }, said);
  };
  const box = element("input", { type: "checkbox", checked: table.rolled, "data-id": table.id, onchange });
  const caption = isOneOfSeveral ? `The table at ${table.where} is rolled` : "The table is rolled";
  return element("label", { class: "check" }, box, caption);
}

/**
 * @param {Remark} remark
 * @param {string} id of a rule, or "" for the file
 */
export function remarkOn({ severity, message, places }, id) {
  const where = places[id] && element("b", {}, `${places[id][0].toUpperCase()}${places[id].slice(1)}:`);
  return element("p", { class: `fault ${severity}`, role: severity === "error" && "alert" }, where, message);
}

/**
 * @param {FoundRule} rule
 * @param {Details} details
 */
function captionOf(rule, { cards, dealt }) {
  if (!cards.length) return "It has no card until its fault is mended, which you can do once it is added.";
  const count = cards.length > 1 ? `, with ${counted(cards.length - 1, "card")} for its rows` : "";
  if (rule.secret) return "Secret: players do not get this card";
  return dealt ? `As players see it${count}` : "On sheets only: the deck has no such card";
}

/**
 * @param {FoundRule} rule
 * @param {Remark[]} remarks
 * @param {Details} details
 */
function remarksOf(rule, remarks, { faults, gm }) {
  const clash = `You already have “${rule.renamedFrom}”, so this one gets a number.`;
  return [
    ...faults.map((message) => element("p", { class: "fault error" }, message)),
    rule.renamedFrom !== "" && element("p", { class: "fault warning" }, clash),
    ...remarks.map((remark) => remarkOn(remark, rule.id)),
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
