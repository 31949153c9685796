"""Runs inside Pyodide: turns /source/solitaire into the page's wheel and library, in /out.

Stock Pyodide compiles its library from source at every start. The page gets bytecode instead,
and only of the modules that Pyodide and the engine import. `stand_ins` takes the place of
Pyodide's event loop, package installer and introspection, which are most of what it imports.
"""

import marshal
import pkgutil
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

IMPORTED_LATE = ("encodings.cp437", "encodings.utf_16_be", "encodings.utf_16_le")


def needed_files() -> set[str]:
    sys.path.insert(0, "/source")
    engine = pkgutil.walk_packages(["/source/solitaire"], "solitaire.")
    for name in (*IMPORTED_LATE, *(module.name for module in engine)):
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.origin}


NEEDED = needed_files()

# Only now, or what packing needs would count as needed by the page.
import zipfile  # noqa: E402
from base64 import urlsafe_b64encode  # noqa: E402
from hashlib import sha256  # noqa: E402
from pathlib import Path  # noqa: E402

SOURCE, OUT = Path("/source"), Path("/out")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
PYTHON_TAG = f"py{sys.version_info.major}{sys.version_info.minor}"


def bytecode(source: bytes, name: str) -> bytes:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Never checked against a source.
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def library_files() -> dict[str, bytes]:
    with zipfile.ZipFile(LIBRARY) as library:
        sources = {n: library.read(n) for n in library.namelist() if f"{LIBRARY}/{n}" in NEEDED}
    for path in (SOURCE / "stand_ins").rglob("*.py"):
        sources[path.relative_to(SOURCE / "stand_ins").as_posix()] = path.read_bytes()
    return {f"{name}c": bytecode(source, name) for name, source in sources.items()}


def wheel_files(version: str) -> dict[str, bytes]:
    files = {}
    for path in filter(Path.is_file, (SOURCE / "solitaire").rglob("*")):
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


write_zip(OUT / "python_stdlib.zip", library_files())
VERSION = import_module("solitaire").__version__
write_zip(OUT / f"solitaire-{VERSION}-{PYTHON_TAG}-none-any.whl", wheel_files(VERSION))
