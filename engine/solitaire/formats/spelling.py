"""The cards of a record that spells them out."""

import re
from collections import Counter
from collections.abc import Mapping

from solitaire.core.cards import DECK, Card, Pile, parse_pile, spell
from solitaire.core.faults import clauses, missing_card, wrong_pile_size
from solitaire.core.messages import InputError, Message
from solitaire.core.position import Role
from solitaire.core.rules import Deal, Rules

_PLACED = {"cells": Role.CELL, "foundations": Role.FOUNDATION}
_EMPTY = "-"


def text_of(value: object, field: str) -> str:
    if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    if not isinstance(value, str):
        raise InputError(Message("cause.not_text", '"{field}" must be text', field=field))
    return value


def spelled_deal(rules: Rules, fields: Mapping[str, object]) -> Deal:
    listed, sizes = fields["tableau"], rules.pile_sizes
    if not isinstance(listed, list) or len(listed) != len(sizes):
        raise InputError(
            Message("cause.wrong_pile_count", '"tableau" must be a list of {n} piles', n=len(sizes))
        )
    tableau = tuple(parse_pile(text_of(pile, "tableau")) for pile in listed)
    stock, placed = (
        parse_pile(text_of(fields.get("stock", ""), "stock")),
        placed_piles(rules, fields),
    )
    due = [(stock, "stock", len(rules.pack) - sum(sizes))]
    if not rules.starts_anywhere:
        due[:0] = zip(tableau, rules.tableau, sizes, strict=True)
    faults = [wrong_pile_size(name, len(pile), n) for pile, name, n in due if len(pile) != n]
    cards = [card for pile in (*tableau, stock, *placed.values()) for card in pile]
    if faults := faults[:2] + _card_faults(rules.pack, cards):
        raise InputError(clauses(*faults))
    if rules.starts_anywhere:
        return Deal(tableau, stock, placed=tuple(placed.items()))
    return rules.deal_out(cards)


def placed_piles(rules: Rules, fields: Mapping[str, object]) -> dict[str, Pile]:
    """Returns the cells and foundations that have cards.

    A record lists their top cards in order.
    """
    piles: dict[str, Pile] = {}
    for field, role in _PLACED.items() if rules.starts_anywhere else ():
        value, names = fields.get(field, ""), rules.piles_in(role)
        if isinstance(value, list):
            value = [_EMPTY if top is None or not str(top).strip() else top for top in value]
        tops = re.findall(r"[^\s,]+", text_of(value, field))
        if beyond := [top for top in tops[len(names) :] if top != _EMPTY]:
            extra = str(Card.parse(beyond[0]))
            raise InputError(Message("cause.no_room", "there is no room for {card}", card=extra))
        for name, top in zip(names, tops, strict=False):
            if top != _EMPTY:
                card = Card.parse(top)
                piles[name] = (
                    (card,) if role is Role.CELL else DECK[card - card.rank + 1 : card + 1]
                )
    return piles


def placed_fields(rules: Rules, deal: Deal) -> dict[str, str]:
    piles = dict(deal.placed)
    return {
        field: " ".join(spell(piles.get(name, ())[-1:]) or _EMPTY for name in rules.piles_in(role))
        for field, role in _PLACED.items()
        if piles
    }


def _card_faults(pack: Pile, cards: list[Card]) -> list[Message]:
    given, due = Counter(cards), Counter(pack)
    doubled = [
        Message(
            "cause.card_doubled",
            "{card} is doubled: {n} instead of {due}",
            card=str(card),
            n=given[card],
            due=due[card],
        )
        for card in given - due
    ]
    return doubled[:3] + [*map(missing_card, due - given)][:3]
