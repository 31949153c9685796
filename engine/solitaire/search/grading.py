"""Grading: a deal is as hard as a casual player finds it, over several games."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.core.solver import Grade
from solitaire.search.best_first import Graph

Luck = Iterator[int]
"""Random numbers, which settle a casual player's close choices."""

CasualGame = Callable[[Luck], Search[bool]]
"""Plays one game of a deal as a casual player would, and returns whether it was won."""


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0


class Standard(NamedTuple):
    """How many casual games grade a deal, and how many wins make it Easy or Medium."""

    games: int
    easy: int
    medium: int

    def grade_of(self, wins: int) -> Grade:
        if wins >= self.easy:
            return Grade.EASY
        return Grade.MEDIUM if wins >= self.medium else Grade.HARD

    def still_possible(self, tally: Tally) -> set[Grade]:
        return set(map(self.grade_of, range(tally.wins, self.games - tally.losses + 1)))


def play_until(is_enough: Callable[[Tally], bool], game: CasualGame, luck: Luck) -> Search[Tally]:
    wins = losses = 0
    while not is_enough(tally := Tally(wins, losses)):
        is_won = yield from game(luck)
        wins, losses = wins + is_won, losses + (not is_won)
    return tally


def grade_by_wins(
    game: CasualGame, luck: Luck, standard: Standard, wanted: Grade | None
) -> Search[Grade | None]:
    """Returns a deal's grade, or None as soon as it cannot be the `wanted` one."""
    # An Easy deal becomes Medium if the instant hint loses it, so it may serve for either.
    useful = {Grade.EASY, wanted} if wanted is Grade.MEDIUM else {wanted} if wanted else set(Grade)

    def is_enough(tally: Tally) -> bool:
        possible = standard.still_possible(tally)
        return len(possible) == 1 or not possible & useful

    possible = standard.still_possible((yield from play_until(is_enough, game, luck)))
    return possible.pop() if len(possible) == 1 else None


def greedy_game(graph: Graph, whim: int, most_moves: int, luck: Luck) -> Search[bool]:
    """Plays to the board that looks best, give or take `whim`, and never takes a move back."""
    board, won, successors, heuristic = graph
    seen = {board}
    for _ in range(most_moves):
        choices = [after for after in successors(board) if after not in seen]
        if not choices or board == won:
            break
        board = min(choices, key=lambda after: heuristic(after) + next(luck) % whim)
        seen.add(board)
        yield
    return board == won
