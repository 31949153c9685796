"""Ladder: a whole game in one file. Sixteen cards in four piles go home by rank, in any suit."""

from collections.abc import Iterator
from itertools import pairwise

from solitaire.core.cards import DECK
from solitaire.core.mode import Help, Mode
from solitaire.core.moves import Move
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal, Rules
from solitaire.core.table import Layout, PileInfo, Slot, Table
from solitaire.search.parts import DefaultParts

PILES = ("t1", "t2", "t3", "t4")
CELLS = ("c1", "c2")
HOMES = ("f1", "f2", "f3", "f4")


class Ladder(Rules):
    pack = tuple(card for card in DECK if card.rank <= 4)
    pile_sizes = (4, 4, 4, 4)
    roles = roles_of(column=PILES, cell=CELLS, foundation=HOMES)

    def set_up(self, deal: Deal) -> Position:
        return Position.of(self.roles, dict(zip(PILES, deal.tableau, strict=True)))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        for source in PILES + CELLS:
            if card := position.top(source):
                yield from (
                    Move(source, f) for f in HOMES if len(position.piles[f]) == card.rank - 1
                )
                yield from (Move(source, cell) for cell in CELLS if not position.piles[cell])


def moves_to_go(position: Position) -> int:
    """Returns a move for each card that is out, and another for each that covers a lower one."""
    piles = [position.piles[name] for name in PILES + CELLS]
    covering = sum(under.rank < card.rank for pile in piles for under, card in pairwise(pile))
    return sum(map(len, piles)) + covering


SLOTS = {name: Slot(1.1 * n, 0) for n, name in enumerate(CELLS + HOMES)}
SLOTS |= {name: Slot(1.1 * (n + 1), 1.6, "down") for n, name in enumerate(PILES)}
TABLE = Table(tuple(PileInfo(name, f"Pile {name}") for name in SLOTS), (Layout(6.5, 5, SLOTS),))
HELP = Help("Climb from Ace to 4 in any suit.", rules=("Each cell holds one card.",))
MODES = [Mode("ladder", "Ladder", "Two cells", DefaultParts(Ladder(), moves_to_go), TABLE, HELP)]
