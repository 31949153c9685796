"""Which column each card is in, where a layout is typed across as it is seen."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from solitaire.core.typed import Word
from solitaire.games.freecell.foreign.lines import Part, marked_places
from solitaire.games.freecell.rules import COLUMNS

Columns = list[list[Word]]

DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4]
_WIDTH = len(COLUMNS)
_CARD_WIDTH = 3
"""With its space."""


def has_holes(lines: Sequence[Part]) -> bool:
    """Whether a mark, an empty field or a wide blank stands between two cards."""
    if any(b - a > 1 for line in lines for a, b in pairwise(marked_places(line)[0])):
        return True
    blanks = [b.start - a.end for line in lines for a, b in pairwise(line.words)]
    return bool(blanks) and max(blanks) - min(blanks) >= _CARD_WIDTH


def columns_under(rows: Sequence[Part], ruler: Part | None) -> Columns | None:
    """None unless the rows show where their gaps are, or are those of a fresh deal.

    Blanks may have been trimmed on the way, so they are trusted only if a row begins with some.
    """
    indent = min(marked_places(row)[0][0] for row in rows)
    if max(marked_places(row)[1] for row in rows) <= _WIDTH:
        indent = 0  # What all the rows begin with is an empty column, and no bullet.
    columns: Columns = [[] for _ in COLUMNS]
    shows_gaps = [len(row.words) for row in rows] == DEALT_ROWS
    for depth, row in enumerate(rows):
        packed = list(range(len(row.words)))
        marked, width = marked_places(row)
        places = [place - indent for place in marked]
        if len(packed) == _WIDTH:
            places, ruler = packed, row
        elif places != packed or width - indent == _WIDTH:
            shows_gaps = True
        elif ruler and (places := _aligned(row, ruler)):
            shows_gaps |= places[0] > 0
        elif ruler or not shows_gaps:
            return None
        if any(place >= _WIDTH or len(columns[place]) != depth for place in places):
            return None
        for place, word in zip(places, row.words, strict=True):
            columns[place].append(word)
    return columns if shows_gaps or len(rows[-1].words) == _WIDTH else None


def _aligned(row: Part, ruler: Part) -> list[int]:
    """Which words of a full row, or of a line of numbers, its cards stand under, if all do."""
    pitch = min(b.start - a.start for a, b in pairwise(ruler.words))
    starts = [ruler.words[0].start - pitch, *(word.start for word in row.words)]
    if all(b - a < 1.6 * pitch for a, b in pairwise(starts)):
        return list(range(len(row.words)))
    for edge in (attrgetter("start"), attrgetter("end")):
        above = [*map(edge, ruler.words)]
        is_even = len({b - a for a, b in pairwise(above)}) == 1
        if is_even and all(edge(word) in above for word in row.words):
            return [above.index(edge(word)) for word in row.words]
    return []
