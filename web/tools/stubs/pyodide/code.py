"""The function that Pyodide's `runPython` calls."""

from _pyodide._base import eval_code

__all__ = ["eval_code"]
