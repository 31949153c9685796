"""Why a move is good in TriPeaks, and which moves tempt a casual player."""

from collections.abc import Iterator, Sequence

from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.explainer import Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.core.steps import Step
from solitaire.games.tripeaks.principles import PRINCIPLES, turned
from solitaire.games.tripeaks.rules import PEAKS, RULES


class TriPeaksExplainer(Explainer):
    @property
    def principles(self) -> Sequence[Principle]:
        return PRINCIPLES

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields the cards that fit, from left to right, as the eye finds them."""
        return (move for move in RULES.legal_moves(position) if not move.action)

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        last = plan[-1]
        if RULES.is_won(last.after):
            yield from super().reasons(plan, sequel)
            return
        if turned(last) > 1:
            yield Claim("tripeaks.reason.two", "That turns up two hidden cards.")
        elif last.turns_up:
            yield Claim("reason.turns_up", "That turns up a hidden card.")
        if last.card and not last.reveals and sequel and sequel[0].card:
            yield Claim(
                "tripeaks.reason.follows",
                "Then {card} can follow.",
                card=sequel[0].card,
                later=[*plan, sequel[0]],
            )
        if last.move.source in PEAKS:
            yield Claim("tripeaks.reason.peak", "That clears a peak.")

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        if plan[-1].move.action:
            yield Claim("nudge.draw", "It may be time to draw.")
            return
        if plan[-1].turns_up:
            yield Claim("nudge.turn_up", "Look for a way to turn up a hidden card.")
        yield Claim("tripeaks.nudge.fits", "Look for a card that is one rank from the waste’s.")

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        if fork.played.move.action and (card := fork.better[0].card):
            yield Claim(
                "tripeaks.clash.draw",
                "Play {card} before you draw: the stock does not come round again.",
                card=card,
            )
