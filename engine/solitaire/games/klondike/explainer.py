"""Reasons, nudges and principles in Klondike."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.explainer import SOON, Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position, Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, essential_steps, legal_steps, until_reveal
from solitaire.games.klondike import principles
from solitaire.games.klondike.causes import burying
from solitaire.games.klondike.comparison import Comparison, obstacles, ruled_out
from solitaire.games.klondike.drawing import Discreet, in_reach
from solitaire.games.klondike.rules import DRAW, STOCK, WASTE, Klondike
from solitaire.games.klondike.solver.board import ROOTS, UNDEALT, Origin
from solitaire.games.klondike.solver.cardsets import BIT, EVERYTHING, number
from solitaire.games.klondike.solver.moves import Moves

TRAP_BUDGET = 20_000
DEEP = 3
"""A column with fewer hidden cards is not worth calling the deepest."""


class KlondikeExplainer(Explainer):
    rules: Klondike

    @cached_property
    def principles(self) -> Sequence[Principle]:
        outlines = principles.DRAW_ONE if self.rules.draw == 1 else principles.DRAW_THREE
        return [outline.under(self.rules) for outline in outlines]

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields what turns a card up, goes home, leaves the waste or empties a column.

        A draw tempts only a player who sees no card to turn up, and no place for the waste's card.
        """
        steps = list(legal_steps(self.rules, position))
        digs = [step for step in steps if step.turns_up]
        takes = [step for step in steps if step.move.source == WASTE]
        homes = [step for step in steps if step.goes_home]
        clearings = [step for step in steps if step.empties and step.onto]
        draws = [] if digs or takes else [step for step in steps if not step.card]
        yield from dict.fromkeys(step.move for step in digs + homes + takes + clearings + draws)

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        start, last = plan[0].before, plan[-1]
        if not last.card:
            return
        if self.rules.is_won(last.after) or is_tidying_up(last):
            yield from super().reasons(plan, ())
        elif last.turns_up:
            yield from _turning_up(last)
            yield from super().reasons(plan, ())
        elif last.goes_home and last.card in start.piles[STOCK]:
            yield from self._for_a_drawn_card(plan, until_reveal(sequel))
        else:
            yield from self._preparing(plan, until_reveal(sequel))
            yield from super().reasons(plan, until_reveal(sequel))
            if len(plan) == 1:
                yield from self._timely(last)

    def _timely(self, step: Step) -> Iterator[Claim]:
        """Yields why a move need not wait, or cannot."""
        start, card = step.before, step.card
        if card and card.rank > 2 and step.move in self.advisor.safe_moves(start):
            yield Claim("klondike.reason.safe", "No card needs it any more, so it is safe.")
        is_taken = step.move.source == WASTE and self.rules.can_draw(start)
        if is_taken and card not in in_reach(self.rules, self.rules.apply(start, DRAW)):
            yield Claim("klondike.reason.last_call", "A draw would put it out of reach.")

    def _for_a_drawn_card(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        """Yields why a card of the stock goes home. To name what follows would give it away."""
        assert plan[-1].card
        if self._goal(plan, sequel):
            vague = Claim(
                "klondike.reason.toward_a_card",
                "That is a step toward turning up a card.",
                later=[*plan, *sequel],
            )
            for claim in self._preparing(plan, sequel):
                yield Discreet(claim, vague, implied=[plan[-1].card])

    def _preparing(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        """Yields what the plan does for the moves after it."""
        last, line = plan[-1], [*plan, *sequel]
        goal = self._goal(plan, sequel)
        opened = {step.card: step for step in self.opened(plan, sequel)}
        if goal and goal in opened and opened[goal].turns_up:
            yield Claim(
                "klondike.reason.then_turns_up",
                "Then {card} can move and turn up a card.",
                card=goal,
            )
        yield from _coming_down(line, len(plan))
        coming = [(count, step) for count, step in enumerate(sequel, len(plan) + 1) if step.card]
        for count, step in coming[:SOON]:
            assert step.card
            if last.empties and step.move.target == last.move.source and not step.onto:
                yield Discreet(
                    Claim(
                        "klondike.reason.empties_for",
                        "That empties a column for {card}.",
                        card=step.card,
                        later=line[:count],
                    ),
                    Claim("klondike.reason.empties_for_king", "That empties a column for a King."),
                )
                break
        if goal and goal not in opened:
            yield Claim(
                "klondike.reason.step_toward",
                "That is a step toward turning up the card under {card}.",
                card=goal,
                later=line,
            )
        if wanted := next((step for _, step in coming if step.move.source == WASTE), None):
            yield from self._for_the_stock(plan, wanted)

    def _for_the_stock(self, plan: Sequence[Step], wanted: Step) -> Iterator[Claim]:
        """Yields what the plan does for the next card that is to leave the waste."""
        last, card = plan[-1], wanted.card
        if not card or card not in in_reach(self.rules, last.after):
            return
        if card not in in_reach(self.rules, plan[0].before):
            yield Claim(
                "klondike.reason.within_reach", "That brings {card} within reach.", card=card
            )
        is_on_it = wanted.onto == last.after.top(last.move.target)
        if is_on_it and not (last.goes_home or wanted.goes_home) and card != last.after.top(WASTE):
            yield Claim(
                "klondike.reason.place_for_drawn",
                "That makes a place for {card}, once it comes up.",
                card=card,
            )

    def _goal(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Card | None:
        """Returns the card whose move ends the sequel by turning one up, if it needs the plan."""
        if plan[-1].reveals or not (sequel and sequel[-1].turns_up):
            return None
        for steps in (sequel, essential_steps(self.rules, sequel)):
            failed = [each.card for each in obstacles(self.rules, plan[0].before, steps)]
            if sequel[-1].card not in failed:
                return None
        return sequel[-1].card

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        last, sequel = plan[-1], until_reveal(sequel)
        if any(step.source_role is Role.FOUNDATION for step in plan):
            yield Claim("klondike.nudge.down", "A card can come back down from a foundation.")
        if goal := self._goal(plan, sequel):
            yield Claim(
                "klondike.nudge.goal",
                "Find a way to the card under {card}.",
                card=goal,
                later=[*plan, *sequel],
            )
        if last.turns_up and _is_deepest(last):
            yield Claim("klondike.nudge.deepest", "Dig where the most cards are hidden.")
        if not plan[0].card and last.move.source in (WASTE, ""):
            # The other nudges would tell of a card that may not have been shown.
            yield Claim("klondike.nudge.stock", "Try the stock.")
        elif last.move.source != WASTE or last.card == plan[0].before.top(WASTE):
            yield from super().nudges(plan, sequel)
        else:
            yield Claim("klondike.nudge.prepare", "Get the table ready for a card from the stock.")

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        """Yields the clashes, less those of a card that has another place to go."""
        if burial := burying(Comparison(self.rules, fork)):
            yield burial
        for claim in super().clashes(fork):
            failures = ruled_out(self.rules, fork.played, claim.later)
            if any(each.step == claim.later[-1] for each in failures):
                yield claim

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


def is_tidying_up(step: Step) -> bool:
    """Returns whether a card goes home with nothing left to turn up, which needs no reason."""
    return step.goes_home and not any(step.before.hidden.values())


def _is_deepest(step: Step) -> bool:
    """Returns whether the step's column hides many cards, and no other hides as many."""
    hidden = dict(step.before.hidden)
    depth = hidden.pop(step.move.source)
    return depth >= DEEP and depth > max(hidden.values())


def _turning_up(step: Step) -> Iterator[Claim]:
    if not any(step.after.hidden.values()):
        yield Claim("klondike.reason.last_hidden", "That turns up the last hidden card.")
    elif not step.after.hidden[step.move.source]:
        yield Claim(
            "klondike.reason.last_in_column", "That turns up the column’s last hidden card."
        )
    elif _is_deepest(step):
        yield Claim(
            "klondike.reason.deepest", "That turns up a card in the column that hides the most."
        )


def _coming_down(line: Sequence[Step], count: int) -> Iterator[Claim]:
    """Yields why a card comes back down in the line's first `count` steps."""
    for index, step in enumerate(line[:count]):
        if step.card and step.source_role is Role.FOUNDATION:
            for end, each in enumerate(line[index + 1 :], index + 2):
                if each.card and each.onto == step.card and not each.goes_home:
                    yield Claim(
                        "klondike.reason.comes_down",
                        "{card:capital} comes back down to hold {other}.",
                        card=step.card,
                        other=each.card,
                        later=line[:end],
                    )
                    return
