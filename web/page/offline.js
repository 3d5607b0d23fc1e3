// The page's end of service-worker.js: working offline, and changing to a new version.

import { keepDownloads } from "./downloads.js";

/** Milliseconds for which Python is left to draw a first card. Storing the site meanwhile would slow that down. */
const HEAD_START = 4000;
/** Milliseconds between looks for a new version, in a tab that stays open. */
const UPDATE_INTERVAL = 3_600_000;

export class Offline {
  /** @param {() => void} showState */
  constructor(showState) {
    this.showState = showState;
    /** Whether all of the site is kept in the browser. */
    this.isReady = false;
    this.hasNewVersion = false;
    /** @type {ServiceWorkerRegistration | null} */
    this.registration = null;
    /** @type {Promise<void> | null} */
    this.started = null;
  }

  /** Start in a while, unless a card is drawn sooner. */
  startSoon() {
    setTimeout(() => this.start(), HEAD_START);
  }

  /** Start, if that has not been done. */
  start() {
    this.started ??= this.register();
    return this.started;
  }

  /** Keep what has been downloaded, and look for a new version. Browsers allow it only over HTTPS, and not all do. */
  async register() {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    await keepDownloads().catch(() => "storage is refused");
    let wasControlled = Boolean(workers.controller);
    const note = (/** @type {Partial<Offline>} */ facts) => {
      Object.assign(this, facts);
      this.showState();
    };
    workers.onmessage = () => note({ isReady: true });
    workers.oncontrollerchange = () => {
      if (wasControlled) note({ hasNewVersion: true }); // another tab has changed to it
      wasControlled = true;
    };
    const registration = await workers.register("service-worker.js").catch(() => null);
    if (!registration) return;
    this.registration = registration;
    const look = () => registration.waiting && registration.active && note({ hasNewVersion: true });
    registration.onupdatefound = () => registration.installing?.addEventListener("statechange", look);
    registration.installing?.addEventListener("statechange", look);
    look();
    const update = () => registration.update().catch(() => "offline");
    if (wasControlled) void update();
    setInterval(update, UPDATE_INTERVAL);
  }

  /** Fetch the parts that have not been needed yet. */
  async keepAll() {
    await this.start();
    (await navigator.serviceWorker?.ready)?.active?.postMessage("keep all");
  }

  /** Reload the page in the new version. */
  async update() {
    const waiting = this.registration?.waiting;
    if (waiting) {
      await new Promise((resolve) => {
        waiting.addEventListener("statechange", () => waiting.state !== "activating" && resolve(null));
        waiting.postMessage("take over");
      });
    }
    location.reload();
  }
}
