"""The little that `pkgutil` and Pyodide's core ask of it."""


def getmodulename(path: str) -> str | None:
    name, _, suffix = path.rpartition("/")[2].rpartition(".")
    return name if suffix in ("py", "pyc") else None


def iscoroutinefunction(function: object) -> bool:
    return False
