"""Following a plan from any arrangement of the top runs, so that fresh advice cannot circle.

A *lasting* play is one that cannot be taken back, and a game has only so many. The others merely
rearrange top runs. So all the arrangements of a board share one plan, made for the tidiest of
them, and each is led by a shortest way to where the plan's next lasting play can be made.
"""

from collections.abc import Sequence
from itertools import islice

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play, plays_of, run_length
from solitaire.games.crescent.solver.cost import pile_cost
from solitaire.games.crescent.solver.suits import RANKS
from solitaire.games.crescent.solver.tangles import (
    Runs,
    arrangements,
    lasting_plays,
    on_piles,
    replace_runs,
    runs_after,
    top_runs,
)
from solitaire.search.meter import Meter

_MAX_ARRANGEMENTS = 3_000
_MAX_GOALS = 200


def is_lasting(board: Board, play: Play) -> bool:
    return is_progress(play) or run_length(board.piles[play[0]]) == 1


def is_progress(play: Play) -> bool:
    """A card goes home, or the piles are shifted."""
    return play[1] == HOME


def tidiest(board: Board) -> Search[Board | None]:
    """The same board for all arrangements, or None for all if there are too many."""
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
        replace_runs(piles, numbers, runs, min(costed)[1])
    return board._replace(piles=tuple(piles))


def route(board: Board, planned: Board, plan: Sequence[Play]) -> Search[list[Play]]:
    """A plan up to its first progress, for another arrangement than the planned one."""
    plays: list[Play] = []
    for play in plan:
        if is_lasting(planned, play):
            if play == SHIFT:
                return [*plays, *(yield from _way_to(board, planned)), SHIFT]
            for step in (yield from _way_to_match(board, planned, play)):
                plays.append(step)
                board = board.after(step)
            if is_progress(play):
                break
        planned = planned.after(play)
    return plays


def _way_to(board: Board, goal: Board) -> Search[list[Play]]:
    path, goals, meter = b"", top_runs(goal), Meter()
    for suit, (numbers, runs) in top_runs(board).items():
        for other, way in arrangements(runs):
            if other == goals[suit][1]:
                path += on_piles(way, numbers)
                break
            if meter.step():
                yield
    return plays_of(path)


def _way_to_match(board: Board, planned: Board, play: Play) -> Search[list[Play]]:
    """The shortest way to a lasting play whose result can be rearranged into this one's."""
    source, target = play
    suit = planned.piles[source][-1] // RANKS
    numbers, runs = top_runs(planned)[suit]
    result = runs_after(
        runs, (numbers.index(source), HOME if target == HOME else numbers.index(target))
    )
    goals: set[Runs] = {other for other, _ in islice(arrangements(result), _MAX_GOALS)}
    meter = Meter()
    for other, way in arrangements(top_runs(board)[suit][1]):
        for last, _ in lasting_plays(other, board.stages[suit]):
            if runs_after(other, last) in goals:
                return plays_of(on_piles(way + bytes(last), numbers))
        if meter.step():
            yield
    raise AssertionError("the boards are not arrangements of each other")
