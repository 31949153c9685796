// The service worker, from the page's side: the first download, and updates.

/** How long a first download may stand still before the page fetches the engine itself. */
const PATIENCE = 20_000;

/**
 * @typedef {object} OfflineEvents
 * @property {(fraction: number) => void} progress
 * @property {() => void} ready everything has just been cached for the first time
 * @property {() => void} unavailable the address is plain http
 * @property {(apply: () => void) => void} update
 * @property {() => void} replaced an update was accepted, here or in another tab
 */

/** Absent over plain http, and naming it throws where site data is blocked. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const isCached = () => Boolean(serviceWorkers()?.controller);

/**
 * Settles when the engine may start. On a first visit that is once the service worker has its
 * files, so that they are downloaded only once.
 * @param {OfflineEvents} events
 * @returns {Promise<void>}
 */
export function goOffline(events) {
  const workers = serviceWorkers();
  return new Promise((proceed) => {
    if (!isSecureContext) events.unavailable();
    if (!workers) return proceed();
    let wasControlled = isCached();
    let timer = setTimeout(proceed, wasControlled ? 0 : PATIENCE);
    workers.onmessage = ({ data }) => {
      if (wasControlled || data.scope !== new URL("./", location.href).href) return;
      clearTimeout(timer);
      timer = setTimeout(proceed, PATIENCE);
      events.progress(data.progress);
    };
    workers.oncontrollerchange = () => {
      if (wasControlled) return events.replaced();
      wasControlled = true;
      events.ready();
      proceed();
    };
    workers
      .register("sw.js", { updateViaCache: "none" })
      .then((registration) => {
        // After a forced reload the worker is there, but leaves this page alone.
        if (registration.active) {
          wasControlled ||= registration.active.state === "activated";
          if (wasControlled) proceed();
        }
        watch(registration, events, proceed);
      })
      .catch(() => proceed());
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {OfflineEvents} events
 * @param {() => void} onFailedInstall
 */
function watch(registration, events, onFailedInstall) {
  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    events.update(() => registration.waiting?.postMessage("take over"));
  };
  const followInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () =>
      worker.state === "redundant" ? onFailedInstall() : offerUpdate(),
    );
  };
  const refresh = () => {
    if (document.hidden || !navigator.onLine) return;
    registration.active?.postMessage("mend");
    registration.update().catch(() => {});
  };
  registration.onupdatefound = followInstall;
  followInstall();
  offerUpdate();
  // An installed app may stay open for weeks without ever loading its page again.
  window.ononline = document.onvisibilitychange = refresh;
  // Not at once, when the engine needs the processor to start.
  if (registration.active) setTimeout(refresh, 2000);
}
