// The deck: its cards, its printed pages, its tokens and tents, its settings, and their downloads.

import { copiesIn } from "./changes-view.js";
import { withValue } from "./data.js";
import { button, counted, element, matcher, searchable, toggle } from "./dom.js";
import { Gallery } from "./gallery.js";
import { PickControls } from "./pick-controls.js";
import { DocumentPane, downloadButton, foldedOnPhones, offerToMark, pageGallery } from "./print-parts.js";
import { SettingsPane } from "./print-settings.js";

/**
 * @import { ListedCard } from "./app.js"
 * @import { Data } from "./data.js"
 */

const SHOWN = { cards: "Cards", pages: "Pages", tokens: "Tokens", tents: "Tents" };

export class DeckView {
  state = {
    /** @type {keyof typeof SHOWN} */
    shown: "cards",
    /** The deck, by id. @type {Map<string, ListedCard & {shape: number}>} */
    listed: new Map(),
    isListing: true,
    /** The filter and the order, as a hand has them. @type {Data} */
    picks: "",
    /** The ids of the cards in that order. @type {string[]} */
    order: [],
    /** The ids of those that pass that filter. @type {Set<string>} */
    passing: new Set(),
    query: "",
    /** @type {Set<string>} */
    ticked: new Set(),
  };

  constructor() {
    const { state } = this;
    this.controls = new PickControls(
      () => state.picks,
      (path, value) => {
        state.picks = withValue(state.picks, path, value);
        this.controls.draw();
        void this.pickCards();
      },
      () => this.pickCards(),
    );
    this.cards = new Gallery("cards", (card) => this.checkbox(card.id));
    this.pages = pageGallery();
    this.documents = new DocumentPane("players", [this.cards, this.pages], () => this.forgetEdition());
    this.settings = new SettingsPane();
    this.title = element("h2");
    this.printed = element("div");

    const { documents } = this;
    this.all = downloadButton("", () => ({ edition: documents.edition, file: `${this.pieces || "cards"}.pdf` }));
    this.some = downloadButton("", () => ({ edition: documents.edition, file: "hand.pdf", cards: this.wanted() }), "");
    const search = element("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card" });
    search.addEventListener("input", () => {
      state.query = search.value;
      this.draw();
    });
    const ticking = element(
      "div",
      { class: "toolbar" },
      search,
      element("span", { class: "hint" }, "Tick cards to print only those:"),
      button("All shown", () => this.tick([...state.ticked, ...this.found()]), { class: "link" }),
      button("None", () => this.tick([]), { class: "link" }),
      this.some,
    );
    const picking = element("div", { class: "picks" }, this.controls.filter, this.controls.sorts);
    this.choosing = element("div", { class: "fields" }, picking, ticking);
    const layout = toggle("Show", SHOWN, state.shown, (choice) => {
      state.shown = choice;
      documents.clear();
      void this.refresh();
    });
    documents.element.append(
      element("div", { class: "toolbar" }, this.title, layout, this.all),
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
      documents.editionToggle(),
      foldedOnPhones(this.settings.element),
    );
    this.element = element("div", { class: "print-view documents-view" }, side, documents.element);
    this.draw();
  }

  /** "tokens" or "tents" while those are on show. */
  get pieces() {
    const { shown } = this.state;
    return shown === "tokens" || shown === "tents" ? shown : "";
  }

  /** The listed cards, in the order that was picked. */
  sorted() {
    return this.state.order.flatMap((id) => this.state.listed.get(id) ?? []);
  }

  /** The ids of the cards that pass the filter and the search. */
  found() {
    const { passing, query } = this.state;
    const matches = matcher(query);
    const filtered = this.sorted().filter((card) => passing.has(card.id));
    return filtered.filter((card) => !query || matches(searchable(card.words ?? ""))).map((card) => card.id);
  }

  /** The cards to download apart from the deck, in their order: those that are ticked, or else those picked out. */
  wanted() {
    const { ticked, order, picks, query } = this.state;
    if (ticked.size) return order.filter((id) => ticked.has(id));
    return picks || query ? this.found() : [];
  }

  /** A filter may name what only a secret rule has. */
  forgetEdition() {
    Object.assign(this.state, { listed: new Map(), isListing: true, picks: "", order: [] });
    this.controls.offer({ facts: [], fact: "", values: [] });
    this.draw();
  }

  /** @param {string[]} ids */
  tick(ids) {
    this.state.ticked = new Set(ids);
    this.drawCards();
  }

  /** @param {string} id */
  checkbox(id) {
    const { state } = this;
    const box = element("input", { type: "checkbox", checked: state.ticked.has(id) });
    box.addEventListener("change", () => {
      if (box.checked) state.ticked.add(id);
      else state.ticked.delete(id);
      this.draw();
    });
    const { name = "", copies = 1 } = state.listed.get(id) ?? {};
    return element("label", { class: "check" }, box, copies > 1 ? `${name} × ${copies}` : name);
  }

  draw() {
    const { state, documents, pieces } = this;
    const deck = state.listed.size ? counted(copiesIn([...state.listed.values()]), "card") : "Deck";
    this.title.textContent = pieces ? SHOWN[pieces] : deck;
    documents.showLabel(documents.edition);
    this.all.textContent = `Download the ${pieces || "deck"}`;
    offerToMark(this.printed, pieces ? "" : documents.edition);
    this.choosing.hidden = state.shown !== "cards";
    const { length } = this.wanted();
    this.some.textContent = `Download ${length} ${state.ticked.size ? "chosen" : "shown"}`;
    this.some.hidden = !length;
    this.cards.passing = new Set(this.found());
    this.cards.search("");
  }

  drawCards() {
    this.cards.show(this.documents.edition, this.sorted());
    this.draw();
  }

  async refresh() {
    const { state, documents } = this;
    this.draw();
    await this.settings.refresh();
    if (this.pieces) {
      await documents.showPages(this.pages, `${this.pieces}.pdf`);
      return;
    }
    state.isListing = true;
    const deck = await documents.read("cards");
    if (!deck) return;
    state.isListing = false;
    state.listed = new Map(deck.cards.map((card) => [card.id, { ...card, shape: deck.shape }]));
    state.ticked = new Set([...state.ticked].filter((id) => state.listed.has(id)));
    this.draw();
    await (state.shown === "pages" ? documents.showPages(this.pages, "cards.pdf") : this.pickCards());
  }

  /** Filter and sort the listed cards, and show them. */
  async pickCards() {
    const { state } = this;
    if (state.isListing) return; // they are picked once they are listed
    const picked = await this.documents.read("pick", { picks: state.picks, fact: this.controls.fact });
    if (!picked) return;
    this.controls.offer(picked.choices);
    state.order = picked.order;
    state.passing = new Set(picked.passing);
    this.drawCards();
  }

  checked() {
    return this.settings.checked();
  }

  settle() {
    return this.settings.pane.settle();
  }
}
