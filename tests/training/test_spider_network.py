"""The C trainer of Spider's networks, which needs GCC."""

import pkgutil

import pytest

from solitaire.games.spider.fair import tables
from solitaire.games.spider.fair.learned import Learned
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
