// An image of Python's memory with the engine imported. Restoring it is much quicker than
// starting Python. It is made on the device, since downloading it would cost megabytes.
import { cacheNameOf } from "./cache.js";

const scope = new URL("../", import.meta.url).href;
const key = new URL("snapshot", scope).href;
/** An image suits one build, and one browser: Pyodide notes what that can do as it starts. */
const stamp = encodeURIComponent(`${import.meta.url} ${navigator.userAgent}`);

/** The service worker's, so that an update clears the old image away. */
const openCache = () => caches.open(cacheNameOf(scope));

/** Nothing if there is none that suits, or no cache at all, as over plain http. */
export async function findSnapshot() {
  try {
    const response = await (await openCache()).match(key);
    return response?.headers.get("Stamp") === stamp ? response : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => Uint8Array} take called at once, and only if there is a cache to keep it in */
export async function keepSnapshot(take) {
  try {
    if (!self.caches) return;
    const image = withoutTrailingZeros(take());
    await (await openCache()).put(key, new Response(image, { headers: { Stamp: stamp } }));
  } catch (error) {
    console.warn("The next start will be a slow one too:", error);
  }
}

/**
 * Fresh memory is zero already.
 * @param {Uint8Array} image
 */
function withoutTrailingZeros({ buffer }) {
  const words = new Uint32Array(buffer);
  let length = words.length;
  while (!words[length - 1]) length--;
  return new Uint8Array(/** @type {ArrayBuffer} */ (buffer), 0, length * words.BYTES_PER_ELEMENT);
}
