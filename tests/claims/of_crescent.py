"""The checks of Crescent's claims."""

from solitaire.core.position import Role
from solitaire.core.steps import is_same
from tests.claims.checking import checks

A_FEW = 10
"""A sentence that names no shift and no number may rest on only so many moves from piles."""


def _pile(position, card):
    return next(p for p in position.piles.values() if any(is_same(card, each) for each in p))


def _piles(position):
    return [p for name, p in position.piles.items() if position.roles[name] is Role.COLUMN and p]


def _is_in_play(position, card):
    return any(is_same(card, each) for pile in _piles(position) for each in pile)


def _depth(position, card):
    """Returns how many cards lie on this one."""
    return next(n for n, each in enumerate(_pile(position, card)[::-1]) if is_same(card, each))


def _is_top(position, card):
    return _is_in_play(position, card) and not _depth(position, card)


def _lies_on(position, card, other):
    """Returns whether `other` is somewhere under the card."""
    is_one_pile = _is_in_play(position, card) and _pile(position, card) is _pile(position, other)
    return is_one_pile and _depth(position, card) < _depth(position, other)


def _are_neighbours(card, other):
    return card.suit is other.suit and abs(card.rank - other.rank) in (1, 12)


def _run(pile):
    """Returns the neighbours at the top of a pile, from the top down."""
    run = [pile[-1]]
    for card in pile[-2::-1]:
        if not _are_neighbours(card, run[-1]):
            break
        run.append(card)
    return run


def _have_met(position, suit):
    return position.top(f"k{suit.letter}").rank - position.top(f"a{suit.letter}").rank == 1


def _shifts(steps):
    return [step for step in steps if step.move.action]


def _homeward(steps):
    return [step.card for step in steps if step.goes_home]


def _is_soon(steps):
    return not _shifts(steps) and sum(step.source_role is Role.COLUMN for step in steps) <= A_FEW


def _ends_by_sending_home(steps, card):
    return steps[-1].goes_home and is_same(steps[-1].card, card)


def _stacks(steps, card, top):
    return any(
        step.target_role is Role.COLUMN and is_same(step.card, card) and is_same(step.onto, top)
        for step in steps
    )


def _follows_plan(scene):
    return scene.later[: len(scene.plan)] == scene.plan


def _takes_crossing(steps, card):
    """Returns whether the card is the first of its suit to go home, and the foundations had met."""
    step = next((s for s in steps if s.goes_home and s.card.suit is card.suit), None)
    return step and is_same(step.card, card) and _have_met(step.before, card.suit)


def _blocks(scene, card, prize):
    """Returns whether the card lies over one that can soon be played once it has gone."""
    is_played = is_same(scene.later[-1].card, prize) and _is_soon(scene.later)
    return _lies_on(scene.start, card, prize) and is_played


def _rival_sends_home(scene, card):
    return scene.rival.goes_home and is_same(scene.rival.card, card)


def _rival_covers(scene, card):
    return scene.rival.target_role is Role.COLUMN and is_same(scene.rival.onto, card)


# Reasons


@checks("crescent.reason.shift_brings_cards")
def shift_brings_cards(scene, n):
    risen = [c for c in _homeward(scene.later) if _is_top(scene.end, c)]
    risen = [card for card in risen if not _is_top(scene.start, card)]
    is_direct = not any(step.target_role is Role.COLUMN for step in scene.later)
    return _follows_plan(scene) and len(_shifts(scene.later)) == 1 and is_direct and len(risen) >= n


def _is_brought_up(scene, card):
    return scene.last.move.action and _is_top(scene.end, card) and not _is_top(scene.start, card)


@checks("crescent.reason.shift_brings_card_home")
def shift_brings_card_home(scene, card):
    fits = scene.can_go_home(card, scene.end) or _have_met(scene.end, card.suit)
    return _is_brought_up(scene, card) and fits


@checks("crescent.reason.shift_brings_card")
def shift_brings_card(scene, card, top):
    return _is_brought_up(scene, card) and _stacks(scene.steps(scene.end), card, top)


@checks("crescent.reason.crosses_for")
def crosses_for(scene, card):
    is_new = scene.can_go_home(card, scene.end) and not scene.can_go_home(card, scene.last.before)
    return scene.last.source_role is Role.FOUNDATION and _have_met(scene.end, card.suit) and is_new


@checks("crescent.reason.crossing")
def spends_crossing(scene, suit):
    return _have_met(scene.start, suit) and not _have_met(scene.end, suit)


@checks("crescent.reason.crossing_followers")
def crossing_followers(scene, suit, n):
    followers = [c for c in _homeward(scene.later[len(scene.plan) :]) if c.suit is suit]
    is_next = _follows_plan(scene) and not _shifts(scene.later)
    return spends_crossing(scene, suit) and is_next and len(followers) == n


@checks("crescent.reason.crossing_digs")
def crossing_digs(scene, suit, prize):
    return spends_crossing(scene, suit) and _blocks(scene, scene.last.card, prize)


@checks("crescent.reason.wanted")
def wanted(scene, card):
    return is_same(scene.last.uncovered, card) and scene.can_go_home(card, scene.end)


@checks("crescent.reason.foundations_meet")
def foundations_meet(scene, suit):
    return not _have_met(scene.start, suit) and _have_met(scene.end, suit)


@checks("crescent.reason.digs")
def digs(scene, card):
    is_nearer = _is_in_play(scene.end, card) and _depth(scene.end, card) < _depth(scene.start, card)
    is_next = _follows_plan(scene) and _is_soon(scene.later)
    return is_nearer and is_next and _ends_by_sending_home(scene.later, card)


@checks("crescent.reason.digs_for_crossing")
def digs_for_crossing(scene, card, suit):
    return digs(scene, card) and card.suit is suit and _takes_crossing(scene.later, card)


@checks("crescent.reason.way_home")
def way_home(scene, card, n):
    if scene.can_go_home(card, scene.start):
        return False
    is_counted = _follows_plan(scene) and len(scene.later) == len(scene.plan) + n
    return is_counted and _ends_by_sending_home(scene.later, card)


@checks("crescent.reason.turns_run")
def turns_run(scene, card):
    run = _run(scene.start.piles[scene.last.move.source])
    turned = scene.end.piles[scene.last.move.target][-len(run) :]
    is_turned = len(run) > 1 and all(map(is_same, run, turned)) and is_same(card, run[-1])
    return is_turned and _follows_plan(scene) and _ends_by_sending_home(scene.later, card)


def _next_shift(scene):
    (shift,) = _shifts(scene.later)
    return shift


@checks("crescent.reason.shift_extends_run")
def shift_extends_run(scene, lowest):
    run = _run(scene.end.piles[scene.last.move.target])
    shifted = _run(_next_shift(scene).after.piles[scene.last.move.target])
    return len(run) > 1 and is_same(shifted[0], lowest) and shifted[1:] == run


@checks("crescent.reason.shift_makes_run")
def shift_makes_run(scene, card):
    run = _run(_pile(_next_shift(scene).after, card))
    return is_same(scene.last.uncovered, card) and len(run) > 1 and is_same(run[1], card)


@checks("crescent.reason.near_top")
def near_top(scene, card):
    return is_same(scene.last.uncovered, card) and _depth(_next_shift(scene).after, card) == 1


@checks("crescent.reason.run")
def run(scene, n):
    return len(_run(scene.end.piles[scene.last.move.target])) == n


# Nudges


@checks("crescent.nudge.shift")
def nudge_shift(scene):
    return scene.last.move.action


@checks("crescent.nudge.crossing")
def nudge_crossing(scene, suit):
    return _have_met(scene.start, suit) and scene.last.card and scene.last.card.suit is suit


@checks("crescent.nudge.dig")
def nudge_dig(scene, card):
    return _is_in_play(scene.end, card) and _depth(scene.end, card) < _depth(scene.start, card)


@checks("crescent.nudge.run")
def nudge_run(scene):
    return len(scene.plan) > 1 and all(step.target_role is Role.COLUMN for step in scene.plan)


@checks("crescent.nudge.stack")
def nudge_stack(scene, suit):
    return scene.last.target_role is Role.COLUMN and scene.last.card.suit is suit


# Principles


@checks("crescent.finish.home")
def finish_home(scene, card):
    is_covered = scene.rival.move.action and not _is_top(scene.rival.after, card)
    return is_covered and scene.can_go_home(card, scene.start)


@checks("crescent.finish.way")
def finish_way(scene, card, n):
    is_first = scene.rival.move.action and not _shifts(scene.later)
    return is_first and len(scene.later) == n and _ends_by_sending_home(scene.later, card)


@checks("crescent.finish.many")
def finish_many(scene, n):
    return scene.rival.move.action and not _shifts(scene.later) and len(_homeward(scene.later)) == n


def _is_one_deep_and_used(scene, card):
    last = scene.later[-1]
    is_used = is_same(last.card, card) or is_same(last.onto, card)
    return is_used and _depth(_next_shift(scene).after, card) == 1


@checks("crescent.prepare.uncover")
def prepare_uncover(scene, card):
    is_deeper = scene.rival.move.action and _depth(scene.rival.after, card) > 1
    return is_deeper and _is_one_deep_and_used(scene, card)


@checks("crescent.prepare.keep_on_top")
def prepare_keep_on_top(scene, card):
    return _rival_covers(scene, card) and _is_one_deep_and_used(scene, card)


def _after_the_shift(scene):
    return scene.later[scene.later.index(_next_shift(scene)) + 1 :]


def _is_under_after_shift(scene, card, lowest):
    shift = _next_shift(scene)
    is_covered = _is_top(shift.after, lowest) and _lies_on(shift.after, lowest, card)
    return is_covered and _is_one_deep_and_used(scene, card)


@checks("crescent.prepare.leave")
def prepare_leave(scene, card, lowest):
    if not _is_soon(_after_the_shift(scene)):
        return False
    stays = _lies_on(scene.start, card, lowest) and is_same(scene.rival.card, card)
    return stays and _is_under_after_shift(scene, card, lowest)


def _moves_under(scene, card, lowest):
    is_new_pile = _pile(scene.start, card) is not _pile(scene.start, lowest)
    return scene.rival.move.action and is_new_pile and _is_under_after_shift(scene, card, lowest)


@checks("crescent.prepare.move")
def prepare_move(scene, card, lowest):
    return _moves_under(scene, card, lowest) and _is_soon(_after_the_shift(scene))


@checks("crescent.prepare.ring")
def prepare_ring(scene, card, lowest):
    return _moves_under(scene, card, lowest) and _are_neighbours(card, lowest)


def _is_the_better_crossing(scene, suit, card):
    is_spent = _have_met(scene.start, suit) and not _have_met(scene.rival.after, suit)
    is_other = card.suit is suit and not is_same(scene.rival.card, card)
    cannot_follow = abs(card.rank - scene.rival.card.rank) > 1
    return is_spent and is_other and cannot_follow and _takes_crossing(scene.later, card)


@checks("crescent.crossing.keep")
def crossing_keep(scene, suit, card):
    return _is_the_better_crossing(scene, suit, card) and not _shifts(scene.later)


@checks("crescent.crossing.blocker")
def crossing_blocker(scene, suit, card, prize):
    return _is_the_better_crossing(scene, suit, card) and _blocks(scene, card, prize)


@checks("crescent.crossing.after_shift")
def crossing_after_shift(scene, suit, card, n):
    return _is_the_better_crossing(scene, suit, card) and len(_shifts(scene.later)) == n


def _twin_takes_its_place(scene):
    """Returns the step that puts the rival's twin where the rival would have gone, or opposite."""
    other = scene.rival.card
    step = next((s for s in scene.later if s.goes_home and s.card == other), None)
    is_twin = step and scene.rival.goes_home and not is_same(step.card, other)
    return step if is_twin else None


@checks("crescent.twin.blocker")
def twin_blocker(scene, card, prize):
    step = _twin_takes_its_place(scene)
    return step and is_same(step.card, card) and _blocks(scene, card, prize)


@checks("crescent.twin.uncovers")
def twin_uncovers(scene, card, under):
    step = _twin_takes_its_place(scene)
    is_chosen = step and is_same(step.card, card) and _is_soon(scene.later)
    return is_chosen and is_same(step.uncovered, under) and _lies_on(scene.start, card, under)


@checks("crescent.twin.after_shift")
def twin_after_shift(scene, other, n):
    is_held_back = _rival_sends_home(scene, other) and _twin_takes_its_place(scene)
    return is_held_back and len(_shifts(scene.later)) == n


@checks("crescent.pile.place")
def pile_place(scene, card, other, n=0):
    is_last = scene.rival.empties and is_same(scene.rival.card, card)
    is_there = scene.later[-1].move.target == scene.rival.move.source
    is_used = _stacks(scene.later[-1:], other, card) and len(_shifts(scene.later)) == n
    return is_last and is_there and is_used


checks("crescent.pile.after_shift")(pile_place)


@checks("crescent.stone.place", "crescent.stone.after_shift")
def stone_place(scene, card, other, n=0):
    is_used = _stacks(scene.later, other, card) and len(_shifts(scene.later)) == n
    return _rival_sends_home(scene, card) and is_used


@checks("crescent.stone.blocker")
def stone_blocker(scene, card, other, prize):
    return stone_place(scene, card, other) and _blocks(scene, other, prize)


def _is_the_other_way_round(scene, card, top):
    return _stacks(scene.later, card, top) and _stacks([scene.rival], top, card)


@checks("crescent.direction.due_first")
def direction_due_first(scene, card, top):
    if not _stacks([scene.rival], card, top):
        return False
    rising, falling = (scene.start.top(side + top.suit.letter).rank for side in "ak")
    wants = (list(range(rising + 1, 14)), list(range(falling - 1, 0, -1)))
    sides = [ranks for ranks in wants if card.rank in ranks or top.rank in ranks]
    is_one_side = len(sides) == 1 and {card.rank, top.rank} <= set(sides[0])
    is_first = is_one_side and sides[0].index(top.rank) < sides[0].index(card.rank)
    return is_first and falling <= rising


@checks("crescent.direction.order")
def direction_order(scene, card, top):
    home = [each for each in _homeward(scene.later) if is_same(each, card) or is_same(each, top)]
    return _is_the_other_way_round(scene, card, top) and home == [card, top]


@checks("crescent.direction.blocker")
def direction_blocker(scene, card, top, prize):
    return _is_the_other_way_round(scene, card, top) and _blocks(scene, card, prize)


@checks("crescent.direction.uncovers")
def direction_uncovers(scene, card, top, under):
    return _is_the_other_way_round(scene, card, top) and is_same(scene.later[-1].uncovered, under)


@checks("crescent.cover.place")
def cover_place(scene, top, other):
    is_used = _stacks(scene.later, other, top) and not _shifts(scene.later)
    return _rival_covers(scene, top) and not is_same(scene.rival.card, other) and is_used


@checks("crescent.cover.place_for_blocker")
def cover_place_for_blocker(scene, top, other, prize):
    return cover_place(scene, top, other) and _blocks(scene, other, prize)


@checks("crescent.cover.home")
def cover_home(scene, top):
    is_sent = _ends_by_sending_home(scene.later, top) and _is_soon(scene.later)
    return _rival_covers(scene, top) and is_sent


@checks("crescent.cover.blocker")
def cover_blocker(scene, top, prize):
    return _rival_covers(scene, top) and _blocks(scene, top, prize)


@checks("crescent.cover.uncovers")
def cover_uncovers(scene, top, under):
    step = scene.later[-1]
    moves = is_same(step.card, top) and _is_soon(scene.later)
    return _rival_covers(scene, top) and moves and is_same(step.uncovered, under)
