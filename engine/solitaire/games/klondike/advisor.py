"""Move preference in Klondike. The stock counts as known, since passes are free."""

from collections.abc import Hashable, Iterator

from solitaire.advisor import Advisor, undealt
from solitaire.cards import KING, Card, Suit
from solitaire.games.klondike.rules import COLUMNS, DRAW, FOUNDATIONS, Klondike, openings
from solitaire.position import STOCK, WASTE, Line, Move, Position, ends
from solitaire.search import Search, Step, shortest_line
from solitaire.text import tr

PLAN_BUDGET = 300
"""Positions searched for a way to turn a card up, before any other progress will do."""

_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def _heights(position: Position) -> list[int]:
    heights = [0] * len(Suit)
    for name in FOUNDATIONS:
        if pile := position.piles[name]:
            heights[pile[0].suit] = len(pile)
    return heights


def _is_spare(card: Card, heights: list[int]) -> bool:
    """Every card that could be built below this one, however far, is home or can go at once."""
    first, second = _OTHER_COLOUR[card.suit]
    return card.rank <= 2 or (
        min(heights[first], heights[second]) >= card.rank - 1
        and heights[3 - card.suit] >= card.rank - 2
    )


class KlondikeAdvisor(Advisor):
    rules: Klondike

    def merit(self, position: Position, move: Move) -> float:
        source, target = ends(move)
        if target in FOUNDATIONS:
            return 100 + position.hidden.get(source, 0)
        if source in FOUNDATIONS:
            return -1
        # Dig where most is hidden; and cover the column with the least still to dig.
        return position.hidden.get(source, 0) - position.hidden.get(target, 0) / 10

    def steps(self, position: Position) -> Iterator[Step]:
        heights = _heights(position)
        for (move,), after in super().steps(position):
            source, target = ends(move)
            if source in FOUNDATIONS and _is_spare(position.piles[source][-1], heights):
                continue
            if target and source != WASTE:
                yield (move,), after
        yield from self._stock_steps(position)

    def _stock_steps(self, position: Position) -> Iterator[Step]:
        """Play any card that drawing can reach, the nearest first."""
        wanted = openings(position)
        waste = position.piles[WASTE]
        cards = waste + position.piles[STOCK][::-1]
        turned, draws, visited = len(waste), 0, set()
        while turned not in visited:
            visited.add(turned)
            if turned and cards[turned - 1] in wanted:
                drawn = position.replacing({WASTE: cards[:turned], STOCK: cards[turned:][::-1]})
                for target in wanted[cards[turned - 1]]:
                    yield (DRAW,) * draws + (f"{WASTE}-{target}",), drawn.moving(WASTE, target)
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
        if undealt(position) or any(position.hidden.values()) or self.rules.is_won(position):
            return None
        line = []
        while tops := [(top.rank, name, top) for name in COLUMNS if (top := position.top(name))]:
            _, source, lowest = min(tops)
            target = openings(position)[lowest][0]
            line.append(f"{source}-{target}")
            position = position.moving(source, target)
            yield
        return tuple(line)

    def safe_moves(self, position: Position) -> Iterator[Move]:
        heights = _heights(position)
        # In draw three, taking even an Ace from the waste regroups the next pass.
        for source in (*COLUMNS, WASTE) if self.rules.draw == 1 else COLUMNS:
            card = position.top(source)
            if card and card.rank == heights[card.suit] + 1 and _is_spare(card, heights):
                yield f"{source}-{openings(position)[card][0]}"

    def hint(self, position: Position) -> Search[Line | None]:
        """Each aim in turn. None of them ever undoes an earlier one's work."""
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
        most_home = self.rules.home(position)

        def is_lasting(after: Position) -> bool:
            nonlocal most_home
            most_home = max(most_home, self.rules.home(after))
            return after.hidden != position.hidden or undealt(after) < undealt(position)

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

    def _upward(self, position: Position) -> Iterator[Step]:
        return (step for step in self.steps(position) if ends(step[0][0])[0] not in FOUNDATIONS)

    def reason(self, position: Position, move: Move) -> str:
        source, target = ends(move)
        after = self.rules.apply(position, move)
        if after.hidden != position.hidden:
            return tr("It turns up a hidden card.")
        if target in COLUMNS and source == WASTE:
            return tr("It brings a card out of the stock.")
        if target in COLUMNS and source in COLUMNS and not after.piles[source]:
            return tr("It empties a column.") if position.piles[source][0].rank != KING else ""
        return super().reason(position, move)

    def narrate(self, position: Position, move: Move) -> str:
        card = self.rules.apply(position, move).top(WASTE)
        return tr("Drew {card}.", card=card.name) if card else tr("Turned the waste over.")
