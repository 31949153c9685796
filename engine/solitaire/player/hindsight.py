"""The findings about games that are over. No move waits for them."""

from contextlib import suppress

from solitaire.analysis.accuracy import Assessor
from solitaire.analysis.appraisal import appraise, difficulty, with_skill
from solitaire.analysis.rating import Try
from solitaire.analysis.verdicts import solve
from solitaire.core.messages import InputError
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade
from solitaire.core.steps import checked_steps
from solitaire.formats.appraisals import appraisal_text
from solitaire.formats.evidence import Evidence
from solitaire.formats.results import Result
from solitaire.formats.tries import Tries
from solitaire.player.statistics import Statistics

VERDICT_BUDGET = 60_000
JUDGED_AT_ONCE = 10


def look_back(statistics: Statistics, mode: Mode) -> Search[None]:
    """Appraises the latest games, and notes for each lost one whether it could have been won.

    It goes on to any game that ends meanwhile.
    """
    verdicts_left = JUDGED_AT_ONCE
    while True:
        results = statistics[mode].results[::-1]
        if result := next((each for each in results if each.evidence), None):
            yield from _appraise(statistics, mode, result)
        elif verdicts_left and (result := next(filter(_lacks_verdict, results), None)):
            verdicts_left -= 1
            outcome = yield from solve(mode, _start(mode, result), VERDICT_BUDGET)
            statistics[mode].amend(result.id, verdict=outcome.verdict.value)
        else:
            return
        statistics.write(mode)


def _lacks_verdict(result: Result) -> bool:
    return bool(result.deal) and not (result.won or result.verdict)


def _start(mode: Mode, result: Result) -> Position:
    return mode.rules.set_up(mode.rules.deal(result.deal))


def _appraise(statistics: Statistics, mode: Mode, result: Result) -> Search[None]:
    assessor, start, facts = Assessor(mode), _start(mode, result), dict[str, str]()
    # Moves from a file may be illegal, and then the game is left out.
    with suppress(InputError):
        line = statistics[mode].line_of(result.id) or ""
        hinted, is_given_up, tries = Evidence.unpack(result.evidence or "")
        steps = yield from checked_steps(mode.rules, start, line.split())
        appraisal = yield from appraise(assessor, steps, hinted)
        played = yield from replayed(mode, start, tries, is_given_up)
        appraisal = yield from with_skill(appraisal, assessor, played)
        is_graded = result.kind in list(Grade)
        grade = result.kind if is_graded else (yield from difficulty(assessor, start))
        facts = {"appraisal": appraisal_text(appraisal), "difficulty": str(grade)}
    # An import may have put another end of the game in its place.
    if (now := statistics[mode].get(result.id)) and now.evidence == result.evidence:
        statistics[mode].amend(result.id, evidence=None, **facts)
    statistics.appraised += 1


def replayed(mode: Mode, start: Position, tries: Tries, is_given_up: bool) -> Search[list[Try]]:
    played = []
    for line, is_left in zip(tries.lines, [*tries.are_restarted, is_given_up], strict=False):
        played.append(Try((yield from checked_steps(mode.rules, start, line)), is_left))
    return played
