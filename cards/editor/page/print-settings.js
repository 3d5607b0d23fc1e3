// The form of the print settings.

import { app, change, refresh } from "./app.js";
import { element } from "./dom.js";
import { showChoices } from "./fields.js";
import { captioned, fixedFields, joined } from "./form.js";
import { FormPane } from "./form-pane.js";
import { keyWording } from "./wording.js";

/**
 * @import { Control } from "./dom.js"
 * @import { Field } from "./form-state.js"
 */

const TRIAL_SETTINGS = ["paper", "size", "theme"];
const FIRST_SETTINGS = ["paper", "margin", "size", "theme", "backs", "cuts"];

/** Print settings. They are saved to the pack or, when the page cannot write, only tried. */
export class SettingsPane {
  /** @param {string[]} [keys] all, if none are given */
  constructor(keys) {
    this.keys = keys;
    this.pane = new FormPane("print", { layOut: (form) => this.form(form.root) });
    const tried = TRIAL_SETTINGS.filter((key) => keys?.includes(key) ?? true);
    const parts = app.writable ? [this.pane.element] : tried.map(trialSetting);
    this.element = element("div", { class: "settings" });
    this.showTrial = joined(this.element, ...parts)[1];
  }

  async refresh() {
    this.showTrial?.();
    if (!app.writable || !app.overview.readable) return;
    await (this.pane.draft ? this.pane.refresh() : this.pane.open(""));
    await this.pane.preview(false);
  }

  /** Show the faults that the full check found, and drop those that are mended. */
  checked() {
    return this.pane.preview(true);
  }

  /** @param {Field} settings */
  form(settings) {
    const known = Object.keys(settings.record?.fields ?? {});
    const others = this.keys ? [] : known.filter((key) => !FIRST_SETTINGS.includes(key));
    /** @param {string[]} keys */
    const fields = (keys) => fixedFields(element("div", { class: "fields" }), settings, keys, savedSetting);
    return joined(
      element("div", { class: "fields" }),
      fields(this.keys ?? FIRST_SETTINGS),
      others.length > 0 && joined(element("details"), element("summary", {}, "More settings"), fields(others)),
      element("p", { class: "hint" }, "These are saved with your rules."),
    );
  }
}

/** @param {Field} field */
function savedSetting(field) {
  const key = field.name;
  if (!(key in app.overview.choices)) return captioned(field);
  // A pack with fonts of its own must keep them, so there the choice is of the theme under them.
  const baseTheme = () => key === "theme" && app.overview.baseTheme;
  const menu = settingMenu(
    key,
    () => app.overview.choices[key].filter((choice) => !baseTheme() || isBuiltIn(choice)),
    () => baseTheme() || field.text || (app.overview.settings?.[key] ?? ""),
    (value) => (baseTheme() ? change("set base theme", { theme: value }) : field.set(value)),
  );
  field.row = field.control = menu[0];
  return menu;
}

/** @param {string} key */
function trialSetting(key) {
  const saved = () => app.overview.settings?.[key] ?? "";
  /** @param {string} value */
  const pick = (value) => {
    if (value === saved()) delete app.trial[key];
    else app.trial[key] = value;
    void refresh();
  };
  // A theme's file is the pack's to name, and cannot just be tried.
  const choices = () => [...app.overview.choices[key].filter(isBuiltIn), saved()];
  return settingMenu(key, choices, () => app.trial[key] ?? saved(), pick);
}

/** @param {string} choice */
function isBuiltIn(choice) {
  return !choice.includes("/");
}

/**
 * A menu that shows the value in force, and so has no "as usual".
 * @param {string} key
 * @param {() => string[]} choices
 * @param {() => string} value
 * @param {(value: string) => unknown} pick
 * @returns {Control}
 */
function settingMenu(key, choices, value, pick) {
  const wording = keyWording("print setting", key);
  const menu = element("select", { "aria-label": wording.caption, onchange: () => pick(menu.value) });
  const update = () => {
    const names = choices().filter(isBuiltIn);
    const captions = names.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1).replace("-", " ")]);
    showChoices(menu, choices(), value(), { ...Object.fromEntries(captions), ...wording.choices });
  };
  const caption = element("span", { class: "field-head caption" }, wording.caption);
  return [element("label", { class: "field" }, caption, menu), update];
}
