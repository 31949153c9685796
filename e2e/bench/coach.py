"""Hints and reviews, as the engine gives them to the page. This also runs inside Pyodide."""

import json

from e2e.bench.players import clumsy_game
from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, median, percentile, row
from solitaire.analysis.inquiry import Inquiry
from solitaire.api import Engine
from solitaire.coach.agenda import HINT_PAUSE
from solitaire.core.search import complete

PLAYERS_PAUSE = 1.0


def report(sample):
    few = sample.numbers[: max(2, len(sample.numbers) // 5)]
    report_reviews(sample.modes(), few)
    _hints(sample.modes(), len(few))


def report_reviews(modes, numbers):
    """Prints what first looks find in clumsy games. The counts are of the lost games."""
    columns = ("lost games", "losing move proved", "a fault", "any moment", "with a principle")
    times = ("first finding: median / worst", "done: median / worst")
    heading(f"Reviews in {RUNTIME}", "mode", *columns, *times)
    for mode in modes:
        found = [_review(clumsy_game(mode, number)) for number in numbers]
        reviews, *seconds = zip(*found, strict=True)
        lost = [each for each in reviews if not each.is_won]
        moments = [each.moments.values() for each in lost]
        row(
            mode.name,
            f"{len(lost)} of {len(reviews)}",
            sum(bool(each.timeline.losing_move) for each in lost),
            sum(any(moment.is_fault for moment in each) for each in moments),
            sum(map(bool, moments)),
            sum(any(moment.principle for moment in each) for each in moments),
            *(f"{median(times):.1f} / {max(times):.1f} s" for times in seconds),
        )


def _review(record):
    """Returns a finished review, and the seconds until its first finding and until its end."""
    review, began = Inquiry(record.mode, record.positions(), record.moves), clock()
    complete(review.survey())
    first = clock() - began
    complete(review.run())
    return review, first, clock() - began


def _hints(modes, count):
    columns = ("deals", "won", "hints", "peeking", "work: median / 95th percentile / worst")
    heading(f"Hints alone in {RUNTIME}", "mode", *columns, "not ready after a second’s pause")
    for mode in modes:
        deals = mode.listed("hard")[: count // 2] + mode.listed("daily")[: count // 2]
        games = [_follow_hints(f"{mode.name}/{number}") for number in deals]
        times, peeks = zip(*(hint for _, hints in games for hint in hints), strict=True)
        late = sum(time > PLAYERS_PAUSE - HINT_PAUSE for time in times)
        row(
            mode.name,
            len(deals),
            sum(is_won for is_won, _ in games),
            len(times),
            f"{sum(peeks) / len(peeks):.1%}",
            " / ".join(f"{percentile(times, share) * 1000:.0f}" for share in (0.5, 0.95, 1))
            + " ms",
            f"{late / len(times):.2%}",
        )


def _follow_hints(link):
    """Returns whether hints won the game, and each one's seconds of work and whether it peeked."""
    engine, view, hints = Engine(), {}, []

    def ask(op, **details):
        request = {"op": op, "now": 0, "today": "2027-01-01", "revision": view.get("revision")}
        reply = json.loads(engine.handle(json.dumps(request | details)))
        view.update(reply.get("view", {}))
        return reply

    ask("start", stored={}, seed=1, link=link)
    while not view["result"]:
        began, reply = clock(), ask("hint")
        while "answer" not in reply:
            reply = ask("think")
        hints.append((clock() - began, reply["answer"]["text"]["id"] == "hint.peeking"))
        if not view["hint"]:
            break
        ask("move", move=view["hint"]["move"])
    return bool(view["result"]), hints
