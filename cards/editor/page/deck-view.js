// The deck: its cards, its printed pages, its tokens and tents, its settings, and their downloads.

import { app, change, offerUndo } from "./app.js";
import { withValue } from "./data.js";
import { button, counted, element, fill, toggle } from "./dom.js";
import { Gallery } from "./gallery.js";
import { PickControls } from "./pick-controls.js";
import { DocumentPane, downloadButton, pageGallery } from "./print-parts.js";
import { SettingsPane } from "./print-settings.js";

/**
 * @import { Edition } from "./api.js"
 * @import { ListedCard } from "./app.js"
 * @import { Data } from "./data.js"
 */

const SHOWN = { cards: "Cards", pages: "Pages", tokens: "Tokens", tents: "Tents" };

export class DeckView {
  constructor() {
    /** @type {Set<string>} */
    this.chosen = new Set();
    /** @type {Map<string, ListedCard & {shape: number}>} */
    this.listed = new Map();
    this.isListed = false;
    /** The filter and the order, as a hand has them. @type {Data} */
    this.picks = "";
    this.controls = new PickControls(
      () => this.picks,
      (path, value) => {
        this.picks = withValue(this.picks, path, value);
        this.controls.draw();
        void this.showCards();
      },
      () => this.showCards(),
    );
    /** @type {keyof typeof SHOWN} */
    this.shown = "cards";
    this.cards = new Gallery("cards", (card) => this.checkbox(card.id));
    this.pages = pageGallery();
    this.documents = new DocumentPane("players", [this.cards, this.pages]);
    this.settings = new SettingsPane();
    this.count = element("h2", {}, "Deck");
    this.printed = element("p", { class: "banner", hidden: true });

    const { documents } = this;
    this.all = downloadButton(
      "Download the deck",
      () => ({ edition: documents.edition, file: `${this.pieces || "cards"}.pdf` }),
      "primary",
      ({ edition, version, name }) => name.startsWith("cards") && this.offerToMark(edition, version),
    );
    const chosen = () => ({ edition: documents.edition, file: "hand.pdf", cards: this.wanted() });
    this.some = downloadButton("", chosen, "");
    const search = element("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card" });
    search.addEventListener("input", () => {
      this.cards.search(search.value);
      this.showChosen();
    });
    const ticking = element(
      "div",
      { class: "toolbar" },
      search,
      element("span", { class: "hint" }, "Tick cards to print only those:"),
      button("All shown", () => this.choose([...this.chosen, ...this.found()]), { class: "link" }),
      button("None", () => this.choose([]), { class: "link" }),
      this.some,
    );
    const picking = element("div", { class: "picks" }, this.controls.filter, this.controls.sorts);
    this.choosing = element("div", { class: "fields" }, picking, ticking);
    const layout = toggle("Show", SHOWN, this.shown, (choice) => {
      this.shown = choice;
      documents.clear();
      void this.refresh();
    });
    documents.element.append(
      element("div", { class: "toolbar" }, this.count, layout, this.all),
      documents.label,
      this.printed,
      this.choosing,
      documents.state,
      this.cards.element,
      this.pages.element,
    );
    const side = element(
      "aside",
      { class: "side", "aria-label": "Print settings" },
      documents.editionToggle(() => this.forgetPicks()),
      this.settings.element,
    );
    this.element = element("div", { class: "print-view" }, side, documents.element);
    this.showChosen();
  }

  /** "tokens" or "tents" while those are on show. */
  get pieces() {
    return this.shown === "tokens" || this.shown === "tents" ? this.shown : "";
  }

  /** The ids of the cards on show. */
  found() {
    return [...this.cards.tiles].filter(([, tile]) => !tile.figure.hidden).map(([id]) => id);
  }

  /** The cards to download apart from the deck, in their order: those that are ticked, or else those picked out. */
  wanted() {
    if (this.chosen.size) return [...this.cards.tiles.keys()].filter((id) => this.chosen.has(id));
    return this.picks || this.cards.query ? this.found() : [];
  }

  /** A filter may name what only a secret rule has. */
  forgetPicks() {
    this.picks = "";
    this.isListed = false;
    this.controls.offer({ facts: [], fact: "", values: [] });
  }

  /** @param {string[]} ids */
  choose(ids) {
    this.chosen = new Set(ids);
    for (const [id, { figure }] of this.cards.tiles) {
      /** @type {HTMLInputElement} */ (figure.querySelector("input")).checked = this.chosen.has(id);
    }
    this.showChosen();
  }

  /** @param {string} id */
  checkbox(id) {
    const box = element("input", { type: "checkbox", checked: this.chosen.has(id) });
    box.addEventListener("change", () => {
      if (box.checked) this.chosen.add(id);
      else this.chosen.delete(id);
      this.showChosen();
    });
    const { name = "", copies = 1 } = this.listed.get(id) ?? {};
    return element("label", { class: "check" }, box, copies > 1 ? `${name} × ${copies}` : name);
  }

  /**
   * @param {Edition} deck
   * @param {string} version of the files that it was made from
   */
  offerToMark(deck, version) {
    const mark = async () => {
      this.printed.hidden = true;
      const marked = await change("mark printed", { deck, version, whole: true });
      if (!marked) return;
      const hands = `The cards for ${marked.waiting.join(", ")} are still to print. See Changes.`;
      offerUndo(marked.waiting.length ? `The deck is marked as printed. ${hands}` : "Marked as printed.");
    };
    const why = "Once it is on the table, mark it. Then you need only ever print the cards that change.";
    fill(this.printed, element("span", {}, why), button("Mark as printed", mark));
    this.printed.hidden = !app.writable;
  }

  showChosen() {
    const { length } = this.wanted();
    this.some.textContent = `Download ${length} ${this.chosen.size ? "chosen" : "shown"}`;
    this.some.hidden = !length;
  }

  async refresh() {
    const { documents, pieces } = this;
    documents.showLabel(documents.edition);
    this.all.textContent = `Download the ${pieces || "deck"}`;
    this.choosing.hidden = this.shown !== "cards";
    await this.settings.refresh();
    if (pieces) {
      this.count.textContent = SHOWN[pieces];
      await documents.showPages(this.pages, `${pieces}.pdf`);
      return;
    }
    this.isListed = false;
    const deck = await documents.read("cards");
    if (!deck) return;
    this.isListed = true;
    /** @type {ListedCard[]} */
    const cards = deck.cards;
    this.listed = new Map(cards.map((card) => [card.id, { ...card, shape: deck.shape }]));
    this.chosen = new Set([...this.chosen].filter((id) => this.listed.has(id)));
    this.count.textContent = counted(
      cards.reduce((sum, card) => sum + card.copies, 0),
      "card",
    );
    await (this.shown === "pages" ? documents.showPages(this.pages, "cards.pdf") : this.showCards());
  }

  /** Show the listed cards, filtered and sorted. */
  async showCards() {
    if (!this.isListed) return; // they are shown once they are
    const { edition } = this.documents;
    /** @type {{order: string[], passing: string[], choices: import("./pick-controls.js").Choices} | null} */
    const picked = await this.documents.read("pick", { picks: this.picks, fact: this.controls.fact });
    if (!picked) return;
    this.controls.offer(picked.choices);
    this.cards.passing = new Set(picked.passing);
    this.cards.show(
      edition,
      picked.order.flatMap((id) => this.listed.get(id) ?? []),
    );
    this.showChosen();
  }

  settle() {
    return this.settings.pane.settle();
  }
}
