"""Positions in Solvitaire's JSON."""

from collections.abc import Mapping

from solitaire.core.cards import Card, Suit, spell
from solitaire.core.foreign import Spelled
from solitaire.core.messages import InputError, Message
from solitaire.games.freecell.rules import COLUMNS

_PILES = "tableau piles"


def knows(data: Mapping[str, object]) -> bool:
    return _PILES in data and not data.get("stock") and not data.get("waste")


def spelled(data: Mapping[str, object]) -> Spelled:
    piles = data[_PILES]
    if not isinstance(piles, list) or len(piles) != len(COLUMNS):
        raise InputError(
            Message(
                "freecell.layout.pile_count",
                "{field} must be a list of 8 piles",
                field=f'"{_PILES}"',
            )
        )
    cells = [spell(_cards(cell, "cells")) or "-" for cell in _listed(data.get("cells"), "cells")]
    # Their foundations list every card that is home, and ours the top ones.
    tops: dict[Suit, Card] = {}
    for pile in _listed(data.get("foundations") or data.get("foundation"), "foundations"):
        for card in _cards(pile, "foundations"):
            tops[card.suit] = max(card, tops.get(card.suit, card))
    tableau = [spell(_cards(pile, _PILES)) for pile in piles]
    return Spelled(tableau, "", " ".join(cells), spell(tuple(tops.values())))


def _listed(value: object, field: str) -> list[object]:
    if value is not None and not isinstance(value, list):
        raise _not_cards(field)
    return value or []


def _cards(value: object, field: str) -> tuple[Card, ...]:
    """Returns the cards of a pile, which may be given as its one card."""
    cards = []
    for word in [value] if isinstance(value, str) else _listed(value, field):
        if not isinstance(word, str):
            raise _not_cards(field)
        cards += [Card.parse(word)] if word.strip(" -") else []
    return tuple(cards)


def _not_cards(field: str) -> InputError:
    return InputError(
        Message("freecell.layout.not_cards", "{field} must list cards", field=f'"{field}"')
    )
