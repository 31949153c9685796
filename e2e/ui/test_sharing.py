"""Links, deal numbers, statistics and backups."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import KLONDIKE_WIN
from e2e.support.table import FILL_UP, position_of
from e2e.support.visits import expect_ready_offline
from solitaire.games import all_modes
from tests.support.games import DATA


def test_a_shared_position_opens_offline_in_an_open_tab_and_a_reload_continues(new_table, host):
    sender = new_table(permissions=["clipboard-read", "clipboard-write"]).open(
        "crescent-3", 9, ["shift"]
    )
    sender.page.get_by_role("button", name="Share").click()
    sender.button("Share this position").click()
    expect(sender.dialog).to_contain_text("has been copied")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{host.url}#crescent-3/9/shift"

    table = expect_ready_offline(new_table().open())
    host.stop()
    table.page.goto(link)
    position = position_of("crescent-3", 9, ["shift"])
    table.expect_position(position)
    position = table.play("crescent-3", position, ["shift"])
    table.reload().expect_position(position)
    table.page.goto(f"{host.url}?utm_source=mail#KLONDIKE-3%2F1,234/Draw.")
    table.expect_position(position_of("klondike-3", 1234, ["draw"]))


def test_the_systems_share_sheet_comes_first(table):
    table.page.add_init_script("navigator.share = async ({ url }) => { window.shared = url; }")
    table.open("klondike-3", 9, ["draw"]).page.get_by_role("button", name="Deal 9").click()
    table.button("Share this deal").click()
    table.until("window.shared?.endsWith('/#klondike-3/9')")


def test_a_link_parks_the_game_with_its_clock_and_a_button_leads_back(table):
    position = table.open("klondike-1", 5).play(
        "klondike-1", position_of("klondike-1", 5), ["draw"]
    )
    expect(table.counter("Time")).not_to_have_text(re.compile("0:0[01]"))
    table.open("klondike-1", 6, ["draw"]).expect_position(position_of("klondike-1", 6, ["draw"]))
    expect(table.page.get_by_role("banner")).to_contain_text("Practice")
    table.until("!location.hash")
    table.reload().button("Back to my game").click()
    table.expect_position(position)
    assert table.saved_game()["clock"] >= 2000
    expect(table.button("Back to my game")).to_be_hidden()


def test_unfinished_games_are_listed_to_be_resumed_or_given_up(table):
    table.store_sample().page.get_by_role("button", name="Choose a game").click()
    table.button("Unfinished games").click()
    rows = table.page.locator(".unfinished li")
    expect(rows.locator("canvas")).to_have_count(2)
    table.button("Give up", rows.first).click()
    expect(table.dialog).to_contain_text("counts as a loss")
    table.button("Give up", table.dialog).click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Crescent")
    table.button("Resume").click()
    table.expect_moves(9)
    assert table.figures("Klondike · Draw one")["Played"] == "3"


def test_a_link_to_a_finished_game_does_not_congratulate(table):
    table.open("klondike-1", 5, KLONDIKE_WIN)
    expect(table.message).to_have_text("This link shows a game that has been finished.")
    expect(table.dialog).to_be_hidden()


def test_a_bad_link_is_explained_as_text_and_costs_nothing(table):
    table.open("klondike-1", 5).open("<img src=x onerror=a>", 5)
    expect(table.page.get_by_role("alert")).to_contain_text('"<img src=x onerror=a>" is not a mode')
    assert table.page.locator("img").count() == 0
    table.expect_position(position_of("klondike-1", 5))


def test_the_page_refuses_scripts_that_are_not_its_own(table, errors):
    table.open().page.evaluate("""() => document.body.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" }))""")
    assert not table.page.evaluate("window.ran")
    assert "Content Security Policy" in errors.pop()


def test_a_deal_number_can_be_typed(table):
    table.open("crescent-5").tool("New game").click()
    field = table.dialog.get_by_label("Deal number")
    field.fill("12,34")
    field.press("Enter")
    expect(table.dialog).to_contain_text('"12,34" is not a deal number')
    field.fill(" #1,234 ")
    field.press("Enter")
    table.expect_position(position_of("crescent-5", 1234))
    expect(table.dialog).to_be_hidden()


def test_the_chooser_parks_each_game(table):
    position = table.open("klondike-3", 3).play(
        "klondike-3", position_of("klondike-3", 3), ["draw"]
    )
    for mode, cards in [("Crescent · Five shifts", 104), ("Klondike · Draw three", 10)]:
        table.page.get_by_role("button", name="Choose a game").click()
        table.button(mode).click()
        expect(table.page.locator("[data-card]")).to_have_count(cards)
        expect(table.reload().page.locator("[data-card]")).to_have_count(cards)
    table.expect_position(position)


def test_a_recent_game_is_reviewed_and_replayed_and_reset_asks_first(table):
    table.store_sample().button("Statistics").click()
    expect(table.dialog.locator("figure")).to_have_count(2)
    table.button("Review deal 5").click()
    expect(table.page.locator(".review")).to_contain_text("This game was won")
    table.button("Done").click()
    table.button("Statistics").click()
    table.button("Replay deal 5").click()
    table.expect_position(position_of("klondike-1", 5))
    table.button("Statistics").click()
    for answer, then in [("Cancel", "Recent games"), ("Reset", "No games yet")]:
        table.button("Reset statistics").click()
        table.button(answer).click()
        expect(table.dialog).to_contain_text(then)


def pick_backup(table, path):
    with table.page.expect_file_chooser() as chooser:
        table.button("Import").click()
    chooser.value.set_files(path)


def test_an_import_that_does_not_fit_changes_nothing_and_later_moves_are_saved(table):
    table.open("klondike-1", 5).button("Settings").click()
    table.page.evaluate("localStorage.spare = 'x'.repeat(400)")
    table.page.evaluate(FILL_UP)
    table.page.evaluate("delete localStorage.spare")
    before = table.stored()
    pick_backup(table, DATA / "backup-v1.json")
    expect(table.dialog).to_contain_text("Import this backup?")
    table.button("Import", table.dialog).click()
    expect(table.dialog).to_contain_text("Nothing was imported")
    assert table.stored().items() >= before.items()
    table.button("Close").click()
    position = table.play("klondike-1", position_of("klondike-1", 5), ["draw"])
    table.reload().expect_position(position)
    assert table.figures() == {}


def test_a_long_import_shows_its_progress_and_can_be_cancelled(table, tmp_path):
    backup = json.loads((DATA / "backup-v1.json").read_text())
    game = backup["games"]["klondike-1"] | {"version": 1, "moves": "draw " * 50_000}
    backup |= {"version": 2, "stats": {}, "games": [game] * 25}
    (tmp_path / "long.json").write_text(json.dumps(backup))
    table.open("klondike-1", 5).button("Settings").click()
    pick_backup(table, tmp_path / "long.json")
    expect(table.dialog.get_by_role("progressbar")).to_be_visible()
    table.button("Cancel").click()
    table.button("Close").click()
    table.play("klondike-1", position_of("klondike-1", 5), ["draw"])
    assert sum(key.startswith("game.") for key in table.stored()) == 1


def test_a_backup_goes_to_another_device(new_table, tmp_path):
    phone, tablet, backup = new_table().store_sample(), new_table().open(), tmp_path / "backup.json"
    phone.button("Settings").click()
    with phone.page.expect_download() as download:
        phone.button("Export").click()
    download.value.save_as(backup)
    backup.write_text(backup.read_text(), "utf-16")

    tablet.button("Settings").click()
    before = tablet.stored()
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:900])
    pick_backup(tablet, tmp_path / "cut.json")
    expect(tablet.dialog).to_contain_text("was cut short")
    pick_backup(tablet, backup)
    expect(tablet.dialog).to_contain_text("adds 2 played, 1 won")
    assert tablet.stored() == before
    tablet.button("Import", tablet.dialog).click()
    expect(tablet.message).to_contain_text("imported")
    assert tablet.showing() == phone.showing()
    tablet.button("Settings").click()
    pick_backup(tablet, backup)
    expect(tablet.dialog).to_contain_text("here already")


def test_installing_is_offered_where_the_browser_allows_and_explained_on_ios(table):
    table.open().page.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true; } }))""")
    table.button("Settings").click()
    table.page.evaluate("navigator.standalone = false")
    table.button("Install", table.dialog).click()
    table.until("window.prompted")
    expect(table.dialog).to_contain_text("Tap Share in Safari")


@pytest.mark.parametrize(("fingers", "words"), [(0, "Add to Dock"), (5, "Add to Home Screen")])
def test_safari_on_a_mac_is_told_from_safari_on_an_ipad(table, fingers, words):
    table.page.add_init_script(f"""Object.defineProperties(navigator, {{
        standalone: {{ value: false }},
        maxTouchPoints: {{ value: {fingers} }},
        userAgent: {{ value: "Mozilla/5.0 (Macintosh) Version/17.0 Safari/605.1.15" }},
    }})""")
    table.open().button("Settings").click()
    expect(table.dialog).to_contain_text(words)


def test_the_manifest_has_its_icons_and_a_shortcut_to_each_game(table, host):
    manifest = table.open().page.request.get(f"{host.url}manifest.webmanifest").json()
    icons = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert icons == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    assert all(table.page.request.get(host.url + icon["src"]).ok for icon in manifest["icons"])
    home, *games = manifest["shortcuts"]
    for shortcut in reversed(games):
        table.page.goto(host.url + shortcut["url"])
        expect(table.page.get_by_role("button", name="Choose a game")).to_contain_text(
            shortcut["name"]
        )
    assert len(games) == len({mode.game for mode in all_modes().values()})
    table.page.goto(host.url + home["url"])
    expect(table.button("Play today’s deal")).to_be_visible()
