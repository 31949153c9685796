"""Records: a mode, a deal and the moves made so far, as people really type them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from solitaire.cards import Card, Pile, parse_pile, spell
from solitaire.games import find_mode
from solitaire.mode import Mode
from solitaire.position import Line, Position
from solitaire.rules import LAST_DEAL, Deal, Rules
from solitaire.text import InputError, excerpt, tr

MAX_MOVES = 50_000

# Digits in groups of three with one kind of separator, or grouped as in India.
_GROUPED = re.compile(r"\d{1,3}([,.'’_ ])\d{3}(\1\d{3})*|\d\d?(,\d\d)+,\d{3}")


class Record(NamedTuple):
    mode: Mode
    deal: Deal
    moves: Line = ()

    def positions(self) -> list[Position]:
        """From the deal to the last move. An illegal move is an error."""
        return self.mode.rules.replay(self.mode.rules.set_up(self.deal), self.moves)

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"mode": self.mode.name}
        if self.deal.number:
            data["deal"] = self.deal.number
        data["tableau"] = [spell(pile) for pile in self.deal.tableau]
        if self.deal.stock:
            data["stock"] = spell(self.deal.stock)
        return data | {"moves": " ".join(self.moves)}


def parse_record(data: object) -> Record:
    if not isinstance(data, dict):
        raise InputError(tr("a record must be a JSON object"))
    fields = _known_fields(data)
    if "mode" not in fields:
        raise InputError(tr('the record has no "mode"'))
    mode = find_mode(_text(fields["mode"], "mode"))
    if "tableau" in fields:
        deal = _spelled_deal(mode.rules, fields)
    elif "deal" in fields:
        deal = mode.rules.deal(parse_deal_number(fields["deal"]))
    else:
        raise InputError(tr('the record has neither a "deal" number nor a "tableau"'))
    return Record(mode, deal, parse_moves(mode, _text(fields.get("moves", ""), "moves")))


def parse_deal_number(value: object) -> int:
    """Read 1234567, and also `#1,234,567` or `1 234 567`."""
    if isinstance(value, str):
        digits = " ".join(value.split()).removeprefix("#").strip().removesuffix(".")
        if _GROUPED.fullmatch(digits):
            digits = re.sub(r"\D", "", digits)
        number = int(digits) if digits.isdecimal() and len(digits) < 20 else 0
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    else:
        number = value if type(value) is int else 0
    if not 1 <= number <= LAST_DEAL:
        message = tr(
            "{text} is not a deal number: those are whole numbers from 1 to 999,999,999",
            text=excerpt(value),
        )
        raise InputError(message)
    return number


def parse_moves(mode: Mode, text: str) -> Line:
    """Put moves into their proper letter case. Whether they are legal shows on replay."""
    words = text.lower().replace(",", " ").split(maxsplit=MAX_MOVES)
    if len(words) > MAX_MOVES:
        raise InputError(tr("there are more than {limit} moves", limit=f"{MAX_MOVES:,}"))
    names = {pile.name.lower(): pile.name for pile in mode.table.piles}
    proper = {
        word: "-".join(names.get(part, part) for part in word.split("-")) for word in set(words)
    }
    return tuple([proper[word] for word in words])


def _known_fields(data: Mapping[str, object]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in data.items():
        name = key.strip().lower()
        known = name in ("mode", "deal", "tableau", "stock", "moves") and value is not None
        if known and fields.setdefault(name, value) != value:
            raise InputError(tr("{field} is given twice", field=excerpt(name)))
    return fields


def _text(value: object, field: str) -> str:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    if not isinstance(value, str):
        raise InputError(tr('"{field}" must be text', field=field))
    return value


def _spelled_deal(rules: Rules, fields: Mapping[str, object]) -> Deal:
    listed, sizes = fields["tableau"], rules.pile_sizes
    if not isinstance(listed, list) or len(listed) != len(sizes):
        raise InputError(tr('"tableau" must be a list of {n} piles', n=len(sizes)))
    piles = [parse_pile(_text(pile, "tableau")) for pile in listed]
    piles.append(parse_pile(_text(fields.get("stock", ""), "stock")))
    names = [f"t{n + 1}" for n in range(len(sizes))] + ["stock"]
    sizes += (len(rules.pack) - sum(sizes),)
    faults = [
        tr("{pile} has {n} cards instead of {size}", pile=name, n=len(pile), size=size)
        for name, pile, size in zip(names, piles, sizes, strict=True)
        if len(pile) != size
    ]
    faults = faults[:2] + _card_faults(rules.pack, [card for pile in piles for card in pile])
    if faults:
        raise InputError("; ".join(faults))

    twins: dict[Card, list[Card]] = {}
    for card in rules.pack:
        twins.setdefault(card, []).append(card)
    *tableau, stock = (tuple(twins[card].pop() for card in pile) for pile in piles)
    deal = Deal(tuple(tableau), stock)
    return deal._replace(number=_matching_number(rules, deal, fields.get("deal")))


def _card_faults(pack: Pile, cards: list[Card]) -> list[str]:
    given, due = Counter(cards), Counter(pack)
    doubled = [
        tr("{card} is doubled: {n} instead of {due}", card=card, n=given[card], due=due[card])
        for card in given - due
    ]
    missing = [tr("{card} is missing", card=card) for card in due - given]
    return doubled[:3] + missing[:3]


def _matching_number(rules: Rules, deal: Deal, value: object) -> int | None:
    """The cards count, so a number that deals other cards is dropped."""
    try:
        number = parse_deal_number(value)
    except InputError:
        return None
    return number if rules.deal(number)[:2] == deal[:2] else None
