"""Makes the page's two archives, of the engine and of the library. It runs in stock Pyodide.

Stock Pyodide compiles its library from source at every start. The page gets bytecode instead,
and only of the modules that Pyodide and the engine import. `stubs` takes the place of
Pyodide's event loop, package installer and introspection, which are most of what it imports.
"""

import io
import marshal
import site
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import micropip
from wheel.wheelfile import WheelFile

LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
WHEEL_TAG = f"py{sys.version_info.major}{sys.version_info.minor}-none-any"

Files = dict[str, bytes]


def files_in(folder: str) -> Files:
    paths = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compiled(sources: Files) -> Files:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Never checked against a source.
    files = {}
    for name, source in sorted(sources.items()):
        if name.endswith(".py"):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            files[f"{name}c"] = header + marshal.dumps(code)
        else:
            # Git may have given a text file Windows line ends.
            files[name] = source if b"\0" in source else source.replace(b"\r\n", b"\n")
    return files


def zipped(files: Files) -> bytes:
    """Returns an uncompressed archive, since xz packs it better as a whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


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


async def install_engine(version: str) -> bytes:
    """Installs the page's wheel with micropip, and returns an archive of what it installed."""
    await micropip.install(f"emfs:{write_wheel(version)}")
    return zipped(files_in(site.getsitepackages()[0]))


def trim_library(imported: str) -> bytes:
    names = {line.removeprefix(f"{LIBRARY}/") for line in imported.splitlines()}
    with zipfile.ZipFile(LIBRARY) as library:
        sources = {name: library.read(name) for name in library.namelist() if name in names}
    return zipped(compiled(sources | files_in("/stubs")))
