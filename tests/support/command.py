"""Runs the `solitaire` command."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "solitaire"]
GOOD = '{"id": "good", "mode": "klondike-1", "deal": 5}'


def run(*arguments, given=b""):
    return subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, check=False)


def answers(*arguments, given):
    done = run(*arguments, "--json", given=given if isinstance(given, bytes) else given.encode())
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]
