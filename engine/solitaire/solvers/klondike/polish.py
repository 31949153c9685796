"""Turning a plan that merely wins into one worth showing."""

from collections.abc import Iterator

from solitaire.search import Search
from solitaire.solvers.klondike.board import HOME, LOOSE, ROOTS, UNDEALT, is_won, seated
from solitaire.solvers.klondike.cardsets import BIT, EVERYTHING, due, members, safe
from solitaire.solvers.klondike.play import Plan, Play, Step


def polished(play: Play, plan: Plan) -> Search[Plan]:
    plan = yield from _trimmed(play, plan)
    return (yield from _reordered(play, plan))


def _trimmed(play: Play, plan: Plan) -> Search[Plan]:
    """Drop each step that the win can do without, and with it the step that undid it."""
    while True:
        now, kept = play, []
        for index, step in enumerate(plan):
            after, rest = now.after(step), plan[index + 1 :]
            assert after
            moves_again = any(later.card == step.card for later in rest)
            if after is not now and not (moves_again and now.is_won_by(rest)):
                kept.append(step)
                now = after
            yield
        if len(kept) == len(plan):
            return plan
        plan = kept


def _reordered(play: Play, plan: Plan) -> Search[Plan]:
    """Always take the most natural step after which the rest of the plan still wins."""
    result = []
    while not is_won(play.board):
        for step in _by_appeal(play, plan):
            after, rest = play.after(step), _without(plan, step)
            if after and (step == plan[0] and rest == plan[1:] or after.is_won_by(rest)):
                break
            yield
        else:
            step, rest = plan[0], plan[1:]
            after = play.after(step)
            assert after
        if after is not play:
            result.append(step)
        play, plan = after, rest
        yield
    return result


def _without(plan: Plan, step: Step) -> Plan:
    """What is left to do once a step has been taken ahead of its turn."""
    if step.home:
        return [later for later in plan if later.card != step.card]
    first = next(index for index, later in enumerate(plan) if later.card == step.card)
    return plan if plan[first].home else plan[:first] + plan[first + 1 :]


def _by_appeal(play: Play, plan: Plan) -> Iterator[Step]:
    board = play.board
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    face_up = roots | board >> LOOSE
    wanted, landing = due(home), seated(board)
    covering = roots & ~play.layout.bottoms
    for card in reversed(members(safe(home) & face_up)):
        yield Step(card, True)
    for card in members(covering & wanted):
        yield Step(card, True)
    for card in members(covering & landing):
        yield Step(card, False)
    for card in reversed(members(wanted & face_up)):
        yield Step(card, True)
    for card in members(roots & landing):
        if Step(card, False) in plan:
            yield Step(card, False)
    if not board >> UNDEALT & BIT[plan[0].card]:
        yield plan[0]
    playable = members(board >> UNDEALT & (wanted | landing) & EVERYTHING)
    reach = [(draws, card) for card in playable if (draws := play.draws_to(card)) is not None]
    for _, card in sorted(reach):
        yield Step(card, True)
        yield Step(card, False)
