// Pictures of cards and pages. Each is asked for when it scrolls into sight, in the edition that listed it.

import { ask, Refusal } from "./api.js";
import { button, element, fill, matcher, searchable, showDialog } from "./dom.js";

/**
 * @import { Edition } from "./api.js"
 * @typedef {object} Picture
 * @property {string} id stays the same across edits
 * @property {string} key changes with what it shows
 * @property {string} name
 * @property {number} [shape] width over height
 * @property {string} [words]
 * @property {string[]} [pngs] in base64, if they came along
 *
 * @typedef {object} Spot a point of a picture, as the operation "field at" takes it
 * @property {Edition} card
 * @property {string} key
 * @property {number} face
 * @property {number} x
 * @property {number} y
 */

export class Gallery {
  /**
   * @param {string} style
   * @param {(picture: Picture) => Node} [caption]
   * @param {(spot: Spot) => unknown} [onPoint] what a click on a picture does, in place of enlarging it
   */
  constructor(style, caption, onPoint) {
    this.onPoint = onPoint;
    this.element = element("div", { class: `gallery ${style}` });
    this.caption = caption;
    /** @type {Edition} */
    this.edition = "players";
    /** @type {Map<string, {figure: HTMLElement, picture: Picture, shown: string}>} */
    this.tiles = new Map();
    /** @type {Set<string>} */
    this.inSight = new Set();
    this.isLoading = false;
    this.query = "";
    /** The ids of the pictures that a filter lets through, if there is one. @type {Set<string> | null} */
    this.passing = null;
    this.observer = new IntersectionObserver((entries) => this.noteSight(entries), { rootMargin: "300px" });
  }

  /** Take every picture off the page at once. */
  clear() {
    this.observer.disconnect();
    this.tiles.clear();
    this.inSight.clear();
    fill(this.element);
  }

  /**
   * Show these pictures. One that has changed stays until its successor has come, unless the edition changes.
   * @param {Edition} edition
   * @param {Picture[]} pictures
   */
  show(edition, pictures) {
    if (edition !== this.edition) this.clear();
    this.edition = edition;
    const old = this.tiles;
    const hasNews = old.size > 0 && pictures.some((picture) => old.get(picture.id)?.picture.key !== picture.key);
    this.tiles = new Map();
    for (const picture of pictures) {
      const tile = old.get(picture.id) ?? this.newTile(picture);
      if (hasNews) tile.figure.classList.toggle("changed", old.get(picture.id)?.picture.key !== picture.key);
      tile.picture = picture;
      if (picture.shape) tile.figure.style.setProperty("--shape", String(picture.shape));
      if (this.caption) fill(/** @type {Element} */ (tile.figure.lastElementChild), this.caption(picture));
      this.tiles.set(picture.id, tile);
      if (picture.pngs) this.paint(picture, picture.pngs);
    }
    const figures = [...this.tiles.values()].map((tile) => tile.figure);
    const children = this.element.children;
    if (figures.length !== children.length || figures.some((figure, at) => figure !== children[at])) {
      fill(this.element, ...figures);
    }
    this.search(this.query);
    void this.load();
  }

  /** @param {Picture} picture */
  newTile(picture) {
    const faces = element("div", { class: "faces" }, element("div", { class: "face waiting" }));
    const figure = element("figure", { "data-id": picture.id }, faces, this.caption && element("figcaption"));
    this.observer.observe(figure);
    return { figure, picture, shown: "" };
  }

  /** @param {string} query */
  search(query) {
    this.query = query;
    const matches = matcher(query);
    for (const { figure, picture } of this.tiles.values()) {
      const isFound = query === "" || matches(searchable(`${picture.name} ${picture.words ?? ""}`));
      figure.hidden = !isFound || this.passing?.has(picture.id) === false;
    }
  }

  /** @param {IntersectionObserverEntry[]} entries */
  noteSight(entries) {
    for (const { target, isIntersecting } of entries) {
      const id = target.getAttribute("data-id") ?? "";
      if (isIntersecting) this.inSight.add(id);
      else if (this.tiles.get(id)?.figure === target) this.inSight.delete(id);
    }
    void this.load();
  }

  /** Fetch what is in sight and missing, one at a time so that a keystroke never waits behind many. */
  async load() {
    if (this.isLoading) return;
    this.isLoading = true;
    const next = () =>
      [...this.tiles.values()].find((it) => this.inSight.has(it.picture.id) && it.shown !== it.picture.key);
    for (let tile = next(); tile; tile = next()) {
      const { picture } = tile;
      const { edition } = this;
      try {
        const { pngs } = await ask(edition, "picture", { key: picture.key });
        if (edition === this.edition) this.paint(picture, pngs);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.kind === "gone") break;
        tile.shown = picture.key;
        fill(
          /** @type {Element} */ (tile.figure.firstElementChild),
          element("p", { class: "fault error" }, error.message),
        );
      }
    }
    this.isLoading = false;
  }

  /**
   * @param {Picture} picture
   * @param {string[]} pngs
   */
  paint(picture, pngs) {
    const tile = this.tiles.get(picture.id);
    if (!tile || tile.picture.key !== picture.key || tile.shown === picture.key) return;
    tile.shown = picture.key;
    const faces = /** @type {HTMLElement} */ (tile.figure.firstElementChild);
    if (faces.querySelectorAll("img").length !== pngs.length) fill(faces, ...pngs.map((_, at) => this.face(tile, at)));
    faces.querySelectorAll("img").forEach((image, at) => {
      image.alt = pngs.length > 1 ? `${picture.name}, ${at + 1} of ${pngs.length}` : picture.name;
      image.src = `data:image/png;base64,${pngs[at]}`;
    });
  }

  /**
   * @param {{shown: string}} tile
   * @param {number} face which of the tile's pictures it is
   */
  face(tile, face) {
    const image = element("img");
    const { onPoint } = this;
    if (!onPoint) return button(image, () => enlarge(image), { class: "face", title: "Look closer" });
    image.addEventListener("click", ({ offsetX, offsetY }) => {
      const [x, y] = [offsetX / image.width, offsetY / image.height].map((share) => Math.round(1000 * share));
      onPoint({ card: this.edition, key: tile.shown, face, x, y });
    });
    return element("div", { class: "face pointable" }, image);
  }
}

/** @param {HTMLImageElement} image */
export function enlarge(image) {
  showDialog(image.alt, element("img", { src: image.src, alt: "" })).classList.add("zoom");
}
