"""Totals and streaks stay exact, however results are folded and merged."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.core.search import complete
from solitaire.formats.results import Result
from solitaire.formats.stamps import GameId
from solitaire.player import ledger as ledgers
from solitaire.player.ledger import Ledger


@pytest.fixture(autouse=True)
def _fold_early(monkeypatch):
    monkeypatch.setattr(ledgers, "KEPT_RESULTS", 4)


def finish(ledger, origin, now, won, ms=60_000, game=None):
    """A game that is given is one that may be elsewhere too."""
    stamp = ledger.next_stamp(now, lambda: origin)
    game_id = game or GameId(stamp.ms, f"{origin}f")
    result = Result(game_id, stamp, now, won, 1, ms, 100, won, bool(game), "random", False)
    return ledger.record(result, ("draw",))


def copy_of(ledger):
    return complete(Ledger.read(json.loads(json.dumps(ledger.to_json()))))


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 10**6), st.integers(1, 50)), max_size=30))
def test_totals_and_streaks_stay_exact_whatever_the_clock_says(games):
    ledger = Ledger()
    for won, ms, now in games:
        finish(ledger, "a", now, won, ms)
        ledger = copy_of(ledger)
    times = [ms for won, ms, _ in games if won]
    totals = ledger.totals
    assert (totals.played, totals.won, totals.ms) == (len(games), len(times), sum(times))
    assert (totals.counts["played.random"], totals.counts["without_undo"]) == totals[1:3]
    assert totals.best_ms == min(times, default=0)
    runs = "".join("w" if won else " " for won, _, _ in games).split(" ")
    assert ledger.streak[:2] == (len(runs[-1]), max(map(len, runs)))


finishes = st.tuples(st.booleans(), st.none() | st.integers(1, 3))


@given(st.lists(st.tuples(st.integers(0, 2), finishes | st.integers(0, 2)), max_size=60))
def test_devices_that_swap_backups_and_finish_the_same_games_count_each_game_once(events):
    devices, outcomes = [Ledger() for _ in "abc"], {}
    for now, (device, event) in enumerate(events, 10):
        if isinstance(event, int):
            devices[device].merge(copy_of(devices[event]))
        else:
            won, shared = event
            finish(devices[device], "abc"[device], now, won, game=shared and GameId(shared, "d"))
            outcomes[shared or now] = won or outcomes.get(shared or now, False)
    for other in devices * 2:
        devices[0].merge(copy_of(other))
    assert devices[0].totals[1:3] == (len(outcomes), sum(outcomes.values()))


def test_a_second_result_for_a_game_is_news_only_if_it_turns_a_loss_into_a_win():
    ledger, game = Ledger(), GameId(5, "d")
    news = [finish(ledger, "a", 9, won, game=game) for won in (False, False, True, True, False)]
    assert (news, ledger.totals[1:3]) == ([True, False, True, False, False], (1, 1))


def test_the_size_stops_growing():
    ledger, sizes = Ledger(), []
    for now in range(1000, 2000):
        finish(ledger, "a", now, True)
        sizes.append(len(json.dumps(ledger.to_json())))
    assert sizes[-1] < sizes[100] + 20
