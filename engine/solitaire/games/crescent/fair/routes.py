"""Routes into a plan from any arrangement of the top runs, so that fresh advice cannot circle.

A *lasting* play is one that cannot be taken back, and a game has only so many. The others merely
rearrange top runs. So all the arrangements of a board share one plan, made for the tidiest of them,
and each is led by a shortest way to where the plan's next lasting play can be made.
"""

from collections.abc import Sequence
from itertools import islice

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play, plays_of, run_length
from solitaire.games.crescent.solver.suits import RANKS
from solitaire.games.crescent.solver.tangles import (
    Runs,
    arrangements,
    lasting_plays,
    on_piles,
    runs_after,
    top_runs,
)
from solitaire.search.meter import Meter

_MAX_GOALS = 200


def is_lasting(board: Board, play: Play) -> bool:
    source, _ = play
    return is_progress(play) or run_length(board.piles[source]) == 1


def is_progress(play: Play) -> bool:
    """Returns whether a play sends a card home or shifts the piles."""
    _, target = play
    return target == HOME


def route(board: Board, planned: Board, path: Sequence[Play]) -> Search[list[Play]]:
    """Returns the plays that follow a path to its first progress, from another arrangement.

    The path starts from `planned`, and the result from `board`.
    """
    plays: list[Play] = []
    for play in path:
        if is_lasting(planned, play):
            if play == SHIFT:
                return [*plays, *(yield from _way_to(board, planned)), SHIFT]
            for own in (yield from _way_to_match(board, planned, play)):
                plays.append(own)
                board = board.after(own)
            if is_progress(play):
                break
        planned = planned.after(play)
    return plays


def _way_to(board: Board, goal: Board) -> Search[list[Play]]:
    path, goals, meter = b"", top_runs(goal), Meter()
    for suit, (numbers, runs) in top_runs(board).items():
        _, goal_runs = goals[suit]
        for other, way in arrangements(runs):
            if other == goal_runs:
                path += on_piles(way, numbers)
                break
            if meter.step():
                yield
    return plays_of(path)


def _way_to_match(board: Board, planned: Board, play: Play) -> Search[list[Play]]:
    """Returns the shortest path to a lasting play whose result rearranges into that of `play`."""
    source, target = play
    suit = planned.piles[source][-1] // RANKS
    numbers, runs = top_runs(planned)[suit]
    result = runs_after(
        runs, (numbers.index(source), HOME if target == HOME else numbers.index(target))
    )
    goals: set[Runs] = {other for other, _ in islice(arrangements(result), _MAX_GOALS)}
    _, own_runs = top_runs(board)[suit]
    meter = Meter()
    for other, way in arrangements(own_runs):
        for last, _ in lasting_plays(other, board.stages[suit]):
            if runs_after(other, last) in goals:
                return plays_of(on_piles(way + bytes(last), numbers))
        if meter.step():
            yield
    raise AssertionError("the boards are not arrangements of each other")
