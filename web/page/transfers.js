// Projects on their way out of the browser as a zip, and in as a zip or a folder.

import { Refusal } from "./api.js";
import { asSynced, listFolder } from "./disk-folder.js";
import { element } from "./dom.js";

/**
 * @import { Python } from "./python.js"
 * @import { Entry, Files } from "./storage.js"
 * @typedef {{name: string, files: Files, leftOut: string[], origin: Partial<Entry>}} Upload
 */

const LARGEST_ZIP = 500e6;
const LONGEST_STEM = 60;

/**
 * Name a project's zip or folder after its title, as `file_stem` does in cards/editor/adding.py.
 * @param {Entry} entry
 */
export function fileStem({ title }) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["rules"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  return /^(con|prn|aux|nul|com\d|lpt\d|output|themes)$/.test(stem) ? `${stem}-1` : stem;
}

/**
 * @param {Python} python
 * @param {Entry} entry
 * @param {Files} files
 */
export async function downloadZip(python, entry, files) {
  const name = fileStem(entry);
  const href = URL.createObjectURL(new Blob([await python.call("writeZip", name, files)], { type: "application/zip" }));
  element("a", { href, download: `${name}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function bytesOf(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal("refused", `“${file.name}” cannot be read. Close any program that has it open, and try again.`);
  }
}

/**
 * @param {Python} python
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export async function readZip(python, file) {
  if (file.size > LARGEST_ZIP) {
    const remedy = "Unpack it on your computer, and open the project’s folder.";
    throw new Refusal("refused", `“${file.name}” is over the limit of ${LARGEST_ZIP / 1e6} MB. ${remedy}`);
  }
  const found = await python.call("readZip", file.name, await bytesOf(file));
  if (found.error) throw new Refusal("refused", found.error);
  return { name: found.name, files: new Map(found.files), leftOut: found.left_out, origin: { source: file.name } };
}

/**
 * @param {Python} python
 * @param {string} name of the folder
 * @param {Map<string, File>} given by their paths, which start with that name
 * @returns {Promise<Upload & {within: string[]}>} with the folders that lead from that one down to the project
 */
export async function readFolder(python, name, given) {
  const found = await python.call("findProject", name, new Map([...given].map(([path, file]) => [path, file.size])));
  if (found.error) throw new Refusal("refused", found.error);
  /** @type {Files} */
  const files = new Map();
  for (const [path, givenPath] of Object.entries(found.paths)) {
    files.set(path, await bytesOf(/** @type {File} */ (given.get(givenPath))));
  }
  const [[path, givenPath]] = Object.entries(found.paths);
  const within = givenPath.split("/").slice(1, -path.split("/").length);
  return { name: found.name, files, leftOut: found.left_out, origin: { source: name }, within };
}

/**
 * Read the project in or under a folder, in which it is to stay.
 * @param {Python} python
 * @param {FileSystemDirectoryHandle} folder
 * @returns {Promise<Upload>}
 */
export async function readInPlace(python, folder) {
  const given = new Map();
  for (const [path, { handle }] of await listFolder(folder))
    given.set(`${folder.name}/${path}`, await handle.getFile());
  const upload = await readFolder(python, folder.name, given);
  for (const name of upload.within) folder = await folder.getDirectoryHandle(name);
  return { ...upload, origin: { folder, synced: await asSynced(upload.files) } };
}

/**
 * Return the change that gives a project another title.
 * @param {Python} python
 * @param {Files} files
 * @param {string} title
 * @returns {Promise<Files>}
 */
export async function retitled(python, files, title) {
  const found = await python.call("retitle", files, title);
  if (found.error) throw new Refusal("refused", found.error);
  return new Map(found.files);
}
