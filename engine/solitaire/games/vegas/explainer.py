"""Klondike's reasons, for a game that is usually lost, and played for points."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.position import Role
from solitaire.core.steps import Step, until_reveal
from solitaire.games.klondike import principles
from solitaire.games.klondike.causes import right_king, takes_a_hidden_cards_place
from solitaire.games.klondike.comparison import Comparison
from solitaire.games.klondike.explainer import KlondikeExplainer, is_tidying_up
from solitaire.games.vegas.causes import look_first, take_it
from solitaire.games.vegas.rules import POINTS

DRAW_ONE = (
    principles.LAST_CALL._replace(cause=take_it),
    principles.DEEPEST,
    principles.PLACE,
    principles.WAY_HOME,
    principles.EMPTY,
)
DRAW_THREE = (*DRAW_ONE, principles.ORDER)


class VegasExplainer(KlondikeExplainer):
    @cached_property
    def principles(self) -> Sequence[Principle]:
        outlines = DRAW_ONE if self.rules.draw == 1 else DRAW_THREE
        return [outline.under(self.rules) for outline in outlines]

    def to_progress(self, steps: Sequence[Step]) -> int:
        """Returns the number of steps up to progress, or up to the draw of an unseen card."""
        return len(until_reveal(steps[: super().to_progress(steps)]))

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        if any(step.source_role is Role.FOUNDATION for step in plan):
            yield Claim("vegas.reason.costs", "Taking a card back costs {n} points.", n=POINTS)
        yield from super().reasons(plan, sequel)
        if len(plan) == 1 and plan[0].goes_home and not is_tidying_up(plan[0]):
            yield Claim("vegas.reason.scores", "That scores {n} points.", n=POINTS)

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        ways = Comparison(self.rules, fork)
        yield from filter(None, (look_first(ways), right_king(ways)))
        yield from super().clashes(fork)
        card, top = fork.played.card, fork.played.onto
        if card and top and takes_a_hidden_cards_place(ways):
            yield Claim(
                "vegas.clash.pass_over",
                "Let {card} go by: a hidden card may make better use of {top}.",
                card=card,
                top=top,
            )
