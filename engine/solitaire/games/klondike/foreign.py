"""Deals as Solvitaire, lonelybot, KSolve and MinimalKlondike write them, or players type them."""

import re
from collections.abc import Mapping, Sequence

from solitaire.core.cards import DECK, RANKS
from solitaire.core.faults import upside_down, wrong_pile_size
from solitaire.core.foreign import Remarks, Spelled
from solitaire.core.messages import InputError, Message, Text, excerpt
from solitaire.core.text_lines import LineError, TypedLine, Word, card_of, check_deck, spell_words
from solitaire.core.typed_columns import TypedColumns, is_upside_down
from solitaire.games.klondike.rules import COLUMNS

_LIST_MARK = re.compile(r"\s*(?:(?:[-+]|#?\d\.?)\s+)?")
_TALON = re.compile(rf"(?i){_LIST_MARK.pattern}(talon|nalot|nolat)\s*:")
"""KSolve's manual spells the reversed form's heading one way, and its samples another."""
_GAME_NUMBER = re.compile(r"(?i)\s*game\s*:\s*\d+\s*")
_DIGITS = re.compile(r"(?i)\s*(?:[-/]d(?:eck)?\s+)?((?:\d[\s,]*){30,})")
_CARD = re.compile(r"(<?)([^\s,;|<>:-]+)")
_PILES = "tableau piles"
_STOCK_SIZE = 24
_SUITS_OF_DIGITS = Message(
    "klondike.layout.digits",
    "The suits were read as MinimalKlondike writes them, 1 to 4 for clubs, diamonds, hearts and "
    "spades. KSolve’s program swaps the last two.",
)
_OWN_NUMBERS = Message(
    "klondike.layout.game_number", "only KSolve can deal its own game numbers: give the cards"
)


class KlondikeForms(TypedColumns):
    def begins(self, line: TypedLine) -> bool:
        return bool(_TALON.match(line.text) or _DIGITS.fullmatch(line.text))

    def may_begin(self, line: TypedLine) -> bool:
        return self.begins(line) or super().may_begin(line)

    def continues(self, lines: Sequence[TypedLine], line: TypedLine) -> bool:
        return _is_column(line) if self.begins(lines[0]) else super().continues(lines, line)

    def is_whole(self, lines: Sequence[TypedLine]) -> bool:
        if not self.begins(lines[0]):
            return super().is_whole(lines)
        return not _TALON.match(lines[0].text) or sum(map(_is_column, lines)) == len(COLUMNS)

    def objection(self, line: TypedLine) -> Text:
        return _OWN_NUMBERS if _GAME_NUMBER.fullmatch(line.text) else ""

    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        if not self.begins(lines[0]):
            return super().from_text(lines)
        if not (heading := _TALON.match(lines[0].text)):
            return _from_digits(re.sub(r"\D", "", lines[0].text)), (_SUITS_OF_DIGITS,)
        rows = [line for line in lines[1:] if _is_column(line)]
        if len(rows) < len(COLUMNS):
            cause = Message(
                "klondike.layout.few_columns",
                "the talon needs 7 columns after it, and has {n}",
                n=len(rows),
            )
            raise InputError(cause)
        order = 1 if heading[1].lower() == "talon" else -1
        stock = _text_pile("stock", lines[0], _STOCK_SIZE)
        columns = [
            _text_pile(name, line, size, order)
            for size, (name, line) in enumerate(zip(COLUMNS, rows, strict=True), 1)
        ]
        check_deck([word for pile in (stock, *columns) for word in pile])
        return Spelled([*map(spell_words, columns)], spell_words(stock)), ()

    def knows(self, data: Mapping[str, object]) -> bool:
        """Returns whether the object has piles. Eight without a stock are left to FreeCell."""
        piles = data.get(_PILES)
        has_eight = isinstance(piles, list) and len(piles) == len(COLUMNS) + 1
        return _PILES in data and bool(data.get("stock") or not has_eight)

    def from_json(self, data: Mapping[str, object]) -> Spelled:
        for key in ("waste", "foundation", "foundations"):
            if (cards := data.get(key)) and not (isinstance(cards, list) and not any(cards)):
                cause = Message(
                    "klondike.layout.not_fresh",
                    '"{field}" is not empty, and only a fresh deal can be read',
                    field=key,
                )
                raise InputError(cause)
        piles = data[_PILES]
        if not isinstance(piles, list) or len(piles) != len(COLUMNS):
            raise InputError(
                Message(
                    "klondike.layout.piles", '"{field}" must be a list of 7 piles', field=_PILES
                )
            )
        columns = [_json_cards(pile, _PILES) for pile in piles]
        for name, column in zip(COLUMNS, columns, strict=True):
            if is_upside_down([card.strip()[-1:].islower() for card in column]):
                raise InputError(upside_down(name))
        # Their stock is drawn from the end.
        stock = _json_cards(data.get("stock"), "stock")[::-1]
        return Spelled([" ".join(column) for column in columns], " ".join(stock))


def _from_digits(digits: str) -> Spelled:
    """Returns the deal that is written as three digits to a card, dealt row by row."""
    if len(digits) != 3 * len(DECK):
        cause = Message(
            "klondike.layout.digit_count",
            "a deal in digits has 156 of them, and this has {n}",
            n=len(digits),
        )
        raise InputError(cause)
    cards = []
    for number, code in enumerate(re.findall("...", digits), 1):
        rank, suit = divmod(int(code), 10)
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= 4):
            cause = Message(
                "klondike.layout.bad_digits",
                "card {n}, {text}, is not a rank from 01 to 13 and a suit from 1 to 4",
                n=number,
                text=excerpt(code),
            )
            raise InputError(cause)
        cards.append(RANKS[rank - 1] + "CDHS"[suit - 1])
    dealt, columns = iter(cards), [list[str]() for _ in COLUMNS]
    for row in range(len(columns)):
        for column in columns[row:]:
            column.append(next(dealt))
    return Spelled([" ".join(column) for column in columns], " ".join(dealt))


def _text_cards(line: TypedLine) -> list[tuple[Word, bool]]:
    """Returns the cards after any label, each with whether it is face down."""
    mark = _LIST_MARK.match(line.text)
    found = _CARD.finditer(line.text, max(line.text.find(":") + 1, mark.end() if mark else 0))
    return [(line.word(*card.span(2)), bool(card[1])) for card in found]


def _is_column(line: TypedLine) -> bool:
    """Returns whether at least half the words are cards.

    Not all need be, so a typo can be named.
    """
    cards = [word.card for word, _ in _text_cards(line)]
    return not _TALON.match(line.text) and 2 * sum(map(bool, cards)) >= len(cards) > 0


def _text_pile(name: str, line: TypedLine, size: int, order: int = 1) -> list[Word]:
    cards = _text_cards(line)[::order]
    for word, _ in cards:
        card_of(word)
    if len(cards) != size:
        raise LineError(line.number, wrong_pile_size(name, len(cards), size))
    if name in COLUMNS and is_upside_down([is_down for _, is_down in cards]):
        raise LineError(line.number, upside_down(name))
    return [word for word, _ in cards]


def _json_cards(value: object, name: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(card, str) for card in value):
        cause = Message(
            "klondike.layout.card_list",
            'a pile in "{field}" must be a list of cards, such as ["9D", "10C"]',
            field=name,
        )
        raise InputError(cause)
    return value
