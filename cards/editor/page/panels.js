// On a phone a view shows its list, its form or its card, and these buttons go between them.

import { button, element } from "./dom.js";

/** @typedef {"list" | "form" | "card"} Panel */

export class Panels {
  /**
   * @param {HTMLElement} view gets the buttons, and the attribute by which editor.css shows one panel
   * @param {Record<Panel, string>} captions
   */
  constructor(view, captions) {
    this.view = view;
    const panels = /** @type {Panel[]} */ (Object.keys(captions));
    this.buttons = new Map(panels.map((panel) => [panel, button(captions[panel], () => this.show(panel))]));
    const choice = element("div", { class: "toggle", role: "group", "aria-label": "Show" }, ...this.buttons.values());
    this.element = element("div", { class: "panel-bar" }, choice);
    view.prepend(this.element);
    this.show("form");
  }

  /** @param {Panel} shown */
  show(shown) {
    this.view.dataset.panel = shown;
    for (const [panel, each] of this.buttons) each.ariaPressed = String(panel === shown);
  }
}
