// The project that this tab edits. Its files are held here as well as in Python. After each change they are stored,
// and written to the project's folder if it has one.

import { Refusal } from "./api.js";
import { ACCESS, syncFolder, YAML } from "./disk-folder.js";
import { needsCopy, otherTabs, readEntry, readProject, StoredElsewhere, storeProject } from "./storage.js";

/**
 * @import { Arrival } from "./disk-folder.js"
 * @import { Python } from "./python.js"
 * @import { Changes, Entry, Files } from "./storage.js"
 * @typedef {"" | "full" | "refused" | "elsewhere" | "deleted"} Trouble why the latest changes are not stored
 * @typedef {"" | "permission" | "gone" | "large" | "refused"} FolderTrouble why they are not in the folder
 */

/** Milliseconds between looks for what other programs changed in the folder. */
const FOLDER_INTERVAL = 1000;

export class OpenProject {
  /**
   * @param {Python} python
   * @param {() => void} showState
   */
  constructor(python, showState) {
    this.python = python;
    this.showState = showState;
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
    /** It has no name until a project is started or opened. @type {Entry} */
    this.entry = { id, name: "", title: "", revision: 0, changed: 0, copied: 0 };
    /** @type {Files} */
    this.files = new Map();
    /** @type {Changes} */
    this.unstored = new Map();
    /** Only these are stored, so that no tab puts back what it read long ago. @type {Partial<Entry>} */
    this.unstoredFacts = {};
    /** @type {Trouble} */
    this.trouble = "";
    /** @type {FolderTrouble} */
    this.folderTrouble = "";
    /** The files in which this browser's version was kept, when the folder's had changed too. @type {string[]} */
    this.setAside = [];
    this.requests = 0; // that Python has not answered yet
    /** Storing, following and syncing happen one at a time. */
    this.queue = Promise.resolve();
    otherTabs.addEventListener("message", ({ data }) => data === this.entry.id && this.inTurn(() => this.follow()));
    addEventListener("focus", () => this.sync(true));
    void this.watchFolder();
  }

  get isInFolder() {
    return Boolean(this.entry.folder) && !this.folderTrouble && !this.isCutOff;
  }

  /** Whether the stored project is no longer the one that this tab has. */
  get isCutOff() {
    return this.trouble === "elsewhere" || this.trouble === "deleted";
  }

  /** Whether closing the tab would lose something, or leave it out of the folder. */
  get isAtRisk() {
    return needsCopy(this.entry) && (this.unstored.size > 0 || this.isCutOff || this.isInFolder);
  }

  /**
   * Give Python a stored project, or with none a place to start one.
   * @param {{entry: Entry, files: Files} | null} stored
   */
  async open(stored) {
    Object.assign(this, stored);
    await this.python.call("open", this.entry.id, this.entry.name, this.files);
    await this.sync(true);
  }

  /**
   * Make a new project of files from the user's computer.
   * @param {string} name
   * @param {Files} files
   * @param {Partial<Entry>} origin
   */
  async adopt(name, files, origin) {
    await this.python.call("open", this.entry.id, name, files);
    this.take(files);
    const now = this.entry.changed;
    await this.update({ ...origin, name, title: name, made: now, copied: now });
  }

  /** @param {string} request */
  async handle(request) {
    // So an edit is made on top of what a text editor has just saved. In the middle of typing, there is no need.
    if (this.isInFolder && !needsCopy(this.entry) && JSON.parse(request).op.startsWith("save")) await this.sync(false);
    this.requests += 1;
    const { reply, name, changes } = await this.python.call("handle", request);
    this.requests -= 1;
    if (changes.size) {
      this.take(changes);
      const now = this.entry.changed;
      if (!this.entry.name) this.note({ name, title: name, made: now, untouched: now });
      void this.update();
    }
    return /** @type {string} */ (reply);
  }

  /** @param {Changes} changes */
  take(changes) {
    for (const [path, data] of changes) {
      this.unstored.set(path, data);
      if (data) this.files.set(path, data);
      else this.files.delete(path);
    }
    this.note({ changed: Math.max(Date.now(), this.entry.changed + 1) });
  }

  /**
   * Take changes that the editor did not make. To it, they are another program's.
   * @param {Changes} changes
   */
  async write(changes) {
    this.take(changes);
    await this.python.call("write", changes);
  }

  /** @param {Partial<Entry>} facts */
  note(facts) {
    Object.assign(this.entry, facts);
    this.unstoredFacts = { ...this.unstoredFacts, ...facts };
  }

  /**
   * Change what is known of the project, and store that with any files that wait.
   * @param {Partial<Entry>} [facts]
   */
  async update(facts = {}) {
    this.note(facts);
    this.showState();
    await Promise.all([this.inTurn(() => this.store()), this.sync(false)]);
  }

  /** @param {() => Promise<void>} work */
  inTurn(work) {
    this.queue = this.queue.then(work).catch((error) => {
      if (error instanceof StoredElsewhere) this.trouble = error.isDeleted ? "deleted" : "elsewhere";
      else this.trouble = error?.name === "QuotaExceededError" ? "full" : "refused";
    });
    return this.queue.then(this.showState);
  }

  async store() {
    const [changes, facts] = [new Map(this.unstored), this.unstoredFacts];
    if (!changes.size && !Object.keys(facts).length) return;
    this.entry.revision = await storeProject({ ...this.entry }, facts, changes, this.files);
    for (const [path, data] of changes) {
      if (this.unstored.get(path) === data) this.unstored.delete(path);
    }
    if (this.unstoredFacts === facts) this.unstoredFacts = {};
    this.trouble = "";
  }

  /** A request that is under way may save something, and must not be overwritten. */
  async pythonIsIdle() {
    while (this.requests && !this.python.failure) await new Promise((resume) => setTimeout(resume, 10));
  }

  /** Take over what another tab has stored. To the editor, that is another program changing its files. */
  async follow() {
    const entry = await readEntry(this.entry.id);
    if (entry?.isDeleted) throw new StoredElsewhere(true);
    if (this.trouble === "deleted") await this.store().then(() => (this.trouble = ""));
    if (entry?.revision === this.entry.revision) this.entry = { ...entry, ...this.unstoredFacts };
    if (!entry || entry.revision <= this.entry.revision) return;
    const stored = await readProject(this.entry.id);
    await this.pythonIsIdle();
    if (this.unstored.size) throw new StoredElsewhere(false);
    if (!stored) return;
    /** @type {Changes} */
    const changes = new Map();
    for (const path of new Set([...this.files.keys(), ...stored.files.keys()])) {
      const [mine, theirs] = [this.files.get(path), stored.files.get(path)];
      if (!mine || !theirs || indexedDB.cmp(mine, theirs)) changes.set(path, theirs ?? null);
    }
    Object.assign(this, stored);
    await this.python.call("write", changes);
  }

  async watchFolder() {
    for (;;) {
      await new Promise((resume) => setTimeout(resume, FOLDER_INTERVAL));
      if (!document.hidden) await this.sync(true);
    }
  }

  /**
   * Make the folder and the browser agree, if there is a folder. One tab does so at a time.
   * @param {boolean} isThorough as for `syncFolder`
   */
  async sync(isThorough) {
    if (!this.entry.folder) return;
    const work = async () => {
      // Without the browser's storage, the folder matters all the more.
      await this.follow().catch((error) => error instanceof StoredElsewhere && Promise.reject(error));
      const trouble = await this.syncOnce(isThorough).catch(troubleWithFolder);
      if (trouble === "gone" && this.folderTrouble !== "gone") this.note({ copied: 0 });
      this.folderTrouble = trouble;
      await this.store();
    };
    await this.inTurn(async () => await navigator.locks.request(`rulecards ${this.entry.id}`, work));
  }

  /**
   * @param {boolean} isThorough
   * @returns {Promise<FolderTrouble>}
   */
  async syncOnce(isThorough) {
    const { folder, changed, synced: before } = this.entry;
    const files = new Map(this.files);
    if (!folder) return "";
    if ((await folder.queryPermission(ACCESS)) !== "granted") return "permission";
    const synced = new Map(before);
    try {
      const arrivals = await syncFolder(folder, files, synced, isThorough);
      if (this.entry.copied < changed) this.note({ copied: changed });
      if (arrivals.length) await this.takeArrivals(arrivals);
    } finally {
      const isSame = synced.size === before?.size && [...synced].every(([path, state]) => before.get(path) === state);
      if (!isSame) this.note({ synced });
    }
    return "";
  }

  /**
   * Take in what other programs have changed. Where this browser has changed the same file, keep both.
   * @param {Arrival[]} arrivals
   */
  async takeArrivals(arrivals) {
    await this.pythonIsIdle();
    /** @type {Changes} */
    const changes = new Map();
    for (const { path, data, replaces } of arrivals) {
      changes.set(path, data);
      const mine = this.files.get(path);
      if (!mine || mine === replaces) continue;
      let aside = asidePath(path, 1);
      for (let number = 2; this.files.has(aside); number += 1) aside = asidePath(path, number);
      changes.set(aside, mine);
      this.setAside.push(aside);
    }
    await this.write(changes);
    void this.sync(false);
  }

  /**
   * Keep the project in this folder from now on, or in none.
   * @param {FileSystemDirectoryHandle | undefined} folder
   * @param {Entry["synced"]} [synced] what it holds, unless it is empty
   */
  async moveTo(folder, synced) {
    // In turn, since a sync that is under way notes what is in the old folder.
    await this.inTurn(async () => {
      this.note({ folder, synced, isTold: true });
      this.folderTrouble = "";
    });
    await this.update();
  }
}

/**
 * Name a second version of a file. As YAML, it would be read as more rules.
 * @param {string} path
 * @param {number} number
 */
function asidePath(path, number) {
  const numbered = path.replace(/(\.[^./]*)?$/, `-from-browser-${number}$1`);
  return YAML.test(path) ? `${numbered}.txt` : numbered;
}

/**
 * @param {Error} error
 * @returns {FolderTrouble}
 */
function troubleWithFolder(error) {
  if (error instanceof Refusal) return "large";
  return error.name === "NotFoundError" ? "gone" : "refused";
}
