"""The tuner of each solver's cost function: its constants, its first guess and its loss."""

from contextlib import closing
from functools import partial

from solitaire.analysis.verdicts import solve
from solitaire.core.position import Position
from solitaire.core.search import Task, complete
from solitaire.core.solver import Verdict
from solitaire.games import find_mode
from solitaire.games.crescent.solver import cost as crescent_cost
from solitaire.games.crescent.solver.beam import Beam
from solitaire.games.crescent.solver.board import Board
from solitaire.games.freecell.solver import cost as freecell_cost
from solitaire.games.spider.solver import decide as spider_decide
from solitaire.games.spider.solver import weights as spider_weights
from solitaire.games.spider.solver.blind import best_plan
from solitaire.games.spider.solver.weights import Weights
from solitaire.search.meter import Meter
from training.tuning import Constant, Tuner

_SOLVING_BUDGET = 4_000
_CRESCENT_WIDTH, _CRESCENT_BUDGET = 5, 5_000
_BLIND_EFFORT = 60


def _work_to_win(name: str, position: Position) -> float:
    """Returns how many slices the solver runs for, or twice as many if it finds no win."""
    task, slices = Task(solve(find_mode(name), position, _SOLVING_BUDGET)), 1
    while not task.run(0):
        slices += 1
    return slices if task.result and task.result.verdict is Verdict.WINNABLE else 2 * slices


def _cards_left_in_crescent(position: Position) -> float:
    """Returns the fewest cards that one narrow sweep leaves."""
    # The lookup was filled on import, and other modules hold it, so it is refilled in place.
    lookup, shipped = crescent_cost.STAGE_COSTS, crescent_cost.STAGE_COSTS.copy()
    lookup[:] = map(crescent_cost.stage_cost, range(len(lookup)))
    try:
        with closing(Beam(Board.of(position))) as beam:
            complete(beam.sweep(_CRESCENT_WIDTH, Meter(_CRESCENT_BUDGET)))
        return beam.furthest.cards_left
    finally:
        lookup[:] = shipped


def _cards_left_blind(name: str, position: Position) -> float:
    """Returns the cards that a player who cannot peek leaves. A face-down card counts twice."""
    mode = find_mode(name)
    while plan := complete(best_plan(position, spider_weights.BLIND, _BLIND_EFFORT)):
        start = position
        for move in plan:
            position = mode.rules.apply(position, move)
            if mode.advisor.is_progress(start, position):
                break
    cards = position.card_count
    return cards - mode.rules.home(position) + sum(position.hidden.values())


CRESCENT = Tuner(
    "crescent-3",
    crescent_cost,
    {
        "EMPTY": Constant(start=0, nudge=100),
        "CARD": Constant(start=400, nudge=60),
        "LONE_CARD": Constant(start=0, nudge=100),
        "ONE_RUN": Constant(start=0, nudge=100),
        "LONE_TOP": Constant(start=0, nudge=100),
        "BREAK": Constant(start=200, nudge=60),
        "BREAKS_SQUARED": Constant(start=0, nudge=6),
        "LOWEST_BREAK": Constant(start=0, nudge=100),
        "SECOND_BREAK": Constant(start=0, nudge=100),
        "RING": Constant(start=0, nudge=100),
        "ZIGZAG": Constant(start=0, nudge=100),
        "LENGTH_SQUARED": Constant(start=0, nudge=6),
        "CORNER": Constant(start=0, nudge=100),
        "BREAK_IN_SUIT": Constant(start=0, nudge=100),
        "NEAR_MISS": Constant(start=0, nudge=100),
        "GAP_OPEN": Constant(start=0, nudge=100),
        "GAP_SQUARED": Constant(start=0, nudge=3),
        "GAP_OF_ONE": Constant(start=0, nudge=100),
        "MEETING": Constant(start=0, nudge=100),
        "LEFT_SQUARED": Constant(start=0, nudge=3),
        "FEWER_LEFT": Constant(start=0, nudge=30),
        "ONE_COMPLETE": Constant(start=0, nudge=100),
        "BOTH_COMPLETE": Constant(start=0, nudge=100),
    },
    _cards_left_in_crescent,
    "cards left by one narrow sweep",
)

FREECELL = Tuner(
    "freecell",
    freecell_cost,
    {
        "CARD": Constant(start=8, nudge=2),
        "COLUMN": Constant(start=0, nudge=3),
        "BREAK": Constant(start=0, nudge=2),
        "OVER_LOWER": Constant(start=0, nudge=2),
        "OVER_OWN_SUIT": Constant(start=0, nudge=1),
        "OVER_WANTED": Constant(start=0, nudge=1),
        "FULL_CELLS": Constant(start=(0, 8, 16, 24, 32), nudge=(0, 3, 3, 4, 5)),
    },
    partial(_work_to_win, "freecell"),
    "slices to a win",
)

_SPIDER_START = Weights._make([200] * len(Weights._fields))._replace(
    stranded_king=0, over_landing=0, over_join=0, card=50, length=0, move=10
)
_SPIDER_NUDGE = Weights._make([50] * len(Weights._fields))._replace(card=10, length=2, move=3)

SPIDER_SEEING = Tuner(
    "spider-4",
    spider_decide,
    {"SEEING": Constant(_SPIDER_START, _SPIDER_NUDGE)},
    partial(_work_to_win, "spider-4"),
    "slices to a win",
)

SPIDER_BLIND = Tuner(
    "spider-2",
    spider_weights,
    {"BLIND": Constant(_SPIDER_START, _SPIDER_NUDGE)},
    partial(_cards_left_blind, "spider-2"),
    "cards left plus cards still hidden",
)
