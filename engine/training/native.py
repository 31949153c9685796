"""What the trainers that play in C share. They need GCC."""

import ctypes
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from solitaire.core.position import Position
from solitaire.search.network import FIRST, SCALE, TAIL

_SOURCES = Path(__file__).parent / "selfplay"
# Without contraction, the arithmetic is the same whichever instructions the processor has.
_FLAGS = "-O3 -march=native -ffp-contract=off -fno-math-errno -fno-strict-aliasing -shared -fPIC"
_GAMES_PER_ROUND = 1_000

Player = Callable[[Position, int, int], int]
"""A function from a position, a number of games and a seed to the wins over fresh shuffles."""


def compiled(source: str, folder: Path) -> ctypes.CDLL:
    """Compiles a trainer into a folder of its own, and loads it."""
    target = str(folder / "selfplay.so")
    subprocess.run(["gcc", *_FLAGS.split(), _SOURCES / source, "-o", target, "-lm"], check=True)
    trainer = ctypes.CDLL(target)
    trainer.begin.argtypes = [ctypes.c_uint64]
    trainer.begin.restype = ctypes.POINTER(ctypes.c_float)
    trainer.train.restype = ctypes.c_double
    return trainer


def self_play(trainer: ctypes.CDLL, variant: int, games: int, label: str) -> None:
    """Trains in rounds, and shows the share that each returns under this label."""
    with tqdm(total=games, unit="game", disable=None) as bar:
        for first in range(0, games, _GAMES_PER_ROUND):
            last = min(first + _GAMES_PER_ROUND, games)
            share = trainer.train(variant, first, last, games)
            bar.set_postfix_str(f"{label} {share:.0%}", refresh=False)
            bar.update(last - first)


def load(weights: "ctypes._Pointer[ctypes.c_float]", data: bytes, first_scale: int) -> None:
    """Puts a packed network in place of the one that a trainer has begun."""
    embedding = [(byte - 128) / first_scale for byte in data[: -TAIL.size]]
    tail = [weight / SCALE for weight in TAIL.unpack(data[-TAIL.size :])]
    for n, weight in enumerate(embedding + tail):
        weights[n] = weight


def packed(weights: Sequence[float], rows: int, first_scale: int) -> bytes:
    """Returns a network in whole numbers. A rare weight that outgrows its byte is cut down."""
    scaled = (round(weight * first_scale) + 128 for weight in weights[: rows * FIRST])
    embedding = bytes(min(max(weight, 0), 255) for weight in scaled)
    return embedding + TAIL.pack(*(round(weight * SCALE) for weight in weights[rows * FIRST :]))
