// The pack's own settings, such as its title and fonts, and any of its files as plain text.

import { ask } from "./api.js";
import { app, recall } from "./app.js";
import { CardPane } from "./card-pane.js";
import { button, element, fill } from "./dom.js";
import { FontsPane } from "./fonts-pane.js";
import { recordFields } from "./form.js";
import { FormPane } from "./form-pane.js";
import { Panels } from "./panels.js";
import { RollsPane } from "./rolls-pane.js";

const ELSEWHERE = ["rules", "sheets", "hands", "print", "format", "rolls"];

export class PackView {
  constructor() {
    this.file = "";
    this.shownList = "";
    this.settings = new FormPane("pack", {
      layOut: (form) => recordFields(form.root, () => ELSEWHERE),
      previewed: () => void this.showCard(),
    });
    this.fonts = new FontsPane();
    this.rolls = new RollsPane();
    this.text = new FormPane("file");
    this.list = element("div", { class: "sheet-list", role: "group", "aria-label": "Settings and files" });
    this.title = element("h2");
    this.faults = element("div", { role: "status" });
    this.body = element("div");
    const editor = element("section", { class: "rule-editor" }, this.title, this.faults, this.body);
    this.sample = element("select", { "aria-label": "The rule on show", onchange: () => this.pickSample() });
    this.card = new CardPane(
      () => this.sample.value,
      () => this.showCard(),
    );
    this.card.element.prepend(this.sample);
    const work = element("div", { class: "work" }, editor, this.card.element);
    this.element = element("div", { class: "print-view" }, element("aside", { class: "side" }, this.list), work);
    this.panels = new Panels(this.element, { list: "Files", form: "Edit", card: "Card" });
  }

  get pane() {
    return this.file ? this.text : this.settings;
  }

  /** @param {string} [file] */
  async show(file = "") {
    const files = app.overview.files ?? [];
    this.file = files.includes(file) ? file : "";
    if (!app.overview.readable) this.file ||= files[0];
    this.panels.show("form");
    this.title.textContent = this.file || "Pack settings";
    fill(this.body, !this.file && this.rolls.element, this.pane.element, !this.file && this.fonts.element);
    this.fonts.show();
    this.rolls.show();
    this.showSamples();
    this.showList();
    await this.pane.open(this.file);
    await this.checked();
  }

  /** Offer each rule as the one on whose card fonts, kinds and layouts are seen. */
  showSamples() {
    const { rules } = app.overview;
    const picked = this.sample.value || recall("rule");
    fill(this.sample, ...rules.map(({ id, name }) => new Option(name, id, false, id === picked)));
    this.card.element.hidden = !rules.length;
  }

  pickSample() {
    this.card.reset();
    void this.showCard();
  }

  async showCard() {
    const id = this.sample.value;
    if (!id) return;
    // A refusal means that the files have a fault, which is shown elsewhere.
    const preview = await ask("gm", "preview", { id, ...this.card.previewFields() }).catch(() => null);
    if (preview && id === this.sample.value) this.card.show(preview);
  }

  showList() {
    const files = ["", ...(app.overview.files ?? [])];
    if (JSON.stringify(files) !== this.shownList) {
      this.shownList = JSON.stringify(files);
      fill(
        this.list,
        ...files.map((file) => button(file || "Pack settings", () => app.go("pack", file), { "data-file": file })),
      );
    }
    for (const each of this.list.children) each.ariaPressed = String(each.getAttribute("data-file") === this.file);
  }

  async refresh() {
    this.showList();
    this.fonts.show();
    this.rolls.show();
    this.showSamples();
    if (this.file || app.overview.readable) await this.pane.refresh();
  }

  async checked() {
    const faults = app.problems
      .filter((problem) => this.file && problem.file === this.file)
      .map(({ severity, line, message }) => {
        const jump = button(`Line ${line}`, () => this.selectLine(line), { class: "link" });
        return element("p", { class: `fault ${severity}` }, jump, element("span", {}, message));
      });
    fill(this.faults, ...faults);
    await (this.file ? this.showCard() : this.pane.preview(true));
  }

  /** @param {number} line */
  selectLine(line) {
    const area = this.body.querySelector("textarea");
    if (!area) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * (line - 4)) / lines.length;
  }

  settle() {
    return this.pane.settle();
  }
}
