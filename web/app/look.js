// Applies the settings that change how things look.
import { setProps } from "./dom.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const forced = matchMedia("(forced-colors: active)");

/** How long animations take, against normal. @type {Record<string, number>} */
const PACE = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };

/**
 * @typedef {object} Look
 * @property {boolean} dark
 * @property {string} back
 * @property {boolean} largePrint
 * @property {boolean} fourColours
 * @property {boolean} leftHanded
 * @property {boolean} forcedColours
 * @property {number} pace
 */

/** @param {() => void} onChange */
export function watchSystemLook(onChange) {
  for (const query of [dark, calm, forced]) query.addEventListener("change", onChange);
}

/**
 * Styles the page, and returns what the canvas needs to know.
 * @param {import("./types.js").Settings} settings
 * @returns {Look}
 */
export function applyLook(settings) {
  const look = {
    dark: settings.theme === "system" ? dark.matches : settings.theme === "dark",
    back: String(settings.back),
    largePrint: Boolean(settings.largePrint),
    fourColours: Boolean(settings.fourColours),
    leftHanded: Boolean(settings.leftHanded),
    forcedColours: forced.matches,
    pace: calm.matches ? 0 : PACE[String(settings.speed)],
  };
  const root = document.documentElement;
  const theme = look.dark ? "dark" : "light";
  if (root.dataset.theme !== theme || root.dataset.cloth !== settings.cloth) {
    setProps(root, { "data-theme": theme, "data-cloth": String(settings.cloth) });
    const content = getComputedStyle(root).getPropertyValue("--cloth-edge");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", content);
  }
  setProps(root, { "data-left-handed": look.leftHanded, "data-still": !look.pace });
  return look;
}
