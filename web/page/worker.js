// Runs Python, away from the page's own thread. A message names one of `calls`, and gets one answer.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Manifest } from "./downloads.js"
 * @import { Changes, Files } from "./storage.js"
 */

const ROOT = new URL("..", import.meta.url);
/** The header before each file of a zip: how it starts, where its fields lie, and its length without the file's name. */
const HEADER = { signature: 0x04034b50, fileSize: 18, nameSize: 26, size: 30 };
/** As for the command. Most of what Python builds while it starts is kept, so collecting early only costs time. */
const ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000;

/** @type {Manifest} */
let manifest;
/** The JavaScript modules of Pyodide and of the JPEG encoder. @type {any[]} */
let modules;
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

/** @param {Manifest} given */
async function importRuntime(given) {
  manifest = given;
  const names = ["pyodide.js", "pyodide.asm.js", "jpeg-encoder.js"];
  modules = await Promise.all(names.map((name) => import(urlOf(`${manifest.pyodide}/${name}`))));
}

/**
 * @param {ArrayBuffer} wasm
 * @param {ArrayBuffer} standardLibrary
 * @param {string} language the user's, such as "en-US", from which the engine takes the size of paper
 */
async function loadPython(wasm, standardLibrary, language) {
  const [loader, runtime, jpeg] = modules;
  const indexURL = urlOf(`${manifest.pyodide}/`);
  const stdLibURL = urlOf(manifest.standardLibrary);
  // Pyodide takes these two files only by fetching them. It insists on this type, and not every host gives it.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(String(url) === stdLibURL ? standardLibrary : wasm, { headers });
  pyodide = await loader.loadPyodide({
    indexURL,
    stdLibURL,
    createPyodideModule: runtime.default,
    lockFileContents: manifest.lock,
    packageBaseUrl: indexURL,
    env: { LC_PAPER: language },
  });
  pyodide.pyimport("gc").set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS);
  pyodide.registerJsModule("browser", {
    /** @type {(rgba: any, width: number, height: number, quality: number) => Uint8Array} */
    encodeJpeg: (rgba, width, height, quality) => jpeg.encode({ data: rgba.toJs(), width, height }, quality).data,
    /** @type {(digest: string, picture: any) => Uint8Array | undefined} */
    asPng(digest, picture) {
      if (!converted.has(digest)) toConvert.set(digest, new Blob([picture.toJs()]));
      return converted.get(digest);
    },
  });
}

/**
 * Put parts where Python finds them, and import a module.
 * @param {ArrayBuffer[]} zips
 * @param {string} module
 */
function install(zips, module) {
  const libraries = pyodide.pyimport("site").getsitepackages()[0];
  for (const zip of zips) extract(zip, libraries);
  pyodide.pyimport("sys").path_importer_cache.clear(); // or Python would go by its old lists of files
  pyodide.pyimport(module);
}

/**
 * Unpack one of the build's zips, which have no compression of their own. Python takes several times as long.
 * @param {ArrayBuffer} zip
 * @param {string} folder
 */
function extract(zip, folder) {
  const fields = new DataView(zip);
  const decoder = new TextDecoder();
  let lastParent = "";
  for (let at = 0; fields.getUint32(at, true) === HEADER.signature;) {
    const name = new Uint8Array(zip, at + HEADER.size, fields.getUint16(at + HEADER.nameSize, true));
    const data = new Uint8Array(zip, name.byteOffset + name.length, fields.getUint32(at + HEADER.fileSize, true));
    const path = `${folder}/${decoder.decode(name)}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== lastParent) pyodide.FS.mkdirTree(parent);
    lastParent = parent;
    pyodide.FS.writeFile(path, data, { canOwn: true });
    at = data.byteOffset + data.length;
  }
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
  importRuntime,
  loadPython,
  install,
  start() {
    host = pyodide.pyimport("web.python.host").Host(pyodide.toPy(manifest.laterParts), fetchNow);
  },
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
