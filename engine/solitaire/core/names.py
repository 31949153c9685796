"""Names for cards and moves. No card is named before it has been shown."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from itertools import groupby
from typing import Self

from solitaire.core.cards import Card, Pile
from solitaire.core.messages import Message, Text
from solitaire.core.position import Position, Role
from solitaire.core.steps import Step, is_same, pile_of
from solitaire.core.table import Table, top_card
from solitaire.core.twins import Place, definite, places_of, told_apart


def never_shown(positions: Sequence[Position]) -> frozenset[tuple[Card, int]]:
    """Returns the cards, each with its deck, that lie face down in all of these positions."""
    down = _face_down(positions[-1])
    for position in reversed(positions):
        if not down:
            break
        down &= _face_down(position)
    return frozenset(down)


def _face_down(position: Position) -> set[tuple[Card, int]]:
    piles = position.piles
    return {(card, card.deck) for name in piles for card in piles[name][: position.face_down(name)]}


def _parts(steps: Sequence[Step]) -> list[list[Step]]:
    """Returns the steps in groups that repeat one move. A last card move stands alone."""
    parts = [list(same) for _, same in groupby(steps, lambda step: step.move)]
    if len(parts) > 1 and len(parts[-1]) > 1 and steps[-1].card:
        parts[-1:] = parts[-1][:-1], parts[-1][-1:]
    return parts


class Names:
    """Names cards and moves for a player who is looking at one position."""

    def __init__(
        self, table: Table, position: Position, unshown: Collection[tuple[Card, int]] = ()
    ) -> None:
        self._table, self._position, self._unshown = table, position, unshown
        self._coming: Sequence[Position] = ()
        self._named: Sequence[Card] = ()

    def along(self, steps: Sequence[Step]) -> Self:
        """Returns names for a sentence about these moves, which may bring a twin into play."""
        names = copy(self)
        names._coming = [*self._coming, *(step.after for step in steps)]
        return names

    def after(self, plan: Sequence[Step]) -> Self:
        """Returns names for the words that follow this plan's name, and may repeat its cards."""
        parts, names = _parts(plan), copy(self)
        moves = [step for step in (parts[0][0], parts[-1][0]) if not step.is_crossing]
        places = [step.onto for step in moves if step.target_role is not Role.FOUNDATION]
        names._named = [*filter(None, [*(step.card for step in moves), *places])]
        return names

    def knows(self, card: Card | None) -> bool:
        return card is not None and (card, card.deck) not in self._unshown

    def card(self, card: Card, *, is_placed: bool = False, is_playable: bool = False) -> Text:
        """Returns a name such as "the 9 of clubs", with its place if it has a twin in play.

        `is_placed` says that the sentence itself leaves no doubt which card is meant, and
        `is_playable` that it cannot be about a buried card.
        """
        if not self.knows(card):
            return self._unknown(card)
        if is_placed:
            return definite(card.label)
        in_reach = self._table.liftable if is_playable else Position.face_up
        return definite(self._told_apart(card, in_reach, self._coming))

    def move(self, step: Step) -> Text:
        """Returns a name such as "9 of clubs onto 10 of hearts", or "Shift"."""
        move, onto = step.move, step.onto
        if not step.card:
            return next(each.label for each in self._table.actions if each.move == move)
        pile = next(pile for pile in self._table.piles if pile.name == move.target)
        if step.is_crossing:
            return Message(
                "move.across",
                "{card} across to the {badge} foundation",
                card=step.card.label,
                badge=pile.badge,
            )
        card = self._card_in_move(step.card, step)
        if move.discard and onto:
            partner = self._card_in_move(onto, step)
            return Message("move.pair", "{card} with {partner}", card=card, partner=partner)
        if step.target_role is Role.DISCARD:
            return Message("move.to_discard", "{card} to the discard pile", card=card)
        if step.target_role is Role.FOUNDATION and pile.badge:
            return Message(
                "move.to_marked_foundation",
                "{card} to the {badge} foundation",
                card=card,
                badge=pile.badge,
            )
        if step.target_role is Role.FOUNDATION:
            return Message("move.to_foundation", "{card} to the foundation", card=card)
        if onto:
            return Message(
                "move.onto_card", "{card} onto {top}", card=card, top=self._card_in_move(onto, step)
            )
        return self._to_empty_pile(card, move.target)

    def plan(self, steps: Sequence[Step]) -> Text:
        """Returns one phrase for several moves: "Draw twice, then 6 of clubs onto 7 of hearts"."""
        parts = _parts(steps)
        first = self._repeated(parts[0])
        if len(parts) == 1:
            return first
        last = self.after(parts[0])._repeated(parts[-1])
        if not steps[-1].card:
            last = Message("plan.later_action", "{action:lower}", action=last)
        if len(parts) == 2:
            return Message("plan.two_parts", "{first}, then {last}", first=first, last=last)
        later = len(steps) - len(parts[0])
        return Message(
            "plan.many_parts",
            "{first}, and {n} moves later {last}",
            first=first,
            n=later,
            last=last,
        )

    def _repeated(self, steps: Sequence[Step]) -> Text:
        move = self.move(steps[0])
        if len(steps) > 1 and steps[0].card:
            return Message(
                "plan.run",
                ("{move}, and the next card too", "{move}, and the next {n} cards too"),
                move=move,
                n=len(steps) - 1,
            )
        if len(steps) == 2:
            return Message("plan.twice", "{action} twice", action=move)
        return (
            Message("plan.repeated", "{action} {n} times", action=move, n=len(steps))
            if len(steps) > 2
            else move
        )

    def _to_empty_pile(self, card: Text, target: str) -> Text:
        if self._position.roles[target] is Role.CELL:
            return Message("move.to_cell", "{card} to a free cell", card=card)
        if self._position.roles[target] is Role.COLUMN:
            return Message("move.to_empty_column", "{card} to an empty column", card=card)
        return self._to_named_pile(card, target)

    def _to_named_pile(self, card: Text, target: str) -> Text:
        return Message(
            "move.to_pile", "{card} to {pile}", card=card, pile=self._table.label(target)
        )

    def _card_in_move(self, card: Card, step: Step) -> Text:
        if not self.knows(card):
            is_drawn = step.source_role in (Role.STOCK, Role.WASTE) and is_same(card, step.card)
            return Message("card.drawn", "the drawn card") if is_drawn else self._unknown(card)
        # A card that is about to be played can be mistaken only for a twin that could play too.
        in_reach = self._table.liftable if card is step.card else top_card
        return self._told_apart(card, in_reach, [step.before])

    def _unknown(self, card: Card) -> Text:
        if self._position.roles[pile_of(self._position, card)] is Role.STOCK:
            return Message("card.in_stock", "a card from the stock")
        return Message("card.hidden", "a hidden card")

    def _told_apart(
        self, card: Card, in_reach: Callable[[Position, str], Pile], coming: Sequence[Position]
    ) -> Text:
        """Returns a card's name, with its place if it could be mistaken for a twin in play.

        A card that is in reach is told only from twins that are too, now or in a coming position.
        """
        position = self._position
        piles = [name for name, role in position.roles.items() if role is not Role.FOUNDATION]
        places = places_of(card, position, piles)
        own = next((place for place in places if is_same(place.card, card)), None)
        if places and not own and position.roles[pile_of(position, card)] is Role.FOUNDATION:
            return Message("card.at_home", "{card} (on the foundation)", card=card.label)
        others = [place for place in places if place is not own]
        if not (own and others) or self._is_just_named(card):
            return card.label
        if any(is_same(card, each) for each in in_reach(position, own.pile)):
            cards = (c for at in (position, *coming) for name in piles for c in in_reach(at, name))
            decks = {twin.deck for twin in cards if twin == card}
            others = [place for place in others if place.card.deck in decks]
        return self._among(own, others, places) if others else card.label

    def _is_just_named(self, card: Card) -> bool:
        """Returns whether the words before have named this card, and none of its twins."""
        return {each.deck for each in self._named if each == card} == {card.deck}

    def _among(self, own: Place, others: Sequence[Place], places: Sequence[Place]) -> Text:
        return told_apart(own, others, places if self._table.is_a_row else ())


class SpokenNames(Names):
    """Names for a screen reader, which knows each pile by its label."""

    def _to_empty_pile(self, card: Text, target: str) -> Text:
        return self._to_named_pile(card, target)

    def _among(self, own: Place, others: Sequence[Place], places: Sequence[Place]) -> Text:
        pile = self._table.label(own.pile)
        return Message("card.in_pile", "{card} ({pile})", card=own.card.label, pile=pile)
