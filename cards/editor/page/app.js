// What the whole page knows about the open pack, and keeping that up to date.

import { ask, report } from "./api.js";
import { button, toast } from "./dom.js";

/**
 * @import { Edition } from "./api.js"
 * @import { Schemas } from "./data.js"
 * @import { Operation } from "./replies.js"
 *
 * @typedef {object} ListedRule
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {string} icon
 * @property {string} color
 * @property {string} words
 * @property {string} from the title of the pack that it is inherited from, if it is
 * @property {boolean} houseRuled
 * @property {boolean} secret
 *
 * @typedef {object} Overview
 * @property {string} title
 * @property {boolean} readable
 * @property {ListedRule[]} rules
 * @property {Record<string, string[]>} choices of each print setting
 * @property {Record<string, string>} [settings]
 * @property {string[]} [hands] the names of the players
 * @property {Record<string, string>} [icons]
 * @property {boolean} [ownGame] whether what it changes in inherited rules is part of a game, and no house rule
 * @property {string[]} [removed]
 * @property {string[]} [kinds]
 * @property {string[]} [layouts] those that a card can have
 * @property {string[]} [allLayouts] with those of tokens and tents
 * @property {{name: string, about: string, icon: string}[]} [examples] what a new rule can start as
 * @property {import("./rolls-pane.js").Rolls} [rolls]
 * @property {Record<string, string[]>} [suggestions] the words that some boxes offer, by the name of their list
 * @property {string[]} [files]
 * @property {string[]} [games] the names of the built-in ones
 * @property {Record<string, string[]>} [fonts] of the pack's own theme, by their use
 * @property {string} [baseTheme] the built-in theme under fonts that were added here
 * @property {boolean} [printed] whether there is a record of a printing
 * @property {string} [undo]
 * @property {string} [redo]
 * @property {number} [step] the number of the last save, undo or redo
 *
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} message
 * @property {string} file
 * @property {number} line
 * @property {string} [rule] the id of the rule that has it
 * @property {string} [sheet] or of the sheet
 * @property {string} [hand] or the name of the player
 * @property {string} [removed] or the name of the inherited rule whose removal causes it
 * @property {"print" | "pack"} [settings] or the form of settings that has it
 *
 * @typedef {{id: string, key: string, name: string, owner: string, copies: number, words?: string}} ListedCard
 *
 * @typedef {{text: string, title: string, svg: string}} MovedCourse
 *
 * @typedef {object} Changes
 * @property {"record" | "base" | "nothing"} since
 * @property {Edition} edition
 * @property {string} version
 * @property {number} shape
 * @property {ListedCard[]} putIn
 * @property {boolean} isDownloaded whether all of those are in a PDF as they now stand
 * @property {{name: string, mark: string, copies: number}[]} takeOut
 * @property {{name: string, places: {old: string, new: string}[], course: MovedCourse | null}[]} reworded
 * @property {string[]} unsure the cards of which an older record cannot tell whether they have changed
 * @property {string[]} notes
 *
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => Promise<void>} refresh shows the files as they now stand
 * @property {() => void} [draw] shows its state again, and reads nothing
 * @property {() => Promise<void>} [checked] is called once all the rules have been checked
 * @property {() => Promise<void>} [idle] is called a little later, if they are sound
 * @property {() => Promise<void>} [settle] resolves once nothing is left to save
 */

/** Milliseconds without a keystroke, after which the whole pack is checked. */
const TYPING_PAUSE = 350;
/** Comparing with the inherited rule and the printed deck takes longer, so it waits this much more. */
const IDLE_PAUSE = 600;

export const app = {
  writable: false,
  project: "",
  version: "",
  /** @type {Schemas} */
  schemas: { records: [], roots: {} },
  /** @type {Overview} */
  overview: { title: "rulecards", readable: true, rules: [], choices: {} },
  /** @type {Problem[]} */
  problems: [],
  errors: 0,
  /** The names that the open rule's texts can cite in braces. @type {string[]} */
  citable: [],
  /** @type {Changes | null} */
  changes: null,
  /** Print settings that are tried without being saved, when the page cannot write. @type {Record<string, string>} */
  trial: {},
  /** The edition that was picked for all views, when the page cannot write. @type {Edition | ""} */
  edition: "",
  /** @type {View | null} */
  view: null,
  /** Shows a view, and in it one rule, sheet or file. @type {(view: string, id?: string) => Promise<void>} */
  go: async () => {},
  /** Redraws the header. @type {() => void} */
  showState: () => {},
  saveState: "Saved",
  /** Whether a box holds text that is saved only once it is finished, such as half a name. */
  isTyping: false,
};

/** The edition of what stands around the documents: the rule list, the faults and the changes. */
export function frameEdition() {
  return app.edition === "players" ? "players" : "gm";
}

let turn = 0;
let timer = 0;

/** Note that the user is typing. Slow work waits until they pause. */
export function refreshAfterPause() {
  turn += 1;
  clearTimeout(timer);
  timer = window.setTimeout(refresh, TYPING_PAUSE);
}

/** Whether a refresh is already waiting for a pause. */
export function isWaiting() {
  return timer !== 0;
}

/** Show the files as they now stand, and then check them. A later call or a keystroke cuts this one short. */
export async function refresh() {
  const mine = ++turn;
  clearTimeout(timer);
  timer = 0;
  const steps = [readOverview, () => app.view?.refresh(), () => check(mine), () => app.view?.checked?.()];
  try {
    for (const step of steps) {
      await step();
      if (mine !== turn) return;
      app.showState();
    }
  } catch (error) {
    report(error);
  }
  setTimeout(() => whenIdle(mine), IDLE_PAUSE);
}

/** Read the list of rules and the pack's settings. A brief one has no icons or layouts, and comes sooner. */
export async function readOverview({ brief = false } = {}) {
  app.version = (await ask(frameEdition(), "status")).version;
  const edition = frameEdition();
  const overview = await ask(edition, "overview", { brief });
  if (edition === frameEdition()) app.overview = overview;
}

/** @param {number} mine */
async function check(mine) {
  while (mine === turn) {
    const reply = await ask(frameEdition(), "check");
    if (reply.done && mine === turn) {
      app.problems = reply.problems;
      app.errors = reply.errors;
      return;
    }
  }
}

/** @param {number} mine */
async function whenIdle(mine) {
  if (mine !== turn || app.errors || frameEdition() !== "gm") return;
  await app.view?.idle?.().catch(report);
  let changes = null;
  // If they cannot be told, the view of changes says why.
  while (app.overview.printed && mine === turn && !changes?.done) {
    changes = await ask("gm", "changes", { background: true }).catch(() => null);
    if (!changes) break;
  }
  if (mine !== turn) return;
  app.changes = changes;
  app.showState();
}

/**
 * Run an operation that changes the files, once all typing is saved. Resolves with null if it is refused.
 * @template {Operation} Op
 * @param {Op} op
 * @param {Record<string, unknown>} [fields]
 */
export async function change(op, fields = {}) {
  try {
    withdrawUndo();
    await app.view?.settle?.();
    const reply = await ask("gm", op, fields);
    await readOverview();
    refreshAfterPause();
    return reply;
  } catch (error) {
    report(error);
    return null;
  }
}

/**
 * @param {boolean} redo
 * @param {number} [meant] the step to take back, if not the last that this tab has seen
 */
export async function undo(redo, meant) {
  const step = await change("undo", { redo, step: meant });
  if (!step) return;
  toast(`${redo ? "Redid" : "Undid"} ${step.label}.`);
  if (step.id) await app.go("rules", step.id);
  await refresh();
}

/**
 * Say what was just done, with a button that takes it back.
 * @param {string} message
 */
export function offerUndo(message) {
  const { step } = app.overview;
  toast(
    message,
    button("Undo", () => undo(false, step), { id: "undo-offer" }),
  );
}

/** After a later change, that button would take back the wrong thing. */
export function withdrawUndo() {
  document.getElementById("undo-offer")?.remove();
}

/**
 * Keep something in this browser, for this project. Undefined forgets it. Returns whether that worked.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(`rulecards ${app.project} ${name}`);
    else localStorage.setItem(`rulecards ${app.project} ${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`rulecards ${app.project} ${name}`) ?? "null");
  } catch {
    return null;
  }
}
