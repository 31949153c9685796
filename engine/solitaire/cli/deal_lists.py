"""Making the lists of winnable deals that are committed under `solitaire/deals`."""

import textwrap
from binascii import crc32
from collections.abc import Iterator
from itertools import islice

from solitaire.mode import Mode
from solitaire.rules import LAST_DEAL
from solitaire.search import complete
from solitaire.shuffle import random_words
from solitaire.solvers import grade
from solitaire.solvers.outcome import Grade
from solitaire.text import InputError

KINDS = ("daily", *(level.value for level in Grade))
DAYS = 1096
RESERVE = 50


def winnable_deals(mode: Mode, kind: str) -> Iterator[int]:
    """In an order of the list's own. Each has been won by a line replayed through the rules."""
    if not mode.rules.solver:
        raise InputError(f"{mode.name} has no solver of its own to grade deals")
    for word in random_words(crc32(f"{kind}/{mode.name}".encode())):
        number = 1 + word % LAST_DEAL
        graded = complete(grade(mode.rules, number))
        if graded and kind in ("daily", graded.grade):
            yield number


def print_list(mode: Mode, kind: str) -> None:
    numbers = islice(winnable_deals(mode, kind), DAYS if kind == "daily" else RESERVE)
    print(textwrap.fill(" ".join(map(str, numbers)), 100))
