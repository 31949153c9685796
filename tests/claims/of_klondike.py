"""The checks of Klondike's claims."""

from solitaire.core.cards import DECK, KING
from solitaire.core.moves import Move
from tests.claims.checking import checks

DRAW = Move.named("draw")
COLUMNS = [f"t{n}" for n in range(1, 8)]


def fits(card, top):
    return card.red != top.red and card.rank + 1 == top.rank


def drawing(scene, position):
    """Returns the positions that drawing alone leads to, this one first."""
    found = [position]
    while DRAW in scene.rules.legal_moves(position):
        if (position := scene.rules.apply(position, DRAW)) in found:
            break
        found.append(position)
    return found


def coming_up(scene, position):
    return {each.top("w") for each in drawing(scene, position)} - {None}


def in_the_next_pass(scene, position):
    """Returns the cards that come up after the waste is next turned over."""
    turned = (each for each in drawing(scene, position)[1:] if not each.piles["w"])
    fresh = next(turned, None) if position.piles["w"] else position
    return coming_up(scene, fresh) if fresh else set()


def may_be_hidden(scene):
    """Returns the cards that may lie hidden in a column, for all that the player knows."""
    start = scene.start
    hidden = [card for name in COLUMNS for card in start.piles[name][: start.hidden[name]]]
    return hidden and [*hidden, *(start.piles["s"] if start.is_stock_secret else ())]


def hidden_under(position, card):
    """Returns the number of hidden cards that this card lies directly on."""
    return sum(position.hidden[n] for n in COLUMNS if position.face_up(n)[:1] == (card,))


def _like(scene, position, step):
    """Returns the steps that take a step's card home or to a column as it did, after any draws.

    A player cannot count on the card that the rival turns up.
    """
    unseen = scene.rival.move.source if scene.rival and scene.rival.turns_up else None
    tries = (s for each in drawing(scene, position) for s in scene.moves_of(step.card, each))
    return [s for s in tries if s.goes_home == step.goes_home and s.move.target != unseen]


def _played_out(scene, position, steps):
    """Returns the position after those of the steps that can be made."""
    for step in steps:
        if step.card and (alike := _like(scene, position, step)):
            position = ([each for each in alike if each.onto == step.onto] or alike)[0].after
    return position


def _after_the_rival(scene):
    """Returns the position in which the last later move is due, if the rival is made first."""
    rival = scene.rival
    own = (rival.card, rival.move.source, rival.goes_home)
    steps = [s for s in scene.later[:-1] if (s.card, s.move.source, s.goes_home) != own]
    return _played_out(scene, rival.after, steps)


def _is_ruled_out(scene):
    return not _like(scene, _after_the_rival(scene), scene.later[-1])


def _takes_the_place_of(scene, step):
    rival = scene.rival
    is_in_columns = rival.move.target in COLUMNS and step.move.target in COLUMNS
    return is_in_columns and rival.onto == step.onto and rival.card != step.card


def _follows_the_plan(scene):
    return scene.later[: len(scene.plan)] == scene.plan


def _can_turn_up(scene, card, position):
    return any(step.turns_up for step in scene.moves_of(card, position))


@checks("klondike.reason.last_hidden")
def last_hidden(scene):
    return sum(scene.start.hidden.values()) == 1 and not any(scene.end.hidden.values())


@checks("klondike.reason.last_in_column")
def last_in_column(scene):
    return hidden_under(scene.start, scene.last.card) == 1


@checks("klondike.reason.deepest", "klondike.nudge.deepest")
def deepest(scene):
    *_, second, most = sorted(scene.start.hidden.values())
    return hidden_under(scene.start, scene.last.card) == most > second


@checks("klondike.reason.safe")
def safe(scene):
    home = [card for name in scene.rules.foundations for card in scene.start.piles[name]]
    card = scene.last.card
    return scene.last.goes_home and all(each in home for each in DECK if fits(each, card))


@checks("klondike.reason.last_call")
def lost_by_a_draw(scene):
    start, card = scene.start, scene.last.card
    if card != start.top("w") or DRAW not in scene.rules.legal_moves(start):
        return False
    return card not in coming_up(scene, scene.rules.apply(start, DRAW))


@checks("klondike.reason.then_turns_up")
def then_turns_up(scene, card):
    return _can_turn_up(scene, card, scene.end) and not (
        {s.onto for s in scene.moves_of(card, scene.end)}
        <= {s.onto for s in scene.moves_of(card, scene.start)}
    )


@checks("klondike.reason.step_toward", "klondike.nudge.goal")
def step_toward(scene, card):
    last, sequel = scene.later[-1], scene.later[len(scene.plan) :]
    is_reached = last.card == card and last.turns_up and hidden_under(scene.start, card)
    is_open_anyway = hidden_under(_played_out(scene, scene.start, sequel), card) == 0
    return _follows_the_plan(scene) and is_reached and not is_open_anyway


@checks("klondike.reason.toward_a_card")
def toward_a_card(scene):
    return step_toward(scene, scene.later[-1].card)


@checks("klondike.reason.empties_for_king")
def empties_for_king(scene):
    return scene.last.empties and (scene.last.onto or scene.last.goes_home)


@checks("klondike.reason.empties_for")
def empties_for(scene, card):
    last = scene.later[-1]
    is_used = last.card == card and last.move.target == scene.last.move.source and not last.onto
    return _follows_the_plan(scene) and scene.last.empties and is_used


@checks("klondike.reason.within_reach")
def within_reach(scene, card):
    return card in coming_up(scene, scene.end) - coming_up(scene, scene.start)


@checks("klondike.reason.place_for_drawn")
def place_for_drawn(scene, card):
    target = scene.last.move.target
    is_new_place = target in COLUMNS and fits(card, scene.end.top(target))
    return is_new_place and card in coming_up(scene, scene.end) and card != scene.end.top("w")


@checks("klondike.reason.comes_down")
def comes_down(scene, card, other):
    is_brought = any(s.card == card and s.move.source[0] == "f" for s in scene.plan)
    last = scene.later[-1]
    return is_brought and (last.card, last.onto) == (other, card) and last.move.target in COLUMNS


@checks("klondike.nudge.down")
def down(scene):
    return any(scene.rules.home(step.after) < scene.rules.home(step.before) for step in scene.plan)


@checks("klondike.nudge.stock")
def stock(scene):
    return scene.plan[0].move == DRAW


@checks("klondike.nudge.prepare")
def prepare(scene):
    is_drawn = scene.last.move.source == "w" and scene.last.card != scene.start.top("w")
    return scene.plan[0].card and is_drawn


@checks("klondike.why.deepest")
def deeper(scene, other, card, n, few):
    rival, last = scene.rival, scene.later[-1]
    are_dug = rival.card == card and rival.turns_up and last.card == other and last.turns_up
    counts = hidden_under(scene.start, other), hidden_under(scene.start, card)
    return are_dug and counts == (n, few) and n > few and _is_ruled_out(scene)


def _is_kept_for(scene, top, other):
    last = scene.later[-1]
    is_wanted = (last.card, last.onto) == (other, top) and _takes_the_place_of(scene, last)
    return is_wanted and _is_ruled_out(scene)


@checks("klondike.why.place_turns_up")
def place_turns_up(scene, top, other):
    return _is_kept_for(scene, top, other) and scene.later[-1].turns_up


@checks("klondike.why.place_uncovers")
def place_uncovers(scene, top, other, under):
    return _is_kept_for(scene, top, other) and scene.later[-1].uncovered == under


@checks("klondike.why.place_empties")
def place_empties(scene, top, other):
    return _is_kept_for(scene, top, other) and scene.later[-1].empties


@checks("klondike.why.king_turns_up")
def king_turns_up(scene, other):
    return _is_kept_for(scene, None, other) and scene.later[-1].turns_up


@checks("klondike.why.king_colour")
def king_colour(scene, card):
    last = scene.later[-1]
    kings = [step.card for step in scene.later if step.card and _takes_the_place_of(scene, step)]
    is_for_the_queen = last.onto in kings and last.onto.red != card.red
    return scene.rival.card == card and card.rank == KING and is_for_the_queen


@checks("klondike.why.king_for_queen")
def king_for_queen(scene, other, queen, card):
    last = scene.later[-1]
    is_built = (last.card, last.onto) == (queen, other) and fits(queen, other)
    return is_built and not fits(queen, card) and king_colour(scene, card)


@checks("klondike.why.king_later")
def king_later(scene):
    rival, piles = scene.rival, scene.start.piles
    colours = {card.red for card in piles["s"] + piles["w"] if card.rank == KING}
    is_filled = rival.move.target in COLUMNS and not rival.onto
    return is_filled and len(colours) == 2 and not scene.start.is_stock_secret


@checks("klondike.why.home_buries")
def home_buries(scene, card, other):
    last = scene.later[-1]
    is_buried = other in scene.rival.after.piles[scene.rival.move.target][:-1]
    comes_down = last.card == other and last.move.source[0] == "f"
    is_sent_home = scene.rival.goes_home and scene.rival.card == card
    return is_sent_home and is_buried and comes_down and _is_ruled_out(scene)


@checks("klondike.why.cover")
def cover(scene, top):
    last, rival = scene.later[-1], scene.rival
    is_covered = rival.onto == top and rival.move.target in COLUMNS
    return is_covered and last.card == top and last.goes_home and _is_ruled_out(scene)


@checks("klondike.why.cover_turns_up")
def cover_turns_up(scene, top):
    return cover(scene, top) and scene.later[-1].turns_up


def _is_put_on(scene, card, top):
    rival = scene.rival
    return (rival.card, rival.onto) == (card, top) and rival.move.target in COLUMNS


@checks("klondike.why.wait")
def wait(scene, card, top):
    is_wanted = any(fits(each, top) for each in may_be_hidden(scene))
    return _is_put_on(scene, card, top) and scene.rival.move.source == "w" and is_wanted


@checks("klondike.why.no_king")
def no_king(scene, card, top):
    to_come = [*may_be_hidden(scene), *scene.start.piles["s"], *scene.start.piles["w"]]
    is_wanted = any(fits(each, top) for each in to_come)
    is_left = all(step.card != card for step in scene.plan)
    return _is_put_on(scene, card, top) and scene.rival.empties and is_wanted and is_left


@checks("klondike.why.order")
def order(scene, card):
    rival = scene.rival
    before, after = (in_the_next_pass(scene, each) for each in (rival.before, rival.after))
    return rival.card == card and rival.move.source == "w" and before - {card} != after


def _is_taken(scene, card):
    return any(step.card == card and step.move.source == "w" for step in scene.later)


@checks("klondike.why.order_loses")
def order_loses(scene, card, other):
    lost = coming_up(scene, scene.start) - coming_up(scene, scene.rival.after)
    return order(scene, card) and other in lost and other != card and _is_taken(scene, other)


@checks("klondike.why.order_loses_later")
def order_loses_later(scene, card, other, first):
    taken = [step.card for step in scene.later if step.move.source == "w" and step.card != card]
    is_lost = other not in coming_up(scene, _after_the_rival(scene))
    return order(scene, card) and taken[-2:] == [first, other] and is_lost


@checks("klondike.why.order_changes")
def order_changes(scene, card):
    steps = [s for s in scene.later if s.move.source == "w" and _takes_the_place_of(scene, s)]
    is_lost = scene.later[-1].card not in coming_up(scene, _after_the_rival(scene))
    return scene.rival.card == card and steps and is_lost


@checks("klondike.why.order_gains")
def order_gains(scene, card, other, wanted):
    is_kept = any(s.card == other and _takes_the_place_of(scene, s) for s in scene.later[:-1])
    is_reached = scene.later[-1].card == wanted and _is_taken(scene, wanted)
    return is_kept and _is_taken(scene, other) and is_reached and order_changes(scene, card)


def is_played_before_a_draw(scene, card):
    is_on_top = scene.rival.move == DRAW and scene.start.top("w") == card
    return is_on_top and scene.later[-1].card == card


@checks("klondike.why.last_call")
def last_call(scene, card):
    is_gone = card not in coming_up(scene, scene.rival.after)
    return is_played_before_a_draw(scene, card) and is_gone
