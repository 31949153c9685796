// A snapshot of Python's memory with the engine imported. Restoring it is much quicker than
// starting Python. It is made on the device, since downloading it would cost megabytes.
import { openCache } from "../lib/files.js";
import { integrityOf } from "../lib/integrity.js";

/** @param {string} scope */
export const snapshotKey = (scope) => new URL("snapshot", scope).href;
/** Names the build and the browser, whose abilities Pyodide notes in the snapshot as it starts. */
const stamp = () => encodeURIComponent(`${location.href} ${navigator.userAgent}`);

/**
 * Returns the cached snapshot if it is whole and suits. Over plain http there is no cache.
 * @param {string} scope
 */
export async function findSnapshot(scope) {
  try {
    const response = await (await openCache(scope)).match(snapshotKey(scope));
    if (response?.headers.get("Stamp") !== stamp()) return undefined;
    const snapshot = await response.arrayBuffer();
    return (await integrityOf(snapshot)) === response.headers.get("Integrity")
      ? snapshot
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} scope
 * @param {() => Uint8Array} take called at once, and only if there is a cache to keep it in
 */
export async function keepSnapshot(scope, take) {
  try {
    if (!self.caches) return;
    const snapshot = withoutTrailingZeros(take());
    const headers = { Stamp: stamp(), Integrity: await integrityOf(snapshot) };
    await (await openCache(scope)).put(snapshotKey(scope), new Response(snapshot, { headers }));
  } catch (error) {
    console.warn("The next start will be a slow one too:", error);
  }
}

/**
 * Returns the snapshot without the zeros at its end, since fresh memory is zero already.
 * @param {Uint8Array} snapshot
 */
function withoutTrailingZeros({ buffer }) {
  const words = new Uint32Array(buffer);
  let length = words.length;
  while (!words[length - 1]) length--;
  return new Uint8Array(/** @type {ArrayBuffer} */ (buffer), 0, length * words.BYTES_PER_ELEMENT);
}
