"""A fork as a player can see it: what the played move does to the better line."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.claims import Fork
from solitaire.core.position import Position
from solitaire.core.steps import Step, step_of, until_reveal
from solitaire.games.klondike.drawing import drawn
from solitaire.games.klondike.rules import STOCK, WASTE, Klondike

FORESIGHT = 14
"""How many card moves of the better line count, unless its key move comes later."""


class Obstacle(NamedTuple):
    """A step of a line that cannot be made from another start."""

    step: Step
    card: Card
    position: Position
    """The position in which the step fails."""


def obstacles(
    rules: Klondike, position: Position, steps: Iterable[Step], unseen: str = ""
) -> Iterator[Obstacle]:
    """Yields the card moves that fail when the steps are tried from here. The rest are made.

    A card may be drawn for, and may go to another column than it did, but not to `unseen`.
    """
    for step in steps:
        if not step.card:
            continue
        ready = position
        if step.card in position.piles[STOCK] + position.piles[WASTE]:
            tops = (each for each in drawn(rules, position) if each.top(WASTE) == step.card)
            ready = next(tops, position)
        alike = [
            each
            for each in _moves_of(rules, step.card, ready)
            if each.goes_home == step.goes_home and each.move.target != unseen
        ]
        if alike:
            position = next((each for each in alike if each.onto == step.onto), alike[0]).after
        else:
            yield Obstacle(step, step.card, position)


def ruled_out(rules: Klondike, played: Step, line: Iterable[Step]) -> Iterator[Obstacle]:
    """Yields the steps of a line that fail if another move is made before it."""
    own = (played.card, played.move.source, played.goes_home)
    rest = (step for step in line if (step.card, step.move.source, step.goes_home) != own)
    return obstacles(rules, played.after, rest, played.move.source if played.turns_up else "")


def _moves_of(rules: Klondike, card: Card | None, position: Position) -> list[Step]:
    return [
        step_of(rules, position, move)
        for move in rules.legal_moves(position)
        if not move.action and position.piles[move.source][-move.count] == card
    ]


class Comparison:
    """Compares a fork's two ways. Nothing here depends on the face of a card that is unknown."""

    def __init__(self, rules: Klondike, fork: Fork) -> None:
        self.rules, self.played, self.start = rules, fork.played, fork.played.before
        self._fork = fork

    @cached_property
    def better(self) -> list[Step]:
        """The better line, as far as a player could foresee it."""
        steps = until_reveal(self._fork.better)
        counts = [count for count, step in enumerate(steps, 1) if step.card]
        if len(counts) > FORESIGHT:
            steps = steps[: max(counts[FORESIGHT - 1], self._fork.key_index + 1)]
        return list(steps)

    @cached_property
    def hidden(self) -> list[Card]:
        """The cards that may be hidden in the columns. Only the set is known, and not its order."""
        piles, unknown = self.start.piles, self.start.unknown()
        cards = sorted(card for name, count in unknown.items() for card in piles[name][:count])
        return cards if any(self.start.hidden.values()) else []

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        """The steps of the better line that fail after the played move."""
        return list(ruled_out(self.rules, self.played, self.better))

    @property
    def obstacle(self) -> Obstacle | None:
        return next(iter(self.obstacles), None)

    @property
    def is_needless(self) -> bool:
        """Whether the better line neither needs the played move nor is ruled out by it."""
        is_used = any(step.card == self.played.card for step in self.better)
        return not (is_used or self.obstacle)

    def is_to_come(self, card: Card) -> bool:
        """Returns whether a card is hidden, or in the stock or the waste."""
        piles = self.start.piles
        return card in self.hidden or card in piles[STOCK] or card in piles[WASTE]

    def until(self, step: Step) -> list[Step]:
        """Returns the better line up to and including this step."""
        return self.better[: self.better.index(step) + 1]

    def after(self, step: Step) -> list[Step]:
        return self.better[self.better.index(step) + 1 :]

    def moves_of(self, card: Card | None, position: Position) -> list[Step]:
        return _moves_of(self.rules, card, position)
