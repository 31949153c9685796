"""Deciding a position: the real game's search, taking turns with searches of looser games."""

from collections.abc import Iterable
from contextlib import closing
from itertools import cycle

from solitaire.games.klondike.rules import Klondike
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.klondike.board import Layout
from solitaire.solvers.klondike.explore import Exploration
from solitaire.solvers.klondike.moves import Moves
from solitaire.solvers.klondike.play import Play
from solitaire.solvers.klondike.polish import polished
from solitaire.solvers.klondike.scrap import sweep
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Outcome, Verdict

DEFAULT_BUDGET = 500_000
"""States, over all the searches."""

MAX_STATES = 250_000
"""How many may be in memory together, whatever the budget."""

_TURN = 1000
"""The states that one search adds before the other has its turn."""
_ORDERED = (0, 3, 6, 9, 12, 15)
"""How much of the stock keeps its order in each looser game, the loosest first."""


def solve(rules: Klondike, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """Whether a position can be won by someone who sees every card, and if so how."""
    yield from sweep()
    layout = Layout(position, rules.draw)
    ordered = 0 if rules.draw == 1 else len(layout.stock)
    looser_games = (Moves(layout, fewer) for fewer in _ORDERED if fewer < ordered)
    with closing(Exploration(Moves(layout, ordered))) as real:
        lost = yield from _is_lost(real, looser_games, budget)
        plan = (yield from real.plan()) if real.won else None
    yield from sweep()
    if plan is None:
        return UNWINNABLE if lost else UNKNOWN
    line = yield from polished(rules, position, Play.start(layout), plan)
    return Outcome(Verdict.WINNABLE, line)


def _is_lost(real: Exploration, looser_games: Iterable[Moves], budget: int) -> Search[bool]:
    """Search the real game beside each looser one, which is far smaller, until one is lost."""
    for moves in looser_games:
        with closing(Exploration(moves)) as looser:
            yield from _take_turns([real, looser], budget)
        yield from sweep()
        budget -= looser.states
        if looser.lost:
            return True
        if not looser.won:
            break
    yield from _take_turns([real], budget)
    return real.lost


def _take_turns(searches: list[Exploration], budget: int) -> Search[None]:
    """Until one of them is decided, or they have `budget` states between them."""
    for search in cycle(searches):
        room = min(budget, MAX_STATES) - sum(each.states for each in searches)
        if room <= 0 or any(each.won or each.lost for each in searches):
            return
        yield from search.run(min(room, _TURN))
