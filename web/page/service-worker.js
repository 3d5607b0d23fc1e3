// Keeps one version of the site in the browser, so that it works offline. It never touches projects.

/**
 * The build fills this in: the folder of the page's files, the files that the first card needs, and the rest.
 * @type {{version: string, app: string, first: string[], rest: string[]}}
 */
const SITE = JSON.parse("{}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites may share a host.
const PREFIX = `rulecards ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const INDEX = "index.html";

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths) {
    if (await cache.match(path)) continue;
    await cache.put(path, await (path.endsWith(".html") ? freshPage(path) : unchanging(path)));
  }
}

/**
 * A file's name holds a digest of its content, so a copy in any cache will do.
 * @param {string} path
 */
async function unchanging(path) {
  const response = (await caches.match(path)) ?? (await fetch(path, { cache: "force-cache" }));
  if (response.ok) return response;
  await fetch(path, { cache: "reload" }); // or the browser would remember the failure
  throw new Error(`${response.status} for ${path}`);
}

/**
 * While a host is being updated, it may give this script with another version's page.
 * @param {string} path
 */
async function freshPage(path) {
  const html = await (await fetch(path === INDEX ? "./" : path, { cache: "no-cache" })).text();
  if (!html.includes(SITE.app)) throw new Error("The page is of another version.");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// A new version takes the place of an old one only when it is whole. The first must not hold up the first card.
worker.addEventListener("install", (event) => {
  event.waitUntil(keep(worker.registration.active ? [...SITE.first, ...SITE.rest] : SITE.first));
});

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    }
  };
  event.waitUntil(Promise.all([dropOthers(), worker.clients.claim()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") void worker.skipWaiting();
  if (event.data === "keep all") {
    event.waitUntil(keep([...SITE.first, ...SITE.rest]).then(() => event.source?.postMessage("all kept")));
  }
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(worker.registration.scope.length) || INDEX;
  if (!SITE.first.includes(path) && !SITE.rest.includes(path)) return;
  const kept = caches.match(path, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
