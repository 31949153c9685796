"""How hard a deal is: how often a casual player, who cannot see hidden cards, wins it."""

from solitaire.games.klondike.rules import Klondike
from solitaire.position import Position
from solitaire.search import Search
from solitaire.shuffle import random_words
from solitaire.solvers.klondike.board import HOME, LOOSE, ROOTS, UNDEALT, Layout, is_won, landing
from solitaire.solvers.klondike.cardsets import EVERYTHING, KINGS, due, safe
from solitaire.solvers.klondike.play import Play, steps
from solitaire.solvers.klondike.solver import solve
from solitaire.solvers.outcome import Grade, Graded, Verdict

BUDGET = 10_000
GAMES = 40
WINS_NEEDED = {1: (24, 8), 3: (8, 2)}
"""For Easy and for Medium, by the number of cards drawn."""


def grade(rules: Klondike, position: Position) -> Search[Graded | None]:
    """A deal's grade and a line that wins it, or None if no win is found quickly."""
    outcome = yield from solve(rules, position, BUDGET)
    if outcome.verdict is not Verdict.WINNABLE:
        return None
    wins = yield from casual_wins(rules, position)
    easy, medium = WINS_NEEDED[rules.draw]
    level = Grade.EASY if wins >= easy else Grade.MEDIUM if wins >= medium else Grade.HARD
    return Graded(level, outcome.line)


def casual_wins(rules: Klondike, position: Position) -> Search[int]:
    """How many of `GAMES` games are won by choosing at random among the most tempting moves."""
    start, dice, wins = Play.start(Layout(position, rules.draw)), random_words(0), 0
    for _ in range(GAMES):
        play = start
        while options := _most_tempting(play):
            play = options[next(dice) % len(options)]
            yield
        wins += is_won(play.board)
    return wins


def _most_tempting(play: Play) -> list[Play]:
    """A safe card home; or else a card turned up or a column emptied; or else any other gain."""
    board = play.board
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    face_up, undealt = roots | board >> LOOSE, board >> UNDEALT
    wanted, fitting = due(home), landing(board)
    for up, across in (
        (safe(home) & face_up, 0),
        (wanted & roots, fitting & roots & ~(KINGS & play.layout.bottoms)),
        (wanted & (face_up | undealt), fitting & undealt),
    ):
        if options := [after for step in steps(up, across) if (after := play.after(step))]:
            return options
    return []
