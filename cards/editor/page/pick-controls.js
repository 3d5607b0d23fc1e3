// Filtering and sorting rules by kind and by fact, for a hand or the deck. Python does the filtering and the sorting.

import { keysAt, wordsAt } from "./data.js";
import { button, element, showRows } from "./dom.js";

/**
 * @import { Data } from "./data.js"
 * @typedef {{facts: string[], fact: string, values: string[]}} Choices the values are of that fact, or else kinds
 */

const SORTS_OF_EVERY_RULE = ["name", "kind"];

export class PickControls {
  /**
   * @param {() => Data} picks gives the keys `kinds`, `where` and `sort`, as a hand has them
   * @param {(path: string[], value: Data) => void} edit changes one of them
   * @param {() => unknown} askForChoices
   */
  constructor(picks, edit, askForChoices) {
    this.picks = picks;
    this.edit = edit;
    /** The fact whose values are on offer. With none, the kinds are. */
    this.fact = "";
    /** @type {Choices} */
    this.choices = { facts: [], fact: "", values: [] };
    this.facts = element("select", { "aria-label": "Filter by" });
    this.facts.addEventListener("change", () => {
      this.fact = this.facts.value;
      this.draw();
      askForChoices();
    });
    this.values = element("div", { class: "values", role: "group", "aria-label": "Values to let through" });
    this.inForce = element("div", { class: "filters" });
    this.sorts = element("div", { class: "sorts" });
    const filterBy = element("label", { class: "row" }, "Filter by", this.facts);
    this.filter = element("div", { class: "filter" }, filterBy, this.values, this.inForce);
  }

  /** @param {Choices} choices */
  offer(choices) {
    this.choices = choices;
    if (!choices.facts.includes(this.fact)) this.fact = "";
    this.draw();
  }

  /**
   * @param {string} fact
   * @param {string} value
   * @param {boolean} isWanted
   */
  letThrough(fact, value, isWanted) {
    const others = wordsAt(this.picks(), pathOf(fact)).filter((each) => each !== value);
    this.edit(pathOf(fact), isWanted ? [...others, value] : others);
  }

  draw() {
    const { fact, choices } = this;
    showOptions(this.facts, "Kind", choices.facts, fact);
    showRows(this.values, choices.fact === fact ? choices.values : [], String, (value) => {
      const box = element("input", {
        type: "checkbox",
        onchange: () => this.letThrough(this.fact, value, box.checked),
      });
      const update = () => (box.checked = wordsAt(this.picks(), pathOf(this.fact)).includes(value));
      return [element("label", { class: "check" }, box, value), update];
    });

    const filters = ["", ...keysAt(this.picks(), ["where"])].flatMap((name) =>
      wordsAt(this.picks(), pathOf(name)).map((value) => [name, value]),
    );
    showRows(this.inForce, filters, JSON.stringify, ([name, value]) => {
      const label = `${name || "Kind"}: ${value}`;
      return [button(label, () => this.letThrough(name, value, false), { title: "Take this filter off" })];
    });
    this.drawSorts();
  }

  /** Show a menu for each fact to sort by, and one more. */
  drawSorts() {
    const sort = () => wordsAt(this.picks(), ["sort"]);
    showRows(this.sorts, [...Array(sort().length + 1).keys()], String, (position) => {
      const label = position ? "then by" : "Sort by";
      const menu = element("select", { "aria-label": label });
      menu.addEventListener("change", () => {
        const names = [...sort().slice(0, position), menu.value, ...sort().slice(position + 1)];
        this.edit(["sort"], names.filter(Boolean));
      });
      const update = () => {
        const { facts } = this.choices;
        const own = SORTS_OF_EVERY_RULE.filter((name) => !facts.some((fact) => fact.toLowerCase() === name));
        const others = sort().filter((_, at) => at !== position);
        const offered = [...own, ...facts].filter((name) => !others.includes(name));
        showOptions(menu, position ? "nothing" : "the rules’ order", offered, sort()[position] ?? "");
      };
      return [element("label", { class: "row" }, label, menu), update];
    });
  }
}

/** @param {string} fact */
function pathOf(fact) {
  return fact ? ["where", fact] : ["kinds"];
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string} first the caption of the empty choice
 * @param {string[]} choices
 * @param {string} chosen
 */
function showOptions(menu, first, choices, chosen) {
  showRows(menu, [...new Set(["", ...choices, chosen])], String, (choice) => [new Option(choice || first, choice)]);
  menu.value = chosen;
}
