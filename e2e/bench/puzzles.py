"""The shipped puzzles: what they are, and how a simulated solver's rating behaves on them."""

import gzip
from functools import cache
from random import Random
from statistics import fmean, stdev

from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, median, percentile, row
from solitaire.analysis.judging import length_of
from solitaire.coach.exercise import Exercise
from solitaire.coach.syllabus import Syllabus
from solitaire.formats.days import FIRST_DAY
from solitaire.formats.puzzles import parse_puzzles
from solitaire.player.kinds import open_store
from solitaire.player.player import Player
from solitaire.player.puzzle_log import Outcome
from tests.support.puzzles import collection_text, judge_of

SKILLS = (1200, 1500, 1800)
SOLVERS = 20
SETTLING, LONG_RUN = 30, 70
TIMED = 20
cached_judge = cache(judge_of)


def career(mode, puzzles, skill, seed):
    """Returns a solver's rating after each puzzle that the app picks, and whether it was solved."""
    from training.puzzles.ladder import solves

    player, dice, ratings, results = Player(open_store({}), seed), Random(seed), [], []
    player.today = FIRST_DAY
    player.turn_to(mode)
    for now in range(LONG_RUN):
        puzzle = Syllabus(player, mode.game, puzzles).by_rating()
        results.append(solves(cached_judge(puzzle), skill, dice))
        outcome = Outcome.SOLVED if results[-1] else Outcome.FAILED
        player.puzzle_log.add([player.puzzle_log.after_try(puzzle, outcome, now, player.today)])
        ratings.append(player.puzzle_log.rating(mode.game))
    return ratings, results


def report_ratings(collections):
    after = [f"after {count}" for count in (10, SETTLING, LONG_RUN)]
    heading("Ratings", "game", "skill", *after, "settled after", f"solved of {SETTLING}")
    for mode, puzzles in collections.items():
        for skill in SKILLS:
            ratings, results = zip(
                *(career(mode, puzzles, skill, n) for n in range(SOLVERS)), strict=True
            )
            values = ([each[n - 1].rating for each in ratings] for n in (10, SETTLING, LONG_RUN))
            settled = max(1 + sum(rating.is_provisional for rating in each) for each in ratings)
            solved = fmean(result for each in results for result in each[:SETTLING])
            spreads = (f"{fmean(each):.0f} ± {stdev(each):.0f}" for each in values)
            row(mode.game, skill, *spreads, settled, f"{solved:.0%}")


def report_collections(collections):
    columns = "puzzles", "principles", "fewest of one", "ratings, 5% to 95%", "moves", "kB"
    heading("Collections", "game", *columns)
    for mode, puzzles in collections.items():
        principles, ratings = [p.principle for p in puzzles], [p.rating for p in puzzles]
        row(
            mode.game,
            len(puzzles),
            len(set(principles)),
            min(map(principles.count, principles)),
            f"{percentile(ratings, 0.05)} to {percentile(ratings, 0.95)}",
            f"{fmean(length_of(cached_judge(puzzle).answer) for puzzle in puzzles):.1f}",
            round(len(gzip.compress(collection_text(mode.game).encode())) / 1000),
        )


def wait_for_ruling(puzzle, moves):
    """Returns the longest wait after any of the moves, once the puzzle has been looked over."""
    exercise, waits = Exercise(puzzle), []
    exercise.tasks[-1].run(float("inf"))
    for move in moves.split():
        began = clock()
        exercise.play(move)
        exercise.tasks[0].run(float("inf"))
        waits.append(1000 * (clock() - began))
    return max(waits)


def report_waits(collections):
    heading(f"Rulings in {RUNTIME}, ms", "game", "answer, median", "worst", "trap, median", "worst")
    for mode, puzzles in collections.items():
        timed = Random(0).sample(puzzles, TIMED)
        waits = ([wait_for_ruling(p, getattr(p, way)) for p in timed] for way in ("answer", "trap"))
        row(mode.game, *(f"{figure(each):.0f}" for each in waits for figure in (median, max)))


def report(sample):
    firsts = {mode.game: mode for mode in reversed(sample.modes()) if collection_text(mode.game)}
    collections = {m: parse_puzzles(collection_text(m.game)) for m in reversed(firsts.values())}
    report_waits(collections)
    if RUNTIME == "CPython":
        report_collections(collections)
        report_ratings(collections)
