// A form's content, as Python sends it, and the shapes that describe it.

/**
 * @typedef {[string, Data]} Pair
 * @typedef {{pairs: Pair[]}} Mapping
 * @typedef {string | Mapping | DataList} Data
 * @typedef {Data[]} DataList
 * @typedef {(value: Data) => void} OnChange
 *
 * @typedef {object} Shape
 * @property {"words" | "flag" | "count" | "choice" | "list" | "map" | "record"} type
 * @property {string} [about]
 * @property {string} [role]
 * @property {Shape} [item]
 * @property {number} [record] its position in `Schemas.records`
 * @property {string[]} [choices]
 * @property {number} [least]
 * @property {number} [most]
 *
 * @typedef {{name: string, short: string, listed: string, fields: Record<string, Shape>}} RecordShape
 * @typedef {{records: RecordShape[], roots: Record<string, number>}} Schemas
 */

/**
 * @param {Data} value
 * @returns {value is Mapping}
 */
export function isMapping(value) {
  return typeof value === "object" && !Array.isArray(value);
}

/**
 * A key as rule files compare it.
 * @param {string} key
 */
export function fold(key) {
  return key
    .toLowerCase()
    .replace(/(?<=\p{L})[\s_-]+/gu, "")
    .replace("colour", "color");
}

/**
 * @param {Record<string, Data>} entries whose keys are not numbers
 * @returns {Mapping}
 */
export function mapping(entries) {
  return { pairs: Object.entries(entries) };
}

/**
 * @param {unknown} first
 * @param {unknown} second
 */
export function same(first, second) {
  return JSON.stringify(first) === JSON.stringify(second);
}

/**
 * @param {Data} data
 * @param {string[]} path
 * @returns {Data}
 */
function valueAt(data, [key, ...rest]) {
  if (key === undefined) return data;
  return valueAt((isMapping(data) && data.pairs.find((pair) => pair[0] === key)?.[1]) || "", rest);
}

/**
 * The list at a path. A lone value is a list of one.
 * @param {Data} data
 * @param {string[]} path
 */
export function wordsAt(data, path) {
  return [valueAt(data, path)].flat().map(String).filter(Boolean);
}

/**
 * @param {Data} data
 * @param {string[]} path
 */
export function keysAt(data, path) {
  const found = valueAt(data, path);
  return isMapping(found) ? found.pairs.map(([key]) => key) : [];
}

/**
 * A copy with another value at a path. Whatever is then empty is left out.
 * @param {Data} data
 * @param {string[]} path
 * @param {Data} value
 * @returns {Data}
 */
export function withValue(data, [key, ...rest], value) {
  if (key === undefined) return Array.isArray(value) && !value.length ? "" : value;
  const entries = new Map(isMapping(data) ? data.pairs : []);
  entries.set(key, withValue(entries.get(key) ?? "", rest, value));
  const pairs = [...entries].filter(([, item]) => item !== "");
  return pairs.length ? { pairs } : "";
}

/** A record being edited. It keeps the keys that no field shows, their order and spelling, and a short form. */
export class RecordValue {
  /**
   * @param {RecordShape} shape
   * @param {Data} value
   * @param {OnChange} onChange
   */
  constructor(shape, value, onChange) {
    this.shape = shape;
    this.onChange = onChange;
    this.wasShort = !isMapping(value);
    const lone = Array.isArray(value) ? shape.listed || shape.short : shape.short;
    /** @type {Pair[]} */
    this.pairs = isMapping(value) ? value.pairs.map(([key, item]) => [key, item]) : [];
    if (this.wasShort && value !== "") this.pairs.push([lone, value]);
    this.writtenEmpty = new Set(this.pairs.filter((pair) => pair[1] === "").map((pair) => pair[0]));
  }

  /** @param {string} key */
  find(key) {
    return this.pairs.find((pair) => fold(pair[0]) === fold(key));
  }

  /** @param {string} key */
  get(key) {
    return this.find(key)?.[1] ?? "";
  }

  /**
   * An empty value takes the key out of the file. It keeps its position here, for when it is filled again.
   * @param {string} key
   * @param {Data} value
   */
  set(key, value) {
    const pair = this.find(key);
    if (pair) pair[1] = value;
    else this.pairs.push([key, value]);
    this.writtenEmpty.delete(pair?.[0] ?? key);
    this.onChange(this.value());
  }

  /** @returns {Data} */
  value() {
    const kept = this.pairs.filter(([key, item]) => item !== "" || this.writtenEmpty.has(key));
    if (!kept.length) return "";
    const [key, item] = kept[0];
    const shortKey = Array.isArray(item) ? this.shape.listed : this.shape.short;
    if (this.wasShort && kept.length === 1 && key === shortKey && !isMapping(item)) return item;
    return { pairs: kept.map(([each, value]) => [each, value]) };
  }
}
