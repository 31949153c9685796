"""The careful player's chance of winning, learned from the outlines of a few of its games.

The games always have the same luck, so a harmless move seldom changes how they go.
"""

import pkgutil
from collections.abc import Sequence
from functools import cache
from math import isqrt

from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import WON, CarefulGame, Stops, draw_whims
from solitaire.games.crescent.solver.cost import STAGE_COSTS, pile_cost
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.proof import Proof
from solitaire.games.crescent.solver.tidying import tidiest
from solitaire.search.chances import ChanceNetwork, Features

LUCKS = [draw_whims(random_words(-game)) for game in range(1, 5)]
"""The luck of each game that is played."""
_GAMES = [CarefulGame(whims) for whims in LUCKS]

_MOST_SHIFTS = 5
_LAST_PHASES = 3
_COST_UNIT = 50
_EDGE_PER_COST, _MOST_SAVED = 0.0002, 3_000
"""These were fitted to the win rates of eight simulated players, with three shifts and five."""
_BLEAK, _PROOF_BUDGET = 0.02, 40
"""With no shift left and a chance below the first, a proof of the loss gets this many boards."""


def chance(board: Board) -> Search[float]:
    """Returns the chance, which is the same for all arrangements of the top runs."""
    if not board.cards_left():
        return 1.0
    board = (yield from tidiest(board)) or board
    if is_deadlocked(board):
        return 0.0
    games = []
    for game in _GAMES:
        games.append((yield from game.outline(board)))
    learned = _network().chance(features(board, games))
    if learned < _BLEAK and not board.shifts:
        proof = Proof(board)
        yield from proof.advance(_PROOF_BUDGET)
        if proof.is_lost:
            return 0.0
    return learned


def edge(start: Board, end: Board) -> Search[float]:
    """Returns what it is worth to end a phase on this board, and not where its games do."""
    own = sum([pile_cost(pile, end.shifts) for pile in end.piles])
    own += sum([STAGE_COSTS[stage] for stage in end.stages])
    saved = 0.0
    for game in _GAMES:
        saved += ((yield from game.cost_before_shift(start)) - own) / len(_GAMES)
    return _EDGE_PER_COST * min(_MOST_SAVED, max(-_MOST_SAVED, saved))


def features(board: Board, games: Sequence[Stops]) -> Features:
    """Returns what the network is told of a board, and of each game from it."""
    piles, stages, shifts = board
    whole = [
        *(shifts == n for n in range(_MOST_SHIFTS + 1)),
        board.cards_left(),
        sum(map(bool, piles)),
        sum([pile_cost(pile, shifts) for pile in piles]) // _COST_UNIT,
        sum([STAGE_COSTS[stage] for stage in stages]) // _COST_UNIT,
        *(sum(WON in stops for stops in games) == wins for wins in range(len(games) + 1)),
    ]
    return Features(whole, [_game_features(shifts, stops) for stops in games])


def _game_features(shifts: int, stops: Stops) -> list[int]:
    """Returns how a game ended, and how its first two phases and its last few went."""
    is_won, spare = WON in stops, shifts + 1 - len(stops)
    found = [
        shifts,
        is_won,
        spare * is_won,
        spare * (not is_won),
        isqrt(100 * stops[-1].cards_left),
    ]
    padded = [*[WON] * _LAST_PHASES, *stops, *[stops[-1]] * spare]
    for cost, cards_left in (stops[0], stops[:2][-1], *padded[-_LAST_PHASES:]):
        found += cost // _COST_UNIT, cards_left
    return found


@cache
def _network() -> ChanceNetwork:
    return ChanceNetwork(pkgutil.get_data(__name__, "chance.weights") or b"")
