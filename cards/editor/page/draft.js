// What the user has typed into one form, on its way to the file. It is kept until it is saved or given up.

import { ask, Refusal } from "./api.js";
import { app, readOverview, recall, refreshAfterPause, remember, withdrawUndo } from "./app.js";
import { toast } from "./dom.js";
import { same } from "./data.js";

/**
 * @import { Data } from "./data.js"
 * @import { Opened, Saved } from "./replies.js"
 * @typedef {"rule" | "sheet" | "hand" | "print" | "pack" | "file"} SubjectKind
 * @typedef {{name: string, data: Data, source: string | null}} Content
 *
 * @typedef {object} DraftEvents
 * @property {() => Promise<void>} saved
 * @property {() => void} replaced the content now holds someone else's edits too, so the form must be drawn again
 * @property {() => void} stateChanged
 */

/** Keystrokes in one field that are fewer milliseconds apart than this are undone as one. */
const BURST_GAP = 2000;

export class Draft {
  /**
   * @param {SubjectKind} kind
   * @param {Opened} opened
   * @param {DraftEvents} events
   */
  constructor(kind, opened, events) {
    this.kind = kind;
    this.events = events;
    /** @type {string} */
    this.id = opened.id;
    /** @type {string} */
    this.version = opened.version;
    /** As the file has it. @type {Content} */
    this.saved = { name: opened.name ?? "", data: opened.data ?? "", source: opened.source };
    /** As the user has it. @type {Content} */
    this.typed = { ...this.saved };
    /** Why it is not saved. @type {Refusal | null} */
    this.refusal = null;
    this.field = "";
    this.burst = "";
    this.lastEdit = 0;
    /** Whether the user has chosen their own edit over another's of the same field. */
    this.force = false;
    /** @type {Promise<void> | null} */
    this.saving = null;
    this.edits = 0;
  }

  /** Take up what was typed here before and never saved. */
  resume() {
    Object.assign(this, recall(this.storageName));
  }

  get storageName() {
    return `draft ${this.kind} ${this.id}`;
  }

  get isDirty() {
    return !same(this.typed, this.saved);
  }

  /**
   * @param {Partial<Content>} content
   * @param {string} field names the field, so that typing in it is undone as one step
   */
  edit(content, field) {
    Object.assign(this.typed, content);
    const now = Date.now();
    if (field !== this.field || now - this.lastEdit > BURST_GAP) this.burst = field && `${field} ${now}`;
    this.field = field;
    this.lastEdit = now;
    this.edits += 1;
    this.keep();
    withdrawUndo();
    refreshAfterPause();
    void this.save();
  }

  /** End a conflict in favour of what is typed here. */
  keepMine() {
    this.force = true;
    this.edit({}, "");
  }

  /** Save all that is typed, one request at a time. */
  save() {
    if (this.isDirty) {
      app.saveState = "Saving…";
      app.showState();
    }
    this.saving ??= this.saveUntilClean().finally(() => {
      this.saving = null;
      this.showState();
    });
    return this.saving;
  }

  async saveUntilClean() {
    for (let tried = -1; tried !== this.edits;) {
      tried = this.edits;
      try {
        if (this.isDirty) {
          await this.saveOnce().finally(() => this.keep());
          this.force = false;
        }
        this.refusal = null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error;
      }
      if (this.refusal?.kind !== "gone") await this.events.saved();
    }
  }

  async saveOnce() {
    const { name, data, source } = this.typed;
    const isHand = this.kind === "hand";
    const about = () => ({ kind: this.kind, id: this.id, version: this.version, burst: this.burst, force: this.force });
    if (source !== this.saved.source) {
      const op = this.kind === "file" ? "save file" : "save source";
      const reply = await ask("gm", op, { ...about(), before: this.saved.source, after: source });
      this.saved.source = reply.source;
      if (this.typed.source === source) this.typed.source = reply.source;
      this.version = reply.version;
    }
    if (!same(data, this.saved.data)) {
      const reply = await ask("gm", isHand ? "save hand" : "save", {
        ...about(),
        before: this.saved.data,
        after: data,
      });
      this.saved.data = data;
      this.take(reply);
    }
    if (name !== this.saved.name) {
      const reply = await ask("gm", isHand ? "rename hand" : "rename", { ...about(), name });
      remember(this.storageName, undefined);
      this.saved.name = name;
      this.id = reply.id;
      this.take(reply);
      await readOverview(); // the click that finished the name may be about to look the rule up
    }
  }

  /**
   * Take in what a save found in the file. If more was typed meanwhile, the old version stays, so that
   * the next save is merged with the file again.
   * @param {Saved} reply
   */
  take(reply) {
    if (reply.notice) toast(reply.notice);
    if (reply.data === undefined || same(reply.data, this.saved.data)) {
      this.version = reply.version;
    } else if (same(this.typed.data, this.saved.data)) {
      this.version = reply.version;
      this.saved.data = this.typed.data = reply.data;
      this.events.replaced();
    }
  }

  /** Keep what is not saved in the browser, in case the page is closed first. */
  keep() {
    const { saved, typed, version } = this;
    remember(this.storageName, this.isDirty ? { saved, typed, version } : undefined);
  }

  /** Give up what is not saved. */
  discard() {
    this.typed = { ...this.saved };
    this.refusal = null;
    this.keep();
    this.showState();
  }

  showState() {
    app.saveState = this.isDirty ? "Not saved" : "Saved";
    app.showState();
    this.events.stateChanged();
  }
}
