// A rule, a sheet or a whole file, edited as text.

import { app } from "./app.js";
import { button, element, fill } from "./dom.js";
import { showText } from "./typing.js";

/**
 * @import { Control } from "./dom.js"
 * @import { FormPane } from "./form-pane.js"
 */

/**
 * Its update shows the draft's text, so that is for when the file was read again.
 * @param {FormPane} pane
 * @returns {Control}
 */
export function yamlPane(pane) {
  const area = element("textarea", { class: "yaml", "aria-label": "YAML", spellcheck: "false", wrap: "off" });
  area.addEventListener("input", () => pane.draft?.edit({ source: area.value }, "source"));
  area.addEventListener("keydown", keepIndentation);
  const where = element("p", { class: "hint" });
  const whole = element("pre");
  const summary = element("summary", {}, "The whole rule, with all that it inherits");
  const inherited = element("details", { open: !pane.draft?.typed.source }, summary, whole);
  const openFile = button("Open the whole file", () => app.go("pack", pane.opened?.file));
  const shared = element("p", {}, "This shares its lines with other things in the file. ", openFile);

  const update = () => {
    const { draft, opened } = pane;
    if (!draft || !opened) return;
    const { source } = draft.typed;
    shared.hidden = source !== null;
    area.hidden = where.hidden = source === null;
    inherited.hidden = !opened.merged;
    fill(where, `In ${opened.file ?? draft.id}. Indent with spaces, two for each level.`);
    fill(whole, opened.merged);
    showText(area, source || (pane.kind === "file" ? "" : `${JSON.stringify(opened.key)}:\n  `));
  };
  return [element("div", {}, shared, where, area, inherited), update];
}

/**
 * Start a new line as deep as the last, or deeper after a colon.
 * @param {KeyboardEvent} event
 */
function keepIndentation(event) {
  const area = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
  const depth = line.length - line.trimStart().length + (/:( [|>]-?)?$/.test(line) ? 2 : 0);
  area.setRangeText(`\n${" ".repeat(depth)}`, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input"));
}
