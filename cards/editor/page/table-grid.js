// A table as a grid: a row's rolls, its words and its odds side by side.

import { ask, report } from "./api.js";
import { offerUndo } from "./app.js";
import { isMapping, valueAt, withValue } from "./data.js";
import { askChoice, button, counted, element, fill, showDialog } from "./dom.js";
import { proseControl, textInput } from "./fields.js";
import { captioned, control, eachField, entryTools, focus, foldedFields, joined } from "./form.js";
import { nameControl, recordFields } from "./form.js";

/**
 * @import { Data } from "./data.js"
 * @import { Control } from "./dom.js"
 * @import { Field } from "./form-state.js"
 * @typedef {{path: string[], position: number, chance: string}} RowOdds
 */

const ROLLS = /^-?\d+(\s*[-–]\s*-?\d+|\+)?$/;
const STARTS_WITH_ROLLS = /^\s*\d+(\s*[-–—]\s*\d+|\+)?[.:)]?\s/gm;

/** @param {Field} table */
export function tableControl(table) {
  const asked = () => (table.find("by")?.isWritten ? "by" : "roll");
  const dice = eachField(
    element("div", { class: "table-dice" }),
    () => [table.field(asked())],
    (field) => captioned(field, { hasHint: false }),
  );
  const pasteButton = button("Paste rows…", () => askForRows(table), { class: "link" });
  const rows = eachField(
    element("div"),
    () => [table.field("rows")],
    (field) => control(field, () => "Rows", field.isText ? undefined : rowsControl),
  );
  // Rows with a name and a text get a card each, unless this says otherwise.
  if (table.find("rows")?.items.some((row) => row.find("name") && row.find("text"))) table.field("cards");
  const others = recordFields(table, () => [asked(), "rows", ...(table.find("roll")?.isWritten ? [] : ["roll"])]);
  const head = joined(element("div", { class: "table-head" }), dice, pasteButton);
  return joined(element("div", { class: "table" }), head, rows, others);
}

/**
 * @param {Field} rows
 * @returns {Control}
 */
function rowsControl(rows) {
  const shown = () => (rows.items.length ? rows.items : [rows.add("")]);
  const grid = eachField(element("div", { class: "entry-rows" }), shown, rowControl);
  rows.row = element("div", { class: "entries" });
  return joined(
    rows.row,
    grid,
    button("+ Add a row", () => addRow(rows), { class: "link" }),
  );
}

/** @param {Field} rows */
function addRow(rows) {
  const next = lastRoll(rows.items.at(-1)?.key ?? "0") + 1;
  const isFree = rows.shape.type === "map" && next && !rows.items.some(({ key }) => firstRoll(key) === next);
  const added = rows.add("");
  added.rename(isFree ? String(next) : "");
  const box = focus(added, rows.shape.type === "map");
  if (box instanceof HTMLInputElement) box.select();
}

/**
 * @param {Field} row
 * @returns {Control}
 */
function rowControl(row) {
  const rows = /** @type {Field} */ (row.parent);
  const odds = element("span", { class: "odds" });
  /** @type {Control} */
  const chance = [odds, () => odds.textContent === (row.odds?.chance ?? "") || fill(odds, row.odds?.chance)];
  const [more, details] = row.record ? foldedFields(row, () => keysInGrid(row)) : [];
  const words = control(row, () => "Result", row.record ? rowWords : undefined);
  words[0].addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const next = rows.items[rows.items.indexOf(row) + 1];
    if (next) focus(next);
    else addRow(rows);
  });
  const rolls = rollsControl(row);
  for (const [cell] of [rolls, words]) cell.addEventListener("paste", (event) => onPaste(event, rows));
  row.row = element("div", { class: "entry table-row" });
  return joined(row.row, rolls, words, chance, more ?? false, entryTools(row, "row"), details ?? false);
}

/**
 * The odds follow the rolls as they are typed, wherever those make sense. Rows in a plain list have theirs from Python.
 * @param {Field} row
 * @returns {Control}
 */
function rollsControl(row) {
  const rows = /** @type {Field} */ (row.parent);
  /**
   * A "1" may be on its way to a "12" that is taken, and would stay when that is refused.
   * @param {string} text
   */
  const mayBeTaken = (text) => rows.items.some((other) => other !== row && other.key.startsWith(text));
  if (rows.shape.type === "map") return nameControl(row, "Rolls", (text) => ROLLS.test(text) && !mayBeTaken(text));
  const input = Object.assign(textInput("Rolls"), { disabled: true });
  return [input, () => (input.value = row.odds?.rolls ?? "")];
}

/**
 * The keys of a row that stand in the grid itself: its cells, or its name and its text.
 * @param {Field} row
 */
function keysInGrid(row) {
  if (row.find("cells")?.isPlaced) return ["cells"];
  const present = ["name", "text"].filter((key) => row.find(key)?.isPlaced && row.find(key)?.isText);
  return present.length ? present : ["name"];
}

/** @param {Field} row */
function rowWords(row) {
  /** @param {Field} cells */
  const drawCells = (cells) =>
    eachField(
      element("div", { class: "cells" }),
      () => cells.items,
      (cell) => control(cell, () => `Column ${cells.items.indexOf(cell) + 1}`),
    );
  /** @param {Field} field */
  const draw = (field) => {
    const label = field.name === "text" ? "Result’s text" : "Result";
    return control(field, () => label, field.isText ? proseControl : drawCells);
  };
  return eachField(element("div", { class: "row-words" }), () => keysInGrid(row).map((key) => row.field(key)), draw);
}

/**
 * Several lines are rows if they are numbered or in columns, or the table is still empty. Else they are one cell's text.
 * @param {ClipboardEvent} event
 * @param {Field} rows
 */
function onPaste(event, rows) {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!text.includes("\n")) return;
  event.preventDefault();
  const box = /** @type {HTMLInputElement} */ (event.target);
  const intoCell = () => {
    box.setRangeText(text.replace(/\s+/g, " "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    box.dispatchEvent(new Event("input"));
  };
  const looksLikeRows = text.includes("\t") || [...text.matchAll(STARTS_WITH_ROLLS)].length > 1;
  if (hasWords(rows) && !looksLikeRows) intoCell();
  else pasteRows(/** @type {Field} */ (rows.parent), text, intoCell).catch(report);
}

/** @param {Field} rows */
function hasWords(rows) {
  return rows.items.some((row) => row.value() !== "");
}

/**
 * Rows that go on from the last are added. Others take the place of all.
 * @param {Field} table
 * @param {string} text
 * @param {() => void} [intoCell] is offered in place of losing the rows that are there
 */
async function pasteRows(table, text, intoCell) {
  /** @type {Data} */
  const pasted = (await ask("gm", "paste", { text })).table;
  const rows = table.field("rows");
  const [old, added] = [pairsOf(rows.value()), pairsOf(valueAt(pasted, ["rows"]))];
  const said = `Pasted ${counted(added.length, "row")}`;
  if (hasWords(rows) && firstRoll(added[0][0]) > lastRoll(old[old.length - 1][0])) {
    rows.set({ pairs: [...old, ...added] });
    offerUndo(`${said}.`);
    return;
  }
  const replace = () => {
    const place = hasWords(rows) ? " in place of those that were there" : "";
    const outdated = ["roll", "by"].filter((key) => !valueAt(pasted, [key]));
    const others = outdated.reduce((data, key) => withValue(data, [key], ""), table.value());
    table.form.current = null;
    table.set(pairsOf(pasted).reduce((data, [key, item]) => withValue(data, [key], item), others));
    focus(table);
    offerUndo(`${said}${place}.`);
  };
  if (!intoCell || !hasWords(rows)) {
    replace();
    return;
  }
  askChoice("Paste as rows?", [
    ["Replace the table", `Its rows make way for these ${added.length}`, replace],
    ["Paste into this cell", "The other rows stay as they are", intoCell],
  ]);
}

/** @param {Field} table */
function askForRows(table) {
  const text = element("textarea", { rows: 12, "aria-label": "Rows", placeholder: "1-3  Fog\n4-5  Drizzle\n6  Hail" });
  const use = () => {
    fill(hint, element("span", { class: "working" }, "Reading…"));
    return pasteRows(table, text.value).then(
      () => dialog.close(),
      (error) => fill(hint, error.message),
    );
  };
  const hint = element("p", { class: "hint", role: "status" }, "Copy them from a book, a web page or a spreadsheet.");
  const footer = element("footer", {}, button("Use these rows", use, { class: "primary" }));
  const dialog = showDialog("Paste rows", text, hint, footer);
  text.focus();
}

/**
 * Rows that are written as a plain list have no keys.
 * @param {Data} rows
 * @returns {[string, Data][]}
 */
function pairsOf(rows) {
  if (Array.isArray(rows)) return rows.map((row, at) => [String(at + 1), row]);
  return isMapping(rows) ? rows.pairs : [];
}

/** @param {string} key */
function firstRoll(key) {
  return parseInt(key, 10);
}

/** @param {string} key */
function lastRoll(key) {
  return Number(/(\d+)$/.exec(key)?.[1] ?? NaN);
}

/**
 * Give each row its chance.
 * @param {Field} root
 * @param {RowOdds[]} odds
 */
export function takeOdds(root, odds) {
  for (const field of root.descendants) field.odds = undefined;
  for (const { path, position, chance } of odds) {
    const rows = root.at(path.slice(0, -1));
    const rolls = path[path.length - 1];
    const row = rows.at([rows.shape.type === "list" ? position : rolls]);
    if (row !== rows) row.odds = { rolls, chance };
  }
}
