"""Which column each card is in, where a layout is typed across as it is seen."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from solitaire.core.text_lines import Word
from solitaire.games.freecell.foreign.lines import Part, marked_places
from solitaire.games.freecell.rules import COLUMNS

Columns = list[list[Word]]

DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4]
_WIDTH = len(COLUMNS)
_CARD_WIDTH = 3
"""The characters that a card takes, with its space."""


def has_holes(lines: Sequence[Part]) -> bool:
    """Returns whether a mark, an empty field or a wide blank stands where a row lacks a card."""
    rows = [places for places, _ in map(marked_places, lines)]
    if len({places[0] for places in rows}) > 1:
        return True
    if any(b - a > 1 for places in rows for a, b in pairwise(places)):
        return True
    blanks = [b.start - a.end for line in lines for a, b in pairwise(line.words)]
    return bool(blanks) and max(blanks) - min(blanks) >= _CARD_WIDTH


def columns_under(rows: Sequence[Part], ruler: Part | None) -> Columns | None:
    """Returns the columns, or None unless the rows show their gaps or are those of a fresh deal.

    Blanks and tabs may have been trimmed on the way, so a row that has fewer than eight places
    is trusted only if some row begins with them.
    """
    marks = [*map(marked_places, rows)]
    lead, widths = min(marked[0] for marked, _ in marks), [width for _, width in marks]
    indent = min(lead, max(0, max(widths) - _WIDTH))
    are_full = min(widths) - indent >= _WIDTH
    if lead and not indent and not are_full:
        return None  # What they all begin with may be a bullet, or an empty column.
    columns: Columns = [[] for _ in COLUMNS]
    is_dealt = [len(row.words) for row in rows] == DEALT_ROWS and not has_holes(rows[-1:])
    shows_gaps = are_full or is_dealt
    for depth, (row, (marked, width)) in enumerate(zip(rows, marks, strict=True)):
        packed = list(range(len(row.words)))
        places = [place - indent for place in marked]
        if len(packed) == _WIDTH:
            places, ruler = packed, row
        elif places != packed or width - indent == _WIDTH:
            may_be_trimmed = "\t" in row.line.text and row.number is None and not row.gaps
            shows_gaps |= places[0] > 0 or not may_be_trimmed
        elif ruler:
            if not (places := _aligned(row, ruler)):
                return None
            shows_gaps |= places[0] > 0
        if any(place >= _WIDTH or len(columns[place]) != depth for place in places):
            return None
        for place, word in zip(places, row.words, strict=True):
            columns[place].append(word)
    return columns if shows_gaps else None


def _aligned(row: Part, ruler: Part) -> list[int]:
    """Returns the column of each card in a row, or [] if one stands under no word of `ruler`.

    The ruler is a full row, or a line of numbers.
    """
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
