"""Runs inside Pyodide: turns /source/solitaire into the page's wheel and library, in /out.

Stock Pyodide compiles its library from source at every start. The page gets bytecode instead,
and only of the modules that Pyodide and the engine import.
"""

import marshal
import pkgutil
import sys
import zipfile
from base64 import urlsafe_b64encode
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, OUT = Path("/source"), Path("/out")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
IMPORTED_LATE = ("encodings.cp437", "encodings.utf_16_be", "encodings.utf_16_le")


def bytecode(source: bytes, name: str) -> bytes:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Never checked against a source.
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def library_files() -> dict[str, bytes]:
    for module in pkgutil.walk_packages([str(SOURCE / "solitaire")], "solitaire."):
        import_module(module.name)
    for name in IMPORTED_LATE:
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    names = {path.removeprefix(f"{LIBRARY}/") for path in origins if path.startswith(LIBRARY)}
    with zipfile.ZipFile(LIBRARY) as library:
        return {f"{name}c": bytecode(library.read(name), name) for name in names}


def wheel_files(version: str) -> dict[str, bytes]:
    from hashlib import sha256  # Not at the top, or it would count as needed by the page.

    files = {}
    for path in filter(Path.is_file, SOURCE.rglob("*")):
        name = path.relative_to(SOURCE).as_posix()
        if path.suffix == ".py":
            files[f"{name}c"] = bytecode(path.read_bytes(), name)
        else:
            files[name] = path.read_bytes()
    info = f"solitaire-{version}.dist-info"
    files[f"{info}/METADATA"] = b"Metadata-Version: 2.1\nName: solitaire\nVersion: %b\n" % (
        version.encode()
    )
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: %b-none-any\n" % (
        PYTHON_TAG.encode()
    )
    rows = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in sorted(files.items())
    ]
    return files | {f"{info}/RECORD": "\n".join([*rows, f"{info}/RECORD,,\n"]).encode()}


PYTHON_TAG = f"py{sys.version_info.major}{sys.version_info.minor}"
sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCE))
write_zip(OUT / "python_stdlib.zip", library_files())
VERSION = import_module("solitaire").__version__
write_zip(OUT / f"solitaire-{VERSION}-{PYTHON_TAG}-none-any.whl", wheel_files(VERSION))
