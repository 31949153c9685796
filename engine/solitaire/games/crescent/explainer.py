"""The coach's explanations in Crescent."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Principle
from solitaire.core.explainer import Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position, Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, pile_of
from solitaire.games.crescent import reasons
from solitaire.games.crescent.lines import (
    is_stacking,
    next_shift,
    prize_of,
    spends_crossing,
    top_run,
)
from solitaire.games.crescent.principles import PRINCIPLES
from solitaire.games.crescent.rules import PILES, SHIFT
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.deadlock import blocked_piles

_FREES_FOR_HOME = "reason.frees_for_home"


class CrescentExplainer(Explainer):
    @property
    def principles(self) -> Sequence[Principle]:
        return PRINCIPLES

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns the length of a run's move or of a row of crossings, or else 1."""
        start = steps[0]
        if not (start.is_crossing or is_stacking(start)):
            return 1
        return len(list(takewhile(lambda step: step.move == start.move, steps)))

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields the moves home, then those that uncover a card, and a shift if none goes home."""
        piles, moves = position.piles, list(self.rules.legal_moves(position))
        from_piles = [move for move in moves if move.source in PILES]
        homeward = [move for move in from_piles if move.target not in PILES]
        yield from homeward
        digs = [
            move
            for move in from_piles
            if move.target in PILES and len(top_run(piles[move.source])) == 1
        ]
        yield from sorted(digs, key=lambda move: len(piles[move.source]) == 1)[:2]
        if SHIFT in moves and not homeward:
            yield SHIFT

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        line, last, step = [*plan, *sequel], len(plan) - 1, plan[-1]
        if self.rules.is_won(step.after):
            yield from super().reasons(plan, sequel)
        elif step.is_crossing:
            yield from reasons.of_crossings(line, last)
        elif len(plan) > self.idea_length(plan):
            yield from self._openings_at_once(plan, sequel)
        elif step.move == SHIFT:
            yield from reasons.of_shift(line)
        elif step.goes_home:
            # Unless it bears on a crossing or opens a way between piles, this is a routine move.
            yield from reasons.of_foundations(line, last)
            yield from self._openings_at_once(plan, list(filter(is_stacking, sequel[:1])))
        elif is_stacking(step):
            openings = list(self._openings_at_once(plan, sequel))
            yield from (claim for claim in openings if claim.id == _FREES_FOR_HOME)
            yield from reasons.of_digging(line, last)
            yield from (claim for claim in openings if claim.id != _FREES_FOR_HOME)
            yield from reasons.of_ways_home(line, last)
            yield from reasons.of_stacking(line, last)

    def _openings_at_once(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        # "8 onto 7 makes a place for the 7" is true of the other 7, but reads as nonsense.
        named = [card for step in plan if is_stacking(step) for card in (step.card, step.onto)]
        for claim in super().reasons(plan, sequel[: next_shift(sequel)]):
            if claim.cards and not any(card in named for card in claim.cards):
                yield claim

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        step = plan[-1]
        if not step.card:
            yield Claim("crescent.nudge.shift", "See what a shift would bring up.")
        elif spends_crossing(step) or step.is_crossing:
            yield Claim(
                "crescent.nudge.crossing",
                "The {suit}’ foundations have met. Which card should get their crossing?",
                suit=step.card.suit,
            )
        elif step.goes_home:
            yield next(super().nudges(plan, sequel))
        else:
            if prize := prize_of([*plan, *sequel], len(plan) - 1):
                yield Claim("crescent.nudge.dig", "Try to dig out {card}.", card=prize.card)
            if len(plan) > 1:
                yield Claim("crescent.nudge.run", "Look for a run that can move.")
            yield Claim(
                "crescent.nudge.stack", "Look for two {suit} that stack.", suit=step.card.suit
            )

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
