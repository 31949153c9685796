"""What the coach says in Crescent."""

import pytest

from solitaire.coach.words import explain
from solitaire.core.claims import Fork
from solitaire.core.names import Names
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.steps import steps_of
from solitaire.core.teaching import Sketch
from solitaire.games import find_mode
from solitaire.games.crescent.lines import way_to
from tests.claims.checking import holds
from tests.support.games import start_of

MODE = find_mode("crescent-3")
RULES = MODE.rules
MET = {"aS": "AS 2S 3S 4S 5S 6S", "kS": "KS QS JS TS 9S 8S 7S"}


def table(piles):
    return Sketch((piles,), redeals=2).position(RULES)


def steps(position, line):
    return steps_of(RULES, position, [move for move, _ in RULES.follow(position, line.split())])


def hint(position, line):
    return str(explain(MODE, steps(position, line), Names(MODE.table, position)).text)


def lesson(position, played, better):
    """Returns the id of the principle that separates two ways, and its words."""
    reason = MODE.explainer.contrast(
        Fork(*steps(position, played), steps(position, better), 0, False)
    )
    if not (reason and reason.principle):
        return None
    assert holds(RULES, reason)
    return reason.principle.id, str(reason.claim.text(Names(MODE.table, position)))


@pytest.mark.parametrize(
    ("piles", "line", "text"),
    [
        # The 7 is due, and goes home only once the 8 has left it again.
        (
            {"aH": "AH 2H 3H 4H 5H 6H", "t1": "2D 8H", "t2": "QC 7H", "t3": "4C 9H"},
            "t1-t2 t1-aD t2-t3 t2-aH t3-aH",
            "8 of hearts onto 7 of hearts. That frees the 2 of diamonds to go home.",
        ),
        # The 2 does make a place for the other Ace, but nobody would read it so.
        (
            {"t1": "9D 2C", "t2": "5H AC", "t3": "JS AC"},
            "t1-t2 t3-t2",
            "2 of clubs onto Ace of clubs (on the 5 of hearts).",
        ),
    ],
)
def test_a_card_that_is_covered_is_not_said_to_gain_by_it(piles, line, text):
    assert hint(table(piles), line) == text


def test_a_card_that_goes_home_with_more_to_follow_needs_no_reason():
    position = table({"t1": "9D 3H 2H", "t2": "5C 4H"})
    assert hint(position, "t1-aH t1-aH t2-aH") == "2 of hearts to the A foundation."


def test_crossings_are_one_idea_that_names_the_card_to_be_admitted():
    assert hint(table({**MET, "t1": "2H QS"}), "kS-aS " * 5 + "t1-aS") == (
        "7 of spades across to the A foundation, and the next 4 cards too. "
        "That lines up the crossing for the Queen of spades."
    )


def test_a_shift_counts_only_the_cards_that_can_all_go_home():
    position = table({**MET, "t1": "2S 9D", "t2": "QS 4C", "t3": "6S JH"})
    text = "Shift. That brings up the 6 of spades, which can go home."
    assert hint(position, "shift t3-kS") == text


@pytest.mark.parametrize(
    ("piles", "played", "better", "principle", "text"),
    [
        (
            {"t1": "JC 2H 8S", "t2": "4D 9S"},
            "shift",
            "t1-t2 t1-aH shift",
            "finish",
            "Before you shift, get the 2 of hearts home: it takes 2 moves.",
        ),
        (
            {"t1": "2D JC 3D 8S", "t2": "4H 9S"},
            "shift",
            "t1-t2 shift t1-aD t1-aD",
            "prepare",
            "Uncover the 3 of diamonds before you shift, so that only one card ends up on it.",
        ),
        (
            {**MET, "t1": "JD 6S", "t2": "2H 9S"},
            "t1-kS",
            "kS-aS kS-aS t2-aS t2-aH",
            "crossing",
            "Use the spades’ only crossing for the 9 of spades, which blocks the 2 of hearts.",
        ),
        (
            {"t1": "9S 2D", "t2": "2C 2D"},
            "t1-aD",
            "t2-aD t2-aC",
            "twin",
            "Send home the 2 of diamonds that blocks the 2 of clubs, not its twin.",
        ),
        (
            {"t1": "2C", "t2": "9H 3C"},
            "t1-aC",
            "t2-t1",
            "pile",
            "Do not empty the pile that holds the 2 of clubs: it is a place for the 3 of clubs.",
        ),
        (
            {"t1": "4C 2H", "t2": "2S AH"},
            "t1-aH",
            "t2-t1 t2-aS",
            "stone",
            "Keep the 2 of hearts in play as a place for the Ace of hearts, "
            "which blocks the 2 of spades.",
        ),
        (
            {"t1": "4C 8S", "t2": "2D 9S"},
            "t1-t2",
            "t2-t1 t2-aD",
            "direction",
            "Move the 9 of spades, not the 8 of spades: that digs toward the 2 of diamonds.",
        ),
        (
            {"aS": "AS TS", "kS": "KS 9S", "t1": "5D KS", "t2": "JS QS"},
            "t1-t2",
            "shift t2-aS t2-aS",
            "prepare",
            "Leave the Queen of spades uncovered until the shift, "
            "so that only one card ends up on it.",
        ),
        (
            {"aS": "AS JS", "kS": "KS 9S", "t1": "5D KS", "t2": "4C QS"},
            "t1-t2",
            "shift shift t2-aS",
            "direction",
            "Do not put the King of spades on the Queen of spades, which has to go home first.",
        ),
        (
            {"t1": "JD 6C", "t2": "9S 7C", "t3": "2H 8C"},
            "t1-t2",
            "t3-t2 t3-aH",
            "cover",
            "Keep the 7 of clubs free for the 8 of clubs, which blocks the 2 of hearts.",
        ),
    ],
)
def test_a_principle_names_the_choice_and_its_cause(piles, played, better, principle, text):
    position = table(piles)
    assert lesson(position, played, better) == (f"crescent.{principle}", text)
    assert played in map(str, MODE.explainer.tempting(position))


@pytest.mark.parametrize(
    ("piles", "played", "better"),
    [
        ({**MET, "t1": "JD 7S", "t2": "2H 8S"}, "t1-aS", "kS-aS t2-aS t2-aH"),
        ({"t1": "4C 2H", "t2": "2S AH", "t3": "9D 2H"}, "t1-aH", "t2-t1 t2-aS"),
        ({"t1": "7S 8S", "t2": "2D 9S"}, "t1-t2", "t2-t1 t2-aD"),
    ],
    ids=["the better card can follow", "a twin is a place too", "the card can move back"],
)
def test_no_principle_is_held_against_a_move_that_gives_nothing_up(piles, played, better):
    assert lesson(table(piles), played, better) is None


def test_a_line_that_is_cut_down_to_one_goal_is_legal_and_reaches_it():
    start = start_of("crescent-3", 492057464)
    line = steps_of(RULES, start, complete(MODE.careful_player.play(start, random_words(1))))
    for goal in range(0, len(line), 7):
        way = way_to(line, goal)
        assert all(step.move in RULES.legal_moves(step.before) for step in way)
        assert (way[-1].card, way[-1].onto) == (line[goal].card, line[goal].onto)
    assert len(way_to(line, 20)) < 20
