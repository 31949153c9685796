// Words for the player. The English is the key, and a catalogue in locales/ may override it.
import { data, locales } from "built:page";

/** @type {Record<string, string>} */
export let catalogue = {};
/** The browser's own English, or else the catalogue's language, for numbers and dates. */
let locale = navigator.languages.find((tag) => /^en(-\w\w)?$/.test(tag)) ?? "en";

/** Loads the catalogue for the first of the player's languages that has one. */
export async function chooseLanguage() {
  const tags = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]]);
  const tag = tags.find((tag) => tag === "en" || Object.hasOwn(locales, tag));
  if (!tag || !locales[tag]) return;
  try {
    catalogue = await (await fetch(locales[tag])).json();
    locale = document.documentElement.lang = tag;
  } catch {
    // English is better than no game.
  }
}

/**
 * Translates a sentence and fills in its {placeholders}.
 * @param {string} english
 * @param {Record<string, string | number>} values
 */
export const t = (english, values = {}) =>
  (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} face */
export const cardName = (face) => t(data.cardNames[face]);

/** @param {import("./types.js").Mode} mode */
export const modeName = (mode) => `${t(mode.game)} · ${t(mode.variant)}`;

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  /** @param {number} n */
  const two = (n) => String(n % 60).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}

/**
 * @param {Date | number} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (date, options) => new Date(date).toLocaleDateString(locale, options);

/**
 * The local calendar day, as the engine writes it.
 * @param {Date} date
 */
export const dayOf = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);
