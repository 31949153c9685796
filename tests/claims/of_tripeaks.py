"""The checks of the claims of TriPeaks."""

from tests.claims.checking import checks


def _turned(step):
    return sum(step.before.hidden.values()) - sum(step.after.hidden.values())


def _in_sight(position):
    return [card for n in range(1, 29) for card in position.face_up(f"t{n}")]


def _runs(scene, step):
    """Yields every run that begins with a step, among the cards that show at the start."""
    yield [step]
    for following in scene.steps(step.after):
        if following.card in _in_sight(scene.start):
            yield from ([step, *rest] for rest in _runs(scene, following))


def _is_choice(scene, card, other):
    return (scene.plan[0].card, scene.rival.card) == (card, other)


def _held_up(scene, slot):
    under = {name for name, over in scene.rules.covers.items() if slot in over}
    return under.union(*(_held_up(scene, name) for name in under))


@checks("tripeaks.reason.two")
def two(scene):
    return _turned(scene.last) == 2


@checks("tripeaks.reason.follows")
def follows(scene, card):
    return card in _in_sight(scene.start) and scene.moves_of(card, scene.end)


@checks("tripeaks.reason.peak")
def peak(scene):
    return scene.last.move.source in ("t1", "t2", "t3")


@checks("tripeaks.nudge.fits")
def fits(scene):
    return scene.last.move.target == "w"


@checks("tripeaks.clash.draw")
def before_the_draw(scene, card):
    return scene.rival.move.action and scene.moves_of(card, scene.start)


@checks("tripeaks.run.longer")
def longer(scene, n, fewer, card, other):
    lengths = [max(map(len, _runs(scene, step))) for step in (scene.plan[0], scene.rival)]
    return _is_choice(scene, card, other) and lengths == [n, fewer] and n > fewer


@checks("tripeaks.turn.only")
def only_way_to_turn_up(scene, card, other):
    turns = [any(_turned(run[-1]) for run in _runs(scene, s)) for s in (scene.plan[0], scene.rival)]
    return _is_choice(scene, card, other) and turns == [True, False]


@checks("tripeaks.turn.more")
def turns_up_more(scene, card, other):
    return _is_choice(scene, card, other) and _turned(scene.plan[0]) > _turned(scene.rival)


@checks("tripeaks.dig.choose")
def holds_up_more(scene, card, other):
    more, fewer = (len(_held_up(scene, step.move.source)) for step in (scene.plan[0], scene.rival))
    return _is_choice(scene, card, other) and more > fewer


@checks("tripeaks.spread.double")
def double(scene, card, other):
    ranks = [each.rank for each in _in_sight(scene.start)]
    return _is_choice(scene, card, other) and ranks.count(card.rank) > 1 == ranks.count(other.rank)
