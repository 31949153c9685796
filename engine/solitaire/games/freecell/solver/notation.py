"""The translation of the solver's plays into real moves."""

from collections.abc import Iterable

from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.games.freecell.rules import CELLS, COLUMNS, empty, homes_for
from solitaire.games.freecell.solver.board import CELL, HOME, SPACE, Play, code


def spelled(position: Position, plays: Iterable[Play]) -> Line:
    places = {code(card): name for name, pile in position.piles.items() for card in pile}
    line = []
    for card, place in plays:
        source = places[card]
        codes = [*map(code, position.piles[source])]
        run = codes[codes.index(card) :]
        if place == HOME:
            move = Move(source, homes_for(position, position.piles[source][-1])[0])
        elif place == CELL:
            move = Move(source, empty(position, CELLS)[0])
        elif place == SPACE:
            move = Move.to_space(source, empty(position, COLUMNS)[0], len(run))
        else:
            move = Move(source, places[place], len(run))
        places |= dict.fromkeys(run, move.target)
        position = position.moving(move)
        line.append(move)
    return tuple(line)
