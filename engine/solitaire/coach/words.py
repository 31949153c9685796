"""Moves and verdicts, put into words."""

from solitaire.mode import Mode
from solitaire.position import Line, Move, Position, ends
from solitaire.solvers.outcome import Verdict
from solitaire.text import tr


def name_move(mode: Mode, position: Position, move: Move) -> str:
    """As in "9 of clubs onto 10 of hearts", or "Shift"."""
    target = ends(move)[1]
    if not target:
        return tr(next(action.label for action in mode.table.actions if action.move == move))
    card = mode.rules.carried(position, move)[0]
    top = position.top(target)
    if top and target not in mode.rules.foundations:
        return tr("{card} onto {top}", card=card.name, top=top.name)
    return tr("{card} to {pile}", card=card.name, pile=tr(mode.table.label(target)))


def announce(mode: Mode, position: Position, move: Move) -> str:
    """What a move did, for a screen reader."""
    source, target = ends(move)
    if not target:
        return mode.advisor.narrate(position, move) or f"{name_move(mode, position, move)}."
    uncovered = mode.rules.apply(position, move).top(source)
    news = (
        tr("{card} is now on top.", card=uncovered.name) if uncovered else tr("The pile is empty.")
    )
    return f"{name_move(mode, position, move)}. {news}"


def advise(mode: Mode, position: Position, line: Line) -> str:
    """The first move of a line, and what it is for."""
    text = f"{name_move(mode, position, line[0])}."
    if reason := mode.advisor.reason(position, line[0]):
        return f"{text} {reason}"
    after = position
    for move in line:
        source, target = ends(move)
        # Name only a card that the player can see, or can come to by drawing.
        if target and mode.advisor.reason(after, move) and source not in mode.rules.foundations:
            card = mode.rules.carried(after, move)[0].name
            return f"{text} {tr('It leads to playing the {card}.', card=card)}"
        after = mode.rules.apply(after, move)
    return f"{text} {tr('It prepares a later move.')}"


def tell(verdict: Verdict) -> str:
    if verdict is Verdict.WINNABLE:
        return tr("Yes, this game can still be won.")
    if verdict is Verdict.UNWINNABLE:
        return tr("No, this game can no longer be won.")
    return tr("Not sure: no win was found, and no proof that there is none.")
