"""Trains the network of Klondike's fair player by self-play, from nothing but a seed.

Millions of games are too many for Python, so selfplay/ repeats the moves and the features in C.
It needs GCC.
"""

import ctypes
import sys
from pathlib import Path
from random import Random
from statistics import fmean
from struct import Struct
from tempfile import TemporaryDirectory

from solitaire.core.position import Position
from solitaire.games.klondike.fair.features import FIRST_SCALE, ROWS, features
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.fair.player import weights_of
from solitaire.games.klondike.rules import COLUMNS, STOCK, Klondike
from solitaire.games.klondike.solver.board import HOME, LOOSE, ROOTS, UNDEALT
from solitaire.games.klondike.solver.cardsets import EVERYTHING, WIDTH, members, number
from solitaire.search.network import ODDS, Network
from training import native

_MOST_CHECKED_GAMES, _CHECKED_MOVES = 100, 40
_KNOWLEDGE = Struct(f"8Qi24s{WIDTH}s0Q")
"""The `Knowledge` of selfplay/knowledge.h."""


def train(draw: int, games: int, seed: int) -> bytes:
    """Returns the contents of a file of weights, once C and Python are seen to agree."""
    with TemporaryDirectory() as folder:
        trainer = compiled(Path(folder))
        data = native.packed(_self_play(trainer, draw, games, seed), ROWS, FIRST_SCALE)
        rounding = cross_check(
            trainer, draw, Network(data, FIRST_SCALE), min(games, _MOST_CHECKED_GAMES)
        )
    print(f"C and Python agree. Rounding moves a score by {rounding:.3f}.", file=sys.stderr)
    return data


def compiled(folder: Path) -> ctypes.CDLL:
    """Compiles the C trainer into a folder, and loads it."""
    trainer = native.compiled("selfplay.c", folder)
    trainer.check_option.restype = ctypes.c_float
    return trainer


def player(rules: Klondike, folder: Path) -> native.Player:
    """Returns the C copy of a mode's fair player, with the shipped weights."""
    trainer = compiled(folder)
    native.load(trainer.begin(0), weights_of(rules), FIRST_SCALE)

    def wins(position: Position, games: int, seed: int) -> int:
        trainer.reseed(ctypes.c_uint64(seed))
        return int(trainer.play_out(_in_c(Knowledge(position, rules.draw), rules.draw), games))

    return wins


def _in_c(known: Knowledge, draw: int) -> bytes:
    board, menu = known.start
    home, loose, roots, undealt = (board >> n & EVERYTHING for n in (HOME, LOOSE, ROOTS, UNDEALT))
    sets = home, loose, roots, undealt, menu, known.unseen, known.covering, undealt * (draw == 1)
    depths = bytes(known.depths.get(card, 0) for card in range(WIDTH))
    return _KNOWLEDGE.pack(*sets, len(known.stock), bytes(known.stock), depths)


def _self_play(trainer: ctypes.CDLL, draw: int, games: int, seed: int) -> list[float]:
    weights = trainer.begin(seed)
    native.self_play(trainer, draw, games, "expects to win")
    return list(weights[: trainer.weight_count()])


def cross_check(trainer: ctypes.CDLL, draw: int, network: Network, games: int) -> float:
    """Plays random games in C and in Python, and exits unless their moves and features agree.

    Returns the mean difference between their scores, which rounding the weights causes.
    """
    rules, random, differences = Klondike(draw), Random(0), []
    for deal in range(1, games + 1):
        position = rules.set_up(rules.deal(deal))
        cards = *(position.piles[name][-1] for name in COLUMNS), *position.piles[STOCK][::-1]
        trainer.check_deal(bytes(map(number, cards)), draw)
        known = Knowledge(position, draw)
        for _ in range(_CHECKED_MOVES):
            in_python = {node: sorted(features(known, node)) for node in known.options(known.start)}
            in_c = [_option_in_c(trainer, n) for n in range(trainer.check_options())]
            if {(*rows,) for rows in in_python.values()} != {(*rows,) for rows, _ in in_c}:
                raise SystemExit(f"C and Python disagree in deal {deal}.")
            if not in_python:
                break
            rows, score = in_c[option := random.randrange(len(in_c))]
            node, *alike = [each for each in in_python if in_python[each] == rows]
            board, _ = node
            if alike or known.is_decided(board):
                break
            differences.append(abs(network.score(rows) / ODDS - score))
            shown = random.choice(members(known.unseen)) if known.waiting(board) else 0
            trainer.check_move(option, shown)
            known = known.turned_up(node, shown) if shown else known.at(node)
    return fmean(differences)


def _option_in_c(trainer: ctypes.CDLL, option: int) -> tuple[list[int], float]:
    """Returns the features and the score of the board that an option leads to."""
    buffer = (ctypes.c_uint16 * 512)()
    score = trainer.check_option(option, buffer)
    rows = list(buffer)
    return sorted(rows[: rows.index(ROWS)]), score
