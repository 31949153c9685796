"""What drawing alone can do with a stock whose order is known."""

from typing import NamedTuple

from solitaire.core.cards import Card, Pile
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.steps import Step, legal_steps


class StockOrder(NamedTuple):
    draws: list[Pile]
    """The cards of the waste and the stock, as each draw of a new pass would turn them."""
    in_reach: set[Card]
    """The cards that drawing alone brings to the top of the waste."""
    top: Card | None


def draws_of_a_pass(rules: Rules, position: Position) -> list[Step]:
    """Returns the draws from here on, until they run out or bring a position round again."""
    draws, seen = list[Step](), {position}
    while draw := next((step for step in legal_steps(rules, position) if not step.card), None):
        if draw.reveals:
            break
        draws.append(draw)
        if draw.after in seen:
            break
        seen.add(position := draw.after)
    return draws


def stock_order(rules: Rules, position: Position) -> StockOrder | None:
    """Returns the order of the stock, or None if it is secret or has no waste."""
    waste = next(iter(rules.piles_in(Role.WASTE)), None)
    if not waste or position.is_stock_secret:
        return None
    draws = draws_of_a_pass(rules, position)
    # Any pass that the draws begin is a whole one, so its groups are the last of each length.
    turned = {
        len(draw.before.piles[waste]): draw.after.piles[waste][len(draw.before.piles[waste]) :]
        for draw in draws
    }
    groups, count = list[Pile](), 0
    # In the last pass, no draw turns the waste's cards again.
    while group := turned.get(count) or position.piles[waste][count : count + 1]:
        groups.append(group)
        count += len(group)
    tops = (each.top(waste) for each in (position, *(draw.after for draw in draws)))
    return StockOrder(groups, set(filter(None, tops)), position.top(waste))
