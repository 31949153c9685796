"""How a game explains itself: help, diagrams and lessons, all made of real positions."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from solitaire.core.cards import Card, parse_pile
from solitaire.core.messages import Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.search import Branch, complete, shortest_line

_BUDGET = 2_000


class Attempt(NamedTuple):
    """A move that the player tried and could not make."""

    source: str
    cards: int
    """The number of cards lifted from the source, which is 0 if it is empty."""
    target: str = ""
    """The pile that the cards were dropped on, or "" for a tap."""


Objection = Callable[[Position, Attempt], Text]
"""A function that says which rule an attempt broke, or returns "" if it has nothing to say."""


class Sketch(NamedTuple):
    """A few of a game's piles, in rows. Cards before a `|` lie face down, as in "9C | 6H"."""

    rows: tuple[Mapping[str, str], ...]
    redeals: int = 0
    is_crowded: bool = False
    """The columns that the sketch leaves out are not empty, for a game in which that matters."""

    @property
    def piles(self) -> dict[str, str]:
        return {name: cards for row in self.rows for name, cards in row.items()}

    def position(self, rules: Rules) -> Position:
        """Returns the sketch's position.

        Other piles are empty, but for a foundation's first card.
        """
        fresh = rules.set_up(rules.deal(1))
        piles = {name: fresh.piles[name] for name in rules.foundations if name not in self.piles}
        hidden = dict.fromkeys(fresh.hidden, 0)
        seen = Counter(card for pile in piles.values() for card in pile)
        for name, text in self.piles.items():
            down, _, up = text.rpartition("|")
            piles[name] = ()
            for card in parse_pile(f"{down} {up}"):
                piles[name] += (Card(card.rank, card.suit, deck=seen[card]),)
                seen[card] += 1
            if down:
                hidden[name] = len(parse_pile(down))
        if self.is_crowded:
            spare = (card for card in rules.pack if card not in seen)
            piles |= {n: (next(spare),) for n in rules.piles_in(Role.COLUMN) if n not in piles}
        return Position.of(rules.roles, piles, hidden, self.redeals, False, fresh.is_stock_open)

    def legal_moves(self, rules: Rules, position: Position) -> list[Move]:
        """Returns the legal moves that use only the sketch's piles."""
        piles = self.piles
        moves = rules.legal_moves(position)
        return [m for m in moves if m.action or (m.source in piles and m.target in piles)]


class Diagram(NamedTuple):
    sketch: Sketch
    move: str
    caption: Text


class Lesson(NamedTuple):
    title: Text
    task: Text
    sketch: Sketch
    solution: str
    """One solution. Any moves will do that get as many cards home and turn as many up."""
    moral: Text
    """The remark that is shown once the lesson is done."""

    def line_to_goal(self, rules: Rules, position: Position) -> Line | None:
        """Returns the shortest line to the lesson's goal: () if done, or None if there is none."""
        end = rules.replay(self.sketch.position(rules), self.solution.split())[-1]

        def is_done(now: Position) -> bool:
            is_turned_up = sum(now.hidden.values()) <= sum(end.hidden.values())
            return is_turned_up and rules.home(now) >= rules.home(end)

        def branches(now: Position) -> Iterator[Branch]:
            for move in self.sketch.legal_moves(rules, now):
                yield (move,), rules.apply(now, move)

        if is_done(position):
            return ()
        return complete(shortest_line(position, is_done, branches, Position.key, _BUDGET)).line


class Course(NamedTuple):
    """A game's lessons, and the mode whose most forgiving deal they lead to."""

    lessons: tuple[Lesson, ...]
    mode: str
