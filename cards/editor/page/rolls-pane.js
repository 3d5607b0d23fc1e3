// Under Pack: how the game rolls, and a list from which to pick another answer.

import { app, change } from "./app.js";
import { element, fill } from "./dom.js";

/**
 * @typedef {object} Rolls
 * @property {import("./rolling.js").WayToRoll[]} answers
 * @property {string} chosen the name of the pack's answer, if it has one
 * @property {string} inherited the title of the game whose way of testing it has without one
 * @property {boolean} hasOwn whether it writes a ladder or a way of testing
 */

export class RollsPane {
  constructor() {
    this.select = element("select", { onchange: () => this.choose(this.select.value) });
    this.about = element("p", { class: "hint" });
    const caption = element("span", { class: "field-head caption" }, "How the game rolls");
    const field = element("label", { class: "field" }, caption, this.select);
    this.element = element("div", { class: "rolls" }, field, this.about);
  }

  show() {
    const { rolls } = app.overview;
    if (!rolls) return;
    const { answers, chosen, inherited, hasOwn } = rolls;
    let unanswered = { name: "", title: "Not said", about: "A test is a bare chance, in percent." };
    if (hasOwn) unanswered = { name: "", title: "Its own way", about: "" };
    if (inherited) unanswered = { name: "", title: `As in ${inherited}`, about: "" };
    const all = [unanswered, ...answers];
    fill(this.select, ...all.map(({ name, title }) => new Option(title, name, false, name === chosen)));
    this.select.disabled = !app.writable;
    const sentences = [
      all.find(({ name }) => name === chosen)?.about,
      hasOwn && "The pack’s own difficulties and ways of testing apply too.",
      chosen && inherited && `The rules of ${inherited} roll as they did.`,
    ];
    this.about.textContent = sentences.filter(Boolean).join(" ");
  }

  /** @param {string} rolls */
  async choose(rolls) {
    await change("set rolls", { rolls });
    this.show();
  }
}
