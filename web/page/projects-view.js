// What the site adds to the page: the stored projects, their copies, and notices about storage and versions.

import { report } from "./api.js";
import { app } from "./app.js";
import { button, chooseFile, counted, element, fill, showDialog, toast } from "./dom.js";
import { deleteProject, listProjects, readProject, storeProject } from "./storage.js";
import { chooseFolder, downloadZip, droppedFiles, readFolder, readZip } from "./transfers.js";

/**
 * @import { HostSlots } from "../../cards/editor/page/backend.js"
 * @import { Offline } from "./offline.js"
 * @import { OpenProject } from "./open-project.js"
 * @import { Entry } from "./storage.js"
 * @import { Upload } from "./transfers.js"
 */

const CAN_BE_CLEARED =
  "Projects are kept only in this browser. Clearing its data deletes them, and so can the browser itself, " +
  "as when a private window closes or space runs out. Download a copy to be safe.";
const IN_THIS_TAB_ONLY = "Your changes are only in this tab. Download a copy before you close it.";
const TROUBLES = {
  full: `This browser’s storage is full. ${IN_THIS_TAB_ONLY}`,
  refused: `This browser does not let rulecards store anything. ${IN_THIS_TAB_ONLY}`,
  elsewhere: `Another tab changed this project at the same time. ${IN_THIS_TAB_ONLY} Reload to see the other tab’s.`,
};
const MOST_NAMES = 5;

export class ProjectsView {
  /**
   * @param {HostSlots} slots
   * @param {OpenProject} project
   * @param {Offline} offline
   */
  constructor(slots, project, offline) {
    this.slots = slots;
    this.project = project;
    this.offline = offline;
    this.shown = "";
    this.list = element("div", { class: "projects" });
    this.opener = button("", () => this.showProject(), { id: "project" });
  }

  /** @param {boolean} isMissing whether the address names a project that is not stored */
  async start(isMissing) {
    this.show();
    addEventListener("drop", (event) => this.takeDrop(event), { capture: true });
    if (this.project.entry.name) return;
    const python = this.project.python;
    const missing = "The project at this address is not in this browser. If you have a copy, open that.";
    const zip = button("Open a zip…", async () => this.open(readZip(python, await chooseFile(".zip"))));
    const folder = button("Open a folder…", async () => {
      const files = await chooseFolder();
      await this.open(readFolder(python, [...files.keys()][0]?.split("/")[0] ?? "", files));
    });
    fill(
      this.slots.start,
      isMissing && element("p", { class: "fault warning", role: "alert" }, missing),
      this.list,
      element("div", { class: "row" }, element("b", {}, "Have a project already?"), zip, folder),
    );
    await this.showList();
  }

  /** Bring the header and the notices up to date. */
  show() {
    const { entry, trouble, hasCopy } = this.project;
    const state = JSON.stringify([entry.name, trouble, hasCopy, this.offline.hasNewVersion]);
    document.body.toggleAttribute("data-works-offline", this.offline.isReady);
    if (state === this.shown) return;
    this.shown = state;
    if (entry.name && !this.opener.isConnected) {
      history.replaceState(null, "", `?project=${entry.id}${location.hash}`);
      fill(this.slots.bar, this.opener);
      // Else the browser may delete projects of its own accord. Some ask the user, so this waits until there is one.
      void navigator.storage?.persist?.();
    }
    fill(this.opener, "Project", !hasCopy && element("span", {}, "no copy"));
    this.opener.title = hasCopy ? "" : "There are changes that you have not downloaded.";
    document.body.classList.toggle("unstored", Boolean(trouble));
    const download = button("Download a copy", () => this.download());
    const retry = trouble !== "elsewhere" && button("Try again", () => this.project.update());
    const update = button("Reload", () => this.leave(() => this.offline.update()));
    fill(
      this.slots.notice,
      trouble && element("p", { class: "banner error", role: "alert" }, TROUBLES[trouble], download, retry),
      this.offline.hasNewVersion &&
        element("p", { class: "banner", role: "status" }, "A new version of rulecards is ready.", update),
    );
  }

  /**
   * Go elsewhere, once all that is typed has been stored.
   * @param {() => unknown} go
   */
  async leave(go) {
    await app.view?.settle?.();
    await this.project.queue;
    go();
  }

  async download() {
    await app.view?.settle?.();
    const { python, entry, files } = this.project;
    const copied = entry.changed;
    await downloadZip(python, entry.name, files);
    await this.project.update({ copied });
  }

  showProject() {
    const { entry, hasCopy } = this.project;
    const copy = hasCopy ? "You have a copy of all of it." : "It has changes of which you have no copy.";
    const offline = this.offline.isReady
      ? "rulecards is ready to work offline."
      : "rulecards does not work offline yet.";
    const download = () => this.download().then(() => dialog.close());
    const others = () => this.leave(() => location.assign(location.pathname));
    const dialog = showDialog(
      entry.title,
      element("p", { class: hasCopy ? undefined : "fault warning" }, copy),
      element("p", {}, CAN_BE_CLEARED),
      element(
        "p",
        {},
        "A copy is a zip. It opens here, in another browser, and, unpacked, with the rulecards command.",
      ),
      element("p", { class: "hint" }, offline),
      element("footer", {}, button("All projects", others), button("Download a copy", download, { class: "primary" })),
    );
    dialog.classList.add("project");
  }

  async showList() {
    try {
      const rows = (await listProjects()).map((entry) => this.row(entry));
      const heading = rows.length > 0 && element("h3", {}, "Your projects");
      fill(this.list, heading, ...rows, heading && element("p", { class: "hint" }, CAN_BE_CLEARED));
    } catch {
      fill(this.list); // that storage is refused is said once there is a project to lose
    }
  }

  /** @param {Entry} entry */
  row(entry) {
    const when = new Date(entry.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const download = async () => {
      const stored = await readProject(entry.id);
      if (!stored) return;
      await downloadZip(this.project.python, entry.name, stored.files);
      // If this is not stored, the list only goes on saying that there is no copy.
      await storeProject({ ...stored.entry, copied: stored.entry.changed }, new Map(), stored.files).catch(() => {});
    };
    return element(
      "div",
      { class: "row", role: "group", "aria-label": entry.title },
      element("a", { href: `?project=${entry.id}` }, entry.title),
      entry.copied < entry.changed && element("span", { class: "no-copy" }, "no copy"),
      element("span", { class: "hint" }, when),
      button("Download a copy", () => download().then(() => this.showList())),
      button("Delete…", () => this.confirmDeleting(entry)),
    );
  }

  /** @param {Entry} entry */
  confirmDeleting(entry) {
    const copy = entry.copied < entry.changed ? " It has changes of which you have no copy." : "";
    const remove = async () => {
      await deleteProject(entry.id);
      dialog.close();
      await this.showList();
    };
    const cancel = button("Cancel", () => dialog.close());
    const dialog = showDialog(
      `Delete ${entry.title}?`,
      element("p", {}, `This cannot be undone.${copy}`),
      element("footer", {}, cancel, button("Delete", remove, { class: "primary" })),
    );
    dialog.classList.add("project");
  }

  /**
   * A zip or a folder is a project. Other files are the editor's.
   * @param {DragEvent} event
   */
  takeDrop(event) {
    const folder = event.dataTransfer?.items[0]?.webkitGetAsEntry();
    const file = event.dataTransfer?.files[0];
    if (!file || !(folder?.isDirectory || /\.zip$/i.test(file.name))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const python = this.project.python;
    if (this.project.entry.name) toast("To open another project, choose “Project”, then “All projects”.");
    else if (!folder?.isDirectory) void this.open(readZip(python, file));
    else void this.open(droppedFiles(folder).then((files) => readFolder(python, folder.name, files)));
  }

  /** @param {Promise<Upload>} upload */
  async open(upload) {
    try {
      const { name, files, leftOut } = await upload;
      await this.project.adopt(name, files);
      if (leftOut.length) {
        const names = leftOut.slice(0, MOST_NAMES).join(", ") + (leftOut.length > MOST_NAMES ? ", …" : "");
        toast(`Left out ${counted(leftOut.length, "file")} from outside the project’s folder: ${names}`);
      }
      await this.slots.opened();
    } catch (error) {
      report(error);
    }
  }
}
