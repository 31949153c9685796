// Starts Pyodide with the engine in it.
import { downloadSize, libraryFile, lockFile, runtimeFolder, wheelFile } from "built:engine";
import { loadPyodide } from "pyodide";
import { findSnapshot, keepSnapshot } from "./snapshot.js";

/**
 * @typedef {object} StartOptions
 * @property {boolean} mayRestore whether the snapshot is to be trusted
 * @property {(fraction: number) => void} [onProgress]
 *
 * @typedef {(url: RequestInfo | URL) => Promise<Response>} Download
 */

/** @param {string} name */
const urlOf = (name) => new URL(name, import.meta.url).href;
const plainFetch = self.fetch.bind(self);

/**
 * @param {StartOptions} options
 * @returns {Promise<(request: string) => string>} the engine's one door
 */
export function startPython({ mayRestore, onProgress }) {
  // Pyodide only logs a failed download and then waits for ever, so we watch them ourselves.
  return new Promise((resolve, reject) => {
    const download = downloader(onProgress, reject);
    compileEarly(download, reject);
    boot(download, mayRestore).then(resolve, reject);
  });
}

/** @type {(onProgress: StartOptions["onProgress"], onFailure: (error: unknown) => void) => Download} */
function downloader(onProgress, onFailure) {
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    onProgress?.(Math.min(1, received / downloadSize));
  };
  return async (url) => {
    try {
      const response = await plainFetch(url);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      if (onProgress) response.clone().body?.pipeTo(new WritableStream({ write })).catch(onFailure);
      return response;
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}

/**
 * Compiles the WebAssembly while Pyodide's JavaScript is still loading, not after it.
 * @type {(download: Download, onFailure: (error: unknown) => void) => void}
 */
function compileEarly(download, onFailure) {
  const url = urlOf(`${runtimeFolder}pyodide.asm.wasm`);
  // A host that does not know WebAssembly would make the browser refuse to compile it.
  const headers = { "Content-Type": "application/wasm" };
  const compiled = download(url).then(({ body }) =>
    WebAssembly.compileStreaming(new Response(body, { headers })),
  );
  compiled.catch(onFailure);
  self.fetch = async (wanted) => (String(wanted) === url ? new Response() : download(wanted));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, withoutWebGl(imports)) };
  };
}

/**
 * Pyodide would compile a small module for each of some 280 WebGL functions, to get its address.
 * @param {WebAssembly.Imports} imports
 */
function withoutWebGl(imports = {}) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (real, name) => (String(name).startsWith("emscripten_gl") ? nowhere : real[String(name)]),
  });
  return { ...imports, "GOT.func": addresses };
}

/** @type {(download: Download, mayRestore: boolean) => ReturnType<typeof startPython>} */
async function boot(download, mayRestore) {
  const wheel = download(urlOf(wheelFile)).then((response) => response.arrayBuffer());
  const snapshot = mayRestore ? await findSnapshot() : undefined;
  const python = await loadPyodide({
    indexURL: urlOf(runtimeFolder),
    stdLibURL: urlOf(libraryFile),
    lockFileContents: JSON.parse(lockFile),
    fsInit: async (files) => files.writeFile("/engine.whl", new Uint8Array(await wheel)),
    _loadSnapshot: snapshot?.arrayBuffer(),
    _makeSnapshot: !snapshot,
  });
  if (!snapshot) {
    python.runPython(IMPORT_ENGINE);
    keepSnapshot(() => python.makeMemorySnapshot());
  }
  return python.pyimport("solitaire.api").Engine().handle;
}

const IMPORT_ENGINE = `
import gc, importlib, pkgutil, sys
sys.path.append("/engine.whl")
import solitaire
# The solvers too, or importing one would hold up a move later on.
for module in pkgutil.walk_packages(solitaire.__path__, "solitaire."):
    importlib.import_module(module.name)
solitaire.games.all_modes()
# What is loaded by now stays for good, and need never be searched for garbage.
gc.freeze()
gc.enable()
`;
