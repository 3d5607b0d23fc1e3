// Projects in the browser's own database, IndexedDB. Each function rejects if storage is refused or full.

/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by their paths in the project
 * @typedef {Map<string, Uint8Array<ArrayBuffer> | null>} Changes to files; null removes one
 * @typedef {Map<string, {stamp: string, digest: string}>} Synced each file, when folder and browser last agreed on it
 *
 * @typedef {object} Entry what is known of a project, apart from its files
 * @property {string} id
 * @property {string} name of its folder in Python
 * @property {string} title
 * @property {number} revision counts the times that its files were stored
 * @property {number} changed when a file last changed
 * @property {number} copied the value of `changed` in the last copy that the user has outside the browser
 * @property {number} [made] when it was started, or brought in
 * @property {number} [untouched] the value of `changed` while a new project has none of the user's work
 * @property {string} [source] the name of the zip or folder from which it was copied
 * @property {FileSystemDirectoryHandle} [folder] on the user's disk, in which it is kept too
 * @property {Synced} [synced]
 * @property {boolean} [isTold] whether the user has answered the notice of where it is kept
 * @property {boolean} [isDeleted] marks all that is left of a deleted one, so that no open tab stores it again
 */

/** Is told the id of each project that another tab stores or deletes. */
export const otherTabs = new BroadcastChannel("rulecards");

/** Another tab has changed or deleted the project since this one read it. */
export class StoredElsewhere extends Error {
  /** @param {boolean} isDeleted */
  constructor(isDeleted) {
    super();
    this.isDeleted = isDeleted;
  }
}

/**
 * Whether a project has work that is nowhere but in this browser.
 * @param {Entry} entry
 */
export function needsCopy(entry) {
  return entry.changed > Math.max(entry.copied, entry.untouched ?? 0);
}

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("rulecards", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("projects", { keyPath: "id" });
    request.result.createObjectStore("files", { keyPath: ["project", "path"] });
  };
  const opened = await resultOf(request);
  // Clearing the site's data closes it. A later version of the site may need it closed.
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = null;
  };
  return opened;
}

/**
 * Do some work as one transaction: all of it is stored, or none.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, files: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  let transaction;
  try {
    database ??= connect();
    transaction = (await database).transaction(["projects", "files"], mode);
  } catch (error) {
    database = null; // so that the next try starts afresh
    throw error;
  }
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  let result;
  try {
    result = await work(transaction.objectStore("projects"), transaction.objectStore("files"));
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  if ((await ended).type === "abort") throw transaction.error;
  return result;
}

/** @param {string} id */
function filesOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

/**
 * The latest first.
 * @returns {Promise<Entry[]>}
 */
export async function listProjects() {
  const entries = await transact("readonly", (projects) => resultOf(projects.getAll()));
  return entries.filter((entry) => !entry.isDeleted).sort((one, other) => other.changed - one.changed);
}

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export function readEntry(id) {
  return transact("readonly", (projects) => resultOf(projects.get(id)));
}

/**
 * @param {string} id
 * @returns {Promise<{entry: Entry, files: Files} | null>}
 */
export function readProject(id) {
  return transact("readonly", async (projects, files) => {
    const entry = await resultOf(projects.get(id));
    const stored = await resultOf(files.getAll(filesOf(id)));
    if (!entry || entry.isDeleted) return null;
    return { entry, files: new Map(stored.map(({ path, data }) => [path, data])) };
  });
}

/**
 * Store facts, and changes on top of the entry's revision, and return the revision that the caller now has.
 * If the project is not there, as after storage was cleared, store it `whole`. So too if the facts undo its deletion.
 * @param {Entry} entry
 * @param {Partial<Entry>} facts
 * @param {Changes} changes
 * @param {Files} whole
 */
export async function storeProject(entry, facts, changes, whole) {
  const revision = entry.revision + Math.sign(changes.size);
  await transact("readwrite", async (projects, files) => {
    const found = await resultOf(projects.get(entry.id));
    if (found?.isDeleted && facts.isDeleted !== false) throw new StoredElsewhere(true);
    const stored = found?.isDeleted ? undefined : found;
    if (stored && changes.size && stored.revision !== entry.revision) throw new StoredElsewhere(false);
    for (const [path, data] of stored ? changes : whole) {
      if (data) files.put({ project: entry.id, path, data });
      else files.delete([entry.id, path]);
    }
    projects.put({ ...(stored ?? entry), ...facts, revision: Math.max(revision, stored?.revision ?? 0) });
  });
  otherTabs.postMessage(entry.id);
  return revision;
}

/**
 * Delete a project, unless its files have changed since the entry was read. Returns whether it is gone.
 * @param {Entry} entry
 */
export async function deleteProject({ id, revision }) {
  const isGone = await transact("readwrite", async (projects, files) => {
    if ((await resultOf(projects.get(id)))?.revision > revision) return false;
    projects.put({ id, isDeleted: true });
    files.delete(filesOf(id));
    return true;
  });
  otherTabs.postMessage(id);
  return isGone;
}
