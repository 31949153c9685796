"""Records: a mode, a deal and the moves made so far, as people really type them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from solitaire.core.cards import spell
from solitaire.core.foreign import Remarks
from solitaire.core.messages import InputError, Message, excerpt
from solitaire.core.mode import Mode
from solitaire.core.moves import Line, notation
from solitaire.core.plain_text import plain
from solitaire.core.position import Position
from solitaire.core.rules import LAST_DEAL, Deal, Rules
from solitaire.formats.foreign import json_as_record
from solitaire.formats.spelling import placed_fields, placed_piles, spelled_deal, text_of
from solitaire.games import find_mode

MAX_MOVES = 50_000
_FIELDS = ("mode", "deal", "tableau", "stock", "cells", "foundations", "moves")

# Digits in groups of three with one kind of separator, or grouped as in India.
_GROUPED = re.compile(r"\d{1,3}([,.'’_ ])\d{3}(\1\d{3})*|\d\d?(,\d\d)+,\d{3}")
# Words of any language before a number. A dash or a letter that touches it makes it something else.
_LABEL = re.compile(r"(?:[^\W\d_]|[#№])[^\d]*(?<![-A-Za-z])(?=\d)")


class Record(NamedTuple):
    mode: Mode
    deal: Deal
    moves: Line = ()
    """The moves made so far, which are always legal."""

    @staticmethod
    def of(mode: Mode, deal: Deal, moves: str) -> Record:
        """Returns a record of moves that are given in notation. An illegal one is an error."""
        return _read_moves(mode, deal, moves).record

    def positions(self) -> list[Position]:
        """Returns every position, from the deal to the one after the last move."""
        rules = self.mode.rules
        return list(accumulate(self.moves, rules.apply, initial=rules.set_up(self.deal)))

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"mode": self.mode.name}
        if self.deal.number:
            data["deal"] = self.deal.number
        data["tableau"] = [spell(pile) for pile in self.deal.tableau]
        if self.deal.stock:
            data["stock"] = spell(self.deal.stock)
        return data | placed_fields(self.mode.rules, self.deal) | {"moves": notation(self.moves)}


class Reading(NamedTuple):
    record: Record
    remarks: Remarks = ()


def parse_record(data: object) -> Record:
    return read_record(data).record


def read_record(data: object, usual_mode: str | None = None) -> Reading:
    """Reads a record, or another solver's JSON. `usual_mode` is for one that names no mode."""
    fields = _own_fields(data, usual_mode)
    return _read_moves(*parse_deal(fields), text_of(fields.get("moves", ""), "moves"))


def _read_moves(mode: Mode, deal: Deal, text: str) -> Reading:
    start, words = mode.rules.set_up(deal), split_moves(mode, text)
    if foreign := foreign_moves(mode, start, words):
        line, remarks = foreign
        return Reading(Record(mode, deal, line), remarks)
    return Reading(Record(mode, deal, tuple(move for move, _ in mode.rules.follow(start, words))))


def foreign_moves(
    mode: Mode, position: Position, words: Sequence[str]
) -> tuple[Line, Remarks] | None:
    """Returns the moves that words mean in another of the game's notations, or else None."""
    is_ours = not words or "-" in words[0] or words[0] in map(str, mode.rules.actions)
    read = None if is_ours or not mode.foreign else mode.foreign.moves(position, words)
    if read:
        line, _ = read
        check_length(len(line))
    return read


def _own_fields(data: object, mode: str | None) -> dict[str, object]:
    fields = ({"mode": mode} if mode else {}) | record_fields(data)
    if "tableau" in fields or not isinstance(data, Mapping):
        return fields
    named = find_mode(text_of(fields["mode"], "mode")).name if "mode" in fields else None
    return fields | (json_as_record(data, named) or {})


def parse_deal(data: object) -> tuple[Mode, Deal]:
    """Returns a record's mode and cards."""
    fields = record_fields(data)
    if "mode" not in fields:
        raise InputError(Message("cause.no_mode", 'the record has no "mode"'))
    mode = find_mode(text_of(fields["mode"], "mode"))
    if "tableau" in fields:
        deal = spelled_deal(mode.rules, fields)
        return mode, deal._replace(number=_matching_number(mode.rules, deal, fields.get("deal")))
    if placed_piles(mode.rules, fields):
        raise InputError(Message("cause.no_tableau", '"cells" and "foundations" need a "tableau"'))
    if "deal" in fields:
        return mode, mode.rules.deal(parse_deal_number(fields["deal"]))
    raise InputError(
        Message("cause.no_deal", 'the record has neither a "deal" number nor a "tableau"')
    )


def parse_deal_number(value: object) -> int:
    """Returns the number in 1234567, `#1,234,567`, `1 234 567` or `Deal 1234567`."""
    if isinstance(value, str):
        digits = " ".join(plain(value).split()).removesuffix(".")
        if label := _LABEL.match(digits):
            digits = digits[label.end() :]
        if _GROUPED.fullmatch(digits):
            digits = re.sub(r"\D", "", digits)
        number = int(digits) if digits.isdecimal() and len(digits) < 20 else 0
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    else:
        number = value if type(value) is int else 0
    if not 1 <= number <= LAST_DEAL:
        message = Message(
            "cause.not_a_deal_number",
            "{text} is not a deal number: those are whole numbers from 1 to {last:,}",
            text=excerpt(value),
            last=LAST_DEAL,
        )
        raise InputError(message)
    return number


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError(
            Message("cause.too_many_moves", "there are more than {limit:,} moves", limit=MAX_MOVES)
        )


def split_moves(mode: Mode, text: str) -> tuple[str, ...]:
    """Returns the moves in their proper letter case, without checking that they are legal."""
    words = plain(text).lower().replace(",", " ").replace("×", "x").split(maxsplit=MAX_MOVES)
    check_length(len(words))
    names = {name.lower(): name for name in mode.rules.roles}
    proper = {
        word: "-".join(names.get(part, part) for part in word.split("-")) for word in set(words)
    }
    return tuple([proper[word] for word in words])


def record_fields(data: object) -> dict[str, object]:
    """Returns the fields that a record may have, under their proper names, and drops the others."""
    if not isinstance(data, Mapping):
        raise InputError(Message("cause.not_an_object", "a record must be a JSON object"))
    fields: dict[str, object] = {}
    for key, value in data.items():
        name = key.strip().lower()
        known = name in _FIELDS and value is not None
        if known and fields.setdefault(name, value) != value:
            raise InputError(
                Message("cause.field_twice", "{field} is given twice", field=excerpt(name))
            )
    return fields


def _matching_number(rules: Rules, deal: Deal, value: object) -> int | None:
    """Returns the deal number if it deals these very cards, and otherwise None."""
    try:
        number = parse_deal_number(value)
    except InputError:
        return None
    return number if rules.deal(number) == deal._replace(number=number) else None
