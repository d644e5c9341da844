// The page's side of the service worker: installing it, and changing version at launch.

/** How long a launch waits for the new version before it plays the old one. */
const HANDOVER_MS = 3000;

const SCRIPT = new URL("../service-worker.js", import.meta.url);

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
    // The game plays all the same, while there is a connection.
    .catch(() => {});
  // Exempts the saves from eviction. Firefox puts that to the player, so a mere visit does not ask.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}

/**
 * Reloads into a version that is waiting, if no other tab is playing the old one. Left alone, it
 * would wait until every tab was closed, which a reload does not do.
 */
export async function launchNewVersion() {
  const workers = serviceWorkers();
  if (workers?.controller?.scriptURL !== SCRIPT.href) return;

  // Whoever caused the change, this page must not go on to load parts of another version.
  let isReloading = false;
  workers.addEventListener("controllerchange", () => {
    isReloading = true;
    location.reload();
  });

  const waiting = (await workers.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  await new Promise((playOldVersion) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = playOldVersion;
    waiting.postMessage("take over", [port2]);
    setTimeout(() => isReloading || playOldVersion(null), HANDOVER_MS);
  });
}
