// Writes the static site. Every file under assets/ is named by its content.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { appIcon, courtSheet, GRAIN, lucideIcons, packaged, png, suitPaths } from "./art.js";

/** @type {{runtime: string, data: import("../app/types.js").StaticData, version: string, out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const BROWSERS = ["chrome112", "firefox115", "safari16.4"];

/** @typedef {string | Uint8Array} Content */
/** @type {Map<string, Content>} */
const site = new Map();

/** @type {(content: Content, encoding: "hex" | "base64") => string} */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * Adds a file, and returns its name within assets/.
 * @param {string} name
 * @param {Content} content
 */
function asset(name, content) {
  const hashed = name.replace(".", `-${sha256(content, "hex").slice(0, 10)}.`);
  site.set(`assets/${hashed}`, content);
  return hashed;
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} built what the entry may import from its `built:` module
 */
async function bundle(entry, built = {}) {
  const contents = Object.entries(built)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: entry.endsWith("engine.js") ? "esm" : "iife",
    target: BROWSERS,
    external: ["node:*", "ws", "{{*"],
    plugins: [
      {
        name: "built",
        setup(plugin) {
          plugin.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
          plugin.onLoad({ filter: /./, namespace: "built" }, () => ({ contents }));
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
  const runtimeFolder = `pyodide-${version}/`;
  for (const name of ["pyodide.asm.mjs", "pyodide.asm.wasm"]) {
    site.set(`assets/${runtimeFolder}${name}`, packaged(`pyodide/${name}`));
  }
  const wheelName = readdirSync(job.runtime).find((name) => name.endsWith(".whl")) ?? "";
  const wheel = readFileSync(join(job.runtime, wheelName));
  const library = readFileSync(join(job.runtime, "python_stdlib.zip"));
  const wheelFile = `engine-${sha256(wheel, "hex").slice(0, 10)}/${wheelName}`;
  site.set(`assets/${wheelFile}`, wheel);
  const script = await bundle("workers/engine.js", {
    runtimeFolder,
    wheelFile,
    libraryFile: asset("library.zip", library),
    downloadSize: packaged("pyodide/pyodide.asm.wasm").length + library.length + wheel.length,
    lockFile: JSON.stringify({ info, packages: {} }),
  });
  return `assets/${asset("engine.js", script)}`;
}

/** The icons that the page's code and the games name. */
function iconsInUse() {
  const code = ["app", "dialogs"].flatMap((folder) =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")),
  );
  const names = [
    ...[...code.join("").matchAll(/\bicon(?:\(|: )"([\w-]+)"/g)].map(([, name]) => name),
    ...job.data.modes.flatMap((mode) => mode.actions.map((action) => action.icon)),
  ];
  return lucideIcons([...new Set(names.filter(Boolean))].sort());
}

/**
 * A stray brace would stop the engine, when it came to fill in that phrase.
 * @type {(file: string, phrases: Record<string, string>) => void}
 */
function checkPlaceholders(file, phrases) {
  for (const [english, translated] of Object.entries(phrases)) {
    const rest = translated.replace(/\{\w+\}/g, (name) => (english.includes(name) ? "" : name));
    if (/[{}]/.test(rest)) {
      console.error(`${file}: "${translated}" has a placeholder that "${english}" lacks`);
      process.exit(1);
    }
  }
}

function locales() {
  const names = existsSync("locales") ? readdirSync("locales") : [];
  return Object.fromEntries(
    names.map((name) => {
      const phrases = JSON.parse(readFileSync(join("locales", name), "utf8"));
      checkPlaceholders(name, phrases);
      const catalogue = JSON.stringify(phrases);
      return [basename(name, ".json").toLowerCase(), `assets/${asset(name, catalogue)}`];
    }),
  );
}

function manifest() {
  /** @type {(shape: "rounded" | "full", size: number) => object} */
  const icon = (shape, size) => ({
    src: `assets/${asset("icon.png", png(appIcon(shape), size))}`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: shape === "full" ? "maskable" : "any",
  });
  const icons = [icon("rounded", 192), icon("rounded", 512), icon("full", 512)];
  const shortcuts = Object.keys(job.data.help).map((game) => ({
    name: game,
    url: `./#${game.toLowerCase()}`,
    icons: icons.slice(0, 1),
  }));
  return JSON.stringify({ ...JSON.parse(readFileSync("manifest.json", "utf8")), icons, shortcuts });
}

function credits() {
  const licences = ["@fontsource/barlow-semi-condensed", "lucide-static"].map(
    (name) => `\n\n---- ${name} ----\n\n${packaged(`${name}/LICENSE`)}`,
  );
  return readFileSync("credits.txt", "utf8") + licences.join("");
}

async function page() {
  /** @param {number} weight */
  const font = (weight) => {
    const file = `barlow-semi-condensed-latin-${weight}-normal.woff2`;
    return `assets/${asset("barlow.woff2", packaged(`@fontsource/barlow-semi-condensed/files/${file}`))}`;
  };
  const files = {
    textFont: font(500),
    boldFont: font(700),
    grain: `assets/${asset("grain.png", png(GRAIN, 96))}`,
    icon: `assets/${asset("icon.svg", appIcon("rounded"))}`,
    touchIcon: `assets/${asset("icon.png", png(appIcon("full"), 180))}`,
  };
  const style = fill(await bundle("styles/index.css"), files);
  const guard = (await transform(readFileSync("first.js"), { minify: true, target: "es5" })).code;
  const script = await bundle("main.js", {
    version: job.version,
    data: job.data,
    icons: iconsInUse(),
    suits: suitPaths(),
    courtsUrl: `assets/${asset("courts.svg", courtSheet())}`,
    workerUrl: await engineWorker(),
    locales: locales(),
  });
  // Inline, the whole first paint takes one request. The policy admits each part by its hash.
  return fill(readFileSync("index.html", "utf8"), {
    ...files,
    style,
    guard,
    script,
    styleHash: sha256(style, "base64"),
    guardHash: sha256(guard, "base64"),
    scriptHash: sha256(script, "base64"),
  });
}

site.set("index.html", await page());
site.set("manifest.webmanifest", manifest());
site.set("credits.txt", credits());
// The browser fetches the home-screen icons by itself, when the app is installed.
const offline = [...site].filter(([name]) => !/icon-\w+\.png$/.test(name));
const files = offline.map(([name, content]) => ({
  url: name === "index.html" ? "./" : name,
  integrity: `sha256-${sha256(content, "base64")}`,
  size: Buffer.byteLength(content),
}));
site.set("sw.js", await bundle("workers/offline.js", { files }));

for (const [name, content] of site) {
  const path = join(job.out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
