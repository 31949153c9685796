"""The one entry point. It sets up what is missing, then builds, serves, tests or benchmarks.

python build.py serve [--port N]   build the site and serve it on loopback
python build.py build [DIR]        write the site (to dist/ by default)
python build.py test [PYTEST...]   every check and test; with arguments, only those tests
python build.py quick              the checks, and the engine's quicker tests
python build.py types              generate the page's types from the protocol
python build.py languages [TAG...] check the catalogues, and that those named are complete
python build.py browsers           play offline in Firefox and WebKit; update from the last release
python build.py bench [OPTIONS]    measure the hints, the solvers and the page (see --help)
python build.py train WHAT         make one of the shipped sets of weights again (see --help)
python build.py puzzles MODE       mine, verify and rate more puzzles (see --help)
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
ONE_FOR_EACH_CORE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
# A browser test often waits, so it takes more processes than cores to keep the cores busy.
FOUR_AT_ONCE = ("--numprocesses=4", "--dist=worksteal")


def run(*command: str, folder: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=folder, check=False).returncode:
        sys.exit(status)


def python(*arguments: str) -> None:
    run(PYTHON, *arguments)


def solitaire(*arguments: str) -> None:
    """Runs the engine's command straight from the checkout, since it needs nothing but Python."""
    sys.path.insert(0, str(ROOT / "engine"))
    from solitaire.cli import main

    sys.exit(main(list(arguments)))


def set_up_tools() -> None:
    """Makes a virtual environment with the pinned tools, and makes it again when they change."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing the tools into .venv...", flush=True)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        python("-m", "pip", "install", "--quiet", "--editable", ".[dev]")
        stamp.write_text(wanted)


def set_up_site() -> None:
    set_up_tools()
    python("-m", "solitaire", "build", str(ROOT / "dist"))


def check() -> None:
    """Runs the checks side by side, prints each one's output whole, and exits if any failed."""
    npm = [shutil.which("npm") or "npm", "--prefix=web", "run", "--silent"]
    commands = [
        [PYTHON, "-m", "mypy"],
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [str(Path(PYTHON).with_name("lint-imports")), "--no-cache"],
        *([*npm, script] for script in ("lint", "types", "test")),
    ]

    def run_quietly(command: list[str]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    failed = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done in pool.map(run_quietly, commands):
            sys.stdout.buffer.write(done.stdout)
            sys.stdout.flush()
            if done.returncode:
                failed.append(" ".join(done.args))
    if failed:
        sys.exit("\n".join(["These checks failed:", *failed]))


def quick() -> None:
    set_up_tools()
    python("-c", "from solitaire.site import builder; builder.workspace()")
    check()
    python("-m", "pytest", "tests", "--ignore=tests/cli", "-m", "not slow", *ONE_FOR_EACH_CORE)


def test(*arguments: str) -> None:
    set_up_site()
    if not arguments:
        check()
    python("-m", "e2e.support.chromium")
    python("-m", "pytest", *(arguments or FOUR_AT_ONCE))


def types() -> None:
    sys.path.insert(0, str(ROOT / "engine"))
    from solitaire.site.typescript import declarations

    (ROOT / "web/engine/protocol.d.ts").write_bytes(declarations().encode())


def languages(*tags: str) -> None:
    sys.path.insert(0, str(ROOT / "engine"))
    from solitaire.site import BuildError, builder, phrases

    try:
        builder.catalogues(tags or phrases.SHIPPED)
    except BuildError as error:
        sys.exit(str(error))


def browsers(*arguments: str) -> None:
    set_up_tools()
    python("-m", "e2e.support.builds")  # It stops here if the clone lacks the last release.
    set_up_site()
    python("-m", "pytest", "e2e/other_browsers.py", "e2e/last_release.py", *arguments)


def bench(*arguments: str) -> None:
    set_up_site()
    python("-m", "e2e.bench", *arguments)


def train(*arguments: str) -> None:
    set_up_tools()
    python("-m", "training", *arguments)


def puzzles(*arguments: str) -> None:
    set_up_tools()
    python("-m", "training.puzzles", *arguments)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed.")
    command, *arguments = sys.argv[1:] or [""]
    tasks = {f.__name__: f for f in (test, languages, browsers, bench, train, puzzles)}
    if command == "serve":
        solitaire("serve", *arguments)
    elif command == "build":
        solitaire("build", *(arguments or [str(ROOT / "dist")]))
    elif command == "quick":
        quick()
    elif command == "types":
        types()
    elif command in tasks:
        tasks[command](*arguments)
    else:
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else 2)


if __name__ == "__main__":
    main()
