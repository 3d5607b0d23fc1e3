// All that a form holds, as a tree of fields. A field lasts while its value changes, so its control keeps the keyboard.

import { app } from "./app.js";
import { fold, isMapping, same } from "./data.js";

/**
 * @import { Data, Pair, Path, Shape } from "./data.js"
 * @typedef {{name: string, data: Data}} FormContent
 *
 * @typedef {object} FormOwner
 * @property {(content: FormContent, typedIn: Field | null) => void} edit is told when the content changes
 * @property {() => void} redraw is called when anything does
 * @property {(key: string) => Promise<Data>} starter gives the first content of a rule's part, if it needs some
 */

/** Maps that may be written as a list of their values. Any other map that is a list is one of names. */
const LISTS_OF_VALUES = ["effects", "rows"];

let lastId = 0;

export class FormState {
  /**
   * @param {Shape} shape
   * @param {FormOwner} owner
   */
  constructor(shape, owner) {
    this.owner = owner;
    /** The field that last had the keyboard. @type {Field | null} */
    this.current = null;
    this.name = new Field(this, null, "name", { type: "words" });
    this.root = new Field(this, null, "", shape);
    /** As it was last taken in or told. @type {FormContent} */
    this.content = { name: "", data: "" };
  }

  /**
   * Take in content that was not typed here. Fields that were added and are still empty stay.
   * @param {FormContent} content
   */
  take({ name, data }) {
    this.name.take(name);
    this.root.take(data);
    this.content = { name, data: this.root.value() };
  }

  redraw() {
    this.owner.redraw();
  }

  /** @param {Field | null} [typedIn] */
  changed(typedIn = null) {
    const before = this.content;
    this.content = { name: this.name.text, data: this.root.value() };
    if (!same(before, this.content)) this.owner.edit(this.content, typedIn);
    this.redraw();
  }

  /**
   * Return the field at a path, or else the nearest one around it.
   * @param {Path} path
   */
  at(path) {
    return same(path, ["name"]) && this.name.control ? this.name : this.root.at(path);
  }
}

/** One value in a form: a text, or a record, map or list of more fields. */
export class Field {
  /**
   * @param {FormState} form
   * @param {Field | null} parent
   * @param {string} key as the file spells it. An item of a list has none
   * @param {Shape} [declared] what the format expects here
   */
  constructor(form, parent, key, declared) {
    this.id = ++lastId;
    this.form = form;
    this.parent = parent;
    this.key = key;
    this.declared = declared;
    this.shape = fitting(declared, key, "");
    this.text = "";
    /** In the order of the file. @type {Field[]} */
    this.items = [];
    /** Whether a record is written as its main value alone, or a list as its one item. */
    this.isShort = this.shape.type === "record";
    /** Whether the file has it even while it is empty. */
    this.isKept = false;
    /** Whether it has been in the file, and so has a place among its neighbours. */
    this.isPlaced = false;
    this.isUnfolded = false;
    /** Where it is drawn. @type {HTMLElement | undefined} */
    this.control = undefined;
    /** @type {HTMLElement | undefined} */
    this.keyControl = undefined;
    /** What holds it with its caption or key, and takes its faults. @type {HTMLElement | undefined} */
    this.row = undefined;
    /** How likely it is, if it is a row of a table. @type {{rolls: string, chance: string} | undefined} */
    this.odds = undefined;
  }

  get record() {
    return this.shape.type === "record" ? app.schemas.records[this.shape.record ?? 0] : undefined;
  }

  /** Its key as the format spells it. */
  get name() {
    const known = Object.keys(this.parent?.record?.fields ?? {});
    return known.find((key) => key === this.key) ?? known.find((key) => fold(key) === fold(this.key)) ?? this.key;
  }

  get isText() {
    return !["record", "map", "list"].includes(this.shape.type);
  }

  /** Whether the file has it. @returns {boolean} */
  get isWritten() {
    return this.isKept || this.text !== "" || this.items.some((item) => item.isWritten);
  }

  /** The field that a record's short form stands for, if it has one. @returns {Field | undefined} */
  get main() {
    const { short = "", listed = "" } = this.record ?? {};
    return this.find(listed) ?? this.find(short);
  }

  /** It and the fields around it, the outermost first. @returns {Field[]} */
  get ancestry() {
    return [...(this.parent?.ancestry ?? []), this];
  }

  /** All the fields inside it. @returns {Field[]} */
  get descendants() {
    return this.items.flatMap((item) => [item, ...item.descendants]);
  }

  /** @returns {Data} */
  value() {
    if (this.isText) return this.text;
    const written = this.items.filter((item) => item.isWritten);
    const values = written.map((item) => item.value());
    if (this.shape.type === "list") {
      if (values.every((value) => value === "")) return "";
      return this.isShort && values.length === 1 ? values[0] : values;
    }
    if (!written.length) return "";
    const shortKey = Array.isArray(values[0]) ? this.record?.listed : this.record?.short;
    const canBeShort = written.length === 1 && written[0].key === shortKey && !isMapping(values[0]);
    if (this.isShort && canBeShort) return values[0];
    return { pairs: written.map((item, at) => [item.key, values[at]]) };
  }

  /** @param {string} key */
  find(key) {
    return key ? this.items.find((item) => item.key === key || fold(item.key) === fold(key)) : undefined;
  }

  /**
   * Return one field of a record. If the record lacks it, it gets an empty one.
   * @param {string} key
   */
  field(key) {
    return this.find(key) ?? this.add(key);
  }

  /**
   * @param {Path} path
   * @returns {Field}
   */
  at(path) {
    if (!path.length) return this;
    const [step, ...rest] = path;
    const written = this.items.filter((item) => item.isWritten);
    const exact = () => this.items.find((item) => item.key === step) ?? this.find(String(step));
    const next = this.shape.type === "list" ? written[Number(step)] : exact();
    if (next) return next.at(rest);
    // A short form leaves out a step.
    return this.isShort && written.length === 1 ? written[0].at(path) : this;
  }

  /**
   * Add an empty field to the form. The file gets it once it is filled.
   * @param {string} key
   */
  add(key, position = this.items.length) {
    const item = this.newItem(key);
    this.items.splice(position, 0, item);
    return item;
  }

  /** @param {string} key */
  newItem(key) {
    const fields = Object.entries(this.record?.fields ?? {});
    const declared = this.record ? fields.find(([each]) => fold(each) === fold(key))?.[1] : this.shape.item;
    return new Field(this.form, this, key, declared);
  }

  /**
   * Give it the value that the user chose. Once empty, it leaves the file, unless its name or position says something.
   * @param {Data} data
   */
  set(data, isTyped = false) {
    this.take(data);
    for (const field of this.ancestry) {
      field.place();
      field.isKept &&=
        field.parent?.shape.type === "map" ? field.parent.name !== "effects" : field.parent?.name === "cells";
    }
    this.form.changed(isTyped ? this : null);
  }

  /** A record's new key goes last in the file, wherever its field is drawn. */
  place() {
    const { parent } = this;
    if (parent?.record && !this.isPlaced) parent.items = [...parent.items.filter((item) => item !== this), this];
    this.isPlaced = true;
  }

  /**
   * Give an entry of a map another name.
   * @param {string} key
   */
  rename(key) {
    this.key = key;
    this.isKept = key !== "";
    for (const field of this.ancestry) field.place();
    this.form.changed(this);
  }

  remove() {
    if (this.parent) this.parent.items = this.parent.items.filter((item) => item !== this);
    this.form.changed();
  }

  moveUp() {
    const items = this.parent?.items ?? [];
    const at = items.indexOf(this);
    if (at > 0) items.splice(at - 1, 2, this, items[at - 1]);
    this.form.changed();
  }

  /**
   * Hold other data, with as many of the same fields as can be.
   * @param {Data} data
   */
  take(data) {
    if (same(this.value(), data)) return;
    const shape = data === "" || !this.parent ? this.shape : fitting(this.declared, this.key, data);
    if (shape.type !== this.shape.type) this.items = [];
    this.shape = shape;
    this.text = this.isText ? String(data) : "";
    if (this.isText) return;
    const isSpelledOut = shape.type === "list" ? Array.isArray(data) : isMapping(data);
    if (data !== "") this.isShort = !isSpelledOut;
    this.takeItems(this.pairsIn(data));
  }

  /**
   * @param {Data} data
   * @returns {Pair[]}
   */
  pairsIn(data) {
    if (data === "") return [];
    if (this.shape.type === "list") return (Array.isArray(data) ? data : [data]).map((item) => ["", item]);
    if (isMapping(data)) return data.pairs;
    const { short = "", listed = "" } = this.record ?? {};
    return [[(Array.isArray(data) && listed) || short, data]];
  }

  /** @param {Pair[]} pairs */
  takeItems(pairs) {
    const old = this.items;
    const found = this.matches(pairs);
    const staying = old.filter((item) => !found.includes(item) && this.staysEmpty(item));
    this.items = pairs.map(([key, value], at) => {
      const item = found[at] ?? this.newItem(key);
      Object.assign(item, { key, isPlaced: true, isKept: value === "" || !this.record });
      item.take(value);
      return item;
    });
    for (const item of staying) {
      item.isKept = false;
      item.take("");
      this.items.splice(this.items.indexOf(old[old.indexOf(item) - 1]) + 1 || old.indexOf(item), 0, item);
    }
  }

  /**
   * Whether a field that the file does not have stays in the form: one just added, or the one being typed in.
   * @param {Field} item
   */
  staysEmpty(item) {
    return !item.isWritten || Boolean(this.form.current?.ancestry.includes(item));
  }

  /**
   * Return the present field for each pair: that with its key, or else with its value, or in a list any that is left.
   * @param {Pair[]} pairs
   */
  matches(pairs) {
    const isList = this.shape.type === "list";
    const values = new Map(this.items.map((item) => [item, JSON.stringify(item.value())]));
    /** @type {((item: Field, key: string, value: string) => boolean)[]} */
    const tests = [
      (item, key) => !isList && (this.record ? fold(item.key) === fold(key) : item.key === key),
      (item, _, value) => !this.record && item.isWritten && values.get(item) === value,
      (item) => isList && item.isWritten,
    ];
    const left = new Set(this.items);
    /** @type {(Field | undefined)[]} */
    const found = [];
    for (const fits of tests) {
      pairs.forEach(([key, data], at) => {
        if (found[at]) return;
        const value = JSON.stringify(data);
        const item = [...left].find((each) => fits(each, key, value));
        if (item) left.delete(item);
        found[at] = item;
      });
    }
    return found;
  }
}

/**
 * Return the shape by which to edit a value. One that does not fit its shape is edited as what it is.
 * @param {Shape | undefined} shape
 * @param {string} key
 * @param {Data} value
 * @returns {Shape}
 */
function fitting(shape, key, value) {
  const isListed = Array.isArray(value) || (value === "" && key === "effects");
  if (shape?.type === "map" && isListed && LISTS_OF_VALUES.includes(fold(key))) return { ...shape, type: "list" };
  if (shape && value === "") return shape;
  if (isMapping(value)) return shape && ["map", "record", "list"].includes(shape.type) ? shape : { type: "map" };
  const record = shape?.type === "record" ? app.schemas.records[shape.record ?? 0] : undefined;
  if (Array.isArray(value)) return shape && (shape.type === "list" || record?.listed) ? shape : { type: "list" };
  return shape && shape.type !== "map" && (!record || record.short) ? shape : { type: "words" };
}
