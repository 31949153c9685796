"""A ladder of simulated players, whose attempts give each puzzle its rating."""

from random import Random

from solitaire.analysis.judging import Judge, Ruling, length_of
from solitaire.core.search import complete
from solitaire.core.steps import Step, step_of
from training.puzzles.finding import favourites
from training.puzzles.sifting import parts_of

RUNGS = (900, 1100, 1300, 1500, 1700, 1900, 2100)
ATTEMPTS = 16
PATIENCE = 6
"""A player who has not seen the point after so many moves gives up."""


def foresight(rating: float) -> float:
    """Returns how many moves ahead a player sees on average. It doubles for each 200 points."""
    return float(3 * 2 ** ((rating - 1500) / 200))


def solves(judge: Judge, rating: float, dice: Random) -> bool:
    """Plays a puzzle once. Before each move the player may see the point, or else plays casually.

    It is harder to see the further off it is, and the more of its moves do not tempt.
    """
    mode, line = judge.mode, list[Step]()
    for _ in range(PATIENCE):
        position = line[-1].after if line else judge.start
        if (rest := judge.rest_of_answer(line)) and (
            dice.expovariate(1 / foresight(rating)) >= _depth(judge, rest)
        ):
            return True
        seen = {judge.start, *(step.after for step in line)}
        others = (step_of(mode.rules, position, m) for m in mode.advisor.ranked_moves(position))
        fresh = [step for step in favourites(mode, position) if step.after not in seen]
        if not (choices := fresh or [step for step in others if step.after not in seen][:1]):
            return False
        line.append(dice.choice(choices))
        if (ruling := complete(judge.ruling(line))) is not Ruling.OPEN:
            return ruling is Ruling.SOLVED
    return False


def _depth(judge: Judge, rest: list[Step]) -> float:
    unlikely = sum(s not in favourites(judge.mode, s.before) for s in rest if not s.is_browsing)
    return parts_of(rest) + (unlikely + length_of(rest)) / 4


def rating_of(judge: Judge, seed: int) -> int:
    """Returns the rating at which Elo's formula expects as many wins as the ladder has."""
    dice = Random(seed)
    wins = sum(solves(judge, rung, dice) for rung in RUNGS for _ in range(ATTEMPTS))

    def error(rating: int) -> float:
        expected = sum(ATTEMPTS / (1 + 10 ** ((rating - rung) / 400)) for rung in RUNGS)
        return abs(expected - wins)

    return min(range(RUNGS[0] - 300, RUNGS[-1] + 300, 10), key=error)
