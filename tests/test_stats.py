import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import stats
from solitaire.stats import GameId, Ledger, Result, Status


@pytest.fixture(autouse=True)
def _fold_early(monkeypatch):
    monkeypatch.setattr(stats, "KEPT_RESULTS", 4)


def play(ledger, now, won, ms=60_000):
    game = ledger.next_id(now)
    ledger.record(Result(game, Status.OPEN, now, 0, 1, False))
    ledger.record(Result(game, Status.WON if won else Status.LOST, now, ms, 100, won), ("draw",))


def copy_of(ledger):
    return Ledger.from_json(json.loads(json.dumps(ledger.to_json())))


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 10**6), st.integers(1, 50)), max_size=30))
def test_totals_and_streaks_stay_exact_whatever_the_clock_says(games):
    ledger = Ledger("a")
    for won, ms, now in games:
        play(ledger, now, won, ms)
        ledger = copy_of(ledger)
    times = [ms for won, ms, _ in games if won]
    totals = ledger.totals
    assert (totals.played, totals.won, totals.ms) == (len(games), len(times), sum(times))
    assert totals.best_ms == min(times, default=0)
    runs = "".join("w" if won else " " for won, _, _ in games).split(" ")
    assert ledger.streak == (len(runs[-1]), max(map(len, runs)))


@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["win", "lose", 0, 1, 2])), max_size=60)
)
def test_devices_that_swap_backups_in_any_order_count_each_game_once(events):
    devices = [Ledger(origin) for origin in "abc"]
    for now, (device, event) in enumerate(events, 1):
        if event in ("win", "lose"):
            play(devices[device], now, event == "win")
        else:
            devices[device].merge(copy_of(devices[event]))
    for other in devices * 2:
        devices[0].merge(copy_of(other))
    outcomes = [event for _, event in events if event in ("win", "lose")]
    assert devices[0].totals[1:3] == (len(outcomes), outcomes.count("win"))


def test_a_game_that_was_open_in_a_backup_can_still_be_won():
    phone, tablet = Ledger("a"), Ledger("b")
    game = Result(phone.next_id(1), Status.OPEN, 1, 0, 1, False)
    phone.record(game)
    tablet.merge(copy_of(phone))
    for now in range(10, 30):
        play(tablet, now, False)
    phone.record(game._replace(status=Status.WON))
    tablet.merge(copy_of(phone))
    assert tablet.totals[1:3] == (21, 1)


@pytest.mark.parametrize("later_games", [0, 1, 9])
def test_a_game_that_was_folded_alone_counts_once_when_its_origin_turns_up(later_games):
    phone, tablet = Ledger("a"), Ledger("b")
    play(phone, 1, True)
    tablet.merge(copy_of(phone))
    for now in range(10, 20):
        play(tablet, now, False)
    for now in range(20, 20 + later_games):
        play(phone, now, False)
    tablet.merge(copy_of(phone))
    for now in range(40, 50):
        play(tablet, now, False)
    phone.merge(copy_of(tablet))
    tablet.merge(copy_of(phone))
    assert phone.totals[1:3] == tablet.totals[1:3] == (21 + later_games, 1)


def test_recording_a_result_twice_is_no_news():
    ledger, result = Ledger("a"), Result(GameId(5, "a"), Status.WON, 1, 1, 1, True)
    assert ledger.record(result)
    assert not ledger.record(result)
    assert not ledger.record(result._replace(status=Status.LOST))


def test_the_size_stops_growing(monkeypatch):
    monkeypatch.setattr(stats, "KEPT_WON_DEALS", 20)
    ledger, sizes = Ledger("a"), []
    for now in range(1000, 2000):
        play(ledger, now, True)
        sizes.append(len(json.dumps(ledger.to_json())))
    assert sizes[-1] < sizes[100] + 20
