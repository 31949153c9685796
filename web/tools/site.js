// Writes the static site. Every file under assets/ is named by its content.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { INLINE_PARTS } from "../lib/integrity.js";
import { t, Wording } from "../lib/messages.js";
import { appIcon, courtSheet, GRAIN, lucideIcons, packaged, png, SUIT_PATHS } from "./art.js";
import { readLanguages, weekStarts } from "./languages.js";
import {
  asset,
  cached,
  hosted,
  offlineFiles,
  onlineAsset,
  packed,
  sha256,
  writeSite,
} from "./output.js";

/** @type {{catalogues: string, interpreter: string, runtime: string, openings: string, sources: string[], puzzles: Record<string, string>, data: import("../engine/protocol.js").StaticData, version: string, out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const languages = readLanguages(job.catalogues);
const ICU_PARSER = "@formatjs/icu-messageformat-parser";
const BROWSERS = ["chrome112", "firefox115", "safari16.4"];

/**
 * Returns the same text, however an editor or git has saved it.
 * @param {string} path
 */
const readText = (path) => new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");

/**
 * @param {string} entry
 * @param {Record<string, unknown>} built what the entry may import from its `built:` module
 */
async function bundle(entry, built = {}) {
  // A browser reads JSON faster than the same data as code.
  const json = JSON.stringify(JSON.stringify(built));
  const contents = `export const { ${Object.keys(built)} } = JSON.parse(${json});`;
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: entry === "workers/engine.js" ? "esm" : "iife",
    target: BROWSERS,
    // The messages are parsed already.
    alias: { [ICU_PARSER]: `./node_modules/${ICU_PARSER}/no-parser.js` },
    external: ["node:*", "ws", "{{*"],
    plugins: [
      {
        name: "built",
        setup(plugin) {
          plugin.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
          plugin.onLoad({ filter: /./, namespace: "built" }, () => ({ contents, resolveDir: "." }));
        },
      },
    ],
  });
  return outputFiles[0].text;
}

/**
 * @param {string} template
 * @param {Record<string, string>} values
 */
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);

async function engineWorker() {
  const { version } = JSON.parse(packaged("pyodide/package.json").toString());
  const { info } = JSON.parse(packaged("pyodide/pyodide-lock.json").toString());
  /** @type {(folder: string, name: string, prefix?: string) => import("../lib/files.js").SiteFile} */
  const packedWithXz = (folder, name, prefix = "") =>
    packed(
      prefix + name,
      readFileSync(join(folder, name)),
      readFileSync(join(folder, `${name}.xz`)),
    );
  const files = {
    script: packedWithXz(job.interpreter, "pyodide.asm.mjs", `pyodide-${version}/`),
    wasm: packedWithXz(job.interpreter, "pyodide.asm.wasm", `pyodide-${version}/`),
    library: packedWithXz(job.runtime, "python_stdlib.zip"),
  };
  const packages = readdirSync(job.runtime)
    .filter((name) => name.endsWith(".packages.zip"))
    .toSorted()
    .map((name) => packedWithXz(job.runtime, name));
  const lockFile = JSON.stringify({ info, packages: {} });
  return asset("engine.js", await bundle("workers/engine.js", { files, packages, lockFile }));
}

/** Adds the prepared deals and returns their index. Only a first visit fetches one. */
function openings() {
  const folder = `assets/openings-${basename(job.openings)}`;
  const deals = readdirSync(job.openings).map((mode) => {
    const numbers = readdirSync(join(job.openings, mode)).toSorted();
    for (const deal of numbers) {
      const views = readFileSync(join(job.openings, mode, deal));
      hosted(`${folder}/${mode}-${deal}.bin`, gzipSync(views, { level: 9 }));
    }
    return /** @type {const} */ ([mode, numbers.map(Number)]);
  });
  return { folder, deals: Object.fromEntries(deals.toSorted()) };
}

/** Returns the icons that the page's code and the games name. */
function iconsInUse() {
  const code = job.sources.filter((path) => /^(?!tools\/).*\.js$/.test(path)).map(readText);
  const names = [
    ...[...code.join("").matchAll(/\bicon(?:\(|: )"([\w-]+)"/g)].map(([, name]) => name),
    ...job.data.modes.flatMap((mode) => mode.actions.map((action) => action.icon)),
  ];
  return lucideIcons([...new Set(names.filter(Boolean))].sort());
}

/** @type {(shape: "rounded" | "full", size: number) => string} */
const iconUrl = (shape, size) => onlineAsset("icon.png", png(appIcon(shape), size));

const games = new Map(job.data.modes.map(({ game, gameLabel }) => [game, gameLabel]));
const HOME = /** @type {const} */ (["today", t("home.title")]);

/** @param {import("../lib/messages.js").Wording} wording */
const description = (wording) => wording.of(t("app.description", { games: [...games.values()] }));

/** Adds a manifest for each language and each address of the page, since some hosts serve no folder's index. */
function addManifests() {
  /** @type {(shape: "rounded" | "full", size: number) => object} */
  const icon = (shape, size) => ({
    src: iconUrl(shape, size),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: shape === "full" ? "maskable" : "any",
  });
  const icons = [icon("rounded", 192), icon("rounded", 512), icon("full", 512)];
  for (const { tag, wording } of languages.all) {
    const name = wording.of(t("app.name"));
    const words = { lang: tag, name, short_name: name, description: description(wording) };
    for (const [file, start_url] of Object.entries({ manifest: "./", index: "./index.html" })) {
      const shortcuts = [HOME, ...games].map(([link, label]) => ({
        name: wording.of(label),
        url: `${start_url}#${link.toLowerCase()}`,
        icons: icons.slice(0, 1),
      }));
      const own = { ...words, start_url, icons, shortcuts };
      const manifest = JSON.stringify({ ...JSON.parse(readText("manifest.json")), ...own });
      if (tag === "en") cached(`${file}.webmanifest`, manifest);
      else hosted(`${file}.${tag}.webmanifest`, manifest);
    }
  }
}

function credits() {
  const licences = [
    "@fontsource/barlow-semi-condensed/LICENSE",
    "@fontsource/roboto-condensed/LICENSE",
    "intl-messageformat/LICENSE.md",
    "@formatjs/icu-messageformat-parser/LICENSE.md",
    "lucide-static/LICENSE",
    "p-limit/license",
  ].map((path) => `\n\n---- ${posix.dirname(path)} ----\n\n${packaged(path)}`);
  return (readText("credits.txt") + licences.join("")).replaceAll("\r\n", "\n");
}

/**
 * Marks an inline script or style, so that it can be told from what a host adds.
 * @param {string} code
 */
const own = (code) => `/*@own*/${code}/*own@*/`;

async function page() {
  /** @type {(family: string, script: string, weight: number) => string} */
  const font = (family, script, weight) => {
    const file = `@fontsource/${family}/files/${family}-${script}-${weight}-normal.woff2`;
    return asset(`${family.split("-")[0]}.woff2`, packaged(file));
  };
  const files = {
    textFont: font("barlow-semi-condensed", "latin", 500),
    boldFont: font("barlow-semi-condensed", "latin", 700),
    cyrillicFont: font("roboto-condensed", "cyrillic", 400),
    boldCyrillicFont: font("roboto-condensed", "cyrillic", 700),
    grain: asset("grain.png", png(GRAIN, 96)),
    icon: asset("icon.svg", appIcon("rounded")),
    touchIcon: iconUrl("full", 180),
  };
  const style = own(fill(await bundle("styles/index.css"), files));
  const guard = own((await transform(readText("first.js"), { minify: true, target: "es5" })).code);
  const built = {
    version: job.version,
    courtsFile: packed("courts.svg", courtSheet()),
    workerUrl: await engineWorker(),
    languages: Object.fromEntries(
      languages.all.map(({ tag, name, file }) => [tag, { name, file }]),
    ),
    data: job.data,
    english: languages.english,
    icons: iconsInUse(),
    openings: openings(),
    puzzleFiles: Object.fromEntries(
      Object.entries(job.puzzles).map(([game, text]) => [
        game,
        packed(`puzzles-${game.toLowerCase()}.jsonl`, text),
      ]),
    ),
    partStyles: fill(await bundle("styles/parts.css"), files),
    suits: SUIT_PATHS,
    weekStarts: weekStarts(),
  };
  const main = await bundle("main.js", built);
  const gzipped = gzipSync(main, { level: 9 }).toString("base64");
  const script = own(await bundle("unpack.js", { gzipped }));
  // Inline, the whole first paint takes one request. The policy admits each part by its hash.
  return fill(readText("index.html"), {
    ...files,
    description: description(new Wording("en", languages.english, {})),
    style,
    guard,
    script,
    styleHash: sha256(style, "base64"),
    guardHash: sha256(guard, "base64"),
    scriptHash: sha256(script, "base64"),
    mainHash: sha256(main, "base64"),
  });
}

const html = await page();
cached("index.html", html, { frame: html.split(INLINE_PARTS) });
addManifests();
cached("credits.txt", credits());
// Whatever the repository that publishes the site says about line ends, these are not text.
hosted("assets/.gitattributes", "* -text\n");
hosted("sw.js", await bundle("workers/offline.js", { files: offlineFiles }));
writeSite(job.out);
