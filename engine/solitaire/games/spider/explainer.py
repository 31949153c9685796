"""Why a move is good in Spider, and which moves tempt a casual player."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import KING
from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.explainer import Explainer
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.core.steps import Step, step_of
from solitaire.games.spider.effects import fills, leaves_its_place, wins_a_join, wins_a_space
from solitaire.games.spider.principles import FOR_ONE_SUIT, PRINCIPLES
from solitaire.games.spider.rules import COLUMNS, Spider, builds_on, top_run

LONGEST_IDEA = 4
"""The most moves that are explained as one idea."""


class SpiderExplainer(Explainer):
    rules: Spider

    @property
    def principles(self) -> Sequence[Principle]:
        return PRINCIPLES if self.rules.suits > 1 else FOR_ONE_SUIT

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns the number of moves up to a nearby one that improves the table, or else 1."""
        start = steps[0].before
        for count, step in enumerate(steps[:LONGEST_IDEA], 1):
            if step.move.action:
                return count if all(map(fills, steps[: count - 1])) else 1
            is_tidier = wins_a_space(start, step) or wins_a_join(start, step)
            if is_tidier or self.advisor.is_progress(start, step.after):
                return count
        return 1

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields the moves that turn a card up, then others that dig.

        The deal tempts only when no card can simply be turned up.
        """
        steps = [step_of(self.rules, position, m) for m in self.advisor.ranked_moves(position)]
        digs = [s for s in steps if s.turns_up or (s.onto and not leaves_its_place(s))]
        digs.sort(key=lambda step: (not step.turns_up, not step.onto))
        yield from (step.move for step in digs if step.card)
        if not any(step.turns_up for step in digs):
            yield from (step.move for step in steps if step.move.action)

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        start, last = plan[0].before, plan[-1]
        if last.move.action:
            if fills(plan[0]):
                yield Claim("spider.reason.fills", "Every column needs a card before you deal.")
            return
        if self.rules.is_won(last.after):
            yield from super().reasons(plan, sequel)
            return
        if self._clears(last):
            yield Claim("spider.reason.clears", "That completes a run, which leaves the table.")
            return
        if wins_a_space(start, last):
            yield Claim("spider.reason.space", "That empties a column, where any card can go.")
        if last.turns_up and not last.after.hidden[last.move.source]:
            yield Claim("spider.reason.last_hidden", "That turns up the column’s last hidden card.")
        elif last.turns_up:
            yield from super().reasons(plan, ())
        if self.rules.suits > 1 and wins_a_join(start, last):
            length = len(top_run(last.after, last.move.target))
            yield Claim("spider.reason.joins", "That makes a run of {n} in one suit.", n=length)
        yield from self._openings(plan, sequel)

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        start, last = plan[0].before, plan[-1]
        if not last.card:
            yield Claim("spider.nudge.deal", "It may be time to deal a row.")
            return
        if self._clears(last):
            yield Claim("spider.nudge.clear", "Look for a way to complete a run from King to Ace.")
        if wins_a_space(start, last):
            yield Claim("nudge.empty_column", "Look for a way to empty a column.")
        if last.turns_up:
            yield Claim("nudge.turn_up", "Look for a way to turn up a hidden card.")
        if self.rules.suits > 1 and wins_a_join(start, last):
            suit = last.card.suit
            yield Claim("spider.nudge.join", "Look for {suit} that can be joined.", suit=suit)
        if fills(plan[0]):
            yield Claim("spider.nudge.use_space", "Look for a good use for an empty column.")

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        """Yields only clashes with the next two moves, since later ones are hard to picture."""
        yield from super().clashes(fork._replace(better=fork.better[:2]))
        yield from filter(None, [_spent_space(fork)])

    def _clears(self, step: Step) -> bool:
        return self.rules.home(step.after) > self.rules.home(step.before)


def _spent_space(fork: Fork) -> Claim | None:
    """Returns a claim if the played card fills an empty column, and has no way out of it."""
    played, card = fork.played, fork.played.card
    if not card or not fills(played) or leaves_its_place(played) or fills(fork.better[0]):
        return None
    if card.rank == KING:
        return Claim(
            "spider.spend.king",
            "Keep the column empty for now: {card} could never move from there onto a card.",
            card=card,
            playable=["card"],
        )
    tops = filter(None, map(played.before.top, COLUMNS))
    if any(builds_on(card, top) for top in tops):
        return None
    return Claim(
        "spider.spend.no_way_out",
        "Keep the column empty for now: {card} has no card to move on to from there.",
        card=card,
        playable=["card"],
    )
