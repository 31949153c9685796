"""The cells and foundations of a layout, as a record spells them."""

from collections.abc import Sequence
from itertools import accumulate

from solitaire.core.messages import Message, excerpt
from solitaire.core.typed import LineError, card_of
from solitaire.games.freecell.foreign.lines import Kind, Part, marked_places
from solitaire.games.freecell.rules import CELLS, FOUNDATIONS

_CELL_WIDTH = 4
"""Freecell Solver writes an empty cell as so many blanks."""


def cells_of(parts: Sequence[Part]) -> str:
    for part in parts:
        if part.kind is Kind.CELLS:
            ends = [part.start, *(word.end for word in part.words)]
            steps = [
                1 + (word.start - end) // _CELL_WIDTH
                for word, end in zip(part.words, ends, strict=False)
            ]
            by_blanks = [place - 1 for place in accumulate(steps)]
            by_marks, _ = marked_places(part)
            is_marked = part.gaps or by_marks != list(range(len(by_marks)))
            fits = all(place < len(CELLS) for place in by_blanks)
            return _tops(part, by_blanks if fits and not is_marked else by_marks, len(CELLS))
    return ""


def foundations_of(parts: Sequence[Part]) -> str:
    for part in parts:
        if part.kind is Kind.FOUNDATIONS:
            return _tops(part, marked_places(part)[0], len(FOUNDATIONS))
    return ""


def _tops(part: Part, places: list[int], piles: int) -> str:
    tops = ["-"] * piles
    for place, word in zip(places, part.words, strict=True):
        card = card_of(word)
        if place >= piles:
            cause = Message(
                "cause.no_room", "there is no room for {card}", card=excerpt(word.typed)
            )
            raise LineError(word.line, cause)
        tops[place] = str(card)
    return " ".join(tops)
