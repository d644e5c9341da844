// The page's side of the service worker: installing it, and changing version at launch.

/** A new version that has not answered by then is left for the next launch. */
const PATIENCE_MS = 10_000;

const SCRIPT = new URL("service-worker.js", document.baseURI);

/** Missing on plain HTTP and in some private windows; naming it throws in a sandboxed frame. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** Keeps this version for use offline, and fetches any newer one for a later launch. */
export function keepForOffline() {
  serviceWorkers()
    ?.register(SCRIPT, { updateViaCache: "none" })
    .then(keepSpokenLanguages)
    // The game plays all the same, while there is a connection.
    .catch(() => {});
}

/**
 * A worker never sees the words that were fetched before it took charge, so each version is told.
 * @param {ServiceWorkerRegistration} registration
 */
function keepSpokenLanguages(registration) {
  const root = document.documentElement;
  function tell() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.postMessage({ speaks: root.lang });
  }
  tell();
  registration.addEventListener("updatefound", tell);
  new MutationObserver(tell).observe(root, { attributeFilter: ["lang"] });
}

/**
 * Reloads into a version that is waiting, if no other tab is playing the old one. Left alone, it
 * would wait until every tab was closed, which a reload does not do.
 *
 * The page makes the change itself, before it shows a card. With `skipWaiting` the browser would
 * choose the moment, which can be minutes later.
 */
export async function launchNewVersion() {
  const workers = serviceWorkers();
  if (workers?.controller?.scriptURL !== SCRIPT.href) return;

  // For a page that is not counted as a tab: one just opening, or one kept for the Back button.
  const versionChanges = new BroadcastChannel(SCRIPT.href);
  versionChanges.onmessage = () => location.reload();

  const waiting = (await workers.getRegistration().catch(() => undefined))?.waiting;
  const outdated = waiting ? await askForOutdatedCaches(waiting) : [];
  if (outdated.length === 0) return;
  for (const name of outdated) await caches.delete(name);
  versionChanges.postMessage("changed");
  location.reload();
  // This page goes no further.
  await new Promise(() => {});
}

/**
 * @param {ServiceWorker} waiting
 * @returns {Promise<string[]>}
 */
function askForOutdatedCaches(waiting) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    waiting.postMessage("launching", [port2]);
    setTimeout(() => resolve([]), PATIENCE_MS);
  });
}
