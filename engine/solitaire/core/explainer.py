"""Why a move is good, and what a bad one cost. The defaults fit any game, and a game adds its own.

Each sentence is read off the moves that it speaks of, so it is true by construction.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.advisor import Advisor
from solitaire.core.cards import Card
from solitaire.core.messages import Message, Text
from solitaire.core.names import Names
from solitaire.core.position import Position, Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, is_same

TRAP_BUDGET = 400


class Remark(NamedTuple):
    text: Text
    card: Card | None = None
    """A card that the text points out, for the page to mark."""


class Fork(NamedTuple):
    """A move that was played, beside a better way from the same position."""

    played: Step
    better: Sequence[Step]
    """The better line, as far as it is known. Its first move is never one that could wait."""
    key_index: int
    """The index of the step in `better` that makes the difference. The earlier ones prepare it."""
    is_too_soon: bool
    """Once the key step is made, the played move does no harm."""

    @property
    def plan(self) -> Sequence[Step]:
        return self.better[: self.key_index + 1]


class Explainer:
    def __init__(self, advisor: Advisor) -> None:
        self.advisor, self.rules = advisor, advisor.rules

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns how many of the coming steps make up one idea, to be explained together."""
        return self.to_progress(steps)

    def to_progress(self, steps: Sequence[Step]) -> int:
        """Returns the number of steps up to and including the first that makes progress, or all."""
        start = steps[0].before
        gains = (n for n, s in enumerate(steps, 1) if self.advisor.is_progress(start, s.after))
        return next(gains, len(steps))

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        """Returns what a plan is good for. `sequel` has the steps meant to follow it, if any."""
        last = plan[-1]
        if last.turns_up:
            return Remark(Message("reason.turns_up", "That turns up a hidden card."))
        if self.rules.is_won(last.after):
            return Remark(Message("reason.wins", "That wins the game."))
        for step in sequel:
            if step.card and is_same(step.card, last.uncovered):
                return Remark(
                    Message("reason.frees", "That frees {card}.", card=names.card(step.card)),
                    step.card,
                )
            if (
                step.card
                and is_same(step.onto, last.card)
                and step.source_role is not Role.FOUNDATION
            ):
                card = names.card(step.card)
                if step.goes_home:
                    return Remark(
                        Message(
                            "reason.lets_follow", "That lets {card} follow it home.", card=card
                        ),
                        step.card,
                    )
                return Remark(
                    Message("reason.makes_place", "That makes a place for {card}.", card=card),
                    step.card,
                )
        if not last.goes_home and last.empties:
            return Remark(Message("reason.empties_column", "That empties a column."))
        if under := last.uncovered:
            return Remark(
                Message("reason.uncovers", "That uncovers {card}.", card=names.card(under)), under
            )
        if last.goes_home:
            return Remark(Message("reason.brings_home", "That brings one more card home."))
        return Remark(Message("reason.new_cards", "That brings new cards into play."))

    def lesson(self, fork: Fork, names: Names) -> Remark:
        """Returns what was wrong with the played move, compared with the better line."""
        played = fork.played
        if not played.card:
            return Remark(Message("fault.too_soon", "It was too soon for that."))
        card = names.card(played.card)
        for step in () if fork.is_too_soon else fork.better[fork.key_index :]:
            if remark := self._clash(played, step, names):
                return remark
            if is_same(step.card, played.card):
                break
        return Remark(Message("fault.moved_too_soon", "It was too soon to move {card}.", card=card))

    def _clash(self, played: Step, step: Step, names: Names) -> Remark | None:
        """Returns how the played move obstructs a step of the better line, or None."""
        if not (played.card and step.card):
            return None
        card, other = names.card(played.card), names.card(step.card)
        if is_same(step.card, played.card):
            if step.onto and not step.goes_home and not is_same(step.onto, played.onto):
                top = names.card(step.onto)
                return Remark(
                    Message(
                        "fault.wrong_place", "The place for {card} is on {top}.", card=card, top=top
                    ),
                    step.onto,
                )
            if step.goes_home and not played.goes_home:
                return Remark(
                    Message("fault.leave_for_home", "Leave {card} until it can go home.", card=card)
                )
        elif played.goes_home and is_same(step.onto, played.card):
            text = Message(
                "fault.keep_in_play",
                "Keep {card} in play: {other} has to land on it.",
                card=card,
                other=other,
            )
            return Remark(text, step.card)
        elif step.move.target == played.move.target and step.onto == played.onto:
            return Remark(
                Message("fault.place_needed", "That place was needed for {other}.", other=other),
                step.card,
            )
        elif is_same(step.card, played.onto) and not played.goes_home:
            return Remark(
                Message("fault.buried", "It buried {other}, which has to move first.", other=other),
                step.card,
            )
        return None

    def trapped(self, lost: Position, win: Sequence[Step]) -> Search[Card | None]:
        """Returns the first card that `win` plays and that can never move in `lost`, if proved."""
        if lost.redeals:
            return None
        homes = self.rules.foundations
        places = {card: pile for card, pile in _places(lost).items() if pile not in homes}

        def note(position: Position) -> bool:
            for card, pile in _places(position).items() - places.items():
                if places.get(card, pile) != pile:
                    del places[card]
            return False

        found = yield from self.advisor.search(lost, note, TRAP_BUDGET)
        cards = (step.card for step in win if step.card and found.exhausted)
        return next((card for card in cards if (card, card.deck) in places), None)


def _places(position: Position) -> dict[tuple[Card, int], str]:
    """Returns the pile of each card. The stock and the waste count as one."""
    roles = position.roles
    return {
        (card, card.deck): "" if roles[name] in (Role.STOCK, Role.WASTE) else name
        for name, pile in position.piles.items()
        for card in pile
    }
