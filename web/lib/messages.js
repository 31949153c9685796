// Putting a message into words, from a catalogue of ICU messages that the build has parsed.
import { formatToParts, IntlMessageFormat } from "intl-messageformat";

/** @import { Message } from "../engine/protocol.js" */
/** @typedef {Message | string} Text a plain string is shown as it is */
/** @typedef {Parameters<typeof formatToParts>[0]} Parsed */
/** @typedef {Record<string, string | Parsed | undefined>} Catalogue */

const GENDER = "_gender";

/**
 * Returns one of the messages in locales/en.json. The id must be a literal, so that the build finds
 * it.
 * @type {(id: keyof typeof import("../locales/en.json"), values?: Message["values"]) => Message}
 */
export const t = (id, values) => ({ id, values });

/** @type {<T>(make: (locale: any, options: any) => T) => (locale: any, options?: any) => T} */
function remembered(make) {
  const made = new Map();
  return (locale, options) => {
    const key = JSON.stringify([locale, options]);
    if (!made.has(key)) made.set(key, make(locale, options));
    return made.get(key);
  };
}

export const formatters = {
  getNumberFormat: remembered((locale, options) => new Intl.NumberFormat(locale, options)),
  getDateTimeFormat: remembered((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: remembered((locale, options) => new Intl.PluralRules(locale, options)),
};

/**
 * Returns the part of a card's name that has its gender. That is the rank, however the card is
 * described.
 * @type {(text: any) => Text}
 */
const headOf = (text) => {
  const inner = text.values?.card ?? text.values?.rank;
  return inner ? headOf(inner) : text;
};

export class Wording {
  #catalogue;
  #english;

  /**
   * @param {string} locale
   * @param {Catalogue} catalogue
   * @param {Catalogue} english for what the catalogue lacks
   */
  constructor(locale, catalogue, english) {
    this.locale = locale;
    this.#catalogue = catalogue;
    this.#english = english;
  }

  /**
   * @param {Text | Text[]} text
   * @param {string} form the case or article that the sentence round it has asked for
   * @returns {string}
   */
  of(text, form = "other") {
    if (typeof text === "string") return text;
    if (Array.isArray(text)) {
      const list = new Intl.ListFormat(this.locale, { style: "narrow" });
      return list.format(text.map((item) => this.of(item, form)));
    }
    const own = this.#catalogue[text.id];
    const message = own ?? this.#english[text.id] ?? text.id;
    if (typeof message === "string") return message;
    const values = new Proxy(text.values ?? {}, {
      has: () => true,
      get: (given, name) => this.#value(given, String(name), form),
    });
    const { formats } = IntlMessageFormat;
    const parts = formatToParts(message, own ? this.locale : "en", formatters, formats, values);
    return parts.map(({ value }) => this.of(/** @type {Text} */ (value))).join("");
  }

  /**
   * Returns the value of a name in a message. An unknown name is a tag, as in
   * `<dative>{card}</dative>`.
   * @type {(given: NonNullable<Message["values"]>, name: string, form: string) => unknown}
   */
  #value(given, name, form) {
    if (Object.hasOwn(given, name)) return given[name];
    if (name === "form") return form;
    if (name.endsWith(GENDER)) {
      return this.of(headOf(given[name.slice(0, -GENDER.length)]), "gender");
    }
    return (/** @type {Text[]} */ parts) => {
      const words = parts.map((part) => this.of(part, name === "same" ? form : name)).join("");
      if (name === "capital") return words.replace(/\p{L}|\d/u, (first) => first.toUpperCase());
      return name === "lower" ? words.toLowerCase() : words;
    };
  }
}
