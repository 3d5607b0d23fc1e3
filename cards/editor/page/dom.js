// Building elements. Strings always become text nodes, so nothing that a user wrote is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** The page's own small icons, as strokes in a box of 24 by 24. */
const STROKES = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6 6 18",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  more: "M5 12h.5M12 12h.5M19 12h.5",
};

/**
 * Make an element. A setting named `on…` is a listener, and one that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [settings]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (name === "value") Object.assign(made, { value });
    else made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

/**
 * Replace an element's content.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/** What `showRows` has made, by parent and key. @type {WeakMap<Element, Map<string, [Element, Function?]>>} */
const rowsShown = new WeakMap();

/**
 * An element, and what brings it up to date.
 * @typedef {[HTMLElement, (() => unknown)?]} Control
 */

/**
 * Give an element a child for each item. That of a key which it had before stays, and so do its focus and its text.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => [Element, ((item: Item) => unknown)?]} make gives the child, and what brings it up to date
 */
export function showRows(parent, items, keyOf, make) {
  const old = rowsShown.get(parent) ?? new Map();
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  const rows = new Map([...byKey].map(([key, item]) => [key, old.get(key) ?? make(item)]));
  rowsShown.set(parent, rows);
  for (const [key, [row]] of old) if (!rows.has(key)) row.remove();
  let next = parent.firstElementChild;
  for (const [key, [row, update]] of rows) {
    // To move a row would take the keyboard out of it, so the others move round that one.
    if (row === next || row.contains(document.activeElement)) next = row.nextElementSibling;
    else parent.insertBefore(row, next);
    update?.(byKey.get(key));
  }
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [settings]
 */
export function button(label, onclick, settings = {}) {
  return element("button", { type: "button", onclick, ...settings }, label);
}

/**
 * A large button, with a line that explains it.
 * @param {string} title
 * @param {string} about
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function choiceButton(title, about, onclick) {
  const made = button(element("b", {}, title), onclick, { class: "choice" });
  made.append(element("span", { class: "hint" }, about));
  return made;
}

/**
 * Show a dialog of choices, each a title, an explanation and what it does.
 * @param {string} title
 * @param {[string, string, () => unknown][]} choices
 */
export function askChoice(title, choices) {
  const buttons = choices.map(([caption, about, act]) =>
    choiceButton(caption, about, () => {
      dialog.close();
      act();
    }),
  );
  const dialog = showDialog(title, element("div", { class: "choices" }, ...buttons));
  buttons[0].focus();
}

/**
 * A button that shows only an icon.
 * @param {keyof typeof STROKES} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return button(icon(STROKES[name], "stroked"), onclick, { class: "plain", "aria-label": label, title: label });
}

/**
 * @param {string} path SVG path data in a box of 24 by 24
 * @param {string} [style]
 */
export function icon(path, style = "filled") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon ${style}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

/**
 * Buttons of which one is pressed.
 * @template {string} Choice
 * @param {string} label
 * @param {Record<Choice, string>} captions
 * @param {NoInfer<Choice>} chosen
 * @param {(choice: Choice) => unknown} choose
 */
export function toggle(label, captions, chosen, choose) {
  const buttons = /** @type {[Choice, string][]} */ (Object.entries(captions)).map(([choice, caption]) => {
    const press = () => {
      for (const each of buttons) each.setAttribute("aria-pressed", String(each === made));
      choose(choice);
    };
    /** @type {HTMLButtonElement} */
    const made = button(caption, press, { "aria-pressed": String(choice === chosen) });
    return made;
  });
  return element("div", { class: "toggle", role: "group", "aria-label": label }, ...buttons);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Show a modal dialog. Escape closes it, and the keyboard goes back to where it was.
 * @param {string} title
 * @param {...Child} content
 */
export function showDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  const head = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { "aria-label": title, onclose: () => dialog.remove() }, head, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

const TOAST_MILLISECONDS = 8000;

/**
 * Say something for a few seconds.
 * @param {...Child} content
 */
export function toast(...content) {
  const note = element("p", {}, ...content);
  fill(byId("toasts"), note);
  setTimeout(() => note.remove(), TOAST_MILLISECONDS);
}

/**
 * Ask for files. Resolves only if some are chosen.
 * @param {string} [accept]
 * @returns {Promise<File[]>}
 */
export function chooseFiles(accept, multiple = true) {
  return new Promise((resolve) => {
    const input = element("input", { type: "file", accept, multiple });
    input.addEventListener("change", () => input.files?.length && resolve([...input.files]));
    input.click();
  });
}

/**
 * Ask for one file. Resolves only if one is chosen.
 * @param {string} [accept]
 */
export async function chooseFile(accept) {
  return (await chooseFiles(accept, false))[0];
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Text as a search compares it: without case, accents or typographic signs.
 * @param {string} text
 */
export function searchable(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[−–]/g, "-").replace(/’/g, "'").toLowerCase();
}

/**
 * Return a test of whether a `searchable` text has every word of a query.
 * @param {string} query
 * @returns {(text: string) => boolean}
 */
export function matcher(query) {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}
