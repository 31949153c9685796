"""The verdict on a position, from the real game's search in turns with those of looser games."""

from collections.abc import Iterable
from contextlib import closing
from itertools import cycle

from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Verdict
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.explore import Exploration
from solitaire.games.klondike.solver.garbage import free_discarded
from solitaire.games.klondike.solver.moves import Moves
from solitaire.games.klondike.solver.playout import Playout
from solitaire.games.klondike.solver.polish import polished

DEFAULT_BUDGET = 500_000
"""The most nodes that all the searches may find between them."""

MAX_NODES = 250_000
"""How many nodes may be in memory together, whatever the budget."""

_TURN = 1000
"""The nodes that one search adds before the other has its turn."""
_ORDERED = (0, 3, 6, 9, 12, 15)
"""How much of the stock keeps its order in each looser game, the loosest first."""


def solve(rules: Klondike, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """Returns the verdict on a position for someone who sees every card, with any win found."""
    origin = Origin(position, rules.draw)
    return decide(rules, position, Moves(origin, origin.ordered), budget)


def decide(rules: Klondike, position: Position, moves: Moves, budget: int) -> Search[Outcome]:
    """Returns the verdict on the game that these moves define.

    A loss may also be proved in a looser game, which has unlimited passes.
    """
    origin = moves.origin
    looser_games = (Moves(origin, fewer) for fewer in _ORDERED if fewer < origin.ordered)
    yield from free_discarded()
    with closing(Exploration(moves)) as real:
        lost = yield from _is_lost(real, looser_games, budget)
        path = (yield from real.path()) if real.won else None
    yield from free_discarded()
    if path is None:
        return UNWINNABLE if lost else UNKNOWN
    line = yield from polished(rules, position, Playout.start(origin), path)
    return Outcome(Verdict.WINNABLE, line)


def _is_lost(real: Exploration, looser_games: Iterable[Moves], budget: int) -> Search[bool]:
    """Searches the real game beside each smaller, looser one, and returns whether any is lost."""
    for moves in looser_games:
        with closing(Exploration(moves)) as looser:
            yield from _take_turns([real, looser], budget)
        yield from free_discarded()
        budget -= looser.nodes
        if looser.lost:
            return True
        if not looser.won:
            break
    yield from _take_turns([real], budget)
    return real.lost


def _take_turns(searches: list[Exploration], budget: int) -> Search[None]:
    """Runs the searches in turn, until one is decided or they have `budget` nodes between them."""
    for search in cycle(searches):
        room = min(budget, MAX_NODES) - sum(each.nodes for each in searches)
        if room <= 0 or any(each.won or each.lost for each in searches):
            return
        yield from search.run(min(room, _TURN))
