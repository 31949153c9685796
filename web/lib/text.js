// Words for the player. They stay an id and values until `dom.js` puts them on the screen.
import { data, weekStarts } from "built:page";
import { wording } from "./language.js";
import { formatters, t } from "./messages.js";

/** @import { Text } from "./messages.js" */
/** @typedef {Text | false | 0 | null | undefined} MaybeText */

export { t };

/** @param {Text} text */
export const words = (text) => wording.of(text);

/** @type {(join: (first: Text, next: Text) => Text) => (parts: MaybeText[]) => Text} */
const joiner = (join) => (parts) => {
  const [first = "", ...rest] = /** @type {Text[]} */ (parts.filter(Boolean));
  return rest.reduce(join, first);
};

/** Joins whole sentences, one after another. */
export const sentences = joiner((first, next) => t("text.sentences", { first, next }));

/** Joins facts into a row, as in "Deal 5 · Easy". */
export const dotted = joiner((first, next) => t("text.facts", { first, next }));

/** @param {string} face */
export const cardName = (face) => data.cardNames[face];

/** @param {{gameLabel: Text, variant: Text}} mode */
export const modeName = (mode) => dotted([mode.gameLabel, mode.variant]);

/** @param {number} n */
export const numberText = (n) => (Math.abs(n) < 1000 ? String(n) : t("text.number", { n }));

/** @param {number} percent */
export const percentText = (percent) => t("text.percent", { share: percent / 100 });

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
export const dateText = (date, options) =>
  formatters.getDateTimeFormat(wording.locale, options).format(date);

/** Returns the locale's first day of the week, from 0 for Sunday as in `Date.getDay`. */
export const firstWeekday = () =>
  weekStarts[new Intl.Locale(wording.locale).maximize().region ?? ""] ?? 1;

/**
 * Returns the local calendar day, as the engine writes it.
 * @param {Date} date
 */
export const dayOf = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);
