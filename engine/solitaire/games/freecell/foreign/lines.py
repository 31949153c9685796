"""Classifies each line of a layout, going by that line alone."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitaire.core.cards import DECK, Card, find_card
from solitaire.core.text_lines import TypedLine, Word
from solitaire.games.freecell.rules import CELLS, COLUMNS

_HEADING = re.compile(
    r"(?i)[\s|-]*(?:(found(?:ation)?s?|homes?(?: ?cells?)?)|(?:free[ -]?)?cells?|fc)\b *[:=]?"
)
_LABEL = re.compile(
    r"(?i)[^:]{0,40}:"
    r"|[\s|-]*(?:(?:[t#]|[^\W\d_]{2,16}\.? ?#?)?(?:\d|\d\d(?=[.\t]))(?:\.|(?![^\s,;|]))"
    r"|[a-h](?:\.|(?=  )))"
    r"(?! [cdhs♣♦♥♠♧♢♡♤](?!\w))"
)
"""Words before a colon, or else a number or a letter, as in `Column 3`, `3.` or `c)`."""
_LETTERS = "abcdefgh"
_RULER = re.compile(r"(?i)([^\W\d_]*\.? ?)(\d)")
_TABLE_RULE = re.compile(r"[\s|]*:?-+:?(?: *\| *:?-+:?)+[\s|]*")
_AFTER_LABEL = re.compile(r" *\t|[,;]")
_GAP = re.compile(r"(?i)[-._=~+]+|empty|none")
_SLIP = re.compile(r"(?!\d+$)(?:10|\w)-?\w")
_HEIGHT = re.compile(r"(?i)([^\d-])[-=]?(\w+)")
_NO_HEIGHT = re.compile(r"(?i)[cdhs♣♦♥♠♧♢♡♤][-=]?0|0[cdhs♣♦♥♠♧♢♡♤]?")


class Kind(Enum):
    CARDS = auto()
    """A column, which may be empty, or a row."""
    CELLS = auto()
    FOUNDATIONS = auto()
    RULER = auto()
    """The columns' numbers, above rows."""
    BLANK = auto()
    PROSE = auto()


class Part(NamedTuple):
    kind: Kind
    line: TypedLine
    words: tuple[Word, ...] = ()
    """The words after the label. In all but prose, each is meant as a card."""
    gaps: tuple[Word, ...] = ()
    """The marks, such as `-`, that stand for no card."""
    start: int = 0
    """The index at which the label or heading ends, or 0 if there is none."""
    name: str = ""
    """The label's word, in lower case."""
    number: int | None = None

    @property
    def style(self) -> tuple[str, bool]:
        """Returns what the label has in common with those of the other columns."""
        return self.name, self.number is not None

    def all_cards(self) -> list[Word]:
        """Returns the line's cards, with those that lie under a foundation's top card."""
        if self.kind is not Kind.FOUNDATIONS:
            return [] if self.kind in (Kind.PROSE, Kind.RULER) else list(self.words)
        return [
            word._replace(card=card, typed=word.typed if card == top else str(card))
            for word in self.words
            for top in [word.card]
            for card in (DECK[top - top.rank + 1 : top + 1] if top else [None])
        ]


def cards_in(parts: Iterable[Part]) -> set[Card]:
    return {word.card for part in parts for word in part.all_cards() if word.card}


def parts_of(lines: Sequence[TypedLine]) -> list[Part]:
    """Returns the lines classified.

    A bare label is an empty column if others like it have cards, and otherwise a title.
    """
    parts = _with_named_piles([*map(part_of, lines)])
    styles = {part.style for part in parts if part.kind is Kind.CARDS and part.words}
    return [
        Part(Kind.PROSE, part.line)
        if part.kind is Kind.CARDS and part.style not in (*styles, ("", False))
        else part
        for part in parts
    ]


def _with_named_piles(parts: list[Part]) -> list[Part]:
    """Returns the parts with `f1` as a foundation, and `c1` as a cell unless it is a column."""
    kinds = {"c": Kind.CELLS, "f": Kind.FOUNDATIONS}
    lines = [part for part in parts if part.kind is Kind.CARDS and part.words]
    if all(line.name in kinds for line in lines) or any(
        line.name == "c" and (line.number or 0) > len(CELLS) for line in lines
    ):
        del kinds["c"]
    return [
        part._replace(kind=kinds[part.name]) if part.name in kinds and part.number else part
        for part in parts
    ]


@lru_cache(256)
def part_of(line: TypedLine) -> Part:
    if numbers := _ruler(line):
        return Part(Kind.RULER, line, numbers)
    if _TABLE_RULE.fullmatch(line.text):
        return Part(Kind.BLANK, line)
    if heading := _HEADING.match(line.text):
        placed = _after(heading.end(), Kind.FOUNDATIONS if heading[1] else Kind.CELLS, line)
        if _is_cards(placed, is_labelled=True):
            return placed
    if (part := _labelled(line)) and _is_cards(part, is_labelled=True):
        return part
    part = _after(0, Kind.CARDS, line)
    if not part.words:
        # One short mark is an empty column. More of them rule a table off.
        is_empty_column = len(part.gaps) == 1 and not re.search(r"\W{3}", part.gaps[0].typed)
        return part if is_empty_column else Part(Kind.BLANK, line)
    is_headed = bool(re.search(r"[^\W\d_]{3} *:", line.text))
    is_cards = _is_cards(part, is_labelled=False) and not (is_headed and not part.words[0].card)
    return part if is_cards else Part(Kind.PROSE, line, part.words)


def _labelled(line: TypedLine) -> Part | None:
    if not (label := _LABEL.match(line.text)):
        return None
    names, numbers = re.findall(r"[^\W\d_]+", label[0].lower()), re.findall(r"\d+", label[0])
    number = int(numbers[-1]) if numbers else None
    if not numbers and names and names[-1] in tuple(_LETTERS):
        number = 1 + _LETTERS.index(names.pop())
    part = _after(label.end(), Kind.CARDS, line)._replace(name=" ".join(names), number=number)
    in_label = [word for word in line.words() if word.card and word.start < label.end()]
    if len(in_label) > 1 or any(word.typed[0] not in "Cc" for word in in_label):
        return None  # A line break is missing before the colon. `C1:` may be a column's label.
    # Any other heading, such as a stock's, is no column's.
    return part if number is not None or not names or len(part.words) == len(DECK) else None


def _after(start: int, kind: Kind, line: TypedLine) -> Part:
    words, gaps = [], []
    for word in line.words(start):
        text = line.text[word.start : word.end]
        if _GAP.fullmatch(text) or (kind is Kind.FOUNDATIONS and _NO_HEIGHT.fullmatch(text)):
            gaps.append(word)
        elif kind is Kind.FOUNDATIONS and not word.card and (height := _HEIGHT.fullmatch(text)):
            words.append(word._replace(card=find_card(height[1] + height[2])))
        else:
            words.append(word)
    return Part(kind, line, tuple(words), tuple(gaps), start)


def _is_cards(part: Part, is_labelled: bool) -> bool:
    """Returns whether most of the words are cards. Not all need be, so that a typo can be named."""
    cards = sum(
        bool(word.card or (is_labelled and _SLIP.fullmatch(word.typed))) for word in part.words
    )
    is_column_mark = part.kind is Kind.CARDS and is_labelled and part.style == ("", False)
    return is_column_mark or 2 * cards + is_labelled > len(part.words)


def _ruler(line: TypedLine) -> tuple[Word, ...]:
    """Returns the labels of a line such as `1 2 3 4 5 6 7 8`, or () if it is no such line.

    The same word may stand before every number.
    """
    if re.sub(r"\D", "", line.text) != "12345678":
        return ()
    found = list(_RULER.finditer(line.text))
    if len({label[1].strip().lower() for label in found}) > 1 or len(found) != len(COLUMNS):
        return ()
    return tuple(line.word(label.end() - len(label[0].lstrip()), label.end()) for label in found)


def marked_places(part: Part) -> tuple[list[int], int]:
    """Returns each card's place along its line, and how many places the line has.

    A mark such as `-` takes a place, and so does an empty field of a table.
    """
    text, places, place, end = part.line.text, [], -1, part.start
    if part.start and (parting := _AFTER_LABEL.match(text, end)):
        end = parting.end()  # It ends the label's own field.
    for word in sorted(part.words + part.gaps):
        between = text[end : word.start]
        is_first = place < 0 and not between.lstrip().startswith("|")
        place += max(1, _field_ends(between) + is_first)
        places += [place] if word in part.words else []
        end = word.end
    return places, place + 1 + _field_ends(text[end:].rstrip(" ").removesuffix("|"))


def _field_ends(text: str) -> int:
    return max(map(text.count, ",;|\t"))
