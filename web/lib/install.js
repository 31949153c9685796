// Installing the app, and knowing that it is installed.
import { t } from "./text.js";

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  offer = /** @type {typeof offer} */ (event);
});
addEventListener("appinstalled", () => {
  offer = null;
});

export const canInstall = () => offer !== null;

/**
 * Returns whether this is Safari or a browser built on it for iOS. Only those have `standalone`.
 */
export const isSafari = () => "standalone" in navigator;

export const hasTouch = () => navigator.maxTouchPoints > 0;

/** Returns whether this is a Mac. An iPad calls itself one, but has a touch screen. */
const isMac = () => !hasTouch() && navigator.userAgent.includes("Macintosh");

const isSafariApp = () => "standalone" in navigator && navigator.standalone === true;

/**
 * Returns whether the app is installed. On iOS the media query may be false even so (WebKit bug
 * 264218).
 */
export const isInstalled = () => isSafariApp() || matchMedia("(display-mode: standalone)").matches;

export const isInstalledOnIos = () => isSafariApp() && !isMac();

/** Returns the instructions for installing, for a browser in which a page cannot offer it. */
export function installSteps() {
  if (isSafari()) return isMac() ? t("install.mac") : t("install.ios");
  return hasTouch() ? t("install.touch") : t("install.desktop");
}

/** Shows the browser's prompt to install, which can be used only once. */
export async function install() {
  const used = offer;
  offer = null;
  await used?.prompt();
}
