// Compiles and installs the engine, and cuts the standard library down to what it needs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { script, startPython, writePacked } from "./python.js";

/** @type {{engine: Record<string, string>, stubs: Record<string, string>, wheels: Record<string, string>, version: string, out: string}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @type {(folder: string, sources: Record<string, string>) => Record<string, Uint8Array>} */
const placed = (folder, sources) =>
  Object.fromEntries(
    Object.entries(sources).map(([name, path]) => [`${folder}/${name}`, readFileSync(path)]),
  );

const stubs = placed("/stubs", job.stubs);
const wheels = placed("/tools", job.wheels);
const stock = await startPython(
  { ...placed("/source/solitaire", job.engine), ...wheels, ...stubs },
  {
    PYTHONPATH: Object.keys(wheels).join(":"),
    // With a fixed date, the wheel's bytes are the same from build to build.
    SOURCE_DATE_EPOCH: "0",
  },
);
stock.runPython(script("pack.py"));
/** @type {Record<string, Uint8Array>} */
const pieces = (await stock.globals.get("install_engine")(job.version)).toJs();
const packages = new Uint8Array(Buffer.concat(Object.values(pieces)));

// What gets imported is seen in a second Python, which starts as the page's does.
const lean = await startPython({ ...stubs, "/packages.zip": packages }, { PYTHONPATH: "/stubs" });
const library = stock.globals
  .get("trim_library")(lean.runPython(script("imports.py")))
  .toJs();

writeFileSync(join(job.out, "packages.zip"), packages);
for (const [name, piece] of Object.entries(pieces)) {
  writePacked(stock, job.out, `${name}.packages.zip`, piece);
}
writePacked(stock, job.out, "python_stdlib.zip", library);
