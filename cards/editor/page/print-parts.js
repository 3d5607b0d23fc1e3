// What the views of printed things share: the edition on show, and downloads.

import { ask, EDITION_NAMES, Refusal, report, saveDownload } from "./api.js";
import { app, frameEdition, refresh } from "./app.js";
import { button, byId, element, fill, toast, toggle } from "./dom.js";
import { Gallery } from "./gallery.js";

/** @import { Edition } from "./api.js" */

const EDITION_NOTES = {
  players: "It has no notes and no secret rules.",
  gm: "It has your notes and secret rules. Keep it from the players.",
};

/** Documents of one edition. It says which, and drops any answer that is not for the latest question. */
export class DocumentPane {
  /**
   * @param {Edition} usual the edition to show until another is picked
   * @param {Gallery[]} galleries
   */
  constructor(usual, galleries) {
    this.picked = usual;
    this.galleries = galleries;
    this.turn = 0;
    this.label = element("p", { role: "status" });
    this.state = element("div", { role: "status" });
    this.element = element("section", { class: "documents" });
  }

  get edition() {
    return app.edition || this.picked;
  }

  /**
   * The buttons that pick the edition. A page that cannot write has them in its header, for all views.
   * @param {() => void} [forget] takes off the page whatever else came from the other edition
   */
  editionToggle(forget) {
    if (!app.writable) return null;
    return toggle("Edition", { players: "Players", gm: "Game master" }, this.picked, (edition) => {
      this.picked = edition;
      forget?.();
      this.clear();
      void refresh();
    });
  }

  clear() {
    this.turn += 1;
    for (const gallery of this.galleries) gallery.clear();
    this.showLabel(this.edition);
  }

  /** @param {Edition} edition */
  showLabel(edition) {
    if (this.label.classList.contains(edition)) return;
    this.label.className = `edition ${edition}`;
    fill(this.label, element("b", {}, `${EDITION_NAMES[edition]}. `), EDITION_NOTES[edition]);
  }

  /**
   * Ask for something to show. Resolves with null if it is refused, or was overtaken.
   * @param {string} op
   * @param {Record<string, unknown>} [fields]
   * @param {Edition} [edition]
   */
  async read(op, fields = {}, edition = this.edition) {
    const mine = ++this.turn;
    const hasPictures = () => this.galleries.some((gallery) => gallery.tiles.size);
    if (!hasPictures()) fill(this.state, element("p", { class: "working" }, "Laying out…"));
    this.element.ariaBusy = "true";
    try {
      const reply = await ask(edition, op, { ...fields, settings: app.trial });
      if (mine !== this.turn) return null;
      fill(this.state);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const behind = hasPictures() && " These are the last good pages.";
      const mend = app.errors > 0 && frameEdition() === "gm" && button("Show the faults", () => byId("faults").click());
      const banner = element("p", { class: "banner error" }, element("span", {}, error.message, behind), mend);
      if (mine === this.turn) fill(this.state, error.kind !== "gone" && banner);
      return null;
    } finally {
      if (mine === this.turn) this.element.ariaBusy = "false";
    }
  }

  /**
   * Show the pages of a file in a gallery.
   * @param {Gallery} gallery
   * @param {string} file
   * @param {Edition} [edition]
   */
  async showPages(gallery, file, edition = this.edition) {
    const reply = await this.read("pages", { file }, edition);
    if (!reply) return;
    /** @type {{key: string, width: number, height: number, words: string}[]} */
    const pages = reply.pages;
    const pictures = pages.map(({ key, width, height, words }, at) => {
      return { id: `${file} ${at}`, key, words, name: `Page ${at + 1} of ${pages.length}`, shape: width / height };
    });
    gallery.show(edition, pictures);
    fill(
      this.state,
      ...reply.warnings.map((/** @type {string} */ text) => element("p", { class: "fault warning" }, text)),
    );
  }
}

/** A gallery of whole pages. */
export function pageGallery() {
  return new Gallery("pages", (page) => document.createTextNode(page.name));
}

/**
 * A button that makes one file and hands it over. The edition is the one in force at the click.
 * @param {string} label
 * @param {() => {edition: Edition, file: string, cards?: string[], player?: string}} wanted
 * @param {string} [style]
 * @param {(file: {edition: Edition, version: string, name: string}) => unknown} [done] is told what was downloaded
 */
export function downloadButton(label, wanted, style = "primary", done = undefined) {
  const download = async () => {
    if (made.classList.contains("working")) return;
    const { edition, file: name, player } = wanted();
    made.classList.add("working");
    toast(`Making ${player ? "the file" : name}, ${EDITION_NAMES[edition].toLowerCase()}…`);
    try {
      await app.view?.settle?.();
      // What was just saved may have renamed a player.
      const file = await ask(edition, "download", { ...wanted(), settings: app.trial });
      saveDownload(file);
      const advice = file.type === "application/pdf" ? " Print it at actual size (100%)." : "";
      toast(`${file.name} is ready: the ${EDITION_NAMES[edition].toLowerCase()}.${advice}`);
      showSteps(file.steps ?? []);
      done?.(file);
    } catch (error) {
      report(error);
    } finally {
      made.classList.remove("working");
    }
  };
  const made = button(label, download, { class: style });
  return made;
}

/**
 * Say how to print a file, if that takes steps. They stay until dismissed, since printing outlasts a toast.
 * @param {string[]} steps
 */
function showSteps(steps) {
  if (!steps.length) return;
  const note = element("p", {}, steps.join(" "), " ");
  note.append(button("Done", () => note.remove()));
  byId("toasts").append(note);
}
