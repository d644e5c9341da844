// Serves one version of the app, whole, from a cache. The build writes RELEASE above this line.
//
// Each version has a cache of its own, and the oldest is the one served. So the app changes version
// in one step, when the older caches are dropped, whichever worker is in charge at the time.
/* global RELEASE */

import { rankLanguages } from "../ui/text/choose.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const { scope } = registration;

// Caches belong to the origin, which other copies of the app may share.
const CACHE_PREFIX = `baize ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";
const FILES = Object.keys(RELEASE.files);

/** @param {string} file */
const languageOf = (file) => /^generated\/locales\/([^/]+)\//.exec(file)?.[1];

/** @param {string | undefined} tag */
const filesIn = (tag) => FILES.filter((file) => languageOf(file) === tag);

/** @type {Set<string>} The languages that pages have said they speak. */
const spoken = new Set();
/** Settles once the cache is no longer being filled. */
let filled = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

// By now no tab is playing an older version.
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  event.respondWith(serve(address.slice(scope.length) || PAGE, event));
});

// See page/offline.js.
worker.addEventListener("message", (event) => {
  const { speaks } = event.data;
  if (speaks) {
    spoken.add(speaks);
    event.waitUntil(filled.then(() => keepLanguage(speaks)));
  } else if (event.data === "launching") {
    // The page asks which caches to drop to reach this version.
    const outdated = isOnlyTab().then((isOnly) => (isOnly ? otherReleases() : []));
    event.waitUntil(outdated.then((names) => event.ports[0].postMessage(names)));
  }
});

function fillCache() {
  const filling = cacheRelease().then(async () => {
    // A set's iterator also visits what is chosen meanwhile.
    for (const tag of spoken) await keepLanguage(tag);
  });
  filled = filling.catch(() => {});
  return filling;
}

/** Stores nothing unless every file arrived and is this release's own. */
async function cacheRelease() {
  const languages = await languagesToKeep();
  const files = FILES.filter((file) => languages.has(languageOf(file) ?? "en"));
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(keyOf(file), responses[index]))).catch(
    async (noRoom) => {
      await caches.delete(CACHE);
      throw noRoom;
    },
  );
}

/** English, which fills any gap; the system's language; and any that an older version kept. */
async function languagesToKeep() {
  const tags = [...new Set(FILES.flatMap((file) => languageOf(file) ?? []))];
  const kept = new Set(["en", rankLanguages(navigator.languages, tags)[0]]);
  for (const tag of tags) {
    if (await cached(`generated/locales/${tag}/table.js`)) kept.add(tag);
  }
  return kept;
}

/** @param {string} tag */
async function keepLanguage(tag) {
  try {
    // Opening a cache that was dropped would bring it back, empty.
    if (!(await caches.has(CACHE))) return;
    const cache = await caches.open(CACHE);
    const files = filesIn(tag);
    const kept = await Promise.all(
      files.map((file) => cache.match(keyOf(file), { ignoreVary: true })),
    );
    if (kept.every(Boolean)) return;
    const responses = await Promise.all(files.map(download));
    await Promise.all(files.map((file, index) => cache.put(keyOf(file), responses[index])));
  } catch {
    // The page says what it speaks again at its next launch.
  }
}

/**
 * Adds a language once the page asks for any part of it. Words from another version would not fit.
 * @param {string} file
 * @param {FetchEvent} event
 */
async function serveWords(file, event) {
  const files = filesIn(languageOf(file));
  const responses = await Promise.all(files.map(download));
  const response = responses[files.indexOf(file)].clone();
  const cache = await caches.open(CACHE);
  event.waitUntil(Promise.allSettled(files.map((each, i) => cache.put(keyOf(each), responses[i]))));
  return response;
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

async function takeOver() {
  for (const name of await otherReleases()) await caches.delete(name);
  // Lets the very first visit go on offline.
  await worker.clients.claim();
}

/** Newest first, so that the one being served goes last. None while a still newer one arrives. */
async function otherReleases() {
  const names = await caches.keys();
  if (registration.installing) return [];
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE).reverse();
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function serve(file, event) {
  const kept = await cached(file);
  if (kept) return kept;
  const isWords = languageOf(file) && FILES.includes(file);
  if (isWords && (await caches.has(CACHE))) return serveWords(file, event);
  // Something else on this origin emptied the cache. Fill it again for the next time offline.
  if (file === PAGE) void fillCache();
  return fetch(event.request);
}

/** @param {string} file */
function cached(file) {
  return caches.match(keyOf(file), { ignoreVary: true }).catch(() => undefined);
}

/**
 * Not the file's own address, which another app's cache on this origin might also hold.
 * @param {string} file
 */
function keyOf(file) {
  return `${scope}${file}?baize`;
}

async function isOnlyTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOurs = (/** @type {Client} */ { url }) => new URL(".", url).href === scope;
  return tabs.filter((tab) => tab.url.startsWith(scope) && isOurs(tab)).length <= 1;
}
