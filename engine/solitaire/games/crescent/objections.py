"""Which of Crescent's rules a refused move broke."""

from solitaire.core.messages import Message, Text
from solitaire.core.position import Position
from solitaire.core.teaching import Attempt
from solitaire.games.crescent.notes import notes
from solitaire.games.crescent.rules import ACE_SIDE, PILES, foundation_ranks


def objection(position: Position, attempt: Attempt) -> Text:
    source, cards, target = attempt
    if cards > 1:
        return Message(
            "crescent.objection.not_on_top",
            "Only the top card of a pile moves: the right-most one.",
        )
    if not cards or (target in PILES and not position.piles[target]):
        return Message("crescent.objection.closed", "An emptied pile is closed for good.")
    if source not in PILES:
        if target in PILES:
            return Message(
                "crescent.objection.from_foundation",
                "No card comes back from a foundation to a pile.",
            )
        if target:
            return _why_not_across(position, source, target)
        if notes(position)[source].meets and len(position.piles[source]) > 1:
            return Message(
                "crescent.objection.can_cross",
                "{need} To cross, drag its card or tap it twice. A crossing admits one card.",
                need=_need_of(position, source),
            )
        return _need_of(position, source)
    if target in PILES:
        return Message(
            "crescent.objection.stacking",
            "Same suit, one rank apart: only then does a card stack on another.",
        )
    if target:
        # A drop on any foundation stands for all of them, so neither of its own took the card.
        return _need_of(position, target)
    return Message(
        "crescent.objection.nowhere",
        "The {card} has nowhere to go. Cards stack in the same suit, one rank apart.",
        card=position.piles[source][-1].label,
    )


def _why_not_across(position: Position, source: str, target: str) -> Text:
    suit = position.piles[source][0].suit
    up, down = foundation_ranks(position, suit)
    if position.piles[target][0].suit is not suit:
        return Message(
            "crescent.objection.crossing",
            "A card crosses only to the other foundation of its own suit.",
        )
    if down <= up:
        return Message(
            "crescent.objection.spent",
            "This suit’s crossing has admitted its one card, and is spent.",
        )
    if down == up + 1:
        return Message("crescent.objection.first_card", "A foundation’s first card never moves.")
    return Message(
        "crescent.objection.not_met",
        "Cards cross only when the two foundations have met, as at 6 and 7.",
    )


def _need_of(position: Position, foundation: str) -> Text:
    wanted = notes(position)[foundation].wants
    if wanted is None:
        return Message("crescent.objection.complete", "That foundation is complete.")
    if foundation in ACE_SIDE:
        return Message(
            "crescent.objection.climbs",
            "That foundation climbs, and needs the {card} next.",
            card=wanted.label,
        )
    return Message(
        "crescent.objection.descends",
        "That foundation descends, and needs the {card} next.",
        card=wanted.label,
    )
