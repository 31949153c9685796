"""The C trainer of Spider's networks, which needs GCC."""

import pkgutil

import pytest

from solitaire.games.spider.fair import tables
from solitaire.games.spider.fair.learned import BLEND_SCALE, Learned
from solitaire.search.network import chance_of
from training import spider_network
from training.commands import main


@pytest.fixture(autouse=True)
def short_run(monkeypatch):
    monkeypatch.setattr(spider_network, "_MOST_REHEARSALS", 2)
    monkeypatch.setattr(spider_network, "_MOST_CHECKED_GAMES", 3)


@pytest.mark.slow
def test_a_short_training_learns_that_a_card_goes_better_on_its_own_suit(tmp_path):
    out = tmp_path / "weights"
    main(["spider-4-network", "--games", "100", "--out", str(out)])
    shipped = pkgutil.get_data("solitaire.games.spider.fair", "suits-4.weights")
    assert len(out.read_bytes()) == len(shipped)
    promises = Learned(out.read_bytes()).promises
    in_suit, off_suit = (sum(sum(promises[n::12]) for n in range(k, k + 4)) for k in (4, 8))
    assert in_suit > off_suit


@pytest.mark.slow
def test_no_file_is_written_if_python_and_c_differ_in_a_feature(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "DEMAND", tables.SUPPLY)
    with pytest.raises(SystemExit, match="disagree"):
        main(["spider-2-network", "--games", "1", "--out", str(tmp_path / "weights")])
    assert list(tmp_path.iterdir()) == []


def test_the_many_turns_of_games_that_are_won_do_not_hide_what_a_low_score_means():
    low, high = (True, (1, 1, 1)), (True, (9, 9, 1))
    games = [
        spider_network._Rehearsal([low] * (30 if n % 2 else 1), bool(n % 2)) for n in range(40)
    ]
    games += [spider_network._Rehearsal([high] * 30, True)] * 40
    log_odds = sum(spider_network._blends(games)[3:]) / BLEND_SCALE
    assert chance_of(log_odds) == pytest.approx(0.5, abs=0.05)
