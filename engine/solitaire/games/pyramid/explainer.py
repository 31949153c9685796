"""Why a move is good in Pyramid, and which moves tempt a casual player."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import KING, Card
from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.explainer import Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step
from solitaire.games.pyramid.partners import Partners
from solitaire.games.pyramid.principles import PRINCIPLES, from_pyramid, stranded
from solitaire.games.pyramid.rules import RULES


class PyramidExplainer(Explainer):
    @property
    def principles(self) -> Sequence[Principle]:
        return PRINCIPLES

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields every pair, and then the draw, since a pair is easily overlooked."""
        return iter(sorted(self.advisor.ranked_moves(position), key=lambda move: bool(move.action)))

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        last = plan[-1]
        if RULES.is_won(last.after):
            yield from super().reasons(plan, sequel)
            return
        freed = [last.after.piles[name][0] for name in RULES.freed_by(last.before, last.move)]
        for step in self.opened(plan, sequel) if freed and not last.reveals else ():
            for card, other in (step.cards, step.cards[::-1]) if step.move.discard else ():
                if card in freed:
                    yield Claim(
                        "pyramid.reason.frees_pair",
                        "That frees {card} to pair with {other}.",
                        card=card,
                        other=other,
                    )
        if len(freed) > 1:
            yield Claim("pyramid.reason.frees_many", "That frees {n} cards.", n=len(freed))
        elif freed:
            yield Claim("pyramid.reason.frees", "That frees {card}.", card=freed[0])
        if len(from_pyramid(last)) == 2:
            yield Claim("pyramid.reason.two", "That takes two cards off the pyramid at once.")

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        last = plan[-1]
        if plan[0].move.action:
            yield Claim("nudge.draw", "It may be time to draw.")
        elif last.card and last.card.rank == KING:
            yield Claim("pyramid.nudge.king", "Look for a King.")
        elif len(from_pyramid(last)) == 2:
            yield Claim("pyramid.nudge.within", "Look for a pair within the pyramid.")
        else:
            yield Claim("pyramid.nudge.spare", "Look at the stock and the waste.")

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        played, partners = fork.played, Partners(fork.played.before)
        if partners.suffice_in(played.before) and not partners.suffice_in(played.after):
            yield Claim(
                "pyramid.clash.too_few",
                "Leave {card} and {other} for now: without them, the pyramid runs out of partners.",
                card=played.cards[0],
                other=played.cards[1],
            )

    def trapped(self, lost: Position, win: Sequence[Step]) -> Search[Card | None]:
        yield from ()
        return next(stranded(lost), None)
