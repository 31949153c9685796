// Handing the player a file, in the way that works on their device.
import { el } from "./dom.js";
import { isInstalledOnIos } from "./install.js";

/** @typedef {"saved" | "cancelled" | "needs a tap" | "failed"} Outcome */

/** @type {Record<string, Outcome | undefined>} */
const REFUSALS = { AbortError: "cancelled", NotAllowedError: "needs a tap" };

/** @type {(file: File) => Promise<Outcome>} */
export async function saveFile(file) {
  const files = [file];
  // In the iOS app a download does nothing, or opens a preview with no way back (WebKit bugs
  // 236943, 275288).
  if (isInstalledOnIos() && navigator.canShare?.({ files })) {
    return navigator.share({ files }).then(
      () => "saved",
      ({ name }) => REFUSALS[name] ?? "failed",
    );
  }
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "saved";
}
