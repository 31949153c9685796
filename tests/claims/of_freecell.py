"""The checks of FreeCell's claims."""

from solitaire.core.position import Role
from tests.claims.checking import checks


def _empty(scene, position, role):
    return sum(not position.piles[name] for name in scene.rules.piles_in(role))


def _cells(scene, position):
    return _empty(scene, position, Role.CELL)


def _spaces(scene, position):
    return _empty(scene, position, Role.COLUMN)


def _longest_run(scene, position):
    """Returns how many cards may move at once, as the rule book puts it."""
    return (_cells(scene, position) + 1) * 2 ** _spaces(scene, position)


def _cover(position, card):
    """Returns the number of cards on a card in a column, or None if it is in no column."""
    for name, pile in position.piles.items():
        if card in pile and position.roles[name] is Role.COLUMN:
            return len(pile) - 1 - pile.index(card)
    return None


def _is_due(scene, card, position):
    home = [each for name in scene.rules.foundations for each in position.piles[name]]
    return sum(each.suit is card.suit for each in home) == card.rank - 1


def _is_dug(scene, card):
    """Returns whether the plan takes cards off this one, which stays where it is."""
    before, after = _cover(scene.start, card), _cover(scene.end, card)
    is_under = card in scene.end.piles[scene.last.move.source]
    return is_under and after < before


def _digs_toward(scene, card):
    return _is_dug(scene, card) and _cover(scene.end, card) > 0


def _builds(step, card, top):
    return (step.card, step.onto, step.target_role) == (card, top, Role.COLUMN)


def _parks(step, card):
    return step.card == card and step.target_role is Role.CELL


def _fills_space(step, card):
    return step.card == card and step.target_role is Role.COLUMN and not step.onto


def _begins_with_the_plan(scene):
    return scene.later[0].after == scene.plan[0].after


def _wins_a_space(scene):
    return _spaces(scene, scene.later[-1].after) > _spaces(scene, scene.start)


def _leaves(scene, card):
    """Returns whether the rival moves this card, and the later moves do not."""
    source = scene.rival.move.source
    return scene.rival.card == card and all(card in s.after.piles[source] for s in scene.later)


def _is_stranded(scene, card):
    return _parks(scene.rival, card) and not scene.moves_of(card, scene.rival.after)


def _keeps_the_cells(scene):
    return _cells(scene, scene.plan[0].after) >= _cells(scene, scene.start)


@checks("freecell.reason.space")
def space(scene, n, before):
    runs = _longest_run(scene, scene.start), _longest_run(scene, scene.end)
    is_emptied = _spaces(scene, scene.end) > _spaces(scene, scene.start)
    return is_emptied and runs == (before, n) and before < n <= 12


@checks("freecell.reason.space_for")
def space_for(scene, card):
    is_emptied = _spaces(scene, scene.end) > _spaces(scene, scene.start)
    targets = [step.move.target for step in scene.moves_of(card, scene.end)]
    return is_emptied and scene.last.move.source in targets


@checks("freecell.reason.digs_home")
def digs_home(scene, card, n):
    is_due = _is_due(scene, card, scene.end)
    return _digs_toward(scene, card) and _cover(scene.end, card) == n and is_due


@checks("freecell.reason.digs_follow")
def digs_follow(scene, card, other):
    gone = [step.card for step in scene.later[1:] if step.goes_home]
    follows = scene.later[-1].onto == other and other in gone and gone[-1] == card
    return _digs_toward(scene, card) and _begins_with_the_plan(scene) and follows


@checks("freecell.reason.digs_onto")
def digs_onto(scene, card, top):
    is_built = _begins_with_the_plan(scene) and _builds(scene.later[-1], card, top)
    return _digs_toward(scene, card) and is_built


@checks("freecell.reason.digs_place")
def digs_place(scene, top, card):
    is_built = _begins_with_the_plan(scene) and _builds(scene.later[-1], card, top)
    return _digs_toward(scene, top) and is_built


@checks("freecell.reason.prepares")
def prepares(scene, card):
    target = scene.last.move.target
    is_there = scene.later[-1].move.target == target and _begins_with_the_plan(scene)
    return is_there and _builds(scene.later[-1], card, scene.end.top(target))


@checks("freecell.reason.uncovers")
def uncovers(scene, card):
    return _is_dug(scene, card) and _cover(scene.end, card) == 0


@checks("freecell.reason.clears")
def clears(scene, n):
    return _begins_with_the_plan(scene) and len(scene.later) == n + 1 and _wins_a_space(scene)


@checks("freecell.reason.room")
def room(scene, card):
    moves = scene.moves_of(card, scene.end)
    return any(step.move.count > _longest_run(scene, scene.start) for step in moves)


@checks("freecell.reason.cell", "freecell.nudge.cell")
def cell(scene):
    return _cells(scene, scene.end) > _cells(scene, scene.start)


@checks("freecell.reason.cell_for")
def cell_for(scene, card):
    can_park = any(_parks(step, card) for step in scene.moves_of(card, scene.end))
    return can_park and not _cells(scene, scene.start)


@checks("freecell.nudge.space")
def can_win_a_space(scene):
    return _begins_with_the_plan(scene) and _wins_a_space(scene)


@checks("freecell.nudge.dig")
def get_at(scene, card):
    return _is_dug(scene, card)


@checks("freecell.parent.keep")
def keep_parent(scene, card, other):
    is_sent_home = scene.rival.goes_home and scene.rival.card == card
    return is_sent_home and _builds(scene.later[-1], other, card)


@checks("freecell.cells.unload")
def unload(scene, other, top, card):
    is_freed = _cells(scene, scene.plan[0].after) > _cells(scene, scene.rival.after)
    return _builds(scene.plan[0], other, top) and _builds(scene.rival, card, top) and is_freed


@checks("freecell.cells.build")
def build(scene, card, top):
    is_longer = _longest_run(scene, scene.plan[0].after) > _longest_run(scene, scene.rival.after)
    return _parks(scene.rival, card) and _builds(scene.plan[0], card, top) and is_longer


@checks("freecell.cells.last")
def last_cell(scene, card):
    is_last = _parks(scene.rival, card) and _cells(scene, scene.start) == 1
    return is_last and _keeps_the_cells(scene) and _longest_run(scene, scene.rival.after) == 1


@checks("freecell.cells.stranded")
def stranded(scene, card):
    return _is_stranded(scene, card) and _keeps_the_cells(scene)


@checks("freecell.cells.way_out")
def way_out(scene, other, card, n):
    out = scene.later[-1]
    comes_out = out.card == other and out.source_role is Role.CELL and len(scene.later) == n + 1
    return _parks(scene.plan[0], other) and _is_stranded(scene, card) and comes_out


@checks("freecell.cells.save")
def save_cell(scene, other, dug):
    step = scene.later[-1]
    takes_it = scene.rival.target_role is Role.CELL and not _cells(scene, scene.rival.after)
    is_for_other = _parks(step, other) and not _cells(scene, step.after)
    is_under = dug in step.after.piles[step.move.source]
    return takes_it and scene.rival.card != other and is_for_other and is_under


@checks("freecell.space.win")
def win_space(scene, card, n):
    return _leaves(scene, card) and len(scene.later) == n and _wins_a_space(scene)


@checks("freecell.space.keep")
def keep_space(scene, card, before, n):
    runs = _longest_run(scene, scene.start), _longest_run(scene, scene.rival.after)
    is_kept = _spaces(scene, scene.start) == 1 and _spaces(scene, scene.plan[0].after)
    is_shorter = n < min(before, _longest_run(scene, scene.plan[0].after))
    return _fills_space(scene.rival, card) and is_kept and runs == (before, n) and is_shorter


@checks("freecell.space.high")
def high_card(scene, other, card):
    is_choice = _fills_space(scene.plan[0], other) and _fills_space(scene.rival, card)
    return is_choice and _spaces(scene, scene.start) == 1 and other.rank > card.rank


@checks("freecell.dig.bury")
def bury(scene, card, low):
    is_over = scene.rival.card == card and low in scene.start.piles[scene.rival.move.target]
    return is_over and scene.rival.target_role is Role.COLUMN and _is_due(scene, low, scene.start)


@checks("freecell.dig.first")
def dig_first(scene, card, low, n):
    last = scene.later[-1]
    is_home = last.goes_home and last.card == low and len(scene.later) == n
    return _leaves(scene, card) and _cover(scene.start, low) and is_home
