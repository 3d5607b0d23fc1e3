// Requests to Python, with their refusals as exceptions, and files as base64.

import { GONE, send } from "./backend.js";
import { byId, element, toast } from "./dom.js";

/**
 * @import { Operation, Replies } from "./replies.js"
 * @typedef {"players" | "gm"} Edition
 */

/** @type {Record<Edition, string>} */
export const EDITION_NAMES = { players: "Players’ edition", gm: "Game master’s edition" };

const LARGEST_UPLOAD = 30e6;
const FOR_A_LARGE_PDF =
  "Open it in your browser, print only the pages that you need with “Save as PDF”, and import that.";

/** Python refused a request, or could not be reached. */
export class Refusal extends Error {
  /**
   * @param {"refused" | "conflict" | "forbidden" | "bug" | "gone"} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** Tells this tab from others, so that it cannot act on what one of those has changed. */
const TAB = String(Math.random());

/**
 * Run one operation of `cards/editor/session.py`, for one edition.
 * @template {Operation} Op
 * @param {Edition} edition
 * @param {Op} op
 * @param {Record<string, unknown>} [fields]
 * @returns {Promise<Replies[Op]>}
 */
export async function ask(edition, op, fields = {}) {
  let reply;
  try {
    reply = JSON.parse(await send(JSON.stringify({ ...fields, op, edition, tab: TAB })));
  } catch {
    Object.assign(byId("gone"), { hidden: false, textContent: GONE });
    throw new Refusal("gone", GONE);
  }
  if (reply.error) throw new Refusal(reply.error.kind, reply.error.message);
  return reply;
}

/**
 * Tell the user of a refusal. Any other exception is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.kind !== "gone") toast(error.message);
}

/**
 * Return a file as the field "files" of a request.
 * @param {File} file
 * @returns {Promise<Record<string, string>>}
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_UPLOAD) {
      const advice = /\.pdf$/i.test(file.name) ? FOR_A_LARGE_PDF : "Make it smaller.";
      reject(new Refusal("refused", `“${file.name}” is over the limit of ${LARGEST_UPLOAD / 1e6} MB. ${advice}`));
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ [file.name]: String(reader.result).split(",").at(-1) ?? "" });
    reader.onerror = () => reject(new Refusal("refused", `“${file.name}” cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}

/**
 * Return files, by their paths, as the field "files" of a request. Hidden ones, such as a vault's settings, stay behind.
 * @param {Map<string, File>} files
 * @returns {Promise<Record<string, string>>}
 */
export async function uploadAll(files) {
  const visible = [...files].filter(([path]) => !path.includes("/."));
  if (!visible.length) throw new Refusal("refused", "This folder has no files in it. Pick another.");
  if (visible.length > 1 && visible.reduce((bytes, [, file]) => bytes + file.size, 0) > LARGEST_UPLOAD) {
    const advice = "Import the folders inside it one by one.";
    throw new Refusal("refused", `This folder is over the limit of ${LARGEST_UPLOAD / 1e6} MB. ${advice}`);
  }
  const read = visible.map(async ([path, file]) => [path, (await upload(file))[file.name]]);
  return Object.fromEntries(await Promise.all(read));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const characters = atob(base64);
  // `Uint8Array.from` takes twenty times as long.
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

/**
 * Hand a file that Python made to the browser.
 * @param {{name: string, type: string, edition: Edition, data: string}} file
 */
export function saveDownload({ name, type, edition, data }) {
  dispatchEvent(new CustomEvent("download", { detail: { type, edition } })); // the site may add a copy of the project
  const href = URL.createObjectURL(new Blob([bytesOf(data)], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
