"""Why a move is good, and what a bad one cost. The defaults fit any game, and a game adds its own.

An explainer answers in claims. It yields only those that hold, and tests check each by the rules.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.core.advisor import Advisor
from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork, Principle, Reason
from solitaire.core.moves import Move
from solitaire.core.position import Position, Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, is_same, same_step_in

TRAP_BUDGET = 400
SOON = 6
"""How many of the moves after a plan are looked at, to see what it is for."""


class Explainer:
    def __init__(self, advisor: Advisor) -> None:
        self.advisor, self.rules = advisor, advisor.rules

    @property
    def principles(self) -> Sequence[Principle]:
        """The game's principles. Where several fit a fork, the earliest is told."""
        return ()

    def idea_length(self, steps: Sequence[Step]) -> int:
        """Returns how many of the coming steps make up one idea, to be explained together."""
        return self.to_progress(steps)

    def to_progress(self, steps: Sequence[Step]) -> int:
        """Returns the number of steps up to and including the first that makes progress, or all."""
        start = steps[0].before
        gains = (n for n, s in enumerate(steps, 1) if self.advisor.is_progress(start, s.after))
        return next(gains, len(steps))

    def tempting(self, position: Position) -> Iterator[Move]:
        """Yields the moves that a casual player would think of, the likeliest first."""
        advisor = self.advisor
        for move in advisor.ranked_moves(position):
            if advisor.is_progress(position, self.rules.apply(position, move)):
                yield move

    def reasons(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        """Yields what a plan is good for, the most telling first. A routine move has no reason.

        `sequel` has the steps that are meant to follow the plan, as far as a player can foresee.
        """
        last = plan[-1]
        if self.rules.is_won(last.after):
            yield Claim("reason.wins", "That wins the game.")
            return
        if last.turns_up:
            yield Claim("reason.turns_up", "That turns up a hidden card.")
        yield from self._openings(plan, sequel)
        if last.empties and not last.goes_home and last.onto:
            yield Claim("reason.empties_column", "That empties a column.")

    def opened(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Step]:
        """Yields the sequel's card moves that the plan makes possible, as made right after it."""
        start, end = plan[0].before, plan[-1].after
        for step in sequel[:SOON]:
            if not step.card or step.source_role is Role.FOUNDATION:
                continue
            is_own = any(is_same(step.card, each.card) for each in plan)
            if not (is_own or same_step_in(self.rules, start, step)):
                yield from filter(None, [same_step_in(self.rules, end, step)])

    def _openings(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        last = plan[-1]
        for step in self.opened(plan, sequel) if last.card else ():
            assert step.card
            card, is_on_it = step.card, step.onto and step.move.target == last.move.target
            if step.goes_home and is_same(card, last.uncovered):
                yield Claim(
                    "reason.frees_for_home",
                    "That frees {card} to go home.",
                    card=card,
                    placed=["card"],
                )
            elif step.goes_home and is_on_it:
                yield Claim(
                    "reason.lets_follow",
                    "That lets {card} follow it home.",
                    card=card,
                    playable=["card"],
                )
            elif is_on_it:
                yield Claim(
                    "reason.makes_place",
                    "That makes a place for {card}.",
                    card=card,
                    playable=["card"],
                )
            elif step.onto and is_same(step.onto, last.uncovered):
                yield Claim(
                    "reason.uncovers_place",
                    "That uncovers a place for {card}.",
                    card=card,
                    playable=["card"],
                )
            elif step.onto and is_same(card, last.uncovered):
                yield Claim(
                    "reason.frees_onto",
                    "That frees {card} to go on {top}.",
                    card=card,
                    top=step.onto,
                    placed=["card"],
                    playable=["top"],
                )

    def nudges(self, plan: Sequence[Step], sequel: Sequence[Step]) -> Iterator[Claim]:
        """Yields the idea of a plan without its move, the most telling first."""
        start, last = plan[0].before, plan[-1]
        if last.turns_up:
            yield Claim("nudge.turn_up", "Look for a way to turn up a hidden card.")
        if self.rules.home(last.after) > self.rules.home(start):
            yield Claim("nudge.home", "Look for a card that can go home.")
        if last.empties and last.onto:
            yield Claim("nudge.empty_column", "Look for a way to empty a column.")
        if last.card:
            yield Claim("nudge.suit", "Look at the {suit}.", suit=last.card.suit)

    def contrast(self, fork: Fork) -> Reason | None:
        """Returns why the better way is better, by a principle if one fits. It may not be known."""
        for principle in self.principles:
            if claim := principle.test(fork):
                return Reason(claim, fork.plan, fork.played, principle)
        claim = next(self.clashes(fork), None)
        return Reason(claim, fork.plan, fork.played) if claim else None

    def clashes(self, fork: Fork) -> Iterator[Claim]:
        """Yields the ways in which the played move obstructs the better line, the soonest first."""
        played, card = fork.played, fork.played.card
        if not card:
            return
        stays = takewhile(lambda step: not is_same(step.card, card), fork.better)
        for count, step in enumerate(stays, 1):
            if not step.card or count > fork.key_index + SOON:
                continue
            later, other = fork.better[:count], step.card
            if played.goes_home and step.target_role is Role.COLUMN and is_same(step.onto, card):
                yield Claim(
                    "clash.keep_in_play",
                    "Keep {card} in play: {other} can go on it.",
                    card=card,
                    other=other,
                    later=later,
                    playable=["card"],
                )
            elif step.target_role is Role.COLUMN and is_same(step.onto, played.onto):
                assert step.onto
                yield Claim(
                    "clash.keep_place",
                    "Keep {top} free for {other}.",
                    top=step.onto,
                    other=other,
                    later=later,
                    playable=["top"],
                )
            elif played.target_role is Role.COLUMN and is_same(other, played.onto):
                yield Claim(
                    "clash.move_first",
                    "Move {other} before it is covered.",
                    other=other,
                    later=later,
                    playable=["other"],
                )

    def trapped(self, lost: Position, win: Sequence[Step]) -> Search[Card | None]:
        """Returns the first card that `win` plays and that can never move in `lost`, if proved."""
        if lost.redeals:
            return None
        homes = self.rules.foundations
        places = {card: pile for card, pile in _places(lost).items() if pile not in homes}

        def note(position: Position) -> bool:
            for card, pile in _places(position).items() - places.items():
                if places.get(card, pile) != pile:
                    del places[card]
            return False

        found = yield from self.advisor.search(lost, note, TRAP_BUDGET)
        cards = (step.card for step in win if step.card and found.exhausted)
        return next((card for card in cards if (card, card.deck) in places), None)


def _places(position: Position) -> dict[tuple[Card, int], str]:
    """Returns the pile of each card. The stock and the waste count as one."""
    roles = position.roles
    return {
        (card, card.deck): "" if roles[name] in (Role.STOCK, Role.WASTE) else name
        for name, pile in position.piles.items()
        for card in pile
    }
