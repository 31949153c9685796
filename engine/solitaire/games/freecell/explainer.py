"""Reasons and lessons in FreeCell, which turn on digging and on room to move."""

from collections.abc import Iterator, Sequence

from solitaire.core.claims import Fork, Remark
from solitaire.core.explainer import Explainer
from solitaire.core.messages import Message
from solitaire.core.names import Names
from solitaire.core.position import Role
from solitaire.core.steps import Step
from solitaire.games.freecell.rules import CELLS, COLUMNS, empty

_SOON = 12
"""The number of moves ahead that a reason may look."""


class FreeCellExplainer(Explainer):
    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns 1, since each move has a reason of its own."""
        return 1

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        last = plan[-1]
        if self.rules.is_won(last.after):
            return super().reason(plan, sequel, names)
        if last.empties:
            return _emptying(last, sequel, names)
        if remark := next(_uses(last, sequel[:_SOON], names), None):
            return remark
        if last.source_role is Role.CELL:
            return Remark(Message("freecell.reason.cell", "That frees a cell."))
        return super().reason(plan, (), names)

    def lesson(self, fork: Fork, names: Names) -> Remark:
        played, remark = fork.played, super().lesson(fork, names)
        is_parked = played.target_role is Role.CELL
        if is_parked and not empty(played.after, CELLS):
            text = Message(
                "freecell.mistake.last_cell",
                "It filled the last free cell, and left too little room.",
            )
            return Remark(text)
        if played.card and not remark.card and (is_parked or _fills_space(played)):
            text = Message(
                "freecell.mistake.room",
                "Moving {card} used up room that the better way needs.",
                card=names.card(played.card),
            )
            return Remark(text)
        return remark


def _fills_space(step: Step) -> bool:
    return len(empty(step.after, COLUMNS)) < len(empty(step.before, COLUMNS))


def _emptying(move: Step, sequel: Sequence[Step], names: Names) -> Remark:
    for step in sequel[:2]:
        if step.card and step.move.target == move.move.source:
            card = names.card(step.card)
            text = Message(
                "freecell.reason.space_for", "That empties a column for {card}.", card=card
            )
            return Remark(text, step.card)
    return Remark(
        Message("freecell.reason.space", "That empties a column, so twice as many cards can move.")
    )


def _uses(move: Step, sequel: Sequence[Step], names: Names) -> Iterator[Remark]:
    """Yields the sequel's uses of a move: first a card that it digs out, then the soonest."""
    source, under = move.move.source, move.after.piles[move.move.source]
    dug_out = [step for step in sequel if step.goes_home and step.card in under]
    for step in [*dug_out * (not move.goes_home), *sequel]:
        assert step.card
        card = names.card(step.card)
        is_dug = step.move.source == source and step.card in under
        if is_dug and step.goes_home and step.card == move.uncovered:
            text = Message("freecell.reason.frees", "That frees {card} to go home.", card=card)
        elif is_dug and step.goes_home:
            text = Message(
                "freecell.reason.digs", "That digs toward {card}, which will go home.", card=card
            )
        elif is_dug and step.empties:
            yield Remark(
                Message("freecell.reason.clears", "That is a step toward an empty column.")
            )
            return
        elif is_dug and step.onto:
            text = Message(
                "freecell.reason.builds",
                "That helps {card} to get onto {top}.",
                card=card,
                top=names.card(step.onto),
            )
        elif step.onto and step.onto in under and step.move.target == source:
            text = Message("freecell.reason.opens", "That opens a place for {card}.", card=card)
        elif step.onto == move.card and step.goes_home:
            text = Message("reason.lets_follow", "That lets {card} follow it home.", card=card)
        elif step.onto == move.card:
            text = Message("reason.makes_place", "That makes a place for {card}.", card=card)
        elif move.source_role is Role.CELL and step.target_role is Role.CELL:
            text = Message("freecell.reason.cell_for", "That frees a cell for {card}.", card=card)
        else:
            continue
        yield Remark(text, step.card)
