// Serves one version of the app, whole, from a cache. The build writes RELEASE above this line.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other copies of the app may share.
const CACHE_PREFIX = `baize ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));

worker.addEventListener("activate", (event) => {
  // Claiming lets the very first visit go on offline.
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || PAGE;
  if (Object.hasOwn(RELEASE.files, file)) event.respondWith(serve(file, event.request));
});

// A page asks, as it launches, for this version to take over. It hears back only a refusal.
worker.addEventListener("message", (event) => {
  event.waitUntil(
    isOnlyTab().then((isOnly) =>
      isOnly ? worker.skipWaiting() : event.ports[0].postMessage("no"),
    ),
  );
});

/** Stores nothing unless every file arrived and is this release's own. */
async function cacheRelease() {
  const files = Object.keys(RELEASE.files);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache", integrity: RELEASE.files[file] });
  const body = await response.blob();
  // Some hosts add to the pages that they serve, so the page has a stamp in place of a hash.
  if (!response.ok || (file === PAGE && !(await body.text()).includes(RELEASE.id))) {
    throw new Error(`${file} is not from release ${RELEASE.id}`);
  }
  // A copy forgets any redirect, with which a browser would refuse it as a page.
  return new Response(body, { headers: response.headers });
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function serve(file, request) {
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  // Something else on this origin emptied the cache. Fill it again for the next time offline.
  if (file === PAGE) cacheRelease().catch(() => {});
  return fetch(request);
}

async function isOnlyTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOurs = (/** @type {Client} */ { url }) => new URL(".", url).href === scope;
  return tabs.filter((tab) => tab.url.startsWith(scope) && isOurs(tab)).length <= 1;
}
