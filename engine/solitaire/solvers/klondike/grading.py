"""How hard a deal is: how often a casual player, who cannot see hidden cards, wins it."""

from collections.abc import Iterator

from solitaire.games.klondike.rules import Klondike
from solitaire.position import Position
from solitaire.search import Search
from solitaire.shuffle import random_words
from solitaire.solvers.klondike.board import HOME, LOOSE, ROOTS, UNDEALT, Layout, is_won, seated
from solitaire.solvers.klondike.cardsets import EVERYTHING, due, members, safe
from solitaire.solvers.klondike.play import Play, Step
from solitaire.solvers.klondike.solver import solve
from solitaire.solvers.outcome import Grade, Graded, Verdict

BUDGET = 10_000
GAMES = 40
WINS_NEEDED = {1: (20, 4), 3: (4, 1)}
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
    """How many of `GAMES` games the casual player wins."""
    start, dice, wins = Play.start(Layout(position, rules.draw)), random_words(0), 0
    for _ in range(GAMES):
        play = start
        while options := next(filter(None, _options(play)), None):
            play = options[next(dice) % len(options)]
            yield
        wins += is_won(play.board)
    return wins


def _options(play: Play) -> Iterator[list[Play]]:
    """What the casual player might do next, in groups from the most tempting down."""
    board = play.board
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    face_up, undealt = roots | board >> LOOSE, board >> UNDEALT
    wanted, landing = due(home), seated(board)
    for up, across in (
        (safe(home) & face_up, 0),
        (wanted & roots, landing & roots),
        (wanted & (face_up | undealt), landing & undealt),
    ):
        steps = [Step(card, True) for card in members(up)]
        steps += [Step(card, False) for card in members(across)]
        yield [after for step in steps if (after := play.after(step))]
