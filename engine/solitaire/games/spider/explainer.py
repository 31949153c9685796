"""Reasons and lessons in Spider."""

from collections.abc import Sequence

from solitaire.core.claims import Fork, Remark
from solitaire.core.explainer import Explainer
from solitaire.core.messages import Message
from solitaire.core.names import Names
from solitaire.core.position import Position
from solitaire.core.steps import Step
from solitaire.games.spider.rules import COLUMNS, Spider, joins, top_run

LONGEST_IDEA = 3
"""The most moves that are explained as one idea."""


class SpiderExplainer(Explainer):
    rules: Spider

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns the number of moves up to a nearby one that improves the table, or else 1."""
        start = steps[0].before
        for count, step in enumerate(steps[:LONGEST_IDEA], 1):
            if step.move.action:
                return count if all(_fills(each) for each in steps[: count - 1]) else 1
            if self.advisor.is_progress(start, step.after) or _is_tidier(start, step):
                return count
        return 1

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        start, last = plan[0].before, plan[-1]
        if self.rules.is_won(last.after):
            return super().reason(plan, sequel, names)
        if last.move.action:
            return Remark(_FILLING if len(plan) > 1 and _fills(plan[-2]) else _DEALING)
        if self.rules.home(last.after) > self.rules.home(last.before):
            return Remark(
                Message("spider.reason.clears", "That completes a run, which leaves the table.")
            )
        if last.turns_up:
            return super().reason(plan, sequel, names)
        if _spaces(last.after) > _spaces(start) and last.empties:
            return Remark(
                Message("spider.reason.space", "That empties a column, which takes any card.")
            )
        if _is_tidier(start, last):
            length = len(top_run(last.after, last.move.target))
            return Remark(
                Message("spider.reason.joins", "That makes a run of {n} in one suit.", n=length)
            )
        if _fills(last) and _only_fills_before_a_deal(sequel):
            return Remark(_FILLING)
        return super().reason(plan, sequel, names)

    def lesson(self, fork: Fork, names: Names) -> Remark:
        played, key = fork.played, fork.plan[-1]
        if played.move.action and key.card:
            text = Message(
                "spider.lesson.early_deal",
                "The deal came too soon: move {card} before it is covered.",
                card=names.card(key.card),
            )
            return Remark(text, key.card)
        remark = super().lesson(fork, names)
        if remark.card or fork.is_too_soon or not played.card:
            return remark
        if _fills(played):
            return Remark(Message("spider.lesson.space", "It used up an empty column."))
        if played.onto and not joins(played.card, played.onto):
            text = Message(
                "spider.lesson.off_suit",
                "It covered {card} with another suit, so the two cannot move together.",
                card=names.card(played.onto),
            )
            return Remark(text, played.onto)
        return remark


_DEALING = Message("spider.reason.deals", "That puts a new card on every column.")
_FILLING = Message("spider.reason.fills", "Every column needs a card before the deal.")


def _fills(step: Step) -> bool:
    return bool(step.card) and not step.onto and not step.empties


def _only_fills_before_a_deal(steps: Sequence[Step]) -> bool:
    return next((bool(step.move.action) for step in steps if not _fills(step)), False)


def _spaces(position: Position) -> int:
    return sum(not position.piles[name] for name in COLUMNS)


def _joins(position: Position) -> int:
    return sum(sum(map(joins, cards[1:], cards)) for cards in map(position.face_up, COLUMNS))


def _is_tidier(start: Position, step: Step) -> bool:
    """Returns whether the step leaves more empty columns or joins in suit than `start` has."""
    if step.empties and _spaces(step.after) > _spaces(start):
        return True
    is_join = step.card and step.onto and joins(step.card, step.onto)
    return bool(is_join) and _joins(step.after) > _joins(start)
