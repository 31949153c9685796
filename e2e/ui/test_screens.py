"""The table fits every screen, looks as chosen, and is open to everyone."""

import pytest
from playwright.sync_api import expect

from e2e.support.longest_column import LONGEST_COLUMN
from e2e.support.screens import BOXES, clipped_anywhere, every_screen, misfits
from e2e.support.table import SCREENS, position_of
from solitaire.site import builder
from tests.support.games import hinted_game

CUT_LETTERS = """() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [range, cut] = [document.createRange(), []];
    for (let text; (text = walker.nextNode()); ) {
        const home = text.parentElement;
        if (!text.data.trim() || home.closest(".unseen") || !home.checkVisibility()) continue;
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(home);
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        // Any text may have these, in one language or another.
        const { actualBoundingBoxDescent, fontBoundingBoxDescent } = pen.measureText("gjpy");
        range.selectNode(text);
        const baseline = range.getBoundingClientRect().bottom - fontBoundingBoxDescent;
        for (let box = home; box; box = box.parentElement) {
            const { overflowY } = getComputedStyle(box);
            if (overflowY === "visible") continue;
            const scrolls = overflowY === "auto";
            const reach = scrolls ? box.scrollHeight - box.scrollTop : box.clientHeight;
            const edge = box.getBoundingClientRect().top + box.clientTop + reach;
            if (baseline + actualBoundingBoxDescent > edge + 0.5) cut.push(text.data);
            break;
        }
    }
    return cut;
}"""
# Describing every element that passes, and sending that to the test, costs more than the rules do.
VIOLATIONS = """async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def check_fit(table, size):
    assert misfits(table, size) == [], size


def narrowest_strip(table):
    boxes = table.page.evaluate(BOXES, "[data-card]:enabled")
    return min(min(box["width"], box["height"]) for box in boxes)


@pytest.mark.parametrize("mode", ["klondike-3", "crescent-3"])
def test_a_fresh_deal_fits_and_can_be_read(table, mode):
    table.open(mode, 3, ["draw"] if mode == "klondike-3" else [])
    others = [
        (844, 390),
        (1180, 820),
        (768, 1024),
        (1024, 768),
        (600, 600),
        (360, 640),
        (2560, 1440),
    ]
    for size in SCREENS + others:
        check_fit(table, size)
        strip = 20 if min(size) >= 768 else 13 if min(size) >= 390 else 10
        assert narrowest_strip(table) >= strip, size


def test_the_longest_column_stays_readable_and_playable(table):
    table.page.add_init_script(LONGEST_COLUMN)
    table.open("klondike-1", 1)
    expect(table.cards("t7")).to_have_count(12)
    for size in SCREENS:
        check_fit(table, size)
        assert narrowest_strip(table) >= 15, size


@pytest.mark.parametrize("ratio", [1.5, 3])
def test_the_canvas_has_a_pixel_for_every_device_pixel(new_table, ratio):
    canvas = new_table((390, 844), device_scale_factor=ratio).open().page.locator("canvas")
    assert int(canvas.get_attribute("width")) == 390 * ratio


def test_hidden_cards_are_never_named(table):
    table.open("klondike-3", 3)
    position = position_of("klondike-3", 3)
    text = table.page.locator(".app").aria_snapshot() + table.page.locator(".app").inner_html()
    for name, pile in position.piles.items():
        for card in pile:
            assert (card.name in text) == (card in position.face_up(name)) == (f'"{card}"' in text)


def test_each_look_shows_at_once_and_is_remembered(table):
    table.open("klondike-1", 5, hinted_game("klondike-1", 5)[:40])
    seen = [table.page.locator("main").screenshot()]
    changes = [("Theme", "Dark"), ("Table", "Wine"), ("Card backs", "Teal")]
    changes += [("Cards", deck) for deck in ("Ivory", "Bold", "Large print")]
    for change in [*changes, ("Playable cards glow",), ("Four-colour",), ("Left-handed",)]:
        table.choose(*change)
        shot = table.page.locator("main").screenshot()
        assert shot not in seen, change
        seen.append(shot)
    assert table.pile("s").bounding_box()["x"] > table.pile("f1").bounding_box()["x"]
    picture = table.picture()
    assert table.reload().looks_like(picture)
    for size in SCREENS:
        check_fit(table, size)


def test_the_theme_follows_the_system(table):
    html = table.open().page.locator("html")
    for scheme in ("dark", "light"):
        table.page.emulate_media(color_scheme=scheme)
        expect(html).to_have_attribute("data-theme", scheme)


def test_the_score_fits_beside_the_other_counters_and_all_can_be_hidden(table):
    table.open("klondike-1", 5, hinted_game("klondike-1", 5)[:1])
    expect(table.counter("Score")).to_have_text("5")
    table.resize((320, 568))
    check_fit(table, (320, 568))
    name = table.page.locator(".game-button > span").first
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    table.choose("Show the clock")
    table.choose("Counters", "None")
    expect(table.page.locator(".counter:visible")).to_have_count(0)


@pytest.mark.parametrize(
    "browser_script",
    [
        "delete Navigator.prototype.vibrate",
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 0 })",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Android 15; Firefox/140.0' })",
    ],
)
def test_haptics_are_not_offered_where_they_would_do_nothing(table, browser_script):
    table.page.add_init_script(browser_script)
    table.open().button("Settings").click()
    expect(table.dialog).to_contain_text("Sounds")
    expect(table.dialog).not_to_contain_text("Haptics")


def test_sounds_and_haptics_are_off_until_chosen(table):
    table.page.add_init_script("""
        window.felt = [];
        navigator.vibrate = () => felt.push("buzz");
        AudioBufferSourceNode.prototype.start = () => felt.push("rustle");
    """)
    table.open().page.keyboard.press("d")
    table.expect_moves(1)
    table.choose("Sounds")
    table.choose("Haptics")
    table.page.keyboard.press("d")
    table.expect_moves(2)
    assert table.page.evaluate("felt") == ["buzz", "rustle", "rustle"]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_unless_motion_is_reduced_and_then_nothing_is_drawn(new_table, motion):
    table = new_table(reduced_motion=motion)
    table.open("crescent-3", 1).picture()
    pictures = table.page.evaluate("""async () => {
        dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
        const seen = new Set();
        const canvas = document.querySelector("canvas");
        const row = () => canvas.getContext("2d").getImageData(0, 30, canvas.width, 1).data.join();
        for (let frame = 0; frame < 90; frame++) {
            seen.add(await new Promise(requestAnimationFrame).then(row));
        }
        return seen.size;
    }""")
    assert (pictures <= 2) == (motion == "reduce")
    table.picture()
    frames = table.page.evaluate("frameWatch.drawn")
    table.page.wait_for_timeout(1200)
    assert table.page.evaluate("frameWatch.drawn") == frames


def test_a_tap_ends_the_cascade(new_table):
    table = new_table(moving=True)
    table.open("klondike-1", 5, hinted_game("klondike-1", 5)[:-1])
    table.freeze_motion()
    table.tool("Auto-complete").click()
    expect(table.message).to_have_text("You won!")
    expect(table.dialog).to_be_hidden()
    table.page.mouse.click(600, 500)
    expect(table.dialog).to_contain_text("You won!")


def test_a_first_visit_shows_the_goal_and_nothing_covers_the_table(table):
    table.open("crescent-3")
    expect(table.message).to_contain_text("up from A and down from K")
    assert table.page.locator("dialog, .notice:visible, .loading").count() == 0
    table.button("Help").click()
    for words in (
        "Learn by playing",
        "What can go on an empty pile?",
        "Does it work offline?",
    ):
        expect(table.dialog).to_contain_text(words)
    table.dialog.get_by_role("combobox").select_option("Klondike")
    expect(table.dialog).to_contain_text("order of the stock")


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ((390, 844), {"color_scheme": "light"}),
        ((1440, 900), {"color_scheme": "dark"}),
        ((820, 1180), {"forced_colors": "active"}),
    ],
)
def test_axe_finds_nothing(new_table, size, options):
    table = new_table(size, **options)
    axe = (builder.workspace() / "node_modules/axe-core/axe.min.js").read_text()
    for screen in every_screen(table):
        if not table.page.evaluate("'axe' in window"):
            table.page.evaluate(axe)
        assert table.page.evaluate(VIOLATIONS) == [], screen


def test_no_screen_is_cut_off_even_with_text_at_twice_the_size(new_table):
    table = new_table((320, 568))
    sizes = [((568, 320), 16), ((360, 640), 32), ((320, 568), 16)]
    for screen in every_screen(table):
        assert clipped_anywhere(table, sizes) == [], screen
        assert table.page.evaluate(CUT_LETTERS) == [], screen


def test_restart_is_far_from_new_game_and_the_status_line_holds_two_things_at_most(new_table):
    table = new_table((390, 844), first_visit=True).open("klondike-1", 5)
    restart, anew = (table.tool(name).bounding_box()["x"] for name in ("Restart", "New game"))
    assert abs(restart - anew) > 200
    expect(table.page.get_by_text("Ready offline", exact=True)).to_be_visible()
    expect(table.message).to_be_visible()
    expect(table.page.locator(".status > :not(.unseen):visible")).to_have_count(2)
