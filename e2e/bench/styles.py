"""Simulated players of different styles, and the ways in which a player may lean on the app.

A style is a function of a mode, a position and random numbers. It returns its next moves, or none
when it gives up.
"""

from solitaire.analysis.advice import estimate, fair_advice
from solitaire.core.search import complete
from solitaire.core.steps import step_of, steps_of
from solitaire.games.crescent.careful import CarefulCrescentPlayer

MOST_MOVES = 600
HINTS = 3
PATIENCE = 60
"""The hasty player gives up after looking through this many positions for a gain."""


def one_in(count, luck):
    return not (next(luck) >> 8) % count


def any_of(choices, luck):
    return choices[(next(luck) >> 8) % len(choices)]


def gains(mode, position):
    rules = mode.rules
    return [
        move
        for move in rules.legal_moves(position)
        if move.target and mode.advisor.is_progress(position, rules.apply(position, move))
    ]


def advised(mode, position, _luck):
    return complete(fair_advice(mode, position)).line


def instant(mode, position, _luck):
    return complete(mode.advisor.hint(position))


def hasty(mode, position, luck):
    """Takes any gain that is at hand, or else the nearest that it can see, or else an action."""
    if at_hand := gains(mode, position):
        return (any_of(at_hand, luck),)

    def is_gain(after):
        return after.redeals == position.redeals and mode.advisor.is_progress(position, after)

    line = complete(mode.advisor.search(position, is_gain, PATIENCE)).line
    steps = (step_of(mode.rules, position, move) for move in mode.rules.legal_moves(position))
    actions = (s.move for s in steps if s.move.action and (s.reveals or not s.is_browsing))
    return line or tuple(actions)[:1]


def careful(width=None):
    """Returns a style that plays up to each redeal by one plan, with so many lines in mind."""

    def style(mode, position, luck):
        player = CarefulCrescentPlayer(width) if width else mode.careful_player
        line = complete(player.play(position, luck))
        return line or tuple(m for m in mode.rules.legal_moves(position) if m.action)[:1]

    return style


def phase_by_phase(style):
    def shortened(mode, position, luck):
        line = style(mode, position, luck)
        return line[: next((n for n, move in enumerate(line, 1) if move.action), None)]

    return shortened


def mixed(one, other):
    return lambda mode, position, luck: any_of((one, other), luck)(mode, position, luck)


def slipping(style, count):
    """Returns the style with any gain in place of its own choice, once in so many turns."""

    def clumsy(mode, position, luck):
        at_hand = gains(mode, position) if one_in(count, luck) else ()
        return (any_of(at_hand, luck),) if at_hand else style(mode, position, luck)

    return clumsy


def styles_of(mode):
    if mode.game == "Crescent":
        return {
            "hasty": hasty,
            "one line in mind": careful(1),
            "careful, or else the instant hint": mixed(phase_by_phase(careful(3)), instant),
            "careful": careful(2),
            "four lines, a phase at a time": phase_by_phase(careful(4)),
            "eight lines in mind": careful(8),
        }
    plain = {"hasty": hasty, "clumsy": slipping(instant, 8), "the instant hint": instant}
    if mode.careful_player:
        return plain | {"careful": careful()}
    return plain | {
        "half advice": mixed(advised, instant),
        "advice with slips": slipping(advised, 8),
    }


def plain(game, style, luck, after_step=lambda step: None):
    """Plays on alone, until the game is won or the style gives up."""
    mode = game.mode
    while game.count < MOST_MOVES and not game.is_won:
        if not (line := style(mode, game.position, luck)):
            return
        for step in steps_of(mode.rules, game.position, line):
            game.play(step.move)
            after_step(step)
            if game.position != step.after:
                break


def with_hints(game, style, luck):
    """Plays alone for a while, or until stuck, and then follows a few hints."""
    alone, hints = 10 + game.deal.number * 37 % 150, iter(range(HINTS))

    def leaning(mode, position, luck):
        if game.count < alone and not game.standing.aided and (line := style(mode, position, luck)):
            return line[: alone - game.count]
        game.note_aid()
        return next((instant(mode, position, luck) for _ in hints), ())

    plain(game, leaning, luck)


def with_undo(game, style, luck):
    """Takes back a move that turns up a bad card, and in an open game, a phase that goes badly."""
    mode, tried, start = game.mode, set(), 0

    def chance(position):
        return complete(estimate(mode, position))

    def take_back(step):
        nonlocal start
        if step.reveals and step.before not in tried:
            tried.add(step.before)
            others = [move for move in gains(mode, step.before) if move != step.move]
            if others and chance(step.after) < chance(step.before):
                game.undo()
                game.play(any_of(others, luck))
        elif mode.careful_player and step.after.redeals < step.before.redeals:
            begun = game.history.positions[start]
            if begun not in tried and chance(step.after) < chance(begun):
                tried.add(begun)
                game.jump_back(start)
            start = game.count

    plain(game, style, luck, take_back)


def with_restarts(game, style, luck):
    """Plays a lost deal once more."""
    plain(game, style, luck)
    if not game.is_won:
        game.restart()
        plain(game, style, luck)
