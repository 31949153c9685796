"""Simulated games, and the moments in them at which a casual player goes wrong."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire.analysis.accuracy import Assessor
from solitaire.analysis.advice import fair_advice, foreseen
from solitaire.analysis.forks import fork_from_advice
from solitaire.analysis.proofs import GLANCE
from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, legal_steps, same_step_in, step_of, steps_of

FAVOURITES = 2
"""The casual player makes any of so many of the most tempting moves."""
LEAST_FALL = 0.17
LEAST_CHANCE = 0.25
LONGEST_GAME = 220
BRANCHES = 6
"""Where nothing is hidden, the casual player takes over so many times from a win."""
LONGEST_BRANCH = 20
DETOURS = 12
FEWEST_CARDS, MOST_CARDS = 13, 52
SHORT, MOST_SHORT = 3, 8
"""So many lines, of at most so many moves, are tried before the solver's."""


class Error(NamedTuple):
    history: Sequence[Step]
    trap: Step
    better: Sequence[Step]


def favourites(mode: Mode, position: Position) -> list[Step]:
    moves = islice(mode.explainer.tempting(position), FAVOURITES)
    return [step_of(mode.rules, position, move) for move in moves]


def errors(mode: Mode, deal: int) -> Iterator[Error]:
    """Yields the errors in a game of this deal. They are the same every time."""
    start = mode.rules.set_up(mode.rules.deal(deal))
    return (_in_sight if mode.careful_player else _in_the_dark)(mode, start, Random(deal))


def _in_the_dark(mode: Mode, position: Position, dice: Random) -> Iterator[Error]:
    """Plays casually, but by the advice in place of each slip, so that the game stays alive."""
    assessor, history, seen = Assessor(mode), list[Step](), {position}
    while len(history) < LONGEST_GAME and (
        position.is_stock_open or any(position.unknown().values())
    ):
        if (chance := complete(assessor.chance(position))) < LEAST_CHANCE:
            return
        harmless = []
        if safe := next(mode.advisor.safe_moves(position), None):
            harmless = [step_of(mode.rules, position, safe)]
        for step in () if safe else favourites(mode, position):
            fall = chance - complete(assessor.worth(step))
            if fall >= LEAST_FALL and (line := complete(fair_advice(mode, position)).line):
                yield Error(tuple(history), step, complete(foreseen(mode, position, line)))
            elif fall < LEAST_FALL / 4 and step.after not in seen:
                harmless.append(step)
        if harmless:
            steps = [dice.choice(harmless)]
        elif line := complete(fair_advice(mode, position)).line:
            steps = steps_of(mode.rules, position, line)
        else:
            return
        history += steps
        seen.add(position := steps[-1].after)


def errors_against(mode: Mode, deal: int, principle: str) -> Iterator[Error]:
    """Yields errors against a principle that seldom decides a game. Nothing may be hidden.

    Wherever it comes up in a careful win, aimless moves use up the margin until it does decide.
    """
    game, dice = _careful_win(mode, mode.rules.set_up(mode.rules.deal(deal))), Random(deal)
    for count, (before, move, _) in enumerate(game):
        if before.redeals or mode.rules.cards_left(before) < FEWEST_CARDS:
            continue
        for trap in (step for step in favourites(mode, before) if step.move != move):
            fork = fork_from_advice(mode.rules, trap, game[count : count + 2 * SHORT])
            reason = mode.explainer.contrast(fork)
            if reason and reason.principle and reason.principle.id == principle:
                for _ in range(DETOURS):
                    yield from _after_a_detour(mode, game[:count], trap, dice)


def _after_a_detour(mode: Mode, history: list[Step], trap: Step, dice: Random) -> Iterator[Error]:
    rules, traps, detour = mode.rules, list[Step](), list[Step]()
    while len(detour) < LONGEST_BRANCH:
        position = detour[-1].after if detour else trap.before
        steps = list(legal_steps(rules, position))
        dice.shuffle(steps)
        pairs = ((step, same_step_in(rules, step.after, trap)) for step in steps)
        if not (pair := next(((step, later) for step, later in pairs if later), None)):
            break
        detour.append(pair[0])
        traps.append(pair[1])
    if (index := _first_lost(mode, traps)) is not None and traps[index] in favourites(
        mode, traps[index].before
    ):
        for better in _ways_out(mode, traps[index]):
            yield Error(history + detour[: index + 1], traps[index], better)


def _careful_win(mode: Mode, start: Position) -> list[Step]:
    assert mode.careful_player
    game = steps_of(mode.rules, start, complete(mode.careful_player.play(start, random_words(0))))
    return game if game and mode.rules.is_won(game[-1].after) else []


def _in_sight(mode: Mode, start: Position, dice: Random) -> Iterator[Error]:
    """Lets the casual player take over from the careful one, and finds the move that loses."""
    game = _careful_win(mode, start)
    # With many cards left a loss is seldom proved, and never plain to see. Redeals add to that.
    counts = [
        count
        for count, (before, _, _) in enumerate(game)
        if FEWEST_CARDS <= mode.rules.cards_left(before) <= MOST_CARDS / (1 + before.redeals / 2)
    ]
    for count in dice.sample(counts, min(BRANCHES, len(counts))):
        branch = _casual_play(mode, game[count].before, dice)
        if (index := _first_lost(mode, branch)) is not None:
            trap = branch[index]
            for better in _ways_out(mode, trap):
                yield Error(game[:count] + branch[:index], trap, better)


def _ways_out(mode: Mode, trap: Step) -> Iterator[Sequence[Step]]:
    """Yields a short line that keeps the win, if there is one, and then the solver's."""

    def win_from(position: Position) -> Line:
        return complete(solve(mode, position, GLANCE // 4)).line

    if not (win := win_from(trap.before)):
        return
    lines = (line for line in short_lines(mode, trap.before, SHORT) if line[0] != trap)
    yield from islice((line for line in islice(lines, MOST_SHORT) if win_from(line[-1].after)), 1)
    yield steps_of(mode.rules, trap.before, win)


def short_lines(mode: Mode, start: Position, longest: int) -> Iterator[list[Step]]:
    """Yields the lines that end at their first gain, the shortest first."""
    lines, seen = [list[Step]()], {start}
    for _ in range(longest):
        shorter, lines = lines, []
        for line in shorter:
            position = line[-1].after if line else start
            for step in legal_steps(mode.rules, position):
                if step.after not in seen:
                    seen.add(step.after)
                    if is_a_gain(mode, step):
                        yield [*line, step]
                    else:
                        lines.append([*line, step])


def is_a_gain(mode: Mode, step: Step) -> bool:
    """Returns whether a step is plainly worth the trouble, so that an answer may end with it."""
    if step.before.unknown():
        return step.turns_up
    return step.empties or mode.rules.home(step.after) > mode.rules.home(step.before)


def _casual_play(mode: Mode, position: Position, dice: Random) -> list[Step]:
    steps, seen = list[Step](), {position}
    while len(steps) < LONGEST_BRANCH and mode.rules.cards_left(position) >= FEWEST_CARDS:
        safe = [step_of(mode.rules, position, m) for m in mode.advisor.safe_moves(position)]
        if not (fresh := [s for s in safe or favourites(mode, position) if s.after not in seen]):
            break
        steps.append(dice.choice(fresh))
        seen.add(position := steps[-1].after)
    return steps


def _first_lost(mode: Mode, steps: Sequence[Step]) -> int | None:
    def is_lost(index: int) -> bool:
        return complete(solve(mode, steps[index].after, GLANCE // 4)).verdict is Verdict.UNWINNABLE

    low, high = -1, len(steps) - 1
    if not (steps and is_lost(high)):
        return None
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_lost(middle) else (middle, high)
    return high
