// The page's end of worker.js. The page runs this module first and by itself, so that Python starts before the rest arrives.

import { sendFirstParts } from "./downloads.js";

/** The worker has failed to start, or has broken down. */
export class PythonFailure extends Error {}

export class Python {
  constructor() {
    /** Of the first download. */
    this.share = 0;
    /** Is told when that grows. @type {() => void} */
    this.onprogress = () => {};
    /** Is told when a later part is fetched. @type {(isFetching: boolean) => void} */
    this.onfetching = () => {};
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Map<number, (result: any) => void>} */
    this.waiting = new Map();
    /** @type {Set<(failure: PythonFailure) => void>} */
    this.rejecters = new Set();
    /** @type {PythonFailure | null} */
    this.failure = null;
    this.calls = 0;
    /** Is told of each call. @type {() => void} */
    this.oncall = () => {};
    this.worker.onerror = (event) => this.fail(event.message || "The worker did not load.");
    this.worker.onmessage = ({ data }) => {
      if ("isFetching" in data) this.onfetching(data.isFetching);
      else if ("failure" in data) this.fail(data.failure);
      else this.waiting.get(data.id)?.(data.result);
    };
    const noteProgress = (/** @type {number} */ share) => {
      this.share = share;
      this.onprogress();
    };
    this.downloaded = sendFirstParts(this.worker, noteProgress).catch((error) => this.fail(String(error)));
  }

  /**
   * Run one of the worker's calls. They run in the order in which they are made.
   * @param {string} call
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  call(call, ...values) {
    if (this.failure) return Promise.reject(this.failure);
    this.oncall();
    const id = ++this.calls;
    void this.downloaded.then(() => this.worker.postMessage({ id, call, values }));
    return new Promise((resolve, reject) => {
      this.rejecters.add(reject);
      this.waiting.set(id, (result) => {
        this.waiting.delete(id);
        this.rejecters.delete(reject);
        resolve(result);
      });
    });
  }

  /** @param {string} cause */
  fail(cause) {
    this.failure ??= new PythonFailure(cause);
    this.worker.terminate();
    for (const reject of this.rejecters) reject(this.failure);
  }
}

export const python = new Python();
