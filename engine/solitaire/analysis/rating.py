"""What one game says of its player's strength. docs/skill.md gives the reasons.

A game is played in *tries*, with a take-back between each and the next. Only the moves by which the
player first came so far are judged, so that nothing learned in one try helps the next.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solitaire.analysis.accuracy import Assessor, kept_by
from solitaire.analysis.advice import NOISE, fair_advice
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, step_of

UNDER_WAY = 0.25
"""To give up before this much progress is to decline the deal, and says nothing of the player."""
FRUITLESS_DRAWS = 8
"""A try that ends in so many draws has run out of ideas, whatever the player does next."""
TYPICAL_DOUBT = 0.16
"""A careful player's chance of winning a deal, times that of losing it, is about this much."""
EDGE_SHARE = 0.25
"""Where a careful player can compare whole phases, they make this share of a rating."""


class Rating(NamedTuple):
    """A mode's strength is its reference's, plus the sum of the gaps over that of the weights."""

    gap: float
    weight: float
    """How much the game shows, where a whole game of a typical deal is 1."""


class Try(NamedTuple):
    steps: Sequence[Step]
    is_left: bool
    """The player then restarted the game, or gave it up."""


class Stretch(NamedTuple):
    """The part of a try that went further than any before it."""

    steps: Sequence[Step]
    """The whole try, from the deal on."""
    first: int
    is_given_up: bool
    """The player saw no way on, and so would have lost without a take-back or help."""

    @property
    def start(self) -> Position:
        return self.steps[self.first].before

    @property
    def end(self) -> Position:
        return self.steps[-1].after


def progress(mode: Mode, deal: Position, position: Position) -> float:
    """Returns the share of the unknown cards that have shown, or else of those that are home."""
    if unknown := sum(deal.unknown().values()):
        return 1 - sum(position.unknown().values()) / unknown
    rules = mode.rules
    return (rules.home(position) - rules.home(deal)) / rules.cards_left(deal)


def stretches(mode: Mode, tries: Iterable[Try]) -> Iterator[Stretch]:
    frontier, judged = 0.0, set[Step]()
    for steps, is_left in tries:
        if not steps:
            continue
        deal = steps[0].before
        fresh = (
            index
            for index, step in enumerate(steps)
            if step not in judged and progress(mode, deal, step.before) >= frontier
        )
        first = next(fresh, None)
        frontier = max(frontier, progress(mode, deal, steps[-1].after))
        is_idle = all(step.is_browsing for step in steps[-FRUITLESS_DRAWS:])
        if first is not None:
            judged.update(steps)
            is_stuck = is_idle and not steps[-1].after.is_stock_secret
            yield Stretch(steps, first, (is_left or is_stuck) and frontier >= UNDER_WAY)


def until_decided(assessor: Assessor, found: Iterator[Stretch]) -> Search[list[Stretch]]:
    """Returns the stretches up to the one at whose end a game without Undo would be over."""
    mode, kept = assessor.mode, list[Stretch]()
    for stretch in found:
        is_won = mode.rules.is_won(stretch.end)
        is_hopeless = not mode.rules.stake and (yield from assessor.chance(stretch.end)) <= NOISE
        if is_won or is_hopeless or stretch.is_given_up:
            return [*kept, stretch._replace(is_given_up=not is_won)]
        if not (yield from mode.advisor.hint(stretch.end)):
            return [*kept, stretch._replace(is_given_up=True)]
        kept.append(stretch)
    return kept


def rate(assessor: Assessor, played: Sequence[Stretch]) -> Search[Rating]:
    return (_by_outcome if assessor.mode.careful_player else _by_accuracy)(assessor, played)


def _reach(mode: Mode, stretch: Stretch) -> float:
    is_over = stretch.is_given_up or mode.rules.is_won(stretch.end)
    return 1.0 if is_over else progress(mode, stretch.steps[0].before, stretch.end)


def _by_accuracy(assessor: Assessor, played: Sequence[Stretch]) -> Search[Rating]:
    kept = 1.0
    for stretch in played:
        kept *= kept_by((yield from assessor.slips(stretch.steps, stretch.first)))
        if stretch.is_given_up:
            kept *= yield from _kept_by_stopping(assessor, stretch.end)
    return Rating(kept - 1, max(_reach(assessor.mode, stretch) for stretch in played))


def _kept_by_stopping(assessor: Assessor, position: Position) -> Search[float]:
    mode = assessor.mode
    line, _ = yield from fair_advice(mode, position)
    best = (yield from assessor.worth(step_of(mode.rules, position, line[0]))) if line else 0.0
    own = mode.rules.home(position) / position.card_count if mode.rules.stake else 0.0
    return own / best if assessor.is_better(best, own) else 1.0


def _by_outcome(assessor: Assessor, played: Sequence[Stretch]) -> Search[Rating]:
    """Rates by what became of the careful player's chance, since there is no luck to take out."""
    mode, gain, weight, edges, phases = assessor.mode, 0.0, 0.0, list[float](), 0
    for stretch in played:
        before = yield from assessor.chance(stretch.start)
        gain += (0 if stretch.is_given_up else (yield from assessor.chance(stretch.end))) - before
        begun = progress(mode, stretch.steps[0].before, stretch.start)
        # An open game shows more of a player than a decided one, so its early moves show the most.
        doubt = before * (1 - before) / TYPICAL_DOUBT
        weight += doubt * (1 - ((1 - _reach(mode, stretch)) / (1 - begun)) ** 2)
        edges += yield from _edges(mode, stretch)
        phases = max(phases, 1 + stretch.steps[0].before.redeals - stretch.end.redeals)
    if not edges:
        return Rating(gain, weight)
    share = EDGE_SHARE * min(1, len(edges) / phases)
    return Rating((1 - share) * gain + share * weight * sum(edges) / len(edges), weight)


def _edges(mode: Mode, stretch: Stretch) -> Search[list[float]]:
    """Returns the player's edge over the careful one, in each phase that a stretch has whole."""
    assert mode.careful_player
    steps, edges = stretch.steps, []
    redeals = [n for n, step in enumerate(steps) if step.after.redeals < step.before.redeals]
    positions = [steps[0].before, *(step.after for step in steps)]
    ends = [*redeals, len(steps)] if _reach(mode, stretch) == 1 else redeals
    for start, end in zip([0, *(n + 1 for n in redeals)], ends, strict=False):
        if start >= stretch.first:
            edges.append((yield from mode.careful_player.edge(positions[start], positions[end])))
    return [edge for edge in edges if edge is not None]
