"""From a plan back to the moves of the real game."""

from collections.abc import Iterator

from solitaire.cards import Card
from solitaire.games.klondike.rules import COLUMNS, DRAW, FOUNDATIONS, Klondike, openings
from solitaire.position import STOCK, WASTE, Line, Move, Position
from solitaire.search import Search
from solitaire.solvers.klondike.cardsets import CARDS
from solitaire.solvers.klondike.play import Plan


def spelled_out(rules: Klondike, position: Position, plan: Plan) -> Search[Line]:
    line = []
    for index, (number, home) in enumerate(plan):
        card = CARDS[number]
        source = next(name for name, pile in position.piles.items() if card in pile)
        if source in (STOCK, WASTE):
            source = WASTE
            while position.top(WASTE) != card:
                line.append(DRAW)
                position = rules.apply(position, DRAW)
        leaving = [CARDS[step.card] for step in plan[index + 1 :] if step.home]
        if home and position.top(source) != card:
            pile = position.piles[source]
            line.append(f"{source}-{_column_for(position, pile[pile.index(card) + 1], leaving)}")
            position = rules.apply(position, line[-1])
        target = openings(position)[card][0] if home else _column_for(position, card, leaving)
        line.append(f"{source}-{target}")
        position = rules.apply(position, line[-1])
        yield
    return tuple(line)


def _column_for(position: Position, card: Card, leaving: list[Card]) -> str:
    """Of two parents, cover the one that goes home later: it may save hopping off it."""

    def stay(name: str) -> int:
        top = position.top(name)
        return leaving.index(top) if top else 0

    return max((name for name in openings(position)[card] if name in COLUMNS), key=stay)
