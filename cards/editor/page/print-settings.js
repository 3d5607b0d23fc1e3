// The form of the print settings.

import { app, change, refresh } from "./app.js";
import { element, fill } from "./dom.js";
import { select } from "./fields.js";
import { captionOf, field } from "./form.js";
import { FormPane } from "./form-pane.js";

/** @import { RecordValue } from "./data.js" */

const TRIAL_SETTINGS = ["paper", "size", "theme"];
const FIRST_SETTINGS = ["paper", "margin", "size", "theme", "backs", "cuts"];
const SETTING_CAPTIONS = new Map([
  ["size", "Card size"],
  ["notes", "House-rule notes"],
  ["cuts", "Cutting guides"],
  ["overflow", "A long rule goes on"],
]);
const MARGIN_HINT = "mm that your printer cannot reach. Leave it empty for a common inkjet.";
const CHOICE_CAPTIONS = {
  card: "Another card",
  back: "The back",
  duplex: "Two-sided, long edge",
  "duplex-short": "Two-sided, short edge",
  "by-hand": "Two-sided, turned by hand",
  fold: "Beside the front, to fold",
};

/** Print settings. They are saved to the pack or, when the page cannot write, only tried. */
export class SettingsPane {
  /** @param {string[]} [keys] all, if none are given */
  constructor(keys) {
    this.keys = keys;
    this.inForce = "";
    this.pane = new FormPane("print", { layOut: (record) => this.form(record) });
    this.element = element("div", { class: "settings" }, this.pane.element);
  }

  async refresh() {
    if (!app.writable) {
      if (!this.element.matches(":focus-within")) fill(this.element, ...this.trialFields());
    } else if (app.overview.readable) {
      await (this.pane.draft ? this.pane.refresh() : this.pane.open(""));
      const inForce = JSON.stringify([app.overview.settings, app.overview.baseTheme]);
      if (inForce !== this.inForce && !this.element.matches(":focus-within")) this.pane.draw(false);
      this.inForce = inForce;
      await this.pane.preview(false);
    }
  }

  /** @param {RecordValue} record */
  form(record) {
    const keys = this.keys ?? [...new Set([...FIRST_SETTINGS, ...Object.keys(record.shape.fields)])];
    const fields = keys.map((key) => {
      if (key === "theme" && app.overview.baseTheme) return baseThemeField(app.overview.baseTheme);
      if (key === "margin") return field(record, key, { hint: MARGIN_HINT });
      if (!(key in app.overview.choices)) return field(record, key);
      const inForce = String(record.get(key)) || (app.overview.settings?.[key] ?? "");
      return settingField(key, app.overview.choices[key], inForce, (value) => record.set(key, value));
    });
    const others = fields.splice(FIRST_SETTINGS.length);
    return element(
      "div",
      { class: "fields" },
      ...fields,
      others.length > 0 && element("details", {}, element("summary", {}, "More settings"), ...others),
      element("p", { class: "hint" }, "These are saved with your rules."),
    );
  }

  trialFields() {
    return TRIAL_SETTINGS.filter((key) => this.keys?.includes(key) ?? true).map((key) => {
      const saved = app.overview.settings?.[key] ?? "";
      /** @param {string} value */
      const pick = (value) => {
        if (value === saved) delete app.trial[key];
        else app.trial[key] = value;
        void refresh();
      };
      // A theme's file is the pack's to name, and cannot just be tried.
      return settingField(key, [...app.overview.choices[key].filter(isBuiltIn), saved], app.trial[key] ?? saved, pick);
    });
  }
}

/**
 * The theme of a pack with fonts of its own, which must keep them.
 * @param {string} theme
 */
function baseThemeField(theme) {
  const choose = (/** @type {string} */ chosen) => void change("set base theme", { theme: chosen });
  return settingField("theme", app.overview.choices.theme.filter(isBuiltIn), theme, choose);
}

/** @param {string} choice */
function isBuiltIn(choice) {
  return !choice.includes("/");
}

/**
 * @param {string} key
 * @param {string[]} choices
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
function settingField(key, choices, value, onChange) {
  const caption = SETTING_CAPTIONS.get(key) ?? captionOf(key);
  const named = choices.filter(isBuiltIn).map((each) => [each, captionOf(each).replace("-", " ")]);
  const choice = select(caption, choices, value, onChange, { ...Object.fromEntries(named), ...CHOICE_CAPTIONS });
  choice.remove(0); // it shows the value in force, so there is no "as usual"
  return element(
    "label",
    { class: "field", "data-key": key },
    element("span", { class: "field-head caption" }, caption),
    choice,
  );
}
