"""Builds a changed copy of the project, or an earlier commit."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from solitaire.site import builder

ROOT = Path(__file__).parents[2]
LAST_RELEASE = "13c1d86"
NEXT_VERSION = {
    "web/styles/base.css": ":root { --next: 1 }",
    "engine/solitaire/core/messages.py": "Message.as_json = 'The next engine'\n",
}


def copy_project(folder):
    ignore = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("engine", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=ignore)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def linked_copy(folder):
    """Copies the project, and links the copy to this checkout's packages and cached builds."""
    (copy_project(folder) / "web/node_modules").symlink_to(builder.workspace() / "node_modules")
    return folder


def build_with(folder, additions):
    """Returns the site, built with each text added to the end of its file, new or old."""
    linked_copy(folder)
    for name, text in additions.items():
        (folder / name).parent.mkdir(exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)
    command = [sys.executable, "-m", "solitaire", "build", "site"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "engine"}, check=True)
    return folder / "site"


def find_commit(name, project=ROOT):
    """Returns the commit's full hash, or exits with a message that says how to get the commit."""

    def ask_git(*arguments):
        command = ["git", "rev-parse", *arguments]
        return subprocess.run(command, cwd=project, capture_output=True, text=True).stdout.strip()

    if not shutil.which("git"):
        remedy = "git is not on PATH. Install it."
    elif not (project / ".git").exists():
        remedy = "this folder has no history. Get the project with `git clone`."
    elif commit := ask_git("--verify", "--quiet", f"{name}^{{commit}}"):
        return commit
    elif ask_git("--is-shallow-repository") == "true":
        remedy = "this clone is shallow. Run `git fetch --unshallow`."
    else:
        remedy = "this clone does not have it. Fetch it from the project's repository."
    sys.exit(f"Commit {name} has to be built from git's history, but {remedy}")


def checkout(name):
    """Returns a folder with that commit's files. It is kept in .build/ for the next time."""
    folder = ROOT / ".build" / find_commit(name)
    if not (folder / "build.py").exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", name], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
    return folder


def build_commit(name):
    """Returns the site as that commit builds it."""
    folder = checkout(name)
    if not (folder / "dist").exists():
        subprocess.run([sys.executable, "build.py", "build"], cwd=folder, check=True)
    return folder / "dist"


if __name__ == "__main__":
    find_commit(LAST_RELEASE)
