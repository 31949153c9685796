// Checks every language's messages, and writes them parsed, one file for each language.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { simple as walk } from "acorn-walk";
import { compact, errorsIn, formsOf, gapsIn, parse, placeholders } from "./icu.js";

/** @import { MessageFormatElement as Part } from "@formatjs/icu-messageformat-parser" */
/** @typedef {{name: string, path: string, language: string, game: string}} CatalogueFile */

/** @type {{phrases: Record<string, [english: string, game: string]>, files: CatalogueFile[], scripts: string[], complete: string[], out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const ENGLISH = "locales/en.json";
const MESSAGE_ID = /^[a-z_]+(\.\w+)+$/;
/** @type {string[]} */
const faults = [];

/** @type {(path: string, name?: string) => Record<string, string>} */
function readJson(path, name = path) {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    faults.push(`${name} is not JSON in UTF-8: ${error}`);
    return {};
  }
}

/** @param {CatalogueFile} file */
function readCatalogue({ path, name }) {
  const messages = readJson(path, name);
  const keys = Object.keys(messages);
  if (keys.length === 0 || keys.some((key) => MESSAGE_ID.test(key))) return messages;
  faults.push(
    `${name}: its keys must be ids such as "button.undo", not phrases such as ` +
      `${JSON.stringify(keys[0])}. CHANGELOG.md shows how to convert it.`,
  );
  return {};
}

/** @type {(messages: Record<string, string>, fileOf: (id: string) => string) => Map<string, Part[]>} */
function parseAll(messages, fileOf) {
  const parsed = new Map();
  for (const [id, text] of Object.entries(messages)) {
    try {
      parsed.set(id, parse(text));
    } catch (error) {
      faults.push(`${fileOf(id)}: ${id} is not an ICU message (${error})`);
    }
  }
  return parsed;
}

/**
 * Checks that the page's code and its English name the same messages, and the same values.
 * @param {Map<string, Part[]>} english
 */
function checkScripts(english) {
  const known = readJson(ENGLISH);
  const unused = new Set(Object.keys(known));
  for (const path of job.scripts) {
    const tree = parseScript(readFileSync(path, "utf8"), {
      ecmaVersion: "latest",
      sourceType: "module",
    });
    walk(tree, {
      CallExpression({ callee, arguments: [first, values] }) {
        if (callee.type !== "Identifier" || callee.name !== "t") return;
        const id = first.type === "Literal" ? String(first.value) : "an id that is no literal";
        if (!Object.hasOwn(known, id)) faults.push(`${path}: ${id} is missing from ${ENGLISH}`);
        unused.delete(id);
        if (values && values.type !== "ObjectExpression") return;
        const given = (values?.properties ?? []).map((each) =>
          each.type === "Property" && each.key.type === "Identifier" ? each.key.name : "...",
        );
        const lacking = [...placeholders(english.get(id) ?? [])].filter((n) => !given.includes(n));
        if (lacking.length && !given.includes("..."))
          faults.push(`${path}: ${id} needs {${lacking}}`);
      },
    });
  }
  faults.push(...[...unused].map((id) => `${ENGLISH}: ${id} is unused`));
}

/** @type {(language: string, english: Map<string, Part[]>) => Map<string, Part[]>} */
function translation(language, english) {
  const files = job.files.filter((file) => file.language === language);
  const read = files.map((file) => ({ ...file, messages: readCatalogue(file) }));
  const shared = read.find(({ game }) => !game)?.messages ?? {};
  /** @type {Record<string, string>} */
  const messages = Object.assign({}, ...read.map(({ messages }) => messages), shared);
  /** @param {string} id */
  const fileOf = (id) => {
    const game = id in shared ? "" : job.phrases[id]?.[1];
    const holder = read.find((file) => id in file.messages)?.name;
    return holder ?? `${game ? `engine/solitaire/games/${game}` : "web"}/locales/${language}.json`;
  };
  const isComplete = job.complete.includes(language);
  const parsed = parseAll(messages, fileOf);
  const forms = new Set([...parsed.values()].flatMap(formsOf));
  for (const [id, parts] of parsed) {
    const original = english.get(id);
    const found = original
      ? [
          ...errorsIn(parts, original, forms),
          ...(isComplete ? gapsIn(parts, original, language) : []),
        ]
      : ["is unused"].filter(() => isComplete);
    faults.push(...found.map((fault) => `${fileOf(id)}: ${id} ${fault}`));
    if (!original) parsed.delete(id);
  }
  // A game that has no translation at all is not held to any.
  const translated = new Set(["", ...job.files.map(({ game }) => game)]);
  for (const [id, [text, game]] of isComplete ? Object.entries(job.phrases) : []) {
    if (translated.has(game) && !messages[id])
      faults.push(`${fileOf(id)}: ${id} is missing: ${text}`);
  }
  return parsed;
}

const texts = Object.entries(job.phrases).map(([id, [text]]) => [id, text]);
const english = parseAll(Object.fromEntries(texts), () => ENGLISH);
checkScripts(english);
const others = new Set([...job.complete, ...job.files.map(({ language }) => language)]);
const catalogues = new Map([...others].map((tag) => [tag, translation(tag, english)]));
for (const [language, parsed] of catalogues.set("en", english)) {
  const entries = [...parsed].map(([id, parts]) => [id, compact(parts)]);
  writeFileSync(join(job.out, `${language}.json`), JSON.stringify(Object.fromEntries(entries)));
}
if (faults.length) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
}
