// The editor of an open project: it switches between the views, and follows the files.

import { ask, bytesOf, Refusal, report } from "./api.js";
import { app, frameEdition, isWaiting, readOverview, refresh, undo } from "./app.js";
import { POLL_INTERVAL } from "./backend.js";
import { ChangesView } from "./changes-view.js";
import { DeckView } from "./deck-view.js";
import { byId, fill, toast } from "./dom.js";
import { askFontUse, isFont } from "./fonts-pane.js";
import { Header, SAFE_VIEWS } from "./header.js";
import { importFile } from "./import-dialog.js";
import { PackView } from "./pack-view.js";
import { isPicture } from "./pictures.js";
import { PlayersView } from "./players-view.js";
import { dropUnseenStalePages } from "./print-parts.js";
import { RulesView } from "./rules-view.js";
import { SheetsView } from "./sheets-view.js";

/**
 * @import { Edition } from "./api.js"
 * @import { View } from "./app.js"
 * @typedef {View & {show?: (id?: string) => Promise<void>}} NamedView
 */

/** @type {Map<string, () => NamedView>} */
const VIEWS = new Map(
  Object.entries({
    rules: () => new RulesView(),
    deck: () => new DeckView(),
    sheets: () => new SheetsView(),
    players: () => new PlayersView(),
    changes: () => new ChangesView(),
    pack: () => new PackView(),
  }),
);
/** The site's page comes with the commonest letters, so the whole fonts need not hold up its first card. */
const HAS_SOME_LETTERS = document.fonts.size > 0;
const UNTRUSTED = "This page cannot save. Open the whole address that rulecards printed. What you typed is kept.";

/** The views that have been opened. @type {Map<string, NamedView>} */
const views = new Map();

/** The view and the edition are in the address, so that a reload or a restart shows the same. */
function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {Header} header
 * @param {string} wanted
 * @param {string} [id]
 */
async function go(header, wanted, id) {
  const isAllowed = VIEWS.has(wanted) && (frameEdition() === "gm" || SAFE_VIEWS.includes(wanted));
  const name = isAllowed ? wanted : "deck";
  const view = views.get(name) ?? /** @type {() => NamedView} */ (VIEWS.get(name))();
  views.set(name, view);
  const last = app.view;
  app.view = view;
  header.current = name;
  history.replaceState(
    null,
    "",
    `#${new URLSearchParams({ view: name, ...(app.edition && { edition: app.edition }) })}`,
  );
  dropUnseenStalePages();
  if (view !== last) fill(byId("view"), view.element);
  app.showState();
  try {
    await last?.settle?.();
    await view.show?.(id);
  } catch (error) {
    report(error);
  }
  if (view !== last && name !== "rules") await refresh();
}

/** Show the project that Python has open. */
export async function openProject() {
  const status = await ask("players", "status");
  const named = address().get("edition") ?? status.edition;
  app.project = status.project;
  app.edition = !app.writable && (named === "players" || named === "gm") ? named : "";
  app.schemas = await ask("players", "schema");
  await readOverview({ brief: true });
  const header = new Header((edition) => pickEdition(header, edition));
  app.showState = () => header.show();
  app.go = (view, id) => go(header, view, id);
  await app.go(address().get("view") ?? (app.writable ? "rules" : "deck"));
  if (HAS_SOME_LETTERS) loadFonts().catch(report);
  await refresh();
}

/**
 * Show every view in one edition. All that the other edition put on the page goes at once.
 * @param {Header} header
 * @param {Edition} edition
 */
function pickEdition(header, edition) {
  app.edition = edition;
  app.overview = { ...app.overview, rules: [], kinds: [] };
  app.problems = [];
  app.changes = null;
  views.clear();
  fill(byId("toasts"));
  void app.go(header.current);
}

/** Notice changes that other programs make, and that Python has gone or come back. */
async function followFiles() {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, POLL_INTERVAL));
    const banner = byId("gone");
    try {
      const wasCutOff = !banner.hidden;
      const status = await ask(frameEdition(), "status");
      Object.assign(banner, { hidden: status.trusted || !status.writable, textContent: UNTRUSTED });
      if (status.project !== app.project && app.view) location.reload();
      else if (app.view && ((wasCutOff && banner.hidden) || (status.version !== app.version && !isWaiting())))
        void refresh();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !app.writable || !app.view) return;
    const key = event.key.toLowerCase();
    if (key === "s") event.preventDefault(); // all is saved already
    // What is not saved yet, and a search, are left to the browser's own undo.
    const isLocal = app.saveState === "Not saved" || document.activeElement?.matches("[type=search], dialog *");
    if ((key !== "z" && key !== "y") || isLocal) return;
    event.preventDefault();
    void undo(key === "y" || event.shiftKey);
  });
  addEventListener("beforeunload", (event) => {
    if (app.saveState === "Not saved") event.preventDefault();
  });
}

/**
 * Take the files that were dropped on the editor. Returns those that were not taken.
 * @param {File[]} files
 */
export async function takeDrop(files) {
  if (files.every(isFont)) {
    askFontUse(files);
    return [];
  }
  const [file, ...others] = files;
  if (!(await isPicture(file))) void importFile(file);
  else if (app.view instanceof RulesView && app.view.id) void app.view.usePicture(file);
  else toast("Open a rule first, then drop its picture.");
  return others;
}

/** Set the page in the type of the cards, which Python has at hand. */
async function loadFonts() {
  for (const weight of ["400", "600"]) {
    const { data } = await ask("players", "font", { bold: weight !== "400" });
    document.fonts.add(new FontFace("Rulecards Text", bytesOf(data), { weight }));
  }
}

/** Get ready to show a project. Returns whether Python has one open. */
export async function prepare() {
  const status = await ask("players", "status");
  app.writable = status.writable;
  if (!HAS_SOME_LETTERS) await loadFonts();
  listenToKeys();
  void followFiles();
  return Boolean(status.project);
}
