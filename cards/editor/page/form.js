// Draws a form's fields by the shapes of the rule format. A new key in the format needs nothing here.

import { app } from "./app.js";
import { askChoice, button, element, fill, iconButton, showRows } from "./dom.js";
import { choosePicture, scalarControl, textInput } from "./fields.js";
import { bindText } from "./typing.js";
import { keyWording, namePlaceholderOf, recordWording, wordingOf } from "./wording.js";

/**
 * @import { Control } from "./dom.js"
 * @import { Field } from "./form-state.js"
 */

/** Records that have a control of their own, by name. @type {Map<string, (field: Field) => Control>} */
export const recordControls = new Map();

/**
 * Put controls in an element, and bring them up to date together.
 * @param {HTMLElement} parent
 * @param {...(Control | HTMLElement | false)} parts
 * @returns {Control}
 */
export function joined(parent, ...parts) {
  fill(parent, ...parts.map((part) => (Array.isArray(part) ? part[0] : part)));
  return [parent, () => parts.forEach((part) => Array.isArray(part) && part[1]?.())];
}

/**
 * Draw some fields in an element. Each keeps its control for as long as it is there and of the same shape.
 * @param {HTMLElement} parent
 * @param {() => Field[]} fields
 * @param {(field: Field) => Control} draw
 * @returns {Control}
 */
export function eachField(parent, fields, draw) {
  return [parent, () => showRows(parent, fields(), (field) => `${field.id} ${field.shape.type}`, draw)];
}

/**
 * The control for any value.
 * @param {Field} field
 * @param {() => string} label
 * @param {(field: Field, label: () => string) => Control} [draw] in place of the usual one for its shape
 * @returns {Control}
 */
export function control(field, label, draw = controlFor(field)) {
  const made = draw(field, label);
  field.control = made[0];
  if (field.isText) made[0].addEventListener("focusin", () => (field.form.current = field));
  return made;
}

/**
 * @param {Field} field
 * @returns {(field: Field, label: () => string) => Control}
 */
function controlFor({ isText, record }) {
  if (isText) return scalarControl;
  if (!record) return entriesControl;
  return recordControls.get(record.name) ?? (record.short ? recordLine : (field) => recordFields(field));
}

/**
 * Put the keyboard in a field: in its value, or in its name.
 * @param {Field} field
 */
export function focus(field, inKey = false) {
  const within = (inKey && field.keyControl) || field.main?.control || field.control;
  const box = firstBox(within);
  box?.focus();
  return box;
}

/** @param {HTMLElement | undefined} within */
export function firstBox(within) {
  if (within?.matches("input, select, textarea, button")) return within;
  const box = within?.querySelector("input:enabled, select, textarea:not(.before-sign *)");
  return /** @type {HTMLElement | null | undefined} */ (box ?? within?.querySelector("textarea, button"));
}

/**
 * A record that is mostly one value, such as an outcome and its text. Its other keys unfold below.
 * @param {Field} field
 * @param {() => string} label
 */
function recordLine(field, label) {
  const { name = "", short = "" } = field.record ?? {};
  const { beside = [], isFolded } = recordWording(name);
  const shown = () => [...beside, field.main?.name ?? short];
  const inLine = eachField(
    element("div", { class: "in-line" }),
    () => shown().map((key) => field.field(key)),
    (item) => {
      const isMain = item === field.main;
      const made = control(item, () => (isMain ? label() : `${label()}: ${item.name}`));
      made[0].classList.add(isMain ? "main" : `before-${item.name}`);
      return made;
    },
  );
  if (!isFolded || !field.main?.isWritten) field.isUnfolded ||= hasMore(field, shown());
  return joined(element("div", { class: "line" }), inLine, ...foldedFields(field, shown));
}

/**
 * @param {Field} field
 * @param {string[]} shown
 */
function hasMore(field, shown) {
  return field.items.some((item) => item.isWritten && !shown.includes(item.name));
}

/**
 * The button that unfolds the fields of a record that are not `shown` elsewhere, and those fields.
 * @param {Field} field
 * @param {() => string[]} shown
 * @returns {[Control, Control]}
 */
export function foldedFields(field, shown) {
  const more = iconButton("more", `More about this ${nounOf(field)}`, () => {
    field.isUnfolded = !field.isUnfolded;
    field.form.redraw();
  });
  const showState = () => {
    more.ariaExpanded = String(field.isUnfolded);
    more.classList.toggle("has-more", hasMore(field, shown()));
  };
  /** @param {Field} unfolded */
  const draw = (unfolded) => {
    const name = hasHiddenName(field) && joined(element("label", { class: "row" }), ...hiddenName(field));
    return joined(element("div"), name, recordFields(unfolded, shown));
  };
  return [
    [more, showState],
    eachField(element("div", { class: "details" }), () => (field.isUnfolded ? [field] : []), draw),
  ];
}

/** @param {Field} field */
function nounOf(field) {
  const name = field.record?.name ?? "";
  return recordWording(name).noun ?? name.replace(/^.*'s /, "");
}

/**
 * One key of a record, with its caption.
 * @param {Field} field
 * @param {{isRemovable?: boolean, hasHint?: boolean}} [options]
 * @returns {Control}
 */
export function captioned(field, { isRemovable = false, hasHint = true } = {}) {
  const { caption, hint = field.declared?.about } = wordingOf(field);
  const remove = () => {
    const { parent } = field;
    field.remove();
    if (parent) firstBox(adders.get(parent))?.focus();
  };
  const head = element(
    "div",
    { class: "field-head" },
    element("span", { class: "caption", title: hint, onclick: () => focus(field) }, caption),
    hasHint && hint && element("span", { class: "hint" }, hint),
    isRemovable && iconButton("close", `Remove ${caption.toLowerCase()}`, remove),
  );
  const isGroup = !field.isText && !field.record?.short;
  const settings = { role: isGroup && "group", "aria-label": isGroup && caption };
  field.row = element("div", { class: "field", "data-key": field.name, ...settings });
  return joined(
    field.row,
    head,
    control(field, () => caption),
  );
}

/**
 * Some keys of a record, which are always on show.
 * @param {HTMLElement} parent
 * @param {Field} record
 * @param {string[]} keys
 * @param {(field: Field) => Control} [draw]
 */
export function fixedFields(parent, record, keys, draw = captioned) {
  return eachField(parent, () => keys.map((key) => record.field(key)), draw);
}

/** The buttons that add a field to each record. @type {WeakMap<Field, HTMLElement>} */
const adders = new WeakMap();

/**
 * A record's usual fields, the others that it has, and a way to add each of the rest.
 * @param {Field} field
 * @param {() => string[]} [elsewhere] keys that are not shown here
 * @returns {Control}
 */
export function recordFields(field, elsewhere = () => []) {
  const { name = "", fields = {} } = field.record ?? {};
  const { usual = [], offered: always = [], first = [], keys: worded = {} } = recordWording(name);
  const known = Object.keys({ ...worded, ...fields }).filter((key) => !worded[key]?.isHidden);
  const offered = () => (field.items.length ? always : [...always, ...first]);
  const shown = () => {
    const others = field.items.filter((item) => !usual.includes(item.name)).sort((one, other) => one.id - other.id);
    return [...usual.map((key) => field.field(key)), ...others].filter((item) => !elsewhere().includes(item.name));
  };
  const absent = () => {
    const taken = [...field.items.map((item) => item.name), ...elsewhere()];
    return known.filter((key) => !taken.includes(key));
  };
  const unoffered = () => absent().filter((key) => !offered().includes(key));

  const buttons = element("div", { class: "adders" });
  adders.set(field, buttons);
  const showButtons = () => {
    const keys = [...offered().filter((key) => absent().includes(key)), ...(unoffered().length ? [""] : [])];
    showRows(buttons, keys, String, (key) => [key ? addButton(field, key) : moreButton(field, unoffered)]);
  };
  /** @param {Field} item */
  const draw = (item) => captioned(item, { isRemovable: !usual.includes(item.name) });
  const drawn = eachField(element("div", { class: "fields" }), shown, draw);
  return joined(element("div", { class: "record" }), drawn, [buttons, showButtons]);
}

/**
 * @param {Field} record
 * @param {string} key
 */
function addButton(record, key) {
  const { caption, hint, noun = caption, adds = noun } = keyWording(record.record?.name ?? "", key);
  return button(`+ ${adds.charAt(0).toUpperCase()}${adds.slice(1)}`, () => addField(record, key), { title: hint });
}

/**
 * @param {Field} record
 * @param {() => string[]} keys
 */
function moreButton(record, keys) {
  const label = record.parent ? `More for this ${nounOf(record)}` : "More";
  const ask = () =>
    askChoice(
      label,
      keys().map((key) => {
        const { caption, hint = record.record?.fields[key].about } = keyWording(record.record?.name ?? "", key);
        return [caption, hint ?? "", () => addField(record, key)];
      }),
    );
  return button(`${label}…`, ask);
}

/**
 * @param {Field} record
 * @param {string} key
 */
async function addField(record, key) {
  const field = record.field(key);
  const enter = () => {
    const box = focus(field);
    if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) box.select();
    field.row?.scrollIntoView({ block: "nearest" });
  };
  record.form.redraw();
  enter();
  if (field.shape.role === "file") await choosePicture(field);
  if (field.isText || !["rule", "row"].includes(record.record?.name ?? "")) return;
  const starter = await record.form.owner.starter(key);
  if (!starter || field.isWritten || app.isTyping || !record.items.includes(field)) return;
  record.form.current = null;
  field.items = [];
  field.set(starter);
  enter();
}

/**
 * A map, whose entries have names of the user's choosing, or a list.
 * @param {Field} field
 * @param {() => string} label
 */
function entriesControl(field, label) {
  const { noun = field.shape.type === "map" ? "entry" : "" } = wordingOf(field);
  /** @param {Field} item */
  const draw = (item) => {
    const hasName = field.shape.type === "map" && !hasHiddenName(item);
    const value = control(item, () => (hasName ? `${label()}: ${item.key || "value"}` : label()));
    const isNested = hasName && !item.isText && !item.record?.short;
    item.row = element("div", { class: isNested ? "entry nested" : "entry" });
    const name = hasName && nameControl(item, `${label()}: name`);
    if (name) name[0].classList.add("entry-name");
    return joined(item.row, name, value, entryTools(item, noun || "item"));
  };
  const addEntry = () => field.add(field.name === "effects" && field.shape.type === "map" ? effectName(field) : "");
  const entries = () => (field.items.length ? field.items : [addEntry()]);
  const add = () => {
    const added = addEntry();
    field.form.redraw();
    focus(added, !hasHiddenName(added));
  };
  const isWords = field.shape.type === "list" && field.shape.item?.role === "plain";
  const which = noun ? `${/^(?!use)[aeiou]/.test(noun) ? "an" : "a"} ${noun}` : "another";
  return joined(
    element("div", { class: isWords ? "entries words" : "entries" }),
    eachField(element("div", { class: "entry-rows" }), entries, draw),
    button(`+ Add ${which}`, add, { class: "link" }),
  );
}

/**
 * An effect's name does not print, so it gets one unasked, and keeps it among its other keys.
 * @param {Field} entry
 */
function hasHiddenName({ parent }) {
  return parent?.shape.type === "map" && parent.name === "effects";
}

/** @param {Field} entry */
function hiddenName(entry) {
  return [element("span", {}, "Name, for house rules"), nameControl(entry, "Effect’s name")];
}

/** @param {Field} effects */
function effectName(effects) {
  let number = effects.items.length + 1;
  while (effects.find(`Effect ${number}`)) number += 1;
  return `Effect ${number}`;
}

/**
 * The box for the name of a map's entry.
 * @param {Field} entry
 * @param {string} label
 * @param {(text: string) => boolean} [isWhole] whether a name may be saved before it is finished
 * @returns {Control}
 */
export function nameControl(entry, label, isWhole = () => false) {
  const suggests = entry.parent?.shape.role === "link" ? "rules" : wordingOf(entry).nameSuggests;
  const input = textInput(label, namePlaceholderOf(entry), suggests);
  input.addEventListener("focusin", () => (entry.form.current = entry));
  entry.keyControl = input;
  const show = bindText(
    input,
    () => entry.key,
    (key) => entry.rename(key || entry.key),
    isWhole,
  );
  return [input, show];
}

/**
 * The buttons that move and remove an entry.
 * @param {Field} entry
 * @param {string} noun
 */
export function entryTools(entry, noun) {
  const up = iconButton("up", `Move this ${noun} up`, () => entry.moveUp());
  up.classList.add("move-up");
  const remove = iconButton("close", `Remove this ${noun}`, () => {
    const { parent } = entry;
    const at = parent?.items.indexOf(entry) ?? 0;
    entry.remove();
    const neighbour = parent?.items[at] ?? parent?.items.at(-1);
    if (neighbour) focus(neighbour);
  });
  return element("div", { class: "entry-tools" }, up, remove);
}
