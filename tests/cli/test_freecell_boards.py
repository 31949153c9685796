"""Freecell Solver's boards on the command line."""

import subprocess

import pytest

from tests.cli.in_process import answers, run
from tests.games.freecell.test_freecell_layouts import BARE, BOARD, FORMS, FRESH, ROWS
from tests.support.command import COMMAND, GOOD


def test_a_file_may_hold_many_boards_and_a_bad_one_spoils_no_other():
    cut_short = "".join(BOARD.splitlines(True)[:5])
    boards = [FRESH, BARE, ROWS, cut_short, *FORMS, GOOD]
    status, found = answers("show", "--mode", "freecell", given="\n".join(boards).encode("utf-16"))
    fresh, error, others, last = found[:3], found[3], found[4:-1], found[-1]
    assert (status, len(found), last["id"]) == (1, len(boards), "good")
    assert error["error"].startswith("line 26: AC is missing")
    assert [answer["table"]["t1"][0] for answer in fresh] == ["JD"] * 3
    assert all(answer == others[0] for answer in others)
    assert others[0]["table"]["c4"] == ["KH"]


def test_a_board_is_solved_and_is_not_taken_for_another_game():
    assert answers("solve", given=BOARD)[1][0]["verdict"] == "winnable"
    _, (answer,) = answers("solve", "--mode", "klondike-1", given=BOARD)
    assert answer["error"].endswith("use --mode freecell")


def test_how_a_text_was_read_is_said_on_standard_error_and_without_its_escapes():
    done = run("show", "--json", given=f"Mine \x1b[2J\n{' '.join(ROWS.split())}\n".encode())
    assert (done.returncode, done.stdout) == (0, run("show", "--json", given=FRESH.encode()).stdout)
    title, order = done.stderr.decode().splitlines()
    assert title.startswith('solitaire: line 1: "Mine ?[2J" is no part of a layout')
    assert order.startswith(
        "solitaire: line 2: The 52 cards on one line were read in dealing order"
    )


def test_a_slip_is_named_by_its_line_in_the_file_and_spoils_no_bare_board_after_it():
    given = "\n".join([BARE, "Second try", BARE.replace("TC", "TX"), BARE[3:], BARE])
    _, (first, slip, short, last) = answers("show", given=given)
    assert (slip["error"], short["error"]) == (
        'line 17: "TX" is not a card',
        "line 18: JD is missing",
    )
    assert first == last == answers("show", given=FRESH)[1][0]


@pytest.mark.parametrize("text", ["Hello there", "[my deals]", "{to do}", "617", '"quoted"'])
def test_plain_text_is_not_called_json(text):
    status, (answer,) = answers("show", given=text)
    assert (status, answer["error"]) == (1, f'line 1: "{text}" is neither a layout nor a record')


@pytest.mark.parametrize("text", [BOARD.strip(), BARE, ROWS], ids=["headed", "bare", "rows"])
def test_a_whole_board_is_answered_before_the_next_is_read(text):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "show"], **pipes) as process:
        print(text, file=process.stdin, flush=True)
        assert process.stdout.readline().startswith("freecell")
