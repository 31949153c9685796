"""An import loses nothing, says exactly what it changes, and refuses a bad file whole."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import DATA
from tests.support.page import Page
from tests.support.players import DEAL, WIN, lose, opened, show, veteran


def changes(page, backup, **options):
    return page.load(backup, **options)["preview"]["changes"]


def edited(backup, edit):
    document = json.loads(backup)
    edit(document)
    return json.dumps(document).encode()


def two_devices(moves=5):
    phone, tablet = Page(DEAL).play(WIN[:moves]), Page(seed=7)
    tablet.load(phone.export())
    return phone, tablet


def test_a_backup_carries_everything_to_another_device_and_the_preview_says_what():
    phone, tablet = veteran(), Page(seed=7)
    before = dict(tablet.stored)
    assert changes(tablet, phone.export(), confirmed=False) == [
        "Klondike (draw one): adds 1 played, 1 won.",
        "Klondike (draw one), deal 8: adds an unfinished game, at move 2.",
        "Crescent (three shifts), deal 4: adds an unfinished game, at move 1.",
        "The setting “Table” becomes Blue.",
        "Klondike (draw one), deal 8: takes the place of the untouched deal on the table.",
    ]
    assert tablet.stored == before
    tablet.load(phone.export())
    tablet = tablet.reloaded()
    assert tablet.view == phone.view | {"canGoBack": False}
    assert tablet.ask("statistics")["statistics"] == phone.ask("statistics")["statistics"]
    assert changes(tablet, phone.export()) == []


def test_both_devices_unfinished_games_are_kept_and_the_table_stays():
    tablet = Page("klondike-1/77", seed=7).play("draw")
    tablet.load(veteran().export())
    assert (tablet.view["deal"], sorted(tablet.unfinished())) == (77, [(4, 1), (8, 2), (77, 1)])


def test_a_game_in_progress_gives_way_only_to_its_continuation():
    phone, tablet = two_devices()
    phone.play(WIN[5:8])
    for op in ("undo", "redo") * 5:
        tablet.ask(op)
    assert changes(phone, tablet.export()) == []
    assert "goes on from move 8" in changes(tablet, phone.export())[0]
    assert phone.unfinished() == tablet.unfinished() == [(5, 8)]


def test_both_branches_of_a_game_are_kept_and_it_counts_once():
    phone, tablet = two_devices(2)
    phone.play(WIN[2:9])
    backup = tablet.play("draw draw").export()
    assert "Both are kept" in changes(phone, backup)[0]
    assert (changes(phone, backup), sorted(phone.unfinished())) == ([], [(5, 4), (5, 9)])
    assert "does not count as a loss" in phone.view["atStake"]
    phone.play(WIN[9:]).ask("switch", mode="klondike-1")
    (other,) = phone.ask("unfinished", skip=0)["unfinished"]["games"]
    phone.insist("give_up", key=other["key"])
    assert phone.score() == (1, 1)


@pytest.mark.parametrize("is_parked", [False, True])
@pytest.mark.parametrize("has_dealt_again", [False, True])
def test_a_result_known_only_to_the_file_is_taken(is_parked, has_dealt_again):
    phone, tablet = two_devices()
    tablet.play(WIN[5:]).ask("new_game" if has_dealt_again else "wait")
    opened(phone, "9" if is_parked else "klondike-1").load(tablet.export())
    assert phone.unfinished() == []
    phone.insist("new_game")
    assert phone.score() == (1, 1)


def test_a_won_game_counts_once_though_it_was_touched_after_its_result_was_folded(monkeypatch):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 4)
    phone, tablet = Page(DEAL).play(WIN), Page(seed=7)
    phone.load(lose(Page(seed=8, now=phone.now), 4).export())
    phone.ask("undo", now=phone.now + 100_000)
    for page in (tablet, phone):
        page.load(phone.export())
        assert page.score() == (5, 1)


def test_a_won_game_in_the_file_counts_once_though_its_result_is_folded_at_once(monkeypatch):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 4)
    phone = Page(DEAL).play(WIN)
    tablet = lose(Page(seed=7, now=phone.now), 6)
    tablet.load(phone.export())
    assert tablet.score() == (7, 1)


def test_the_solver_on_another_device_does_not_spoil_the_game_here():
    phone, tablet = two_devices()
    assert "Both are kept" in changes(phone, show(tablet).export())[-1]
    assert phone.play(WIN[5:]).score() == (1, 1)


def test_a_branch_of_a_game_that_was_won_elsewhere_is_practice():
    phone, tablet = two_devices(2)
    phone.play(["draw"] * 25)
    assert "so it is practice" in changes(phone, tablet.play(WIN[2:]).export())[-1]
    assert not phone.play(WIN[2:]).view["result"]["counted"]


def test_of_two_states_with_the_same_moves_the_later_is_kept_with_its_clock():
    phone, tablet = two_devices()
    phone.ask("restart")
    tablet.now = phone.now
    tablet.ask("undo", clock=600_000)
    phone.load(tablet.export())
    assert (phone.view["moves"], phone.view["clock"]) == (4, 600_000)


def test_an_old_backup_does_not_revive_a_game_that_is_over(monkeypatch):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 4)
    page = veteran()
    backup = page.export()
    for _ in range(2):
        assert changes(lose(page, 6), backup) == []


def test_an_older_backup_does_not_take_away_what_redo_would_bring_back():
    page = Page(DEAL).play(WIN[:5])
    backup = page.export()
    page.play(WIN[5:30]).ask("restart")
    page.load(backup)
    assert page.ask("redo")["view"]["moves"] == 30


def test_help_on_either_device_makes_the_game_aided():
    phone, tablet = two_devices()
    phone.answer("hint")
    backup = phone.export()
    phone.load(tablet.play(WIN[5:8]).export())
    assert "has had help" in changes(tablet, backup)[0]
    assert not any(page.play(WIN[8:]).view["result"]["unaided"] for page in (phone, tablet))


def test_the_preview_says_when_a_setting_makes_the_game_aided():
    backup = Page(seed=7).choose(verdict=True).export()
    assert "counts as aided" in changes(Page(DEAL).play("draw"), backup)[-1]


def test_a_preview_that_is_out_of_date_is_shown_afresh():
    page, backup = Page(seed=7), veteran().export()
    reply = page.begin_import(backup)
    assert len(page.play("draw").ask("import_confirm")["preview"]["changes"]) == (
        len(reply["preview"]["changes"]) - 1
    )
    assert page.score() == (0, 0)


@pytest.mark.parametrize("loss", ["reset", "damage"])
def test_a_backup_brings_lost_statistics_back_however_many_games_later(monkeypatch, loss):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 4)
    page = lose(veteran())
    backup = page.export()
    if loss == "reset":
        page.ask("reset_statistics")
    else:
        page = Page(stored=page.stored | {"stats.klondike-1": "{"}, seed=3, now=page.now)
    lose(page, 8).load(backup)
    assert page.score() == (10, 1)


def test_an_unknown_setting_or_mode_does_not_refuse_the_rest():
    def add(file):
        file["settings"]["chosen"] |= {"confetti": True, "theme": "sepia"}
        file["stats"]["yukon"] = file["stats"]["klondike-1"]
        file["games"].append(file["games"][0] | {"mode": "yukon"})

    page = Page(seed=7)
    preview = page.load(edited(veteran().export(), add))["preview"]
    assert '"confetti", "theme"' in preview["remarks"][0]
    assert any("Parts: 2" in change for change in preview["changes"])
    assert (page.score(), page.view["settings"]["cloth"]) == ((1, 1), "blue")
    assert len(json.loads(page.export())["set_aside"]) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_backup_survives_an_editor(encoding):
    text = json.dumps(json.loads(veteran().export()), indent=4, sort_keys=True)
    text = text.replace('"version": 3', '"version": 3.0').replace('"blue"', '" Blue"')
    page = Page(seed=7)
    page.load(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert (page.score(), page.view["settings"]["cloth"]) == ((1, 1), "blue")


MARKED = b'{"format":"solitaire-backup","x":['


@pytest.mark.parametrize(
    ("spoil", "cause", "detail"),
    [
        (lambda content: content[:-40], "was cut short", "broken JSON"),
        (lambda content: b"", "it is empty", ""),
        (lambda content: b"\x89PNG\r\n", "not a backup", ""),
        (lambda content: b'{"mode": "klondike-1"}', "not a backup", ""),
        (lambda content: b"[" + b"{}," * 2_600_000, "not a backup", ""),
        (lambda content: MARKED + b"{}," * 60_000, "damaged", "too many parts"),
        (lambda content: MARKED + b"[" * 100_000, "damaged", "nested more than 32"),
        (lambda content: content.replace(b'"version":3', b'"version":4'), "newer version", ""),
        (lambda content: content.replace(b'"shift"', b'"t1-t1"'), "damaged", "not a legal move"),
        (lambda content: b" " * 8_000_001, "larger than 8 MB", ""),
    ],
)
def test_a_bad_backup_is_refused_in_a_players_words_and_changes_nothing(spoil, cause, detail):
    page = Page(seed=7)
    before = dict(page.stored)
    reply = page.load(spoil(veteran().export()))
    assert cause in reply["error"]
    assert detail in reply["errorDetail"]
    assert page.stored == before


def test_a_file_is_checked_whatever_its_seal_says(monkeypatch):
    monkeypatch.setattr("solitaire.formats.saves._seal", lambda save: 1)
    forged = veteran().export().replace(b"draw draw", b"draw t1-t7")
    assert '"t1-t7" is not a legal move' in Page(seed=7).load(forged)["errorDetail"]


def test_more_than_a_browser_can_store_is_refused(monkeypatch):
    monkeypatch.setattr("solitaire.player.importing.MOST_STORED", 2_000)
    assert "more than a browser can store" in Page(seed=7).load(veteran().export())["error"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1798178921195-37337a2435", "999999999999999-ab"),
        ("1798178921195-", f"{2**53 - 1}-"),
        ('"edits": 2', f'"edits": {2**53 - 1}'),
        ("17451", str(2**53 - 1)),
        ('"clock": 4204', f'"clock": {2**53 - 1}'),
    ],
)
def test_the_largest_numbers_that_are_accepted_can_be_played_on_from(monkeypatch, old, new):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 2)
    page = Page()
    page.load((DATA / "backup-v1.json").read_text().replace(old, new).encode())
    page = lose(page, 4).reloaded()
    assert "warnings" not in page.started
    assert page.score() == (6, 1)


STEPS = {
    "move": lambda page: page.ask("move", move="draw"),
    "undo": lambda page: page.ask("undo"),
    "restart": lambda page: page.ask("restart"),
    "link": lambda page: page.ask("open_link", link="klondike-3/4"),
    "practice": lambda page: page.ask("open_link", link="klondike-1/4/draw"),
    "daily": lambda page: page.ask("daily"),
    "back": lambda page: page.ask("go_back"),
    "give up": lambda page: page.insist("new_game"),
    "reset": lambda page: page.ask("reset_statistics"),
}


def everything(page):
    tallies = [page.score(mode=mode) for mode in ("klondike-1", "klondike-3")]
    return tallies, sorted(page.unfinished())


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from([*STEPS, "move", "swap"])), max_size=25))
@pytest.mark.slow
def test_every_backup_that_is_exported_can_be_imported_whole(steps):
    devices = [Page(seed=1), Page(seed=7)]
    for which, step in steps:
        if step == "swap":
            assert "error" not in devices[which].load(devices[not which].export())
        else:
            STEPS[step](devices[which])
    page, fresh = devices[0].reloaded(), Page(seed=9)
    backup = page.export()
    fresh.load(backup)
    assert everything(fresh)[0] == everything(page)[0]
    assert changes(fresh, backup) == changes(page, backup) == []
    assert everything(fresh) == everything(page)
