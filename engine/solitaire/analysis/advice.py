"""Fair advice in any game, and what it says of a move that was played."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.fair import Advice, Observation
from solitaire.core.mode import Mode
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, steps_of

CLEARLY = 0.1
"""A move is clearly better if it adds this much to the chance of winning."""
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


class Judgement(NamedTuple):
    advice: Line
    is_mistake: bool | None
    """Whether a player could have known of a clearly better move, or None if that is unclear."""
    best: float | None = None
    """The chance of winning after the advised move. `played` is that after the played move."""
    played: float | None = None


def judge(
    mode: Mode, steps: Sequence[Step], number: int, *, lost: bool = False
) -> Search[Judgement]:
    """Returns the judgement of a game's move, whose `number` counts from 1.

    `lost` says that the game could be won before this move, and that no win is known after it.
    """
    position, move, _ = steps[number - 1]
    advice, chance = yield from fair_advice(mode, position)
    if not advice:
        return Judgement(advice, False)
    if advice[0] == move or (yield from _was_planned(mode, steps[:number])):
        return Judgement(advice, False)
    if lost and not has_secrets(position):
        # All was there to be seen, so the one question is whether the advice saw the win.
        is_seen = None if chance is None else chance >= CLEARLY
        return Judgement(advice, is_seen)
    best = yield from weigh(mode, position, advice[0])
    played = yield from weigh(mode, position, move)
    if best is None or played is None:
        return Judgement(advice, None)
    return Judgement(advice, best - played >= CLEARLY, best, played)


def _was_planned(mode: Mode, steps: Sequence[Step]) -> Search[bool]:
    """Returns whether the last move follows the line that was advised after the last progress."""
    start = 0
    for index, step in enumerate(steps[:-1], 1):
        if mode.advisor.is_progress(steps[start].before, step.after):
            start = index
        yield
    if start == len(steps) - 1:
        return False
    line, _ = yield from fair_advice(mode, steps[start].before)
    return line[: len(steps) - start] == tuple(step.move for step in steps[start:])
