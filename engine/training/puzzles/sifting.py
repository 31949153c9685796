"""Which errors make good puzzles. Each test returns the fault that it finds, if any."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solitaire.analysis.forks import fork_from_advice
from solitaire.analysis.judging import Judge, Ruling, length_of
from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.position import Role
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Verdict
from solitaire.core.steps import (
    Step,
    essential_steps,
    legal_steps,
    replayed,
    steps_of,
    until_reveal,
)
from training.puzzles.finding import FEWEST_CARDS, LEAST_FALL, Error, is_a_gain

LONGEST_ANSWER = 8
HORIZON = 24
"""An answer is looked for among so many moves of the better line."""
FEWEST_CHOICES = 3
MOST_FROM_STOCK = 2
MOST_PARTS, MOST_PARTS_LEFT_OPEN = 5, 2
LONGEST_DOWNFALL = 22
SMALL_PROOF = 300
CAREFUL_GAMES = 3
LEAST_WORTH = 0.35
DOUBT = 0.03
"""A move whose worth is this near the judge's bar could fairly be called either right or wrong."""
VAGUE = ("klondike.why.order", "freecell.cells.stranded")
"""These claims name no consequence, so the answer would not show why it is right."""


def drafts(mode: Mode, error: Error) -> Iterator[tuple[str, Judge]]:
    """Yields each short answer that shows a principle by itself, with the principle's id."""
    rules, trap, seen = mode.rules, error.trap, set[tuple[Step, ...]]()
    line = until_reveal(error.better)[:HORIZON]
    for end in (n for n, step in enumerate(line, 1) if is_a_gain(mode, step)):
        answer = tuple(essential_steps(rules, line[:end]))
        # An answer that runs into a pass with no secrets would be judged by the wrong measure.
        is_whole = answer and bool(answer[-1].after.unknown()) == bool(trap.before.unknown())
        if is_whole and answer not in seen and length_of(answer) <= LONGEST_ANSWER:
            seen.add(answer)
            reason = mode.explainer.contrast(fork_from_advice(rules, trap, answer))
            if reason and reason.principle and reason.claim.id not in VAGUE and answer[0] != trap:
                yield reason.principle.id, Judge(mode, answer, trap)


def fault_of(judge: Judge) -> str | None:
    """Returns why a draft is no good puzzle, by the cheapest test that it fails."""
    tests = _in_sight if judge.is_by_proof else _in_the_dark
    return _dull(judge) or tests(judge) or _ambiguous(judge)


def _first_moves(judge: Judge) -> list[Step]:
    return list(legal_steps(judge.mode.rules, judge.start))


def _dull(judge: Judge) -> str | None:
    mode, start, answer = judge.mode, judge.start, judge.answer
    at_deal = mode.rules.cards_left(mode.rules.set_up(mode.rules.deal(1)))
    if mode.rules.cards_left(start) < min(FEWEST_CARDS, at_deal // 4):
        return "few cards"
    moves = mode.rules.legal_moves(start)
    choices = [move for move in moves if move.action or not mode.advisor.is_pointless(start, move)]
    if len(choices) < FEWEST_CHOICES or any(mode.advisor.safe_moves(start)):
        return "few choices"
    if sum(step.source_role is Role.WASTE for step in answer) > MOST_FROM_STOCK:
        return "counting the stock"
    return "counting a line" if parts_of(answer) > MOST_PARTS else None


def parts_of(line: Sequence[Step]) -> int:
    """Returns the number of card moves, in which a run that moves card by card counts as one."""
    return len(list(groupby(step.move for step in line if step.card)))


def _in_sight(judge: Judge) -> str | None:
    mode, last = judge.mode, judge.answer[-1]
    if complete(solve(mode, judge.trap.after, SMALL_PROOF)).verdict is not Verdict.UNWINNABLE:
        return "long proof"
    if len(complete(judge.downfall(judge.trap))) > LONGEST_DOWNFALL:
        return "long downfall"
    seeds = range(CAREFUL_GAMES if mode.careful_player else 0)
    if not all(_wins_carefully(mode, last, seed) for seed in seeds):
        return "hard afterwards"
    return None if complete(judge.is_past_the_trap(last)) else "unfinished"


def _wins_carefully(mode: Mode, step: Step, seed: int) -> bool:
    assert mode.careful_player
    line = complete(mode.careful_player.play(step.after, random_words(seed)))
    return mode.rules.is_won([step, *steps_of(mode.rules, step.after, line)][-1].after)


def _in_the_dark(judge: Judge) -> str | None:
    # If the trap leaves the answer open, only a short answer shows what the difference is.
    is_left_open = all(replayed(judge.mode.rules, judge.trap.after, judge.answer))
    if is_left_open and parts_of(judge.answer) > MOST_PARTS_LEFT_OPEN:
        return "obscure"
    best, worst = (complete(judge.worth(step)) for step in (judge.answer[-1], judge.trap))
    if best < LEAST_WORTH or best - worst < LEAST_FALL or complete(judge.is_sound(judge.trap)):
        return "small gap"
    bar = complete(judge.bar())
    is_near = any(abs(complete(judge.worth(step)) - bar) < DOUBT for step in _first_moves(judge))
    return "doubtful move" if is_near else None


def _ambiguous(judge: Judge) -> str | None:
    """Finds a good first move that neither begins the answer nor merely waits."""
    answer = judge.answer
    for count in range(1, len(answer)):
        if complete(judge.ruling(answer[:count])) is Ruling.SOLVED:
            return "solved early"
    for step in _first_moves(judge):
        if step == answer[0] or not complete(judge.is_sound(step)):
            continue
        if judge.is_by_proof and complete(judge.verdict(step)) is Verdict.UNKNOWN:
            return "undecided move"
        if not (judge.is_the_point(step) or _only_waits(judge, step)):
            return "second idea"
    return None


def _only_waits(judge: Judge, step: Step) -> bool:
    rules = judge.mode.rules
    if step.reveals:
        return False
    ways_back = (each.after for each in legal_steps(rules, step.after))
    return step.before in ways_back or bool(judge.rest_of_answer([step]))
