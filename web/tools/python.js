// Pyodide under Node, for the tools that work in Python.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

/** @import { PyodideAPI } from "pyodide" */

// Node would print the offending line, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

/** Pyodide's folder. Pyodide would find it from a stack trace, which parentheses and source maps mislead. */
export const pyodideFolder = fileURLToPath(new URL("../node_modules/pyodide/", import.meta.url));

/**
 * @param {Record<string, Uint8Array>} files what its disk starts with, by path
 * @param {Record<string, string>} environment
 */
export const startPython = (files = {}, environment = {}) =>
  loadPyodide({
    indexURL: pyodideFolder,
    // A fixed hash seed makes the bytecode the same from build to build.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", ...environment },
    async fsInit(disk) {
      for (const [path, content] of Object.entries(files)) {
        disk.mkdirTree(posix.dirname(path));
        disk.writeFile(path, content);
      }
    },
  });

/** @param {string} name */
export const script = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/**
 * Writes a file, and its packed form beside it. The packing is Pyodide's, since Node has no xz
 * and some builds of Python lack it.
 * @type {(python: PyodideAPI, folder: string, name: string, content: Uint8Array) => void}
 */
export function writePacked(python, folder, name, content) {
  python.FS.writeFile("/tmp/plain", content);
  python.runPython(`
import lzma, pathlib
plain = pathlib.Path("/tmp/plain").read_bytes()
# Neither bytecode nor WebAssembly is aligned, and the page's decoder knows only CRC-32.
method = {"id": lzma.FILTER_LZMA2, "pb": 0, "lc": 4, "dict_size": len(plain), "nice_len": 128}
packed = lzma.compress(plain, check=lzma.CHECK_CRC32, filters=[method])
pathlib.Path("/tmp/packed").write_bytes(packed)
`);
  writeFileSync(join(folder, name), content);
  writeFileSync(join(folder, `${name}.xz`), python.FS.readFile("/tmp/packed"));
}
