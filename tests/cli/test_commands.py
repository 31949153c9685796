import json
import subprocess
import sys

import pytest

from solitaire.cli import deal_lists, translation
from solitaire.deals import listed
from solitaire.games import find_mode
from solitaire.record import parse_record
from tests.support.games import DATA, cases

COMMAND = [sys.executable, "-m", "solitaire"]
GOOD = '{"id": "good", "mode": "klondike-1", "deal": 5}'


def run(*arguments, given=b""):
    return subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, check=False)


def answers(*arguments, given):
    done = run(*arguments, "--json", given=given if isinstance(given, bytes) else given.encode())
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_deal_prints_a_record_that_show_draws():
    printed = run("deal", "klondike-3", "#1,234").stdout
    record = json.loads(printed)
    assert record["deal"] == parse_record(record).deal.number == 1234
    assert f"  t2  ## {record['tableau'][1][-2:]}\n" in run("show", given=printed).stdout.decode()
    assert run("deal", "crescent-5").stdout != run("deal", "crescent-5").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("deal", "spider"), "not a mode"),
        (("deal", "klondike-1", "0"), "not a deal number"),
        (("show", "no-such-file"), "no-such-file"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_it(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert cause in done.stderr.decode()


def test_show_agrees_with_the_cases():
    status, shown = answers("show", str(DATA / "positions.jsonl"), given="")
    assert status == 0
    for case, answer in zip(cases("positions.jsonl"), shown, strict=True):
        assert answer | case["expect"] | {"id": case["id"]} == answer


@pytest.mark.parametrize(
    "broken",
    [
        '{"mode": "klondike-1", "deal": ',
        '{"mode": "klondike-1", "moves": "draw',
        '{\n  "mode": klondike\n  "tableau": [\n    {"a": 1}\n  ]\n}',
        '{\n  "mode": "klondike\n  "deal": 1\n}',
        "words\nand more words",
        "[1, 2]",
        '{"mode": "klondike-1", "deal": 5, "moves": "shift"}',
        '{"a": "' + "x" * 9_000_000 + '"}',
    ],
    ids=lambda text: text[:40],
)
def test_a_broken_record_gets_one_error_and_the_others_their_answers(broken):
    status, (first, error, last) = answers("show", given=f"{GOOD}\n\n{broken}\n{GOOD}")
    assert (status, first, first["id"]) == (1, last, "good")
    assert error["error"].startswith("line 3: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_records_in_any_encoding_and_indentation(encoding):
    text = f"\n{json.dumps(json.loads(GOOD), indent=2)}\n\n   {GOOD}\n".replace("\n", "\r\n")
    assert answers("show", given=text.encode(encoding)) == answers("show", given=f"{GOOD}\n{GOOD}")


def test_each_answer_comes_before_the_next_record_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "show", "--json"], **pipes) as process:
        print(GOOD, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["id"] == "good"


def test_solve_gives_a_line_that_wins_or_a_proof_or_says_unknown():
    lost = '{"mode": "klondike-1", "deal": 20}'
    _, (won, proved) = answers("solve", "--seconds", "300", given=f"{GOOD}\n{lost}")
    record = parse_record(json.loads(GOOD) | {"moves": won["line"]})
    assert record.mode.rules.is_won(record.positions()[-1])
    assert (won["verdict"], proved["verdict"]) == ("winnable", "unwinnable")
    _, (hurried,) = answers("solve", "--seconds", "1e-9", given='{"mode": "crescent-3", "deal": 1}')
    assert (hurried["verdict"], hurried["line"]) == ("unknown", "")


def test_the_reserve_is_what_list_deals_makes():
    mode = find_mode("klondike-3")
    assert next(deal_lists.winnable_deals(mode, "easy")) == listed(mode, "easy")[0]


def test_the_phrases_come_from_the_engine_the_games_and_the_page():
    assert {"Drew {card}.", "Column 3", "Four-colour deck", "Undo"} <= set(translation.phrases())
