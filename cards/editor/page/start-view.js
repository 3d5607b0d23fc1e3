// The first screen, while there is no project: the built-in games' cards, and the ways to start. Its HTML is index.html's.

import { ask, report } from "./api.js";
import { SHOWS_FOLDERS } from "./backend.js";
import { button, byId, choiceButton, chooseFile, counted, element, fill, toast } from "./dom.js";
import { importFile, importFolder, importText } from "./import-dialog.js";
import { askHowItRolls } from "./rolling.js";

/**
 * @import { WayToRoll } from "./rolling.js"
 * @typedef {object} Offers
 * @property {{name: string, title: string, rules: number}[]} games
 * @property {string} suggested the game that `rulecards edit` was given, if any
 * @property {string[]} projects
 * @property {string} folder
 * @property {WayToRoll[]} rolls
 *
 * @typedef {string | {tag: keyof HTMLElementTagNameMap, settings: Record<string, string>, children: Tree[]}} Tree
 */

/**
 * @param {Tree} tree
 * @returns {HTMLElement | string}
 */
function nodeOf(tree) {
  return typeof tree === "string" ? tree : element(tree.tag, tree.settings, ...tree.children.map(nodeOf));
}

export class StartView {
  /** @param {() => Promise<void>} opened is called once there is a project */
  constructor(opened) {
    this.opened = opened;
    this.element = byId("start");
    this.title = /** @type {HTMLInputElement} */ (byId("title"));
    /** The last choice of what to start. @type {Record<string, unknown>} */
    this.wanted = {};
    /** @type {Promise<void> | null} */
    this.starting = null;
    /** The site's build has put the offers and the games in the page. Else Python is asked for them. */
    this.built = this.element.dataset.offers;
    /** @type {Promise<Offers> | null} */
    this.offers = null;
    if (this.built) this.showOffers(JSON.parse(this.built));

    byId("start-blank").onclick = () => this.startBlank().catch(report);
    byId("import-file").onclick = async () => importFile(await chooseFile(), this.newProject());
    byId("import-folder").onclick = () => importFolder(this.newProject());
    byId("import-text").onclick = () => importText(this.newProject());
    byId("games").onclick = ({ target }) => {
      if (target instanceof HTMLButtonElement) void this.start({ extends: target.value });
    };
  }

  /** Show the screen, and then the games, one to a request so that no click waits long for Python. */
  async show() {
    if (this.built) return;
    this.element.hidden = false;
    this.offers = ask("gm", "offers");
    const offers = await this.offers;
    this.showOffers(offers);
    const chosen = offers.suggested || offers.games[0].name;
    for (const { name } of offers.games) {
      if (this.starting) return;
      const { nodes } = await ask("players", "game", { game: name, chosen: name === chosen });
      byId("games").append(...nodes.map(nodeOf));
    }
  }

  /** @param {Offers} offers */
  showOffers(offers) {
    this.offers = Promise.resolve(offers);
    const choices = offers.games.map(({ name, title, rules }) => {
      const choice = choiceButton(title, counted(rules, "rule"), () => this.start({ extends: name }));
      choice.classList.toggle("primary", name === offers.suggested);
      return choice;
    });
    fill(byId("game-choices"), ...choices);
    const projects = offers.projects.map((name) => button(name, () => this.start({ open: name })));
    fill(byId("local-projects"), projects.length > 0 && element("b", {}, "Go on with"), ...projects);
    const place = `It will be kept as plain files under ${offers.folder}.`;
    Object.assign(byId("kept-in"), { hidden: !SHOWS_FOLDERS, textContent: place });
  }

  async startBlank() {
    const offers = await this.offers;
    const rolls = offers && (await askHowItRolls(offers.rolls));
    if (rolls) await this.start({ rolls });
  }

  /**
   * Start one project, however often this is called. While Python is loading, the last choice counts.
   * @param {Record<string, unknown>} wanted
   */
  start(wanted) {
    this.wanted = wanted;
    this.starting ??= this.startWanted().catch((error) => {
      this.starting = null;
      document.getElementById("starting")?.toggleAttribute("hidden", true); // unless the editor has replaced it
      report(error);
    });
    return this.starting;
  }

  async startWanted() {
    await ask("players", "status"); // which waits for Python, while the host shows how far it is
    byId("starting").hidden = false;
    const project = await ask("gm", "start", { title: this.title.value, ...this.wanted });
    await this.opened();
    if (SHOWS_FOLDERS) toast(`Your rules are kept in ${project.folder}.`);
  }

  newProject() {
    return { title: this.title.value, start: () => this.start({ empty: true }) };
  }

  /**
   * Import the first of the files that were dropped. Returns the others.
   * @param {File[]} files
   */
  takeDrop([file, ...others]) {
    void importFile(file, this.newProject());
    return others;
  }
}
