"""Games as ordinary people play them. This also runs inside Pyodide."""

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.formats.records import Record

SLIPS = 8
"""A clumsy player makes any move that gains something, once in this many turns."""


def clumsy_game(mode, number):
    """Returns a game that the instant hint plays to its end, with a slip now and then."""
    rules, advisor, random = mode.rules, mode.advisor, random_words(number)
    position, moves = rules.set_up(rules.deal(number)), []
    while line := complete(advisor.hint(position)):
        gains = [
            move
            for move in rules.legal_moves(position)
            if move.target and advisor.is_progress(position, rules.apply(position, move))
        ]
        if gains and not (next(random) >> 8) % SLIPS:
            line = (gains[(next(random) >> 8) % len(gains)],)
        for move in line:
            position = rules.apply(position, move)
            moves.append(move)
    return Record(mode, rules.deal(number), tuple(moves))
