"""The checks of the claims that fit any game."""

from solitaire.core.position import Role
from solitaire.core.steps import is_same
from tests.claims.checking import checks


def _empty_columns(scene, position):
    return sum(not position.piles[name] for name in scene.rules.piles_in(Role.COLUMN))


def _places(scene, card, position):
    """Returns the cards in columns that this card can be put on."""
    return [s.onto for s in scene.moves_of(card, position) if s.target_role is Role.COLUMN]


def _can_go_on(scene, card, top, position):
    return any(is_same(top, each) for each in _places(scene, card, position))


@checks("reason.wins")
def wins(scene):
    return scene.rules.is_won(scene.end)


@checks("reason.turns_up", "nudge.turn_up")
def turns_up(scene):
    return sum(scene.end.hidden.values()) < sum(scene.start.hidden.values())


@checks("reason.empties_column", "nudge.empty_column")
def empties_column(scene):
    return _empty_columns(scene, scene.end) > _empty_columns(scene, scene.last.before)


@checks("reason.frees_for_home")
def frees_for_home(scene, card):
    return not scene.can_go_home(card, scene.start) and scene.can_go_home(card, scene.end)


@checks("reason.lets_follow")
def lets_follow(scene, card):
    follows = [s for s in scene.moves_of(card, scene.end) if is_same(s.onto, scene.last.card)]
    return scene.last.goes_home and any(step.goes_home for step in follows)


@checks("reason.makes_place")
def makes_place(scene, card):
    top = scene.end.top(scene.last.move.target)
    return _can_go_on(scene, card, top, scene.end) and not _can_go_on(scene, card, top, scene.start)


@checks("reason.uncovers_place")
def uncovers_place(scene, card):
    top = scene.last.uncovered
    return _can_go_on(scene, card, top, scene.end) and not _can_go_on(scene, card, top, scene.start)


@checks("reason.frees_onto")
def frees_onto(scene, card, top):
    return is_same(card, scene.last.uncovered) and _can_go_on(scene, card, top, scene.end)


@checks("nudge.home")
def home(scene):
    return scene.rules.home(scene.end) > scene.rules.home(scene.start)


@checks("nudge.suit")
def suit(scene, suit):
    return scene.last.card and scene.last.card.suit is suit


@checks("clash.keep_in_play")
def keep_in_play(scene, card, other):
    is_sent_home = scene.rival.goes_home and is_same(scene.rival.card, card)
    return is_sent_home and _can_go_on(scene, other, card, scene.later[-1].before)


@checks("clash.keep_place")
def keep_place(scene, top, other):
    is_covered = is_same(scene.rival.onto, top) and not is_same(scene.rival.card, other)
    return is_covered and _can_go_on(scene, other, top, scene.later[-1].before)


@checks("clash.move_first")
def move_first(scene, other):
    return is_same(scene.rival.onto, other) and is_same(scene.later[-1].card, other)


@checks("nudge.draw")
def time_to_draw(scene):
    return scene.plan[0].move.action == "draw"
