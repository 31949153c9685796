"""Proves that a last pass is lost, by showing that even a relaxation of it is.

The relaxation is an easier game, in which only one move can do harm: a card takes a seat or an
empty column that another needs. So a *trial* makes every move that it can. If it fails, further
trials follow, in each of which one more card *waits* and leaves its place to another.

The comments cite the rules (R1 to R6) and the steps (S1 to S5) of the proof, which are under
"A lost last pass" in docs/solvers/vegas.md.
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
    sibling,
    siblings,
)

Waits = int
"""The cards that wait in a trial, as several sets of cards side by side.

Set 0 holds the cards that leave a single seat to their sibling. Set n holds the Kings that take no
column while only n columns have been empty.
"""

# A single card's `bit_length()` is its number plus one, and no card's is 0. These go by that.
_CHILDREN = [0] + [children(bit) & ~BASES for bit in BIT[:WIDTH]]
_SIBLING = [0] + [BIT[sibling(card)] for card in range(WIDTH)]


class Relaxation:
    """The relaxation of one deal's last pass."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._last_win: Waits = 0
        """The waits that won last. They often win a neighbouring board too."""

    def trials(
        self, board: Board, undealt: Sequence[CardSet], turned: int
    ) -> Iterator[bool | None]:
        """Yields None between trials, and at last whether the board is proved lost.

        `undealt` is the waste and then the stock, and `turned` is the size of the waste.
        """
        trial = partial(_trial, self._origin, board, undealt, turned)
        if trial(self._last_win) is None:
            yield False
            return
        # S5: no waits can help a trial that fails though it uses up no place.
        may_win = trial(0, shares_places=True) is None
        stack: list[tuple[Waits, Waits]] = [(0, 0)] if may_win else []
        while stack:
            yield None
            waits, ruled_out = stack.pop()
            remedies = trial(waits)
            if remedies is None:
                self._last_win = waits
                yield False
                return
            # S2: if a real win agrees with these waits, it agrees with one of the remedies too.
            for remedy in remedies:
                if not (remedy & ruled_out or remedy | waits == waits):
                    stack.append((waits | remedy, ruled_out))
                    # S4: later branches do without this remedy. Its highest bit implies the rest.
                    ruled_out |= 1 << remedy.bit_length() - 1
        yield True  # S3


def _trial(
    origin: Origin,
    board: Board,
    undealt: Sequence[CardSet],
    turned: int,
    waits: Waits,
    shares_places: bool = False,
) -> list[Waits] | None:
    """Plays the relaxation once. Returns None if that wins, and otherwise the *remedies*.

    A remedy is a wait that would have let a refused card move. This is the solver's inner loop in
    draw one, which is why it is one function.
    """
    beneath, draw, size = origin.beneath, origin.draw, len(undealt)
    home, loose = board >> HOME & EVERYTHING, board >> LOOSE & EVERYTHING
    roots = board >> ROOTS & EVERYTHING  # The roots that have yet to move.
    waste = [0, *undealt[:turned]]

    # R2: every card that has been face up in a column offers a seat to its children.
    offering = roots | loose
    one_seat, two_seats = children(offering), children(offering & siblings(offering))
    # R5: a card may not have a single seat if its sibling is on it, or if it waits.
    barred = (siblings(loose) | waits & EVERYTHING) & ~siblings(home) & ~KINGS
    displaced = 0  # The siblings of the cards that have taken a seat in this trial.
    # R6: each King needs a column, unless it lies at the bottom of one already.
    bottom_kings = KINGS & origin.bottoms
    roots &= ~bottom_kings
    columns = (board & EMPTY_COLUMNS) // EMPTY_COLUMN  # How many have been empty so far.
    kings = 0  # The Kings that have taken one.

    refused, remedies = 0, []
    while roots or waste[-1] or turned < size:
        # R1: due cards go home, even from under others. That frees their seats (R5).
        while card := (home << RANK & offering & ~home).bit_length():
            home |= BIT[card - 1]
            barred &= ~_SIBLING[card]
        # R4: once a King is home, every King has a column.
        if home & KINGS:
            two_seats |= KINGS
        # R3: a card at home that has a seat offers its own, and uses up none.
        while card := ((one_seat | two_seats) & home & ~offering).bit_length():
            offering |= BIT[card - 1]
            two_seats |= one_seat & _CHILDREN[card]
            one_seat |= _CHILDREN[card]

        # R5 and R6 say what can move. A card is contested if another has taken its place.
        due = home << RANK
        playable = due | two_seats | one_seat & ~barred
        contested = displaced & ~waits
        if columns:
            kings_not_waiting = KINGS & ~(waits >> WIDTH * columns)
            if kings.bit_count() < columns:
                playable |= kings_not_waiting
            else:
                contested |= kings_not_waiting

        # S1: it draws only while nothing can move.
        shown, moving = roots | waste[-1], roots & playable
        while not moving and not waste[-1] & playable and turned < size:
            waste += undealt[turned : turned + draw]
            turned += draw
            shown |= waste[-1]
        # S2: a refused King's remedies are that any King that has a column waits until now.
        if missed := shown & contested & ~playable:
            refused |= missed
            if missed & KINGS:
                until_now = sum([1 << WIDTH * n for n in range(1, columns + 1)])
                remedies += [until_now << king for king in members(kings)]

        # S1: a root moves, or else the waste's card. `arrival` comes to lie face up in a column.
        if moving:
            bit = BIT[(card := moving.bit_length()) - 1]
            arrival = beneath[card - 1]
            roots ^= bit | arrival & ~bottom_kings
            columns += not arrival
        elif waste[-1] & playable:
            arrival = bit = waste.pop()
            card = bit.bit_length()
        else:
            # S2: any other refused card's remedy is that its sibling waits.
            return remedies + [BIT[card] for card in members(siblings(refused & ~KINGS))]

        # The card goes home (R1), or it uses up a column (R6) or a seat (R5).
        if bit & due:
            home |= bit
            barred &= ~_SIBLING[card]
            arrival &= ~bit
        elif shares_places:
            pass  # S5
        elif bit & KINGS:
            kings |= bit
        else:
            barred |= _SIBLING[card]
            displaced |= _SIBLING[card]
        # R2: the card that has arrived offers its seat from now on.
        offering |= arrival
        two_seats |= one_seat & (seated := _CHILDREN[arrival.bit_length()])
        one_seat |= seated
    return None
