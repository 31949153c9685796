"""The cells and foundations of a layout, as a record spells them."""

from collections.abc import Sequence
from itertools import accumulate

from solitaire.core.messages import Message, excerpt
from solitaire.core.text_lines import LineError, card_of
from solitaire.games.freecell.foreign.lines import Kind, Part, marked_places
from solitaire.games.freecell.rules import CELLS, FOUNDATIONS

_CELL_WIDTH = 4
"""Freecell Solver writes an empty cell as this many blanks."""


def cells_of(parts: Sequence[Part]) -> str:
    return _tops([part for part in parts if part.kind is Kind.CELLS], len(CELLS))


def foundations_of(parts: Sequence[Part]) -> str:
    return _tops([part for part in parts if part.kind is Kind.FOUNDATIONS], len(FOUNDATIONS))


def _places(part: Part) -> list[int]:
    if part.number:
        return [part.number - 1] * len(part.words)
    by_marks, _ = marked_places(part)
    if part.kind is Kind.FOUNDATIONS or part.gaps or by_marks != list(range(len(by_marks))):
        return by_marks
    ends = [part.start, *(word.end for word in part.words)]
    steps = [
        1 + (word.start - end) // _CELL_WIDTH for word, end in zip(part.words, ends, strict=False)
    ]
    by_blanks = [place - 1 for place in accumulate(steps)]
    return by_blanks if all(place < len(CELLS) for place in by_blanks) else by_marks


def _tops(parts: Sequence[Part], piles: int) -> str:
    tops = ["-"] * piles if parts else []
    for place, word in (pair for p in parts for pair in zip(_places(p), p.words, strict=True)):
        card = card_of(word)
        if place >= piles or tops[place] != "-":
            cause = Message(
                "cause.no_room", "there is no room for {card}", card=excerpt(word.typed)
            )
            raise LineError(word.line, cause)
        tops[place] = str(card)
    return " ".join(tops)
