"""What a player is told in hinted games, and in their reviews, is true of the table.

Set MORE_GAMES to a number to play that many times as many games.
"""

import os
import random

import pytest

from solitaire.analysis.inquiry import WORK, Inquiry
from solitaire.coach import questions
from solitaire.coach.coach import Coach
from solitaire.coach.findings import tell_moment
from solitaire.coach.words import explain
from solitaire.core.names import Names, never_shown
from solitaire.core.search import complete
from solitaire.core.steps import until_reveal
from solitaire.formats.saves import Save
from solitaire.formats.stamps import GameId
from solitaire.games import all_modes, find_mode
from solitaire.player.game import OpenGame
from tests.claims.checking import holds

GAMES = {"Klondike": 35, "Crescent": 20, "FreeCell": 20, "Vegas": 15, "Spider": 15}
GAMES |= {"Pyramid": 20, "TriPeaks": 20}
BATCH = 5
MOST_MOVES = 90
SLIPS = 0.15
FOLLOWED = 5


def batches():
    more = int(os.environ.get("MORE_GAMES", "1"))
    for name, mode in all_modes().items():
        yield from ((name, first) for first in range(1, more * GAMES[mode.game], BATCH))


def hints_in(game):
    """Plays by hints with a slip now and then, and yields the table and the reason of each."""
    coach, luck, mode = Coach(game), random.Random(game.deal.number), game.mode
    while game.count < MOST_MOVES and not game.is_won:
        may_peek = luck.random() < 0.1
        for _ in ("nudge", "move"):
            answer = complete(questions.hint(coach, may_peek, nudges_first=True))
            yield game.position, answer.reason
        if not answer.hint:
            return
        slips = list(mode.explainer.tempting(game.position)) if luck.random() < SLIPS else []
        game.play(luck.choice(slips or [answer.hint]))
        coach.follow()


def review_of(game):
    """Yields the table and the reason of each remark on a moment, and on its better way."""
    mode, positions = game.mode, game.record.positions()
    inquiry = Inquiry(mode, positions, game.record.moves)
    complete(inquiry.run(WORK // 6))
    for number, moment in inquiry.moments.items():
        names = Names(mode.table, positions[number - 1], never_shown(positions))
        for remark in tell_moment(inquiry, number, names):
            yield positions[number - 1], remark.reason
        better = moment.fork.better if moment.fork else ()
        for made, step in enumerate(better[:FOLLOWED]):
            names = Names(mode.table, step.before)
            yield step.before, explain(mode, until_reveal(better[made:]), names).reason


@pytest.mark.slow
@pytest.mark.parametrize(("name", "first"), list(batches()))
def test_every_claim_in_hinted_and_reviewed_games_is_true(name, first):
    mode, checked = find_mode(name), 0
    for number in range(first, first + BATCH):
        game = OpenGame(Save(GameId(1, "a"), mode, mode.rules.deal(number)))
        for position, reason in [*hints_in(game), *review_of(game)]:
            if reason:
                said = reason.claim.text(Names(mode.table, position))
                assert reason.plan[0].before == position, f"deal {number}: {said}"
                assert holds(mode.rules, reason), f"deal {number}: {said}\n{position}"
                checked += 1
    assert checked
