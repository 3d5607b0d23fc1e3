// What the site adds to the editor: where the open project is kept, its copies, and notices of storage and versions.

import { Refusal, report } from "./api.js";
import { app, refresh } from "./app.js";
import { ACCESS, emptyFolderIn, HAS_FOLDERS, isMovedFolder, pickFolder } from "./disk-folder.js";
import { button, element, fill, showDialog, toast } from "./dom.js";
import { askTitle, isPromised, note, whereKept } from "./project-dialogs.js";
import { ProjectList } from "./project-list.js";
import { needsCopy } from "./storage.js";
import { downloadZip, fileStem, retitled } from "./transfers.js";

/**
 * @import { HostSlots } from "../../cards/editor/page/backend.js"
 * @import { Child } from "./dom.js"
 * @import { Offline } from "./offline.js"
 * @import { OpenProject } from "./open-project.js"
 * @typedef {{type: string, edition: import("./api.js").Edition}} Download
 */

const IN_THIS_TAB_ONLY = "Your changes are only in this tab. Download a copy before you close it.";
const TROUBLES = {
  full: `This browser’s storage is full. ${IN_THIS_TAB_ONLY}`,
  refused: `This browser does not let rulecards store anything. ${IN_THIS_TAB_ONLY}`,
  elsewhere: `Another tab changed this project at the same time. ${IN_THIS_TAB_ONLY} Reload to see the other tab’s.`,
  deleted: "This project was deleted in another tab. It is now only in this tab, and nothing is saved.",
};
const FOLDER_TROUBLES = {
  permission: "needs your permission again",
  gone: "was moved, emptied or deleted",
  large: "is over the limit of 5,000 files or 200 MB",
  refused: "cannot be read or written: it may be full, read-only or in use",
};
const NO_COPY = "This project has changes of which you have no copy.";
const NOT_SAVED = "What is marked “Not saved” is in no copy. Mend it, then download a copy.";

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
    this.isPromised = false;
    /** Whether a notice offers a copy, after a download that could not bring one. */
    this.isOffering = false;
    /** The project's `changed` when the user last turned down a copy. Only new changes bring a new offer. */
    this.declined = 0;
    this.opener = button("", () => this.showProject(), { id: "project" });
  }

  /** @param {boolean} isMissing whether the address names a project that is not stored */
  async start(isMissing) {
    this.show();
    addEventListener("beforeunload", (event) => this.beforeLeaving(event));
    addEventListener("download", (event) => this.afterDownload(/** @type {CustomEvent<Download>} */ (event).detail));
    const list = new ProjectList(this.slots, this.project);
    if (!this.project.entry.name) await list.start(isMissing);
  }

  get lacksCopy() {
    return needsCopy(this.project.entry) && !this.project.isInFolder;
  }

  get shouldOffer() {
    return this.lacksCopy && this.project.entry.changed > this.declined;
  }

  /** Bring the header and the notices up to date. */
  show() {
    const { entry, trouble, folderTrouble, setAside, isInFolder, unstored } = this.project;
    const ofFolder = [entry.folder?.name, folderTrouble, setAside];
    const ofCopies = [this.lacksCopy, this.isOffering, this.isPromised, entry.isTold];
    const state = JSON.stringify([entry.name, trouble, ofFolder, ofCopies, this.offline.hasNewVersion]);
    document.body.toggleAttribute("data-works-offline", this.offline.isReady);
    document.body.toggleAttribute("data-storing", unstored.size > 0 || (isInFolder && needsCopy(entry)));
    if (state === this.shown) return;
    this.shown = state;
    if (entry.name && !this.opener.isConnected) {
      history.replaceState(null, "", `?project=${entry.id}${location.hash}`);
      fill(this.slots.bar, this.opener);
      void this.askToKeep();
    }
    fill(this.opener, "Project", this.lacksCopy && element("span", {}, "no copy"));
    this.opener.title = this.lacksCopy ? NO_COPY : "";
    document.body.classList.toggle("unstored", Boolean(trouble) && !isInFolder);
    const update = button("Reload", () => this.leave(() => this.offline.update()));
    fill(
      this.slots.notice,
      entry.name && (this.troubleNotice() || this.copyNotice()),
      this.folderNotice(),
      this.setAsideNotice(),
      this.offline.hasNewVersion && banner("", "A new version of rulecards is ready.", update),
    );
  }

  /** Some browsers ask the user, and may never be answered. So this waits until there is a project. */
  async askToKeep() {
    for (const answer of [isPromised(), navigator.storage?.persist?.().catch(() => false)]) {
      this.isPromised = Boolean(await answer);
      this.show();
    }
  }

  troubleNotice() {
    const { trouble, isInFolder } = this.project;
    if (!trouble || isInFolder) return null;
    const retry = trouble !== "elsewhere" && button("Try again", () => this.project.update());
    const keep = trouble === "deleted" && button("Keep it after all", () => this.project.update({ isDeleted: false }));
    return banner("error", TROUBLES[trouble], this.downloadButton(), keep || retry);
  }

  /** Say once where the project is kept, and offer something safer. */
  copyNotice() {
    const { entry } = this.project;
    const where = whereKept(undefined, this.isPromised);
    if (this.isOffering && this.lacksCopy) {
      const decline = button("Not now", () => this.decline());
      return banner("warning", `${NO_COPY} ${where}`, this.folderButton("primary"), this.downloadButton(), decline);
    }
    if (entry.isTold || entry.folder) return null;
    const dismiss = button(HAS_FOLDERS ? "Not now" : "OK", () => this.project.update({ isTold: true }));
    const offer = `Keep this project in a folder on your computer. ${where}`;
    if (HAS_FOLDERS) return banner("", offer, this.folderButton("primary"), dismiss);
    return banner("", `${where} So a copy comes with each PDF for the game master.`, dismiss);
  }

  folderNotice() {
    const { folder } = this.project.entry;
    const { folderTrouble } = this.project;
    if (!folder || !folderTrouble) return null;
    const allow = async () => {
      const isGranted = (await folder.requestPermission(ACCESS).catch(() => "denied")) === "granted";
      if (!isGranted)
        toast("The browser refused. Allow this site to edit files in its settings, or use another folder.");
      await this.project.sync(true);
    };
    return banner(
      "warning",
      `The folder “${folder.name}” ${FOLDER_TROUBLES[folderTrouble]}. For now, changes are kept only in this browser.`,
      folderTrouble === "permission" && button("Allow", allow, { class: "primary" }),
      this.folderButton(),
      button("Stop using the folder", () => this.project.moveTo(undefined)),
    );
  }

  setAsideNotice() {
    const { setAside } = this.project;
    const dismiss = () => {
      this.project.setAside = [];
      this.show();
    };
    const cause = "A file was changed both here and in the folder. You now see the folder’s version.";
    const text = `${cause} The one from here is in the folder too, as ${setAside.join(", ")}.`;
    return setAside.length > 0 && banner("warning", text, button("OK", dismiss));
  }

  downloadButton(style = "") {
    return button("Download a copy", () => this.download(), { class: style });
  }

  folderButton(style = "") {
    const label = this.project.entry.folder ? "Use another folder…" : "Keep it in a folder…";
    return HAS_FOLDERS && button(label, () => this.chooseFolder(), { class: style });
  }

  async chooseFolder() {
    try {
      const picked = await pickFolder();
      if (!picked) return;
      const { entry } = this.project;
      if (entry.synced && (await isMovedFolder(picked, entry.synced))) await this.project.moveTo(picked, entry.synced);
      else await this.project.moveTo(await emptyFolderIn(picked, fileStem(entry)));
      if (this.project.isInFolder) toast(whereKept(this.project.entry.folder, this.isPromised));
    } catch (error) {
      toast(error instanceof Refusal ? error.message : "That folder cannot be written to. Choose another.");
    }
  }

  decline() {
    this.declined = this.project.entry.changed;
    this.isOffering = false;
    this.show();
  }

  /**
   * The browser asks in its own words. Whoever then stays is offered a copy.
   * @param {BeforeUnloadEvent} event
   */
  beforeLeaving(event) {
    if (!this.shouldOffer) return;
    event.preventDefault();
    this.decline();
    if (!this.project.trouble) setTimeout(() => this.showProject()); // else the notice offers it already
  }

  /**
   * A copy holds the game master's secrets, so it comes unasked only with a file that does too.
   * @param {Download} download
   */
  async afterDownload({ type, edition }) {
    if (!this.lacksCopy) return;
    if (type === "application/pdf" && edition === "gm") {
      await this.download();
      note(`A copy of your project came with it: ${fileStem(this.project.entry)}.zip. Keep it from your players.`);
    } else if (this.shouldOffer) {
      this.isOffering = true;
      this.show();
    }
  }

  /**
   * Go elsewhere in the site, once all that is typed has been stored.
   * @param {() => unknown} go
   */
  async leave(go) {
    await app.view?.settle?.();
    await this.project.update();
    this.decline();
    go();
  }

  async download() {
    await app.view?.settle?.();
    const { python, entry, files } = this.project;
    const copied = entry.changed;
    await downloadZip(python, entry, files);
    this.isOffering = false;
    if (app.saveState === "Not saved") note(NOT_SAVED);
    await this.project.update({ copied });
  }

  /** @param {string} title */
  async rename(title) {
    const { project } = this;
    await project.write(await retitled(project.python, project.files, title));
    await Promise.all([project.update(), refresh()]);
  }

  async showProject() {
    await app.view?.settle?.();
    const { entry, isInFolder } = this.project;
    const warnings = [this.lacksCopy && NO_COPY, app.saveState === "Not saved" && NOT_SAVED].filter(Boolean);
    const isUntouched = entry.untouched === entry.changed;
    const copy = isUntouched ? "You have not changed it yet, so it needs no copy." : "You have a copy of all of it.";
    const offline = this.offline.isReady ? "is ready to work offline" : "does not work offline yet";
    const buttons = element(
      "footer",
      { onclick: (/** @type {Event} */ event) => event.target !== buttons && dialog.close() },
      button("All projects", () => this.leave(() => location.assign(location.pathname))),
      button("Rename…", () => askTitle(entry, (title) => this.rename(title).catch(report))),
      this.folderButton(),
      this.downloadButton("primary"),
    );
    const dialog = showDialog(
      entry.title,
      ...warnings.map((warning) => element("p", { class: "fault warning" }, warning)),
      !warnings.length && !isInFolder && element("p", {}, copy),
      element("p", {}, whereKept(isInFolder ? entry.folder : undefined, this.isPromised)),
      element("p", {}, "A copy is a zip. It opens here, in another browser, and with the rulecards command."),
      element("p", { class: "hint" }, `rulecards ${offline}.`),
      buttons,
    );
    dialog.classList.add("project");
  }
}

/**
 * @param {"" | "warning" | "error"} severity
 * @param {string} text
 * @param {...Child} buttons
 */
function banner(severity, text, ...buttons) {
  const role = severity ? "alert" : "status";
  return element("p", { class: `banner ${severity}`, role }, element("span", {}, text), ...buttons);
}
