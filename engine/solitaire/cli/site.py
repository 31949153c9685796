"""Building the static site. Node does the work; this finds the sources and keeps the result."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from solitaire.cli.export import static_data

PACKAGE = Path(__file__).resolve().parents[1]
IS_INSTALLED = (PACKAGE / "web").is_dir()
WEB = PACKAGE / "web" if IS_INSTALLED else PACKAGE.parents[1] / "web"
OLDEST_NODE = 20
KEPT_BUILDS = 6


class BuildError(Exception):
    """The message says what to do about it."""


def _files(root: Path, *left_out: str) -> dict[str, Path]:
    found = {}
    for folder, folders, names in os.walk(root):
        folders[:] = set(folders) - {"__pycache__", "node_modules", *left_out}
        for path in (Path(folder, name) for name in names if name not in left_out):
            found[path.relative_to(root).as_posix()] = path
    return dict(sorted(found.items()))


def engine_files() -> dict[str, Path]:
    """What goes into the page's wheel."""
    return _files(PACKAGE, "cli", "web", "__main__.py", "py.typed")


def web_files() -> dict[str, Path]:
    return _files(WEB)


def _fingerprint(files: Mapping[str, Path], extra: str = "") -> str:
    digest = hashlib.sha256(extra.encode())
    for name, path in files.items():
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} is not on PATH: install Node.js {OLDEST_NODE} or later")
    return path


def _run(command: list[str], folder: Path) -> None:
    if subprocess.run(command, cwd=folder, stdout=sys.stderr, check=False).returncode:
        raise BuildError(f"`{Path(command[0]).name} {command[1]}` failed: see its messages above")


def workspace() -> Path:
    """The web sources with their packages: in place in a checkout, else in the user's cache."""
    folder = WEB
    if IS_INSTALLED:
        cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = Path(cache or Path.home() / ".cache", "solitaire", _fingerprint(web_files()))
        shutil.copytree(WEB, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    lock = (folder / "package-lock.json").read_bytes()
    stamp = folder / "node_modules" / ".installed-lock"
    if not stamp.exists() or stamp.read_bytes() != lock:
        version = subprocess.check_output([_tool("node"), "--version"], text=True).strip()
        if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
            raise BuildError(f"Node.js {OLDEST_NODE} or later is needed, and this is {version}")
        print("Installing the site's packages...", file=sys.stderr)
        which = "--omit=dev" if IS_INSTALLED else "--include=dev"
        # The card art names React as a peer, which we have no use for.
        flags = [which, "--legacy-peer-deps", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run([_tool("npm"), "ci", *flags], folder)
        stamp.write_bytes(lock)
    return folder


def _made(folder: Path, tool: str, fingerprint: str, job: Mapping[str, object]) -> Path:
    """What one of the web tools makes. It runs only if its inputs have changed."""
    cache = folder / "node_modules" / ".cache" / "solitaire" / tool
    result = cache / fingerprint
    if not result.exists():
        print(f"Building the {tool}...", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        for outdated in sorted(cache.iterdir(), key=lambda path: path.stat().st_mtime)[
            :-KEPT_BUILDS
        ]:
            shutil.rmtree(outdated, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            out, job_file = Path(scratch, "out"), Path(scratch, "job.json")
            out.mkdir()
            job_file.write_text(json.dumps({**job, "out": str(out)}), "utf-8")
            _run([_tool("node"), f"tools/{tool}.js", str(job_file)], folder)
            if not result.exists():
                out.rename(result)
    os.utime(result)
    return result


def runtime() -> Path:
    """A folder with the page's wheel and its cut of the standard library, both as bytecode."""
    folder = workspace()
    sources = {f"solitaire/{name}": path for name, path in engine_files().items()}
    sources |= _files(folder / "tools")
    job = {"sources": {name: str(path) for name, path in sources.items()}}
    inputs = sources | {"lock": WEB / "package-lock.json"}
    return _made(folder, "runtime", _fingerprint(inputs), job)


def build() -> Path:
    """A folder with the whole site."""
    packed, data = runtime(), static_data()
    version = _fingerprint(web_files(), packed.name + json.dumps(data))
    job = {"runtime": str(packed), "data": data, "version": version}
    return _made(workspace(), "site", version, job)


def publish(target: Path) -> None:
    """Write the site into a folder, replacing an earlier build and nothing else."""
    worker = target / "sw.js"
    is_ours = worker.is_file() and b"solitaire:" in worker.read_bytes()
    if target.is_file():
        raise BuildError(f"{target} is a file, not a folder")
    built = build()
    clashes = [path.name for path in built.iterdir() if (target / path.name).exists()]
    if clashes and not is_ours:
        raise BuildError(f"{target} already has {clashes[0]}, and is not a build of this site")
    shutil.rmtree(target / "assets", ignore_errors=True)
    shutil.copytree(built, target, dirs_exist_ok=True)
    print(f"Wrote the site to {target}")
