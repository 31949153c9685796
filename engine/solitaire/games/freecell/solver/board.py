"""A position as the solver sees it: one string of bytes, whatever the order of its piles.

It holds the card that each suit wants next, then the cells' cards in order, and then the columns
that have cards, in order, each after a `GAP`. A card is 16 * suit + rank.
"""

from collections.abc import Iterable, Iterator

from solitaire.core.cards import KING, Card, Suit
from solitaire.core.position import Position
from solitaire.games.freecell.rules import CELLS, COLUMNS, FOUNDATIONS

Board = bytes
Play = tuple[int, int]
"""The card that moves, with any on it, and the card that it goes onto or one of these places."""
HOME, CELL, SPACE = -1, -2, -3

GAP = b"\xff"
RANK = 15
"""The bits of a card that hold its rank."""
WON: Board = bytes(16 * suit + KING + 1 for suit in Suit)

_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))
PARENTS = [tuple(16 * s + (c & RANK) + 1 for s in _OTHER_COLOUR[c >> 4]) for c in range(64)]
"""The two cards that each card can be built on."""
_ALONE = [bytes([card]) for card in range(64)]


def code(card: Card) -> int:
    return 16 * card.suit + card.rank


def board_of(position: Position) -> Board:
    wanted = [16 * suit + 1 for suit in Suit]
    for name in FOUNDATIONS:
        if top := position.top(name):
            wanted[top.suit] += top.rank
    piles = position.piles
    cells = sorted(code(card) for name in CELLS for card in piles[name])
    columns = sorted(bytes(map(code, piles[name])) for name in COLUMNS if piles[name])
    return GAP.join([bytes(wanted + cells), *columns])


def under_run(column: bytes) -> bytes:
    """Returns the cards of a column that lie under the run at its end."""
    size = len(column) - 1
    while size and column[size - 1] in PARENTS[column[size]]:
        size -= 1
    return column[:size]


def is_spare(card: int, wanted: bytes | bytearray) -> bool:
    """Returns whether all that could be built on this card, or on those, can go home instead."""
    rank, suit = card & RANK, card >> 4
    first, second = _OTHER_COLOUR[suit]
    return rank <= 2 or (
        (lowest := min(wanted[first] & RANK, wanted[second] & RANK)) >= rank
        or (lowest == rank - 1 and wanted[3 - suit] & RANK >= rank - 2)
    )


def settled(board: Board, sent: list[Play] | None = None) -> Board:
    """Returns the board with every spare card sent home, which never costs a win.

    The plays that this takes are added to `sent`.
    """
    head, *columns = board.split(GAP)
    wanted, cells = bytearray(head[:4]), head[4:]
    is_moving = True
    while is_moving:
        is_moving = False
        for card in cells:
            if card in wanted and is_spare(card, wanted):
                wanted[card >> 4] += 1
                cells, is_moving = cells.replace(_ALONE[card], b""), True
                if sent is not None:
                    sent.append((card, HOME))
        for index, column in enumerate(columns):
            if column and (card := column[-1]) in wanted and is_spare(card, wanted):
                wanted[card >> 4] += 1
                columns[index], is_moving = column[:-1], True
                if sent is not None:
                    sent.append((card, HOME))
    return GAP.join([bytes(wanted) + cells, *sorted(filter(None, columns))])


def legal_plays(board: Board) -> Iterator[tuple[Board, int, int, bool]]:
    """Yields every legal play, but uses only one of several empty cells or columns.

    Each comes as the board after it, the card, its new place, and whether a card may have become
    free to go home.
    """
    head, *columns = board.split(GAP)
    wanted, cells, join = head[:4], head[4:], GAP.join
    spaces = len(COLUMNS) - len(columns)
    most = (len(CELLS) + 1 - len(cells)) << spaces
    tops = {column[-1]: index for index, column in enumerate(columns)}
    for card in cells:
        alone = _ALONE[card]
        left = cells.replace(alone, b"")
        if card in wanted:
            raised = wanted.replace(alone, _ALONE[card + 1])
            yield join([raised + left, *columns]), card, HOME, True
        for parent in PARENTS[card]:
            if parent in tops:
                changed = columns.copy()
                changed[tops[parent]] += alone
                yield join([wanted + left, *changed]), card, parent, False
        if spaces:
            yield join([wanted + left, *sorted([*columns, alone])]), card, SPACE, False
    # Columns are in the order of their first cards, so only a new one has to be sorted in.
    for index, column in enumerate(columns):
        count, card = 1, column[-1]
        while True:
            rest = column[:-count]
            frees = bool(rest) and rest[-1] in wanted
            others = columns.copy()
            if rest:
                others[index] = rest
            else:
                del others[index]
            if count == 1:
                if card in wanted:
                    raised = wanted.replace(_ALONE[card], _ALONE[card + 1])
                    yield join([raised + cells, *others]), card, HOME, True
                if len(cells) < len(CELLS):
                    filled = wanted + bytes(sorted([*cells, card]))
                    yield join([filled, *others]), card, CELL, frees
            for parent in PARENTS[card]:
                if parent in tops:
                    target, changed = tops[parent], others.copy()
                    changed[target - (not rest and target > index)] += column[-count:]
                    yield join([head, *changed]), card, parent, frees
            if not rest:
                break
            if spaces and 2 * count <= most:
                yield join([head, *sorted([*others, column[-count:]])]), card, SPACE, frees
            if count == most or rest[-1] not in PARENTS[card]:
                break
            count, card = count + 1, rest[-1]


def successors(board: Board) -> list[Board]:
    """Returns the settled boards that one play leads to from a settled board."""
    return [settled(after) if frees else after for after, _, _, frees in legal_plays(board)]


def plays_along(start: Board, path: Iterable[Board]) -> list[Play]:
    """Returns the plays that settle the start, and then lead through each board of the path."""
    plays: list[Play] = []
    board = settled(start, plays)
    for following in path:
        for after, card, place, frees in legal_plays(board):
            sent: list[Play] = []
            if (settled(after, sent) if frees else after) == following:
                plays += [(card, place), *sent]
                break
        board = following
    return plays
