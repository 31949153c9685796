"""Running a command in the test's own process, since starting another costs more than most do.

Tests of pipes, signals and workers need a real process, which `tests.support.command` starts.
"""

import json
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory
from unittest.mock import patch

from solitaire.cli import main


def run(*arguments, given=b""):
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "err"))
        stdin.write_bytes(given)
        with (
            patch.object(sys, "stdin", stdin.open()),
            patch.object(sys, "stdout", stdout.open("w", encoding="utf-8")),
            patch.object(sys, "stderr", stderr.open("w", encoding="utf-8")),
            sys.stdin,
            sys.stdout,
            sys.stderr,
        ):
            try:
                status = main(list(arguments))
            except SystemExit as stop:
                status = stop.code
        return CompletedProcess(arguments, status, stdout.read_bytes(), stderr.read_bytes())


def answers(*arguments, given):
    done = run(*arguments, "--json", given=given if isinstance(given, bytes) else given.encode())
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]
