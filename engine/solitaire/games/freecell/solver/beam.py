"""A beam search, whose wins are short and purposeful. It proves nothing."""

from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.solver.board import HOME, WON, Board, legal_plays, settled
from solitaire.games.freecell.solver.cost import Costs
from solitaire.search.best_first import Decision, path_to
from solitaire.search.meter import Meter


def sweep(board: Board, width: int, most_moves: int, meter: Meter) -> Search[Decision]:
    """Looks for a win within `most_moves`, not counting those home, which every win makes."""
    start, cost = settled(board), Costs().of
    parents, layer = {start: start}, [start]
    for _ in range(most_moves + 1):
        onward: list[tuple[int, Board]] = []
        for board in layer:
            if meter.left <= 0:
                return Decision(Verdict.UNKNOWN, [], parents)
            for after, _, place, frees in legal_plays(board):
                reached = settled(after) if frees else after
                if reached not in parents:
                    parents[reached] = board
                    if place == HOME and len(layer) < 2 * width:
                        layer.append(reached)
                    else:
                        onward.append((cost(reached), reached))
            if WON in parents:
                return Decision(Verdict.WINNABLE, path_to(WON, parents), parents)
            if meter.step():
                yield
        layer = [board for _, board in sorted(onward)[:width]]
    return Decision(Verdict.UNKNOWN, [], parents)
