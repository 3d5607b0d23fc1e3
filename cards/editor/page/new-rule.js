// What "New rule" offers.

import { app } from "./app.js";
import { choiceButton, element, icon, showDialog } from "./dom.js";

/** @param {(fields: Record<string, unknown>) => unknown} add is given the fields of the request "new rule" */
export function askForNewRule(add) {
  const { examples = [], icons = {} } = app.overview;
  const buttons = examples.map((example) => {
    const choice = choiceButton(example.name, example.about, () => {
      dialog.close();
      add({ example: example.name });
    });
    choice.prepend(icon(icons[example.icon]));
    return choice;
  });
  const dialog = showDialog("New rule", element("div", { class: "choices examples" }, ...buttons));
  buttons[0]?.focus();
}
