"""Runs before Pyodide's core starts, and spares it work that the page has no use for."""

import gc
import sys

# Start-up makes little garbage. The worker turns collecting on once the engine is loaded.
gc.disable()


class _Unused:
    """A module in which every name is a function that returns an empty string."""

    __spec__ = None

    def __getattr__(self, name: str) -> object:
        return lambda *_: ""


# Docstrings for Pyodide's own methods, and type-driven conversion of JavaScript's objects.
for _name in ("_pyodide.docstring", "_pyodide.jsbind"):
    sys.modules[_name] = _Unused()  # type: ignore[assignment]
