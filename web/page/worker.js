// Runs Python, away from the page's own thread. A message names one of `calls`, and gets one answer.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Changes, Files } from "./storage.js"
 */

const ROOT = new URL("..", import.meta.url);
const INSTALL = `
import lzma, site
from io import BytesIO
from zipfile import ZipFile
lambda part: ZipFile(BytesIO(lzma.decompress(part.to_bytes()))).extractall(site.getsitepackages()[0])`;

/** @type {PyodideAPI} */
let pyodide;
/** web/python/host.py @type {any} */
let host;
/** For each file of the project, what it was like when the page last heard of it. @type {Map<string, string>} */
let reported = new Map();
/** Pictures of kinds that only the browser can read, such as WebP, by their digests. @type {Map<string, Blob>} */
const toConvert = new Map();
/** The same as PNG files. @type {Map<string, Uint8Array | undefined>} */
const converted = new Map();

/** @param {string} path from the top of the site */
const urlOf = (path) => new URL(path, ROOT).href;

/**
 * Leave a download where the service worker will find it. The browser's own cache may not hold so large a file.
 * @param {Response} response
 */
async function keep(response) {
  if (await caches.match(response.url)) return void response.body?.cancel();
  await (await caches.open(`rulecards ${ROOT} first visit`)).put(response.url, response);
}

/**
 * Make every download tell the page how far all of them are. Pyodide's own have no other way to.
 * @param {number} total bytes
 * @param {(response: Response) => void} onResponse gets a copy of each
 */
function countDownloads(total, onResponse) {
  const plainFetch = fetch;
  let loaded = 0;
  self.fetch = async (url) => {
    try {
      const response = await plainFetch(url);
      if (!response.ok || !response.body) throw new Error(`${response.status} for ${url}`);
      onResponse(response.clone());
      const counter = new TransformStream({
        transform(chunk, controller) {
          loaded += chunk.length;
          postMessage({ progress: loaded / total });
          controller.enqueue(chunk);
        },
      });
      // Pyodide insists on this type for its .wasm, and not every host gives it.
      return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
    } catch (error) {
      postMessage({ failure: String(error) }); // Pyodide would only log it, and wait for ever
      throw error;
    }
  };
}

/**
 * Fetch a part in the middle of an import, which cannot wait for a promise.
 * @param {string} path
 */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(path), false);
  request.responseType = "arraybuffer";
  postMessage({ isFetching: true });
  try {
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  } finally {
    postMessage({ isFetching: false });
  }
}

/** @param {string} language the user's, such as "en-US", from which the engine takes the size of paper */
async function start(language) {
  const manifest = await (await fetch(new URL("manifest.json", import.meta.url))).json();
  /** @type {Promise<unknown>[]} */
  const kept = [];
  countDownloads(manifest.firstBytes, (response) => kept.push(keep(response).catch(() => "storage is refused")));
  const download = async (/** @type {string} */ path) => new Uint8Array(await (await fetch(urlOf(path))).arrayBuffer());
  const [parts, jpeg, loaded] = await Promise.all([
    Promise.all(manifest.firstParts.map(download)),
    import(urlOf(`${manifest.pyodide}/jpeg-encoder.js`)),
    loadPython(manifest, language),
  ]);
  pyodide = loaded;
  pyodide.registerJsModule("browser", {
    /** @type {(rgba: any, width: number, height: number, quality: number) => Uint8Array} */
    encodeJpeg: (rgba, width, height, quality) => jpeg.encode({ data: rgba.toJs(), width, height }, quality).data,
    /** @type {(digest: string, picture: any) => Uint8Array | undefined} */
    asPng(digest, picture) {
      if (!converted.has(digest)) toConvert.set(digest, new Blob([picture.toJs()]));
      return converted.get(digest);
    },
  });
  const install = pyodide.runPython(INSTALL);
  for (const part of parts) install(part);
  host = pyodide.pyimport("web.python.host").Host(pyodide.toPy(manifest.laterParts), fetchNow);
  await Promise.all(kept);
}

/**
 * @param {any} manifest
 * @param {string} language
 * @returns {Promise<PyodideAPI>}
 */
async function loadPython(manifest, language) {
  const indexURL = urlOf(`${manifest.pyodide}/`);
  const [loader, runtime] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  return loader.loadPyodide({
    indexURL,
    createPyodideModule: runtime.default,
    stdLibURL: urlOf(manifest.standardLibrary),
    lockFileContents: manifest.lock,
    packageBaseUrl: indexURL,
    env: { LC_PAPER: language },
  });
}

/**
 * List the files under a folder, each with words that change when it does.
 * @param {string} folder
 * @returns {[string, string][]}
 */
function statesIn(folder, prefix = "") {
  const names = pyodide.FS.readdir(folder).filter((/** @type {string} */ name) => name !== "." && name !== "..");
  return names.flatMap((/** @type {string} */ name) => {
    const { mode, ino, size, mtime } = pyodide.FS.stat(`${folder}/${name}`);
    if (pyodide.FS.isDir(mode)) return statesIn(`${folder}/${name}`, `${prefix}${name}/`);
    return [[prefix + name, `${ino} ${size} ${Number(mtime)}`]];
  });
}

/**
 * Return what has been written or removed since the last call.
 * @param {string} folder
 * @returns {Changes}
 */
function changesIn(folder) {
  const states = new Map(statesIn(folder));
  /** @type {Changes} */
  const changes = new Map([...reported.keys()].filter((path) => !states.has(path)).map((path) => [path, null]));
  for (const [path, state] of states) {
    if (reported.get(path) !== state) changes.set(path, pyodide.FS.readFile(`${folder}/${path}`));
  }
  reported = states;
  return changes;
}

/**
 * Change the files of a project as another program would.
 * @param {string} folder
 * @param {Changes} changes
 */
function write(folder, changes) {
  for (const [name, data] of changes) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (pyodide.FS.analyzePath(path).exists) pyodide.FS.unlink(path);
    if (data) pyodide.FS.writeFile(path, data);
  }
  reported = new Map(statesIn(folder));
}

/** @param {Blob} picture */
async function asPng(picture) {
  const bitmap = await createImageBitmap(picture, { premultiplyAlpha: "none" });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/**
 * Python cannot wait for the browser to decode a picture. But the page inspects each file before it imports it, and
 * inspecting changes nothing, so that is done a second time once the file's pictures are ready.
 * @param {string} request
 * @returns {Promise<string>}
 */
async function answer(request) {
  const reply = host.handle(request);
  const pictures = [...toConvert];
  toConvert.clear();
  if (!pictures.length || JSON.parse(request).op !== "inspect") return reply;
  // The importer warns of one that the browser cannot read either.
  for (const [digest, picture] of pictures) converted.set(digest, await asPng(picture).catch(() => undefined));
  return host.handle(request);
}

/** @param {any} result of Python's */
function plain(result) {
  const copy = result.toJs({ dict_converter: Object.fromEntries });
  result.destroy();
  return copy;
}

const calls = {
  start,
  /** @type {(id: string, name: string, files: Files) => void} */
  open(id, name, files) {
    pyodide.FS.mkdirTree(`/projects/${id}/${name}`);
    if (name) write(`/projects/${id}/${name}`, files);
    host.open(`/projects/${id}`, name);
  },
  /** @param {Changes} changes */
  write: (changes) => write(host.folder(), changes),
  /** @param {string} request */
  async handle(request) {
    const reply = await answer(request);
    const folder = host.folder();
    return { reply, name: folder.split("/").at(-1), changes: folder ? changesIn(folder) : new Map() };
  },
  /** @type {(name: string, sizes: Map<string, number>) => unknown} */
  findProject: (name, sizes) => plain(host.find_project(name, sizes)),
  /** @type {(name: string, data: Uint8Array) => unknown} */
  readZip: (name, data) => plain(host.read_zip(name, data)),
  /** @type {(files: Files, title: string) => unknown} */
  retitle: (files, title) => plain(host.retitle(files, title)),
  /** @type {(name: string, files: Files) => unknown} */
  writeZip: (name, files) => plain(host.write_zip(name, files)),
};

/** Each call waits for the one before it, which may be waiting for pictures. */
let turn = Promise.resolve();

addEventListener("message", ({ data: { id, call, values } }) => {
  turn = turn.then(async () => {
    try {
      postMessage({ id, result: await Reflect.apply(Reflect.get(calls, call), null, values) });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  });
});
