"""The one arrangement of a board's top runs that stands for them all."""

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.cost import pile_cost
from solitaire.games.crescent.solver.tangles import arrangements, replace_runs, top_runs
from solitaire.search.meter import Meter

_MAX_ARRANGEMENTS = 3_000


def tidiest(board: Board) -> Search[Board | None]:
    """Returns the cheapest arrangement of the top runs, or None if there are too many to compare.

    The answer is the same from every arrangement.
    """
    piles, meter = list(board.piles), Meter()
    for numbers, runs in top_runs(board).values():
        beneath = [piles[number][: -len(run)] for number, run in zip(numbers, runs, strict=True)]
        costed = []
        for other, _ in arrangements(runs):
            cost = sum(pile_cost(a + b, board.shifts) for a, b in zip(beneath, other, strict=True))
            costed.append((cost, other))
            if len(costed) > _MAX_ARRANGEMENTS:
                return None
            if meter.step():
                yield
        _, cheapest = min(costed)
        replace_runs(piles, numbers, runs, cheapest)
    return board._replace(piles=tuple(piles))
