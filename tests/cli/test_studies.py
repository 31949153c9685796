"""Solving many deals: cores, progress, the summary, and being stopped."""

import json
import os
import pty
import re
import signal
import subprocess

import pytest

from solitaire.cli.summary import wilson
from tests.cli.in_process import run
from tests.support.command import COMMAND, GOOD, answers

DEALS = "".join(
    json.dumps({"id": number, "mode": "klondike-1", "deal": number}) + "\n"
    for number in (20, 5, 0, 4)
)
SOLVE = ("solve", "--seconds", "300")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def test_several_cores_give_the_same_answers_in_the_same_order():
    def solved(jobs):
        status, given = answers(*SOLVE, "--jobs", jobs, given=DEALS)
        return status, [answer | {"ms": 0} for answer in given]

    status, alone = solved("1")
    assert (status, [answer["id"] for answer in alone]) == (1, [20, 5, 0, 4])
    assert solved("0") == solved("9999") == (status, alone)


def test_the_summary_comes_last_and_keeps_out_of_json_lines():
    summary = (
        b"klondike-1: 2 winnable, 1 unwinnable, 0 unknown of 3;"
        b" 66.7% winnable (95% confidence interval 20.8% to 93.9%)\n"
    )
    assert run(*SOLVE, "--summary", given=DEALS.encode()).stdout.endswith(summary)
    done = run(*SOLVE, "--summary", "--json", given=DEALS.encode())
    assert (done.stdout.count(b"\n"), done.stderr) == (4, summary)


def test_an_unknown_verdict_may_be_either():
    said = run("solve", "--seconds", "1e-9", "--summary", given=GOOD.encode()).stdout
    assert said.endswith(b"0.0% to 100.0%)\n")


def test_the_interval_is_wilson_s():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_gets_a_bar_that_makes_way_for_answers_and_is_wiped_at_the_end(jobs):
    screen, terminal = pty.openpty()
    command = [*COMMAND, "solve", "--seconds", "1e-9", "--json", "--jobs", jobs]
    subprocess.run(command, input=DEALS.encode(), stdout=terminal, stderr=terminal, check=False)
    os.write(terminal, b"$")
    written = b""
    while not written.endswith(b"$"):
        written += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    *rows, last = written.decode().split("\r\n")
    assert [json.loads(as_shown(row))["id"] for row in rows] == [20, 5, 0, 4]
    assert re.search(r"100%\|.+\| 4/4 ", last)
    assert as_shown(last) == "$"


def as_shown(row):
    """Returns what stays on a terminal's row, where a carriage return leads to overwriting."""
    shown = ""
    for text in row.split("\r"):
        shown = text + shown[len(text) :]
    return shown.rstrip()


def heed_ctrl_c():
    """Restores Ctrl+C, which a shell makes background commands and their children ignore."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("stop", ["ctrl-c", "closed pipe"])
def test_a_study_that_is_stopped_ends_quietly_with_its_workers(jobs, stop):
    command = [*COMMAND, *SOLVE, "--jobs", jobs]
    options = {"text": True, "start_new_session": True, "preexec_fn": heed_ctrl_c}
    with subprocess.Popen(command, **PIPES, **options) as process:
        print(GOOD, file=process.stdin, flush=True)
        process.stdout.readline()
        if stop == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
            print(GOOD, file=process.stdin, flush=True)
        # The workers share standard error, so it ends only when they have.
        assert (process.stderr.read(), process.wait()) == ("", 130 if stop == "ctrl-c" else 1)
