"""The network's score for each board that can arise until the next card is seen."""

from solitaire.core.cards import KING
from solitaire.core.fair import Observation
from solitaire.core.memo import Memo
from solitaire.games.spider.fair.features import Knowledge, Surveyor
from solitaire.games.spider.rules import COLUMNS, STOCK
from solitaire.games.spider.solver.columns import Board, Columns
from solitaire.games.spider.solver.weights import BLIND, DEALS
from solitaire.search.network import ODDS, Network

WON = 20 * ODDS
MOST_COLUMNS = 5_000
"""What has been worked out is forgotten once it covers this many columns."""


def knowledge_of(observation: Observation, suits: int) -> Knowledge:
    unseen = [0] * (KING + 1)
    for card in observation.unseen:
        unseen[card.rank] += 1
    deals = -(-len(observation.canonical.piles[STOCK]) // len(COLUMNS))
    return Knowledge(suits, min(deals, DEALS), tuple(unseen))


class Judge:
    def __init__(
        self, network: Network, surveyor: Surveyor, columns: Columns, known: Knowledge
    ) -> None:
        self.columns, self.deals, self.known = columns, known.deals, known
        self._network, self._total_of = network, surveyor.summing(known)
        self._scores: tuple[dict[int, int], ...] = {} if known.deals else {0: WON}, {}

    def score(self, board: Board, key: int, is_deal: bool) -> int:
        """Returns the logarithm of the odds, times `ODDS`, with a deal or a move to come next."""
        scores = self._scores[is_deal]
        if (score := scores.get(key)) is None:
            score = scores[key] = self._network.score_of_sum(self._total_of(board, is_deal))
        return score


class Judges:
    """Makes judges that share their work. What is remembered changes no answer."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._last: Judge | None
        self._forget()

    def judge_for(self, known: Knowledge) -> Judge:
        if len(self._surveyor.surveys) > MOST_COLUMNS:
            self._forget()
        if not self._last or self._last.known != known:
            self._last = Judge(self._network, self._surveyor, self._columns[known.deals], known)
        return self._last

    def _forget(self) -> None:
        self._surveyor = Surveyor(self._network.row)
        self._columns = Memo[int, Columns](lambda deals: Columns(BLIND.at(deals)))
        self._last = None
