// Why the engine's worker has failed, in terms that the player can act on.
import { ConnectionError, HostError } from "../lib/files.js";

/**
 * @typedef {object} Failure
 * @property {"connection" | "host" | "memory" | "browser" | "unknown"} cause
 * @property {string} detail in the words of the browser or of Python
 */

/** @type {(error: unknown) => Failure["cause"]} */
function causeOf(error) {
  if (error instanceof ConnectionError) return "connection";
  if (error instanceof HostError) return "host";
  // Each browser has its own words and type for this, and Python has others.
  if (/out of memory|MemoryError|RangeError.*(memory|allocat)/i.test(`${error}`)) return "memory";
  return error instanceof WebAssembly.CompileError ? "browser" : "unknown";
}

/** @type {(error: unknown) => Failure} */
export const failureOf = (error) => ({ cause: causeOf(error), detail: String(error) });

/**
 * Returns whether a download has failed. That is worth trying again later, but not at once.
 * @param {Failure} failure
 */
export const isDownload = ({ cause }) => cause === "connection" || cause === "host";
