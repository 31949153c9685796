"""The cost of each kind of disorder in a column.

`python -m training spider-seeing` and `spider-blind` tune the two scales.
"""

from typing import NamedTuple

DEALS = 5


class Weights(NamedTuple):
    """A run costs by what it lies on. Lower is better."""

    floor: int
    """The run lies on no card, and so uses up a column."""
    king_on_floor: int
    off_suit: int
    """The run lies on the next rank up, without being joined to it."""
    on_higher: int
    on_lower: int
    on_hidden: int
    """This weight and the next three are added to one of those above."""
    stranded_king: int
    over_landing: int
    """A card that the run could be built on lies somewhere beneath it."""
    over_join: int
    """The card that the run could be joined to lies somewhere beneath it."""
    card: int
    """The cost of each card that is still in play."""
    length: int
    """This weight, times the square of the run's joins, is subtracted."""
    move: int


class Scale(NamedTuple):
    """The weights slide from the first to the last, a step with each deal."""

    first: Weights
    last: Weights

    def at(self, deals_left: int) -> Weights:
        left = min(deals_left, DEALS)
        pairs = zip(self.first, self.last, strict=True)
        return Weights(*((first * left + last * (DEALS - left)) // DEALS for first, last in pairs))

    def hurried(self, times: int) -> "Scale":
        """Returns a scale in which moves cost more, which gives shorter wins."""
        return Scale(*(weights._replace(move=weights.move * times) for weights in self))


SEEING = Scale(
    Weights(294, 94, 288, 150, 188, 90, -138, 0, 126, 51, 1, 9),
    Weights(146, 264, 360, 108, 184, 214, 184, 78, 82, 51, 7, 21),
)
"""The weights of the solver, which sees every card."""

BLIND = Scale(
    Weights(1089, 360, 413, -28, 223, 326, -644, 103, 208, 15, 15, 10),
    Weights(616, 437, 401, 100, 224, 807, -67, 41, 0, 44, 3, 10),
)
"""The weights of a player who sees only the face-up cards."""
PUTTING_OFF = 450
"""That player's cost of dealing, rather than first turning a card up or clearing a run."""
