// The controls for single values: words, numbers, choices, colours, icons and pictures.

import { ask, report } from "./api.js";
import { app } from "./app.js";
import { suggestCitations } from "./citing.js";
import { fold } from "./data.js";
import { button, element, fill, icon, showDialog, showRows } from "./dom.js";
import { addPicture } from "./pictures.js";
import { bindText } from "./typing.js";
import { placeholderOf, wordingOf } from "./wording.js";

/**
 * @import { Control } from "./dom.js"
 * @import { Field } from "./form-state.js"
 */

/** Characters: a sentence. A longer text is more often added to than typed over. */
const SHORT_TEXT = 80;

const COLORS = {
  Red: "#8b1d24",
  Rust: "#a0460f",
  Ochre: "#6d5a12",
  Moss: "#4a5d23",
  Green: "#1f6b45",
  Teal: "#14605e",
  Blue: "#27466e",
  Violet: "#46308c",
  Plum: "#7c2d5a",
  Slate: "#454b54",
};

/**
 * The control for a text, a number or a choice.
 * @param {Field} field
 * @param {() => string} label
 * @returns {Control}
 */
export function scalarControl(field, label) {
  const { shape } = field;
  const key = field.parent?.record ? field.name : "";
  if (shape.type === "flag") return choiceControl(field, label, () => ["true", "false"]);
  if (shape.choices) return choiceControl(field, label, () => shape.choices ?? []);
  if (key === "layout" || key === "extends") {
    const isOfCard = key === "layout" && field.parent?.record?.name !== "kind of piece";
    return choiceControl(field, label, () => app.overview[isOfCard ? "layouts" : "allLayouts"] ?? []);
  }
  // Half a game's name would make the whole pack unreadable, so it is picked and not typed.
  if (!key && field.parent?.name === "extends") return choiceControl(field, label, () => app.overview.games ?? []);
  if (shape.role === "icon") return iconControl(field, label);
  if (shape.role === "color") return colorControl(field, label);
  if (shape.role === "file") return pictureControl(field, label);
  if (shape.role === "prose" || shape.role === "gm" || field.text.includes("\n")) return proseControl(field, label);
  const isFormula = shape.role === "formula" || (shape.role === "value" && !wordingOf(field).suggests);
  return isFormula ? formulaControl(field, label) : wordsControl(field, label);
}

/**
 * A box that wraps a long formula, and takes no line break.
 * @param {Field} field
 * @param {() => string} label
 */
function formulaControl(field, label) {
  const made = proseControl(field, label);
  made[0].addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  return made;
}

/**
 * A box for one line.
 * @param {string} label
 * @param {string} [example]
 * @param {string} [suggests] the name of a list
 */
export function textInput(label, example, suggests) {
  const list = suggests && `list-of-${suggests}`;
  const settings = { type: "text", "aria-label": label, placeholder: example, list, autocomplete: "off", dir: "auto" };
  return element("input", settings);
}

/**
 * @param {Field} field
 * @param {() => string} label
 * @returns {Control}
 */
function wordsControl(field, label) {
  const wording = wordingOf(field);
  const suggests = field.shape.role === "link" ? "rules" : wording.suggests;
  const input = textInput(label(), placeholderOf(field), suggests);
  if (field.shape.type === "count") input.inputMode = "numeric";
  const isWhole = suggests === "rules" ? namesRule : Boolean;
  const show = bindText(input, () => field.text, typeInto(field), isWhole);
  return [input, labelled(input, label, show)];
}

/** @param {string} text */
function namesRule(text) {
  const name = fold(text);
  return app.overview.rules.some((rule) => fold(rule.name) === name);
}

/** @param {Field} field */
function typeInto(field) {
  return (/** @type {string} */ text) => field.set(text, true);
}

/**
 * Return an update that also keeps a control's label, which may hold the name of its entry.
 * @param {HTMLElement} control
 * @param {() => string} label
 * @param {() => unknown} update
 */
function labelled(control, label, update) {
  return () => {
    const words = label();
    if (control.ariaLabel !== words) control.ariaLabel = words;
    update();
  };
}

/** Whether Tab is what is moving the keyboard. */
let isTabbing = false;
addEventListener("keydown", ({ key }) => (isTabbing = key === "Tab"), { capture: true });
for (const type of ["keyup", "pointerdown", "blur"]) addEventListener(type, () => (isTabbing = false));

/** @param {string} text */
function isShort(text) {
  return text.length <= SHORT_TEXT && !text.includes("\n");
}

/**
 * A box that grows with its text.
 * @param {Field} field
 * @param {() => string} label
 * @returns {Control}
 */
export function proseControl(field, label) {
  const area = element("textarea", { rows: 1, dir: "auto", placeholder: placeholderOf(field) });
  // A hidden copy of the text gives the box its height.
  const grower = element("div", { class: "grower" }, area);
  const show = bindText(area, () => field.text, typeInto(field));
  const update = () => {
    show();
    const text = area.value || area.placeholder;
    if (grower.dataset.text !== text) grower.dataset.text = text;
  };
  area.addEventListener("input", update);
  // A short text looks like a box for one line, so Tab selects it as it does there.
  area.addEventListener("focus", () => isTabbing && isShort(area.value) && area.select());
  suggestCitations(area);
  return [grower, labelled(area, label, update)];
}

/**
 * @param {Field} field
 * @param {() => string} label
 * @param {() => string[]} choices
 * @returns {Control}
 */
function choiceControl(field, label, choices) {
  const captions = { "": "as usual", true: "yes", false: "no", ...wordingOf(field).choices };
  const menu = element("select", { onchange: () => field.set(menu.value) });
  const update = () => showChoices(menu, ["", ...choices()], field.text, captions);
  return [menu, labelled(menu, label, update)];
}

/**
 * Give a menu its choices. A value that is not among them stays, as one more.
 * @param {HTMLSelectElement} menu
 * @param {string[]} choices
 * @param {string} value
 * @param {Record<string, string>} captions
 */
export function showChoices(menu, choices, value, captions) {
  const named = new Map(Object.entries(captions));
  showRows(menu, [...choices, value], String, (choice) => [new Option(named.get(choice) ?? choice, choice)]);
  if (menu.value !== value) menu.value = value;
}

/**
 * A button that shows a value, and opens a dialog to pick another.
 * @param {Field} field
 * @param {() => string} label
 * @param {() => string} look what its sample is drawn from
 * @param {(look: string) => Node} sample
 * @param {(pick: (value: string) => void) => Node[]} choices
 * @returns {Control}
 */
function picker(field, label, look, sample, choices) {
  const open = () => {
    /** @param {string} picked */
    const pick = (picked) => {
      dialog.close();
      field.set(picked);
    };
    const automatic = button("Choose automatically", () => pick(""));
    const dialog = showDialog(label(), ...choices(pick), element("footer", {}, automatic));
    dialog.querySelector("input")?.focus();
  };
  const made = button("", open, { class: "picker" });
  let shown = "";
  const update = () => {
    const value = field.text || "auto";
    made.ariaLabel = `${label()}: ${value}`;
    if (shown === value + look()) return;
    shown = value + look();
    fill(made, sample(look()), element("span", { class: field.text ? "" : "hint" }, value));
  };
  return [made, update];
}

/**
 * Return the icon and the colour that rulecards chose, if a field is one of a rule's own.
 * @param {Field} field
 */
function automatic({ parent, form }) {
  return parent === form.root ? app.overview.rules.find((rule) => rule.name === form.name.text) : undefined;
}

/** Outlines of the icons that were seen in a search. @type {Map<string, string>} */
const outlines = new Map();

/**
 * @param {Field} field
 * @param {() => string} label
 */
function iconControl(field, label) {
  const outline = () => {
    const name = field.text || (automatic(field)?.icon ?? "");
    return outlines.get(name) ?? app.overview.icons?.[name] ?? "";
  };
  return picker(field, label, outline, icon, (pick) => iconChoices(pick, field.form.name.text));
}

/**
 * @param {(value: string) => void} pick
 * @param {string} firstWords what to look for until something is typed
 */
function iconChoices(pick, firstWords) {
  const grid = element("div", { class: "icon-grid" });
  const search = element("input", {
    type: "search",
    "aria-label": "Find an icon",
    placeholder: "poison, prone, sword…",
  });
  /**
   * @param {string} words
   * @param {boolean} pad whether to add the usual icons after those found
   */
  const show = async (words, pad) => {
    const typed = search.value;
    const { icons } = await ask("gm", "icons", { words, pad });
    if (search.value !== typed) return;
    const choices = icons.map(([name, path]) => {
      outlines.set(name, path);
      return button(icon(path), () => pick(name), { "aria-label": name, title: name });
    });
    fill(grid, ...choices, !icons.length && element("p", { class: "hint" }, "No icon matches. Try another word."));
  };
  search.addEventListener("input", () => show(search.value, false).catch(report));
  show(firstWords, true).catch(report);
  const own = button("Use my own picture…", () => addPicture().then((added) => added && pick(added)));
  return [element("div", { class: "row" }, search, own), grid];
}

/**
 * @param {Field} field
 * @param {() => string} label
 */
function colorControl(field, label) {
  const color = () => field.text || (automatic(field)?.color ?? "");
  return picker(field, label, color, swatch, (pick) => {
    const swatches = Object.entries(COLORS).map(([name, each]) =>
      button(swatch(each), () => pick(each), { "aria-label": name, title: name }),
    );
    const other = element("input", { type: "color", value: /^#\w{6}$/.test(color()) ? color() : COLORS.Blue });
    other.addEventListener("change", () => pick(other.value));
    return [element("div", { class: "swatches" }, ...swatches), element("label", { class: "row" }, "Any other", other)];
  });
}

/** @param {string} color */
function swatch(color) {
  const made = element("span", { class: "swatch" });
  made.style.backgroundColor = color;
  return made;
}

/**
 * @param {Field} field
 * @param {() => string} label
 * @returns {Control}
 */
function pictureControl(field, label) {
  const [input, update] = wordsControl(field, label);
  const choose = button("Choose a picture…", () => choosePicture(field));
  return [element("div", { class: "row" }, input, choose), update];
}

/** @param {Field} field */
export async function choosePicture(field) {
  const added = await addPicture();
  if (added) field.set(added);
}
