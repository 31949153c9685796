"""Claims and principles: what the coach says about the cards, as values that a test can check."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from solitaire.core.cards import Card, Suit
from solitaire.core.messages import Message, Text, Value
from solitaire.core.names import Names
from solitaire.core.steps import Step
from solitaire.core.teaching import Diagram

Subject = Card | Suit | int
"""Something that a claim speaks of."""


class Claim:
    """A sentence whose values are still cards and numbers, so that the rules can check it.

    It is written as a `Message` is. A claim about later moves has them as `later`, a line that
    starts from the position on the table. `placed` names the cards that the sentence itself tells
    from their twins, as "That frees the 9" does. `playable` names those that it shows not to be
    buried, as "Keep the 9 free" does.
    """

    def __init__(
        self,
        name: str,
        english: str | tuple[str, str],
        /,
        *,
        later: Sequence[Step] = (),
        placed: Collection[str] = (),
        playable: Collection[str] = (),
        **values: Subject,
    ) -> None:
        self.id, self.english, self.later, self.values = name, english, later, values
        self._placed, self._playable = placed, playable

    def __repr__(self) -> str:
        return f"<Claim {self.id}>"

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(value for value in self.values.values() if isinstance(value, Card))

    def text(self, names: Names) -> Message:
        names = names.along(self.later)
        named = {key: self._named(key, names) for key in self.values}
        return Message(self.id, self.english, **named)

    def _named(self, key: str, names: Names) -> Value:
        match subject := self.values[key]:
            case Card():
                is_placed, is_playable = key in self._placed, key in self._playable
                return names.card(subject, is_placed=is_placed, is_playable=is_playable)
            case Suit():
                return subject.label
        return subject


class Fork(NamedTuple):
    """A move that was played or is tempting, beside a better way from the same position."""

    played: Step
    better: Sequence[Step]
    """The better line, as far as it is known. Its first move is never one that could wait."""
    key_index: int
    """The index of the step in `better` that makes the difference. The earlier ones prepare it."""
    is_too_soon: bool
    """Once the key step is made, the played move does no harm."""

    @property
    def plan(self) -> Sequence[Step]:
        return self.better[: self.key_index + 1]


class Principle(NamedTuple):
    """Something to carry into the next game."""

    id: str
    name: Text
    teaching: Text
    """Two sentences: what to do, and why."""
    diagram: Diagram
    test: Callable[[Fork], Claim | None]
    """Returns the claim that shows it, if this principle is what separates a fork's two ways."""


class Remark(NamedTuple):
    """Words for the player."""

    text: Text
    cards: tuple[Card, ...] = ()
    """The cards that the text points out, for the page to mark."""
    reason: "Reason | None" = None
    """The claim that the text makes, if it makes one."""


class Reason(NamedTuple):
    """A claim, with the moves that it is made about."""

    claim: Claim
    plan: Sequence[Step]
    """The advised moves, from the position on the table. "That" in the sentence means them."""
    rival: Step | None = None
    """The move that they are compared with, which is tempting or was played."""
    principle: Principle | None = None

    def remark(self, names: Names) -> Remark:
        return Remark(self.claim.text(names.along(self.plan)), self.claim.cards, self)
