// Under a rule's text: the button that sets it out as a card, and the remark that the card is too long.

import { app, change, offerUndo } from "./app.js";
import { button, element, fill } from "./dom.js";

/**
 * @import { FormPane } from "./form-pane.js"
 * @typedef {{words: number, most: number, kept: boolean}} Length of a card that is too long to read at a glance
 */

/** The names that "New rule" gives. */
const UNNAMED = /^New \w+( \d+)?$/;

export class SettingOut {
  /** @param {FormPane} pane */
  constructor(pane) {
    this.pane = pane;
    this.button = button("Set out as a card", () => this.setOut(false), {
      title: "Make each sentence an effect, and put how it ends at the foot. Every word is kept.",
    });
    this.remark = element("p", { class: "banner", role: "status", hidden: true });
    this.element = element("div", { class: "setting-out" }, this.button, this.remark);
    this.shown = "";
  }

  /**
   * Text that is pasted into an empty field is set out at once.
   * @param {HTMLElement} field
   */
  watch(field) {
    const area = /** @type {HTMLTextAreaElement} */ (field.querySelector("textarea"));
    area?.addEventListener("paste", () => {
      const replacesAll = area.selectionEnd - area.selectionStart === area.value.length;
      if (replacesAll) area.addEventListener("input", () => queueMicrotask(() => this.setOut(true)), { once: true });
    });
  }

  /** @param {{hasProse?: boolean, length?: Length | null}} preview */
  show({ hasProse, length }) {
    this.button.hidden = !hasProse;
    this.remark.hidden = !length;
    if (!length || this.shown === JSON.stringify(length)) return;
    this.shown = JSON.stringify(length);
    const advice = length.kept ? "The sheets have the full text, so cut freely." : "";
    const words = `This card has ${length.words} words. About ${length.most} can be read at a glance. ${advice}`;
    const keep = button("Keep the full text for the sheets", () => this.keepFullText());
    fill(this.remark, element("span", {}, words), !length.kept && keep);
  }

  /** @param {boolean} pasted */
  async setOut(pasted) {
    await this.pane.settle();
    const { draft } = this.pane;
    if (!draft || (pasted && draft.isDirty)) return;
    const reply = await change("set out", { id: draft.id, pasted, unnamed: UNNAMED.test(draft.saved.name) });
    if (!reply?.id) return;
    await app.go("rules", reply.id);
    offerUndo("The text is now effects. Every word is kept.");
  }

  async keepFullText() {
    const { draft } = this.pane;
    const reply = draft && (await change("keep full text", { id: draft.id }));
    if (!reply || draft !== this.pane.draft || !draft) return;
    await this.pane.open(draft.id);
    offerUndo(`The sheets now have it under “${reply.heading}”. Shorten the rest for the card.`);
  }
}
