// The engine's strings in localStorage, and the page's own notes for the next visit.
import { version } from "built:page";

/** Copies of the app at other paths of this origin keep to their own keys. */
export const PATH = location.pathname.replace(/[^/]*$/, "");
/** A tab of the first release would set aside whatever it found under its own prefix. */
const [PREFIX, LEGACY_PREFIX] = [`solitaire:kept:${PATH}:`, `solitaire:${PATH}:`];
const [LAST_VIEW, LAST_CLOCK, LANGUAGE] = ["view", "clock", "language"];
/** The engine writes this once, so if it has changed, the storage has been cleared. */
const DEVICE = "device";

/** @typedef {Map<string, string>} Texts */
/** @typedef {[string, string | null]} Write null removes the key */

/**
 * Where the last visit left off. Unlike the view, it holds from one release to the next.
 * @typedef {{showing?: string, revision?: string, clock?: number, unanswered?: unknown}} ClockNote
 */

/**
 * @param {string} prefix
 * @returns {Texts | null} null where storage is blocked
 */
function readAll(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const all = new Map(keys.map((key) => [key.slice(prefix.length), String(localStorage[key])]));
    for (const note of [LAST_VIEW, LAST_CLOCK, LANGUAGE]) all.delete(note);
    return all;
  } catch {
    return null;
  }
}

/**
 * @param {string} key with its prefix
 * @returns {string | null | undefined} undefined where storage is blocked
 */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function readNote(key) {
  try {
    return JSON.parse(read(PREFIX + key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Write} write
 * @returns {boolean} whether it could be stored
 */
function write([key, text]) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The page keeps this setting itself, since it has to speak before the engine is up. */
export const languageNote = {
  read: () => read(PREFIX + LANGUAGE) ?? "",
  /** @param {string} tag */
  write: (tag) => write([LANGUAGE, tag || null]),
};

/** @type {(a: Texts, b: Texts) => boolean} */
const differ = (a, b) => a.size !== b.size || [...a].some(([key, text]) => b.get(key) !== text);

/** @template View what is noted for the next visit */
export class Storage {
  /** What localStorage held when this tab last looked or wrote. @type {Texts} */
  #seen = new Map();
  /** What the first release's keys held then. @type {Texts} */
  #seenLegacy = new Map();
  /** Writes that have not fitted yet. @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** What this tab knew and the storage lacks, until the engine has merged it. @type {Texts} */
  #remembered = new Map();
  #wasCleared = false;
  #isSuspect = false;

  /** Returns everything that the engine starts from. */
  load() {
    const stored = readAll(PREFIX) ?? this.#seen;
    if (this.#seen.has(DEVICE) && this.#seen.get(DEVICE) !== stored.get(DEVICE)) {
      this.#remembered = this.#withUnsaved(this.#seen);
      this.#wasCleared = true;
      this.#unsaved.clear();
    }
    for (const [key, text] of this.#unsaved) {
      if (stored.get(key) === this.#seen.get(key)) continue;
      this.#unsaved.delete(key);
      if (text !== null) this.#remembered.set(key, text);
    }
    this.#seen = stored;
    this.#seenLegacy = readAll(LEGACY_PREFIX) ?? new Map();
    this.#isSuspect = false;
    const legacyView = read(LEGACY_PREFIX + LAST_VIEW) ?? "";
    return {
      stored: Object.fromEntries(this.#withUnsaved(stored)),
      legacy: { ...Object.fromEntries(this.#seenLegacy), [LAST_VIEW]: legacyView },
      remembered: Object.fromEntries(this.#remembered),
      wasCleared: this.#wasCleared,
    };
  }

  /** Returns whether this browser holds nothing of the player's. */
  isEmpty() {
    return !readAll(PREFIX)?.size && !readAll(LEGACY_PREFIX)?.size;
  }

  /** Returns whether another tab has changed anything. */
  isOutdated() {
    this.#isSuspect = differ(readAll(PREFIX) ?? this.#seen, this.#seen);
    return this.#isSuspect || differ(readAll(LEGACY_PREFIX) ?? new Map(), this.#seenLegacy);
  }

  /**
   * Stores all that is unsaved or none of it, since one write may rely on another.
   * @param {Write[]} writes
   * @param {boolean} mayWait whether to keep writes that do not fit, and try them again later
   * @returns {"saved" | "failed" | "outdated"}
   */
  save(writes, mayWait) {
    const keys = [DEVICE, ...writes.map(([key]) => key)];
    if (this.#isSuspect || keys.some((key) => this.#wasChangedElsewhere(key))) return "outdated";
    this.#remembered.clear();
    this.#wasCleared = false;
    const due = new Map([...this.#unsaved, ...writes]);
    const isSaved = this.#writeAll([...due]) || this.#writeAll(roomFirst([...due]));
    if (isSaved) this.#unsaved.clear();
    else if (mayWait) this.#unsaved = due;
    return isSaved ? "saved" : "failed";
  }

  /** @param {Write[]} writes */
  #writeAll(writes) {
    const failed = writes.findIndex((one) => !write(one));
    if (failed < 0) {
      this.#seen = applied(this.#seen, writes);
      return true;
    }
    for (const [key] of writes.slice(0, failed).reverse())
      write([key, this.#seen.get(key) ?? null]);
    return false;
  }

  /** @param {Texts} texts */
  #withUnsaved(texts) {
    return applied(texts, [...this.#unsaved]);
  }

  /** @param {string} key */
  #wasChangedElsewhere(key) {
    const text = read(PREFIX + key);
    return text !== undefined && text !== (this.#seen.get(key) ?? null);
  }

  /** @returns {View | null} */
  lastView() {
    const note = readNote(LAST_VIEW);
    return note.version === version ? note.view : null;
  }

  /** @param {View} view */
  noteView(view) {
    // A view of a game that was not saved would come back as a table that is not there.
    const text = this.#unsaved.size ? null : JSON.stringify({ version, view });
    if (!write([LAST_VIEW, text])) write([LAST_VIEW, null]);
  }

  /** @returns {ClockNote} */
  lastClock() {
    const { showing, revision, clock, unanswered } = readNote(LAST_CLOCK);
    return typeof showing === "string" ? { showing, revision, clock, unanswered } : {};
  }

  /** @param {ClockNote} note */
  noteClock(note) {
    if (!this.#unsaved.size) write([LAST_CLOCK, JSON.stringify(note)]);
  }
}

/** @type {(texts: Texts, writes: Write[]) => Texts} */
function applied(texts, writes) {
  const after = new Map(texts);
  for (const [key, text] of writes) {
    if (text === null) after.delete(key);
    else after.set(key, text);
  }
  return after;
}

/**
 * Returns the writes in an order for full storage: the last view and the removals go first.
 * @param {Write[]} writes
 * @returns {Write[]}
 */
const roomFirst = (writes) => [
  [LAST_VIEW, null],
  ...writes.filter(([, text]) => text === null),
  ...writes.filter(([, text]) => text !== null),
];
