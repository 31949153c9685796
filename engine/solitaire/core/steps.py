"""Steps: moves with the positions around them, to be explained or tried in another position."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.search import Search


def is_same(card: Card | None, other: Card | None) -> bool:
    """Returns whether these are the very same card, and not twins."""
    return card is not None and other is not None and (card, card.deck) == (other, other.deck)


def pile_of(position: Position, card: Card) -> str:
    return next(
        name
        for name, pile in position.piles.items()
        if card in pile and any(is_same(card, other) for other in pile)
    )


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def card(self) -> Card | None:
        """Returns the lowest of the cards that move, or None for an action."""
        return None if self.move.action else self.before.piles[self.move.source][-self.move.count]

    @property
    def onto(self) -> Card | None:
        """Returns the card that it is put on, or that it leaves with as a pair."""
        is_on_nothing = self.move.action or self.target_role is Role.DISCARD
        return None if is_on_nothing else self.before.top(self.move.target)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Returns `card`, with its partner if they leave as a pair."""
        return tuple(filter(None, (self.card, self.onto if self.move.discard else None)))

    def is_alike(self, other: "Step") -> bool:
        """Returns whether both make the same action or pair, or put one card onto the same."""
        if self.move.action:
            return self.move == other.move
        if self.move.discard:
            return set(self.cards) == set(other.cards)
        return is_same(self.card, other.card) and self.onto == other.onto

    def shares_a_card(self, other: "Step") -> bool:
        return any(is_same(card, each) for card in self.cards for each in other.cards)

    @property
    def uncovered(self) -> Card | None:
        """Returns the card that is left on top, if it was face up before."""
        return None if self.move.action or self.turns_up else self.after.top(self.move.source)

    @property
    def turns_up(self) -> bool:
        return self.after.hidden != self.before.hidden

    @property
    def reveals(self) -> bool:
        """Returns whether the step shows a hidden card, or one from a secret stock."""
        return sum(self.after.unknown().values()) < sum(self.before.unknown().values())

    @property
    def empties(self) -> bool:
        return self.source_role is Role.COLUMN and not self.after.piles[self.move.source]

    @property
    def source_role(self) -> Role | None:
        return self.before.roles.get(self.move.source)

    @property
    def target_role(self) -> Role | None:
        return self.before.roles.get(self.move.target)

    @property
    def goes_home(self) -> bool:
        return self.target_role is Role.FOUNDATION and self.source_role is not Role.FOUNDATION

    @property
    def is_crossing(self) -> bool:
        return self.source_role is self.target_role is Role.FOUNDATION

    @property
    def is_browsing(self) -> bool:
        """Returns whether the step only goes through the stock, and spends no redeal."""
        before, after = self.before, self.after
        return (
            bool(self.move.action)
            and before.redeals == after.redeals
            and all(
                pile == after.piles[name] or before.roles[name] in (Role.STOCK, Role.WASTE)
                for name, pile in before.piles.items()
            )
        )


def step_of(rules: Rules, position: Position, move: Move) -> Step:
    return Step(position, move, rules.apply(position, move))


def legal_steps(rules: Rules, position: Position) -> Iterator[Step]:
    return (step_of(rules, position, move) for move in rules.legal_moves(position))


def browsing_step(rules: Rules, position: Position) -> Step | None:
    """Returns the draw that only goes through the stock, if there is one."""
    draws = (step_of(rules, position, m) for m in rules.legal_moves(position) if m.action)
    return next((step for step in draws if step.is_browsing), None)


def steps_of(rules: Rules, position: Position, line: Iterable[Move]) -> list[Step]:
    steps = []
    for move in line:
        steps.append(step_of(rules, position, move))
        position = steps[-1].after
    return steps


def checked_steps(
    rules: Rules, position: Position, moves: Iterable[Move | str]
) -> Search[list[Step]]:
    """Returns the steps of moves from storage, and raises `InputError` if one is illegal."""
    steps = []
    for move, after in rules.follow(position, moves):
        steps.append(Step(position, move, after))
        position = after
        yield
    return steps


def line_of(steps: Iterable[Step]) -> Line:
    return tuple(step.move for step in steps)


def count_without_draws(steps: Iterable[Step]) -> int:
    return sum(not step.is_browsing for step in steps)


def until_reveal(steps: Sequence[Step]) -> Sequence[Step]:
    """Returns the steps up to and including the first that reveals a card.

    A player cannot foresee the rest.
    """
    return steps[: next((n for n, step in enumerate(steps, 1) if step.reveals), len(steps))]


def same_step_in(rules: Rules, position: Position, step: Step) -> Step | None:
    """Returns the step that puts the same card onto the same card here, or makes the same action.

    Returns None if there is no such legal move.
    """
    matches = [
        move
        for move in rules.legal_moves(position)
        if (move == step.move if move.action else _does_the_same(position, move, step))
    ]
    if not matches:
        return None
    return step_of(rules, position, max(matches, key=lambda move: move.target == step.move.target))


def _does_the_same(position: Position, move: Move, step: Step) -> bool:
    if move.discard:
        return {position.top(move.source), position.top(move.target)} == set(step.cards)
    is_same_place = position.roles[move.target] is step.target_role and (
        step.target_role in (Role.WASTE, Role.DISCARD) or position.top(move.target) == step.onto
    )
    return is_same_place and is_same(position.piles[move.source][-move.count], step.card)


def replayed(rules: Rules, position: Position, steps: Iterable[Step]) -> Iterator[list[Step]]:
    """Yields each step as it can be made from another start, after any draws that it needs there.

    One that cannot be made gives an empty list, and the rest are tried without it.
    """
    for step in steps:
        if not step.is_browsing:
            made = with_draws(rules, position, step)
            position = made[-1].after if made else position
            yield made


def with_draws(rules: Rules, position: Position, step: Step) -> list[Step]:
    """Returns the draws that the step needs here and then the step, or [] if it cannot be made."""
    made: list[Step] = []
    if step.source_role in (Role.STOCK, Role.WASTE):
        # Two passes bring up every card that drawing can reach.
        for _ in range(2 * rules.undealt(position) + 2):
            if is_same(position.top(step.move.source), step.card):
                break
            if position.is_stock_open and same_step_in(rules, position, step):
                break
            if not (draw := browsing_step(rules, position)):
                break
            made.append(draw)
            position = draw.after
    last = same_step_in(rules, position, step)
    return [*made, last] if last else []


def essential_steps(rules: Rules, steps: Sequence[Step]) -> list[Step]:
    """Returns the last step, after only those of the others without which it could not be made."""
    kept = [step for step in steps if not step.is_browsing]
    for index in reversed(range(len(kept) - 1)):
        fewer = kept[:index] + kept[index + 1 :]
        if all(replayed(rules, steps[0].before, fewer)):
            kept = fewer
    return [step for made in replayed(rules, steps[0].before, kept) for step in made]
