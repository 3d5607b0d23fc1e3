// The controls for single values: words, numbers, choices, colours, icons and pictures.

import { ask, report } from "./api.js";
import { app } from "./app.js";
import { suggestCitations } from "./citing.js";
import { button, element, fill, icon, showDialog } from "./dom.js";
import { addPicture } from "./pictures.js";

/** @import { OnChange, Shape } from "./data.js" */

const ROW_CARDS = { "": "a card for each row", each: "a card for each row", one: "all rows on one card" };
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
 * The control for a scalar.
 * @param {Shape} shape
 * @param {string} key the field's key in its record, if it has one
 * @param {string} label
 * @param {string} value
 * @param {OnChange} onChange
 * @returns {HTMLElement}
 */
export function scalarControl(shape, key, label, value, onChange) {
  if (shape.type === "flag") return select(label, ["true", "false"], value, onChange, { true: "yes", false: "no" });
  if (key === "cards") return select(label, ["one"], value, onChange, ROW_CARDS);
  if (shape.choices) return select(label, shape.choices, value, onChange);
  if (key === "layout" || key === "extends") return select(label, app.overview.layouts ?? [], value, onChange);
  if (shape.role === "icon") return iconControl(label, value, onChange);
  if (shape.role === "color") return colorControl(label, value, onChange);
  if (shape.role === "file") return pictureControl(label, value, onChange);
  if (shape.role === "prose" || shape.role === "gm" || value.includes("\n")) return textArea(label, value, onChange);
  const input = textInput(label, value, onChange);
  if (shape.type === "count") input.inputMode = "numeric";
  const list = shape.role === "link" ? "rules" : { kind: "kinds", kinds: "kinds", rules: "rules" }[key];
  if (list) input.setAttribute("list", `list-of-${list}`);
  return input;
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function textInput(label, value, onChange) {
  const input = element("input", { type: "text", "aria-label": label, value, autocomplete: "off", dir: "auto" });
  input.addEventListener("input", () => onChange(input.value.trim()));
  return input;
}

/**
 * A text field that grows with its text.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function textArea(label, value, onChange) {
  const area = element("textarea", { "aria-label": label, rows: 1, value, dir: "auto" });
  // A hidden copy of the text gives the field its height.
  const grower = element("div", { class: "grower", "data-text": value }, area);
  area.addEventListener("input", () => {
    grower.dataset.text = area.value;
    onChange(area.value.replace(/ +$/gm, "").trim());
  });
  suggestCitations(area);
  return grower;
}

/**
 * A list of choices. A value that is not among them stays, as one more.
 * @param {string} label
 * @param {string[]} choices
 * @param {string} value
 * @param {(value: string) => void} onChange
 * @param {Record<string, string>} [captions]
 */
export function select(label, choices, value, onChange, captions = {}) {
  const named = new Map(Object.entries({ "": "as usual", ...captions }));
  const options = [...new Set(["", ...choices, value])].map(
    (choice) => new Option(named.get(choice) ?? choice, choice, false, choice === value),
  );
  const made = element("select", { "aria-label": label }, ...options);
  made.addEventListener("change", () => onChange(made.value));
  return made;
}

/**
 * A button that shows a value, and opens a dialog to pick another.
 * @param {string} label
 * @param {string} value
 * @param {OnChange} onChange
 * @param {(value: string) => Node} sample
 * @param {(pick: (value: string) => void, value: string) => Node[]} choices
 */
function picker(label, value, onChange, sample, choices) {
  const show = () => {
    fill(made, sample(value), element("span", { class: value ? "" : "hint" }, value || "auto"));
    made.setAttribute("aria-label", `${label}: ${value || "auto"}`);
  };
  const open = () => {
    /** @param {string} picked */
    const pick = (picked) => {
      dialog.close();
      value = picked;
      onChange(value);
      show();
    };
    const automatic = element(
      "footer",
      {},
      button("Choose automatically", () => pick("")),
    );
    const dialog = showDialog(label, ...choices(pick, value), automatic);
    dialog.querySelector("input")?.focus();
  };
  const made = button("", open, { class: "picker" });
  show();
  return made;
}

/** Outlines of the icons that were seen in a search. @type {Map<string, string>} */
const outlines = new Map();

/**
 * @param {string} label
 * @param {string} value
 * @param {OnChange} onChange
 */
function iconControl(label, value, onChange) {
  /** @param {string} name */
  const sample = (name) => icon(outlines.get(name) ?? app.overview.icons?.[name] ?? "");
  return picker(label, value, onChange, sample, iconChoices);
}

/** @param {(value: string) => void} pick */
function iconChoices(pick) {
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
    /** @type {{icons: [string, string][]}} */
    const { icons } = await ask("gm", "icons", { words, pad });
    if (search.value !== typed) return;
    const choices = icons.map(([name, path]) => {
      outlines.set(name, path);
      return button(icon(path), () => pick(name), { "aria-label": name, title: name });
    });
    fill(grid, ...choices, !icons.length && element("p", { class: "hint" }, "No icon matches. Try another word."));
  };
  search.addEventListener("input", () => show(search.value, false).catch(report));
  const name = document.querySelector("input[name=rule-name]");
  show(name instanceof HTMLInputElement ? name.value : "", true).catch(report);
  const own = button("Use my own picture…", () => addPicture().then((added) => added && pick(added)));
  return [element("div", { class: "row" }, search, own), grid];
}

/**
 * @param {string} label
 * @param {string} value
 * @param {OnChange} onChange
 */
function colorControl(label, value, onChange) {
  return picker(label, value, onChange, swatch, (pick, current) => {
    const swatches = Object.entries(COLORS).map(([name, color]) =>
      button(swatch(color), () => pick(color), { "aria-label": name, title: name }),
    );
    const other = element("input", { type: "color", value: /^#\w{6}$/.test(current) ? current : COLORS.Blue });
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
 * @param {string} label
 * @param {string} value
 * @param {OnChange} onChange
 */
function pictureControl(label, value, onChange) {
  const input = textInput(label, value, onChange);
  const choose = async () => {
    const added = await addPicture();
    if (!added) return;
    input.value = added;
    onChange(added);
  };
  return element("div", { class: "row" }, input, button("Choose a picture…", choose));
}
