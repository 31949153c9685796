"""Hints, fair advice and their words."""

from functools import partial

import pytest

from solitaire.analysis.advice import fair_advice
from solitaire.analysis.forks import fork_from_advice
from solitaire.coach.words import explain
from solitaire.core.fair import Observation
from solitaire.core.moves import notation
from solitaire.core.names import Names
from solitaire.core.search import complete
from solitaire.core.steps import step_of, steps_of
from solitaire.core.teaching import Sketch
from solitaire.games import find_mode
from solitaire.games.spider.rules import COLUMNS
from tests.support.games import hinted_game, run_of, start_of
from tests.support.page import Page

MODE = find_mode("spider-2")
RULES, ADVISOR = MODE.rules, MODE.advisor
ACES = dict.fromkeys(COLUMNS, "AH")
ROW = "2C 2D 2H 3C 3D 3H 4C 4D 4H 5C"


def sketched(**piles):
    return Sketch((ACES | piles,)).position(RULES)._replace(is_stock_secret=True)


def told(position, line):
    moves = [move for move, _ in RULES.follow(position, line.split())]
    return str(explain(MODE, steps_of(RULES, position, moves), Names(MODE.table, position)).text)


def test_an_empty_column_that_only_a_split_can_fill_is_not_stuck_and_the_split_is_hinted():
    position = sketched(s=ROW, t1="9S 8S 7S", t2="")
    assert not complete(ADVISOR.is_stuck(position))
    assert notation(complete(ADVISOR.hint(position))) == "t1-t2 draw"
    assert told(position, "t1-t2 draw").endswith("Every column needs a card before you deal.")


def test_hints_and_advice_are_blind_to_the_hidden_cards_and_the_stock():
    positions = RULES.replay(start_of(MODE.name, 2), hinted_game(MODE.name, 2))
    for position in positions[:80:9]:
        other = Observation.of(position).sample(1)
        assert other.piles["s"] != position.piles["s"] or not position.piles["s"]
        assert complete(ADVISOR.hint(other)) == complete(ADVISOR.hint(position))
        assert complete(fair_advice(MODE, position)) == complete(fair_advice(MODE, other))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["spider-1", "spider-2", "spider-4"])
def test_advice_that_is_followed_a_move_at_a_time_never_comes_round_again(name):
    mode, position, seen = find_mode(name), start_of(name, 4), set()
    while line := complete(fair_advice(mode, position)).line:
        assert position not in seen
        seen.add(position)
        position = mode.rules.play(position, line[0])
    assert not position.piles["s"]


@pytest.mark.slow
def test_following_hints_uses_up_the_stock_and_ends_in_a_win_or_where_no_way_on_is_near():
    ends = []
    for deal in range(1, 7):
        end = RULES.replay(start_of(MODE.name, deal), hinted_game(MODE.name, deal))[-1]
        assert not end.piles["s"]
        assert not complete(ADVISOR.search(end, partial(ADVISOR.is_progress, end), 200)).line
        ends.append((RULES.is_won(end), complete(ADVISOR.is_stuck(end))))
    assert {(True, False), (False, True)} <= set(ends)


def test_auto_complete_waits_until_every_card_is_in_sight():
    upper, lower = run_of("S", "KQJT987"), run_of("S", "65432A")
    bare = dict.fromkeys(COLUMNS, "")
    assert notation(complete(ADVISOR.finish(sketched(**bare | {"t1": upper, "t2": lower})))) == (
        "t2-t1"
    )
    hidden = sketched(**bare | {"t1": upper, "t2": lower.replace(" ", " | ", 1)})
    assert complete(ADVISOR.finish(hidden)) is None


@pytest.mark.parametrize(
    ("piles", "line", "words"),
    [
        ({"t1": "JH 7S 6S", "t2": "9S 8S"}, "t1-t2", "makes a run of 4 in one suit"),
        ({"t1": "7S", "t2": "8H"}, "t1-t2", "empties a column"),
        ({"t1": "2S 2H | 7S", "t2": "8H"}, "t1-t2", "turns up a hidden card"),
        ({"t1": "2S | 7S", "t2": "8H"}, "t1-t2", "last hidden card"),
        ({"t1": run_of("S", "KQJT98765432"), "t2": "5H AS"}, "t2-t1", "completes a run"),
        (
            {"t1": "JH 7S 6H", "t2": "8S", "t3": "7H"},
            "t1-t3 t1-t2",
            "6 of hearts onto 7 of hearts. That makes a run of 2",
        ),
        (
            {"t1": "JH 7S 6S", "t2": "8H", "t3": "QH 7S 6S"},
            "t3-t2",
            "7 of spades (on the Queen of hearts) onto 8 of hearts",
        ),
    ],
)
def test_a_hint_says_what_its_move_is_for(piles, line, words):
    assert words in told(sketched(**piles), line)


@pytest.mark.parametrize(
    ("piles", "better", "played", "claim"),
    [
        ({"t1": "2S | 8S", "t2": "8H", "t3": "9S"}, "t2-t3", "t1-t3", "space.choose"),
        (
            {"t1": "2S | 8S", "t2": "8H 3S", "t3": "9S", "t4": "4S"},
            "t2-t4 t2-t3",
            "t1-t3",
            "space.keep_place",
        ),
        ({"t1": "2S | 7H", "t2": "8S", "t3": "8H"}, "t1-t3", "t1-t2", "suit.own"),
        ({"t1": "2S | 7H", "t2": "2S | 7S", "t3": "8H"}, "t1-t3", "t2-t3", "suit.choose"),
        ({"t1": "2S | 7S", "t2": "2S | 8H", "t3": "9S"}, "t2-t3", "t1-t2", "high.first"),
        ({"t1": "2S | KS", "t2": "", "t3": "2S | 5S", "t4": "6S"}, "t3-t4", "t1-t2", "spend.king"),
        ({"s": ROW, "t1": "JS 6S 5S", "t2": "7S"}, "t1-t2", "draw", "tidy.join"),
    ],
)
def test_a_better_move_is_told_from_a_tempting_one(piles, better, played, claim):
    position = sketched(**piles)
    steps = steps_of(RULES, position, [move for move, _ in RULES.follow(position, better.split())])
    rival = step_of(RULES, position, RULES.legal_move(position, played))
    assert rival.move in MODE.explainer.tempting(position)
    reason = MODE.explainer.contrast(fork_from_advice(RULES, rival, steps))
    assert reason.claim.id == f"spider.{claim}"


def test_three_twins_in_one_column_are_told_apart():
    position = sketched(t1="7S 2H 7S 9H 7S")
    names = [str(Names(MODE.table, position).card(card)) for card in position.piles["t1"][::2]]
    assert len(set(names)) == 3


@pytest.mark.slow
def test_hints_alone_win_a_hard_deal_and_say_when_they_peek():
    page = Page(f"spider-4/{find_mode('spider-4').listed('hard')[0]}")
    assert " in 10" in page.answer("chances")["text"]
    peeks = []
    while not page.view["result"]:
        peeks.append(page.answer("hint")["text"].startswith("Peeking"))
        page.play([page.view["hint"]["move"]])
    assert set(peeks) == {True, False}
