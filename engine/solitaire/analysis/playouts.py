"""Games that the careful player plays out, which check what its learned chance says of a move."""

from typing import NamedTuple

from solitaire.analysis.proofs import Proofs
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words

GAMES = 12
CLEARLY_MORE_WINS = 3
CLEARLY_MORE_CARDS = 10
GAME_WORK = 800
"""One game takes about as long as a solver does over this many boards."""


class Playouts(NamedTuple):
    """The careful player's games from one position, the furthest and then the shortest first."""

    lines: list[Line]
    wins: int
    cards_home: int
    """How many cards the games got home, on average."""

    def wins_more_than(self, other: "Playouts") -> bool:
        return self.wins >= max(other.wins + CLEARLY_MORE_WINS, 3 * other.wins // 2)

    def gets_further_than(self, other: "Playouts") -> bool:
        return self.cards_home >= other.cards_home + CLEARLY_MORE_CARDS


def play_out(proofs: Proofs, position: Position) -> Search[Playouts]:
    """Returns the careful player's games from a position. The proofs learn the shortest win."""
    rules, player = proofs.mode.rules, proofs.mode.careful_player
    assert player
    games, wins = [], 0
    for seed in range(GAMES):
        proofs.meter.step(GAME_WORK)
        line, end = (yield from player.play(position, random_words(seed))), position
        for move in line:
            end = rules.apply(end, move)
        games.append((rules.home(end), line))
        wins += rules.is_won(end)
        yield
    games.sort(key=lambda game: (-game[0], len(game[1])))
    lines = [line for _, line in games]
    if wins:
        yield from proofs.learn_win(position, lines[0])
    return Playouts(lines, wins, round(sum(home for home, _ in games) / GAMES))
