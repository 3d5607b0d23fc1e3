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

/** The downloads by their addresses, until they are kept. @type {Map<string, ArrayBuffer>} */
const copies = new Map();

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
    download(`${manifest.pyodide}/pyodide.asm.wasm`, count).then((bytes) => bytes.slice(0)),
    download(manifest.standardLibrary, count).then(decompressed),
  ]);
  worker.postMessage({ call: "loadPython", values: [...runtime, navigator.language] }, runtime);
  for (const { parts, module } of manifest.stages) {
    const zips = await Promise.all(parts.map((path) => download(path, count).then(decompressed)));
    worker.postMessage({ call: "install", values: [zips, module] }, zips);
  }
}

/**
 * Progress is counted by whole files. To count each chunk, and draw the bar again, slowed Python's start.
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count) {
  const url = new URL(path, ROOT).href;
  const response = await fetch(url, { priority: "low" }); // the first screen goes first
  if (!response.ok) throw new Error(`${response.status} for ${path}`);
  const bytes = await response.arrayBuffer();
  copies.set(url, bytes);
  count(bytes.byteLength);
  return bytes;
}

/** Leave the downloads where the service worker will find them. The browser's own cache may not hold such large files. */
export async function keepDownloads() {
  for (const [url, bytes] of copies) {
    copies.delete(url);
    if (await caches.match(url)) continue;
    await (await caches.open(`rulecards ${ROOT} first visit`)).put(url, new Response(bytes));
  }
}

/** @param {ArrayBuffer} bytes */
function decompressed(bytes) {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
