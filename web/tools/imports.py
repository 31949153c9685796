"""Names the files that Pyodide and the engine import. It runs in Pyodide, on the stubs."""

import pkgutil
import sys
from importlib import import_module

IMPORTED_LATE = ("encodings.cp437", "encodings.utf_16_be", "encodings.utf_16_le")

sys.path.append("/packages.zip")
engine = pkgutil.walk_packages(import_module("solitaire").__path__, "solitaire.")
for name in (*IMPORTED_LATE, *(module.name for module in engine)):
    import_module(name)
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
"\n".join(spec.origin for spec in specs if spec and spec.origin)
