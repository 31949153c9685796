"""Games that the careful player plays out, which check what its learned chance says of a move."""

from solitaire.analysis.proofs import Proofs
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words

ROUND = 12
MOST_GAMES = 4 * ROUND
CONFIDENCE = 5
"""The chi-squared at which two counts of wins differ. Luck gives so great a lead once in 80."""
CLEARLY_MORE_CARDS = 8
GAME_WORK = 450
"""One game takes about as long as a solver does over this many boards."""


class Playouts:
    """The careful player's games from one position. The proofs learn any win among them."""

    def __init__(self, proofs: Proofs, position: Position) -> None:
        self._proofs, self._position = proofs, position
        self._games: list[tuple[int, Line]] = []  # The cards that each got home, and its moves.
        self._won: list[bool] = []

    @property
    def lines(self) -> list[Line]:
        """The games so far, the furthest and then the shortest first."""
        return [line for _, line in sorted(self._games, key=lambda game: (-game[0], len(game[1])))]

    @property
    def wins(self) -> list[Line]:
        return self.lines[: sum(self._won)]

    @property
    def cards_home(self) -> int:
        """How many cards the games got home, on average."""
        return round(sum(home for home, _ in self._games) / len(self._games))

    def play(self, count: int = ROUND) -> Search[int]:
        """Returns how many of the first `count` games are won, playing those that are new."""
        rules, player = self._proofs.mode.rules, self._proofs.mode.careful_player
        assert player
        for seed in range(len(self._games), count):
            self._proofs.meter.step(GAME_WORK)
            line, end = (yield from player.play(self._position, random_words(seed))), self._position
            for move in line:
                end = rules.apply(end, move)
            if rules.is_won(end) and not any(self._won):
                rules.replay(self._position, line)  # It becomes a proof, so the rules must pass it.
                yield from self._proofs.learn_win(self._position, line)
            self._games.append((rules.home(end), line))
            self._won.append(rules.is_won(end))
            yield
        return sum(self._won[:count])

    def wins_more_than(self, other: "Playouts") -> Search[bool]:
        """Returns whether these games are won much more often, playing on while that is open."""
        for rounds, count in enumerate(range(ROUND, MOST_GAMES + 1, ROUND), 1):
            if (wins := (yield from self.play(count))) < rounds:
                break
            others = yield from other.play(count)
            lead, total = wins - others, wins + others
            if lead < rounds:
                break
            if 2 * count * lead**2 >= CONFIDENCE * total * (2 * count - total):
                return True
        return False

    def gets_further_than(self, other: "Playouts") -> Search[bool]:
        """Returns whether these games get clearly more cards home, over a few games and many."""
        for count in (ROUND, 3 * ROUND):
            yield from self.play(count)
            yield from other.play(count)
            if self.cards_home < other.cards_home + CLEARLY_MORE_CARDS:
                return False
        return True
