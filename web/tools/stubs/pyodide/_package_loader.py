"""The page installs no packages."""


class _Folder:
    """Pyodide calls `__str__` on these, which a string would not take across to JavaScript."""

    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
