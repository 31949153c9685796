"""Names for cards and moves. No card is named before it has been shown."""

from collections.abc import Collection, Sequence
from itertools import groupby

from solitaire.core.cards import Card
from solitaire.core.messages import Message, Text
from solitaire.core.position import Position, Role
from solitaire.core.steps import Step, is_same, pile_of
from solitaire.core.table import Table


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


class Names:
    """Names cards and moves for a player who is looking at one position."""

    def __init__(
        self, table: Table, position: Position, unshown: Collection[tuple[Card, int]] = ()
    ) -> None:
        self._table, self._position, self._unshown = table, position, unshown

    def knows(self, card: Card | None) -> bool:
        return card is not None and (card, card.deck) not in self._unshown

    def card(self, card: Card) -> Text:
        """Returns a name such as "the 9 of clubs", with its pile if the card has a twin in play."""
        if not self.knows(card):
            return self._unknown(card)
        return Message(
            "card.definite",
            "the {card}",
            card=self._unambiguous(card, self._position, is_top=False),
        )

    def move(self, step: Step) -> Text:
        """Returns a name such as "9 of clubs onto 10 of hearts", or "Shift"."""
        move, onto = step.move, step.onto
        if not step.card:
            return next(each.label for each in self._table.actions if each.move == move)
        card = self._card_in_move(step.card, step)
        pile = next(pile for pile in self._table.piles if pile.name == move.target)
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
        return Message("move.to_pile", "{card} to {pile}", card=card, pile=pile.label)

    def plan(self, steps: Sequence[Step]) -> Text:
        """Returns one phrase for several moves: "Draw twice, then 6 of clubs onto 7 of hearts"."""
        parts = [list(same) for _, same in groupby(steps, lambda step: step.move)]
        if len(parts[-1]) > 1 and steps[-1].card:
            parts[-1:] = parts[-1][:-1], parts[-1][-1:]
        first, last = self._repeated(parts[0]), self._repeated(parts[-1])
        if len(parts) == 1:
            return first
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
                "plan.run", "{move}, with {n} more after it", move=move, n=len(steps) - 1
            )
        if len(steps) == 2:
            return Message("plan.twice", "{action} twice", action=move)
        return (
            Message("plan.repeated", "{action} {n} times", action=move, n=len(steps))
            if len(steps) > 2
            else move
        )

    def _card_in_move(self, card: Card, step: Step) -> Text:
        if self.knows(card):
            return self._unambiguous(card, step.before, is_top=True, is_lifted=card is step.card)
        is_drawn = step.source_role is Role.WASTE and is_same(card, step.card)
        return Message("card.drawn", "the drawn card") if is_drawn else self._unknown(card)

    def _unknown(self, card: Card) -> Text:
        name = pile_of(self._position, card)
        if self._position.roles[name] is Role.STOCK:
            return Message("card.in_stock", "a card from the stock")
        return Message("card.hidden", "a hidden card ({pile})", pile=self._table.label(name))

    def _unambiguous(
        self, card: Card, position: Position, *, is_top: bool, is_lifted: bool = False
    ) -> Text:
        """Returns a card's name, with its place if it could be mistaken for a twin.

        A card that is about to be played can be mistaken only for a twin that could play too.
        """
        own_pile = pile_of(position, card)
        is_tops_only = is_top and not (is_lifted and self._table.has_twin_runs)
        places = [
            (name, other)
            for name, role in position.roles.items()
            if role is not Role.FOUNDATION
            for other in position.face_up(name)[-1 if is_tops_only else 0 :]
            if other == card
        ]
        is_home = position.roles[own_pile] is Role.FOUNDATION
        if is_home or all(is_same(card, other) for _, other in places):
            return card.label
        pile = self._table.label(own_pile)
        beside = [other for name, other in places if name == own_pile]
        if is_top or len(beside) < 2:
            return Message("card.in_pile", "{card} ({pile})", card=card.label, pile=pile)
        if len(beside) > 2:
            cards = enumerate(reversed(position.piles[own_pile]), 1)
            return Message(
                "card.one_of_many",
                "{card} ({pile}, card {n} from the end)",
                card=card.label,
                pile=pile,
                n=next(n for n, other in cards if is_same(card, other)),
            )
        if is_same(card, beside[-1]):
            return Message(
                "card.upper_twin", "{card} (the front one in {pile})", card=card.label, pile=pile
            )
        return Message(
            "card.lower_twin", "{card} (the back one in {pile})", card=card.label, pile=pile
        )
