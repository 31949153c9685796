// Starts Pyodide with the engine in it.
import "./options.js";
import { files, lockFile, packages } from "built:engine";
import { loadPyodide } from "pyodide";
import { XzReadableStream } from "xz-decompress";
import { FileStore } from "../lib/files.js";
import { findSnapshot, keepSnapshot } from "./snapshot.js";

/** @import { SiteFile } from "../lib/files.js" */

/**
 * @typedef {object} StartOptions
 * @property {boolean} mayRestore whether the snapshot is to be trusted
 * @property {(fraction: number) => void} onProgress called as a download advances
 * @property {() => void} onLoaded called once every file is at hand
 */

const scope = new URL("../", location.href).href;
/** The size that Pyodide's heap starts with, in pages of 64 KiB. */
const HEAP_PAGES = 480;

/**
 * @param {StartOptions} options
 * @returns {Promise<(request: string) => string>} the function that answers the engine's requests
 */
export async function startPython({ mayRestore, onProgress, onLoaded }) {
  const store = new FileStore(scope, { onProgress: progressMeter(onProgress) });
  /** @param {SiteFile} file */
  const read = (file) => store.read(file, (packed) => new XzReadableStream(packed));
  const [createPyodideModule, wasm, snapshot, library, archive] = await Promise.all([
    read(files.script).then(importScript),
    read(files.wasm).then((bytes) => WebAssembly.compile(bytes)),
    mayRestore ? findSnapshot(scope) : undefined,
    read(files.library),
    Promise.all(packages.map(read)).then((pieces) => new Blob(pieces).arrayBuffer()),
  ]);
  onLoaded();
  const python = await Promise.race([
    supply(wasm, library),
    loadPyodide({
      createPyodideModule,
      indexURL: scope,
      lockFileContents: JSON.parse(lockFile),
      fsInit: async (disk) => disk.writeFile("/packages.zip", new Uint8Array(archive)),
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    }),
  ]);
  if (!snapshot) {
    python.runPython(IMPORT_ENGINE);
    keepSnapshot(scope, () => python.makeMemorySnapshot());
  }
  return python.pyimport("solitaire.api").Engine().handle;
}

/** @type {(onProgress: (fraction: number) => void) => (file: SiteFile, bytes: number) => void} */
function progressMeter(onProgress) {
  /** @type {Map<SiteFile, number>} */
  const received = new Map();
  return (file, bytes) => {
    // If Python's memory is to be refused, the player should hear so before the download.
    if (!received.size) new WebAssembly.Memory({ initial: HEAP_PAGES, maximum: HEAP_PAGES });
    received.set(file, bytes);
    const total = [...received.keys()].reduce((sum, { size }) => sum + size, 0);
    onProgress([...received.values()].reduce((sum, bytes) => sum + bytes) / total);
  };
}

/**
 * Imports a module from memory, so the type that a host gives to `.mjs` does not matter.
 * @param {ArrayBuffer} source
 */
async function importScript(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/**
 * Hands Pyodide what it would fetch and compile. Rejects if the WebAssembly cannot be
 * instantiated, which Pyodide would only log, and then wait for ever.
 * @type {(module: WebAssembly.Module, library: ArrayBuffer) => Promise<never>}
 */
function supply(module, library) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, withoutWebGl(imports));
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/**
 * Returns the imports with one dummy address for some 280 WebGL functions. Pyodide would compile
 * a small module for each, only to get its address.
 * @param {WebAssembly.Imports} imports
 */
function withoutWebGl(imports = {}) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (real, name) => (String(name).startsWith("emscripten_gl") ? nowhere : real[String(name)]),
  });
  return { ...imports, "GOT.func": addresses };
}

const IMPORT_ENGINE = `
import gc, sys
sys.path.append("/packages.zip")
import solitaire.api, solitaire.games
solitaire.games.preload()
# What is loaded by now stays for good, and need never be searched for garbage.
gc.freeze()
gc.enable()
`;
