"""Finds Chromium: from the CHROMIUM setting or PATH, or else Playwright's own download."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The shell is the same engine without the browser's own windows, which take time to make.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
ADVICE = (
    "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set "
    "CHROMIUM to the path of Chromium or Chrome."
)


def launch_options():
    """Returns the options that name the browser. Without a path, Playwright uses its download."""
    if chosen := os.environ.get("CHROMIUM"):
        path = shutil.which(chosen) or sys.exit(f"CHROMIUM={chosen} is not a program. {ADVICE}")
    else:
        path = next(filter(None, map(shutil.which, NAMES)), None)
    return {"executable_path": path} if path else {"channel": "chromium"}


def ensure():
    if "executable_path" in launch_options():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit(ADVICE)


if __name__ == "__main__":
    ensure()
