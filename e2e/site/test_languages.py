"""The page in other languages. A long pseudo-language stands for all of them."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from e2e.support.builds import ROOT, build_with
from e2e.support.screens import clipped_anywhere, every_screen
from solitaire.site import builder

PARTIAL = {
    "web/locales/it.json": {"button.undo": "Annulla", "pile.column": "Colonna {n}"},
    "engine/solitaire/games/klondike/locales/it.json": {
        "klondike.announce.drew": "Pescata: {card}."
    },
}
UNMARKED = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) {
        const named = document.querySelectorAll(`[${name}]:not(textarea)`);
        texts.push(...[...named].map((element) => element.getAttribute(name)));
    }
    for (let text; (text = walker.nextNode()); ) {
        const exempt = "script, noscript, #too-old, .language option";
        if (!text.parentElement.closest(exempt)) texts.push(text.data);
    }
    // A single letter is a key or a rank.
    return texts.filter((text) => /[aeiou]|[AEIOU][a-z]/.test(text));
}"""


@pytest.fixture(scope="module")
def pseudo():
    """Returns the pseudo-language. It is tagged as Greek, whose dates have no plain vowel."""
    english = {name: phrase.english for name, phrase in builder.all_phrases().items()}
    command = ["node", ROOT / "e2e/support/pseudo.js"]
    made = subprocess.check_output(
        command, input=json.dumps(english).encode(), cwd=builder.workspace()
    )
    return json.loads(made) | {"card.letters": "ТВДК"}


@pytest.fixture(scope="module")
def site(tmp_path_factory, pseudo):
    added = {"web/locales/el.json": pseudo} | PARTIAL
    folder = tmp_path_factory.mktemp("languages")
    return build_with(folder, {name: json.dumps(messages) for name, messages in added.items()})


def first_weekday(table, today):
    table.button(today).click()
    name = table.dialog.locator(".calendar small").first.inner_text()
    table.page.keyboard.press("Escape")
    return name


def test_no_screen_has_unmarked_or_clipped_text_in_a_long_language(new_table, pseudo):
    table = new_table((320, 568), locale="el-GR").open().wait_until_installed()
    sizes = [((568, 320), 16), ((320, 568), 32), ((320, 568), 16)]
    for screen in every_screen(table, pseudo):
        assert table.page.evaluate(UNMARKED) == [], screen
        assert clipped_anywhere(table, sizes) == [], screen


def test_the_language_changes_at_once_even_offline_and_is_kept(new_table, host, pseudo, errors):
    table = new_table(locale="en-US").open("klondike-1", 5).wait_until_installed()
    page = table.page
    page.keyboard.type("dh")
    table.until("document.documentElement.dataset.hint")
    host.stop()
    assert first_weekday(table, "Home") == "Sun"
    table.button("Settings").click()
    letters = table.dialog.locator("[name=localLetters]")
    expect(letters).to_be_hidden()
    expect(table.dialog.get_by_text("model-translated")).to_be_hidden()
    table.dialog.get_by_role("combobox").select_option("el")
    expect(page.locator("html")).to_have_attribute("lang", "el")
    assert page.evaluate(UNMARKED) == []

    english_cards = table.picture()
    letters.check()
    assert table.looks_unlike(english_cards)
    table.reload().until("document.documentElement.dataset.moves === '1'")
    assert page.evaluate(UNMARKED) == []
    assert first_weekday(table, pseudo["home.title"]) == "Δευ"
    table.button(pseudo["settings.title"]).click()
    table.dialog.get_by_role("combobox").select_option("")
    expect(table.tool("Undo")).to_be_attached()
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_a_first_visit_speaks_the_browsers_language_before_python_is_up(new_table, host, pseudo):
    host.hold("engine-")
    table = new_table(locale="el-CY")
    table.page.goto(table.url)
    table.wait_for("table-painted")
    assert table.page.evaluate(UNMARKED) == []
    href = table.page.locator("link[rel=manifest]").get_attribute("href")
    manifest = table.page.request.get(table.url + href).json()
    assert (manifest["lang"], manifest["name"]) == ("el", pseudo["app.name"])
    assert manifest["shortcuts"][0]["name"] == pseudo["home.title"]


def test_a_language_that_cannot_be_had_leaves_the_game_in_english(new_table, host, errors):
    host.faults["el.json"] = 404
    table = new_table(locale="el-GR").open("klondike-1", 5)
    table.button("Settings").click()
    table.dialog.get_by_role("combobox").select_option("el")
    expect(table.dialog.get_by_role("alert").first).to_contain_text("could not be loaded")
    errors[:] = [error for error in errors if "404" not in error]


def test_a_partial_catalogue_is_used_where_it_has_a_message(new_table):
    table = new_table(locale="it-CH").open("klondike-1", 5)
    table.page.keyboard.press("d")
    expect(table.page.get_by_role("log")).to_contain_text("Pescata: ")
    expect(table.pile("t3")).to_have_attribute("aria-label", "Colonna 3, 2 face down")
    expect(table.tool("Annulla")).to_be_visible()
    expect(table.tool("Hint")).to_be_visible()
