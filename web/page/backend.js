// How the page reaches Python on the static site: by messages to a worker. It replaces the editor's own backend.js.

import { app } from "./app.js";
import { button, element, fill } from "./dom.js";
import { Offline } from "./offline.js";
import { OpenProject } from "./open-project.js";
import { ProjectsView } from "./projects-view.js";
import { python } from "./python.js";
import { readProject } from "./storage.js";

/** @import { HostSlots } from "../../cards/editor/page/backend.js" */

export const GONE = "rulecards has stopped, perhaps for lack of memory. Reload the page to go on with what was saved.";
/** Only another tab, or a program that works in the project's folder, can change the files. */
export const POLL_INTERVAL = 1000;
export const SHOWS_FOLDERS = false;

/** Of the progress bar. The rest stands for the seconds in which Python starts. */
const DOWNLOAD_SHARE = 0.9;

/** @type {OpenProject} */
let project;
/** @type {Offline} */
let offline;
let hasDrawn = false;
/** Resolves once Python answers, and never if it fails to load. @type {Promise<void>} */
let started;

/** Of Python's loading. It is out of sight until something waits for it. */
const loading = element("div", { class: "loading", hidden: true });

/** @param {HostSlots} slots */
export function connect(slots) {
  started = start(slots);
  return started;
}

/** @param {HostSlots} slots */
async function start(slots) {
  const bar = element("progress", { max: 1, value: 0, "aria-label": "Loading" });
  const about = "Only the first visit needs a download. Your rules never leave this browser.";
  fill(loading, element("p", { role: "status" }, "Loading the editor…"), bar, element("p", { class: "hint" }, about));
  fill(slots.loading, loading);
  python.onprogress = () => {
    bar.value = python.share * DOWNLOAD_SHARE;
    if (python.share >= 1) slots.preload();
  };
  python.onprogress();
  const fetching = element("p", { id: "fetching", role: "status", hidden: true }, "Loading more of rulecards…");
  document.body.append(fetching);

  python.onfetching = (isFetching) => (fetching.hidden = !isFetching);
  project = new OpenProject(python, () => view.show());
  offline = new Offline(() => view.show());
  const view = new ProjectsView(slots, project, offline);
  const id = new URLSearchParams(location.search).get("project");
  const calls = [python.call("start")];
  const stored = id ? await readProject(id).catch(() => null) : null;
  calls.push(project.open(stored), view.start(Boolean(id && !stored)));
  document.documentElement.classList.toggle("opening", Boolean(stored));
  loading.hidden = !stored;
  python.oncall = () => (loading.hidden = false);
  try {
    await Promise.all(calls);
  } catch (error) {
    showFailure(slots.loading, String(error));
    await new Promise(() => {}); // the editor must not start
  }
  if (!stored) loading.remove();
  offline.startSoon();
  addEventListener("beforeunload", (event) => project.isAtRisk && event.preventDefault());
}

/**
 * @param {HTMLElement} slot
 * @param {string} cause
 */
function showFailure(slot, cause) {
  void offline.start(); // a new version may mend it
  const advice =
    "The editor could not be loaded. Check that you are online and that your browser is up to date. " +
    "Your projects are not touched.";
  const again = button("Try again", () => offline.update(), { class: "primary" });
  const details = element("details", {}, element("summary", {}, "Details"), element("pre", {}, cause));
  fill(slot, element("div", { class: "not-loaded" }, element("p", { role: "alert" }, advice), again, details));
  document.documentElement.classList.remove("opening");
}

/**
 * Pass one request to `EditorSession.handle`. Rejects only if Python has stopped.
 * @param {string} request JSON
 * @returns {Promise<string>} JSON
 */
export async function send(request) {
  loading.hidden = false;
  await started;
  const reply = await project.handle(request);
  const { title, readable } = app.overview;
  if (app.view && readable && title !== project.entry.title) void project.update({ title });
  if (!hasDrawn && reply.includes('"pngs"')) {
    hasDrawn = true;
    void offline.keepAll();
  }
  return reply;
}
