"""The checks of Spider's claims."""

from itertools import pairwise

from solitaire.core.cards import KING
from solitaire.core.position import Role
from solitaire.core.steps import is_same
from tests.claims.checking import checks


def _columns(scene):
    return scene.rules.piles_in(Role.COLUMN)


def _empty(scene, position):
    return sum(not position.piles[name] for name in _columns(scene))


def _hidden(position):
    return sum(position.hidden.values())


def _puts(step, card, top):
    return is_same(step.card, card) and is_same(step.onto, top)


def _were_joined(scene, card, top):
    pairs = (pair for name in _columns(scene) for pair in pairwise(scene.start.face_up(name)))
    return any(is_same(lower, top) and is_same(upper, card) for lower, upper in pairs)


def _is_foreseeable(scene):
    return not any(step.reveals for step in scene.later[:-1])


def _takes_the_place(scene, top, card):
    """Returns whether the rival puts another card on `top`, where the later moves put this one."""
    is_taken = is_same(scene.rival.onto, top) and not is_same(scene.rival.card, card)
    return is_taken and _puts(scene.later[-1], card, top) and _is_foreseeable(scene)


def _would_fill(scene, card):
    empty = _empty(scene, scene.start)
    is_kept = _empty(scene, scene.plan[0].after) >= empty
    is_filled = _empty(scene, scene.rival.after) < empty
    return is_same(scene.rival.card, card) and is_filled and is_kept


def _comes_before_the_deal(scene, card):
    is_dealt = any(step.move.action for step in scene.later)
    is_moved = is_same(scene.later[-1].card, card)
    return scene.rival.move.action and is_moved and not is_dealt and _is_foreseeable(scene)


@checks("spider.reason.fills")
def fills(scene):
    can_deal = any(step.move.action for step in scene.steps(scene.start))
    return scene.last.move.action and _empty(scene, scene.start) and not can_deal


@checks("spider.reason.clears", "spider.nudge.clear")
def clears(scene):
    return scene.rules.home(scene.end) >= scene.rules.home(scene.start) + KING


@checks("spider.reason.space")
def space(scene):
    return _empty(scene, scene.end) > _empty(scene, scene.start)


@checks("spider.reason.last_hidden")
def last_hidden(scene):
    source = scene.last.move.source
    return scene.start.hidden.get(source) == 1 and not scene.end.hidden[source]


@checks("spider.reason.joins")
def joins(scene, n):
    last = scene.last
    return last.move.count < n == scene.rules.lifts(scene.end, last.move.target)


@checks("spider.nudge.deal")
def deal(scene):
    return scene.last.move.action


@checks("spider.nudge.join")
def join(scene, suit):
    card, top = scene.last.card, scene.last.onto
    return top and card.suit is top.suit is suit and not _were_joined(scene, card, top)


@checks("spider.nudge.use_space")
def use_space(scene):
    first = scene.plan[0]
    return first.card and not scene.start.piles[first.move.target]


def _competes(scene, other):
    """Returns whether the rival puts this card where the first move puts another."""
    first, rival = scene.plan[0], scene.rival
    is_other = is_same(rival.card, other) and not is_same(first.card, other)
    return is_other and is_same(first.onto, rival.onto)


@checks("spider.space.choose")
def choose_to_empty(scene, other):
    empty = _empty(scene, scene.start)
    is_better = _empty(scene, scene.plan[0].after) > empty == _empty(scene, scene.rival.after)
    return _competes(scene, other) and is_better


@checks("spider.suit.choose")
def choose_the_suit(scene, other):
    first = scene.plan[0]
    return _competes(scene, other) and first.card.suit is first.onto.suit is not other.suit


@checks("spider.space.keep_place")
def keep_place_to_empty(scene, top, card):
    is_emptied = _empty(scene, scene.later[-1].after) > _empty(scene, scene.start)
    return _takes_the_place(scene, top, card) and is_emptied


@checks("spider.spend.king")
def spend_on_a_king(scene, card):
    return _would_fill(scene, card) and card.rank == KING


@checks("spider.spend.no_way_out")
def no_way_out(scene, card):
    # A card that the rival would turn up cannot be counted on.
    rival = scene.rival
    ways = [s for s in scene.moves_of(card, rival.after) if s.onto]
    known = [s for s in ways if not (rival.turns_up and s.move.target == rival.move.source)]
    return _would_fill(scene, card) and not known


@checks("spider.suit.own")
def own_suit(scene, top, other):
    card = scene.rival.card
    is_choice = _puts(scene.plan[0], card, top) and is_same(scene.rival.onto, other)
    return is_choice and card.suit is top.suit is not other.suit


@checks("spider.suit.keep_place")
def keep_place_for_suit(scene, top, card):
    return _takes_the_place(scene, top, card) and card.suit is top.suit is not scene.rival.card.suit


@checks("spider.high.first")
def high_first(scene, high, low):
    is_order = is_same(scene.plan[0].card, high) and is_same(scene.rival.card, low)
    return is_order and high.suit is not low.suit and not scene.moves_of(high, scene.rival.after)


@checks("spider.tidy.turn_up")
def turn_up_first(scene, card):
    last = scene.later[-1]
    return _comes_before_the_deal(scene, card) and _hidden(last.after) < _hidden(last.before)


@checks("spider.tidy.space")
def empty_first(scene, card):
    is_emptied = _empty(scene, scene.later[-1].after) > _empty(scene, scene.start)
    return _comes_before_the_deal(scene, card) and is_emptied


@checks("spider.tidy.join")
def join_first(scene, card, top):
    is_join = _puts(scene.later[-1], card, top) and card.suit is top.suit
    return _comes_before_the_deal(scene, card) and is_join and not _were_joined(scene, card, top)
