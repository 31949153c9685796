"""Building a changed copy of the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from solitaire.cli import site

ROOT = Path(__file__).parents[2]


def copy_project(folder):
    ignore = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("engine", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=ignore)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def build_with(folder, additions):
    """The site, with some text added to the end of each of these files, new or old."""
    copy_project(folder)
    (folder / "web/node_modules").symlink_to(site.workspace() / "node_modules")
    for name, text in additions.items():
        (folder / name).parent.mkdir(exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)
    command = [sys.executable, "-m", "solitaire", "build", "site"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "engine"}, check=True)
    return folder / "site"
