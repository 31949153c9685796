"""Reasons and nudges in FreeCell, which turn on digging and on room to move."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import DECK, KING
from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.explainer import Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position, Role
from solitaire.core.search import complete
from solitaire.core.steps import Step, line_of, step_of
from solitaire.games.freecell.aims import HORIZON, clearing, digs, fills_space, parks
from solitaire.games.freecell.principles import PRINCIPLES
from solitaire.games.freecell.rules import CELLS, capacity, empty, homes_for
from solitaire.games.freecell.solver.board import board_of, settled
from solitaire.games.freecell.solver.cost import Costs


class FreeCellExplainer(Explainer):
    @property
    def principles(self) -> Sequence[Principle]:
        return PRINCIPLES

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns 1, since each move has a reason of its own."""
        return 1

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields the best-looking move of each kind, in the casual player's order.

        The kinds are to go home, to build, to fill a cell and to fill an empty column. Nothing
        tempts while a card is safe to go home, and no card is put aside that has a place.
        """
        advisor, cost = self.advisor, Costs().of
        if any(advisor.safe_moves(position)) or complete(advisor.finish(position)):
            return
        moves = (
            m for m in self.rules.legal_moves(position) if not advisor.is_pointless(position, m)
        )
        steps = [step_of(self.rules, position, move) for move in moves]
        placed = {step.card for step in steps if step.onto}
        steps = [step for step in steps if step.onto or step.card not in placed]
        steps.sort(key=lambda step: (not step.goes_home, cost(settled(board_of(step.after)))))
        best: dict[tuple[Role | None, bool], Move] = {}
        for step in steps:
            best.setdefault((step.target_role, fills_space(step)), step.move)
        yield from best.values()

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        """Yields only the clashes that a player could foresee, since a win can be very long."""
        return (claim for claim in super().clashes(fork) if len(claim.later) <= HORIZON)

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        """Yields a move's reasons. Once every card can simply go home, only the last has one."""
        if not self.rules.is_won(plan[-1].after) and complete(self.advisor.finish(plan[0].before)):
            return
        if len(plan) > 1 or self.rules.is_won(plan[-1].after):
            yield from super().reasons(plan, sequel)
            return
        line = [*plan, *sequel]
        yield from _emptying(line)
        yield from _digging_for_home(line)
        yield from super().reasons(plan, sequel)
        yield from _making_room(line)
        if not plan[0].goes_home:
            yield from _preparing(line)

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        line, first = [*plan, *sequel], plan[0]
        if not first.goes_home:
            uses = sorted(digs(line), key=lambda dig: not dig.line[-1].goes_home)
            if steps := clearing(line):
                yield Claim("freecell.nudge.space", "You can win an empty column.", later=steps)
            if uses:
                yield Claim("freecell.nudge.dig", "Try to get at {card}.", card=uses[0].card)
            if first.source_role is Role.CELL:
                yield Claim("freecell.nudge.cell", "Look for a way to free a cell.")
        yield from super().nudges(plan, sequel)


def _emptying(line: Sequence[Step]) -> Iterator[Claim]:
    first = line[0]
    if not first.empties or (not first.onto and first.target_role is Role.COLUMN):
        return
    if len(line) > 1 and line[1].card and line[1].move.target == first.move.source:
        yield Claim(
            "freecell.reason.space_for", "That empties a column for {card}.", card=line[1].card
        )
    if capacity(first.before) < capacity(first.after) < KING:
        yield Claim(
            "freecell.reason.space",
            "That empties a column, so {n} cards can move at once instead of {before}.",
            n=capacity(first.after),
            before=capacity(first.before),
        )


def _digging_for_home(line: Sequence[Step]) -> Iterator[Claim]:
    for card, cover, later in digs(line):
        if later[-1].goes_home and homes_for(line[0].after, card):
            if cover:
                yield Claim(
                    "freecell.reason.digs_home",
                    (
                        "That digs toward {card}: move one more card, and it can go home.",
                        "That digs toward {card}: move {n} more cards, and it can go home.",
                    ),
                    card=card,
                    n=cover,
                )
            return


def _making_room(line: Sequence[Step]) -> Iterator[Claim]:
    first, *sequel = line
    if len(steps := clearing(line)) > 1:
        yield Claim(
            "freecell.reason.clears",
            (
                "After that, one more move can empty a column.",
                "After that, {n} more moves can empty a column.",
            ),
            n=len(steps) - 1,
            later=steps,
        )
    if first.source_role is not Role.CELL or fills_space(first):
        return
    for step in sequel[:1]:
        assert step.card
        if step.onto and step.move.count > capacity(first.before):
            yield Claim(
                "freecell.reason.room",
                "That makes enough room to move {card} with its run.",
                card=step.card,
            )
        elif parks(step) and not empty(first.before, CELLS):
            yield Claim("freecell.reason.cell_for", "That frees a cell for {card}.", card=step.card)
    yield Claim("freecell.reason.cell", "That frees a cell.")


def _preparing(line: Sequence[Step]) -> Iterator[Claim]:
    """Yields what the first move does for moves that cannot follow it at once."""
    first = line[0]
    for card, cover, later in digs(line):
        use = later[-1]
        assert use.card
        if not cover:
            continue
        if use.goes_home:
            if not homes_for(first.after, card):
                yield Claim(
                    "freecell.reason.digs_follow",
                    "That digs toward {card}, so that it can follow {other} home.",
                    card=card,
                    other=DECK[card - 1],
                    later=later,
                )
        elif use.card == card and use.onto:
            yield Claim(
                "freecell.reason.digs_onto",
                "That digs toward {card}, so that it can go on {top}.",
                card=card,
                top=use.onto,
                later=later,
            )
        else:
            yield Claim(
                "freecell.reason.digs_place",
                "That digs toward {top}, to make a place for {card}.",
                top=card,
                card=use.card,
                later=later,
            )
    target = first.move.target
    moves = enumerate(line_of(line[1:HORIZON]), 1)
    touches = (n for n, move in moves if target in (move.source, move.target))
    if first.target_role is Role.COLUMN and (index := next(touches, 0)) > 1:
        use = line[index]
        if use.card and use.move.target == target:
            yield Claim(
                "freecell.reason.prepares",
                "That gets a place ready for {card}.",
                card=use.card,
                later=line[: index + 1],
            )
    if first.uncovered and any(not dig.cover for dig in digs(line)):
        yield Claim("freecell.reason.uncovers", "That uncovers {card}.", card=first.uncovered)
