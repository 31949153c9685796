"""Fair advice in any game, and what it says of a move that was played."""

from collections.abc import Sequence

from solitaire.core.fair import Advice, Observation
from solitaire.core.mode import Mode
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, line_of, steps_of

CLEARLY = 0.1
"""A move is clearly better if it adds this much to the chance of winning."""
MUCH = 0.2
"""Winning is much harder once the careful player's chance has fallen by this much."""
MUCH_OF_IT, LITTLE = 0.3, 0.07
"""A small chance is clearly worse for losing this share of itself, if that is more than little."""
PAYING_CARDS = 2.5
"""Where each card pays, a move is clearly better if it brings this many more home on average."""
NOISE = 0.03
"""Two chances that are this close say nothing about which move is better."""
FORESIGHT = 14
"""How many card moves of the advice are looked at, to see what a move is for."""


def fair_advice(mode: Mode, position: Position) -> Search[Advice]:
    return mode.fair_player.advise(Observation.of(position))


def estimate(mode: Mode, position: Position) -> Search[float | None]:
    """Returns a person's chance with good play: the careful player's, or else the fair one's."""
    if mode.careful_player:
        return mode.careful_player.chance(position)
    return mode.fair_player.estimate(Observation.of(position))


def weigh(mode: Mode, position: Position, move: Move) -> Search[float | None]:
    """Returns the estimate after a move, as it stands before any card turns up."""
    if mode.careful_player:
        return mode.careful_player.chance(mode.rules.apply(position, move))
    return mode.fair_player.weigh(Observation.of(position), move)


def cards_home(mode: Mode, position: Position, move: Move) -> Search[float | None]:
    """Returns the cards that the fair player expects to get home after a move, if they pay."""
    return mode.fair_player.cards_home(Observation.of(position), move)


def is_steep(mode: Mode, before: float, after: float) -> bool:
    """Returns whether the one chance is clearly better than the other."""
    enough = MUCH if mode.careful_player else CLEARLY
    return before - after >= min(enough, max(LITTLE, before * MUCH_OF_IT))


def is_a_choice(mode: Mode, step: Step) -> bool:
    """Returns whether a step is neither the only legal one, nor one that can never do harm."""
    is_forced = len(list(mode.rules.legal_moves(step.before))) == 1
    return not (is_forced or step.move in mode.advisor.safe_moves(step.before))


def has_secrets(position: Position) -> bool:
    """Returns whether looking at the unknown cards would tell a player anything."""
    return len(set(Observation.of(position).unseen)) > 1


def foreseen(mode: Mode, position: Position, line: Line) -> Search[list[Step]]:
    """Returns a line of advice, extended by further advice until an unknown card shows.

    The extension stops at `FORESIGHT` card moves. In a game that hides nothing, the line is left as
    it is.
    """
    steps = steps_of(mode.rules, position, line)
    while line and position.unknown() and not any(step.reveals for step in steps):
        if sum(bool(step.card) for step in steps) >= FORESIGHT:
            break
        line, _ = yield from fair_advice(mode, steps[-1].after)
        steps += steps_of(mode.rules, steps[-1].after, line)
    return steps


def ignored_advice(mode: Mode, steps: Sequence[Step]) -> Search[Line]:
    """Returns the advice for the last of a game's steps, unless that step was the coach's own."""
    line, _ = yield from fair_advice(mode, steps[-1].before)
    return () if not line or (yield from _is_advised(mode, steps, line)) else line


def _is_advised(mode: Mode, steps: Sequence[Step], advice: Line) -> Search[bool]:
    """Returns whether the last of a game's steps is the coach's own, given the advice before it.

    So it is too if it follows the line that was advised after the last progress.
    """
    if advice[:1] == (steps[-1].move,):
        return True
    start = 0
    for index, step in enumerate(steps[:-1], 1):
        if step.reveals or mode.advisor.is_progress(steps[start].before, step.after):
            start = index
        yield
    if start == len(steps) - 1:
        return False
    line, _ = yield from fair_advice(mode, steps[start].before)
    return line[: len(steps) - start] == line_of(steps[start:])
