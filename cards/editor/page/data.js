// A form's content, as Python sends it, and the shapes that describe it.

/**
 * @typedef {[string, Data]} Pair
 * @typedef {{pairs: Pair[]}} Mapping
 * @typedef {string | Mapping | DataList} Data
 * @typedef {Data[]} DataList
 * @typedef {(string | number)[]} Path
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
export function valueAt(data, [key, ...rest]) {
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
