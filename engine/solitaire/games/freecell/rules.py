"""The rules of FreeCell."""

from collections.abc import Iterator

from solitaire.core.cards import ACE, DECK, Card, Pile
from solitaire.core.moves import Move
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal, Rules

CELLS = tuple(f"c{n}" for n in range(1, 5))
FOUNDATIONS = tuple(f"f{n}" for n in range(1, 5))
COLUMNS = tuple(f"t{n}" for n in range(1, 9))


def builds_on(card: Card, top: Card) -> bool:
    """Returns whether the card is one rank lower than `top`, and of the other colour."""
    return card.rank == top.rank - 1 and card.red != top.red


def run_length(column: Pile) -> int:
    """Returns how many cards at the top of a column are in sequence."""
    length = min(1, len(column))
    while length < len(column) and builds_on(column[-length], column[-length - 1]):
        length += 1
    return length


def empty(position: Position, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if not position.piles[name]]


def capacity(position: Position, *, to_space: bool = False) -> int:
    """Returns the most cards that move at once. An empty column is no help in a move to itself."""
    cells, spaces = len(empty(position, CELLS)), len(empty(position, COLUMNS))
    return (cells + 1) << (spaces - to_space)


def homes_for(position: Position, card: Card) -> list[str]:
    """Returns the foundations that would take a card."""
    if card.rank == ACE:
        return empty(position, FOUNDATIONS)
    return [name for name in FOUNDATIONS if position.top(name) == DECK[card - 1]]


def microsoft_shuffle(number: int) -> Iterator[Card]:
    cards = sorted(DECK, key=lambda card: (card.rank, card.suit))
    while cards:
        number = (214013 * number + 2531011) % 2**31
        index = (number >> 16) % len(cards)
        cards[index], cards[-1] = cards[-1], cards[index]
        yield cards.pop()


class FreeCell(Rules):
    roles = roles_of(cell=CELLS, foundation=FOUNDATIONS, column=COLUMNS)
    pile_sizes = (7, 7, 7, 7, 6, 6, 6, 6)
    starts_anywhere = True
    has_public_numbers = True

    def deal(self, number: int) -> Deal:
        cards, across = tuple(microsoft_shuffle(number)), len(COLUMNS)
        return Deal(tuple(cards[n::across] for n in range(across)), (), number)

    def set_up(self, deal: Deal) -> Position:
        columns = dict(zip(COLUMNS, deal.tableau, strict=True))
        return Position.of(self.roles, columns | dict(deal.placed))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        cells, spaces = empty(position, CELLS), empty(position, COLUMNS)
        tops = [(name, piles[name][-1]) for name in COLUMNS if piles[name]]
        most = capacity(position)
        most_to_space = capacity(position, to_space=True) if spaces else 0
        for source in (*COLUMNS, *CELLS):
            if not (pile := piles[source]):
                continue
            run = run_length(pile)
            for target in homes_for(position, pile[-1]):
                yield Move(source, target)
            for target, top in tops:
                count = top.rank - pile[-1].rank
                if 0 < count <= min(run, most) and builds_on(pile[-count], top):
                    yield Move(source, target, count)
            for count in range(1, min(run, most_to_space) + 1):
                for target in spaces:
                    yield Move.to_space(source, target, count)
            if source in COLUMNS:
                for target in cells:
                    yield Move(source, target)

    def count(self, position: Position, source: str, target: str) -> int:
        last, top = position.top(source), position.top(target)
        return top.rank - last.rank if last and top and target in COLUMNS else 1

    def lifts(self, position: Position, pile: str) -> int:
        """Returns the run's length, even if it is too long to move, so a refusal can say why."""
        return 0 if pile in FOUNDATIONS else run_length(position.piles[pile])
