// How the fields of a rule are arranged.

import { app } from "./app.js";
import { element } from "./dom.js";
import { textInput } from "./fields.js";
import { captioned, fixedFields, joined, recordFields } from "./form.js";
import { bindText } from "./typing.js";

/**
 * @import { Control } from "./dom.js"
 * @import { Field, FormState } from "./form-state.js"
 * @import { SettingOut } from "./setting-out.js"
 */

const TOP_FIELDS = ["kind", "icon", "color", "copies"];
const PLACED_HERE = ["name", "text", "gm", "secret", ...TOP_FIELDS];

/**
 * @param {FormState} form
 * @param {SettingOut} settingOut
 * @param {(name: string) => void} showName on the card, while it is being typed
 */
export function ruleForm(form, settingOut, showName) {
  const rule = form.root;
  const top = fixedFields(element("div", { class: "contents" }), rule, TOP_FIELDS, (field) => {
    const made = captioned(field, { hasHint: false });
    field.row = topRow; // a fault needs more room than one of these has
    return made;
  });
  const topRow = element("div", { class: "top-fields" });
  const text = fixedFields(element("div", { class: "contents" }), rule, ["text"], (field) => {
    const made = captioned(field);
    settingOut.watch(made[0]);
    return made;
  });
  /** @param {Field} field */
  const drawForGm = (field) => (field.name === "secret" ? secretBox(field) : captioned(field));
  return joined(
    element("div", { class: "rule-form" }),
    joined(topRow, nameField(form.name, showName), top),
    text,
    app.writable && settingOut.element,
    recordFields(rule, () => PLACED_HERE),
    fixedFields(element("div", { class: "gm-fields" }), rule, ["gm", "secret"], drawForGm),
  );
}

/**
 * Links follow a new name, so it takes effect only when it is finished.
 * @param {Field} field
 * @param {(name: string) => void} showName
 * @returns {Control}
 */
function nameField(field, showName) {
  const input = Object.assign(textInput("Name", "Its name"), { name: "rule-name" });
  /** @param {string} name */
  const rename = (name) => {
    showName("");
    field.set(name || field.text);
  };
  const show = bindText(
    input,
    () => field.text,
    rename,
    () => false,
  );
  input.addEventListener("input", () => showName(input.value.trim() === field.text ? "" : input.value.trim()));
  field.control = input;
  const caption = element("span", { class: "field-head caption" }, "Name");
  return [element("label", { class: "field", "data-key": "name" }, caption, input), show];
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function secretBox(field) {
  const box = element("input", { type: "checkbox", onchange: () => field.set(box.checked ? "true" : "") });
  field.control = box;
  field.row = element("div", {}, element("label", { class: "check" }, box, "Keep the whole rule secret from players"));
  return [field.row, () => (box.checked = /^(true|yes|on)$/i.test(field.text))];
}
