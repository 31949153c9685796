"""What the first release stored opens whole, and stays where it is."""

import json

import pytest

from tests.support.games import DATA
from tests.support.page import Page
from tests.support.players import lose, opened

SAMPLE = json.loads((DATA / "stored-v1.json").read_text())
LONG = json.loads((DATA / "stored-v1-long.json").read_text())
"""Hundreds of games from two devices and a reset, with the tallies that version 1 showed."""
GAME = "game.klondike-1"


def with_game(**changes):
    return SAMPLE | {GAME: json.dumps(json.loads(SAMPLE[GAME]) | changes)}


def check_sample(page):
    """The samples were taken from one browser, as localStorage and as an exported file."""
    assert (page.view["settings"]["cloth"], page.view["settings"]["deals"]) == ("blue", "easy")
    assert page.score(mode="klondike-1") == (2, 1)
    assert page.unfinished() == [(875547734, 2), (6, 9)]
    assert page.view["deal"] == 875547734
    assert page.ask("switch", mode="crescent-5")["view"]["canRedo"]
    won = page.ask("statistics", mode="klondike-1")["statistics"]["recent"][-1]
    page.ask("review_past", mode="klondike-1", id=won["id"])
    assert page.view["review"]["moves"] == 130


def test_its_storage_opens_whole_and_is_merged_only_once():
    page = Page(legacy=SAMPLE)
    assert "warnings" not in page.started
    assert "writes" not in page.reloaded().started
    check_sample(page)


def test_its_backup_opens_whole():
    page = Page()
    page.load((DATA / "backup-v1.json").read_bytes())
    check_sample(page)


def test_a_long_history_keeps_every_win_loss_and_best_and_merges_with_its_own_backup():
    page = Page(legacy=LONG["stored"])
    assert page.load(LONG["backup"].encode())["preview"]["changes"] == []
    assert page.tallies() == LONG["tallies"]
    statistics = page.ask("statistics")["statistics"]
    assert (statistics["kinds"], statistics["older"]) == ([], LONG["tallies"]["played"])


def test_a_migration_that_is_broken_off_anywhere_loses_nothing():
    writes = Page(legacy=SAMPLE).started["writes"]
    for written in range(len(writes)):
        check_sample(Page(stored=dict(writes[:written]), legacy=SAMPLE, seed=2))


def test_the_time_since_the_last_move_comes_from_its_note_of_the_view():
    note = {"view": {"revision": "1798178934532-37337a2435:2", "clock": 43_000}}
    assert Page(legacy=SAMPLE | {"view": json.dumps(note)}).view["clock"] == 43_000


def test_a_win_that_had_not_reached_its_statistics_is_counted():
    page = Page(legacy=with_game(win=[5000, 99, True, False, False]))
    assert (page.reloaded().score(), page.tallies()["bestTime"]) == ((3, 2), 5000)


def test_what_an_old_tab_does_later_is_merged_and_the_table_stays():
    page = Page(legacy=SAMPLE).choose(cloth="wine").play("draw")
    page.legacy = with_game(moves="draw w-t7", edits=9) | {
        "settings": '{"version":1,"chosen":{"cloth":"blue","deals":"easy","sound":true}}',
        "mode": '{"version":1,"mode":"crescent-5"}',
    }
    page = page.reloaded()
    assert (page.view["moves"], len(page.unfinished())) == (3, 3)
    assert (page.view["settings"]["cloth"], page.view["settings"]["sound"]) == ("wine", True)


def test_an_old_tab_that_keeps_starting_again_leaves_one_branch():
    page = Page(legacy=SAMPLE).play("draw")
    for moves in ("draw w-t7 draw draw", "draw w-t7 draw"):
        page.legacy = with_game(moves=moves)
        page = page.reloaded()
    assert page.unfinished() == [(875547734, 3), (875547734, 3), (6, 9)]


@pytest.mark.parametrize("op", ["wait", "reset_statistics"])
def test_a_game_that_an_old_tab_wins_later_is_the_latest_result(op):
    page = lose(opened(Page(legacy=SAMPLE), "9"))
    page.ask(op)
    for clock in (1, 2):
        stats = SAMPLE["stats.klondike-1"].replace(",0,875547734,0,1,", f",2,875547734,{clock},99,")
        page.legacy["stats.klondike-1"] = stats
        page = page.reloaded()
        assert page.tallies()["streak"] == 1


def test_a_game_that_was_given_up_here_does_not_come_back_from_an_old_tab():
    page = lose(Page(legacy=SAMPLE))
    page.legacy = with_game(clock=9000)
    assert page.reloaded().unfinished() == [(6, 9)]


def test_an_old_tab_does_not_bring_back_statistics_that_were_reset():
    page = Page(legacy=SAMPLE)
    page.ask("reset_statistics")
    stats = json.loads(SAMPLE["stats.klondike-1"])
    stats["results"].append([f"{page.now + 1}-37337a2435", 1, 3, 1, 1, False])
    page.legacy["stats.klondike-1"] = json.dumps(stats)
    assert page.reloaded().score() == (1, 0)


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("stats.klondike-1", "1798178921195-", "1000000000000000-"),
        (GAME, '"edits":2', f'"edits":{2**53}'),
    ],
)
def test_what_it_had_to_set_aside_is_taken_back(key, old, new):
    legacy = {name: text for name, text in SAMPLE.items() if name != key}
    page = Page(legacy=legacy | {f"aside.{key}.0badf00d": SAMPLE[key].replace(old, new)})
    page.ask("switch", mode="klondike-1")
    assert lose(page).reloaded().score() == (3, 1)
    assert page.view["deal"] != 875547734


def test_what_cannot_be_read_is_told_once_and_goes_into_backups():
    page = Page(legacy=SAMPLE | {GAME: "{", "aside.settings.0badf00d": "["})
    assert "Your game of Klondike" in page.started["warnings"][0]
    page = page.reloaded()
    assert "warnings" not in page.started
    assert sorted(json.loads(page.export())["set_aside"].values()) == ["[", "{"]
