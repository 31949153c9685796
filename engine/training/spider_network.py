"""Trains Spider's fair player by self-play, from a seed and the costs of the instant hint.

So many games are too many for Python, so selfplay/spider repeats the search and the features in C.
"""

import ctypes
import sys
from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import isnan
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solitaire.core.fair import Observation
from solitaire.core.position import Position
from solitaire.games.spider.fair.features import Knowledge, Surveyor
from solitaire.games.spider.fair.judge import Judges, knowledge_of
from solitaire.games.spider.fair.learned import (
    BLEND_SCALE,
    FIRST_SCALE,
    HEAD,
    NO_PLAN,
    PROMISE_SCALE,
    Learned,
)
from solitaire.games.spider.fair.planning import KINDS, key_of
from solitaire.games.spider.fair.player import EFFORTS, GLIMPSE, weights_of
from solitaire.games.spider.fair.tables import ROWS
from solitaire.games.spider.rules import COLUMNS, Spider
from solitaire.games.spider.solver.moves import changes, gain
from solitaire.games.spider.solver.weights import BLIND, DEALS
from solitaire.search.network import ODDS, chance_of
from training import logistic, native

_SUITS = (1, 2, 4)
_SERVED = {2: (1, 2), 4: (4,)}
"""The modes that each network is used in, by their suits."""
_MOST_REHEARSALS = 6_000
"""The games that are played in a mode to fit its chances."""
_FITTINGS = 3
_MOST_CLUMSY_TURNS, _LONGEST_GAME = 40, 64
_MOST_CHECKED_GAMES, _CHECKED_MOVES = 10, 150


class _Rehearsal(NamedTuple):
    turns: Sequence[tuple[bool, Sequence[float]]]
    """For each turn, whether a deal is left, and the scores that a blend weighs."""
    is_won: bool


def train(most_suits: int, games: int, seed: int) -> bytes:
    """Returns the contents of the file of weights, once C and Python are seen to agree."""
    with TemporaryDirectory() as folder:
        trainer = native.compiled("spider/selfplay.c", Path(folder))
        weights = _begin(trainer, seed)
        native.self_play(trainer, most_suits, games, "wins")
        data = _head(trainer, most_suits, seed, min(games, _MOST_REHEARSALS))
        data += native.packed(weights[: trainer.weight_count()], ROWS, FIRST_SCALE)
        rounding = _cross_check(trainer, Learned(data), min(games, _MOST_CHECKED_GAMES))
    print(f"C and Python agree. Rounding moves a score by {rounding:.3f}.", file=sys.stderr)
    return data


def _begin(trainer: ctypes.CDLL, seed: int) -> "ctypes._Pointer[ctypes.c_float]":
    trainer.promises.restype = ctypes.POINTER(ctypes.c_float)
    costs = [weight for deals in range(DEALS + 1) for weight in BLIND.at(deals)]
    return trainer.begin(seed, (ctypes.c_int * len(costs))(*costs))  # type: ignore[no-any-return]


def player(rules: Spider, folder: Path) -> native.Player:
    """Returns the C copy of a mode's fair player, with the shipped weights."""
    trainer, data = native.compiled("spider/selfplay.c", folder), weights_of(rules)
    native.load(_begin(trainer, 0), data[HEAD.size :], FIRST_SCALE)
    for kind, promise in enumerate(Learned(data).promises):
        trainer.promises()[kind] = promise / PROMISE_SCALE

    def wins(position: Position, games: int, seed: int) -> int:
        trainer.reseed(ctypes.c_uint64(seed))
        deals = knowledge_of(Observation.of(position), rules.suits).deals
        return int(trainer.play_out(rules.suits, deals, _cards(position), EFFORTS[0], games))

    return wins


def _head(trainer: ctypes.CDLL, most_suits: int, seed: int, rehearsals: int) -> bytes:
    promises = [max(round(PROMISE_SCALE * each), -128) for each in trainer.promises()[:KINDS]]
    blends: list[int] = []
    for suits in _SUITS:
        games = rehearsals * (suits in _SERVED[most_suits])
        blends += _blends(list(_rehearsals(trainer, suits, games, seed)))
    return HEAD.pack(*blends, *promises)


def _rehearsals(trainer: ctypes.CDLL, suits: int, games: int, seed: int) -> Iterator[_Rehearsal]:
    """Yields games that are played as the advice would. Every other one begins clumsily."""
    random, turns = Random(seed), (ctypes.c_float * 3 * _LONGEST_GAME)()
    trainer.reseed(ctypes.c_uint64(seed + suits))
    for game in range(games):
        clumsy = game % 2 * random.randrange(_MOST_CLUMSY_TURNS)
        count = trainer.rehearse(suits, clumsy, EFFORTS[0], GLIMPSE, turns)
        scores = [
            (deals > 0, (NO_PLAN if isnan(ahead) else ahead, here, 1))
            for deals, ahead, here in turns[: abs(count)]
        ]
        yield _Rehearsal(scores, count > 0)


def _blends(games: Sequence[_Rehearsal]) -> list[int]:
    """Returns the weights that turn scores into what is really won, after the last deal and before.

    Most turns are in games that are as good as won, and would swamp the others. So a game counts
    only where it first enters each tenth of the range of chances, by the weights so far.
    """
    blends = [[0.5, 0.5, 0.0]] * 2
    # A win and a loss at each of a few scores keep the fit finite where few games are lost.
    anchors = [((a, b, 1.0), is_won) for a in (-1, 1) for b in (-1, 1) for is_won in (False, True)]
    stages: list[list[tuple[Sequence[float], bool]]] = [[*anchors], [*anchors]]
    for _ in range(_FITTINGS):
        for turns, is_won in games:
            entries: dict[tuple[bool, int], Sequence[float]] = {}
            for can_deal, scores in turns:
                chance = chance_of(sum(map(mul, scores, blends[can_deal])))
                entries.setdefault((can_deal, int(10 * chance)), scores)
            for (can_deal, _), scores in entries.items():
                stages[can_deal].append((scores, is_won))
        blends = [logistic.fit(*zip(*stage, strict=True)) for stage in stages]
    return [round(BLEND_SCALE * weight) for blend in blends for weight in blend]


def _cross_check(trainer: ctypes.CDLL, learned: Learned, games: int) -> float:
    """Exits unless C and Python agree on the features and the moves in some random games.

    Returns the mean difference between their scores, which rounding the weights causes.
    """
    judges, differences = Judges(learned.network), []
    counter = Surveyor(lambda feature: 1 << 8 * feature)
    for known, position in _random_positions(games):
        judge = judges.judge_for(known)
        board = judge.columns.board_of(position, is_blind=True)
        moves = [(each[0], each[1], gain(board, each)) for each in changes(board, judge.columns)]
        rows, moves_in_c, score = _in_c(trainer, known, position)
        counts = sum(1 << 8 * feature for feature in rows)
        if (counter.summing(known)(board, False), sorted(moves)) != (counts, sorted(moves_in_c)):
            raise SystemExit(f"C and Python disagree here:\n{position}")
        differences.append(abs(judge.score(board, key_of(board), False) / ODDS - score))
    return fmean(differences)


def _random_positions(games: int) -> Iterator[tuple[Knowledge, Position]]:
    """Yields the positions of random games, each also with any new card still face down."""
    random = Random(0)
    for deal in range(1, games + 1):
        rules = Spider(_SUITS[deal % len(_SUITS)])
        position = rules.set_up(rules.deal(deal))
        for _ in range(_CHECKED_MOVES):
            if not (moves := list(rules.legal_moves(position))):
                break
            after = rules.apply(position, random.choice(moves))
            for each in {after, after._replace(hidden=position.hidden)}:
                yield knowledge_of(Observation.of(each), rules.suits), each
            position = after


def _in_c(
    trainer: ctypes.CDLL, known: Knowledge, position: Position
) -> tuple[list[int], list[tuple[int, ...]], float]:
    """Returns a position's features, its moves and its score."""
    rows, moves = (ctypes.c_uint16 * 512)(), (ctypes.c_int * 3 * 200)()
    trainer.check.restype = ctypes.c_float
    score = trainer.check(known.suits, known.deals, _cards(position), rows, moves)
    found = takewhile(lambda move: move[0] >= 0, map(tuple, moves))
    return list(takewhile(ROWS.__ne__, rows)), list(found), score


def _cards(position: Position) -> bytes:
    lists = [(position.hidden[name], position.face_up(name)) for name in COLUMNS]
    return b"".join(
        bytes(hidden) + bytes(card.suit << 4 | card.rank for card in cards) + b"\xff"
        for hidden, cards in (*lists, (0, Observation.of(position).unseen))
    )
