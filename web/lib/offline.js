// The service worker, from the page's side: getting ready for offline use, and updates.
import { FileStore } from "./files.js";
import { Retries } from "./retries.js";

/** @import { CacheReport } from "./files.js" */

/**
 * @typedef {object} OfflineEvents
 * @property {() => void} ready the app works offline now, and did not before
 * @property {() => void} notReady it does not, and will be tried again
 * @property {() => void} unavailable the address is plain http
 * @property {(apply: () => void) => void} update
 * @property {() => void} replaced an update was accepted, here or in another tab
 */

const scope = new URL("./", location.href).href;
const scriptUrl = `${scope}sw.js`;
export const siteFiles = new FileStore(scope);

/**
 * Returns `navigator.serviceWorker`, which is absent over plain http and throws where site data is
 * blocked.
 */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether the app's own service worker controls the page. That of a site in a folder above
 * this one may do so instead.
 */
export const isCached = () => serviceWorkers()?.controller?.scriptURL === scriptUrl;

export class Offline {
  #workers = serviceWorkers();
  #events;
  /** Whether a version has been installed, so that any other is an update. */
  #isInstalled = isCached();
  #isWhole = true;
  #isFetching = false;
  #hasBegun = false;
  #retries = new Retries(() => this.#check());

  /** @param {OfflineEvents} events */
  constructor(events) {
    this.#events = events;
    if (!this.#workers) return;
    this.#workers.onmessage = ({ data }) => data?.scope === scope && this.#hear(data);
    this.#workers.oncontrollerchange = () => {
      if (!isCached()) return;
      if (this.#isInstalled) return events.replaced();
      this.#isInstalled = this.#isWhole = true;
      events.ready();
    };
  }

  /**
   * Starts getting ready for offline use. Call it once the engine has its files, so that nothing is
   * downloaded twice.
   */
  begin() {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    if (!isSecureContext) return this.#events.unavailable();
    // An installed app may stay open for weeks without ever loading its page again.
    const refresh = () => document.hidden || this.#check();
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    this.#check();
  }

  async #check() {
    if (!this.#workers) return this.#events.notReady();
    if (this.#isFetching) return;
    this.#retries.cancel();
    try {
      // It is registered at each check, since a failed first install takes the registration with
      // it.
      const registration = await this.#workers.register(scriptUrl, { updateViaCache: "none" });
      // After a forced reload the worker is there, but leaves this page alone.
      this.#isInstalled ||= registration.active?.state === "activated";
      registration.onupdatefound = () => this.#follow(registration);
      this.#follow(registration);
      registration.active?.postMessage("mend");
      if (registration.active && navigator.onLine) await registration.update();
    } catch {
      // Without a connection there is no update to miss, until the next check.
      if (!this.#isInstalled) this.#retryLater();
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const { installing } = registration;
    const offerUpdate = () => {
      if (!registration.waiting || !registration.active) return;
      this.#events.update(() => registration.waiting?.postMessage("take over"));
    };
    offerUpdate();
    if (!installing) return;
    installing.onstatechange = () =>
      installing.state === "redundant" ? this.#retryLater() : offerUpdate();
  }

  /** @param {CacheReport} report */
  async #hear({ isInstalling, isComplete, left }) {
    if (!isInstalling) {
      if (isComplete && !this.#isWhole) this.#events.ready();
      this.#isWhole = isComplete;
    }
    if (isComplete !== false || !this.#hasBegun) return;
    this.#retryLater();
    if (!left.length || this.#isFetching) return;
    // The page fetches the rest, since unlike the worker it has the time that a slow connection
    // needs.
    this.#isFetching = true;
    const hasFetched = await siteFiles.add(left).then(
      () => true,
      () => false,
    );
    this.#isFetching = false;
    if (hasFetched) this.#check();
    else this.#retries.schedule();
  }

  #retryLater() {
    if (!this.#isInstalled || !this.#isWhole) this.#events.notReady();
    this.#retries.schedule();
  }
}
