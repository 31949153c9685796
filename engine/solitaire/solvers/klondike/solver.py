"""Deciding a position: the real game's search, taking turns with searches of looser games."""

from solitaire.games.klondike.rules import Klondike
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.klondike.board import Layout
from solitaire.solvers.klondike.explore import Exploration
from solitaire.solvers.klondike.moves import Moves
from solitaire.solvers.klondike.play import Play
from solitaire.solvers.klondike.polish import polished
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Outcome, Verdict

DEFAULT_BUDGET = 1_000_000
"""States, over all the searches."""

MAX_STATES = 250_000
"""How many may be in memory together, whatever the budget."""

_TURN = 1000
_ORDERED = (0, 3, 6, 9, 12, 15)
"""How much of the stock keeps its order in each looser game, the loosest first."""


def solve(rules: Klondike, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """Whether a position can be won by someone who sees every card, and if so how."""
    layout = Layout(position, rules.draw)
    ordered = 0 if rules.draw == 1 else len(layout.stock)
    real = Exploration(Moves(layout, ordered))
    looser_games = [Moves(layout, fewer) for fewer in _ORDERED if fewer < ordered]
    yield
    lost = yield from _race(real, looser_games, budget)
    plan = (yield from real.plan()) if real.won else None
    yield from real.release()
    if plan is None:
        return UNWINNABLE if lost else UNKNOWN
    line = yield from polished(rules, position, Play.start(layout), plan)
    return Outcome(Verdict.WINNABLE, line)


def _race(real: Exploration, looser_games: list[Moves], budget: int) -> Search[bool]:
    """Search until the real game is decided or a looser one is lost. True if either is lost."""

    def turn(search: Exploration, other_states: int) -> Search[bool]:
        """Whether the search had its full turn, and is still undecided."""
        nonlocal budget
        before = search.states
        allowed = min(_TURN, budget, MAX_STATES - before - other_states)
        yield from search.run(allowed)
        budget -= search.states - before
        return allowed > 0 and not (search.won or search.lost)

    for moves in looser_games:
        looser = Exploration(moves)
        while (going := (yield from turn(real, looser.states))) and (
            yield from turn(looser, real.states)
        ):
            pass
        yield from looser.release()
        if looser.lost:
            return True
        if not (going and looser.won):
            break
    while (yield from turn(real, 0)):
        pass
    return real.lost
