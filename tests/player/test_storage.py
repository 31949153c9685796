"""Stored data: what was kept opens, and what is bad or newer harms nothing."""

import json

import pytest

from tests.support.games import DATA
from tests.support.heavy import heaviest_storage
from tests.support.page import Page
from tests.support.players import DEAL, WIN, lose, show, veteran


def full_key(page, kind):
    return {"game": page.view["game"], "stats": "stats.klondike-1"}.get(kind, kind)


@pytest.mark.parametrize("written", range(3))
def test_a_win_counts_once_however_few_of_its_writes_land(written):
    page = Page(DEAL).play(WIN[:-1])
    stored = dict(page.stored)
    stored.update(page.ask("move", move=WIN[-1])["writes"][:written])
    page = Page(stored=stored, seed=2)
    if not page.view["result"]:
        page.play(WIN[-1:])
    assert page.view["result"]["counted"]
    assert page.reloaded().score() == (1, 1)


@pytest.mark.parametrize("kind", ["game", "stats", "settings", "table"])
@pytest.mark.parametrize("spoil", [lambda text: text[: len(text) // 2], lambda _: '{"version":1}'])
def test_unreadable_data_is_set_aside_and_the_rest_loads(kind, spoil):
    before = veteran()
    stored, key = before.stored, full_key(before, kind)
    bad = spoil(stored[key])
    page = Page(stored=stored | {key: bad}, seed=2)
    assert "could not be read" in page.started["warnings"][0]
    assert all(page.stored[other] == stored[other] for other in stored.keys() - {key, "table"})
    page.play("draw").choose(sound=True)
    assert bad in page.stored.values()
    assert bad in json.loads(page.export())["set_aside"].values()
    assert "warnings" not in page.reloaded().started


@pytest.mark.parametrize("key", ["stats.crescent-5", "game.klondike-1.1-a", "settings", "table"])
def test_a_tab_that_meets_newer_data_stops_writing_and_asks_for_a_reload(key):
    stored = veteran().stored | {key: '{"version":9}'}
    page = Page(stored=stored, seed=2)
    page.play("draw").choose(sound=True).insist("new_game")
    assert page.started["needsReload"]
    assert page.stored == stored


def test_what_only_a_later_release_knows_is_left_alone():
    later = {"game.yukon.1-a": '{"version":2}', "stats.yukon": '{"version":2}', "quests": "{}"}
    chosen = {"cloth": "tartan", "confetti": True, "sound": True}
    settings = json.dumps({"version": 1, "chosen": chosen})
    page = Page(stored=veteran().stored | later | {"settings": settings}, seed=2).choose(
        clock=False
    )
    assert (len(page.unfinished()), page.view["settings"]["sound"]) == (2, True)
    assert later.items() <= page.stored.items()
    assert chosen.items() <= json.loads(page.stored["settings"])["chosen"].items()


def test_what_was_set_aside_is_taken_back_once_it_can_be_read(monkeypatch):
    page = veteran()
    with monkeypatch.context() as patch:
        patch.setattr("solitaire.formats.jsondata.MAX_DEPTH", 1)
        page = page.reloaded()
        assert (page.score(), page.unfinished()) == ((0, 0), [])
    page = page.reloaded()
    assert (page.score(), page.unfinished()) == ((1, 1), [(8, 2), (4, 1)])
    assert page.view["settings"]["cloth"] == "blue"
    assert not [key for key in page.stored if key.startswith(("aside.game", "aside.s"))]


@pytest.mark.parametrize("has_begun_afresh", [False, True])
def test_storage_that_was_cleared_under_a_tab_is_written_back(has_begun_afresh):
    before = veteran()
    stored = Page("klondike-3/1", seed=7).play("draw").stored if has_begun_afresh else {}
    page = Page(
        stored=stored,
        seed=2,
        remembered=before.stored,
        wasCleared=True,
        showing=before.view["game"],
    )
    assert "saved again" in page.started["warnings"][0]
    assert page.view["piles"] == before.view["piles"]
    assert len(page.reloaded().unfinished()) == 2 + has_begun_afresh
    assert page.reloaded().score(mode="klondike-1") == (1, 1)


def test_a_win_that_did_not_fit_is_merged_with_what_another_tab_has_stored_since():
    page = Page(DEAL).play(WIN[:-1])
    other = lose(page.reloaded("klondike-1/9"))
    unsaved = dict(page.ask("move", move=WIN[-1])["writes"])
    assert other.reloaded(remembered=unsaved).score() == (2, 1)


def test_a_save_that_is_as_it_was_written_is_not_checked_again(monkeypatch):
    page = veteran()
    monkeypatch.setattr("solitaire.core.rules.Rules.legal_move", None)
    assert page.reloaded().view["piles"] == page.view["piles"]


@pytest.mark.parametrize(("move", "is_sealed"), [("t1-t7", False), ("t9-t7", True)])
def test_a_save_whose_moves_have_been_altered_is_set_aside(monkeypatch, move, is_sealed):
    if is_sealed:
        monkeypatch.setattr("solitaire.formats.saves._seal", lambda save: 1)
    page = veteran()
    key = page.view["game"]
    page.stored[key] = page.stored[key].replace("draw draw", f"draw {move}")
    started = page.reloaded().started
    assert f'"{move}" is not a legal move' in started["warnings"][0]
    assert started["writes"][0][0].startswith(f"aside.{key}.")


def test_a_game_whose_score_stopped_below_zero_opens_again():
    page, other = Page("klondike-1/10").play("t1-f1 f1-t7"), Page(seed=7)
    assert page.view["score"] < 0
    show(page, moves=1)
    assert "warnings" not in page.reloaded().started
    other.load(page.export())
    assert other.unfinished() == page.unfinished() != []


def test_what_version_2_stored_opens_whole():
    page = Page(stored=json.loads((DATA / "stored-v2.json").read_text()))
    assert "warnings" not in page.started
    assert (page.view["deal"], page.view["canGoBack"]) == (9, True)
    check_version_2(page)


def test_a_game_of_version_2_that_is_given_up_does_not_come_back_from_its_backup():
    page = Page("klondike-1/875547734", json.loads((DATA / "stored-v2.json").read_text()))
    page.ask("restart")
    page.play(["draw"]).insist("new_game")
    page.load((DATA / "backup-v2.json").read_bytes())
    assert sorted(page.unfinished()) == [(6, 9), (9, 1), (12, 12)]


def test_a_version_2_backup_opens_whole():
    page = Page()
    page.load((DATA / "backup-v2.json").read_bytes())
    check_version_2(page)


def check_version_2(page):
    """The samples were taken from one browser, as localStorage and as an exported file."""
    assert (page.view["settings"]["cloth"], page.score(mode="klondike-1")) == ("blue", (3, 2))
    assert sorted(page.unfinished()) == [(6, 9), (9, 1), (12, 12), (875547734, 2)]
    assert page.calendar()["won"] == ["2026-12-26"]
    vegas = page.ask("statistics", mode="vegas-3")["statistics"]
    assert (vegas["points"]["total"], vegas["mistakes"]) == (266, [1])
    assert page.ask("offer", game="Vegas")["offer"]["due"] == 1


def test_every_limit_at_once_fits_in_the_browsers_storage():
    stored = heaviest_storage()
    assert sum(len(f"solitaire:kept:/solitaire/:{key}{stored[key]}") for key in stored) < 4_850_000
    page = Page(stored={key: text for key, text in stored.items() if key.startswith("stats.")})
    for mode, stats in json.loads(page.export())["stats"].items():
        assert stats == json.loads(stored[f"stats.{mode}"])
        assert (len(stats["lines"]), len(stats["mistakes"]["line"])) == (10, 20)
