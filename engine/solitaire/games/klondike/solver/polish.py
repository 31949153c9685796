"""The polishing of a path that merely wins into a line worth showing.

Every change is tried by replaying the rest of the path, so none needs an argument of its own.
"""

from collections.abc import Iterator

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver.board import HOME, ROOTS, UNDEALT, landing
from solitaire.games.klondike.solver.cardsets import BIT, EVERYTHING, CardSet, due, members, safe
from solitaire.games.klondike.solver.playout import Path, Placement, Playout, placements
from solitaire.games.klondike.solver.transcript import Transcript

_ROUNDS = 2
"""A new order makes more placements needless. A third round would gain next to nothing."""
_FEW_DRAWS = 2


def polished(rules: Klondike, position: Position, play: Playout, path: Path) -> Search[Line]:
    for _ in range(_ROUNDS):
        path = yield from _trimmed(play, path)
        transcript = Transcript(rules, position)
        path = yield from _reordered(play, path, transcript)
    return tuple(transcript.moves)


def _trimmed(play: Playout, path: Path) -> Search[Path]:
    """Returns the path without the placements that the win does not need, or that undid them."""
    now, kept = play, []
    last_placements = {placement.card: index for index, placement in enumerate(path)}
    for index, placement in enumerate(path):
        after = now.after(placement)
        assert after
        moves_again = index < last_placements[placement.card]
        if after is not now and not (moves_again and now.is_won_by(path[index + 1 :])):
            kept.append(placement)
            now = after
        yield
    return path if kept == path else (yield from _trimmed(play, kept))


def _reordered(play: Playout, path: Path, transcript: Transcript) -> Search[Path]:
    """Returns the path in its most natural order that still wins, and writes the transcript."""
    result = []
    while path:
        for placement in _by_appeal(play, path, transcript.tops()):
            yield
            if after := play.after(placement):
                rest = _without(path, placement)
                if placement == path[0] or after.is_won_by(rest):
                    break
        assert after
        if after is not play:
            result.append(placement)
            transcript.follow(placement, rest)
        play, path = after, rest
    return result


def _without(path: Path, placement: Placement) -> Path:
    """Returns what is left of a path once a placement has been made."""
    if placement == path[0]:
        return path[1:]
    if placement.home:
        return [later for later in path if later.card != placement.card]
    first = next(index for index, later in enumerate(path) if later.card == placement.card)
    return path if path[first].home else path[:first] + path[first + 1 :]


def _by_appeal(play: Playout, path: Path, tops: CardSet) -> Iterator[Placement]:
    """Yields placements in the order that a player would think of them, then the path's next."""
    board = play.board
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    undealt = board >> UNDEALT & EVERYTHING
    wanted, fitting = due(home), landing(board)
    covering = roots & ~play.origin.bottoms

    yield from placements(up=safe(home) & tops)
    yield from placements(up=covering & wanted & tops, across=covering & fitting)
    yield from placements(up=wanted & tops & ~covering & ~safe(home))
    yield from (
        placement
        for placement in placements(across=roots & fitting & ~covering)
        if placement in path
    )

    playable = members(undealt & (wanted | fitting))
    reach = [(draws, card) for card in playable if (draws := play.draws_to(card)) is not None]
    for draws, card in sorted(reach):
        if draws > _FEW_DRAWS and not BIT[path[0].card] & undealt:
            break
        yield from placements(up=BIT[card], across=BIT[card])
    yield path[0]
