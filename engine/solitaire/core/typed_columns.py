"""A fresh deal as a player types it: a line for each column, and the stock's cards."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solitaire.core.cards import DECK, KING, Card, Suit, find_card, spell
from solitaire.core.faults import upside_down, wrong_pile_size
from solitaire.core.foreign import ForeignForms, Remarks, Spelled
from solitaire.core.messages import InputError, Message
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.text_lines import LineError, TypedLine, Word, card_of

_LABEL = re.compile(
    r"(?i)[^:]{0,40}:|[\s|-]*(?:[t#]\d\d?|\d\d?\.|[^\W\d_]{4,16}\.? ?#?(?:\d\d?(?=\s))?)(?!\S)"
)
_BRACKETED_NUMBER = re.compile(r"[\s>]*\(?\d\d?\)")
_STOCK_NAME = re.compile(r"(?i)stock|talon|deck|deal|draw")
_IN_PLAY_NAME = re.compile(r"(?i)waste|found|home")
_GAP = re.compile(r"[-.+_]+")
_AS_ROWS = Message("typed.as_rows", "The lines were read as rows, as they lie on the table.")
_OTHER_SUITS = Message("typed.other_suits", "The suits were changed for those of this mode.")


class _Line(NamedTuple):
    number: int
    label: str
    words: list[Word]
    is_upside_down: bool

    @property
    def column(self) -> int | None:
        digits = re.findall(r"\d+", self.label)
        return int(digits[-1]) if digits and not _STOCK_NAME.search(self.label) else None

    @property
    def begins_stock(self) -> bool:
        """Returns whether the label names no column. It may be in any language."""
        is_named = bool(re.search(r"[^\W\d_]", self.label)) and self.column is None
        return is_named and bool(self.words or _STOCK_NAME.search(self.label))

    @property
    def is_cards(self) -> bool:
        """Returns whether most words are cards. Not all need be, so that a typo can be named."""
        cards = sum(word.card is not None for word in self.words)
        return 2 * cards + bool(self.label) > len(self.words) > 0


def is_upside_down(is_down: list[bool]) -> bool:
    """Returns whether a column is written from its top down, which would give another deal."""
    return any(is_down[-1:]) and not is_down[0]


@lru_cache(256)
def _read(line: TypedLine, only_suit: str) -> _Line:
    """Returns a line's label and cards. Where there is only one suit, a rank alone is a card."""
    marks = [bool(mark) for mark in re.findall(r"(<?)[^\s,;|<>:-]+", line.text.split(":")[-1])]
    line = line._replace(text=re.sub("[<>]", " ", line.text))
    label = _BRACKETED_NUMBER.match(line.typed) or _LABEL.match(line.text)
    if label and ":" not in label[0] and any(word.card for word in line.words()[:1]):
        label = None
    words = [
        word._replace(card=word.card or (find_card(word.typed + only_suit) if only_suit else None))
        for word in line.words(label.end() if label else 0)
        if not _GAP.fullmatch(word.typed)
    ]
    return _Line(line.number, label[0] if label else "", words, is_upside_down(marks))


class TypedColumns(ForeignForms):
    """The form for any game whose deal is columns and a stock. It does not say which game."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._names = rules, rules.tableau
        self._suits = list(dict.fromkeys(card.suit for card in rules.pack))
        self._stock_size = len(rules.pack) - sum(rules.pile_sizes)

    def _read(self, line: TypedLine) -> _Line:
        return _read(line, self._suits[0].letter if len(self._suits) == 1 else "")

    def begins(self, line: TypedLine) -> bool:
        return False

    def may_begin(self, line: TypedLine) -> bool:
        read = self._read(line)
        return read.is_cards or (read.begins_stock and not read.words)

    def continues(self, lines: Sequence[TypedLine], line: TypedLine) -> bool:
        return self.may_begin(line)

    def is_whole(self, lines: Sequence[TypedLine]) -> bool:
        cards = sum(len(line.words) for line in map(self._read, lines) if line.is_cards)
        return cards == len(self._rules.pack)

    def to_text(self, position: Position) -> str:
        """Returns the text of a fresh deal."""
        (stock,) = (position.piles[name][::-1] for name in self._rules.piles_in(Role.STOCK))
        width = len(self._names) if len(stock) % len(self._names) == 0 else 6
        rows = [spell(stock[n : n + width]) for n in range(0, len(stock), width)]
        columns = [f"{name}: {spell(position.piles[name])}" for name in self._names]
        return "\n".join([*columns, "stock:", *rows])

    def _checked(self, lines: Sequence[TypedLine]) -> list[_Line]:
        read = [*map(self._read, lines)]
        for line in read:
            if line.is_cards and _IN_PLAY_NAME.search(line.label):
                cause = Message("typed.not_fresh", "only a fresh deal can be entered")
                raise LineError(line.number, cause)
            # A line of typos that has a card in it is no title.
            for word in line.words if line.is_cards or any(w.card for w in line.words) else ():
                card_of(word)
        return read

    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        read = self._checked(lines)
        table, stock = self._without_stock([line for line in read if line.is_cards or line.label])
        columns, remarks = self._columns(table)
        piles = [[*map(card_of, words)] for words in (*columns, stock)]
        if renamed := self._renaming({card.suit for pile in piles for card in pile}):
            piles = [[renamed[card] for card in pile] for pile in piles]
            remarks += (_OTHER_SUITS,)
        *tableau, drawn = (spell(tuple(pile)) for pile in piles)
        return Spelled(tableau, drawn), remarks

    def _without_stock(self, lines: list[_Line]) -> tuple[list[_Line], list[Word]]:
        """Returns the lines of the table, and the stock's cards."""
        table, stock, is_in_stock = list[_Line](), list[Word](), False
        for line in lines:
            has_room = len(stock) < self._stock_size
            is_in_stock = line.begins_stock or (is_in_stock and has_room and not line.label)
            if is_in_stock:
                stock += line.words if line.is_cards else []
            elif line.is_cards:
                table.append(line)
        if stock or not table:
            return table, stock
        if len(table[0].words) == self._stock_size:
            return table[1:], table[0].words
        count = len(self._row_sizes if self._is_in_rows(table) else self._names)
        return table[:count], [word for line in table[count:] for word in line.words]

    @property
    def _row_sizes(self) -> list[int]:
        sizes = self._rules.pile_sizes
        return [sum(size > row for size in sizes) for row in range(max(sizes))]

    def _is_in_rows(self, lines: list[_Line]) -> bool:
        rows = lines[: len(self._row_sizes)]
        is_numbered = any(line.column and "row" not in line.label.lower() for line in rows)
        return [len(line.words) for line in rows] == self._row_sizes and not is_numbered

    def _columns(self, lines: list[_Line]) -> tuple[list[list[Word]], Remarks]:
        sizes = self._rules.pile_sizes
        if self._is_in_rows(lines) and len(lines) == len(self._row_sizes):
            rows = [iter(line.words) for line in lines]
            return [[next(row) for row in rows[:size]] for size in sizes], (_AS_ROWS,)
        if len(lines) != len(sizes):
            raise InputError(
                Message(
                    "typed.column_count",
                    "{due} columns are needed, each on a line of its own, and the lines number {n}",
                    due=len(sizes),
                    n=len(lines),
                )
            )
        if all(line.column is not None for line in lines):
            lines = sorted(lines, key=lambda line: line.column or 0)
        for name, size, line in zip(self._names, sizes, lines, strict=True):
            if len(line.words) != size:
                raise LineError(line.number, wrong_pile_size(name, len(line.words), size))
            if line.is_upside_down:
                raise LineError(line.number, upside_down(name))
        return [line.words for line in lines], ()

    def _renaming(self, used: set[Suit]) -> dict[Card, Card]:
        """Returns each card's stand-in, if the deal has as many suits as the pack but others."""
        missing = [suit for suit in self._suits if suit not in used]
        if len(used) != len(self._suits) or not missing:
            return {}
        suits = dict(zip(sorted(used - set(self._suits)), missing, strict=True))
        return {card: DECK[KING * suits.get(card.suit, card.suit) + card.rank - 1] for card in DECK}
