"""Links, deal numbers, statistics and backups."""

from playwright.sync_api import expect

from e2e.support.table import position_of


def test_a_shared_position_opens_offline_in_an_open_tab_and_a_reload_continues(new_table, host):
    sender = new_table(permissions=["clipboard-read", "clipboard-write"]).open(
        "crescent-3", 9, ["shift"]
    )
    sender.page.get_by_role("button", name="Share").click()
    sender.button("Share this position").click()
    expect(sender.dialog).to_contain_text("has been copied")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{host.url}#crescent-3/9/shift"

    table = new_table().open()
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


def test_a_link_never_silently_ends_a_game(table):
    position = table.open("klondike-1", 5).play(
        "klondike-1", position_of("klondike-1", 5), ["draw"]
    )
    table.open("klondike-1", 6).button("Keep my game").click()
    table.until("!location.hash")
    table.reload().expect_position(position)
    table.open("klondike-1", 6).button("Open the deal").click()
    table.expect_position(position_of("klondike-1", 6))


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
    expect(table.page.locator(".review")).to_contain_text("Move 130")
    table.button("Done").click()
    table.button("Statistics").click()
    table.button("Replay deal 5").click()
    table.button("Open the deal").click()
    table.expect_position(position_of("klondike-1", 5))
    table.button("Statistics").click()
    for answer, then in [("Cancel", "Recent games"), ("Reset", "No games yet")]:
        table.button("Reset statistics").click()
        table.button(answer).click()
        expect(table.dialog).to_contain_text(then)


def test_a_backup_goes_to_another_device(new_table, tmp_path):
    phone, tablet, backup = new_table().store_sample(), new_table().open(), tmp_path / "backup.json"
    phone.button("Settings").click()
    with phone.page.expect_download() as download:
        phone.button("Export").click()
    download.value.save_as(backup)
    backup.write_text(backup.read_text(), "utf-16")

    def load(path):
        with tablet.page.expect_file_chooser() as chooser:
            tablet.button("Import").click()
        chooser.value.set_files(path)

    tablet.button("Settings").click()
    before = tablet.stored()
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:900])
    load(tmp_path / "cut.json")
    expect(tablet.dialog).to_contain_text("cannot be imported: broken JSON")
    load(backup)
    expect(tablet.dialog).to_contain_text("adds 3 played, 1 won")
    assert tablet.stored() == before
    tablet.button("Import", tablet.dialog).click()
    expect(tablet.message).to_contain_text("imported")
    assert tablet.showing() == phone.showing()
    tablet.button("Settings").click()
    load(backup)
    expect(tablet.dialog).to_contain_text("here already")


def test_installing_is_offered_where_the_browser_allows_and_explained_on_ios(table):
    table.open().page.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true; } }))""")
    table.button("Settings").click()
    table.page.evaluate("navigator.standalone = false")
    table.button("Install", table.dialog).click()
    table.until("window.prompted")
    expect(table.dialog).to_contain_text("Tap Share in Safari")


def test_the_manifest_has_its_icons_and_a_shortcut_to_each_game(table, host):
    manifest = table.open().page.request.get(f"{host.url}manifest.webmanifest").json()
    icons = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert icons == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    assert all(table.page.request.get(host.url + icon["src"]).ok for icon in manifest["icons"])
    for shortcut in reversed(manifest["shortcuts"]):
        table.page.goto(host.url + shortcut["url"])
        expect(table.page.get_by_role("button", name="Choose a game")).to_contain_text(
            shortcut["name"]
        )
    assert len(manifest["shortcuts"]) == 2
