"""A file of what Spider's fair player has learned, which `python -m training` makes."""

from struct import Struct

from solitaire.games.spider.fair.planning import KINDS
from solitaire.search.network import Network

FIRST_SCALE = 128
PROMISE_SCALE = 16
BLEND_SCALE = 1024
NO_PLAN = -4
"""The logarithm of the odds that stands in for a plan's when a short search finds none."""

HEAD = Struct(f"<18h{KINDS}b")
"""The blends, and then the promises. The network's weights follow."""


class Learned:
    def __init__(self, data: bytes) -> None:
        head = HEAD.unpack_from(data)
        self._blends = head[:-KINDS]
        self.promises = head[-KINDS:]
        """For each kind of move, the logarithm of how often it is in the best plan."""
        self.network = Network(data[HEAD.size :], FIRST_SCALE)

    def blend(self, suits: int, deals: int) -> tuple[int, ...]:
        """Returns the weights of a plan's score, of its start's and of 1, for the real odds."""
        start = 6 * (suits // 2) + 3 * (deals > 0)
        return self._blends[start : start + 3]
