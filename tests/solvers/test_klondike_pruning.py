"""The solver's pruning against a search that knows only the rules."""

from collections.abc import Hashable

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from solitaire.cards import DECK, Suit
from solitaire.games.klondike.rules import COLUMNS, FOUNDATIONS, Klondike
from solitaire.position import STOCK, WASTE, Position, ends
from solitaire.search import complete
from solitaire.shuffle import random_words, shuffled
from solitaire.solvers.klondike import solve
from solitaire.solvers.klondike.board import Layout
from solitaire.solvers.klondike.explore import Exploration
from solitaire.solvers.klondike.moves import Moves
from solitaire.solvers.outcome import Verdict

BRUTE_FORCE_LIMIT = 1500

seeds = st.integers(0, 2**32)
draws = st.sampled_from([1, 3])


def endgame(rules: Klondike, seed: int, lowest: int = 6) -> Position:
    """Part of each suit home, the rest in a few deep columns and the stock, then some moves."""
    dice = random_words(seed)
    heights = [lowest + next(dice) % 5 for _ in Suit]
    piles = {
        name: tuple(card for card in DECK if card.suit is suit and card.rank <= heights[suit])
        for name, suit in zip(FOUNDATIONS, Suit, strict=True)
    }
    rest = shuffled([card for card in DECK if card.rank > heights[card.suit]], seed)
    undealt = next(dice) % (len(rest) // 2)
    turned = next(dice) % (undealt + 1)
    piles |= {WASTE: rest[:turned], STOCK: rest[turned:undealt]} | dict.fromkeys(COLUMNS, ())
    in_use = 2 + next(dice) % 6
    for card in rest[undealt:]:
        piles[COLUMNS[next(dice) % in_use]] += (card,)
    position = Position(piles, {name: max(len(piles[name]) - 1, 0) for name in COLUMNS})
    for _ in range(next(dice) % 8):
        if moves := list(rules.legal_moves(position)):
            position = rules.apply(position, moves[next(dice) % len(moves)])
    return position


def brute_force(rules: Klondike, start: Position) -> bool | None:
    """Whether any sequence of legal moves wins, or None if there are too many to try."""

    def key(position: Position) -> Hashable:
        piles = position.piles
        columns = frozenset((position.hidden[name], piles[name]) for name in COLUMNS)
        return columns, piles[STOCK], piles[WASTE]

    seen, stack = {key(start)}, [start]
    while stack and len(seen) < BRUTE_FORCE_LIMIT:
        position = stack.pop()
        if rules.is_won(position):
            return True
        for move in sorted(rules.legal_moves(position), key=lambda m: ends(m)[1] in FOUNDATIONS):
            after = rules.apply(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return None if stack else False


def solver_wins(rules: Klondike, position: Position) -> bool:
    outcome = complete(solve(rules, position))
    assert outcome.verdict is not Verdict.UNKNOWN
    if outcome.verdict is Verdict.WINNABLE:
        assert rules.is_won(rules.replay(position, outcome.line)[-1])
    return outcome.verdict is Verdict.WINNABLE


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
def test_a_looser_game_is_won_whenever_the_real_one_is(seed: int) -> None:
    layout = Layout(endgame(Klondike(3), seed, lowest=4), draw=3)

    def is_won(ordered: int) -> bool:
        search = Exploration(Moves(layout, ordered))
        complete(search.run(100_000))
        return search.won

    assume(is_won(len(layout.stock)))
    assert all(map(is_won, range(len(layout.stock))))
