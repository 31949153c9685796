"""What reviews leave behind: a count of mistakes for the statistics, and puzzles to return to."""

from typing import NamedTuple

from solitaire.analysis.inquiry import Inquiry
from solitaire.coach.review import Review
from solitaire.core.moves import notation
from solitaire.formats.stamps import GameId
from solitaire.player.mistakes import Mistake
from solitaire.player.player import Player


class Drill(NamedTuple):
    """A set of puzzles that the player is going through."""

    mistakes: list[Mistake]
    place: int


def record_findings(player: Player, review: Review) -> None:
    """Saves whatever is new in a review of the player's own game.

    Call it before each view, so that a mistake is stored by the very reply that first shows it.
    """
    inquiry, findings = review.inquiry, (review.inquiry.facts, review.inquiry.is_judged)
    if review.is_own and findings != review.recorded:
        review.recorded = findings
        _keep_puzzles(player, review)
        is_amended = _amend_result(player, review)
        if is_amended or inquiry.facts.mistakes:
            player.statistics.write(review.mode)


def _keep_puzzles(player: Player, review: Review) -> None:
    game_id, (mode, deal, moves) = GameId.parse(review.game_id), review.record
    if deal.number:
        line, moments = notation(moves), review.inquiry.moments
        player.statistics[mode].memory.mistakes.add(
            Mistake(game_id, n, deal.number, line, False, notation(moments[n].better), player.now)
            for n in review.inquiry.facts.mistakes
        )


def _amend_result(player: Player, review: Review) -> bool:
    """Notes the verdict and the number of mistakes, and returns whether the game has a result."""
    game, game_id, facts = player.game, GameId.parse(review.game_id), review.inquiry.facts
    ledger, count = player.statistics[review.mode], len(facts.mistakes)
    result = ledger.get(game_id)
    if review.inquiry.is_judged:
        if result and result.moves == len(review.record.moves):
            ledger.amend(game_id, mistakes=max(count, result.mistakes or 0))
        elif not review.is_over:
            game.standing = game.standing._replace(mistakes=max(count, game.standing.mistakes or 0))
    if result and facts.is_winnable is not None:
        ledger.amend(game_id, verdict="winnable" if facts.is_winnable else "unwinnable")
    return result is not None


def note_solved(player: Player, review: Review, drill: Drill) -> None:
    """Takes the puzzle out of the sets to come, once it is solved or proves to be no mistake."""
    mistake, puzzle = drill.mistakes[drill.place], review.puzzle
    is_solved = puzzle and puzzle.is_solved and review.index == mistake.move - 1
    if not mistake.is_solved and (is_solved or _is_cleared(mistake, review.inquiry)):
        drill.mistakes[drill.place] = solved = mistake._replace(is_solved=True)
        player.statistics[review.mode].memory.mistakes.add([solved])
        player.statistics.write(review.mode)


def _is_cleared(mistake: Mistake, inquiry: Inquiry) -> bool:
    """Returns whether a mistake that came without a better line is no mistake after all.

    Reviews that stored no such line also blamed the move after which a search gave up.
    """
    is_found = mistake.move in inquiry.facts.mistakes
    return not mistake.better and inquiry.is_judged and not is_found
