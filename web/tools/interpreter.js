// Slims and packs Pyodide's own two files. This is slow, and needed only when Pyodide changes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "./output.js";
import { pyodideFolder, startPython, writePacked } from "./python.js";
import { rewrite } from "./wasm.js";

/** @type {{out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

/**
 * The addresses below hold for this file alone. To upgrade Pyodide, first empty `UNUSED_DATA`, which
 * only adds about 500 kB to the download. Then find each block again, as its comment says.
 */
const STOCK_SHA256 = "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6";
const UNUSED_DATA = {
  // The `__map_*` capsules of `_codecs_cn`, `_hk`, `_jp`, `_kr` and `_tw` point into this block, and
  // `ctypes` can follow them.
  "Python's codecs for Chinese, Japanese and Korean": [800_544, 1_389_872],
  // In a disassembly, `unicodedata.name` and `lookup` read this block. It ends at the named sequences.
  "the names of Unicode's characters": [1_574_128, 2_020_448],
  // The exported `iconv` reads this block. Nothing in Python calls it.
  "the character sets of the C library's iconv": [2_828_064, 2_962_526],
};
/** The script gives each exported function a variable: first in one long list, and then a value. */
const DECLARATIONS = /(?<=var )(?:\w+,){1000,}/;
const ASSIGNMENT = /\b(_(\w+))=Module\["\1"\]=wasmExports\["\2"\];/g;

/** @param {string} name */
const stock = (name) => readFileSync(join(pyodideFolder, name));

const [wasm, script] = [stock("pyodide.asm.wasm"), stock("pyodide.asm.mjs").toString()];
if (sha256(wasm, "hex") !== STOCK_SHA256) {
  throw new Error("tools/interpreter.js is for another release of Pyodide: see its comments");
}

// Most exports are for extension modules, which the page has none of. Each start would link them all.
const uses = script.replace(DECLARATIONS, "").replace(ASSIGNMENT, "") + stock("pyodide.mjs");
const words = new Set(uses.match(/\w+/g));
/** @param {string} name */
const isNeeded = (name) => words.has(name) || words.has(`_${name}`);
const slimScript = script
  .replace(DECLARATIONS, (list) =>
    list.replace(/\b_(\w+),/g, (all, name) => (isNeeded(name) ? all : "")),
  )
  .replace(ASSIGNMENT, (all, _, name) => (isNeeded(name) ? all : ""));

const python = await startPython();
writePacked(python, job.out, "pyodide.asm.mjs", Buffer.from(slimScript));
writePacked(
  python,
  job.out,
  "pyodide.asm.wasm",
  rewrite(wasm, isNeeded, Object.values(UNUSED_DATA)),
);
