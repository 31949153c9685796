"""Runs inside Pyodide: lends pytest the stock library, and keeps it from the engine."""

import builtins
import encodings
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

_IMPORT = builtins.__import__
STOCK = "/stock/python_stdlib.zip"
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
PACKAGES = "/runtime/packages.zip"


def _is_for_the_engine():
    """Returns whether the engine asked, by itself or through the shipped library."""
    frame = sys._getframe(2)
    while frame and not frame.f_globals.get("__name__", "").startswith("solitaire"):
        if not _origin(frame.f_globals.get("__spec__")).startswith((LIBRARY, "frozen")):
            return False
        frame = frame.f_back
    return frame is not None


def _origin(spec):
    return getattr(spec, "origin", None) or ""


def _guarded_import(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
    module = _IMPORT(name, globals, locals, fromlist, level)
    found = [sys.modules.get(name), module, *(getattr(module, n, None) for n in fromlist or ())]
    origins = [_origin(vars(m).get("__spec__")) for m in found if type(m) is type(sys)]
    if any(origin.startswith((STOCK, "/tools")) for origin in origins) and _is_for_the_engine():
        raise ImportError(f"the engine needs {name}, which the page's library lacks")
    return module


class _LendSubmodules:
    """A finder that completes a package that ships in part from the stock library."""

    @staticmethod
    def find_spec(name, path, target=None):
        lent = [entry.replace(LIBRARY, STOCK) for entry in path or () if entry.startswith(LIBRARY)]
        return PathFinder.find_spec(name, lent) if lent else None


def install():
    sys.dont_write_bytecode = True
    sys.path += [PACKAGES, STOCK, "/tools"]
    sys.meta_path.append(_LendSubmodules)
    # The engine starts on the stand-ins that ship, and then the tools get the real things.
    import_module("solitaire.api")
    import_module("solitaire.games").all_modes()
    for name in ("inspect", "traceback", "asyncio"):
        spec = PathFinder.find_spec(name, [STOCK])
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    builtins.__import__ = _guarded_import
    assert import_module("solitaire").__file__.startswith(PACKAGES)
    assert encodings.__file__.startswith(LIBRARY)
