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

/** Only Safari has `standalone`, as do the browsers that are built on it for iOS. */
export const isSafari = () => "standalone" in navigator;

export const hasTouch = () => navigator.maxTouchPoints > 0;

/** An iPad calls itself a Mac, and is told by its touch screen. */
const isMac = () => !hasTouch() && navigator.userAgent.includes("Macintosh");

const isSafariApp = () => "standalone" in navigator && navigator.standalone === true;

/** On iOS the media query may be false in the installed app (WebKit bug 264218). */
export const isInstalled = () => isSafariApp() || matchMedia("(display-mode: standalone)").matches;

export const isInstalledOnIos = () => isSafariApp() && !isMac();

/** For a browser that has no way for a page to offer it. */
export function installSteps() {
  if (isSafari()) return isMac() ? t("install.mac") : t("install.ios");
  return hasTouch() ? t("install.touch") : t("install.desktop");
}

/** An offer can be used only once. */
export async function install() {
  const used = offer;
  offer = null;
  await used?.prompt();
}
