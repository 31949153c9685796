"""Move preference in Crescent."""

from collections.abc import Hashable, Iterator

from solitaire.core.advisor import STUCK_BUDGET, Advisor
from solitaire.core.cards import ACE, KING, Card, Suit
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Branch, Search
from solitaire.games.crescent.rules import (
    ACE_SIDE,
    KING_SIDE,
    PILES,
    SHIFT,
    builds_on,
    foundation_ranks,
)

PLAN_BUDGET = 400
"""The number of positions to search for a card to send home, before a shift is suggested."""
FINISH_BUDGET = 250


def ways_home(position: Position, source: str) -> Iterator[Line]:
    """Yields the lines that take a pile's top card home, with any crossings that make room."""
    card = position.piles[source][-1]
    aces, kings = ACE_SIDE[card.suit], KING_SIDE[card.suit]
    up, down = foundation_ranks(position, card.suit)
    if down != up + 1:
        if card.rank == up + 1:
            yield (Move(source, aces),)
        elif card.rank == down - 1:
            yield (Move(source, kings),)
    # Either side of a met pair leaves both showing this card's rank, so one way is enough.
    elif card.rank > up:
        yield (Move(kings, aces),) * (card.rank - down) + (Move(source, aces),)
    else:
        yield (Move(aces, kings),) * (up - card.rank) + (Move(source, kings),)


def _may_finish(position: Position) -> bool:
    """Returns whether the piles could be cleared if both twins could go home once either can.

    This is a quick bound.
    """
    ranks = [foundation_ranks(position, suit) for suit in Suit]
    free = [down == up + 1 for up, down in ranks]

    def goes(card: Card) -> bool:
        up, down = ranks[card.suit]
        free[card.suit] |= down == up + 1
        ranks[card.suit] = up + (card.rank == up + 1), down - (card.rank == down - 1)
        return card.rank <= up + 1 or card.rank >= down - 1 or free[card.suit]

    piles = [list(position.piles[name]) for name in PILES]
    left = -1
    while left != (left := sum(map(len, piles))):
        for pile in piles:
            while pile and goes(pile[-1]):
                pile.pop()
    return not left


class CrescentAdvisor(Advisor):
    def merit(self, position: Position, move: Move) -> float:
        target = move.target
        if target in PILES:
            # It is best to cover a card that has no use yet, or that lies on a run already.
            pile = position.piles[target]
            return (len(pile) > 1 and builds_on(pile[-1], pile[-2])) - 2 * any(
                ways_home(position, target)
            )
        return 10 if target else -10

    def _homeward(self, position: Position) -> Iterator[Branch]:
        """Yields the ways home, longest pile first, since an emptied pile is closed."""
        sources = [name for name in PILES if position.piles[name]]
        for source in sorted(sources, key=lambda name: -len(position.piles[name])):
            for line in ways_home(position, source):
                after = position
                for move in line:
                    after = self.rules.apply(after, move)
                yield line, after

    def branches(self, position: Position) -> Iterator[Branch]:
        """Yields every move but the shift.

        A crossing is of use only just before a card goes home.
        """
        yield from self._homeward(position)
        for move in self.rules.legal_moves(position):
            if move.target in PILES:
                yield (move,), self.rules.apply(position, move)

    def key(self, position: Position) -> Hashable:
        piles = position.piles
        sides = bytes([len(piles[name]) for name in ACE_SIDE])
        return sides + b"\xff".join(sorted([bytes(piles[name]) for name in PILES]))

    def finish(self, position: Position) -> Search[Line | None]:
        seen: set[Hashable] = set()
        stack: list[Branch] = [((), position)]
        while stack and len(seen) < FINISH_BUDGET:
            line, position = stack.pop()
            if self.rules.is_won(position):
                return line or None
            if (key := self.key(position)) not in seen and _may_finish(position):
                stack += [(line + moves, after) for moves, after in self._homeward(position)][::-1]
                yield
            seen.add(key)
        return None

    def safe_moves(self, position: Position) -> Iterator[Move]:
        """Yields the safe moves home, of which there are none until the shifts are spent.

        Until then every card changes what a shift brings up. When a suit's sides have passed each
        other, each card has one place, and whatever could be built on it can follow it home, short
        of building round the corner from King to Ace.
        """
        if position.redeals:
            return
        for line, _ in self._homeward(position):
            source, target = line[-1].source, line[-1].target
            up, down = foundation_ranks(position, position.piles[source][-1].suit)
            if down <= up and (down == ACE if target in ACE_SIDE else up == KING):
                yield line[0]

    def hint(self, position: Position) -> Search[Line | None]:
        if line := (yield from self.finish(position)):
            return line
        can_shift = SHIFT in self.rules.legal_moves(position)
        home = self.rules.home(position)
        found = yield from self.search(
            position,
            lambda after: self.rules.home(after) > home,
            PLAN_BUDGET if can_shift else STUCK_BUDGET,
        )
        return found.line or ((SHIFT,) if can_shift else None)

    def is_stuck(self, position: Position) -> Search[bool]:
        if SHIFT in self.rules.legal_moves(position):
            return False
        return (yield from super().is_stuck(position))

    def narrate(self, position: Position, move: Move) -> Text:
        return Message(
            "crescent.announce.shifted",
            "Shifted every pile. Shifts left: {n}.",
            n=position.redeals - 1,
        )
