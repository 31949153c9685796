"""Moves as players publish them: columns `1` to `8`, cells `a` to `d`, and `h` for home.

The notation leaves two things open. Most solutions omit the safe moves home, which Microsoft's
game makes by itself, though some solvers list them. And a move to an empty column need not say
how many cards go. Legality settles both, with the usual meaning tried first.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.core.advisor import Advisor
from solitaire.core.faults import at_move, illegal_move
from solitaire.core.foreign import Remarks
from solitaire.core.messages import InputError, Message
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.games.freecell.rules import CELLS, COLUMNS, homes_for

_MOVE = re.compile(r"(?P<source>[1-8a-d])(?P<target>[1-8a-dh])(?:v(?P<count>[1-9a-d]))?")
"""A move. Freecell Solver may add `v` and the number of cards, in hexadecimal."""
_PILES = dict(zip("12345678abcd", (*COLUMNS, *CELLS), strict=True))
_MOST_RETRIES = 5_000

_HOMES_ADDED = Message(
    "freecell.moves.homes_added",
    "The moves were read in standard notation, and the safe moves home were added.",
)
_AS_WRITTEN = Message(
    "freecell.moves.as_written", "The moves were read in standard notation, and none was added."
)
_COUNT_CHOSEN = Message(
    "freecell.moves.count_chosen",
    "A move to an empty column took as many cards as the later moves allow.",
)


class _Step(NamedTuple):
    moves: Line
    """A written move, and the safe ones that follow it."""
    position: Position
    was_chosen: bool


def read(advisor: Advisor, start: Position, words: Sequence[str]) -> tuple[Line, Remarks] | None:
    """Returns the moves and how they were read, or None if the words are in another notation."""
    if not _MOVE.fullmatch(words[0]):
        return None
    furthest = 0
    for adds_homes in (True, False):
        steps, reached = _follow(advisor, start, words, adds_homes)
        if reached == len(words):
            line = tuple(move for step in steps for move in step.moves)
            remark = _HOMES_ADDED if len(line) > len(words) else _AS_WRITTEN
            return line, (remark, *[_COUNT_CHOSEN] * any(step.was_chosen for step in steps))
        furthest = max(furthest, reached)
    raise InputError(at_move(furthest + 1, illegal_move(words[furthest])))


def _follow(
    advisor: Advisor, start: Position, words: Sequence[str], adds_homes: bool
) -> tuple[list[_Step], int]:
    """Returns a step for each word, if they can all be played, and the most words that could be."""
    are_counted = any("v" in word for word in words)

    def steps_from(position: Position, word: str) -> Iterator[_Step]:
        meanings = _meanings(advisor, position, word, are_counted)
        for move in meanings:
            line, after = [move], position.moving(move)
            while adds_homes and (safe := next(iter(advisor.safe_moves(after)), None)):
                line.append(safe)
                after = after.moving(safe)
            yield _Step(tuple(line), after, len(meanings) > 1)

    steps: list[_Step] = []
    choices, furthest, retries = [steps_from(start, words[0])], 0, 0
    while choices and retries < _MOST_RETRIES:
        if step := next(choices[-1], None):
            steps.append(step)
            furthest = max(furthest, len(steps))
            if furthest == len(words):
                break
            choices.append(steps_from(step.position, words[len(steps)]))
        else:
            del choices[-1], steps[-1:]
            retries += 1
    return steps, furthest


def _meanings(advisor: Advisor, position: Position, word: str, are_counted: bool) -> list[Move]:
    """Returns the legal moves that a word may be, with the most cards first."""
    if not (found := _MOVE.fullmatch(word)) or not (card := position.top(_PILES[found["source"]])):
        return []
    source = _PILES[found["source"]]
    targets = homes_for(position, card)[:1] if found["target"] == "h" else [_PILES[found["target"]]]
    legal = advisor.rules.legal_moves(position)
    moves = [move for move in legal if move.source == source and move.target in targets]
    if found["count"] or (are_counted and len(moves) > 1):
        return [move for move in moves if move.count == int(found["count"] or "1", 16)]
    return moves[::-1]
