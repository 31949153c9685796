"""Reasons and lessons in Klondike."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import ACE, KING, Card
from solitaire.core.claims import Fork, Remark
from solitaire.core.explainer import Explainer
from solitaire.core.messages import Message, Text
from solitaire.core.names import Names
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, essential_steps, replayed
from solitaire.games.klondike.rules import COLUMNS, DRAW, STOCK, WASTE, Klondike, builds_on
from solitaire.games.klondike.solver.board import ROOTS, UNDEALT, Origin
from solitaire.games.klondike.solver.cardsets import BIT, EVERYTHING, number
from solitaire.games.klondike.solver.moves import Moves

TRAP_BUDGET = 20_000
DEEP = 3
"""A column with fewer hidden cards is not worth calling the deepest."""


class KlondikeExplainer(Explainer):
    rules: Klondike

    def reason(self, plan: Sequence[Step], sequel: Sequence[Step], names: Names) -> Remark:
        return next(self._reasons(plan, sequel, names), None) or super().reason(plan, sequel, names)

    def _reasons(
        self, plan: Sequence[Step], sequel: Sequence[Step], names: Names
    ) -> Iterator[Remark]:
        """Yields the reasons that hold, the most telling first."""
        last = plan[-1]
        if not last.card or self.rules.is_won(last.after):
            return
        if last.turns_up:
            yield Remark(_turning_up(last))
        yield from self._waiting(plan, names)
        is_safe = last.move in self.advisor.safe_moves(last.before)
        if is_safe and last.card.rank <= 2 and names.knows(last.card):
            yield Remark(
                Message("klondike.reason.ace", "An Ace is of no use anywhere else.")
                if last.card.rank == ACE
                else Message(
                    "klondike.reason.two", "A 2 could hold only an Ace, so it is safe at home."
                )
            )
        if sequel and sequel[-1].turns_up and not self._can_skip(last, sequel):
            yield self._toward_turning_up(last, sequel, names)
        if is_safe:
            yield Remark(
                Message(
                    "klondike.reason.safe",
                    "No card needs it to land on any more, so it is safe at home.",
                )
            )
        if last.empties:
            yield from _emptying(last.after, sequel, names)
        if last.move.source == WASTE:
            yield from self._from_the_stock(last, sequel, names)

    def _waiting(self, plan: Sequence[Step], names: Names) -> Iterator[Remark]:
        """Yields the reason why the plan passes over a waste card that could be played."""
        start, top = plan[0].before, plan[0].before.top(WASTE)
        takes = [move for move in self.rules.legal_moves(start) if move.source == WASTE]
        if top and takes and plan[0].move == DRAW and plan[-1].move.source == WASTE:
            reach = self._in_reach(self.rules.apply(start, takes[0]))
            if plan[-1].card not in (top, *reach):
                text = Message(
                    "klondike.reason.waits",
                    "Playing {card} now would put it out of reach.",
                    card=names.card(top),
                )
                yield Remark(text)

    def _can_skip(self, step: Step, sequel: Sequence[Step]) -> bool:
        """Returns whether the sequel's last move could be made without this step."""
        return all(replayed(self.rules, step.before, essential_steps(self.rules, sequel)))

    def _toward_turning_up(self, last: Step, sequel: Sequence[Step], names: Names) -> Remark:
        goal = sequel[-1]
        assert goal.card
        card = names.card(goal.card)
        if last.empties:
            text = Message(
                "klondike.reason.empties_toward",
                "That empties a column, on the way to the card under {card}.",
                card=card,
            )
        elif len(essential_steps(self.rules, sequel)) > 1:
            text = Message(
                "klondike.reason.step_toward",
                "That is a step toward turning up the card under {card}.",
                card=card,
            )
        else:
            text = Message(
                "klondike.reason.then_turns_up",
                "Then {card} can move, and turn up a card.",
                card=card,
            )
        return Remark(text, goal.card)

    def _brought_within_reach(
        self, last: Step, sequel: Sequence[Step], names: Names
    ) -> Iterator[Remark]:
        before, after = self._in_reach(last.before), self._in_reach(last.after)
        for step in sequel:
            if step.card and step.card in after - before:
                text = Message(
                    "klondike.reason.within_reach",
                    "That brings {card} within reach.",
                    card=names.card(step.card),
                )
                yield Remark(text, step.card)

    def _from_the_stock(self, last: Step, sequel: Sequence[Step], names: Names) -> Iterator[Remark]:
        yield from self._brought_within_reach(last, sequel, names)
        if not any(step.onto == last.card for step in sequel):
            hidden = [c for n in COLUMNS for c in last.after.piles[n][: last.after.hidden[n]]]
            is_awaited = last.card and any(builds_on(card, last.card) for card in hidden)
            if is_awaited and not last.goes_home:
                yield Remark(
                    Message(
                        "klondike.reason.place_for_hidden",
                        "That makes a place for a card that is still hidden.",
                    )
                )
            if self._in_reach(last.after) - self._in_reach(last.before):
                yield Remark(
                    Message(
                        "klondike.reason.changes_stock",
                        "That changes which cards come up in the stock.",
                    )
                )
            yield Remark(
                Message("klondike.reason.shrinks_stock", "That is one card fewer in the stock.")
            )

    def _in_reach(self, position: Position) -> set[Card]:
        """Returns the cards that drawing alone brings to the top of the waste."""
        cards = position.piles[WASTE] + position.piles[STOCK][::-1]
        turned, draw = len(position.piles[WASTE]), self.rules.draw
        this_pass = cards[turned - 1 :: draw] if turned else ()
        return {*this_pass, *cards[draw - 1 :: draw], *cards[-1:]}

    def lesson(self, fork: Fork, names: Names) -> Remark:
        played = fork.played
        lost = self._in_reach(played.before) - self._in_reach(played.after) - {played.card}
        wanted = next((step.card for step in fork.plan if step.card in lost), None)
        if played.move == DRAW and wanted:
            text = Message(
                "klondike.fault.drew_past",
                "Drawing on put {card} out of reach.",
                card=names.card(wanted),
            )
            return Remark(text, wanted)
        if played.card and wanted:
            text = Message(
                "klondike.fault.leave_in_waste",
                "Leave {card} in the waste: without it, {other} no longer comes up.",
                card=names.card(played.card),
                other=names.card(wanted),
            )
            return Remark(text, wanted)
        remark = super().lesson(fork, names)
        if played.card and played.move.source == WASTE and self.rules.draw > 1 and not remark.card:
            text = Message(
                "klondike.fault.leave_in_waste_for_now",
                "Leave {card} in the waste for now: taking it changes which cards come up.",
                card=names.card(played.card),
            )
            return Remark(text)
        return remark

    def trapped(self, lost: Position, win: Sequence[Step]) -> Search[Card | None]:
        """Returns the first card that the win plays and that is proved never to move, or None.

        The search runs on the solver's boards. They put off some moves of a column's lowest card,
        and of any card in draw one's stock, so only the other cards can be proved to stay.
        """
        origin = Origin(lost, self.rules.draw)
        moves = Moves(origin, origin.ordered)
        seen, stack = {moves.start}, [moves.start]
        stays, tops = origin.start >> ROOTS & EVERYTHING & ~origin.bottoms, EVERYTHING
        undealt = origin.start >> UNDEALT & EVERYTHING if self.rules.draw > 1 else 0
        while stack:
            board, menu = stack.pop()
            tops &= board >> ROOTS
            undealt &= board >> UNDEALT
            for after, left in moves.successors(board, menu):
                if (node := (moves.settled(after), left)) not in seen:
                    seen.add(node)
                    stack.append(node)
            if len(seen) > TRAP_BUDGET:
                return None
            if not len(seen) % 16:
                yield
        stays = stays & tops | undealt
        return next(
            (step.card for step in win if step.card and BIT[number(step.card)] & stays), None
        )


def _turning_up(step: Step) -> Text:
    hidden = step.before.hidden
    depth = hidden[step.move.source]
    if sum(hidden.values()) == 1:
        return Message("klondike.reason.last_hidden", "That turns up the last hidden card.")
    if depth == 1:
        return Message(
            "klondike.reason.last_hidden_in_column",
            "That turns up the last hidden card of its column.",
        )
    if depth >= DEEP and depth == max(hidden.values()):
        return Message("klondike.reason.deepest", "That turns up a card where the most are hidden.")
    return Message("reason.turns_up", "That turns up a hidden card.")


def _emptying(position: Position, sequel: Sequence[Step], names: Names) -> Iterator[Remark]:
    for step in sequel:
        if step.card and step.card.rank == KING and not step.onto and names.knows(step.card):
            text = Message(
                "klondike.reason.empties_for_card",
                "That empties a column for {card}.",
                card=names.card(step.card),
            )
            yield Remark(text, step.card)
    piles = position.piles
    if any(card.rank == KING for name in COLUMNS for card in piles[name][1:]) or any(
        card.rank == KING for card in piles[STOCK] + piles[WASTE]
    ):
        yield Remark(
            Message("klondike.reason.empties_for_king", "That empties a column, ready for a King.")
        )
