"""Stored data and backups: what was kept opens, and what is bad harms nothing."""

import json

import pytest

from tests.support.games import DATA, WON, hinted_game
from tests.support.page import Page

WIN = hinted_game("klondike-1", WON["klondike-1"])


def veteran(seed=1):
    page = Page(f"klondike-1/{WON['klondike-1']}", seed=seed).choose(cloth="blue").play(WIN)
    page.ask("open_link", link="crescent-3/4")
    page.play("shift").ask("open_link", link="klondike-1/8")
    return page.play("draw draw")


@pytest.mark.parametrize("written", range(3))
def test_a_win_counts_once_or_not_at_all_however_few_of_its_writes_land(written):
    page = Page(f"klondike-1/{WON['klondike-1']}").play(WIN[:-1])
    stored = dict(page.stored)
    stored.update(page.ask("move", move=WIN[-1])["writes"][:written])
    page = Page(stored=stored)
    if not written:
        page.play(WIN[-1:])
    assert page.view["result"]["counted"]
    assert [page.reloaded().tallies()[key] for key in ("played", "won")] == [1, 1]


@pytest.mark.parametrize("key", ["game.klondike-1", "stats.klondike-1", "settings", "mode"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "broken JSON"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
        (lambda text: '{"version":1}', "could not be read"),
    ],
)
def test_unreadable_data_is_set_aside_and_the_rest_loads(key, spoil, cause):
    stored = veteran().stored
    bad = spoil(stored[key])
    page = Page(stored=stored | {key: bad})
    assert cause in page.started["warnings"][0]
    assert all(page.stored[other] == stored[other] for other in stored.keys() - {key})
    page.play("draw").choose(sound=True)
    assert bad in page.stored.values()
    assert bad in json.loads(page.export())["set_aside"].values()
    assert "warnings" not in page.reloaded().started


def test_a_save_that_is_as_it_was_written_is_not_checked_again(monkeypatch):
    page = veteran()
    monkeypatch.setattr("solitaire.rules.Rules.play", None)
    assert page.reloaded().view["piles"] == page.view["piles"]


def test_a_save_whose_moves_have_been_altered_is_checked():
    stored = veteran().stored
    altered = stored["game.klondike-1"].replace("draw draw", "draw t1-t7")
    page = Page(stored=stored | {"game.klondike-1": altered})
    assert '"t1-t7" is not a legal move' in page.started["warnings"][0]


def test_a_file_is_checked_whatever_its_seal_says(monkeypatch):
    monkeypatch.setattr("solitaire.session._seal", lambda save: 1)
    forged = veteran().export().replace(b"draw draw", b"draw t1-t7")
    assert '"t1-t7" is not a legal move' in Page(seed=7).load(forged)["error"]


def test_what_is_set_aside_is_written_before_its_key_is_reused():
    keys = [key for key, _ in Page(stored={"game.klondike-1": "{"}).started["writes"]]
    assert keys[0].startswith("aside.game.klondike-1.")


def test_reset_empties_one_mode_for_good():
    page = veteran()
    page.ask("reset_statistics")
    page = page.play("draw").reloaded()
    assert (page.tallies()["played"], page.tallies(mode="crescent-3")["played"]) == (0, 1)


def test_a_backup_carries_everything_to_another_device():
    phone, tablet = veteran(), Page(seed=7)
    before = dict(tablet.stored)
    changes = tablet.load(phone.export(), confirmed=False)["data"]
    assert "Klondike (draw one): adds 2 played, 1 won." in changes
    assert tablet.stored == before
    tablet.load(phone.export())
    tablet = tablet.reloaded()
    assert tablet.view == phone.view
    assert tablet.ask("statistics")["data"] == phone.ask("statistics")["data"]
    assert tablet.load(phone.export())["data"] == []


def test_import_keeps_a_game_in_progress_and_adds_to_the_tallies():
    tablet = Page("klondike-1/77", seed=7).play("draw")
    tablet.load(veteran().export())
    assert (tablet.view["deal"], tablet.tallies()["played"]) == (77, 3)


def test_an_old_backup_does_not_revive_a_game_that_is_over():
    page = veteran()
    backup = page.export()
    deal = page.insist("new_game")["view"]["deal"]
    assert page.load(backup)["view"]["deal"] == deal


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_backup_survives_an_editor(encoding):
    text = json.dumps(json.loads(veteran().export()), indent=4, sort_keys=True)
    text = text.replace('"version": 1', '"version": 1.0').replace('"blue"', '" Blue"')
    page = Page(seed=7)
    page.load(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert page.tallies()["won"] == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:-40], "broken JSON"),
        (lambda content: b"", "it is empty"),
        (lambda content: b'{"mode": "klondike-1"}', "not a backup"),
        (lambda content: content.replace(b'"version": 1', b'"version": 2'), "newer version"),
        (lambda content: content.replace(b'"shift"', b'"t1-t1"'), '"t1-t1" is not a legal move'),
        (lambda content: b"[" * 100_000, "nested more than 32"),
        (lambda content: b" " * 8_000_001, "larger than 8 MB"),
    ],
)
def test_a_bad_backup_changes_nothing(spoil, cause):
    page = Page(seed=7)
    before = dict(page.stored)
    assert cause in page.load(spoil(veteran().export()))["error"]
    assert page.stored == before


def check_sample(page):
    """The samples were taken from one browser, as localStorage and as an exported file."""
    assert (page.view["settings"]["cloth"], page.view["settings"]["deals"]) == ("blue", "easy")
    assert [page.tallies(mode="klondike-1")[key] for key in ("played", "won")] == [3, 1]
    assert page.ask("parked")["data"] == {"klondike-1": 2, "crescent-5": 9}
    assert page.ask("switch", mode="crescent-5")["view"]["canRedo"]
    won = page.ask("statistics", mode="klondike-1")["data"]["recent"][-1]
    assert (
        page.ask("review_past", mode="klondike-1", id=won["id"])["view"]["review"]["moves"] == 130
    )


def test_what_version_1_stored_opens_whole():
    page = Page(stored=json.loads((DATA / "stored-v1.json").read_text()))
    check_sample(page)
    assert not [key for key in page.stored if key.startswith("aside.")]


def test_a_version_1_backup_opens_whole():
    page = Page()
    page.load((DATA / "backup-v1.json").read_bytes())
    check_sample(page)


def test_import_replaces_a_game_in_progress_only_with_its_continuation():
    phone, tablet = Page("klondike-1/5").play(WIN[:5]), Page(seed=7)
    tablet.load(phone.export())
    phone.play(WIN[5:8])
    for op in ("undo", "redo") * 5:
        tablet.ask(op)
    assert phone.load(tablet.export())["view"]["moves"] == 8
    assert tablet.load(phone.export())["view"]["moves"] == 8


def test_an_older_backup_does_not_take_away_what_redo_would_bring_back():
    page = Page("klondike-1/5").play(WIN[:5])
    backup = page.export()
    page.play(WIN[5:30]).ask("restart")
    page.load(backup)
    assert page.ask("redo")["view"]["moves"] == 30


def test_a_continuation_from_another_device_does_not_make_an_aided_game_unaided():
    phone, tablet = Page("klondike-1/5").play(WIN[:5]), Page(seed=7)
    tablet.load(phone.export())
    phone.answer("hint")
    phone.load(tablet.play(WIN[5:8]).export())
    assert not phone.play(WIN[8:]).view["result"]["unaided"]


@pytest.mark.parametrize("loss", ["reset", "damage"])
def test_a_backup_brings_lost_statistics_back_however_many_games_later(monkeypatch, loss):
    monkeypatch.setattr("solitaire.stats.KEPT_RESULTS", 4)
    page = veteran()
    page.insist("new_game")
    backup = page.export()
    if loss == "reset":
        page.ask("reset_statistics")
    else:
        page = Page(stored=page.stored | {"stats.klondike-1": "{"}, seed=3)
    for _ in range(8):
        page.play("draw").insist("new_game")
    page.load(backup)
    assert [page.tallies()[key] for key in ("played", "won")] == [10, 1]


def test_a_sealed_save_that_does_not_replay_is_set_aside(monkeypatch):
    monkeypatch.setattr("solitaire.session._seal", lambda save: 1)
    stored = veteran().stored
    altered = stored["game.klondike-1"].replace("draw draw", "draw t9-t7")
    page = Page(stored=stored | {"game.klondike-1": altered})
    assert '"t9-t7" is not a legal move' in page.started["warnings"][0]
