// The engine's strings in localStorage, and our own note of the last view.
import { version } from "built:page";

/** Copies of the app at other paths of this origin keep to their own keys. */
const PREFIX = `solitaire:${location.pathname.replace(/[^/]*$/, "")}:`;
const LAST_VIEW = "view";

/** @returns {Map<string, string> | null} null where storage is blocked */
function readAll() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const all = new Map(keys.map((key) => [key.slice(PREFIX.length), String(localStorage[key])]));
    all.delete(LAST_VIEW);
    return all;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} whether it could be stored
 */
function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export class Storage {
  /** What localStorage held when this tab last looked or wrote. @type {Map<string, string>} */
  #seen = new Map();
  /** Writes that have not fitted yet, oldest first. @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** Everything, for the engine to start from. What another tab has written since wins. */
  load() {
    const stored = readAll() ?? this.#seen;
    for (const key of this.#unsaved.keys()) {
      if (stored.get(key) !== this.#seen.get(key)) this.#unsaved.delete(key);
    }
    this.#seen = stored;
    const all = new Map([...stored, ...this.#unsaved]);
    return Object.fromEntries([...all].filter(([, text]) => text !== null));
  }

  /** Whether another tab has changed anything. */
  isOutdated() {
    const stored = readAll() ?? this.#seen;
    return [...stored.keys(), ...this.#seen.keys()].some(
      (key) => stored.get(key) !== this.#seen.get(key),
    );
  }

  /**
   * Stops at the first write that fails, since later ones may rely on it.
   * @param {[string, string | null][]} writes
   * @returns {"saved" | "failed" | "outdated"}
   */
  save(writes) {
    if (writes.some(([key]) => this.#wasChangedElsewhere(key))) return "outdated";
    for (const [key, text] of writes) {
      this.#unsaved.delete(key);
      this.#unsaved.set(key, text);
    }
    for (const [key, text] of this.#unsaved) {
      // The last view is only a convenience, so it makes room.
      if (!write(key, text) && !(write(LAST_VIEW, null) && write(key, text))) return "failed";
      this.#unsaved.delete(key);
      if (text === null) this.#seen.delete(key);
      else this.#seen.set(key, text);
    }
    return "saved";
  }

  /** @param {string} key */
  #wasChangedElsewhere(key) {
    try {
      return localStorage.getItem(PREFIX + key) !== (this.#seen.get(key) ?? null);
    } catch {
      return false;
    }
  }

  /** @returns {import("./types.js").View | null} */
  lastView() {
    try {
      const note = JSON.parse(localStorage.getItem(PREFIX + LAST_VIEW) ?? "");
      return note.version === version ? note.view : null;
    } catch {
      return null;
    }
  }

  /** @param {import("./types.js").View} view */
  noteView(view) {
    // A view of a game that was not saved would come back as a table that is not there.
    const text = this.#unsaved.size ? null : JSON.stringify({ version, view });
    if (!write(LAST_VIEW, text)) write(LAST_VIEW, null);
  }
}
