"""Losses in the last pass, proved by playing it out under kinder rules.

There, a card goes home as soon as it is face up and due, even from under others, and still offers
its seat. Only one thing can then go wrong: a card takes a seat or an empty column that another
needed. So a *trial* makes every move, and if it fails, others follow in which a taker has to wait.
docs/solvers/vegas.md shows that one of them wins if the real game can be won.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from solitaire.games.klondike.solver.board import (
    EMPTY_COLUMN,
    EMPTY_COLUMNS,
    HOME,
    LOOSE,
    ROOTS,
    Board,
    Origin,
)
from solitaire.games.klondike.solver.cardsets import (
    BASES,
    BIT,
    EVERYTHING,
    KINGS,
    RANK,
    WIDTH,
    CardSet,
    children,
    members,
    twin,
    twins,
)

Waits = int
"""The cards that leave a single seat to their twin. Shifted up by n sets, the Kings that take no
column while only n have been empty."""

_CHILDREN = [0] + [children(bit) & ~BASES for bit in BIT[:WIDTH]]
_TWIN = [0] + [BIT[twin(card)] for card in range(WIDTH)]
"""Both by a card's bit length."""


class Doom:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._last_win: Waits = 0
        """Neighbouring boards are often won by the same waits."""

    def trials(
        self, board: Board, undealt: Sequence[CardSet], turned: int
    ) -> Iterator[bool | None]:
        """None after each trial, and at last whether the board is proved lost."""
        trial = partial(_trial, self._origin, board, undealt, turned)
        if trial(self._last_win) is None:
            yield False
            return
        stack: list[tuple[Waits, Waits]] = [(0, 0)] if trial(0, is_shared=True) is None else []
        while stack:
            yield None
            waits, ruled_out = stack.pop()
            remedies = trial(waits)
            if remedies is None:
                self._last_win = waits
                yield False
                return
            for remedy in remedies:
                # Its highest bit stands for a remedy. Each branch does without the earlier ones.
                if not (remedy & ruled_out or remedy | waits == waits):
                    stack.append((waits | remedy, ruled_out))
                    ruled_out |= 1 << remedy.bit_length() - 1
        yield True


def _trial(
    origin: Origin,
    board: Board,
    undealt: Sequence[CardSet],
    turned: int,
    waits: Waits,
    is_shared: bool = False,
) -> list[Waits] | None:
    """None if it wins, and otherwise each wait that would have let another card move."""
    beneath, draw, size = origin.beneath, origin.draw, len(undealt)
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    loose, waste = board >> LOOSE & EVERYTHING, [0, *undealt[:turned]]
    placed = roots | loose
    roots &= ~(resting := KINGS & origin.bottoms)
    one_seat, two_seats = children(placed), children(placed & twins(placed))
    barred = (twins(loose) | waits & EVERYTHING) & ~twins(home) & ~KINGS
    columns = (board & EMPTY_COLUMNS) // EMPTY_COLUMN
    ousted = kings = 0  # The twins of the cards that have taken a seat, and the Kings that have.
    refused, remedies = 0, []
    while roots or waste[-1] or turned < size:
        while card := (home << RANK & placed & ~home).bit_length():
            home |= BIT[card - 1]
            barred &= ~_TWIN[card]
        if home & KINGS:
            two_seats |= KINGS
        while card := ((one_seat | two_seats) & home & ~placed).bit_length():
            placed |= BIT[card - 1]
            two_seats |= one_seat & _CHILDREN[card]
            one_seat |= _CHILDREN[card]
        due = home << RANK
        playable = due | two_seats | one_seat & ~barred
        contested = ousted & ~waits
        if columns:
            willing = KINGS & ~(waits >> WIDTH * columns)
            if kings.bit_count() < columns:
                playable |= willing
            else:
                contested |= willing

        passed, moving = roots | waste[-1], roots & playable
        while not moving and not waste[-1] & playable and turned < size:
            waste += undealt[turned : turned + draw]
            turned += draw
            passed |= waste[-1]
        if missed := passed & contested & ~playable:
            refused |= missed
            if missed & KINGS:
                levels = sum([1 << WIDTH * n for n in range(1, columns + 1)])
                remedies += [levels << king for king in members(kings)]

        if moving:
            bit = BIT[(card := moving.bit_length()) - 1]
            arrival = beneath[card - 1]
            roots ^= bit | arrival & ~resting
            columns += not arrival
        elif waste[-1] & playable:
            arrival = bit = waste.pop()
            card = bit.bit_length()
        else:
            return remedies + [BIT[card] for card in members(twins(refused & ~KINGS))]

        if bit & due:
            home |= bit
            barred &= ~_TWIN[card]
            arrival &= ~bit
        elif is_shared:
            pass
        elif bit & KINGS:
            kings |= bit
        else:
            barred |= _TWIN[card]
            ousted |= _TWIN[card]
        placed |= arrival
        two_seats |= one_seat & (offer := _CHILDREN[arrival.bit_length()])
        one_seat |= offer
    return None
