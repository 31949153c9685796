"""The search for a plan. It goes as far as the next card that turns up, and the network judges."""

from collections.abc import Hashable
from heapq import heappop, heappush
from math import exp
from typing import NamedTuple

from solitaire.core.memo import remember
from solitaire.core.search import Search
from solitaire.games.klondike.fair.features import features
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.solver.board import ROOTS, UNDEALT
from solitaire.games.klondike.solver.cardsets import EVERYTHING, CardSet, members
from solitaire.games.klondike.solver.moves import Node
from solitaire.search.network import ODDS, Network

CERTAIN = 1 << 16
"""The whole number that stands for a chance of 1."""
WON = 30 * ODDS
STEP_COST = ODDS // 100
"""A small charge for each step, so that the shorter of two equal plans is chosen."""
LEAD = ODDS * 3 // 10
"""How much better an unfinished plan has to look than the best finished one."""
CLOSE = ODDS * 3 // 10
"""Plans within this of the best are worth a second look."""
CLEAR = 3 * ODDS
"""No plan gets a second look if the best scores more than this, or less than its negative."""
REMEMBERED = 4000

_UNMOVED_CARDS = EVERYTHING << ROOTS | EVERYTHING << UNDEALT

Path = tuple[Node, ...]


class Effort(NamedTuple):
    boards: int
    margin: int
    """A board is searched further only if it scores within this of the best finished plan."""


THOROUGH = Effort(64, ODDS * 3 // 10)
GLANCE = Effort(12, 0)


def chance(score: int) -> int:
    """Returns a score as a chance, in parts of `CERTAIN`. Only a proved win is certain."""
    if score >= WON:
        return CERTAIN
    return min(max(round(CERTAIN / (1 + exp(-score / ODDS))), 1), CERTAIN - 1)


class Plan(NamedTuple):
    score: int
    """The score of the board where the plan ends."""
    path: Path

    @property
    def merit(self) -> int:
        return self.score - STEP_COST * len(self.path)


def best_chance(plans: list[Plan]) -> int:
    return chance(plans[0].score) if plans else 0


class Planner:
    """A searcher for plans. What it remembers between moves saves time, and changes no answer."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._scores: dict[Hashable, int] = {}
        self._second_looks: dict[Hashable, int] = {}
        self._latest: dict[Hashable, list[Plan]] = {}

    def plans(self, known: Knowledge) -> Search[list[Plan]]:
        """Returns ways to turn a card up or to decide the game, the best first.

        An empty list proves the game lost. If the effort is spent first, an unfinished plan may
        lead the list.
        """
        if (key := known.key(known.start)) not in self._latest:
            self._latest = {key: (yield from self._search(known, THOROUGH))}
        return self._latest[key]

    def glance(self, known: Knowledge) -> Search[int]:
        """Returns the chance of the best plan that a short search finds."""
        return best_chance((yield from self._search(known, GLANCE)))

    def choose(self, known: Knowledge, plans: list[Plan], most: int) -> Search[Path]:
        """Returns the best of up to `most` close plans, judged again one hidden card further on."""
        best = plans[0]
        if abs(best.score) > CLEAR or not _waiting_at(known, best.path[-1]):
            most = 1
        paths: list[Path] = []
        for plan in plans:
            if len(paths) == most or plan.merit < best.merit - CLOSE:
                break
            if (path := _turning_up_first(known, plan.path)) not in paths:
                paths.append(path)
            yield
        if len(paths) == 1:
            return paths[0]
        chances = []
        for path in paths:
            chances.append((yield from self._second_look(known, path[-1])))
        return paths[chances.index(max(chances))]

    def _search(self, known: Knowledge, effort: Effort) -> Search[list[Plan]]:
        board, _ = known.start
        if known.is_decided(board):
            return [Plan(WON, ())]
        seen, finished, best = {known.start}, [], -2 * WON
        frontier = [(-WON, 0, Plan(WON, ()))]
        while frontier:
            *_, plan = heappop(frontier)
            if plan.merit + effort.margin < best:
                break
            if len(seen) > effort.boards:
                if plan.merit > best + LEAD:
                    finished.append(plan)
                break
            for node in known.options(plan.path[-1] if plan.path else known.start):
                if node in seen:
                    continue
                seen.add(node)
                board, _ = node
                longer = Plan(self._score(known, node), (*plan.path, node))
                if longer.score == WON or known.waiting(board):
                    finished.append(longer)
                    best = max(best, longer.merit)
                else:
                    heappush(frontier, (-longer.merit, len(seen), longer))
                yield
        return sorted(finished, key=lambda plan: -plan.merit)

    def _second_look(self, known: Knowledge, node: Node) -> Search[int]:
        """Returns the best plan's mean chance, over every card that a waiting board may show."""
        if (mean := self._second_looks.get(key := known.key(node))) is None:
            total, unseen = 0, members(known.unseen)
            for card in unseen:
                total += yield from self.glance(known.turned_up(node, card))
            mean = remember(self._second_looks, key, total // len(unseen), REMEMBERED)
        return mean

    def _score(self, known: Knowledge, node: Node) -> int:
        board, _ = node
        if known.is_decided(board):
            return WON
        if (score := self._scores.get(key := known.key(node))) is None:
            score = self._network.score(features(known, node))
            score = remember(self._scores, key, max(min(score, WON // 2), -WON // 2), REMEMBERED)
        return score


def _waiting_at(known: Knowledge, node: Node) -> CardSet:
    board, _ = node
    return known.waiting(board)


def _turning_up_first(known: Knowledge, path: Path) -> Path:
    """Returns a path's last move alone if that can as well come first, or else the whole path.

    The rest is then played knowing one card more.
    """
    root = _waiting_at(known, path[-1]) if len(path) > 1 else 0
    for first in known.options(known.start) if root else ():
        nodes = {first} if _waiting_at(known, first) == root else set()
        for board, _ in path[:-1]:
            unmoved = board & ~(root << ROOTS) & _UNMOVED_CARDS
            options = (each for node in nodes for each in known.options(node))
            nodes = {(after, menu) for after, menu in options if after & _UNMOVED_CARDS == unmoved}
        if path[-1] in nodes:
            return (first,)
    return path
