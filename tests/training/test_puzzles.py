"""The shipped puzzles, of which a sample is verified again, and the command that mines them."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from solitaire.analysis.judging import Judge, Ruling, length_of
from solitaire.analysis.verdicts import solve
from solitaire.coach.exercise import Exercise
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.core.steps import step_of, with_draws
from solitaire.formats.keys import checksum
from solitaire.formats.puzzles import parse_puzzles
from tests.support.puzzles import DIRECTION, collection, judge_of, puzzle_named
from training.puzzles.command import main
from training.puzzles.sifting import LONGEST_ANSWER, fault_of
from training.puzzles.verifying import LEAST_GAP, Verifier

LEAST = {"Klondike": 300, "Crescent": 300, "FreeCell": 100, "Spider": 100}
LEAST |= {"Pyramid": 100, "TriPeaks": 100}
PRINCIPLES = {"Klondike": 5, "Crescent": 5, "TriPeaks": 3}
RELEASED = {
    "Klondike": (313, "dc14f6d7"),
    "Crescent": (334, "26500ccb"),
    "FreeCell": (126, "82c15add"),
    "Spider": (103, "ec03c9fe"),
    "Pyramid": (115, "d1b6bf11"),
    "TriPeaks": (129, "b3462243"),
}
"""Each game's number of daily puzzles, and a checksum of them. Links and days depend on both."""
pytestmark = pytest.mark.slow


def sample(game, count):
    return Random(1).sample(collection(game), count)


@pytest.mark.parametrize("game", LEAST)
def test_every_puzzle_is_short_shows_its_principle_and_has_a_tempting_trap(game):
    puzzles = collection(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= LEAST[game]
    assert len(Counter(puzzle.principle for puzzle in puzzles)) >= PRINCIPLES.get(game, 4)
    for puzzle in puzzles:
        judge = judge_of(puzzle)
        assert length_of(judge.answer) <= LONGEST_ANSWER, puzzle.id
        assert judge.lesson(judge.trap, judge.answer).principle.id == puzzle.principle, puzzle.id
        assert puzzle.trap in [str(m) for m in judge.mode.explainer.tempting(judge.start)], (
            puzzle.id
        )


@pytest.mark.parametrize("game", LEAST)
def test_the_daily_puzzles_and_their_links_keep_their_meaning(game):
    days = sorted((p.day, p.id, p.moves) for p in collection(game) if p.day is not None)
    assert [day for day, *_ in days] == list(range(len(days)))
    assert (len(days), checksum(repr(days))) == RELEASED[game]


@pytest.mark.parametrize("game", ["Crescent", "FreeCell", "Pyramid"])
def test_where_nothing_is_hidden_the_answer_wins_and_the_trap_is_proved_to_lose(game):
    for judge in map(judge_of, sample(game, 40)):
        rules, end = judge.mode.rules, judge.answer[-1].after
        assert rules.is_won(rules.replay(end, complete(solve(judge.mode, end)).line)[-1])
        assert complete(solve(judge.mode, judge.trap.after)).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(("game", "count"), [("Klondike", 12), ("Spider", 3), ("TriPeaks", 5)])
def test_where_cards_are_hidden_the_answer_beats_the_trap_in_fresh_shuffles(game, count, tmp_path):
    verifiers, gaps = {}, []
    for judge in map(judge_of, sample(game, count)):
        if judge.mode not in verifiers:
            (folder := tmp_path / judge.mode.name).mkdir()
            verifiers[judge.mode] = Verifier(judge.mode, folder)
        gaps.append(fmean(verifiers[judge.mode].gaps(judge, range(10_000, 10_040))))
    # One puzzle's gap has a standard error of about 0.06 here.
    assert min(gaps) > LEAST_GAP / 3
    assert fmean(gaps) > 1.5 * LEAST_GAP


@pytest.mark.parametrize("game", LEAST)
def test_the_table_accepts_the_answer_and_shows_what_is_truly_wrong_with_the_trap(game):
    for puzzle in sample(game, 12):
        exercise, stages = Exercise(puzzle), []
        assert fault_of(judge_of(puzzle)) is None, puzzle.id
        for line in (puzzle.trap, puzzle.answer):
            exercise.take_back()
            for move in line.split():
                exercise.play(move)
                exercise.tasks[0].run(float("inf"))
            exercise.skip()
            stages.append(exercise.stage)
            if aftermath := exercise.aftermath:
                assert not any(step.reveals for step in aftermath.play)
                if step := aftermath.ruled_out:
                    assert not with_draws(exercise.mode.rules, exercise.position, step), puzzle.id
        assert stages == ["wrong", "solved"], puzzle.id


def test_small_losses_do_not_add_up_to_a_solution():
    dice = Random(1)
    for judge in map(judge_of, sample("Klondike", 60)):
        rules, line, ruling = judge.mode.rules, [], Ruling.OPEN
        while ruling is Ruling.OPEN and len(line) < 12:
            position = line[-1].after if line else judge.start
            steps = [step_of(rules, position, move) for move in rules.legal_moves(position)]
            if not (sound := [step for step in steps if complete(judge.is_sound(step))]):
                break
            line.append(
                min(sound, key=lambda step: complete(judge.worth(step)) + dice.random() / 50)
            )
            ruling = complete(judge.ruling(line))
        if ruling is Ruling.SOLVED and not judge.is_the_point(line[-1]):
            assert complete(judge.worth(line[-1])) >= complete(judge.bar())


def test_a_puzzle_whose_answer_and_trap_are_swapped_fails_its_verification(tmp_path):
    judge = judge_of(puzzle_named(DIRECTION))
    verifier = Verifier(judge.mode, tmp_path)
    assert verifier.holds(judge)
    assert not verifier.holds(Judge(judge.mode, [judge.trap], judge.answer[0]))


def test_the_command_finds_and_rates_a_shipped_puzzle_again_and_adds_it_once(tmp_path):
    shipped, file = puzzle_named(DIRECTION), tmp_path / "puzzles.jsonl"
    for _ in range(2):
        main([shipped.mode, f"--first={shipped.deal}", "--deals=1", f"--file={file}", "--days"])
    (found,) = parse_puzzles(file.read_text())
    assert found == shipped._replace(day=0)
