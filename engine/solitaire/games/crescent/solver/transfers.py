"""The beam's transfers. Each carries one or more cards of a pile's top run to one place.

A transfer depends only on the piles that it touches, and these recur from board to board, so each
is worked out once and remembered.
"""

from solitaire.core.memo import Memo
from solitaire.games.crescent.solver.board import run_length
from solitaire.games.crescent.solver.cost import STAGE_COSTS, pile_cost
from solitaire.games.crescent.solver.suits import ADVANCES, RANKS

Transfer = tuple[int, int, bool, int, bytes, bytes]
"""The change in cost, the change in fingerprint, whether a run is split, the number of cards moved,
the new source pile, and the new target: a pile, or the suit's stage as one byte."""

_PRIME = 2**61 - 1
_SCATTER = 0x9E3779B97F4A7C15


class Transfers:
    """The transfers for one number of shifts left, on which costs depend."""

    def __init__(self, shifts: int, move_cost: int) -> None:
        self._shifts, self._move_cost = shifts, move_cost
        self.piles = Memo(self._appraise)
        """Each pile's cost and fingerprint. A board's are the sums of these."""
        self.builds = Memo(self._builds)
        """The transfers from a source pile to a target pile, whose top cards are neighbours."""
        self.homes = Memo(self._homes)
        """The transfers home from a pile, given the stage of a suit that wants its top card."""

    def __len__(self) -> int:
        return len(self.piles) + len(self.builds) + len(self.homes)

    def forget(self) -> None:
        self.piles.clear()
        self.builds.clear()
        self.homes.clear()

    def _appraise(self, pile: bytes) -> tuple[int, int]:
        # Python's own hash of bytes differs from run to run.
        number = int.from_bytes(b"\1" + pile) * _SCATTER % _PRIME
        return pile_cost(pile, self._shifts), number**3 % _PRIME

    def _builds(self, pair: tuple[bytes, bytes]) -> tuple[Transfer, ...]:
        source, target = pair
        piles, run = self.piles, run_length(source)
        (source_cost, source_print), (target_cost, target_print) = piles[source], piles[target]
        transfers = []
        for count in range(1, run + 1):
            rest, target = source[:-count], target + source[-count:][:1]
            (rest_cost, rest_print), (built_cost, built_print) = piles[rest], piles[target]
            cost = rest_cost + built_cost - source_cost - target_cost + self._move_cost * count
            fingerprint = rest_print + built_print - source_print - target_print
            transfers.append((cost, fingerprint, count < run, count, rest, target))
        return tuple(transfers)

    def _homes(self, pair: tuple[bytes, int]) -> tuple[Transfer, ...]:
        """Returns the transfers home of one card, and of as many of its run as can follow it."""
        source, stage = pair
        source_cost, source_print = self.piles[source]
        source_cost += STAGE_COSTS[stage]
        transfers = []
        for count in range(1, run_length(source) + 1):
            club = source[-count] % RANKS
            if club not in ADVANCES[stage]:
                break
            stage, rest = ADVANCES[stage][club], source[:-count]
            rest_cost, rest_print = self.piles[rest]
            cost = rest_cost + STAGE_COSTS[stage] - source_cost
            transfers.append((cost, rest_print - source_print, False, count, rest, bytes([stage])))
        del transfers[1:-1]
        return tuple(transfers)
