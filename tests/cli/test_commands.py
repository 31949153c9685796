import json
import shlex
import subprocess
import sys

import pytest

import solitaire
from solitaire.cli import deal_lists, main
from solitaire.formats.records import parse_record
from solitaire.games import all_modes, find_mode
from tests.cli.in_process import answers, run
from tests.support.command import COMMAND, GOOD
from tests.support.games import DATA, cases, hinted_game


def test_deal_prints_a_record_that_show_draws():
    printed = run("deal", "klondike-3", "#1,234").stdout
    record = json.loads(printed)
    assert record["deal"] == parse_record(record).deal.number == 1234
    assert f"  t2  ## {record['tableau'][1][-2:]}\n" in run("show", given=printed).stdout.decode()
    assert run("deal", "crescent-5").stdout != run("deal", "crescent-5").stdout


def test_puzzles_prints_a_modes_own_as_records_that_show_reads():
    printed = run("puzzles", "klondike-3").stdout
    records = [json.loads(line) for line in printed.splitlines()]
    assert len(records) > 100
    assert {record["mode"] for record in records} == {"klondike-3"}
    for record, shown in zip(records, answers("show", given=printed)[1], strict=True):
        assert {record["answer"].split()[0], record["trap"]} <= set(shown["legal"])
        assert (shown["id"], bool(record["principle"]), record["rating"] > 0) == (
            record["id"],
            True,
            True,
        )
    assert run("puzzles", "vegas-1").stdout == b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("puzzles", "chess"), "not a mode"),
        (("deal", "spider"), "not a mode"),
        (("deal", "klondike-1", "0"), "not a deal number"),
        (("deal", "klondike-1", "9-3"), "runs backward"),
        (("deal", "klondike-1", "1-1000000000"), "not a deal number"),
        (("show", "--mode", "klondike"), "not a mode"),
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


@pytest.mark.parametrize("arguments", [["show"], ["advise"], ["solve", "--jobs", "2"]])
def test_each_answer_comes_before_the_next_record_is_read(arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *arguments, "--json"], **pipes) as process:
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


@pytest.mark.parametrize("kind", ["daily", "easy", "hard"])
def test_list_deals_prints_the_list_that_a_search_finds(kind):
    listed = run("list-deals", "klondike-3", kind).stdout.split()
    assert next(deal_lists.searched(find_mode("klondike-3"), kind)) == int(listed[0])


def test_list_deals_says_when_a_game_has_no_list(monkeypatch, capsys):
    monkeypatch.setitem(all_modes(), "freecell", find_mode("freecell")._replace(package=""))
    assert main(["list-deals", "freecell", "easy"]) == 1
    assert "--search finds some" in capsys.readouterr().err


@pytest.mark.parametrize("name", all_modes())
def test_a_search_finds_each_games_daily_list_again(name):
    mode = find_mode(name)
    assert next(deal_lists.searched(mode, "daily")) == mode.listed("daily")[0]


def test_the_phrases_come_from_the_engine_the_games_and_the_page(capsys):
    assert main(["phrases"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert {"Drew {card}.", "Column {n}", "Four-colour deck", "Undo"} <= set(printed.values())
    assert printed["klondike.name"] == "Klondike"
    assert printed["cause.too_many_moves"] == "there are more than {limit, number} moves"
    assert printed["cause.wrong_pile_size"].startswith("{n, plural, one {{pile} has # card ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", "--seconds", "x"), '"x" is not a number of seconds'),
        (("solve", "--seconds", "nan"), '"nan" is not a number of seconds'),
        (("solve", "--jobs", "-1"), '"-1" is not a number of cores'),
        (("serve", "--port", "99999"), '"99999" is not a port'),
        (("deal", "klondike-1", "1", "\x1b[2J"), "unrecognized arguments: ?[2J"),
        (("show", "\x1b[2J"), "?[2J: No such file"),
    ],
)
def test_a_complaint_is_in_plain_words_without_escapes(arguments, cause):
    said = run(*arguments).stderr.decode()
    assert cause in said
    assert "\x1b" not in said


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("show <&-", "standard input is closed: name a FILE"),
        ("solve --jobs 2 no-such-file", "no-such-file: No such file or directory"),
        ("deal klondike-1 >&-", "standard output is closed"),
        ("deal klondike-1 1</dev/null", "Bad file descriptor"),
    ],
)
def test_a_closed_stream_or_a_missing_file_gets_one_line(command, cause):
    done = subprocess.run(f"{shlex.join(COMMAND)} {command}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (1, f"solitaire: {cause}\n")


def test_ctrl_c_while_the_engine_loads_shows_no_traceback():
    code = """
import runpy, sys
def interrupt(event, details):
    if event == "import" and details[0] == "solitaire.core":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
runpy.run_module("solitaire", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", code, "show"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_show_gives_the_table_without_its_hidden_cards():
    _, (shown,) = answers("show", given=GOOD)
    assert shown["table"]["s"] == [None] * 24
    assert [card is None for card in shown["table"]["t3"]] == [True, True, False]


@pytest.mark.parametrize("numbers", ["999-1001", "999 – 1,001", "#999..#1001"])
def test_deal_prints_a_range(numbers):
    printed = run("deal", "crescent-3", numbers).stdout.splitlines()
    assert [json.loads(line)["deal"] for line in printed] == [999, 1000, 1001]


@pytest.mark.parametrize("mode", solitaire.modes())
def test_advise_gives_the_library_s_advice(mode):
    game = solitaire.Game(mode, 7)
    line, chance = advice = solitaire.advise(game)
    expected = {"id": None, "line": " ".join(map(str, line)), "chance": chance}
    expected |= {key: getattr(advice, key) for key in ("reason", "principle", "careful_chance")}
    assert advice.reason.endswith(".")
    assert (advice.careful_chance is None) == any(game.position.unknown().values())
    assert answers("advise", "--mode", mode, given='{"deal": 7}') == (0, [expected])
    assert line[0] in game.legal_moves


def test_review_says_where_each_game_turned():
    lost = {
        "id": 1,
        "mode": "klondike-3",
        "deal": 5,
        "moves": " ".join(hinted_game("klondike-3", 5)),
    }
    status, (turned, fresh) = answers("review", given=f"{json.dumps(lost)}\n{GOOD}")
    keys = ("move", "proved", "kind")
    assert (status, [turned[key] for key in ("id", *keys)]) == (0, [1, 77, True, "mistake"])
    assert turned["moments"][-1] == {"move": 77, "kind": "mistake", "principle": "mind-the-order"}
    assert 0 <= turned["accuracy"] < 0.3 < fresh["accuracy"] == 1
    assert [fresh[key] for key in (*keys, "line")] == [None, False, None, ""]
    game = solitaire.Game("klondike-3", 5)
    game.play([*lost["moves"].split()[:76], turned["line"]])
    assert game.is_won


def test_a_record_s_own_mode_counts():
    assert answers("show", "--mode", "crescent-3", given=GOOD) == answers("show", given=GOOD)


def test_solve_short_gives_a_shorter_win():
    game = solitaire.Game("klondike-1", 5)
    game.play(solitaire.solve(game, 300).line[:-30])
    given = json.dumps(game.to_record())
    _, (plain,) = answers("solve", "--seconds", "300", given=given)
    _, (short,) = answers("solve", "--seconds", "300", "--short", given=given)
    assert len(short["line"].split()) < len(plain["line"].split())
    game.play(short["line"])
    assert game.is_won
