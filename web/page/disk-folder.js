// A project's folder on the user's disk, in browsers that have the File System Access API.

import { Refusal } from "./api.js";

/**
 * @import { Files, Synced } from "./storage.js"
 * @typedef {{parent: FileSystemDirectoryHandle, handle: FileSystemFileHandle}} Listed
 *
 * @typedef {object} Arrival a file that another program has changed
 * @property {string} path
 * @property {Uint8Array<ArrayBuffer> | null} data null if it was removed
 * @property {Uint8Array | undefined} replaces the browser's file, if that has not changed too
 */

export const HAS_FOLDERS = "showDirectoryPicker" in window;
export const ACCESS = /** @type {const} */ ({ mode: "readwrite" });
export const YAML = /\.ya?ml$/i;

const PROJECT_FILE = "rulecards.yaml";
/** What is hidden, what the command builds, and what the browser and other programs keep beside an open file. */
const NOT_SHARED = /^output\/|(^|\/)([.~]|__MACOSX\/|site-packages\/)|(~|\.crswap)$/;
/** As in cards/base/limits.py. */
const MOST_FILES = 5000;
const MOST_BYTES = 200e6;
const TOO_LARGE = "The folder is over the limit of 5,000 files or 200 MB. Take out what the rules do not use.";

/** @type {WeakMap<Uint8Array, string>} */
const digests = new WeakMap();

/** @param {Uint8Array<ArrayBuffer> | undefined} data */
async function digestOf(data) {
  if (!data) return undefined;
  if (!digests.has(data)) digests.set(data, new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join());
  return digests.get(data);
}

/**
 * Note files that were just read from the folder.
 * @param {Files} files
 */
export async function asSynced(files) {
  /** @type {Synced} */
  const synced = new Map();
  for (const [path, data] of files) synced.set(path, { stamp: "", digest: (await digestOf(data)) ?? "" });
  return synced;
}

/**
 * Return words that change when a file does.
 * @param {File} file
 */
const stampOf = (file) => `${file.size} ${file.lastModified}`;

/** Ask for a folder to write in. Resolves with null if none is chosen. */
export function pickFolder() {
  return showDirectoryPicker(ACCESS).catch((error) => {
    if (error.name === "AbortError") return null;
    throw new Refusal("refused", "This browser does not let rulecards use that folder. Choose another, or use a zip.");
  });
}

/**
 * Return where a project can go without harm to other files: in the folder if it is empty, or else in a new one in it.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} stem of the new one's name
 */
export async function emptyFolderIn(folder, stem) {
  const taken = new Set();
  for await (const name of folder.keys()) if (!name.startsWith(".")) taken.add(name.toLowerCase());
  if (!taken.size) return folder;
  // Every YAML file under a project is part of it, so a new folder would add rules to that one.
  if (taken.has(PROJECT_FILE)) {
    const remedy = "Choose another folder. To work on that project, use “Open a folder…” under “All projects”.";
    throw new Refusal("refused", `“${folder.name}” holds a project already. ${remedy}`);
  }
  let name = stem;
  for (let number = 2; taken.has(name); number += 1) name = `${stem}-${number}`;
  return folder.getDirectoryHandle(name, { create: true });
}

/**
 * Whether a folder is the project's own in a new place: it has all the files, and the same project file.
 * @param {FileSystemDirectoryHandle} folder
 * @param {Synced} synced
 */
export async function isMovedFolder(folder, synced) {
  const handle = await folder.getFileHandle(PROJECT_FILE).catch(() => null);
  const data = handle && new Uint8Array(await (await handle.getFile()).arrayBuffer());
  if (!data || (await digestOf(data)) !== synced.get(PROJECT_FILE)?.digest) return false;
  const listed = await listFolder(folder);
  return [...synced.keys()].every((path) => listed.has(path));
}

/**
 * List the files under a folder that can be part of a project, by their paths.
 * @param {FileSystemDirectoryHandle} parent
 * @param {Map<string, Listed>} [found] so far
 */
export async function listFolder(parent, prefix = "", found = new Map()) {
  for await (const handle of parent.values()) {
    const path = prefix + handle.name.normalize() + (handle.kind === "directory" ? "/" : "");
    if (NOT_SHARED.test(path)) continue;
    if (handle instanceof FileSystemDirectoryHandle) await listFolder(handle, path, found);
    else found.set(path, { parent, handle: /** @type {FileSystemFileHandle} */ (handle) });
    if (found.size > MOST_FILES) throw new Refusal("refused", TOO_LARGE);
  }
  return found;
}

/**
 * Write to a folder what has changed only in the browser, and return what has changed there.
 * `synced` is brought up to date. Rejects with a NotFoundError if the project is no longer there.
 * @param {FileSystemDirectoryHandle} folder
 * @param {Files} files
 * @param {Synced} synced
 * @param {boolean} isThorough whether to look for changed pictures and fonts too, of which there may be many
 */
export async function syncFolder(folder, files, synced, isThorough) {
  const listed = await listFolder(folder);
  const hasRules = (/** @type {Map<string, unknown>} */ some) => [...some.keys()].some((path) => YAML.test(path));
  if (hasRules(synced) && !hasRules(listed)) throw new DOMException("It was emptied.", "NotFoundError");
  /** @type {Arrival[]} */
  const arrivals = [];
  /** Noted only at the end, since a failure loses the arrivals. @type {Synced} */
  const arrived = new Map();
  let bytes = 0;
  for (const path of new Set([...files.keys(), ...synced.keys(), ...listed.keys()])) {
    const [there, last, mine] = [listed.get(path), synced.get(path), await digestOf(files.get(path))];
    const isChangedHere = mine !== last?.digest;
    if (NOT_SHARED.test(path) || !(isThorough || isChangedHere || YAML.test(path))) continue;
    const file = await there?.handle.getFile();
    bytes += file?.size ?? 0;
    if (bytes > MOST_BYTES) throw new Refusal("refused", TOO_LARGE);
    const stamp = file ? stampOf(file) : "";
    const data = file && stamp !== last?.stamp ? new Uint8Array(await file.arrayBuffer()) : undefined;
    const theirs = file && ((await digestOf(data)) ?? last?.digest);
    // A write that failed may have left a new file empty.
    const hasNothingToLose = theirs === last?.digest || !file || (!last && !file.size);
    if (theirs === mine) {
      if (!mine) synced.delete(path);
      else if (data) synced.set(path, { stamp, digest: mine });
    } else if (isChangedHere && hasNothingToLose) {
      if (!(await replace(folder, path, files.get(path), there, stamp)))
        throw new DOMException("", "InvalidStateError");
      if (mine) synced.set(path, { stamp: "", digest: mine });
      else synced.delete(path);
    } else {
      arrivals.push({ path, data: data ?? null, replaces: isChangedHere ? undefined : files.get(path) });
      if (theirs) arrived.set(path, { stamp, digest: theirs });
    }
  }
  for (const { path } of arrivals) synced.delete(path);
  for (const [path, state] of arrived) synced.set(path, state);
  return arrivals;
}

/**
 * Write or remove one file, unless it has changed since it had this `stamp`. Returns whether that was done.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer> | undefined} data
 * @param {Listed | undefined} there
 * @param {string} stamp
 */
async function replace(folder, path, data, there, stamp) {
  const { parent, handle } = there ?? (await newFile(folder, path));
  const writer = data && (await handle.createWritable());
  await writer?.write(data ?? "");
  // Windows takes Map.png for map.png, so even a file that was not listed may be someone's.
  const now = await handle.getFile();
  const isSafe = there ? stampOf(now) === stamp : now.size === 0;
  if (!isSafe) await writer?.abort();
  else if (writer) await writer.close();
  else await parent.removeEntry(handle.name);
  return isSafe;
}

/**
 * @param {FileSystemDirectoryHandle} parent
 * @param {string} path
 * @returns {Promise<Listed>}
 */
async function newFile(parent, path) {
  const [name, ...rest] = path.split("/");
  if (rest.length) return newFile(await parent.getDirectoryHandle(name, { create: true }), rest.join("/"));
  return { parent, handle: await parent.getFileHandle(name, { create: true }) };
}
