// Compiles the engine and the part of the standard library that it needs, with Pyodide itself.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide } from "pyodide";

/** @type {{engine: Record<string, string>, out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

// A fixed hash seed makes the bytecode the same from build to build.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const [name, path] of Object.entries(job.engine)) {
  const target = `/source/solitaire/${name}`;
  python.FS.mkdirTree(dirname(target));
  python.FS.writeFile(target, readFileSync(path));
}
python.FS.mkdir("/out");
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
for (const name of python.FS.readdir("/out")) {
  if (!name.startsWith(".")) writeFileSync(join(job.out, name), python.FS.readFile(`/out/${name}`));
}
