// Beside a rule's card: a control for each of its inputs, and the odds as those are set. It changes no file.

import { ask, Refusal } from "./api.js";
import { recall, remember } from "./app.js";
import { button, element, fill, iconButton } from "./dom.js";
import { barGroup, coursePlot, figureList, legend } from "./odds-bars.js";
import { OddsControls } from "./odds-controls.js";

/**
 * @import { BarGroup, Figure, Plot } from "./odds-bars.js"
 * @import { RuleInput } from "./odds-controls.js"
 * @typedef {Record<string, string>} Settings by the key of each input that the user has set
 *
 * @typedef {object} Odds
 * @property {string} key changes with all that the rest depends on
 * @property {RuleInput[]} inputs
 * @property {Plot | null} [plot]
 * @property {BarGroup[]} [groups]
 * @property {Figure[]} [figures]
 * @property {string} note
 */

/** Where the form, the card and the odds fit side by side, as in odds.css. */
const WIDE_WINDOW = "(width >= 1200px)";

export class OddsPane {
  /** @param {() => string} ruleId follows a renaming */
  constructor(ruleId) {
    this.ruleId = ruleId;
    /** Null until the user has opened or closed it. @type {boolean | null} */
    this.choice = recall("odds open");
    this.isOpen = Boolean(this.choice);
    /** The id of the rule on show. */
    this.id = "";
    /** Those that no longer apply are kept, since the next keystroke may bring their input back. @type {Settings} */
    this.settings = {};
    /** Of the rules that were on show before. @type {Map<string, Settings>} */
    this.earlierSettings = new Map();
    /** The last good odds of this rule. @type {Odds | null} */
    this.odds = null;
    /** Why there are no newer ones. */
    this.refusal = "";
    this.isAsking = false;
    this.isOutdated = false;

    this.controls = new OddsControls((key, value) => this.set({ ...this.settings, [key]: value }));
    this.opener = button("Odds", () => this.choose(!this.isOpen), { "aria-controls": "odds-pane" });
    this.resetter = button("Reset", () => this.set({}), { class: "link", title: "Set each input to its default" });
    const closer = iconButton("close", "Close the odds", () => {
      void this.choose(false);
      this.opener.focus();
    });
    this.note = element("p", { class: "odds-note", role: "status" });
    this.results = element("div", { class: "odds-results", tabindex: 0, role: "group", "aria-label": "Results" });
    this.element = element(
      "aside",
      { id: "odds-pane", "aria-label": "Odds" },
      element("header", {}, element("h2", {}, "Odds"), this.resetter, closer),
      element("div", { class: "odds-body" }, this.controls.element, element("div", {}, this.note, this.results)),
    );
    this.draw();
  }

  /** Leave the rule on show, whose settings wait for it. */
  leave() {
    this.earlierSettings.set(this.id, this.settings);
    this.id = this.refusal = "";
    this.settings = {};
    this.odds = null;
    this.draw();
    this.drawResults();
  }

  /**
   * Follow a card that has been drawn. A rule that was just opened gets its odds; after an edit they wait for `update`.
   * @param {boolean} rolls whether the rule has any results
   */
  follow(rolls) {
    const isNew = !this.id;
    const suitsRule = rolls && matchMedia(WIDE_WINDOW).matches;
    const opensItself = this.choice === null && suitsRule && !this.isOpen;
    this.id = this.ruleId();
    if (isNew) this.settings = this.earlierSettings.get(this.id) ?? {};
    // It does not close in the middle of an edit, which would move the form.
    if (isNew || opensItself) this.isOpen = this.choice ?? suitsRule;
    if (isNew || opensItself) void this.update();
  }

  /** @param {boolean} isOpen */
  async choose(isOpen) {
    this.isOpen = this.choice = isOpen;
    remember("odds open", isOpen);
    await this.update();
    this.element.scrollIntoView({ block: "nearest" }); // on a phone, it opens out of sight
  }

  /** @param {Settings} settings */
  set(settings) {
    this.settings = settings;
    void this.update();
  }

  /** Ask for the odds as things now stand. One request is out at a time, so a late reply cannot pass a newer one. */
  async update() {
    this.isOutdated = true;
    this.draw();
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (this.isOutdated && this.isOpen && this.id) {
        this.isOutdated = false;
        this.draw();
        await this.askOnce();
      }
    } finally {
      this.isAsking = false;
      this.draw();
    }
  }

  async askOnce() {
    const { id } = this;
    try {
      const shown = { known: this.odds?.key, rounds: this.odds?.plot?.rounds };
      const reply = await ask("gm", "odds", { id, given: this.settings, ...shown });
      if (id !== this.id) return;
      this.refusal = "";
      if (!reply.inputs) return; // they are the ones that are known
      this.odds = reply;
      this.drawResults();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (id === this.id) this.refusal = error.message;
    }
  }

  /** Draw all but the results. */
  draw() {
    const inputs = this.odds?.inputs ?? [];
    const valueOf = (/** @type {RuleInput} */ { key, values, usual }) =>
      values.includes(this.settings[key]) ? this.settings[key] : usual;
    this.element.hidden = !this.isOpen;
    this.opener.ariaExpanded = String(this.isOpen);
    this.controls.show(inputs, valueOf);
    this.resetter.hidden = !inputs.length;
    this.results.ariaBusy = String(this.isAsking);
    this.element.classList.toggle("behind", Boolean(this.refusal));
    const note = this.refusal || (this.odds?.note ?? "");
    if (this.note.textContent !== note) this.note.textContent = note;
  }

  drawResults() {
    const { plot, groups = [], figures = [] } = this.odds ?? {};
    const isCompared = groups.some(({ bars }) => bars[0].before);
    const totals = figures.filter((figure) => plot && figure.ofCourse);
    const others = figures.filter((figure) => !totals.includes(figure));
    const bars = [isCompared && legend(), ...groups.map(barGroup)];
    fill(this.results, plot && coursePlot(plot, totals), ...bars, others.length > 0 && figureList(others));
  }
}
