// What changes with the language, apart from the words in the page.
import { RANK_FONT } from "../board/marks.js";
import { language, loadLanguage, onLanguage } from "../lib/language.js";
import { t, words } from "../lib/text.js";

function nameApp() {
  document.documentElement.lang = language();
  document.title = words(t("app.name"));
  const manifest = document.querySelector("link[rel=manifest]");
  const [name] = manifest?.getAttribute("href")?.split(".") ?? [];
  const href = [name, language() !== "en" && language(), "webmanifest"].filter(Boolean).join(".");
  if (manifest?.getAttribute("href") !== href) manifest?.setAttribute("href", href);
}

/**
 * Loads both weights of the font. Sprites cannot be drawn without it, and words would be laid out
 * twice. A fallback will do if it fails.
 */
function loadFont(letters = "A") {
  const fonts = [RANK_FONT, RANK_FONT.replace("700", "500")];
  return Promise.all(fonts.map((font) => document.fonts.load(font, letters))).catch(console.warn);
}

/**
 * @param {() => void} redraw for when the language has changed, or its font has come late
 * @returns {Promise<void>} settles when the page can be shown
 */
export async function startLocalising(redraw) {
  // If the catalogue cannot be had, English is better than no game.
  await Promise.all([loadFont(), loadLanguage()]);
  const letters = () => words(t("card.letters"));
  nameApp();
  if (!document.fonts.check(RANK_FONT, letters())) loadFont(letters()).then(redraw);
  onLanguage(() => {
    nameApp();
    loadFont(letters()).then(redraw);
  });
  // The browser's languages may change, and so may the choice in another tab.
  for (const event of ["languagechange", "storage"]) addEventListener(event, () => loadLanguage());
}
