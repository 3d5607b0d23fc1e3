// Getting the files of a folder from the browser, by their paths with the folder's own name in front.

import { element } from "./dom.js";

/** The folder that was last dropped. A drop gives a `File` for it, from which nothing can be read. */
let dropped = /** @type {FileSystemEntry | null | undefined} */ (null);
addEventListener("drop", (event) => (dropped = event.dataTransfer?.items[0]?.webkitGetAsEntry()), { capture: true });

/**
 * Return the files in a folder that was just dropped, or null if `file` is none.
 * @param {File} file
 */
export function droppedFolder(file) {
  const entry = dropped;
  dropped = null;
  return entry?.isDirectory && entry.name === file.name ? filesUnder(entry).then((files) => new Map(files)) : null;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((take, fail) => /** @type {FileSystemFileEntry} */ (entry).file(take, fail));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** Each call gives only some of them. @type {FileSystemEntry[]} */
    const entries = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (!entries.length) return files;
    for (const inner of entries) if (!inner.name.startsWith(".")) files.push(...(await filesUnder(inner)));
  }
}

/**
 * Ask for a folder. Resolves only if one with files is chosen.
 * @returns {Promise<Map<string, File>>}
 */
export function chooseFolder() {
  return new Promise((resolve) => {
    const input = element("input", { type: "file", webkitdirectory: true });
    input.addEventListener("change", () => {
      if (input.files?.length) resolve(new Map([...input.files].map((file) => [file.webkitRelativePath, file])));
    });
    input.click();
  });
}
