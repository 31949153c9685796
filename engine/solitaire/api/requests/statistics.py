"""Statistics, as the page shows them."""

from itertools import accumulate

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.reports import (
    Best,
    Bests,
    ModeOverview,
    PastGame,
    Points,
    Share,
    Statistics,
    Tallies,
)
from solitaire.api.skill_view import accuracy_view, skill_view
from solitaire.core.mode import Mode
from solitaire.core.solver import Grade
from solitaire.formats.days import LAST_MS
from solitaire.formats.results import Result, Totals
from solitaire.games import all_modes
from solitaire.player.ledger import KEPT_LINES, KEPT_RESULTS, Ledger
from solitaire.player.player import Player

CHARTED = 40
KINDS = ("random", *Grade, "daily", "chosen")


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def tallies(ledger: Ledger) -> Tallies:
    totals, streak = ledger.totals, ledger.streak
    won = totals.won
    return {
        "played": totals.played,
        "won": won,
        "unaided": totals.unaided,
        "rate": _percent(won, totals.played),
        "streak": streak.current,
        "bestStreak": streak.best,
        "bestTime": totals.best_ms if won else None,
        "fewestMoves": totals.fewest_moves if won else None,
        "averageTime": round(totals.ms / won) if won else None,
        "averageMoves": round(totals.moves / won) if won else None,
    }


def bests(totals: Totals) -> Bests:
    def best(overall: int, own: int, helped: int) -> Best:
        has_own = totals.own.moves > 0
        is_other = totals.won > 0 and (overall < own or not has_own)
        return {
            "own": own if has_own else None,
            "other": overall if is_other else None,
            "hadHelp": totals.helped.moves > 0 and overall == helped,
        }

    return {
        "time": best(totals.best_ms, totals.own.ms, totals.helped.ms),
        "moves": best(totals.fewest_moves, totals.own.moves, totals.helped.moves),
    }


def _share(part: int, whole: int) -> Share:
    return {"part": part, "whole": whole, "rate": _percent(part, whole)}


def _points(total: int | None, played: int) -> Points | None:
    if total is None:
        return None
    return {"total": total, "average": round(total / played) if played else None}


def _rates(totals: Totals, latest: list[Result]) -> list[int]:
    """Returns the win rate as it stood after each of the latest games, ending with today's."""
    played, won = totals.played - len(latest), totals.won - sum(result.won for result in latest)
    rates = []
    for result in latest:
        played, won = played + 1, won + result.won
        rates.append(round(100 * won / played))
    return rates


def _running_totals(total: int | None, stake: int, latest: list[Result]) -> list[int]:
    scores = [(result.earned or 0) - stake for result in latest]
    return [] if total is None else list(accumulate(scores, initial=total - sum(scores)))


def played_modes(player: Player) -> list[Mode]:
    """Returns the modes that have results, the one that was finished last first."""
    modes = [mode for mode in all_modes().values() if not player.statistics[mode].is_empty]
    return sorted(modes, key=lambda mode: -player.statistics[mode].totals.through)


def overview_of(player: Player, mode: Mode) -> ModeOverview:
    ledger = player.statistics[mode]
    skill = skill_view(mode, ledger)
    return {
        "mode": mode.name,
        "tallies": tallies(ledger),
        "total": player.statistics.running_total(mode),
        "strength": skill["strength"],
        "accuracy": skill["accuracy"],
    }


def overview(player: Player) -> Reply:
    return {"overview": [overview_of(player, mode) for mode in played_modes(player)]}


def report(player: Player, mode: Mode) -> Reply:
    ledger = player.statistics[mode]
    totals, latest = ledger.totals, ledger.results[-KEPT_RESULTS:]
    counts, unfinished = totals.counts, player.shelf.unfinished(mode)
    # No verdict is given unasked on a deal that is being played again.
    in_play = {save.deal.number for save in [*unfinished, player.game.to_save()]}

    total, stake = player.statistics.running_total(mode), mode.rules.stake
    helped = counts["earned_with_help"] - stake * counts["helped"]

    def wins_among(group: str) -> Share:
        return _share(counts[f"won.{group}"], counts[f"played.{group}"])

    statistics: Statistics = {
        "tallies": tallies(ledger),
        "bests": bests(totals),
        "points": _points(total, totals.played),
        "helpedPoints": helped if stake and counts["helped"] else None,
        "helpUnknown": totals.played - counts["helped"] - counts["unhelped"],
        "totals": _running_totals(total, stake, latest),
        "skill": skill_view(mode, ledger),
        "rates": _rates(totals, latest),
        "times": [result.ms for result in latest if result.won][-CHARTED:],
        "mistakes": [r.mistakes for r in latest if r.mistakes is not None][-CHARTED:],
        "kinds": [(kind, wins_among(kind)) for kind in KINDS if counts[f"played.{kind}"]],
        "winnable": wins_among("winnable"),
        "undecided": counts["undecided"],
        "withoutUndo": _share(counts["without_undo"], counts["without_undo"] + counts["with_undo"]),
        "older": totals.played - sum(counts[f"played.{kind}"] for kind in KINDS),
        "unfinished": sum(save.counts for save in unfinished),
        "recent": [
            _past_game(mode, ledger, result, result.deal in in_play)
            for result in reversed(latest[-KEPT_LINES:])
        ],
    }
    return {"statistics": statistics}


def _past_game(mode: Mode, ledger: Ledger, result: Result, is_in_play: bool) -> PastGame:
    is_decided = result.verdict in ("winnable", "unwinnable") and not (result.won or is_in_play)
    return {
        "id": str(result.id),
        "finished": min(result.finished, LAST_MS),
        "won": result.won,
        "unaided": result.unaided,
        "deal": result.deal,
        "time": result.ms,
        "moves": result.moves,
        "wasWinnable": result.verdict == "winnable" if is_decided else None,
        "canReview": bool(result.deal) and result.id in ledger.lines,
        "score": None if result.earned is None else result.earned - mode.rules.stake,
        "accuracy": accuracy_view(mode, ledger, result.id),
    }
