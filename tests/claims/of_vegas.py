"""The checks of the claims that Vegas adds to Klondike's."""

from tests.claims.checking import checks
from tests.claims.of_klondike import (
    DRAW,
    fits,
    in_the_next_pass,
    is_played_before_a_draw,
    may_be_hidden,
    wait,
)


@checks("vegas.reason.scores")
def scores(scene, n):
    """The points are those of the very move that is lit, and not of one after it."""
    rules, move = scene.rules, scene.plan[0].move
    return len(scene.plan) == 1 and rules.score(0, move, rules.effect(scene.start, move)) == n


@checks("vegas.reason.costs")
def costs(scene, n):
    """The plan takes a card back from a foundation, and the score falls by that much each time."""
    rules = scene.rules
    backs = [step for step in scene.plan if rules.home(step.after) < rules.home(step.before)]
    return {rules.score(0, move, rules.effect(before, move)) for before, move, _ in backs} == {-n}


@checks("vegas.why.last_pass")
def take_in_the_last_pass(scene, card):
    return is_played_before_a_draw(scene, card) and not scene.rules.turns_left(scene.start)


@checks("vegas.why.regroups")
def regroups(scene, card):
    taken, left = (in_the_next_pass(scene, each) for each in (scene.later[-1].after, scene.start))
    return is_played_before_a_draw(scene, card) and taken - left


@checks("vegas.why.look_first")
def look_first(scene, card, top):
    last = scene.later[-1]
    is_turned_up = last.card == card and last.turns_up and all(step.card for step in scene.later)
    is_waiting = scene.start.top("w") == top and not scene.moves_of(top, scene.start)
    places = [
        each
        for each in may_be_hidden(scene)
        if fits(top, each) or (each.suit is top.suit and each.rank + 1 == top.rank)
    ]
    return scene.rival.move == DRAW and is_turned_up and is_waiting and places


checks("vegas.clash.pass_over")(wait)
