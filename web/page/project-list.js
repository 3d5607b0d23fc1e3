// The stored projects on the first screen, and the ways to bring one in.

import { Refusal, report } from "./api.js";
import { HAS_FOLDERS, pickFolder } from "./disk-folder.js";
import { button, chooseFile, counted, element, fill, showDialog, toast } from "./dom.js";
import { chooseFolder, droppedFolder } from "./folders.js";
import { askTitle, isPromised, note, whereKept } from "./project-dialogs.js";
import { deleteProject, listProjects, needsCopy, otherTabs, readProject, storeProject } from "./storage.js";
import { downloadZip, readFolder, readInPlace, readZip, retitled } from "./transfers.js";

/**
 * @import { HostSlots } from "../../cards/editor/page/backend.js"
 * @import { OpenProject } from "./open-project.js"
 * @import { Entry, Files } from "./storage.js"
 * @import { Upload } from "./transfers.js"
 * @typedef {{entry: Entry, files: Files}} Stored
 */

const MOST_NAMES = 5;

export class ProjectList {
  /**
   * @param {HostSlots} slots
   * @param {OpenProject} project
   */
  constructor(slots, project) {
    this.slots = slots;
    this.project = project;
    this.python = project.python;
    this.list = element("div", { class: "projects" });
    addEventListener("drop", (event) => this.takeDrop(event), { capture: true });
  }

  /** @param {boolean} isMissing whether the address names a project that is not stored */
  async start(isMissing) {
    const missing = "The project at this address is not in this browser. If you have a copy or its folder, open that.";
    const zip = button("Open a zip…", async () => this.open(readZip(this.python, await chooseFile(".zip"))));
    const folder = button("Open a folder…", () => this.openFolder().catch(report));
    fill(
      this.slots.start,
      isMissing && element("p", { class: "fault warning", role: "alert" }, missing),
      this.list,
      element("div", { class: "row" }, element("b", {}, "Have a project already?"), zip, folder),
    );
    otherTabs.addEventListener("message", () => this.list.isConnected && this.show());
    addEventListener("pageshow", (event) => event.persisted && this.show());
    await this.show();
  }

  async show() {
    // That storage is refused is said once there is a project to lose.
    const entries = await listProjects().catch(() => []);
    const rows = entries.map((entry) => this.row(entry, nameAmong(entry, entries)));
    const isOnlyHere = entries.some((entry) => !entry.folder);
    const where = isOnlyHere && element("p", { class: "hint" }, whereKept(undefined, await isPromised()));
    fill(this.list, rows.length > 0 && element("h3", {}, "Your projects"), ...rows, where);
  }

  /**
   * @param {Entry} entry
   * @param {string} name
   */
  row(entry, name) {
    const when = new Date(entry.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const origin = entry.folder ? `In the folder “${entry.folder.name}”` : entry.source && `From “${entry.source}”`;
    const address = `?project=${entry.id}`;
    const actions = [
      button("Open", () => location.assign(address), { class: "primary" }),
      button("Download a copy", () => this.act(entry, (stored) => this.download(stored))),
      button("Rename…", () => askTitle(entry, (title) => this.act(entry, (stored) => this.rename(stored, title)))),
      button("Delete…", () => this.act(entry, (stored) => this.confirmDeleting(stored.entry, name))),
    ];
    return element(
      "div",
      { class: "row", role: "group", "aria-label": name },
      element("a", { href: address }, name),
      needsCopy(entry) && element("span", { class: "no-copy" }, "no copy"),
      element("span", { class: "hint" }, origin ? `${origin} · ${when}` : when),
      element("div", { class: "actions" }, ...actions),
    );
  }

  /**
   * Do something to a project as it is stored now, which may not be as it was listed.
   * @param {Entry} entry
   * @param {(stored: Stored) => unknown} work
   */
  async act({ id, title }, work) {
    try {
      const stored = await readProject(id);
      if (stored) await work(stored);
      else toast(`${title} is no longer in this browser.`);
    } catch (error) {
      const notStored =
        "That could not be stored: the browser’s storage is full, or another tab is at work. Try again.";
      toast(error instanceof Refusal ? error.message : notStored);
    }
    await this.show();
  }

  /** @param {Stored} stored */
  async download({ entry, files }) {
    await downloadZip(this.python, entry, files);
    // If this is not stored, the list only goes on saying that there is no copy.
    await storeProject(entry, { copied: entry.changed }, new Map(), files).catch(() => {});
  }

  /**
   * @param {Stored} stored
   * @param {string} title
   */
  async rename({ entry, files }, title) {
    const changed = Math.max(Date.now(), entry.changed + 1);
    await storeProject(entry, { title, changed }, await retitled(this.python, files, title), files);
  }

  /**
   * @param {Entry} entry
   * @param {string} name
   */
  confirmDeleting(entry, name, isChanged = false) {
    const remove = async (/** @type {Stored} */ stored) => {
      dialog.close();
      if (!(await deleteProject(entry))) this.confirmDeleting(stored.entry, name, true);
    };
    const stays = entry.folder && `The folder “${entry.folder.name}” stays as it is.`;
    const cancel = button("Cancel", () => dialog.close());
    const confirm = button("Delete", () => this.act(entry, remove).then(() => dialog.close()), { class: "primary" });
    const dialog = showDialog(
      `Delete ${name}?`,
      isChanged && element("p", { class: "fault warning", role: "alert" }, "Another tab has just changed it."),
      needsCopy(entry) && element("p", { class: "fault warning" }, "It has changes of which you have no copy."),
      element("p", {}, stays ? `It is deleted from this browser. ${stays}` : "This cannot be undone."),
      element("footer", {}, cancel, confirm),
    );
    dialog.classList.add("project");
  }

  async openFolder() {
    if (HAS_FOLDERS) {
      const folder = await pickFolder();
      if (folder) await this.open(readInPlace(this.python, folder));
      return;
    }
    const files = await chooseFolder();
    await this.open(readFolder(this.python, [...files.keys()][0].split("/")[0], files));
  }

  /**
   * A zip or a folder is a project. Other files are the editor's.
   * @param {DragEvent} event
   */
  takeDrop(event) {
    const isFolder = event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory;
    const file = event.dataTransfer?.files[0];
    if (!file || !(isFolder || /\.zip$/i.test(file.name))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (this.project.entry.name) {
      toast("To open another project, choose “Project”, then “All projects”.");
      return;
    }
    const folder = droppedFolder(file);
    void this.open(folder?.then((files) => readFolder(this.python, file.name, files)) ?? readZip(this.python, file));
  }

  /** @param {Promise<Upload>} upload */
  async open(upload) {
    try {
      const { name, files, leftOut, origin } = await upload;
      const known = origin.folder && (await projectIn(origin.folder));
      if (known) return location.assign(`?project=${known.id}`);
      if (this.project.entry.name) return; // an earlier click has opened one while Python was loading
      await this.project.adopt(name, files, origin);
      await this.slots.opened();
      const names = leftOut.slice(0, MOST_NAMES).join(", ") + (leftOut.length > MOST_NAMES ? ", …" : "");
      const leftOutFiles = `Left out ${counted(leftOut.length, "file")} from outside the project or from its “output”`;
      if (leftOut.length) note(`${leftOutFiles}: ${names}`);
    } catch (error) {
      if (error instanceof DOMException)
        toast("The folder cannot be read. Close any program that uses it, and try again.");
      else report(error);
    }
  }
}

/**
 * Return a project's title, with a number if earlier projects have the same.
 * @param {Entry} entry
 * @param {Entry[]} entries
 */
function nameAmong(entry, entries) {
  const alike = entries.filter(({ title }) => title === entry.title);
  alike.sort((one, other) => (one.made ?? 0) - (other.made ?? 0) || one.id.localeCompare(other.id));
  return alike[0] === entry ? entry.title : `${entry.title} (${alike.indexOf(entry) + 1})`;
}

/**
 * Find the stored project that is kept in a folder.
 * @param {FileSystemDirectoryHandle} folder
 */
async function projectIn(folder) {
  for (const entry of await listProjects().catch(() => [])) {
    if (await entry.folder?.isSameEntry(folder)) return entry;
  }
}
