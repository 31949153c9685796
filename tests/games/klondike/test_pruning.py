"""The solver's pruning against a search that knows only the rules."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver import solve
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.explore import Exploration
from solitaire.games.klondike.solver.moves import Moves
from tests.support.endgames import brute_force, endgame

seeds = st.integers(0, 2**32)
draws = st.sampled_from([1, 3])


def solver_wins(rules: Klondike, position: Position) -> bool:
    outcome = complete(solve(rules, position))
    assert outcome.verdict is not Verdict.UNKNOWN
    if outcome.verdict is Verdict.WINNABLE:
        assert rules.is_won(rules.replay(position, outcome.line)[-1])
    return outcome.verdict is Verdict.WINNABLE


@pytest.mark.slow
def test_verdicts_on_endgames_match_brute_force() -> None:
    verdicts = set()

    @settings(derandomize=True, max_examples=150, deadline=None, database=None)
    @given(draws, seeds)
    def check(draw: int, seed: int) -> None:
        rules = Klondike(draw)
        position = endgame(rules, seed)
        expected = brute_force(rules, position)
        won = solver_wins(rules, position)
        assert expected in (won, None)
        verdicts.add((draw, expected))

    check()
    assert verdicts >= {(1, True), (1, False), (3, True), (3, False)}


@settings(
    derandomize=True,
    max_examples=100,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.filter_too_much],
)
@given(seeds)
@pytest.mark.slow
def test_a_looser_game_is_won_whenever_the_real_one_is(seed: int) -> None:
    origin = Origin(endgame(Klondike(3), seed, lowest=4), draw=3)

    def is_won(ordered: int) -> bool:
        search = Exploration(Moves(origin, ordered))
        complete(search.run(100_000))
        return search.won

    assume(is_won(len(origin.stock)))
    assert all(map(is_won, range(len(origin.stock))))
