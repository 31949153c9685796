"""Statistics and the daily calendar, as the page shows them."""

from datetime import date

from solitaire.deals.daily import FIRST_DAY, daily_streak
from solitaire.jsondata import Json
from solitaire.stats import KEPT_LINES, Ledger, Status

CHARTED_WINS = 40


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def tallies(ledger: Ledger) -> Json:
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


def statistics(ledger: Ledger) -> Json:
    over = [result for result in ledger.results if result.status is not Status.OPEN]
    played, won, rates = ledger.folded.played, ledger.folded.won, []
    for result in over:
        played, won = played + 1, won + (result.status is Status.WON)
        rates.append(_percent(won, played))
    return {
        "tallies": tallies(ledger),
        "rates": rates,
        "times": [result.ms for result in over if result.status is Status.WON][-CHARTED_WINS:],
        "recent": [
            {
                "id": str(result.id),
                "dealt": result.id.dealt,
                "won": result.status is Status.WON,
                "unaided": result.unaided,
                "deal": result.deal,
                "time": result.ms,
                "moves": result.moves,
                "canReview": bool(result.deal) and result.id in ledger.lines,
            }
            for result in reversed(over[-KEPT_LINES:])
        ],
    }


def calendar(ledger: Ledger, today: date) -> Json:
    return {
        "first": FIRST_DAY.isoformat(),
        "won": sorted(map(str, ledger.dailies)),
        "streak": daily_streak(ledger.dailies, today),
    }
