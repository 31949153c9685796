"""Tells whether a layout's lines are columns, rows or a whole deal, and refuses a doubtful one."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from solitaire.core.cards import DECK
from solitaire.core.foreign import Remarks
from solitaire.core.messages import InputError, Message, excerpt
from solitaire.core.text_lines import LineError, TypedLine, Word, card_of
from solitaire.games.freecell.foreign.lines import Kind, Part, part_of
from solitaire.games.freecell.foreign.rows import DEALT_ROWS, Columns, columns_under, has_holes
from solitaire.games.freecell.rules import CELLS, COLUMNS, FreeCell, builds_on

_WIDTH = len(COLUMNS)
_COLUMN_LABELS = ("t", "c", "col", "column", "cascade", "stack", "pile")
_ROW_LABELS = ("r", "row")
_TAPER = 4
"""The last row of a game in play is at least this much shorter than the first."""
_CLEAR_LEAD = 3
"""This many more cards in sequence one way than the other is seldom chance."""

_AS_DEALT = Message(
    "freecell.layout.as_dealt",
    "The 52 cards on one line were read in dealing order, row by row across the 8 columns.",
)
_AS_ROWS = Message("freecell.layout.as_rows", "Each line was read as a row across the 8 columns.")
_AS_COLUMNS = Message(
    "freecell.layout.as_columns", "Each line was read as a column, ending with its free card."
)


def is_settled(parts: Sequence[Part]) -> bool:
    """Returns whether a layout that has all its cards cannot still lack an empty column's line."""
    lines = [part for part in parts if part.kind is Kind.CARDS]
    is_dealt = _sizes(lines) == DEALT_ROWS and not (lines[-1].start and len(parts) > len(lines))
    return len(lines) >= _WIDTH or _sizes(lines) == [len(DECK)] or is_dealt


def columns_of(parts: Sequence[Part]) -> tuple[Columns, Remarks]:
    """Returns the columns of a layout whose cards have been checked, and how they were read."""
    lines = [part for part in parts if part.kind is Kind.CARDS]
    ruler = next((part for part in parts if part.kind is Kind.RULER), None)
    if _sizes(lines) == [len(DECK)]:
        lines = _unjoined(lines[0])
        if len(lines) == 1:
            return [list(lines[0].words[n::_WIDTH]) for n in range(_WIDTH)], (_AS_DEALT,)
    if ruler or any(line.name in _ROW_LABELS for line in lines):
        return _from_rows(lines, ruler, is_said=True)
    _check_labels(lines)
    if numbered := _by_number(lines):
        return numbered, _doubts(numbered)
    if len(lines) < _WIDTH and _sizes(lines) != DEALT_ROWS:
        lines = _with_blanks(parts) or lines
    columns = [list(line.words) for line in lines]
    if not reads_as_columns(lines):
        return _from_rows(lines, None, is_said=False)
    _check_strays(parts, lines)
    is_bare = not all(line.start for line in lines)
    if is_bare and not any(part.start for part in parts) and (overfull := _overfull(columns)):
        cause = Message(
            "freecell.layout.misplaced_break",
            "play cannot have made column {n} so long: look for a misplaced line break, "
            "or begin each line with “:” if it is meant",
            n=overfull[0] + 1,
        )
        raise LineError(lines[overfull[0]].line.number, cause)
    is_open = is_bare or (_could_be_rows(lines) and tuple(_sizes(lines)) != FreeCell.pile_sizes)
    return columns, (_AS_COLUMNS,) * is_open + _doubts(columns)


def reads_as_columns(lines: Sequence[Part]) -> bool:
    """Returns whether lines of cards would be read as columns without the help of their labels."""
    return len(lines) == _WIDTH and not (_could_be_rows(lines) and _look_like_rows(lines))


def _sizes(lines: Sequence[Part]) -> list[int]:
    return [len(line.words) for line in lines]


def _unjoined(line: Part) -> list[Part]:
    """Returns the lines that were joined into this one, cut where its usual spacing changes."""
    between = [
        line.line.typed[a.start + len(a.typed.rstrip(".\uff0e")) : b.start]
        for a, b in pairwise(line.words)
    ]
    ((usual, _),) = Counter(between).most_common(1)
    cuts = [n for n, text in enumerate(between, 1) if text.strip() != usual.strip()]
    if not cuts:
        cuts = [n for n, text in enumerate(between, 1) if text != usual]
        if len(cuts) + 1 not in (len(DEALT_ROWS), _WIDTH):
            return [line]
    spans = pairwise([0, *cuts, len(DECK)])
    texts = (" ".join(word.typed for word in line.words[start:end]) for start, end in spans)
    return [part_of(TypedLine.of(line.line.number, text)) for text in texts]


def _check_labels(lines: Sequence[Part]) -> None:
    """Raises an error for mixed or repeated labels, which name something besides the columns."""
    labelled = [line for line in lines if line.number is not None]
    numbers = [line.number for line in labelled]
    # A list in Markdown may number every line 1.
    if numbers == list(range(1, _WIDTH + 1)) or {(n.name, n.number) for n in labelled} == {("", 1)}:
        return
    labels = [line.line.typed[: line.start].strip() for line in labelled]
    sorts = [
        (line.name, any(map(str.isdecimal, label)))
        for line, label in zip(labelled, labels, strict=True)
    ]
    for n, line in enumerate(labelled):
        if line.number in numbers[:n] or sorts[n] != sorts[0]:
            cause = Message(
                "freecell.layout.labels_clash",
                "the label {label} clashes with an earlier one: "
                "name the columns “t1:” to “t8:”, and the cells “c1:” to “c4:”",
                label=excerpt(labels[n]),
            )
            raise LineError(line.line.number, cause)


def _check_strays(parts: Sequence[Part], lines: Sequence[Part]) -> None:
    """Raises an error for a short line that is set apart.

    It may be the cells, with an empty column left out.
    """
    headings = [part for part in parts if part.kind in (Kind.CELLS, Kind.FOUNDATIONS)]
    unfilled = [part for part in headings if not (part.words or part.gaps or part.number)]
    has_cells = any(part.kind is Kind.CELLS and part not in unfilled for part in headings)
    for line, others in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
        if not 0 < len(line.words) <= len(CELLS):
            continue
        at, start, end = map(parts.index, (line, others[0], others[-1]))
        is_apart = all(
            other.style != line.style or bool(other.start) != bool(line.start) for other in others
        ) or (end - start < len(others) and not start - 1 <= at <= end + 1)
        is_headed = at > 0 and parts[at - 1] in unfilled and not line.start
        if is_headed or (is_apart and not has_cells):
            cause = Message(
                "freecell.layout.stray_line",
                "this line could be a column, or the cells or foundations: put those on the line "
                "of “Freecells:” or “Foundations:”, and begin each of the 8 columns with “:”",
            )
            raise LineError(line.line.number, cause)


def _places(lines: Sequence[Part]) -> list[int] | None:
    """Returns the columns that the labels name, from 0, or None unless each names another."""
    numbers = [line.number for line in lines if line.number is not None]
    if not lines or len(set(numbers)) < len(lines):
        return None
    places = [number - min(1, *numbers) for number in numbers]
    return places if max(places) < _WIDTH else None


def _by_number(lines: Sequence[Part]) -> Columns | None:
    """Returns the columns by their labels, or None if the labels could be those of rows.

    An empty column may be left out.
    """
    if not (places := _places(lines)):
        return None
    named = {place: list(line.words) for place, line in zip(places, lines, strict=True)}
    columns = [named.get(place, []) for place in range(_WIDTH)]
    # A spreadsheet's rows may be numbered from 2.
    may_be_rows = places == list(range(len(lines))) or (
        _could_be_rows(lines) and (has_holes(lines) or _overfull(columns))
    )
    return None if may_be_rows and lines[0].name not in _COLUMN_LABELS else columns


def _with_blanks(parts: Sequence[Part]) -> list[Part] | None:
    """Returns the lines with the blank ones as empty columns, or else None.

    They must make up the eight, and hide no missed line break.
    """
    filled = [n for n, part in enumerate(parts) if part.kind is Kind.CARDS]
    lines = list(parts[filled[0] : filled[-1] + 1]) if filled else []
    if len(lines) != _WIDTH:
        return None
    overfull = _overfull([list(line.words) for line in lines])
    return None if any(len(lines[place].words) > _WIDTH for place in overfull) else lines


def _could_be_rows(lines: Sequence[Part]) -> bool:
    sizes = _sizes(lines)
    return (
        sizes == sorted(sizes, reverse=True) and bool(sizes) and sizes[0] <= _WIDTH and all(sizes)
    )


def _look_like_rows(lines: Sequence[Part]) -> bool:
    """Returns whether eight lines that could be rows or columns are more likely rows."""
    sizes, columns = _sizes(lines), [list(line.words) for line in lines]
    if tuple(sizes) == FreeCell.pile_sizes:
        return False
    if has_holes(lines):
        return True
    # No column is dealt an eighth card, so each one in an eighth row was built on the seventh.
    above = iter(columns[-2])
    are_playable = all(any(_builds(under, over) for under in above) for over in columns[-1])
    if _overfull(columns):
        return are_playable or sizes[0] - sizes[-1] >= _TAPER or sizes[1] == _WIDTH
    across = sum(_builds(*pair) for column in columns for pair in pairwise(column))
    down = sum(_builds(*pair) for a, b in pairwise(columns) for pair in zip(a, b, strict=False))
    # Colons are how solvers mark columns, so the burden of proof is on the other side.
    has_colons = all(line.start and line.number is None for line in lines)
    return are_playable and down - across >= (_CLEAR_LEAD if has_colons else 0)


def _from_rows(lines: Sequence[Part], ruler: Part | None, is_said: bool) -> tuple[Columns, Remarks]:
    columns = columns_under(lines, ruler) if _could_be_rows(lines) else None
    if columns and (is_said or not _overfull(columns)):
        return columns, (_AS_ROWS, *_doubts(columns))
    if not _could_be_rows(lines) or (len(lines) != _WIDTH and len(lines[0].words) < _WIDTH - 1):
        raise _misshapen(lines)
    short = next((line for line in lines if len(line.words) < _WIDTH), lines[0])
    cause = Message(
        "freecell.layout.unclear_rows",
        "these lines could be rows of a game in play, with cards whose columns are not clear: "
        "mark every gap with “-”, or give each column a line that begins “t1:” to “t8:”",
    )
    raise LineError(short.line.number, cause)


def _misshapen(lines: Sequence[Part]) -> InputError:
    cause = Message(
        "freecell.layout.misshapen",
        "the cards are in lines of {sizes}, which are neither 8 columns nor rows across them: "
        "look for a missed or extra line break, and write an empty column as “:”",
        sizes=[*map(str, _sizes(lines))] or "0",
    )
    joined = [line for line in lines if len(lines) < _WIDTH and len(line.words) > _WIDTH]
    longest = max(joined, key=lambda line: len(line.words), default=None)
    return LineError(longest.line.number, cause) if longest else InputError(cause)


def _builds(under: Word, over: Word) -> bool:
    return builds_on(card_of(over), card_of(under))


def _overfull(columns: Columns) -> list[int]:
    """Returns the indices of the columns that are longer than play could have made them."""
    return [
        place
        for place, (column, dealt) in enumerate(zip(columns, FreeCell.pile_sizes, strict=True))
        if not all(_builds(*pair) for pair in pairwise(column[dealt - 1 :]))
    ]


def _doubts(columns: Columns) -> Remarks:
    return tuple(
        Message(
            "freecell.layout.overfull",
            "Play cannot have made column {n} so long. Check where its line ends.",
            n=place + 1,
        )
        for place in _overfull(columns)
    )
