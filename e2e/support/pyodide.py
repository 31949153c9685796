"""Runs Python inside Pyodide under Node, on exactly the runtime and engine that ship."""

import json
import shutil
import subprocess
import sysconfig

from e2e.support.builds import ROOT
from solitaire.site import builder

SCRIPT = """
import { loadPyodide } from "pyodide";
const { interpreter, library, mounts, code, isTimedByCpu } = JSON.parse(process.argv[1]);
if (isTimedByCpu) {
  performance.now = () => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000;
}
const python = await loadPyodide({
  indexURL: interpreter,
  stdLibURL: library,
  lockFileURL: `${mounts["/stock"]}/pyodide-lock.json`,
});
for (const [path, root] of Object.entries(mounts)) python.mountNodeFS(path, root);
try {
  // The shipped library leaves it to its user to turn collecting on.
  python.pyimport("gc").enable();
  process.exit(Number(python.runPython(code)) || 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def run_in_pyodide(code, mounts=None, interpreter=None, is_timed_by_cpu=False, **options):
    """Runs the code, and returns the finished process.

    The code finds the project at /project, the page's archives in /runtime and pytest in /tools.
    """
    runtime, web = builder.runtime(), builder.workspace()
    job = {
        "interpreter": str(interpreter or builder.interpreter()),
        "library": str(runtime / "python_stdlib.zip"),
        "code": code,
        "isTimedByCpu": is_timed_by_cpu,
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
