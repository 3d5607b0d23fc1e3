// Text boxes. Most keystrokes are saved at once, but half a name, or a box that is empty for a moment, is no edit yet.

import { app } from "./app.js";

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox
 * @typedef {{box: TextBox, save: () => void}} Typing a box whose text waits until it is finished, and what then saves it
 */

/** @type {Typing | null} */
let unfinished = null;

/** Save what is half typed, as leaving its box does. */
export function finishTyping() {
  const save = unfinished?.save;
  setUnfinished(null);
  save?.();
}

/** @param {Typing | null} typing */
function setUnfinished(typing) {
  unfinished = typing;
  if (app.isTyping === Boolean(typing)) return;
  app.isTyping = Boolean(typing);
  app.showState();
}

addEventListener("beforeunload", finishTyping);
addEventListener("pagehide", finishTyping);

/**
 * Tie a box to a value. Returns the function that shows the value in it.
 * @param {TextBox} box
 * @param {() => string} read
 * @param {(text: string) => void} write
 * @param {(text: string) => boolean} [isWhole] whether a text is an edit already. If not, Enter or leaving finishes it
 */
export function bindText(box, read, write, isWhole = Boolean) {
  const typed = () => tidy(box.value);
  const isUnfinished = () => unfinished?.box === box;
  /** The value before the present run of deletions, if there is one. */
  let beforeDeleting = "";
  const show = () => {
    // A space that was just typed is no part of the value, and must stay.
    if (isUnfinished() || typed() === tidy(read())) return;
    beforeDeleting = "";
    showText(box, read());
  };
  const save = () => {
    beforeDeleting = "";
    write(typed());
    show();
  };
  box.addEventListener("input", (event) => {
    const isDeleting = event instanceof InputEvent && event.inputType.startsWith("delete");
    beforeDeleting = isDeleting ? beforeDeleting || read() : "";
    const waits = !isWhole(typed()) && typed() !== read();
    if (!isUnfinished()) finishTyping();
    setUnfinished(waits ? { box, save } : null);
    if (!waits) write(typed());
    // What Backspace left on its way here, such as the "1" of "1-5", was never meant.
    else if (beforeDeleting && beforeDeleting !== read()) write(beforeDeleting);
  });
  box.addEventListener("blur", () => {
    const isAnotherWindow = document.activeElement === box;
    if (isUnfinished() && !isAnotherWindow) finishTyping();
    beforeDeleting = "";
  });
  /** @type {HTMLElement} */ (box).addEventListener("keydown", (event) => {
    if (!isUnfinished() || event.isComposing) return;
    if (event.key === "Enter") finishTyping();
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (event.key !== "Escape" && !isUndo) return;
    event.preventDefault();
    event.stopPropagation();
    box.value = read();
    box.dispatchEvent(new Event("input"));
  });
  box.value = read();
  return show;
}

/** @param {string} text */
function tidy(text) {
  return text.replace(/ +$/gm, "").trim();
}

/**
 * Give a box another text. The caret stays by the words that it was at.
 * @param {TextBox} box
 * @param {string} text
 */
export function showText(box, text) {
  const old = box.value;
  const most = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === text[head]) head += 1;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  box.setRangeText(text.slice(head, text.length - tail), head, old.length - tail, "preserve");
}
