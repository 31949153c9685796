"""Klondike's reasons, for a game that is usually lost, and played for points."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import Card
from solitaire.core.claims import Remark
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.names import Names
from solitaire.core.position import Position
from solitaire.core.steps import Step, until_reveal
from solitaire.games.klondike.explainer import KlondikeExplainer
from solitaire.games.klondike.rules import STOCK, WASTE
from solitaire.games.vegas.rules import POINTS


class VegasExplainer(KlondikeExplainer):
    def to_progress(self, steps: Sequence[Step]) -> int:
        """Returns the number of steps up to progress, or up to the draw of an unseen card."""
        return len(until_reveal(steps[: super().to_progress(steps)]))

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        last = plan[-1]
        if not last.card:
            return Remark(self._for_drawing(last.before, names))
        remark = super().reason(plan, sequel, names)
        points = POINTS * (self.rules.home(last.after) - self.rules.home(plan[0].before))
        if points > 0:
            worth = Message("vegas.reason.scores", "This move scores {n} points.", n=points)
        elif points < 0:
            worth = Message(
                "vegas.reason.costs",
                "This move gives back {n} points, which may not return.",
                n=-points,
            )
        else:
            return remark
        return remark._replace(text=sentences(remark.text, worth))

    def _for_drawing(self, position: Position, names: Names) -> Text:
        top = position.top(WASTE)
        if top and any(move.source == WASTE for move in self.rules.legal_moves(position)):
            if position.redeals:
                return Message(
                    "vegas.reason.next_pass",
                    "Leave {card}: taking it changes which cards come up in the next pass.",
                    card=names.card(top),
                )
            return Message(
                "vegas.reason.passes_over",
                "Leave {card}: another card may make better use of its place.",
                card=names.card(top),
            )
        return Message("vegas.reason.draws", "Nothing on the table is urgent, so see a new card.")

    def _from_the_stock(self, last: Step, sequel: Sequence[Step], names: Names) -> Iterator[Remark]:
        yield from self._brought_within_reach(last, sequel, names)
        if any(step.onto == last.card for step in sequel):
            return
        if last.before.piles[STOCK] and not last.before.redeals:
            yield Remark(
                Message("vegas.reason.last_pass", "This is the last pass, so a draw would bury it.")
            )

    def _in_reach(self, position: Position) -> set[Card]:
        if position.redeals:
            return super()._in_reach(position)
        stock, draw = position.piles[STOCK], self.rules.draw
        return {*position.piles[WASTE][-1:], *stock[::-1][draw - 1 :: draw], *stock[:1]}
