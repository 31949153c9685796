"""Building the static site. Node does the work; this finds the sources and keeps the result."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from solitaire import __version__
from solitaire.formats.jsondata import compact
from solitaire.formats.puzzles import FILE as PUZZLES
from solitaire.formats.puzzles import shipped_text
from solitaire.games import all_modes
from solitaire.site import BuildError
from solitaire.site.export import static_data
from solitaire.site.openings import prepare, prepared_deals
from solitaire.site.phrases import SHIPPED, Phrase, phrases

PACKAGE = Path(__file__).resolve().parents[1]
IS_INSTALLED = (PACKAGE / "web").is_dir()
WEB = PACKAGE / "web" if IS_INSTALLED else PACKAGE.parents[1] / "web"
OLDEST_NODE = 20
KEPT_BUILDS = 6
# What Python, npm, editors and file managers leave among the sources.
LITTER = ("__pycache__", "node_modules", ".*", "*~", "#*", "Thumbs.db", "desktop.ini")


def _files(root: Path, *left_out: str) -> dict[str, Path]:
    def is_source(name: str) -> bool:
        return not any(fnmatch(name, pattern) for pattern in LITTER + left_out)

    found = {}
    for folder, folders, names in os.walk(root):
        folders[:] = filter(is_source, folders)
        for path in (Path(folder, name) for name in filter(is_source, names)):
            found[path.relative_to(root).as_posix()] = path
    return dict(sorted(found.items()))


def engine_files() -> dict[str, Path]:
    """Returns the files that go into the page's wheel."""
    return _files(PACKAGE, "cli", "site", "web", "locales", "__main__.py", "py.typed", PUZZLES)


def collections() -> dict[str, str]:
    """Returns the text of each game's puzzles, which the page fetches only when they are wanted."""
    return {mode.game: text for mode in all_modes().values() if (text := shipped_text(mode))}


def web_files() -> dict[str, Path]:
    return _files(WEB, "test", "*.md")


def catalogue_files() -> dict[str, Path]:
    """Returns the translations: each game's own, and those of everything else."""
    homes = {
        "engine/solitaire/": (PACKAGE, "games/*/locales/*.json"),
        "web/": (WEB, "locales/*.json"),
    }
    return {
        prefix + path.relative_to(root).as_posix(): path
        for prefix, (root, pattern) in homes.items()
        for path in sorted(root.glob(pattern))
        if path.stem != "en" and not path.name.startswith(".")
    }


def all_phrases() -> dict[str, Phrase]:
    return phrases(engine_files(), WEB / "locales" / "en.json")


def _fingerprint(files: Mapping[str, Path], extra: str = "") -> str:
    digest = hashlib.sha256(extra.encode())
    for name, path in files.items():
        # The line ends that git gives a checkout make no difference to the site.
        content = path.read_bytes().replace(b"\r\n", b"\n")
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:16]


def sources_fingerprint() -> str:
    engine = _fingerprint(engine_files() | catalogue_files(), compact(collections()))
    return engine + _fingerprint(web_files())


def _tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} is not on PATH: install Node.js {OLDEST_NODE} or later")
    return path


def _run(task: str, command: list[str], folder: Path) -> None:
    if subprocess.run(command, cwd=folder, stdout=sys.stderr, check=False).returncode:
        raise BuildError(f"{task} failed: see its messages above")


def workspace() -> Path:
    """Returns the web folder with its npm packages: the checkout's, or a copy in the cache."""
    folder = WEB
    if IS_INSTALLED:
        cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = Path(cache or Path.home() / ".cache", "solitaire", _fingerprint(web_files()))
        shutil.copytree(WEB, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    lock = (folder / "package-lock.json").read_text("utf-8")
    stamp = folder / "node_modules" / ".installed-lock"
    if not stamp.exists() or stamp.read_text("utf-8") != lock:
        version = subprocess.check_output([_tool("node"), "--version"], text=True).strip()
        if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
            raise BuildError(f"Node.js {OLDEST_NODE} or later is needed, and this is {version}")
        print("Installing the site's packages...", file=sys.stderr)
        which = "--omit=dev" if IS_INSTALLED else "--include=dev"
        # The card art names React as a peer, which we have no use for.
        flags = [which, "--legacy-peer-deps", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run("`npm ci`", [_tool("npm"), "ci", *flags], folder)
        stamp.write_text(lock, "utf-8")
    return folder


def _made(name: str, fingerprint: str, make: Callable[[Path], None]) -> Path:
    """Returns the folder that `make` fills, and runs it only if its inputs have changed."""
    cache = workspace() / "node_modules" / ".cache" / "solitaire" / name
    result = cache / fingerprint
    if not result.exists():
        print(f"Preparing the {name}...", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        by_age = sorted(cache.iterdir(), key=lambda path: path.stat().st_mtime)
        for outdated in by_age[:-KEPT_BUILDS]:
            shutil.rmtree(outdated, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            out = Path(scratch, "out")
            out.mkdir()
            make(out)
            # Another build may have got there first.
            with suppress(OSError):
                out.rename(result)
    os.utime(result)
    return result


def _made_by_node(tool: str, fingerprint: str, job: Callable[[], Mapping[str, object]]) -> Path:
    def make(out: Path) -> None:
        job_file = out.with_name("job.json")
        job_file.write_text(compact({**job(), "out": str(out)}), "utf-8")
        _run(f"tools/{tool}.js", [_tool("node"), f"tools/{tool}.js", str(job_file)], workspace())

    return _made(tool, fingerprint, make)


def _tools(*names: str) -> dict[str, Path]:
    return {name: WEB / "tools" / name for name in (*names, "python.js", "../package-lock.json")}


def python_tools() -> Path:
    """Returns a folder with the wheels of the packages that the build runs inside Pyodide."""
    wanted = WEB / "tools" / "requirements.txt"

    def download(out: Path) -> None:
        python = sys.executable
        if not find_spec("pip"):  # As in the environments of uv and pipx.
            venv.create(out.with_name("venv"), with_pip=True, symlinks=os.name != "nt")
            python = str(
                out.with_name("venv") / ("Scripts" if os.name == "nt" else "bin") / "python"
            )
        flags = ["--quiet", "--no-deps", "--python-version=3.14", "--disable-pip-version-check"]
        _run("`pip download`", [python, "-m", "pip", "download", *flags, "-r", str(wanted)], out)

    return _made("installer", _fingerprint({"": wanted}), download)


def micropip() -> Path:
    """Returns micropip's wheel, which Pyodide's npm package lacks."""
    return next(python_tools().glob("micropip-*.whl"))


def interpreter() -> Path:
    """Returns a folder with Pyodide's script and WebAssembly, plain and packed."""
    return _made_by_node("interpreter", _fingerprint(_tools("interpreter.js", "wasm.js")), dict)


def runtime() -> Path:
    """Returns a folder with the installed engine and the trimmed library, plain and packed."""
    sources = {"engine": engine_files(), "stubs": _files(WEB / "tools" / "stubs")}
    inputs = _tools("runtime.js", "pack.py", "imports.py", "requirements.txt")
    wheels = {path.name: str(path) for path in sorted(python_tools().iterdir())}
    job: dict[str, object] = {"wheels": wheels, "version": __version__}
    for kind, files in sources.items():
        inputs |= {f"{kind}/{name}": path for name, path in files.items()}
        job[kind] = {name: str(path) for name, path in files.items()}
    return _made_by_node("runtime", _fingerprint(inputs), lambda: job)


def openings() -> Path:
    """Returns a folder with a file for each prepared deal, named MODE/NUMBER."""

    def write(out: Path) -> None:
        for mode in all_modes().values():
            (out / mode.name).mkdir()
            for deal in prepared_deals(mode):
                (out / mode.name / str(deal)).write_text(compact(prepare(mode, deal)), "utf-8")

    inputs = engine_files() | {"site/openings.py": PACKAGE / "site" / "openings.py"}
    return _made("openings", _fingerprint(inputs), write)


def catalogues(complete: Sequence[str] = SHIPPED) -> Path:
    """Returns a folder with each language's messages, checked and parsed."""
    sources, files = web_files(), catalogue_files()

    def job() -> dict[str, object]:
        return {
            "phrases": all_phrases(),
            "files": [
                {
                    "name": name,
                    "path": str(path),
                    "language": path.stem.lower(),
                    "game": "" if name.startswith("web/") else path.parents[1].name,
                }
                for name, path in files.items()
            ],
            "scripts": [name for name in sources if name.endswith(".js")],
            "complete": complete,
        }

    inputs = engine_files() | sources | files | {"site/phrases.py": PACKAGE / "site" / "phrases.py"}
    return _made_by_node("catalogues", _fingerprint(inputs, " ".join(complete)), job)


def build() -> Path:
    """Returns a folder with the whole site."""
    parts = {"catalogues": catalogues()}  # It is the quickest to find fault.
    parts |= {"interpreter": interpreter(), "runtime": runtime(), "openings": openings()}
    data, puzzles, sources = static_data(), collections(), web_files()
    version = _fingerprint(sources, compact([data, puzzles, *(p.name for p in parts.values())]))
    job = {"sources": list(sources), "data": data, "puzzles": puzzles, "version": version}
    job |= {name: str(path) for name, path in parts.items()}
    return _made_by_node("site", version, lambda: job)


def publish(target: Path) -> None:
    """Writes the site into a folder, replacing an earlier build and nothing else."""
    worker = target / "sw.js"
    is_ours = worker.is_file() and b"solitaire:" in worker.read_bytes()
    if target.is_file():
        raise BuildError(f"{target} is a file, not a folder")
    built = build()
    clashes = [path.name for path in built.iterdir() if (target / path.name).exists()]
    if clashes and not is_ours:
        raise BuildError(f"{target} already has {clashes[0]}, and is not a build of this site")
    shutil.rmtree(target / "assets", ignore_errors=True)
    # With today's date, or a host would tell a browser that a build from the cache is not new.
    shutil.copytree(built, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    # GitHub Pages then serves the files as they are.
    (target / ".nojekyll").touch()
    print(f"Wrote the site to {target}")
