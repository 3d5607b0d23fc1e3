// How the fields of a rule are arranged.

import { app } from "./app.js";
import { mapping } from "./data.js";
import { element } from "./dom.js";
import { textInput } from "./fields.js";
import { field, NEW_TABLE, recordFields } from "./form.js";

/**
 * @import { RecordValue } from "./data.js"
 * @import { Draft } from "./draft.js"
 * @import { SettingOut } from "./setting-out.js"
 */

/** The first content of a part that is a fault without it. */
const STARTERS = {
  table: NEW_TABLE,
  test: mapping({ skill: "Toughness", outcomes: mapping({ Success: "No effect.", Failure: "It gets worse." }) }),
  track: mapping({ steps: mapping({ Unharmed: "", Hurt: "", Down: "" }) }),
};
const TOP_FIELDS = ["kind", "icon", "color", "copies"];
const BUTTONS = {
  facts: "Key figure",
  sections: "Section",
  table: "Table",
  effects: "Effect",
  ends: "How it ends",
  values: "Value",
  test: "Test",
  track: "Track",
  inputs: "Input",
  course: "Course",
  art: "Picture",
  layout: "Layout",
};

/**
 * @param {RecordValue} rule
 * @param {Draft} draft
 * @param {SettingOut} settingOut
 */
export function ruleForm(rule, draft, settingOut) {
  const name = textInput("Name", draft.typed.name, (typed) => draft.edit({ name: typed || draft.saved.name }, "name"));
  name.name = "rule-name";
  name.addEventListener("blur", () => (name.value ||= draft.typed.name));
  const caption = element("span", { class: "field-head caption" }, "Name");
  const top = TOP_FIELDS.map((key) => field(rule, key, { hint: "" }));
  top[0].querySelector("input")?.setAttribute("placeholder", "any word");
  top.at(-1)?.querySelector("input")?.setAttribute("placeholder", "1");

  const secret = element("input", { type: "checkbox", checked: /^(true|yes|on)$/i.test(String(rule.get("secret"))) });
  secret.addEventListener("change", () => rule.set("secret", secret.checked ? "true" : ""));
  const text = field(rule, "text", { hint: "**bold**, *italic*, [[Another rule]] for a link, {name} for a value" });
  settingOut.watch(text);
  const except = ["name", "text", "gm", "secret", ...TOP_FIELDS];
  return element(
    "div",
    { class: "rule-form" },
    element(
      "div",
      { class: "top-fields" },
      element("label", { class: "field", "data-key": "name" }, caption, name),
      ...top,
    ),
    text,
    app.writable && settingOut.element,
    recordFields(rule, { except, buttons: BUTTONS, starters: STARTERS }),
    element(
      "div",
      { class: "gm-fields" },
      field(rule, "gm", { hint: "never shown to players" }),
      element(
        "div",
        { "data-key": "secret" },
        element("label", { class: "check" }, secret, "Keep the whole rule secret from players"),
      ),
    ),
  );
}
