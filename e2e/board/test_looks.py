"""The cards' faces, and what the table shows so that the player need not work it out."""

import pytest
from playwright.sync_api import expect

from e2e.support.longest_column import LONGEST_COLUMN
from e2e.support.scenes import CROSSING, FRESH, PHONE
from e2e.support.table import SCREENS, centre, position_of

BLOTS = """(card) => {
    const canvas = document.querySelector("canvas");
    const [frame, box] = [canvas.getBoundingClientRect(), card.getBoundingClientRect()];
    const area = [box.x - frame.x + 3, box.y - frame.y + 3, box.width - 6, box.height - 6];
    const { data, width, height } = canvas.getContext("2d").getImageData(...area);
    const ink = new Set();
    for (let n = 0; n < width * height; n++) if (data[4 * n + 1] < 200) ink.add(n);
    const sizes = [[], []];
    for (const first of ink) {
        const blot = [first];
        ink.delete(first);
        for (const n of blot) {
            blot.push(...[n - 1, n + 1, n - width, n + width].filter((m) => ink.delete(m)));
        }
        const across = blot.reduce((sum, n) => sum + (n % width), 0) / blot.length / width;
        sizes[Math.abs(across - 0.5) < 0.3 ? 0 : 1].push(blot.length);
    }
    return sizes;
}"""
LIT = """(cards) => cards.filter((card) => {
    const canvas = document.querySelector("canvas");
    const [frame, box] = [canvas.getBoundingClientRect(), card.getBoundingClientRect()];
    const point = [box.x - frame.x + box.width / 2, box.y - frame.y - 2];
    const [red, , blue, alpha] = canvas.getContext("2d").getImageData(...point, 1, 1).data;
    return box.width && alpha === 255 && blue - red > 150;
}).map((card) => card.dataset.card)"""

WATCH_QUEENS = """{
    window.queens = [];
    const pens = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
    for (const { prototype } of pens) {
        const { fillText } = prototype;
        prototype.fillText = function (text, ...place) {
            fillText.call(this, text, ...place);
            if (!/[QД]/.test(text) || !(this.canvas instanceof HTMLCanvasElement)) return;
            const tail = new DOMPoint(0, this.measureText(text).actualBoundingBoxDescent);
            const { x, y } = tail.matrixTransform(this.getTransform());
            const { left, top } = this.canvas.getBoundingClientRect();
            queens.push({ x: left + x, y: top + y });
        };
    }
}"""
"""A script that notes where the tail of each Queen ends that is drawn straight onto the table."""
PAINT_AFRESH = """() => {
    queens.length = 0;
    document.dispatchEvent(new Event("visibilitychange"));
    return queens;
}"""


def test_a_wide_card_shows_as_many_separate_pips_as_its_rank(new_table):
    table, counted = new_table((1440, 900)).open("crescent-5", 1), set()
    for _ in range(3):
        table.picture()
        for pile, cards in table.showing().items():
            rank = "A23456789T".find(cards[-1][0]) + 1
            if pile[0] == "t" and rank:
                pips, corners = table.cards(pile).last.evaluate(BLOTS)
                pips = [size for size in pips if size > 20]
                assert len(pips) == rank or cards[-1] == "AS", cards[-1]
                assert min(size for size in corners if size > 20) < max(pips) * 0.4
                counted.add(rank)
        moves = table.moves
        table.page.keyboard.press("s")
        table.expect_moves(moves + 1)
    assert counted == set(range(1, 11))


def test_pressing_a_foundation_lights_the_cards_that_it_needs(table):
    table.open(*CROSSING)
    expect(table.pile("aH")).to_have_accessible_name("Hearts Ace foundation, needs the 5 of hearts")
    assert table.pile("aC").get_attribute("aria-label").endswith("can cross")
    expect(table.page.get_by_role("img", name="closed")).to_have_count(1)
    for pile, lit in (("aH", ["5H", "5H"]), ("kS", ["JS", "JS"])):
        table.tap(table.cards(pile).last)
        table.picture()
        assert table.page.locator("[data-card]").evaluate_all(LIT) == lit


def test_holding_shift_shows_the_new_tops_and_spends_nothing(table):
    shifted = table.open("crescent-3", 1, ["shift"]).picture()
    table.tool("Undo").click()
    table.expect_position(position_of("crescent-3", 1))
    dealt = table.picture()
    table.page.mouse.move(*centre(table.tool("Shift").bounding_box()))
    table.page.mouse.down()
    assert table.looks_like(shifted)
    table.page.mouse.up()
    assert table.looks_like(dealt)
    table.page.keyboard.down(" ")
    assert table.looks_like(shifted)
    table.page.keyboard.up(" ")
    assert table.looks_like(dealt)
    assert table.settle().moves == 0
    table.play("crescent-3", position_of("crescent-3", 1), ["shift"])


def test_on_a_phone_the_deal_reaches_the_middle_and_the_stock_can_lie_by_the_thumb(new_table):
    table, (width, height) = new_table(PHONE).open(*FRESH), PHONE
    column = table.pile("t7").bounding_box()
    assert column["y"] + column["height"] > height * 0.45
    table.choose("Stock by the thumb")
    x, y = centre(table.pile("s").bounding_box())
    assert (x > width * 0.85, y > height * 0.75) == (True, True)
    table.play(FRESH[0], position_of(*FRESH), ["draw"], by="touch")
    table.choose("Left-handed")
    assert centre(table.pile("s").bounding_box())[0] < width * 0.15


def test_each_game_keeps_its_own_colours_and_choices_are_shown_as_pictures(table):
    crescent = table.open("crescent-3", 1).picture()
    klondike = table.open(*FRESH).picture()
    table.choose("Four-colour")
    assert table.looks_unlike(klondike)
    assert table.open("crescent-3", 1).looks_like(crescent)
    table.button("Settings").click()
    pictures = table.dialog.locator("[data-setting=deck] canvas, [data-setting=back] canvas")
    assert len(set(pictures.evaluate_all("(all) => all.map((one) => one.toDataURL())"))) == 8


@pytest.mark.parametrize(
    ("language", "deck"), [("en", "classic"), ("en", "large"), ("ru", "classic")]
)
def test_a_queen_keeps_her_tail_in_the_longest_column(new_table, language, deck):
    table = new_table(locale=language)
    table.page.add_init_script(f"{LONGEST_COLUMN} {WATCH_QUEENS}")
    table.open("klondike-1", 1).page.locator(".menu button").last.click()
    table.dialog.locator(f"[data-setting=deck] [value={deck}]").check()
    if language != "en":
        table.dialog.locator("[name=localLetters]").check()
    table.page.keyboard.press("Escape")
    for size in SCREENS:
        table.resize(size)
        table.picture()
        strip = table.cards("t7").nth(1).bounding_box()
        tails = [
            tail["y"]
            for tail in table.page.evaluate(PAINT_AFRESH)
            if 0 < tail["x"] - strip["x"] < strip["width"]
        ]
        assert strip["y"] < max(tails) <= strip["y"] + strip["height"], size
