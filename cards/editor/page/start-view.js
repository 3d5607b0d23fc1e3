// The first screen, while there is no project: a blank pack, house rules for a game, or a file to import.

import { ask, report } from "./api.js";
import { SHOWS_FOLDERS } from "./backend.js";
import { button, chooseFile, counted, element, toast } from "./dom.js";
import { importFile, importFolder, importText } from "./import-dialog.js";
import { askHowItRolls } from "./rolling.js";

/**
 * @param {HTMLElement} hostSlot
 * @param {() => Promise<void>} opened is called once there is a project
 */
export async function startView(hostSlot, opened) {
  /** @type {{games: {name: string, title: string, rules: number}[], suggested: string, projects: string[], folder: string, rolls: import("./rolling.js").WayToRoll[]}} */
  const { games, suggested, projects, folder, rolls } = await ask("gm", "offers");
  const title = element("input", { type: "text", value: "Our table", autocomplete: "off" });

  /** @param {Record<string, unknown>} fields */
  const start = async (fields) => {
    const project = await ask("gm", "start", { title: title.value, ...fields });
    await opened();
    if (SHOWS_FOLDERS) toast(`Your rules are kept in ${project.folder}.`);
  };
  const newProject = () => ({ title: title.value, start: () => start({ empty: true }).catch(report) });
  /** @param {File} file */
  const fromFile = (file) => importFile(file, newProject());

  const gameButtons = games.map((game) => {
    const style = game.name === suggested ? "choice primary" : "choice";
    const choice = button(element("b", {}, game.title), () => start({ extends: game.name }).catch(report), {
      class: style,
    });
    choice.append(element("span", { class: "hint" }, counted(game.rules, "rule")));
    return choice;
  });
  const ways = [
    way(
      "Write your own",
      "A name and one sentence make a card.",
      button(
        "Start a blank pack",
        () => askHowItRolls(rolls).then((name) => (name ? start({ rolls: name }).catch(report) : null)),
        { class: "primary" },
      ),
    ),
    way(
      "Bring what you have",
      "A spreadsheet, a document, a PDF, a web page, or a file from another tool. You can drop it here.",
      element(
        "div",
        { class: "row" },
        button("Import a file…", () => chooseFile().then(fromFile)),
        button("A folder…", () => importFolder(newProject())),
        button("Paste text…", () => importText(newProject())),
      ),
    ),
    way(
      "House-rule a game",
      "Its cards and sheets are ready to print. Change what your table plays differently.",
      element("div", { class: "choices" }, ...gameButtons),
    ),
  ];
  const existing = projects.map((name) => button(name, () => start({ open: name }).catch(report)));
  const view = element(
    "div",
    { class: "start" },
    element("h2", {}, "From an idea to printed cards"),
    projects.length > 0 && element("section", { class: "row" }, element("b", {}, "Go on with"), ...existing),
    hostSlot,
    element(
      "label",
      { class: "field" },
      element("span", { class: "field-head caption" }, "What is your new pack called?"),
      title,
    ),
    element("div", { class: "ways" }, ...ways),
    SHOWS_FOLDERS && element("p", { class: "hint" }, `It will be kept as plain files under ${folder}.`),
  );
  return { element: view, fromFile };
}

/**
 * @param {string} title
 * @param {string} about
 * @param {HTMLElement} action
 */
function way(title, about, action) {
  return element("section", { class: "way" }, element("h3", {}, title), element("p", { class: "hint" }, about), action);
}
