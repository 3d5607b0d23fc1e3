// Beside a rule's form: its real card, what its house rule moves, and a roll of it.

import { ask, EDITION_NAMES, Refusal, report } from "./api.js";
import { button, element, fill, iconButton, toast, toggle } from "./dom.js";
import { enlarge, Gallery } from "./gallery.js";

/**
 * @import { Edition } from "./api.js"
 * @import { Picture, Spot } from "./gallery.js"
 */

const FIRST_CHANGES = 7;

export class CardPane {
  /**
   * @param {() => string} ruleId
   * @param {() => void} askAgain
   * @param {() => Record<string, string>} [settings] of the inputs, for a roll
   * @param {(path: (string | number)[]) => void} [goToField] makes the card lead to the fields that printed it
   */
  constructor(ruleId, askAgain, settings = () => ({}), goToField = undefined) {
    this.ruleId = ruleId;
    this.settings = settings;
    /** @type {Edition} */
    this.edition = "players";
    this.gallery = new Gallery("beside", undefined, goToField && ((spot) => this.follow(spot, goToField)));
    /** The last cards of a rule that had been checked. @type {Picture[] | null} */
    this.lastChecked = null;
    this.caption = element("p", { class: "card-caption" });
    this.moved = element("section", { class: "moved", hidden: true });
    this.result = element("div", { class: "roll-result", role: "status" });
    this.roller = button("Roll it", () => this.roll(), { hidden: true });
    this.buttons = element("div", { class: "row" }, this.roller);
    this.editions = toggle("Whose card", { players: "Players’ card", gm: "Game master’s" }, this.edition, (edition) => {
      this.edition = edition;
      this.reset();
      askAgain();
    });
    this.position = element("span", { role: "status" });
    this.pager = element(
      "div",
      { class: "pager", hidden: true },
      iconButton("left", "Previous card", () => this.turn(-1)),
      this.position,
      iconButton("right", "Next card", () => this.turn(1)),
    );
    const strip = this.gallery.element;
    strip.addEventListener("scroll", () => this.showPosition());
    new MutationObserver(() => this.showPosition()).observe(strip, { childList: true, subtree: true });
    const invitation = element(
      "p",
      { class: "card-invitation hint" },
      goToField && "Click a part of the card to edit it.",
      button("Look closer", () => this.lookCloser(), { class: "link" }),
    );
    const rolling = element("section", { class: "roller" }, this.buttons, this.result);
    const about = element("div", { class: "card-notes" }, this.pager, this.caption, invitation, rolling, this.moved);
    this.element = element(
      "aside",
      { class: "card-pane", "aria-label": "The card" },
      this.editions,
      this.gallery.element,
      about,
    );
  }

  /** Forget the last rule's card. */
  reset() {
    this.gallery.clear();
    this.lastChecked = null;
    this.moved.hidden = this.roller.hidden = true;
    fill(this.result);
    fill(this.caption);
  }

  /** @param {1 | -1} step */
  turn(step) {
    const strip = this.gallery.element;
    strip.scrollLeft += step * strip.clientWidth;
  }

  /**
   * Bring the card of a table's row into sight, if it has one.
   * @param {string} name
   */
  turnTo(name) {
    const tile = [...this.gallery.tiles.values()].find(({ picture }) => picture.name === name);
    const strip = this.gallery.element;
    if (tile) strip.scrollLeft += tile.figure.getBoundingClientRect().left - strip.getBoundingClientRect().left;
  }

  /**
   * @param {Spot} spot
   * @param {(path: (string | number)[]) => void} goToField
   */
  async follow(spot, goToField) {
    const id = this.ruleId();
    const found = await ask("gm", "field at", { id, ...spot }).catch(report);
    if (!found || id !== this.ruleId()) return;
    if (found.path) goToField(found.path);
    else toast("That line is not part of this rule. The pack’s title is under Pack.");
  }

  /** A rule's cards lie side by side, and one is in sight. Return its number, from 0. */
  cardInSight() {
    const strip = this.gallery.element;
    return Math.round((strip.scrollLeft / strip.scrollWidth) * strip.querySelectorAll(".face").length);
  }

  lookCloser() {
    const image = this.gallery.element.querySelectorAll(".face")[this.cardInSight()]?.querySelector("img");
    if (image) enlarge(image);
  }

  showPosition() {
    const count = this.gallery.element.querySelectorAll(".face").length;
    this.pager.hidden = count < 2;
    const words = `Card ${this.cardInSight() + 1} of ${count}`;
    if (count > 1 && words !== this.position.textContent) this.position.textContent = words;
  }

  /** The fields of the next request for a preview. */
  previewFields() {
    return { card: this.edition, known: this.gallery.tiles.get("0")?.shown ?? "" };
  }

  /** @param {import("./replies.js").Preview} preview */
  show(preview) {
    const { cards, edition, secret, checked } = preview;
    this.element.classList.toggle("behind", !cards);
    if (!cards) {
      // A card is drawn before its slow checks have run. If they fail, the one before it comes back.
      if (checked && this.lastChecked) this.gallery.show(this.gallery.edition, this.lastChecked);
      fill(
        this.caption,
        this.gallery.tiles.size ? "This is the last good card." : "The card appears once the faults are mended.",
      );
      this.roller.hidden = true;
      fill(this.result);
      return;
    }
    if (edition !== (secret ? "gm" : this.edition)) return;
    /** @type {Picture[]} */
    const pictures = cards.map((card, at) => ({
      ...card,
      id: String(at),
    }));
    this.gallery.show(edition, pictures);
    this.editions.hidden = Boolean(secret);
    if (checked) this.lastChecked = pictures;
    fill(
      this.caption,
      EDITION_NAMES[/** @type {Edition} */ (edition)],
      secret && ". Players get no card of a secret rule",
      !preview.dealt && ". This rule is only on the sheets",
    );
    this.roller.hidden = !preview.rollable;
    if (!preview.houseRuled) this.moved.hidden = true;
  }

  /** Show what the rule's house rule changes. */
  async showMoved() {
    const id = this.ruleId();
    const { lines } = await ask("gm", "moved", { id });
    if (id !== this.ruleId()) return;
    this.moved.hidden = !lines.length;
    const items = lines.map((line) => element("li", {}, line));
    const others = items.splice(FIRST_CHANGES);
    const summary = element("summary", {}, `${others.length} more`);
    fill(
      this.moved,
      element("h2", {}, "What your house rule changes"),
      element("ul", {}, ...items),
      others.length > 0 && element("details", {}, summary, element("ul", {}, ...others)),
    );
  }

  async roll() {
    try {
      const { steps } = await ask("gm", "roll", { id: this.ruleId(), given: this.settings() });
      const lines = steps.map(({ what, result, text }) =>
        element("p", {}, `${what}: `, element("b", {}, result), text && element("span", { class: "hint" }, text)),
      );
      fill(this.result, ...lines);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.result, element("p", { class: "fault error" }, error.message));
    }
  }
}
