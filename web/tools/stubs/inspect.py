"""The parts of `inspect` that `pkgutil`, `dataclasses` and Pyodide's core call."""

from typing import NoReturn


def getmodulename(path: str) -> str | None:
    name, _, suffix = path.rpartition("/")[2].rpartition(".")
    return name if suffix in ("py", "pyc") else None


def iscoroutinefunction(function: object) -> bool:
    return False


def signature(function: object, **options: object) -> NoReturn:
    """Finds none. `dataclasses` only wants one for a docstring, and the page has no docstrings."""
    raise ValueError("this build of Pyodide reads no signatures")


def unwrap(function: object) -> object:
    return unwrap(function.__wrapped__) if hasattr(function, "__wrapped__") else function
