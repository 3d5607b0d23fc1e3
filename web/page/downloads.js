// Fetches what Python needs for a first card. The page does that, since a worker stops reading while Python runs.

/**
 * The build writes this. Paths are from the top of the site.
 * @typedef {object} Manifest
 * @property {string} pyodide its folder
 * @property {object} lock
 * @property {string} standardLibrary
 * @property {{parts: string[], module: string}[]} stages each with the module to import once its parts are there
 * @property {number} firstBytes
 * @property {Record<string, string>} laterParts by the modules in them
 */

const ROOT = new URL("..", import.meta.url);

/** Copies of the downloads, until they are kept. @type {Response[]} */
const copies = [];

/**
 * Hand the worker one stage after another, so that it starts on each while the next is on its way.
 * @param {Worker} worker
 * @param {(share: number) => void} showProgress
 */
export async function sendFirstParts(worker, showProgress) {
  /** @type {Manifest} */
  const manifest = await (await fetch(new URL("manifest.json", import.meta.url))).json();
  worker.postMessage({ call: "importRuntime", values: [manifest] });
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => showProgress((loaded += bytes) / manifest.firstBytes);

  const runtime = await Promise.all([
    download(`${manifest.pyodide}/pyodide.asm.wasm`, count).then(bytesIn),
    download(manifest.standardLibrary, count).then(decompressed),
  ]);
  worker.postMessage({ call: "loadPython", values: [...runtime, navigator.language] }, runtime);
  for (const { parts, module } of manifest.stages) {
    const zips = await Promise.all(parts.map((path) => download(path, count).then(decompressed)));
    worker.postMessage({ call: "install", values: [zips, module] }, zips);
  }
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count is told of each chunk
 */
async function download(path, count) {
  const response = await fetch(new URL(path, ROOT), { priority: "low" }); // the first screen goes first
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${path}`);
  copies.push(response.clone());
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** Leave the downloads where the service worker will find them. The browser's own cache may not hold such large files. */
export async function keepDownloads() {
  for (const response of copies.splice(0)) {
    if (await caches.match(response.url)) continue;
    await (await caches.open(`rulecards ${ROOT} first visit`)).put(response.url, response);
  }
}

/** @param {ReadableStream} stream */
const bytesIn = (stream) => new Response(stream).arrayBuffer();

/** @param {ReadableStream} stream */
const decompressed = (stream) => bytesIn(stream.pipeThrough(new DecompressionStream("gzip")));
