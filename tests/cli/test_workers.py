"""`solve --jobs`: how many cores it counts, and processes that are killed."""

import json
import os
import signal
import subprocess
import sys

import pytest

from solitaire.cli.cores import usable_cores
from tests.support.command import GOOD

ON_TWO_CORES = [
    sys.executable,
    "-c",
    """
import os, signal, sys
from solitaire.cli import answers, batch, main

def verdict(game, solved=answers.verdict, **options):
    if game.deal == 13:
        with open(sys.argv[1]) as go_ahead:
            go_ahead.read()
        os.kill(os.getpid(), signal.SIGKILL)
    return solved(game, **options)

import multiprocessing
multiprocessing.set_start_method("fork")
answers.verdict, batch.usable_cores = verdict, lambda: 2
sys.exit(main(["solve", "--jobs", "2", "--json", "--summary", "--seconds", "300"]))
""",
]
"""The worker that gets deal 13 is killed, once the named pipe has been opened and closed."""
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def test_a_killed_worker_ends_the_study_with_what_it_has(tmp_path):
    os.mkfifo(go_ahead := tmp_path / "go")
    with subprocess.Popen([*ON_TWO_CORES, go_ahead], **PIPES, text=True) as process:
        print(GOOD, '{"mode": "klondike-1", "deal": 13}', sep="\n", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        go_ahead.write_text("")
        summary, complaint = process.stderr.read().splitlines()
        assert (process.wait(), process.stdout.read()) == (1, "")
    assert summary.startswith("klondike-1: 1 winnable")
    assert "a worker was killed" in complaint
    assert "from line 2 on" in complaint


def test_no_worker_outlives_a_command_that_is_killed():
    with subprocess.Popen(ON_TWO_CORES, **PIPES, text=True) as process:
        print(GOOD, file=process.stdin, flush=True)
        process.stdout.readline()
        process.kill()
        # The workers share its output, so that ends only when they have.
        assert (process.stdout.read(), process.wait()) == ("", -signal.SIGKILL)


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("", {}, 6),
        ("0::/", {"cpu.max": "max 100000"}, 6),
        ("0::/", {"cpu.max": "250000 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "900000 100000"}, 6),
        ("0::/a/b", {"a/cpu.max": "300000 100000", "a/b/cpu.max": "max 100000"}, 3),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "1000"}, 6),
        (
            "3:cpuset:/\n2:cpu,cpuacct:/docker/1f",
            {"cpu,cpuacct/cpu.cfs_quota_us": "4000", "cpu,cpuacct/cpu.cfs_period_us": "1000"},
            4,
        ),
    ],
)
def test_only_the_cores_of_the_affinity_and_the_quota_count(
    tmp_path, monkeypatch, groups, files, cores
):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(6)), raising=False)
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (texts | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores
