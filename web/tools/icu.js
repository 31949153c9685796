// Reading ICU messages, and finding what is wrong with a translation of one.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @import { MessageFormatElement as Part } from "@formatjs/icu-messageformat-parser" */

/** The tags that `lib/messages.js` knows by itself. Any other names a form. */
const OWN_TAGS = ["capital", "lower", "same"];

/** @type {(parts: Part[]) => Part[]} */
const within = (parts) =>
  parts.flatMap((part) => [
    part,
    ...within("children" in part ? part.children : []),
    ...within("options" in part ? Object.values(part.options).flatMap(({ value }) => value) : []),
  ]);

/** @param {Part[]} parts */
export const placeholders = (parts) =>
  new Set(
    within(parts).flatMap((part) =>
      part.type === TYPE.literal || part.type === TYPE.tag || part.type === TYPE.pound
        ? []
        : [part.value],
    ),
  );

/**
 * Returns the cases and articles in which a message can be asked for.
 * @param {Part[]} parts
 */
export const formsOf = (parts) =>
  within(parts).flatMap((part) =>
    part.type === TYPE.select && part.value === "form" ? Object.keys(part.options) : [],
  );

/**
 * Returns plain words as a string, which is much smaller and needs no formatter.
 * @param {Part[]} parts
 */
export const compact = (parts) =>
  parts.every((part) => part.type === TYPE.literal)
    ? parts.map((part) => part.value).join("")
    : parts;

/**
 * Returns the faults of a translation that would show on the screen.
 * @type {(parts: Part[], english: Part[], forms: Set<string>) => string[]}
 */
export function errorsIn(parts, english, forms) {
  const given = placeholders(english);
  const unknown = [...placeholders(parts)].filter(
    (name) => name !== "form" && !given.has(name.replace(/_gender$/, "")),
  );
  const tags = within(parts).flatMap((part) => (part.type === TYPE.tag ? [part.value] : []));
  return [
    ...unknown.map((name) => `has a placeholder {${name}} that the English lacks`),
    ...tags
      .filter((tag) => !OWN_TAGS.includes(tag) && (!forms.has(tag) || given.has(tag)))
      .map((tag) => `asks for a form <${tag}> that no message has`),
  ];
}

/**
 * Returns what a translation lacks to be complete.
 * @type {(parts: Part[], english: Part[], language: string) => string[]}
 */
export function gapsIn(parts, english, language) {
  const used = placeholders(parts);
  const plurals = within(parts).flatMap((part) => (part.type === TYPE.plural ? [part] : []));
  const lacking = plurals.flatMap(({ options, pluralType }) => {
    const rules = new Intl.PluralRules(language, { type: pluralType });
    const needed = new Set(Array.from({ length: 30 }, (_, n) => rules.select(n)));
    return [...needed].filter((category) => !options[category]);
  });
  return [
    ...[...placeholders(english)].filter((name) => !used.has(name)).map((n) => `leaves out {${n}}`),
    ...lacking.map((category) => `has no plural for "${category}"`),
  ];
}

export { parse };
