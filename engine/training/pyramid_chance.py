"""Fits the chance of winning in Pyramid's first pass to the games of the fair player."""

from collections.abc import Iterator
from random import Random

from solitaire.core.fair import Observation
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.pyramid.fair import PyramidPlayer
from solitaire.games.pyramid.partners import Partners
from solitaire.search.chances import Features
from training.chances import Design, Table, fit
from training.deals import at_random

_DESIGN = Design(hidden=(8,), epochs=60, decay=0.3)
_LONGEST_OPENING = 30
"""Half of the games begin with up to so many aimless moves, as a person's may."""


def train(games: int, seed: int) -> bytes:
    """Returns the contents of a file of weights."""
    dice, deals = Random(seed), at_random(find_mode("pyramid"), games, seed)
    positions, won = zip(*(each for deal in deals for each in _game(deal, dice)), strict=True)
    return fit(Table.of(positions), won, _DESIGN, seed)


def _game(position: Position, dice: Random) -> Iterator[tuple[Features, bool]]:
    mode, met = find_mode("pyramid"), list[Features]()
    rules, player = mode.rules, PyramidPlayer(mode.advisor, mode.solver)
    if not (partners := Partners(position)).suffice_in(position):
        return
    aimless = dice.randrange(-_LONGEST_OPENING, _LONGEST_OPENING)
    while len((seen := Observation.of(position)).unseen) > 1 and not rules.is_won(position):
        if (aimless := aimless - 1) > 0:
            moves = dice.sample(legal := list(rules.legal_moves(position)), len(legal))
            move = next(m for m in moves if partners.suffice_in(rules.apply(position, m)))
        else:
            move, features = complete(player.choose(seen))
            met += [features] if features else []
        position = rules.apply(position, move)
    is_won = rules.is_won(position) or bool(complete(mode.solver.solve(position)).line)
    yield from ((features, is_won) for features in met)
