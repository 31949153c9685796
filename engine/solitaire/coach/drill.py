"""What reviews leave behind: a count of mistakes for the statistics, and some to return to."""

from typing import NamedTuple

from solitaire.analysis.inquiry import Inquiry
from solitaire.coach.review import Review
from solitaire.core.moves import notation
from solitaire.formats.stamps import GameId
from solitaire.player.mistakes import Mistake
from solitaire.player.player import Player


class Drill(NamedTuple):
    """One of the player's own mistakes, which has come back to be tried again."""

    mistake: Mistake
    is_tried: bool = False


def record_findings(player: Player, review: Review) -> None:
    """Saves whatever is new in a review of the player's own game.

    Call it before each view, so that a mistake is stored by the very reply that first shows it.
    """
    inquiry, findings = review.inquiry, (review.inquiry.facts, review.inquiry.is_judged)
    if review.is_own and findings != review.recorded:
        review.recorded = findings
        _keep_mistakes(player, review)
        is_amended = _amend_result(player, review)
        if is_amended or inquiry.facts.mistakes:
            player.statistics.write(review.mode)


def _keep_mistakes(player: Player, review: Review) -> None:
    game_id, (mode, deal, moves) = GameId.parse(review.game_id), review.record
    if deal.number:
        line, moments = notation(moves), review.inquiry.moments
        player.statistics[mode].memory.mistakes.add(
            Mistake(game_id, n, deal.number, line, notation(moments[n].better), player.now)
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


def record_drill(player: Player, review: Review, drill: Drill) -> Drill:
    """Notes when the mistake is to come back, once the first try at it has an outcome."""
    mistake, is_solved = drill.mistake, _outcome(review, drill.mistake)
    if _is_cleared(mistake, review.inquiry) and not mistake.repetition.is_learned:
        repetition = mistake.repetition.learned(player.now)
    elif is_solved is not None and not drill.is_tried:
        repetition = mistake.repetition.after(is_solved, player.now, player.today)
    else:
        return drill
    mistake = mistake._replace(repetition=repetition)
    player.statistics[review.mode].memory.mistakes.add([mistake])
    player.statistics.write(review.mode)
    return Drill(mistake, is_tried=True)


def _outcome(review: Review, mistake: Mistake) -> bool | None:
    """Returns whether the first try has succeeded, or None if it has not been made."""
    second_try = review.second_try
    if review.index != mistake.move - 1:
        return None
    if second_try and second_try.tries:
        return second_try.is_solved
    return False if review.is_following else None


def _is_cleared(mistake: Mistake, inquiry: Inquiry) -> bool:
    """Returns whether a mistake that came without a better line is no mistake after all.

    Reviews that stored no such line also blamed the move after which a search gave up.
    """
    is_found = mistake.move in inquiry.facts.mistakes
    return not mistake.better and inquiry.is_judged and not is_found
