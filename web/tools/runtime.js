// Compiles the engine and the part of the standard library that it needs, with Pyodide itself.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide } from "pyodide";

/** @type {{sources: Record<string, string>, out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

// Node would print the offending line, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const python = await loadPyodide({
  // A fixed hash seed makes the bytecode the same from build to build.
  env: { PYTHONHASHSEED: "0", PYTHONPATH: "/source/stand_ins", PYTHONDONTWRITEBYTECODE: "1" },
  async fsInit(FS) {
    for (const [name, path] of Object.entries(job.sources)) {
      FS.mkdirTree(dirname(`/source/${name}`));
      FS.writeFile(`/source/${name}`, readFileSync(path));
    }
  },
});
python.FS.mkdir("/out");
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
for (const name of python.FS.readdir("/out")) {
  if (!name.startsWith(".")) writeFileSync(join(job.out, name), python.FS.readFile(`/out/${name}`));
}
