"""Makes the page's two archives, of the engine and of the library. It runs in stock Pyodide.

Stock Pyodide compiles its library from source at every start. The page gets bytecode instead,
and only of the modules that Pyodide and the engine import. `stubs` takes the place of
Pyodide's event loop, package installer and introspection, which are most of what it imports.
"""

import ast
import io
import marshal
import site
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from itertools import groupby
from pathlib import Path
from types import CodeType

import micropip
from wheel.wheelfile import WheelFile

LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
WHEEL_TAG = f"py{sys.version_info.major}{sys.version_info.minor}-none-any"
EIGHT_ON_ONE_LINE = b"\xef\x00"
"""An entry of a code object's table of locations (CPython's InternalDocs/code_objects.md)."""

Files = dict[str, bytes]


def files_in(folder: str) -> Files:
    paths = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def without_annotations(source: bytes) -> ast.Module:
    """Returns the module without its functions' annotations, each of which compiles to code."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def without_lines(code: CodeType) -> CodeType:
    """Returns the code with each instruction on its function's first line, which packs well."""
    units = len(code.co_code) // 2
    inner = [without_lines(each) if type(each) is CodeType else each for each in code.co_consts]
    return code.replace(co_linetable=EIGHT_ON_ONE_LINE * -(-units // 8), co_consts=tuple(inner))


def compiled(sources: Files) -> Files:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Never checked against a source.
    files = {}
    for name, source in sorted(sources.items()):
        if name.endswith(".py"):
            code = compile(without_annotations(source), name, "exec", dont_inherit=True, optimize=2)
            files[f"{name}c"] = header + marshal.dumps(without_lines(code))
        else:
            # Git may have given a text file Windows line ends.
            files[name] = source if b"\0" in source else source.replace(b"\r\n", b"\n")
    return files


def piece_of(name: str) -> str:
    """Returns the piece of an archive that a file is in. An update skips the unchanged pieces."""
    match name.split("/"):
        case ["solitaire", "games", game, *_, file]:
            # The games' code is much alike, and packs far better in one piece.
            return "games" if file.endswith(".pyc") else f"data-{game}"
    return "shared"


def zipped(files: Files) -> Files:
    """Returns an archive in pieces, to be joined in the order of their names.

    It is uncompressed, since xz packs each piece better as a whole.
    """
    buffer, pieces = io.BytesIO(), {}
    with zipfile.ZipFile(buffer, "w") as archive:
        for piece, names in groupby(sorted(sorted(files), key=piece_of), piece_of):
            start = buffer.tell()
            for name in names:
                archive.writestr(zipfile.ZipInfo(name), files[name])
            pieces[piece] = buffer.getvalue()[start:]
        start = buffer.tell()
    return pieces | {"toc": buffer.getvalue()[start:]}


def write_wheel(version: str) -> str:
    """Writes the page's wheel, and returns its path."""
    path = f"/tmp/solitaire-{version}-{WHEEL_TAG}.whl"
    metadata = f"Metadata-Version: 2.1\nName: solitaire\nVersion: {version}\n"
    layout = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {WHEEL_TAG}\n"
    with WheelFile(path, "w", zipfile.ZIP_STORED) as wheel:
        for name, content in compiled(files_in("/source")).items():
            wheel.writestr(name, content)
        wheel.writestr(f"{wheel.dist_info_path}/METADATA", metadata)
        wheel.writestr(f"{wheel.dist_info_path}/WHEEL", layout)
    return path


async def install_engine(version: str) -> Files:
    """Installs the page's wheel with micropip, and returns an archive of what it installed."""
    await micropip.install(f"emfs:{write_wheel(version)}")
    installed = files_in(site.getsitepackages()[0])
    # The list of hashes is large, and serves only to uninstall.
    return zipped({name: installed[name] for name in installed if not name.endswith("/RECORD")})


def trim_library(imported: str) -> bytes:
    names = {line.removeprefix(f"{LIBRARY}/") for line in imported.splitlines()}
    with zipfile.ZipFile(LIBRARY) as library:
        sources = {name: library.read(name) for name in library.namelist() if name in names}
    return b"".join(zipped(compiled(sources | files_in("/stubs"))).values())
