"""Building a changed copy of the project, or an earlier one."""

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
    """It shares our packages, and what we have built."""
    (copy_project(folder) / "web/node_modules").symlink_to(builder.workspace() / "node_modules")
    return folder


def build_with(folder, additions):
    """The site, with some text added to the end of each of these files, new or old."""
    linked_copy(folder)
    for name, text in additions.items():
        (folder / name).parent.mkdir(exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)
    command = [sys.executable, "-m", "solitaire", "build", "site"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "engine"}, check=True)
    return folder / "site"


def checkout(name):
    """That commit's files. They are kept in .build/ for the next time."""
    commit = subprocess.check_output(["git", "rev-parse", "--verify", name], cwd=ROOT, text=True)
    folder = ROOT / ".build" / commit.strip()
    if not (folder / "build.py").exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", name], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
    return folder


def build_commit(name):
    """The site as that commit builds it."""
    folder = checkout(name)
    if not (folder / "dist").exists():
        subprocess.run([sys.executable, "build.py", "build"], cwd=folder, check=True)
    return folder / "dist"
