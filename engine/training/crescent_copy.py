"""Runs the C copy of Crescent's careful player, which is many times as fast. It needs GCC."""

import ctypes
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from solitaire.core.search import complete
from solitaire.games.crescent.solver import cost, suits, sweeper
from solitaire.games.crescent.solver.board import BETWEEN, Board, Play, plays_of
from solitaire.games.crescent.solver.careful import WHIMS, WIDTH, CarefulGame, Stop, Stops

_SOURCE = Path(__file__).with_name("crescent_careful.c")
_LONGEST_PATH, _MOST_STOPS = 20_000, 6


class Copy:
    def __init__(self) -> None:
        self._path = ctypes.create_string_buffer(_LONGEST_PATH)
        self._stops = (ctypes.c_int * (2 * _MOST_STOPS))()
        with TemporaryDirectory() as folder:
            Path(folder, "tables.h").write_text(_tables(), "utf-8")
            target = f"{folder}/careful.so"
            flags = ["-O2", "-shared", "-fPIC", "-I", folder]
            subprocess.run(["gcc", *flags, _SOURCE, "-o", target], check=True)
            self._library = ctypes.CDLL(target)

    def play(self, board: Board, whims: bytes, width: int = WIDTH, whim: int = 1) -> list[Play]:
        """Returns one game. Luck counts `whim` times, so that a player can be made careless."""
        length = self._library.play(_packed(board), whims, width, whim, self._path)
        return plays_of(ctypes.string_at(self._path, length))

    def outline(self, board: Board, whims: bytes) -> Stops:
        count = self._library.outline(_packed(board), whims, self._stops)
        return tuple(map(Stop, self._stops[: 2 * count : 2], self._stops[1::2]))

    def check(self, board: Board, whims: bytes) -> None:
        """Exits unless C and Python play the same game."""
        game = CarefulGame(whims)
        in_python = complete(game.play(board)), complete(game.outline(board))
        if in_python != (self.play(board, whims), self.outline(board, whims)):
            raise SystemExit(f"C and Python disagree on {board}.")


def _packed(board: Board) -> bytes:
    return bytes([board.shifts]) + board.stages + BETWEEN.join(board.piles) + BETWEEN


def _tables() -> str:
    """Returns the engine's own weights and tables, as C."""
    numbers = {name: value for name, value in vars(cost).items() if name.isupper()}
    for name in ("SHOWN", "NEIGHBOURS", "RANKS"):
        del numbers[name]
    numbers |= {
        "WIDTH": WIDTH,
        "WHIMS": WHIMS,
        "MAX_SPLITS": sweeper.MAX_SPLITS,
        "SHIFTED_PER_WIDTH": sweeper.SHIFTED_PER_WIDTH,
        "NEXT_UP": [above for _, above in suits.NEIGHBOURS],
    }
    sets = {"WANTED": suits.WANTED, "GAPS": suits.GAPS, "NEIGHBOUR_SETS": suits.NEIGHBOUR_SETS}
    advances = (
        _array(stage.get(club, -1) for club in range(suits.RANKS)) for stage in suits.ADVANCES
    )
    lines = [f"static const int ADVANCES[][{suits.RANKS}] = {_array(advances)};"]
    lines += [f"static const uint64_t {name}[] = {_array(each)};" for name, each in sets.items()]
    lines += [
        f"enum {{ {name} = {each} }};"
        if isinstance(each, int)
        else f"static const int {name}[] = {_array(each)};"
        for name, each in numbers.items()
    ]
    return "\n".join(lines)


def _array(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"
