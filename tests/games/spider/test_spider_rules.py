import pytest

from solitaire.api.requests.play import make_moves
from solitaire.core.teaching import Attempt, Sketch
from solitaire.formats.records import parse_record
from solitaire.formats.saves import GameId, Save
from solitaire.games import find_mode
from solitaire.player.game import OpenGame
from tests.support.games import cases, legal, run_of, start_of
from tests.support.page import Page
from tests.support.taps import tap_on

MODE = find_mode("spider-4")
RULES = MODE.rules
KING_TO_TWO = run_of("S", "KQJT98765432")
KINGS = {f"t{n}": "KH" for n in range(1, 11)}
ROW = "2C 2D 2H 3C 3D 3H 4C 4D 4H 5C"


def sketched(**piles):
    return Sketch((piles,)).position(RULES)


@pytest.mark.parametrize("case", cases("spider-positions.jsonl"), ids=lambda case: case["id"])
def test_the_rules_agree_with_a_separate_implementation(case):
    record = parse_record(case)
    rules, position = record.mode.rules, record.positions()[-1]
    assert sorted(legal(rules, position)) == sorted(case["expect"]["legal"])
    assert rules.is_won(position) == case["expect"]["won"]


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_a_deal_has_the_modes_suits_and_one_card_up_in_each_column(suits, letters):
    position = start_of(f"spider-{suits}", 1)
    cards = [card for pile in position.piles.values() for card in pile]
    assert "".join(sorted({card.suit.letter for card in cards})) == letters
    assert {cards.count(card) for card in cards} == {8 // suits}
    assert (len(position.piles["s"]), *position.hidden.values()) == (50, *[5] * 4, *[4] * 6)


def _walks(mode, position, depth):
    afters = [mode.rules.apply(position, move) for move in mode.rules.legal_moves(position)]
    return len(afters) if depth == 1 else sum(_walks(mode, after, depth - 1) for after in afters)


def _plain_walks(columns, stock, depth):
    """The rule book again, for the first moves of a game: no column is empty, and no run full."""
    if not depth:
        return 1
    dealt = [([*cards, card], down) for (cards, down), card in zip(columns, stock, strict=False)]
    count = _plain_walks(dealt, stock[10:], depth - 1)
    for source, (cards, down) in enumerate(columns):
        for start in range(down, len(cards)):
            run = cards[start:]
            if any(c.suit != run[0].suit or c.rank != run[0].rank - n for n, c in enumerate(run)):
                continue
            for target, (others, hidden) in enumerate(columns):
                if others[-1].rank == run[0].rank + 1:
                    after = columns.copy()
                    after[source] = cards[:start], min(down, start - 1)
                    after[target] = others + run, hidden
                    count += _plain_walks(after, stock, depth - 1)
    return count


@pytest.mark.parametrize("name", ["spider-1", "spider-2", "spider-4"])
def test_move_counts_to_depth_four_match_a_plain_reading_of_the_rules(name):
    deal = find_mode(name).rules.deal(3)
    columns = [(list(cards), len(cards) - 1) for cards in deal.tableau]
    assert _walks(find_mode(name), start_of(name, 3), 4) == _plain_walks(columns, deal.stock, 4)


def test_a_move_that_completes_a_run_clears_it_and_turns_up_both_columns():
    position = sketched(t1=f"4D | {KING_TO_TWO}", t2="9C | AS", f1=run_of("H", "KQJT98765432A"))
    move = RULES.legal_move(position, "t2-t1")
    after, effect = RULES.apply(position, move), RULES.effect(position, move)
    assert effect.cleared == (after.piles["f2"],)
    assert (len(after.piles["f2"]), str(effect.turned_up)) == (13, "(4D, 9C)")


def test_a_deal_clears_every_run_that_it_completes():
    columns = KINGS | {"t1": KING_TO_TWO, "t2": KING_TO_TWO, "t3": KING_TO_TWO}
    after = RULES.play(sketched(s="2C 2D 2H 3C 3D 3H 4C AS AH AS", **columns), "draw")
    assert [len(after.piles[name]) for name in ("t1", "t2", "t3", "f1", "f2")] == [0, 13, 0, 13, 13]


def test_hidden_cards_are_no_part_of_a_run():
    position = sketched(t1=f"KS | {KING_TO_TWO[3:]}", t2="AS")
    assert RULES.home(RULES.play(position, "t2-t1")) == 0


def test_an_empty_column_stops_the_deal_unless_fewer_than_ten_cards_are_left():
    nine = sketched(s=ROW, **KINGS | {"t10": ""})
    ten = sketched(s=ROW, **KINGS | {"t10": "", "t1": "KH QH"})
    assert ("draw" in legal(RULES, nine), "draw" in legal(RULES, ten)) == (True, False)
    assert "Every column needs a card" in str(MODE.help.objection(ten, Attempt("s", 1)))


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (Attempt("s", 0), "used up"),
        (Attempt("t1", 2), "only in one suit"),
        (Attempt("t1", 3, "t2"), "is covered"),
        (Attempt("t1", 1, "t2"), "next rank up"),
        (Attempt("t1", 1, "t3"), "onto an Ace"),
        (Attempt("t1", 1, "f2"), "leaves by itself"),
        (Attempt("t1", 1, "s"), "back to the stock"),
        (Attempt("t2", 1), "King can only"),
        (Attempt("f1", 1), "for good"),
    ],
)
def test_a_refusal_names_its_rule(attempt, words):
    position = sketched(t1="4C | 2D 8S 7H", t2="KD", t3="AC", f1=f"{KING_TO_TWO} AS")
    assert words in str(MODE.help.objection(position, attempt))


@pytest.mark.parametrize(
    ("third", "fourth", "target"), [("8S", "8H", "t4"), ("8S", "KH", "t3"), ("KS", "KH", "t2")]
)
def test_a_tap_prefers_the_suit_then_another_and_an_empty_column_last(third, fourth, target):
    position = sketched(t1="4C | 7H", t2="", t3=third, t4=fourth)
    assert tap_on(MODE.name, position, "t1")[0] == target


def test_a_deal_is_read_out_card_by_card():
    said = Page("spider-4/1").ask("move", move="draw")["said"][0]
    row = RULES.deal(1).stock[:10]
    assert said == f"Dealt, from left to right: {', '.join(str(card.label) for card in row)}."


def test_a_cleared_run_is_announced_and_sets_off_after_the_move_that_made_it():
    cleared = [case for case in cases("spider-positions.jsonl") if "just left" in case["why"]]
    case = next(case for case in cleared if not case["moves"].endswith("draw"))
    record = parse_record(case)
    game = OpenGame(Save(GameId(1, "a"), record.mode, record.deal))
    make_moves(game, record.moves[:-1])
    reply = make_moves(game, record.moves[-1:])
    assert "a full run of" in str(reply["said"][0])
    assert (len(reply["order"][-1]), len(reply["finished"])) == (13, 1)
    assert "home" in reply["effects"]
    assert set(reply["order"][0]) < set(reply["order"][-1])
