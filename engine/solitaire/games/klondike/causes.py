"""The tests of Klondike's principles. Each returns the claim that names the choice and the cause.

A cause is certain if the played move rules out a step of the better line. Only where it rules out
none does a test speak of what a hidden card may need.
"""

from solitaire.core.cards import DECK, KING, Card
from solitaire.core.claims import Claim
from solitaire.core.position import Role
from solitaire.core.steps import Step
from solitaire.games.klondike.comparison import Comparison
from solitaire.games.klondike.drawing import Discreet, in_reach, next_pass
from solitaire.games.klondike.rules import COLUMNS, DRAW, STOCK, WASTE, builds_on


def deepest_first(ways: Comparison) -> Claim | None:
    played, goal = ways.played, ways.better[-1]
    if not (played.card and goal.card and played.turns_up and goal.turns_up):
        return None
    few, many = (ways.start.hidden[step.move.source] for step in (played, goal))
    if many <= few or all(each.step != goal for each in ways.obstacles):
        return None
    return Claim(
        "klondike.why.deepest",
        "Dig under {other}: it lies on {n} hidden cards, {card} on only {few}.",
        other=goal.card,
        card=played.card,
        n=many,
        few=few,
        later=ways.better,
    )


def _rival_for_the_place(ways: Comparison) -> Step | None:
    """Returns the step of the better line whose place in a column the played move takes."""
    played = ways.played
    if played.target_role is not Role.COLUMN or not (obstacle := ways.obstacle):
        return None
    step = obstacle.step
    is_same_place = step.target_role is Role.COLUMN and step.onto == played.onto
    return step if is_same_place and step.card != played.card else None


def right_card(ways: Comparison) -> Claim | None:
    top = ways.played.onto
    if not top or ways.played.turns_up or not (step := _rival_for_the_place(ways)):
        return None
    if not step.card or step.source_role is not Role.COLUMN:
        return None
    other, later = step.card, ways.until(step)
    if step.turns_up:
        return Claim(
            "klondike.why.place_turns_up",
            "Keep {top} free for {other}: that move turns up a card.",
            top=top,
            other=other,
            later=later,
        )
    if under := step.uncovered:
        return Claim(
            "klondike.why.place_uncovers",
            "Keep {top} free for {other}: that move uncovers {under}.",
            top=top,
            other=other,
            under=under,
            later=later,
        )
    if ways.played.empties:
        return None
    return Claim(
        "klondike.why.place_empties",
        "Keep {top} free for {other}: that move empties a column.",
        top=top,
        other=other,
        later=later,
    )


def right_king(ways: Comparison) -> Claim | None:
    played, card = ways.played, ways.played.card
    if not card or played.onto or played.target_role is not Role.COLUMN:
        return None
    if not (step := _rival_for_the_place(ways)):
        return _king_can_wait(ways, card)
    assert step.card
    if step.turns_up and not played.turns_up:
        return Claim(
            "klondike.why.king_turns_up",
            "Keep the empty column for {other}: that move turns up a card.",
            other=step.card,
            later=ways.until(step),
        )
    queen = next((each for each in ways.after(step) if each.onto == step.card), None)
    if not (queen and queen.card) or builds_on(queen.card, card):
        return None
    return Discreet(
        Claim(
            "klondike.why.king_for_queen",
            "Keep the empty column for {other}: {queen} goes on that King, and not on {card}.",
            other=step.card,
            queen=queen.card,
            card=card,
            later=ways.until(queen),
        ),
        Claim(
            "klondike.why.king_colour",
            "Keep the empty column for a King of the other colour: the Queen that you need will "
            "not go on {card}.",
            card=card,
            later=ways.until(queen),
        ),
    )


def _king_can_wait(ways: Comparison, king: Card) -> Claim | None:
    played, piles = ways.played, ways.played.after.piles
    if played.move.source != WASTE or ways.start.is_stock_secret:
        return None
    undealt = piles[STOCK] + piles[WASTE]
    has_choice = any(each.rank == KING and each.red != king.red for each in undealt)
    if not (has_choice and all(piles[name] for name in COLUMNS) and ways.is_needless):
        return None
    return Claim(
        "klondike.why.king_later",
        "Keep the column empty until you know which colour of King you need.",
    )


def burying(ways: Comparison) -> Claim | None:
    played, card = ways.played, ways.played.card
    if not (card and played.goes_home and (obstacle := ways.obstacle)):
        return None
    step, other, position = obstacle
    is_buried = step.move.source == played.move.target and other.rank < card.rank
    if not is_buried or ways.moves_of(card, position):
        return None
    return Claim(
        "klondike.why.home_buries",
        "Hold {card} back: it would bury {other}, which has to come back down.",
        card=card,
        other=other,
        later=ways.until(step),
    )


def way_home(ways: Comparison) -> Claim | None:
    played = ways.played
    if played.target_role is not Role.COLUMN or not (obstacle := ways.obstacle):
        return None
    step, top, _ = obstacle
    if top != played.onto or not step.goes_home:
        return None
    if step.turns_up:
        return Claim(
            "klondike.why.cover_turns_up",
            "Do not cover {top}: it is on its way home, and will turn up a card.",
            top=top,
            later=ways.until(step),
        )
    return Claim(
        "klondike.why.cover",
        "Do not cover {top}: it is on its way home.",
        top=top,
        later=ways.until(step),
    )


def _other_claimant(ways: Comparison) -> Card | None:
    """Returns the other card that fits the only place of a card that is moved needlessly."""
    played, top = ways.played, ways.played.onto
    if not top or played.goes_home or played.turns_up:
        return None
    places = [step for step in ways.moves_of(played.card, ways.start) if not step.goes_home]
    if len(places) > 1 or not ways.is_needless:
        return None
    return next(card for card in DECK if builds_on(card, top) and card != played.card)


def takes_a_hidden_cards_place(ways: Comparison) -> bool:
    return ways.played.move.source == WASTE and _other_claimant(ways) in ways.hidden


def stock_can_wait(ways: Comparison) -> Claim | None:
    card, top = ways.played.card, ways.played.onto
    if not (card and top and takes_a_hidden_cards_place(ways)):
        return None
    return Claim(
        "klondike.why.wait",
        "Leave {card} until you need it: a hidden card may want its place on {top}.",
        card=card,
        top=top,
    )


def empty_for_a_king(ways: Comparison) -> Claim | None:
    card, top = ways.played.card, ways.played.onto
    if not (card and top and ways.played.empties and (other := _other_claimant(ways))):
        return None
    if not ways.is_to_come(other):
        return None
    return Claim(
        "klondike.why.no_king",
        "Leave {card} until a King needs its column: another card may want {top}.",
        card=card,
        top=top,
    )


def stock_order(ways: Comparison) -> Claim | None:
    return _leave_for_the_order(ways) or _take_for_the_order(ways)


def _leave_for_the_order(ways: Comparison) -> Claim | None:
    played, card, rules = ways.played, ways.played.card, ways.rules
    if not card or played.move.source != WASTE or ways.start.is_stock_secret:
        return None
    if not next_pass(rules, ways.start) - next_pass(rules, played.after) - {card}:
        return None
    vague = Claim(
        "klondike.why.order",
        "Leave {card} in the waste for now: taking it changes which cards come up.",
        card=card,
    )
    if not (obstacle := ways.obstacle):
        return vague if ways.is_needless else None
    step, other, position = obstacle
    if step.move.source != WASTE or other == card or other in in_reach(rules, position):
        return None
    taken = [each.card for each in ways.until(step)[:-1] if each.move.source == WASTE]
    if other in in_reach(rules, ways.start) - in_reach(rules, played.after):
        exact = Claim(
            "klondike.why.order_loses",
            "Leave {card} in the waste for now: without it, {other} no longer comes up.",
            card=card,
            other=other,
            later=ways.until(step),
        )
    elif first := next((each for each in reversed(taken) if each != card), None):
        exact = Claim(
            "klondike.why.order_loses_later",
            "Leave {card} in the waste for now: without it, {other} will not come up once you have "
            "played {first}.",
            card=card,
            other=other,
            first=first,
            later=ways.until(step),
        )
    else:
        return vague
    return Discreet(exact, vague)


def _take_for_the_order(ways: Comparison) -> Claim | None:
    card, step = ways.played.card, _rival_for_the_place(ways)
    if not (card and step and step.card) or step.move.source != WASTE or len(ways.obstacles) < 2:
        return None
    next_step, wanted, position = ways.obstacles[1]
    if next_step.move.source != WASTE or wanted == card:
        return None
    if wanted in in_reach(ways.rules, position):
        return None
    return Discreet(
        Claim(
            "klondike.why.order_gains",
            "Do not play {card}: {other} needs the same place, and brings {wanted} within reach.",
            card=card,
            other=step.card,
            wanted=wanted,
            later=ways.until(next_step),
        ),
        Claim(
            "klondike.why.order_changes",
            "Do not play {card}: give its place to a stock card, so that another comes up.",
            card=card,
            later=ways.until(next_step),
        ),
    )


def last_call(ways: Comparison) -> Claim | None:
    if ways.played.move != DRAW or not (obstacle := ways.obstacle):
        return None
    step, card, _ = obstacle
    if card != ways.start.top(WASTE) or card in in_reach(ways.rules, ways.played.after):
        return None
    return Claim(
        "klondike.why.last_call",
        "Play {card} before you draw: drawing alone will not bring it up again.",
        card=card,
        later=ways.until(step),
    )
