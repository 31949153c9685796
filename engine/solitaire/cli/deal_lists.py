"""The lists of winnable deals that are committed in each game's `deals` folder."""

import textwrap
from binascii import crc32
from collections.abc import Iterable, Iterator
from itertools import islice

from solitaire.analysis.verdicts import grade, solve
from solitaire.core.messages import InputError
from solitaire.core.mode import Mode
from solitaire.core.rules import LAST_DEAL
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade, Verdict

KINDS = ("daily", "first", *(level.value for level in Grade))
_LENGTHS = {"daily": 1096, "first": 10, "easy": 100, "medium": 50, "hard": 50}
"""The length of each list. Easy deals can be so rare that a device finds none of its own."""
_GAMES_FOR_FIRST = 60


def print_list(mode: Mode, kind: str, is_searched: bool) -> None:
    if not (is_searched or mode.listed(kind)):
        raise InputError(f"{mode.name} has no list of {kind} deals: --search finds some")
    length = mode.solver.list_lengths.get(kind, _LENGTHS[kind])
    numbers = islice(searched(mode, kind), length) if is_searched else mode.listed(kind)
    print(textwrap.fill(" ".join(map(str, numbers)), 100))


def searched(mode: Mode, kind: str) -> Iterator[int]:
    """Yields the list's deals in its order. Each one's win has been replayed through the rules."""
    if kind == "first":
        yield from _most_forgiving(mode, mode.listed(Grade.EASY))
        return
    found = set()
    for word in random_words(crc32(f"{kind}/{mode.name}".encode())):
        number = 1 + word % LAST_DEAL
        if number not in found and _is_of_kind(mode, number, kind):
            found.add(number)
            yield number


def _is_of_kind(mode: Mode, number: int, kind: str) -> bool:
    if kind != "daily":
        return bool(complete(grade(mode, number, Grade(kind))))
    position = mode.rules.set_up(mode.rules.deal(number))
    return complete(solve(mode, position, mode.solver.grading_budget)).verdict is Verdict.WINNABLE


def _most_forgiving(mode: Mode, numbers: Iterable[int]) -> list[int]:
    def losses(number: int) -> int:
        position, luck = mode.rules.set_up(mode.rules.deal(number)), random_words(number)
        games = (mode.solver.wins_casually(position, luck) for _ in range(_GAMES_FOR_FIRST))
        return sum(not complete(game) for game in games)

    return sorted(numbers, key=losses)
