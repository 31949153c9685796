// Which language the page uses: the player's choice, or else the browser's.
import { english, languages } from "built:page";
import { Wording } from "./messages.js";
import { siteFiles } from "./offline.js";
import { languageNote } from "./storage.js";

/** @type {Set<() => unknown>} */
const listeners = new Set();
/** The tag of the catalogue that is in use, and of the one that was last asked for. */
let [current, wanted] = ["en", "en"];

/** @param {string} tag */
const baseOf = (tag) => tag.toLowerCase().split("-")[0];

/**
 * Returns the browser's own variety of a language, such as `de-AT`, for numbers and dates.
 * @param {string} tag
 */
function localeFor(tag) {
  const own = navigator.languages.find((each) => baseOf(each) === baseOf(tag));
  return own && /^[a-z]+(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(own) ? own : tag;
}

export let wording = new Wording(localeFor("en"), english, english);

export const language = () => current;

/** Returns the first of the browser's languages that has a catalogue. */
export const browserLanguage = () =>
  navigator.languages
    .flatMap((tag) => [tag.toLowerCase(), baseOf(tag)])
    .find((tag) => Object.hasOwn(languages, tag)) ?? "en";

/** Returns the player's choice, or "" to follow the browser. */
export function chosenLanguage() {
  const tag = languageNote.read();
  return Object.hasOwn(languages, tag) ? tag : "";
}

/**
 * Adds a listener for changes of language, and returns a function that removes it.
 * @type {(listener: () => unknown) => () => void}
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * @param {string} choice
 * @returns {Promise<boolean>} false if its catalogue cannot be had
 */
export async function loadLanguage(choice = chosenLanguage()) {
  const tag = choice || browserLanguage();
  wanted = tag;
  if (tag === current) return true;
  const { file } = languages[tag];
  try {
    const catalogue = file ? await new Response(await siteFiles.read(file)).json() : english;
    if (tag !== wanted) return true;
    wording = new Wording(localeFor(tag), catalogue, english);
  } catch {
    return false;
  }
  current = tag;
  for (const listener of listeners) listener();
  return true;
}

/** @param {string} choice */
export async function chooseLanguage(choice) {
  const isLoaded = await loadLanguage(choice);
  if (isLoaded && current === (choice || browserLanguage())) languageNote.write(choice);
  return isLoaded;
}
