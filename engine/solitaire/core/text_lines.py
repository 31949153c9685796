"""Lines and words of text, which remember where they stood and how they were typed."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category

from solitaire.core.cards import DECK, Card, find_card, not_a_card
from solitaire.core.faults import clauses, missing_card
from solitaire.core.messages import InputError, Message, Text, excerpt
from solitaire.core.plain_text import plain, visible

LONGEST_LINE = 2_000
"""The most characters that are read from one line of a deal in text."""

QUOTING = re.compile(r"[ >]*>")
_FENCE = re.compile(r"\s*(```|~~~)[\w+-]*\s*")
_TAG = re.compile(r"(?i)[<[]/?(?:code|pre|quote|br) ?/?[]>]")
_EMPTY_BRACKETS = re.compile(r"\[ *\]|\( *\)")
_RANK, _SUIT = "(?:1[0-3]|[1-9atjqk])", "[cdhs♣♦♥♠♧♢♡♤]"
_COMMENT = re.compile(rf"(?i)#(?!\d+\s*:|\d[.)]?(?:[\s,<>]+{_RANK}{_SUIT})+[\s,.]*$).*")
"""A comment starts at `#`, but `#3` before a colon or before nothing but cards is a label."""
_WORD = re.compile(rf"(?i)(?:{_RANK} {_SUIT}|{_SUIT} {_RANK})(?![^\s,;|])|[^\s,;|:/]+")
_JOINED = [re.compile(f"(?i){card}") for card in (_RANK + _SUIT, _SUIT + _RANK)]


class LineError(InputError):
    """An input error that names its line."""

    def __init__(self, line: int, cause: Text) -> None:
        super().__init__(Message("cause.at_line", "line {n}: {cause}", n=line, cause=cause))


class Word(NamedTuple):
    line: int
    start: int
    typed: str
    card: Card | None

    @property
    def end(self) -> int:
        return self.start + len(self.typed)


class TypedLine(NamedTuple):
    number: int
    typed: str
    text: str
    """The line in ordinary characters, with blanks for quoting, brackets and emphasis, so that
    every word keeps its place. It ends before any comment."""

    @staticmethod
    def of(number: int, line: str) -> "TypedLine":
        typed = visible(line[:LONGEST_LINE]).rstrip("\r\n")
        text = "" if _FENCE.fullmatch(typed) else _COMMENT.sub("", plain(typed))
        if quoting := QUOTING.match(text):
            text = " " * quoting.end() + text[quoting.end() :]
        text = _TAG.sub(lambda tag: " " * len(tag[0]), text)
        text = _EMPTY_BRACKETS.sub(lambda brackets: "-".ljust(len(brackets[0])), text)
        return TypedLine(number, typed, "".join(map(_undecorated, text)))

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def words(self, start: int = 0) -> list[Word]:
        """Returns the words from `start` on. Cards with nothing between them are a word each."""
        return [
            self.word(*span)
            for found in _WORD.finditer(self.text, start)
            for span in _parts(found[0], found.start())
        ]

    def word(self, start: int, end: int) -> Word:
        card = find_card(self.text[start:end].strip("._"))
        return Word(self.number, start, self.typed[start:end], card)


@lru_cache(1024)
def _undecorated(letter: str) -> str:
    if "─" <= letter <= "╿":  # The lines that tables are drawn with.
        return "|" if letter in "│┃║┆┇┊┋╎╏" else "-"
    kind = category(letter)
    is_mark = kind in ("Ps", "Pe", "Pi", "Pf") or (kind == "Po" and not letter.isascii())
    return " " if is_mark or letter in "\"'`*" else letter


def _parts(word: str, start: int) -> list[tuple[int, int]]:
    for pattern in _JOINED if len(word) > 3 else ():
        if not pattern.sub("", word):
            return [(start + card.start(), start + card.end()) for card in pattern.finditer(word)]
    return [(start, start + len(word))]


def card_of(word: Word) -> Card:
    if word.card is None:
        raise LineError(word.line, not_a_card(word.typed))
    return word.card


def spell_words(words: Iterable[Word]) -> str:
    return " ".join(str(card_of(word)) for word in words)


def check_deck(words: Sequence[Word]) -> None:
    """Raises an error unless each card of one deck is there once."""
    cards = [*map(card_of, words)]
    missing = [missing_card(card) for card in DECK if card not in cards]
    first_lines: dict[Card, int] = {}
    for card, word in zip(cards, words, strict=True):
        if card in first_lines:
            doubled = Message(
                "cause.card_again",
                "{card} is doubled, since line {n} has it already",
                card=excerpt(word.typed),
                n=first_lines[card],
            )
            raise LineError(word.line, clauses(doubled, *missing[:3]))
        first_lines[card] = word.line
    if missing:
        raise InputError(clauses(*missing[:3]))
