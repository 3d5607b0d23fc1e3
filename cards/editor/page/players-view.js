// What players get: the handbook, the page for phones, their deck, and each player's hand.
// It reads only the players' edition.

import { Refusal } from "./api.js";
import { app, change, refresh } from "./app.js";
import { copiesIn } from "./changes-view.js";
import { button, counted, element, showRows } from "./dom.js";
import { Gallery } from "./gallery.js";
import { HandPane } from "./hand-pane.js";
import { DocumentPane, downloadButton, offerToMark, pageGallery } from "./print-parts.js";

/** @import { ListedCard } from "./app.js" */

const HANDOUTS = [
  ["The handbook", "Every rule that players may know, to print or to send.", "players.pdf", "Download the handbook"],
  [
    "The phone page",
    "The same rules as one file with a search. It needs no network.",
    "players.html",
    "Download the phone page",
  ],
  [
    "The booklet",
    "The handbook at half size, to print on both sides, fold and staple.",
    "booklet.pdf",
    "Download the booklet",
  ],
  ["Their cards", "The deck, ready to print and cut.", "cards.pdf", "Download the cards"],
];

export class PlayersView {
  state = {
    /** The player whose hand is open, if one is. */
    player: "",
    /** The players as they were last listed. @type {string[]} */
    players: [],
    /** Her cards, once they are known. @type {ListedCard[] | null} */
    cards: null,
  };

  constructor() {
    this.pages = pageGallery();
    this.documents = new DocumentPane("players", [this.pages]);
    const { documents } = this;
    const handouts = HANDOUTS.map(([title, about, file, label], at) => {
      const download = downloadButton(label, () => ({ edition: "players", file }), at ? "" : "primary");
      return element(
        "section",
        { class: "step" },
        element("h2", {}, title),
        element("p", { class: "hint" }, about),
        download,
      );
    });
    const tools = element("div", { class: "toolbar" }, element("h2", {}, "Players’ handbook"));
    this.printed = element("div");
    documents.element.append(tools, documents.label, this.printed, documents.state, this.pages.element);

    this.cards = new Gallery("cards");
    this.hand = new DocumentPane("players", [this.cards]);
    this.pane = new HandPane(() => this.showCards());
    this.title = element("h2");
    const own = (/** @type {string} */ file) => () => ({
      edition: /** @type {const} */ ("players"),
      file,
      hand: this.pane.draft ?? { id: this.state.player },
    });
    this.downloads = [
      downloadButton("Download the PDF", own("hand.pdf")),
      downloadButton("Download the phone page", own("players.html"), ""),
    ];
    const handTools = element("div", { class: "toolbar" }, this.title, ...this.downloads);
    this.empty = element("p", { hidden: true }, "This hand has no cards yet. Tick some rules, or set a filter.");
    this.hand.element.append(handTools, this.hand.label, this.hand.state, this.empty, this.cards.element);
    const form = app.writable && element("section", { class: "hand-form" }, this.pane.element);
    this.handView = element("div", { class: "hand", hidden: true }, form, this.hand.element);

    this.list = element("div", { class: "sheet-list", role: "group", "aria-label": "Players" });
    const heading = element("h2", {}, "Players");
    this.roster = element("section", { class: "step" }, heading, this.list, app.writable && this.adder());
    this.handouts = element("div", { class: "handouts" }, ...handouts);
    const side = element(
      "aside",
      { class: "side", "aria-label": "Players and their downloads" },
      this.roster,
      this.handouts,
    );
    this.element = element("div", { class: "print-view documents-view" }, side, documents.element, this.handView);
    this.draw();
  }

  adder() {
    const name = element("input", { type: "text", placeholder: "A player’s name", "aria-label": "New player" });
    /** @param {Event} event */
    const add = async (event) => {
      event.preventDefault();
      const added = await change("new hand", { name: name.value });
      if (!added) return;
      name.value = "";
      await this.pick(added.id);
    };
    const hint = element("p", { class: "hint" }, "Add a player, to print cards with that character’s figures.");
    const row = element("div", { class: "row" }, name, element("button", {}, "Add"));
    return element("form", { class: "step adder", onsubmit: add }, row, hint);
  }

  /** @param {string} [player] */
  async show(player) {
    if (player) await this.pick(player);
  }

  /** @param {string} player */
  async pick(player) {
    await this.settle();
    this.select(player);
    await refresh();
  }

  /** @param {string} player */
  select(player) {
    Object.assign(this.state, { player, cards: null });
    this.pane.close();
    this.hand.clear();
    this.draw();
  }

  async refresh() {
    const { state } = this;
    await this.pane.draft?.saving;
    const position = state.players.indexOf(state.player);
    const players = app.overview.hands ?? state.players;
    state.players = players;
    state.player = this.pane.draft?.id ?? state.player;
    // One who was renamed elsewhere, or by Undo, has kept her place. Of one who was deleted, a neighbour has it.
    if (state.player && !players.includes(state.player)) this.select(players[position] ?? players.at(-1) ?? "");
    this.draw();
    if (!state.player) {
      await this.documents.showPages(this.pages, "players.pdf", "players");
      return;
    }
    try {
      if (app.writable) await (this.pane.draft ? this.pane.refresh() : this.pane.open(state.player));
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "bug") throw error; // the pane of cards says why
    }
    await (this.pane.draft ? this.pane.preview() : this.showCards());
  }

  draw() {
    const { player, players, cards } = this.state;
    showRows(this.list, ["", ...players], String, (listed) => {
      const made = button(listed || "Everyone", () => this.pick(listed));
      return [made, () => (made.ariaPressed = String(listed === this.state.player))];
    });
    this.list.hidden = !players.length;
    this.roster.hidden = !players.length && !app.writable;
    this.handView.hidden = !player;
    this.documents.element.hidden = this.handouts.hidden = Boolean(player);
    this.documents.showLabel("players");
    offerToMark(this.printed, "players");
    const name = this.pane.draft?.id ?? player;
    this.title.textContent = cards ? `${name}: ${counted(copiesIn(cards), "card")}` : name;
    const isEmpty = cards?.length === 0;
    this.empty.hidden = !isEmpty;
    for (const download of this.downloads) download.disabled = isEmpty;
  }

  async showCards() {
    const player = this.pane.draft?.id ?? this.state.player;
    const hand = await this.hand.read("hand cards", { player }, "players");
    if (!hand) return;
    this.state.cards = hand.cards;
    this.cards.show(
      "players",
      hand.cards.map((card) => ({ ...card, shape: hand.shape })),
    );
    this.draw();
  }

  settle() {
    return this.pane.settle();
  }
}
