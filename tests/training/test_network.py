"""The C trainer of Klondike's network, which needs GCC."""

import pkgutil
from random import Random
from statistics import correlation

import pytest

from solitaire.games.klondike.fair.features import FIRST_SCALE, features
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.solver.cardsets import members
from solitaire.search.network import Network
from tests.support.games import start_of
from training import klondike_network
from training.commands import main


def shipped(draw):
    return pkgutil.get_data("solitaire.games.klondike.fair", f"draw-{draw}.weights")


def boards_of_random_games(draw):
    random = Random(0)
    for deal in range(1, 21):
        known = Knowledge(start_of(f"klondike-{draw}", deal), draw)
        while known.unseen and (options := known.options(known.start)) and random.random() < 0.97:
            board, _ = node = random.choice(options)
            yield features(known, node)
            shown = random.choice(members(known.unseen))
            known = known.turned_up(node, shown) if known.waiting(board) else known.at(node)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_short_training_begins_to_rank_boards_as_the_shipped_network_does(
    draw, tmp_path, monkeypatch
):
    monkeypatch.setattr(klondike_network, "_MOST_CHECKED_GAMES", 10)
    out = tmp_path / "weights"
    main([f"klondike-{draw}-network", "--games", "500", "--out", str(out)])
    assert len(out.read_bytes()) == len(shipped(draw))
    boards, networks = (
        list(boards_of_random_games(draw)),
        [Network(data, FIRST_SCALE) for data in (out.read_bytes(), shipped(draw))],
    )
    assert correlation(*([*map(network.score, boards)] for network in networks)) > 0.4


def test_no_file_is_written_if_python_has_a_feature_that_c_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr(klondike_network, "features", lambda *board: [*features(*board), 0])
    with pytest.raises(SystemExit, match="disagree"):
        main(["klondike-3-network", "--games", "1", "--out", str(tmp_path / "weights")])
    assert list(tmp_path.iterdir()) == []
