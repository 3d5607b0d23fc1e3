// The form of one player's hand. All that it shows is drawn from its draft and from what Python offers.

import { ask, Refusal, report } from "./api.js";
import { app, change, offerUndo, refresh } from "./app.js";
import { withValue, wordsAt } from "./data.js";
import { button, counted, element, fill, matcher, searchable, showRows } from "./dom.js";
import { showChoices, textInput } from "./fields.js";
import { FormPane } from "./form-pane.js";
import { PickControls } from "./pick-controls.js";
import { addPicture } from "./pictures.js";
import { bindText } from "./typing.js";

/**
 * @import { Data } from "./data.js"
 * @typedef {{id: string, name: string, kind: string, filtered: boolean}} OfferedRule
 * @typedef {{severity: string, message: string, file: string, field: string}} HandFault
 *
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} label
 * @property {string[]} cards the names of the rules that show it
 * @property {string} otherwise what it is while it is empty, if another figure stands in for it
 * @property {string} range
 * @property {[string, string][]} choices each with its caption, if it is not a range
 */

export class HandPane extends FormPane {
  /** @param {() => Promise<void>} showCards */
  constructor(showCards) {
    super("hand");
    this.showCards = showCards;
    /** @type {{rules: OfferedRule[], figures: Figure[], faults: HandFault[]}} */
    this.offered = { rules: [], figures: [], faults: [] };
    this.query = "";
    this.showsOnlyDealt = false;
    this.picks = new PickControls(
      () => this.data,
      (path, value) => this.edit(path, value),
      () => this.preview(),
    );

    this.name = textInput("Player’s name", "Mira");
    this.showName = bindText(
      this.name,
      () => this.draft?.typed.name ?? "",
      (name) => name && this.draft?.edit({ name }, ""),
      () => false,
    );
    this.inherited = element("p", { class: "hint" }, "This hand is inherited, so it keeps its name.");
    this.nameFaults = element("div");
    this.otherFaults = element("div");
    const search = element("input", { type: "search", placeholder: "Find a rule", "aria-label": "Find a rule" });
    search.addEventListener("input", () => {
      this.query = search.value;
      this.drawRules();
    });
    const onlyDealt = element("input", { type: "checkbox" });
    onlyDealt.addEventListener("change", () => {
      this.showsOnlyDealt = onlyDealt.checked;
      this.drawRules();
    });
    const finding = element(
      "div",
      { class: "row" },
      search,
      element("label", { class: "check" }, onlyDealt, "Only ticked"),
    );
    this.rules = element("div", { class: "ticks", role: "group", "aria-label": "Rules of this hand" });
    this.dealt = element("span", { class: "hint" });
    this.figures = element("div", { class: "hand-figures" });
    this.figuresHint = element("span", { class: "hint" });
    this.back = element("div", { class: "row" });
    this.backFaults = element("div");
    this.removal = button("", () => this.remove(), { class: "link" });
    this.fields = element(
      "div",
      { class: "fields" },
      this.otherFaults,
      section("Name", "", this.name, this.inherited, this.nameFaults),
      section("Rules", this.dealt, finding, this.rules),
      section("Filter", "Adds every rule that fits.", this.picks.filter, this.picks.sorts),
      section("Figures", this.figuresHint, this.figures),
      section("Back", "It prints if Backs are on, under Deck.", this.back, this.backFaults),
      element("p", {}, this.removal),
    );
  }

  get data() {
    return this.draft?.typed.data ?? "";
  }

  /** @param {string} id */
  read(id) {
    return ask("players", "open hand", { id });
  }

  close() {
    super.close();
    this.offered = { rules: [], figures: [], faults: [] };
  }

  /**
   * @param {string[]} path
   * @param {Data} value
   */
  edit(path, value) {
    const field = path[0] === "given" ? path.join(" ") : "";
    this.draft?.edit({ data: withValue(this.data, path, value) }, field);
    this.draw();
  }

  /** Whether the hand is inherited, and this pack changes it. */
  hasHouseRule() {
    const { draft, opened } = this;
    return opened?.inherited && (opened.written || draft?.version !== opened.version);
  }

  async remove() {
    await this.settle();
    const { draft } = this;
    const putsBack = this.hasHouseRule();
    if (!draft || !(await change(putsBack ? "put back" : "delete", { kind: "hand", id: draft.id }))) return;
    draft.discard();
    offerUndo(putsBack ? "The hand is as it was inherited again." : `“${draft.id}” is deleted.`);
    await refresh();
  }

  async preview() {
    const { draft } = this;
    if (!draft) return;
    try {
      const offered = await ask("players", "hand choices", { id: draft.id, fact: this.picks.fact });
      if (draft !== this.draft) return;
      this.offered = offered;
      this.picks.offer(offered.choices);
      this.draw();
    } catch (error) {
      // The pane of cards says why, if the rules have faults.
      if (!(error instanceof Refusal) || error.kind === "bug") report(error);
      else if (error.kind === "refused" && draft === this.draft) {
        // One of the rules on offer may have been made secret.
        this.offered = { rules: [], figures: [], faults: [] };
        this.picks.offer({ facts: [], fact: "", values: [] });
        this.draw();
      }
    }
    await this.showCards();
  }

  draw() {
    const { draft, opened } = this;
    if (!draft || !opened) return;
    if (!this.fields.parentNode) fill(this.form, this.fields);
    this.showName();
    this.name.disabled = Boolean(opened.inherited);
    this.inherited.hidden = !opened.inherited;
    this.drawFaults(this.nameFaults, "name");
    this.drawFaults(this.otherFaults, "");
    this.drawRules();
    this.picks.draw();
    this.drawFigures();
    this.drawBack();
    this.removal.textContent = this.hasHouseRule() ? "Put back the original" : "Delete this player";
  }

  drawRules() {
    const { rules } = this.offered;
    const ticked = new Set(wordsAt(this.data, ["rules"]));
    const matches = matcher(this.query);
    const rows = rules.map((rule) => ({ ...rule, isTicked: ticked.has(rule.id) }));
    const dealt = rows.filter((row) => row.isTicked || row.filtered);
    this.dealt.textContent = `${dealt.length} of ${rules.length}`;
    const found = (this.showsOnlyDealt ? dealt : rows).filter((row) => matches(searchable(`${row.name} ${row.kind}`)));
    showRows(
      this.rules,
      found,
      (row) => `${row.id} ${row.kind}`,
      ({ id, name, kind }) => {
        const box = element("input", { type: "checkbox", "aria-label": name });
        box.addEventListener("change", () => {
          const others = wordsAt(this.data, ["rules"]).filter((each) => each !== id);
          this.edit(["rules"], box.checked ? [...others, id] : others);
        });
        const note = element("span", { class: "hint" });
        /** @param {(typeof rows)[number]} row */
        const update = ({ isTicked, filtered }) => {
          Object.assign(box, { checked: isTicked || filtered, disabled: filtered && !isTicked });
          const text = filtered ? "by the filter" : kind;
          if (note.textContent !== text) note.textContent = text;
        };
        return [element("label", { class: "check" }, box, element("span", {}, name), note), update];
      },
    );
  }

  drawFigures() {
    const { figures } = this.offered;
    this.figuresHint.textContent = figures.length
      ? "Fill in any of these, and the cards show them."
      : "These cards use none.";
    showRows(
      this.figures,
      figures,
      (figure) => JSON.stringify([figure.name, figure.choices]),
      ({ name, label, choices }) => {
        const set = (/** @type {string} */ value) => this.edit(["given", name], value);
        const captions = { "": "not given", ...Object.fromEntries(choices) };
        const value = () => wordsAt(this.data, ["given", name])[0] ?? "";
        const menu = element("select", { "aria-label": label, onchange: () => set(menu.value) });
        const input = choices.length ? menu : textInput(label);
        const showValue =
          input instanceof HTMLInputElement
            ? bindText(input, value, set)
            : () => showChoices(menu, ["", ...choices.map(([choice]) => choice)], value(), captions);
        const about = element("span", { class: "hint" });
        const faults = element("div");
        /** @param {Figure} figure */
        const update = (figure) => {
          showValue();
          input.setAttribute("placeholder", figure.otherwise);
          about.textContent = [figure.range, usedBy(figure.cards)].filter(Boolean).join(" · ");
          input.ariaInvalid = String(this.drawFaults(faults, `given ${name}`));
        };
        const caption = element("label", {}, element("span", {}, label, about), input);
        return [element("div", { class: "hand-figure" }, caption, faults), update];
      },
    );
  }

  drawBack() {
    const choose = async () => {
      const added = await addPicture();
      if (added) this.edit(["back"], added);
    };
    showRows(this.back, ["", ...wordsAt(this.data, ["back"])], String, (picture) => [
      picture
        ? button(`Remove ${picture}`, () => this.edit(["back"], ""), { class: "link" })
        : button("Choose a picture…", choose),
    ]);
    this.drawFaults(this.backFaults, "back");
  }

  /**
   * Show the faults of one field, and return whether any is an error.
   * @param {HTMLElement} parent
   * @param {string} field
   */
  drawFaults(parent, field) {
    const faults = this.offered.faults.filter((fault) => fault.field === field);
    const tidy = async () => {
      if (await change("tidy hand", { id: this.draft?.id })) offerUndo("The hand now has only what is shown here.");
    };
    showRows(parent, faults, JSON.stringify, ({ severity, message, file }) => {
      const remedies = !field && [
        button("Keep only what is shown here", tidy, { class: "link" }),
        button("Edit the YAML", () => app.go("pack", file), { class: "link" }),
      ];
      const ways = element("span", { class: "remedies" }, ...(remedies || []));
      return [element("p", { class: `fault ${severity}`, role: "status" }, message, ways)];
    });
    return faults.some((fault) => fault.severity === "error");
  }
}

/**
 * @param {string} caption
 * @param {string | HTMLElement} hint
 * @param {...HTMLElement} content
 */
function section(caption, hint, ...content) {
  const about = typeof hint === "string" ? element("span", { class: "hint" }, hint) : hint;
  const head = element("div", { class: "field-head" }, element("span", { class: "caption" }, caption), about);
  return element("div", { class: "field" }, head, ...content);
}

const MOST_CARDS_NAMED = 3;

/** @param {string[]} cards */
function usedBy(cards) {
  const others = cards.length - MOST_CARDS_NAMED;
  const named = cards.slice(0, MOST_CARDS_NAMED).join(", ");
  return others > 0 ? `${named} and ${counted(others, "other")}` : named || "no card shows it";
}
