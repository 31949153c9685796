"""Solving Crescent."""

from itertools import islice, pairwise

import pytest

from solitaire.core.cards import ACE, KING, Card, Suit, parse_pile
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Verdict
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, Crescent
from solitaire.games.crescent.solver import solve
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board
from solitaire.games.crescent.solver.polish import polished
from solitaire.search.meter import Meter
from tests.support.games import ends

RULES = Crescent(3)


def endgame(tableau: str, shifts: int = 0, **shown: tuple[int, int]) -> Position:
    """Piles between bars, and the ranks on the foundations of each unfinished suit."""
    piles = dict.fromkeys(PILES, parse_pile(""))
    piles.update(zip(PILES, map(parse_pile, tableau.split("|")), strict=False))
    for suit in Suit:
        up, down = shown.get(suit.name.lower(), (KING, ACE))
        piles[ACE_SIDE[suit]] = tuple(Card(rank, suit) for rank in range(ACE, up + 1))
        piles[KING_SIDE[suit]] = tuple(Card(rank, suit) for rank in range(KING, down - 1, -1))
    assert sorted(sum(piles.values(), ())) == sorted(2 * list(range(52)))
    return Position.of(Crescent.roles, piles, {}, shifts)


def fresh(number: int, rules: Crescent = RULES) -> Position:
    return rules.set_up(rules.deal(number))


def wins(position: Position, line: Line) -> bool:
    return RULES.is_won(RULES.replay(position, line)[-1])


def winning_line(position: Position) -> tuple[str, ...]:
    verdict, line = complete(solve(RULES, position))
    assert verdict is Verdict.WINNABLE
    assert wins(position, line)
    return tuple(map(str, line))


@pytest.mark.parametrize("shifts", [3, 5])
@pytest.mark.parametrize("number", range(1, 9))
def test_deals_are_won_without_wandering(shifts: int, number: int) -> None:
    start = fresh(number, Crescent(shifts))
    line = winning_line(start)
    assert len(line) < 180
    assert len({position.key() for position in RULES.replay(start, line)}) == len(line) + 1
    for move, following in pairwise(line):
        source, target = ends(move)
        if source in RULES.foundations:
            assert ends(following)[1] == target, "a crossing must make room for a card"


def test_every_stage_of_a_won_game_is_winnable() -> None:
    start = fresh(1)
    for position in RULES.replay(start, winning_line(start))[40::10]:
        winning_line(position)


def test_a_won_position_needs_no_moves() -> None:
    assert complete(solve(RULES, endgame(""))) == Outcome(Verdict.WINNABLE, ())


def test_the_same_position_gets_the_same_line() -> None:
    assert winning_line(fresh(2)) == winning_line(fresh(2))


@pytest.mark.parametrize("budget", [0, 1, 30])
def test_a_spent_budget_says_unknown(budget: int) -> None:
    assert complete(solve(RULES, fresh(1), budget)) == UNKNOWN


def test_a_tangled_suit_cannot_keep_a_search_far_past_its_budget() -> None:
    (shift,) = RULES.actions
    position = RULES.play(fresh(542_149_464), shift)
    slices = sum(1 for _ in islice(solve(RULES, position, 120_000), 40_000))
    assert slices < 40_000


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(endgame("JC QC KC", clubs=(10, 1)), id="no card can move"),
        pytest.param(endgame("9C KC QC | TC JC", clubs=(8, 1)), id="cards only go to and fro"),
        pytest.param(
            endgame("QC KH | QH KC", clubs=(11, 1), hearts=(11, 1)), id="suits block each other"
        ),
    ],
)
def test_a_stuck_position_is_proved_lost_at_once(position: Position) -> None:
    assert complete(solve(RULES, position, budget=50)) == UNWINNABLE


def test_a_shift_saves_what_would_be_stuck() -> None:
    assert winning_line(endgame("QC KC", shifts=2, clubs=(11, 1))) == ("shift", "t1-aC", "t1-aC")


def test_a_wanted_king_stays_to_shelter_an_ace() -> None:
    position = endgame("KC | 2C AC", clubs=(12, 3))
    assert winning_line(position)[0] == "t2-t1"


@pytest.mark.parametrize(
    ("pile", "opening"),
    [
        ("AC 2C 3C 4C 5C 6C 7C 8C KC QC JC TC 9C", ("kC-aC", "kC-aC", "t1-aC")),
        ("KC QC JC TC 9C 8C 7C 6C AC 2C 3C 4C 5C", ("aC-kC", "t1-kC")),
        ("AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC", (*["kC-aC"] * 6, "t1-aC")),
        ("KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC", (*["aC-kC"] * 5, "t1-kC")),
    ],
)
def test_crossings_make_room_for_any_card(pile: str, opening: tuple[str, ...]) -> None:
    line = winning_line(endgame(pile, clubs=(6, 7)))
    assert line[: len(opening)] == opening
    assert len(line) == len(opening) + 12


@pytest.mark.parametrize(
    ("pile", "line"),
    [
        ("AC 2C 3C 4C 5C 6C 7C 8C KC QC JC TC 9C 7C", ("t1-aC", "kC-aC", "t1-aC")),
        ("KC QC JC TC 9C 8C 7C 6C AC 2C 3C 4C 5C 7C", ("t1-kC", "aC-kC", "t1-kC")),
    ],
)
def test_foundations_meet_on_the_side_that_saves_a_crossing(
    pile: str, line: tuple[str, ...]
) -> None:
    assert winning_line(endgame(pile, clubs=(6, 8)))[:3] == line


def test_a_run_that_goes_there_and_back_stays_put() -> None:
    board = Board.of(endgame("KC QC JC | TC", clubs=(9, 1)))
    idle = [(0, 1), (0, 1), (1, 0), (1, 0)]
    home = [(1, HOME), (0, HOME), (0, HOME), (0, HOME)]
    assert complete(polished(board, idle + home, Meter())) == home


def test_a_needless_shift_is_cut() -> None:
    board = Board.of(endgame("KC | KH KS", 1, clubs=(12, 1), hearts=(12, 1), spades=(12, 1)))
    home = [(0, HOME), (1, HOME), (1, HOME)]
    assert complete(polished(board, [SHIFT, *home], Meter())) == home
