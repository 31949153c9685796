"""Move preference in Klondike. The stock counts as known, since passes are free."""

from collections.abc import Hashable, Iterator

from solitaire.core.advisor import Advisor
from solitaire.core.cards import Card, Suit
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Branch, Search, shortest_line
from solitaire.games.klondike.rules import (
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    STOCK,
    WASTE,
    Klondike,
    wanted_cards,
)

PLAN_BUDGET = 300
"""The number of positions to search for a card to turn up, before any other progress will do."""

_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def _heights(position: Position) -> list[int]:
    heights = [0] * len(Suit)
    for name in FOUNDATIONS:
        if pile := position.piles[name]:
            heights[pile[0].suit] = len(pile)
    return heights


def _is_safe_at_home(card: Card, heights: list[int]) -> bool:
    """Returns whether every card that a run below this one could hold is home or can go at once."""
    first, second = _OTHER_COLOUR[card.suit]
    return card.rank <= 2 or (
        min(heights[first], heights[second]) >= card.rank - 1
        and heights[3 - card.suit] >= card.rank - 2
    )


class KlondikeAdvisor(Advisor):
    rules: Klondike

    def merit(self, position: Position, move: Move) -> float:
        source, target = move.source, move.target
        if target in FOUNDATIONS:
            return 100 + position.hidden.get(source, 0)
        if source in FOUNDATIONS:
            return -1
        # Dig where most is hidden; and cover the column with the least still to dig.
        return position.hidden.get(source, 0) - position.hidden.get(target, 0) / 10

    def is_pointless(self, position: Position, move: Move) -> bool:
        """Returns whether a King goes from the bottom of its column to an empty one."""
        piles = position.piles
        is_across = move.source in COLUMNS and move.target in COLUMNS
        return is_across and not piles[move.target] and move.count == len(piles[move.source])

    def branches(self, position: Position) -> Iterator[Branch]:
        heights = _heights(position)
        for (move,), after in super().branches(position):
            source, target = move.source, move.target
            if source in FOUNDATIONS and _is_safe_at_home(position.piles[source][-1], heights):
                continue
            if target and source != WASTE:
                yield (move,), after
        yield from self._stock_branches(position)

    def _stock_branches(self, position: Position) -> Iterator[Branch]:
        """Yields the plays of every card that drawing can reach, the nearest first."""
        wanted = wanted_cards(position)
        waste = position.piles[WASTE]
        cards = waste + position.piles[STOCK][::-1]
        turned, draws, visited = len(waste), 0, set()
        while turned not in visited:
            visited.add(turned)
            if turned and cards[turned - 1] in wanted:
                drawn = position.replacing({WASTE: cards[:turned], STOCK: cards[turned:][::-1]})
                for target in wanted[cards[turned - 1]]:
                    move = Move(WASTE, target)
                    yield (DRAW,) * draws + (move,), drawn.moving(move)
            turned = 0 if turned == len(cards) else min(turned + self.rules.draw, len(cards))
            draws += 1

    def key(self, position: Position) -> Hashable:
        piles = position.piles
        columns = sorted([bytes([position.hidden[name], *piles[name]]) for name in COLUMNS])
        # A waste that a fresh pass would come to anyway offers nothing extra.
        turned = len(piles[WASTE])
        offset = turned if turned % self.rules.draw and piles[STOCK] else 0
        return b"\xff".join([*columns, bytes([offset, *piles[WASTE], *piles[STOCK][::-1]])])

    def finish(self, position: Position) -> Search[Line | None]:
        if (
            self.rules.undealt(position)
            or any(position.hidden.values())
            or self.rules.is_won(position)
        ):
            return None
        line = []
        while tops := [(top.rank, name, top) for name in COLUMNS if (top := position.top(name))]:
            _, source, lowest = min(tops)
            line.append(Move(source, wanted_cards(position)[lowest][0]))
            position = position.moving(line[-1])
            yield
        return tuple(line)

    def safe_moves(self, position: Position) -> Iterator[Move]:
        heights = _heights(position)
        # In draw three, taking even an Ace from the waste regroups the next pass.
        for source in (*COLUMNS, WASTE) if self.rules.draw == 1 else COLUMNS:
            card = position.top(source)
            if card and card.rank == heights[card.suit] + 1 and _is_safe_at_home(card, heights):
                yield Move(source, wanted_cards(position)[card][0])

    def hint(self, position: Position) -> Search[Line | None]:
        """Returns a line that finishes, makes a safe move, turns a card up or makes other progress.

        The aims are tried in that order, and none ever undoes an earlier one's work.
        """
        if self.rules.is_won(position):
            return None
        if line := (yield from self.finish(position)):
            return line
        if move := next(self.safe_moves(position), None):
            return (move,)

        def turns_up(after: Position) -> bool:
            return after.hidden != position.hidden

        if any(position.hidden.values()):
            found = yield from self.search(position, turns_up, PLAN_BUDGET)
            if found.line:
                return found.line
        return (yield from self._other_progress(position))

    def _other_progress(self, position: Position) -> Search[Line | None]:
        most_home, undealt = self.rules.home(position), self.rules.undealt(position)

        def is_lasting(after: Position) -> bool:
            nonlocal most_home
            most_home = max(most_home, self.rules.home(after))
            return after.hidden != position.hidden or self.rules.undealt(after) < undealt

        found = yield from self.search(position, is_lasting, 10 * PLAN_BUDGET)
        if found.line:
            return found.line
        # Only the foundations can gain. Aiming at merely one card more would send a card that
        # was just taken down straight back, so aim at the most there can be, or take none down.
        home = self.rules.home(position)
        if found.exhausted:
            if most_home == home:
                return None
            found = yield from self.search(position, lambda p: self.rules.home(p) == most_home)
        else:
            found = yield from shortest_line(
                position, lambda p: self.rules.home(p) > home, self._upward, self.key, PLAN_BUDGET
            )
        return found.line

    def _upward(self, position: Position) -> Iterator[Branch]:
        return (
            (line, after)
            for line, after in self.branches(position)
            if line[0].source not in FOUNDATIONS
        )

    def narrate(self, position: Position, move: Move) -> Text:
        dealt = self.rules.effect(position, move).dealt
        return (
            Message("klondike.announce.drew", "Drew {card}.", card=dealt[-1].label)
            if dealt
            else Message("klondike.announce.turned_over", "Turned the waste over.")
        )
