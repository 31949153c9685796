"""The result of a won game, as the page shows it."""

from collections.abc import Iterator
from datetime import date
from itertools import chain

from solitaire.api.protocol import views
from solitaire.api.requests.numbers import next_number
from solitaire.api.skill_view import accuracy_view
from solitaire.core.messages import Message, Text, sentences
from solitaire.formats.links import link_to, with_challenge
from solitaire.formats.records import Record
from solitaire.formats.results import WinSummary
from solitaire.formats.saves import Challenge, Occasion, Save, Standing, Win
from solitaire.games import all_modes
from solitaire.player.daily import whole_months
from solitaire.player.milestones import MILESTONES
from solitaire.player.par import stars
from solitaire.player.player import Player
from solitaire.player.statistics import summary_of

NOTABLE_STREAK = 3


def rated_result(
    record: Record,
    day: date | None,
    summary: WinSummary,
    challenge: Challenge | None,
    par: int | None,
) -> views.Result:
    """Returns the result of a win that was the player's own work from the deal on."""
    moves, seconds, unaided, without_undo = summary
    link = link_to(record._replace(moves=()))
    return {
        "mode": record.mode.name,
        "deal": record.deal.number,
        "daily": day.isoformat() if day else None,
        "winner": "player",
        "moves": moves,
        "time": None if seconds is None else seconds * 1000,
        "toBeat": challenge_view(challenge),
        "unaided": unaided,
        "withoutUndo": without_undo and unaided,
        "notable": next(chain(_against(challenge, summary), _manner(summary)), ""),
        "isRated": True,
        "par": par_view(par, moves) if par and unaided else None,
        "accuracy": None,
        "link": link
        if seconds is None
        else with_challenge(link, Challenge(moves, seconds, unaided)),
    }


def result_of(player: Player, save: Save, score: int | None) -> views.TableResult:
    """Returns the result of the game on the table, which stands at a finish with that score."""
    game = player.game
    mode, standing, win = game.mode, game.standing, game.standing.win
    summary = summary_of(win, standing) if win else WinSummary(game.count, game.clock // 1000)
    result = rated_result(game.record, standing.daily, summary, standing.challenge, standing.par)
    if win and standing.is_rated:
        result["notable"] = next(_notable(player, win), "")
    else:
        result["winner"] = "player" if win else "nobody" if standing.shown else "link"
        result["notable"], result["isRated"], result["link"] = "", False, None
    if win and score is not None and standing.final_points is not None:
        score = standing.final_points - mode.rules.stake
    ledger = player.statistics[mode]
    is_in_order = mode.rules.has_public_numbers and game.deal.number and standing.kind == "chosen"
    counted = ledger.get(game.id) if win and standing.counts else None
    return {
        **result,
        "accuracy": counted and accuracy_view(mode, ledger, game.id),
        "isAppraising": bool(counted and counted.evidence),
        "counted": bool(win and standing.counts),
        "countsAsLoss": player.is_loss(save),
        "isFirstFinish": not win or (game.count, game.clock // 1000) == summary[:2],
        "solverMoves": 0 if win else game.history.solver_moves,
        "endedBySolver": game.history.is_last_by_solver,
        "score": score,
        "total": player.statistics.running_total(mode),
        "bestTime": bool(win and win.unaided and win.best_time),
        "fewestMoves": bool(win and win.unaided and win.fewest_moves),
        "earlierBest": standing.earlier_best,
        "nextNumber": next_number(player) if is_in_order else None,
    }


def challenge_view(challenge: Challenge | None) -> views.Challenge | None:
    if challenge:
        return {
            "moves": challenge.moves,
            "time": challenge.seconds * 1000,
            "unaided": challenge.unaided,
        }
    return None


def par_view(par: int, moves: int) -> views.Par:
    return {"moves": par, "stars": stars(moves, par)}


def _notable(player: Player, win: Win) -> Iterator[Text]:
    """Yields sentences about what makes a win notable, the most notable first."""
    standing = player.game.standing
    occasion = standing.occasion or Occasion(0, 0, 0, 0)
    if standing.daily and not standing.is_replay and _finishes_month(player, standing.daily):
        yield Message("notable.trophy", "The whole month is won, and its trophy is yours.")
    for milestone in MILESTONES:
        if milestone.id == standing.milestone:
            yield Message("notable.milestone", "Milestone: {name}.", name=milestone.name)
    if standing.daily and not standing.is_replay:
        won, n = _of_day(player, standing.daily), occasion.days_running
        running = Message("notable.days_running", "That makes {n} days in a row.", n=n)
        yield sentences(won, running) if n > 1 else won
    yield from _against(standing.challenge, summary_of(win, standing))
    if win.unaided:
        yield from _records(win, standing)
    if occasion.wins == 1:
        yield Message("notable.first_win", "Your first win in this mode.")
    elif (n := occasion.streak) >= NOTABLE_STREAK:
        yield (
            Message("notable.longest_streak", "{n} wins in a row, your longest streak.", n=n)
            if n == occasion.best_streak
            else Message("notable.streak", "{n} wins in a row.", n=n)
        )
    yield from _manner(summary_of(win, standing))


def _finishes_month(player: Player, day: date) -> bool:
    """Returns whether the day's month is whole, and the day is won in no other mode."""
    memories = (player.statistics[mode].memory for mode in all_modes().values())
    is_only_win = sum(day in memory.days for memory in memories) == 1
    return is_only_win and day.replace(day=1) in whole_months(player.statistics.won_days())


def _records(win: Win, standing: Standing) -> Iterator[Text]:
    if win.best_time:
        yield Message("notable.fastest", "Your fastest win yet.")
    if win.fewest_moves:
        yield Message("notable.fewest_moves", "Your fewest moves yet.")
    elif standing.earlier_best and win.moves < standing.earlier_best:
        yield Message("notable.best_on_deal", "Your best on this deal.")
    if standing.par and win.moves < standing.par:
        yield Message("notable.under_par", "Shorter than any win that the solver found.")


def _of_day(player: Player, day: date) -> Text:
    if day == player.today:
        return Message("notable.today_won", "Today’s deal is won.")
    if day > player.today:
        return Message("notable.day_ahead", "That day is won ahead of time.")
    if player.statistics.is_made_up(day):
        return Message("notable.day_made_up", "That day is made up.")
    return Message("notable.day_won", "That day’s deal is won.")


def _against(challenge: Challenge | None, summary: WinSummary) -> Iterator[Text]:
    if challenge and summary.unaided and summary.moves < challenge.moves:
        yield Message("notable.beat_link", "You beat the link’s result.")


def _manner(summary: WinSummary) -> Iterator[Text]:
    if summary.without_undo and summary.unaided:
        yield Message("notable.no_help_no_undo", "No help and no undo.")
    elif summary.unaided:
        yield Message("notable.no_help", "No help from the coach.")
