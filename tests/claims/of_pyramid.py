"""The checks of Pyramid's claims."""

from functools import cache
from itertools import combinations

from tests.claims.checking import checks

PLACES = [(row, place) for row in range(7) for place in range(row + 1)]


def _pyramid(position):
    """Returns the row and the place of each card that is left."""
    return {card: at for n, at in enumerate(PLACES, 1) for card in position.piles[f"t{n}"]}


def _lies_over(at, other):
    return at[0] > other[0] and 0 <= at[1] - other[1] <= at[0] - other[0]


def _free(cards):
    return {
        card for card, at in cards.items() if not any(_lies_over(o, at) for o in cards.values())
    }


def _freed(scene):
    return _free(_pyramid(scene.end)) - _free(_pyramid(scene.last.before))


def _gone(step):
    return set(step.after.piles["f1"]) - set(step.before.piles["f1"])


def _spares(position):
    return position.piles["s"] + position.piles["w"]


def _held_up(position, card):
    cards = _pyramid(position)
    return sum(_lies_over(cards[card], at) for at in cards.values()) if card in cards else 0


def _can_be_paired_off(position):
    """Returns whether the pyramid could be cleared if every spare card were at hand."""
    places = _pyramid(position)

    @cache
    def can_clear(left, spares):
        free = _free({card: places[card] for card in left})
        if kings := {card for card in free if card.rank == 13}:
            return can_clear(left - kings, spares)
        pairs = [{a, b} for a, b in combinations(free, 2) if a.rank + b.rank == 13]
        singles = [(c, spares.index(13 - c.rank)) for c in free if 13 - c.rank in spares]
        return (
            not left
            or any(can_clear(left - pair, spares) for pair in pairs)
            or any(can_clear(left - {c}, spares[:n] + spares[n + 1 :]) for c, n in singles)
        )

    return can_clear(frozenset(places), tuple(sorted(card.rank for card in _spares(position))))


@checks("pyramid.reason.frees")
def frees(scene, card):
    return card in _freed(scene)


@checks("pyramid.reason.frees_many")
def frees_many(scene, n):
    return len(_freed(scene)) == n


@checks("pyramid.reason.frees_pair")
def frees_pair(scene, card, other):
    return card in _freed(scene) and {card, other} in map(_gone, scene.steps(scene.end))


@checks("pyramid.reason.two", "pyramid.nudge.within")
def two_at_once(scene):
    return len(_gone(scene.last) & _pyramid(scene.start).keys()) == 2


@checks("pyramid.nudge.king")
def king(scene):
    return [card.rank for card in _gone(scene.last)] == [13]


@checks("pyramid.nudge.spare")
def spare(scene):
    return _gone(scene.last) & {scene.start.top("s"), scene.start.top("w")}


@checks("pyramid.partner.last")
def last_partner(scene, card, other):
    cards, after = _pyramid(scene.rival.after), scene.rival.after
    rest = [each for each in (*cards, *_spares(after)) if each.rank + other.rank == 13]
    return (
        card in _gone(scene.rival)
        and card.rank + other.rank == 13
        and {other, *rest} <= cards.keys()
        and all(_lies_over(*sorted([cards[each], cards[other]], reverse=True)) for each in rest)
    )


@checks("pyramid.spares.keep")
def keep_spare(scene, card, other):
    is_spent = card in _gone(scene.rival) and card in _spares(scene.start)
    return is_spent and other in _pyramid(scene.rival.after) and card.rank + other.rank == 13


@checks("pyramid.within.save")
def save_spare(scene, spare, card, other):
    is_choice = (_gone(scene.rival), _gone(scene.later[-1])) == ({spare, card}, {card, other})
    return is_choice and spare in _spares(scene.start) and other in _pyramid(scene.start)


@checks("pyramid.dig.choose")
def choose(scene, card, other, taken):
    is_choice = (_gone(scene.rival), _gone(scene.later[-1])) == ({taken, card}, {card, other})
    return is_choice and _held_up(scene.start, other) > _held_up(scene.start, taken)


@checks("pyramid.now.waste")
def before_the_draw(scene, card, other):
    after = scene.rival.after
    is_lost = card == scene.start.top("w") and card not in (after.top("w"), after.top("s"))
    return scene.rival.move.action and is_lost and _gone(scene.later[-1]) == {card, other}


@checks("pyramid.clash.too_few")
def too_few(scene, card, other):
    is_played = _gone(scene.rival) == {card, other}
    return is_played and _can_be_paired_off(scene.start) > _can_be_paired_off(scene.rival.after)
