"""What reviews leave behind: a count of mistakes for the statistics, and puzzles to return to."""

from typing import NamedTuple

from solitaire.analysis.inquiry import Facts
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
    """Saves a finished review's mistakes and verdict, once, if the game is the player's own."""
    facts = review.analysis.result
    if facts and not review.is_recorded:
        review.is_recorded = True
        _record(player, review, facts)


def _record(player: Player, review: Review, facts: Facts) -> None:
    game, game_id, (mode, deal, moves) = player.game, GameId.parse(review.game_id), review.record
    ledger, standing = player.statistics[mode], game.standing
    if not (review.is_over or standing.is_rated):
        return
    # A review that ran out of time may have missed some.
    count = len(facts.mistakes) if review.inquiry.is_judged else None
    result = ledger.get(game_id)
    if result and result.moves == len(moves) and count is not None:
        ledger.amend(game_id, mistakes=max(count, result.mistakes or 0))
    elif not review.is_over and count is not None:
        game.standing = standing._replace(mistakes=max(count, standing.mistakes or 0))
    if result and facts.is_winnable is not None:
        ledger.amend(game_id, verdict="winnable" if facts.is_winnable else "unwinnable")
    if deal.number:
        line = notation(moves)
        ledger.memory.mistakes.add([Mistake(game_id, n, deal.number, line) for n in facts.mistakes])
    if result or facts.mistakes:
        player.statistics.write(mode)


def note_solved(player: Player, review: Review, drill: Drill) -> None:
    mistake, puzzle = drill.mistakes[drill.place], review.puzzle
    if puzzle and puzzle.is_solved and review.index == mistake.move - 1 and not mistake.is_solved:
        drill.mistakes[drill.place] = solved = mistake._replace(is_solved=True)
        player.statistics[review.mode].memory.mistakes.add([solved])
        player.statistics.write(review.mode)
