"""Running Python inside Pyodide under Node, on exactly the library and wheel that ship."""

import json
import shutil
import subprocess
import sysconfig

from e2e.support.builds import ROOT
from solitaire.cli import site

SCRIPT = """
import { loadPyodide } from "pyodide";
const { library, mounts, code } = JSON.parse(process.argv[1]);
const python = await loadPyodide(library ? { stdLibURL: library } : {});
for (const [path, root] of Object.entries(mounts)) python.mountNodeFS(path, root);
try {
  // The shipped library has no event loop, and leaves it to its user to turn collecting on.
  python.pyimport("gc").enable();
  process.exit(Number(library ? python.runPython(code) : await python.runPythonAsync(code)) || 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def run_in_pyodide(code, shipped_library=True, mounts=None, **options):
    """The project is at /project, the page's wheel in /runtime, and our tools at /tools."""
    runtime, web = site.runtime(), site.workspace()
    job = {
        "library": shipped_library and str(runtime / "python_stdlib.zip"),
        "code": code,
        "mounts": {
            "/project": str(ROOT),
            "/runtime": str(runtime),
            "/tools": sysconfig.get_path("purelib"),
            "/stock": str(web / "node_modules/pyodide"),
        }
        | (mounts or {}),
    }
    command = [shutil.which("node"), "--input-type=module", "--eval", SCRIPT, json.dumps(job)]
    return subprocess.run(command, cwd=web, text=True, check=False, **options)
