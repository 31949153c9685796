"""Reasons and lessons in Crescent."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.core.cards import Card
from solitaire.core.claims import Fork, Remark
from solitaire.core.explainer import Explainer
from solitaire.core.messages import Message
from solitaire.core.names import Names
from solitaire.core.position import Position, Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, essential_steps, is_same, pile_of
from solitaire.games.crescent.advisor import ways_home
from solitaire.games.crescent.rules import PILES, SHIFT, foundation_ranks
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.deadlock import blocked_piles

SOON = 15
"""The number of moves ahead in which a reason looks for a card that goes home."""


class CrescentExplainer(Explainer):
    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns the plan's length if one card or run makes way for its last move, or else 1."""
        count = super().idea_length(steps)
        is_chain = (
            steps[count - 1].goes_home and len(essential_steps(self.rules, steps[:count])) == count
        )
        return count if is_chain and len({step.move for step in steps[: count - 1]}) == 1 else 1

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        last = plan[-1]
        if last.move == SHIFT:
            return _shifting(last, sequel, names)
        if self.rules.is_won(last.after):
            return super().reason(plan, sequel, names)
        if plan[0].move.source not in PILES:
            return Remark(
                Message(
                    "crescent.reason.crossing",
                    "Once two foundations have met, crossing makes room for any card.",
                )
            )
        if last.goes_home and _have_met(last.after, last) and not _have_met(last.before, last):
            return Remark(
                Message(
                    "crescent.reason.foundations_meet",
                    "The suit’s two foundations then meet, so any card of it can go home.",
                )
            )
        return next(_uses(last, sequel, names), None) or super().reason(plan, (), names)

    def lesson(self, fork: Fork, names: Names) -> Remark:
        played, key = fork.played, fork.plan[-1]
        if not played.card:
            return _early_shift(fork, names)
        card = names.card(played.card)
        stay = list(takewhile(lambda step: not is_same(step.card, played.card), fork.better))
        for step in fork.better[: len(stay) + 1] if played.goes_home else ():
            if step.goes_home and step.card and step.card == played.card:
                is_same_side = step.move.target == played.move.target
                if is_same_side and not is_same(step.card, played.card):
                    text = Message(
                        "crescent.fault.wrong_twin",
                        "The wrong twin went home: send {card}.",
                        card=names.card(step.card),
                    )
                    return Remark(text, step.card)
                if not is_same_side and step is key and is_same(step.card, played.card):
                    return Remark(
                        Message(
                            "crescent.fault.other_foundation",
                            "The other foundation needs {card}.",
                            card=card,
                        )
                    )
        if key.card and is_same(key.card, played.onto) and is_same(key.onto, played.card):
            text = Message(
                "crescent.fault.other_way_round",
                "Build the other way round: move {other} instead.",
                other=names.card(key.card),
            )
            return Remark(text, key.card)
        remark = super().lesson(fork, names)
        if remark.card or fork.is_too_soon:
            return remark
        is_emptied = not played.after.piles[played.move.source]
        if is_emptied and any(step.move.target == played.move.source for step in stay):
            return Remark(
                Message(
                    "crescent.fault.emptied_pile",
                    "It emptied a pile that the win needs to put cards on.",
                )
            )
        if any(step.move == SHIFT for step in stay):
            return Remark(
                Message(
                    "crescent.fault.leave_until_shift",
                    "Leave {card} where it is until after the shift.",
                    card=card,
                )
            )
        return remark

    def trapped(self, lost: Position, win: Sequence[Step]) -> Search[Card | None]:
        if not lost.redeals:
            board = Board.of(lost)
            blocked = {pile[-1] for pile in blocked_piles(board)}
            for step in win:
                if (
                    step.card
                    and step.card in blocked
                    and lost.roles[pile_of(lost, step.card)] is Role.COLUMN
                ):
                    return step.card
        return (yield from super().trapped(lost, win))


def _have_met(position: Position, step: Step) -> bool:
    assert step.card
    up, down = foundation_ranks(position, step.card.suit)
    return down == up + 1


def _uses(move: Step, sequel: Sequence[Step], names: Names) -> Iterator[Remark]:
    """Yields the uses that the sequel makes of a move, starting with cards that soon go home."""
    source, under = move.move.source, move.after.piles[move.move.source]
    phase = list(takewhile(lambda step: step.card, sequel))
    moves = [(step.card, step) for step in phase if step.card and step.move.source in PILES]
    for card, step in moves[:SOON]:
        if step.goes_home and is_same(step.onto, move.card):
            yield Remark(
                Message(
                    "reason.lets_follow", "That lets {card} follow it home.", card=names.card(card)
                ),
                card,
            )
        elif step.goes_home and is_same(card, move.uncovered):
            yield Remark(
                Message(
                    "crescent.reason.frees_for_home",
                    "That frees {card} to go home.",
                    card=names.card(card),
                ),
                card,
            )
        elif step.goes_home and any(is_same(card, each) for each in under):
            yield Remark(
                Message(
                    "crescent.reason.digs",
                    "That digs toward {card}, to send it home.",
                    card=names.card(card),
                ),
                card,
            )
    for card, step in moves:
        if step.move.target == source and is_same(step.onto, move.uncovered):
            yield Remark(
                Message(
                    "crescent.reason.uncovers_place",
                    "That uncovers a place for {card}.",
                    card=names.card(card),
                ),
                card,
            )
        elif is_same(step.onto, move.card) and step.move.source != source and not step.goes_home:
            yield Remark(
                Message(
                    "reason.makes_place", "That makes a place for {card}.", card=names.card(card)
                ),
                card,
            )
    if len(phase) < len(sequel):
        yield _before_shift(move, sequel[len(phase)], names)


def _before_shift(move: Step, shift: Step, names: Names) -> Remark:
    """Returns the reason for a move that prepares a shift.

    A shift covers each pile's top card with its lowest, so the top card is next in line.
    """
    if move.goes_home:
        return Remark(
            Message(
                "crescent.reason.home_before_shift", "That gets it home before a shift covers it."
            )
        )
    card = move.uncovered
    if card and is_same(card, shift.before.top(move.move.source)):
        text = Message(
            "crescent.reason.near_top_after_shift",
            "That leaves {card} near the top after the shift.",
            card=names.card(card),
        )
        return Remark(text, card)
    if card:
        return Remark(
            Message(
                "crescent.reason.uncovers_before_shift",
                "That uncovers {card} before the shift.",
                card=names.card(card),
            ),
            card,
        )
    return Remark(
        Message("crescent.reason.gathers_run", "That gathers the suit into a run before the shift.")
    )


def _shifting(shift: Step, sequel: Sequence[Step], names: Names) -> Remark:
    after = shift.after
    risen = [name for name in PILES if len(after.piles[name]) > 1]
    ready = [after.piles[name][-1] for name in risen if any(ways_home(after, name))]
    if len(ready) > 1:
        return Remark(
            Message(
                "crescent.reason.shift_brings_cards",
                "That brings up {n} cards that fit a foundation.",
                n=len(ready),
            )
        )
    if ready:
        text = Message(
            "crescent.reason.shift_brings_card_home",
            "That brings up {card}, which can go home.",
            card=names.card(ready[0]),
        )
        return Remark(text, ready[0])
    for step in sequel:
        if step.card and any(is_same(step.card, after.top(name)) for name in risen):
            text = Message(
                "crescent.reason.shift_brings_card",
                "That brings up {card}, which can move on.",
                card=names.card(step.card),
            )
            return Remark(text, step.card)
    return Remark(
        Message("crescent.reason.shift", "That brings each pile’s lowest card to the top.")
    )


def _early_shift(fork: Fork, names: Names) -> Remark:
    homeward = [step.card for step in fork.plan if step.card and step.goes_home]
    if len(homeward) > 1:
        return Remark(
            Message(
                "crescent.fault.shift_before_cards",
                "The shift came too soon: {n} more cards can go home first.",
                n=len(homeward),
            )
        )
    key = fork.plan[-1]
    wanted = homeward[0] if homeward else key.card
    if not wanted:
        return Remark(Message("crescent.fault.shift_too_soon", "The shift came too soon."))
    card = names.card(wanted)
    if homeward:
        return Remark(
            Message(
                "crescent.fault.shift_before_home",
                "The shift came too soon: get {card} home first.",
                card=card,
            ),
            wanted,
        )
    return Remark(
        Message(
            "crescent.fault.shift_before_move",
            "The shift came too soon: move {card} before it is covered.",
            card=card,
        ),
        wanted,
    )
