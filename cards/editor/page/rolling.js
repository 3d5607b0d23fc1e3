// How the pack's game rolls: the question that a new pack asks.

import { choiceButton, element, showDialog } from "./dom.js";

/** @typedef {{name: string, title: string, about: string}} WayToRoll */

/**
 * Resolves with the name of the chosen answer, or with null if the dialog is dismissed.
 * @param {WayToRoll[]} answers
 * @returns {Promise<string | null>}
 */
export function askHowItRolls(answers) {
  return new Promise((resolve) => {
    const buttons = answers.map(({ name, title, about }) =>
      choiceButton(title, about, (event) => {
        if (event.detail > 1) return; // the rest of a double click on what opened the dialog
        resolve(name);
        dialog.close();
      }),
    );
    const dialog = showDialog(
      "How does your game roll?",
      element("div", { class: "choices" }, ...buttons),
      element("p", { class: "hint" }, "Pick the nearest. You can change it later, under Pack."),
    );
    dialog.addEventListener("close", () => resolve(null));
    buttons[0].focus();
  });
}
