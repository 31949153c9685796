// Applies the settings that change how things look.
import { setProps } from "./dom.js";
import { t, words } from "./text.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const forced = matchMedia("(forced-colors: active)");

/** The letters of the Ace, Jack, Queen and King, in English and in notation. */
export const LETTERS = "AJQK";

/** The length of animations at each speed, relative to normal. @type {Record<string, number>} */
const PACE = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };

/**
 * @typedef {object} Look
 * @property {boolean} dark
 * @property {string} back
 * @property {string} deck
 * @property {string} letters what is printed for each of `LETTERS`
 * @property {boolean} fourColours
 * @property {boolean} leftHanded
 * @property {boolean} byThumb
 * @property {boolean} glows
 * @property {boolean} forcedColours
 * @property {number} pace
 */

/** @param {() => void} onChange */
export function watchSystemLook(onChange) {
  for (const query of [dark, calm, forced]) query.addEventListener("change", onChange);
}

/**
 * Returns the settings that a canvas needs in order to show one game.
 * @type {(settings: Record<string, unknown>, mode: {game: string}) => Look}
 */
export const lookOf = (settings, { game }) => ({
  dark: settings.theme === "system" ? dark.matches : settings.theme === "dark",
  back: String(settings.back),
  deck: String(settings.deck),
  letters: settings.localLetters ? words(t("card.letters")) : LETTERS,
  fourColours: Boolean(settings[`fourColours.${game}`]),
  leftHanded: Boolean(settings.leftHanded),
  byThumb: Boolean(settings.byThumb),
  glows: Boolean(settings.glow),
  forcedColours: forced.matches,
  pace: calm.matches ? 0 : PACE[String(settings.speed)],
});

/**
 * Styles the page, and returns the look of the table.
 * @type {typeof lookOf}
 */
export function applyLook(settings, mode) {
  const look = lookOf(settings, mode);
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
