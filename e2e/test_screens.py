"""The table fits every screen, looks as chosen, and is open to everyone."""

import itertools

import pytest
from playwright.sync_api import expect

from e2e.support.table import SCREENS, position_of
from solitaire.cli import site
from tests.support.games import SPOILED, WON, hinted_game, until_finish

BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => element.getBoundingClientRect().toJSON())"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 0.5


def check_fit(table, size):
    table.resize(size)
    boxes = table.page.evaluate(BOXES, ".overlay > *, header button, footer button, .message")
    for box in boxes:
        assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= -0.5
    assert not [pair for pair in itertools.combinations(boxes, 2) if overlap(*pair)], size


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
    """The engine's reply is rewritten, since no short game reaches such a column."""
    table.page.add_init_script("""{
        const read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
        Object.defineProperty(MessageEvent.prototype, "data", { get() {
            const data = read.call(this);
            const piles = data.reply?.view?.piles;
            if (piles?.at(-1).cards.length === 7) {
                const run = piles[0].cards.splice(0, 12).map(({ id }, n) =>
                    ({ id, face: "KQJT98765432"[n] + "SH"[n % 2], drops: {} }));
                piles.at(-1).cards.splice(6, 1, ...run);
            }
            return data;
        } });
    }""")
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
    changes = [("Theme", "Dark"), ("Table", "Wine"), ("Card backs", "Teal"), ("Large-print",)]
    for change in [*changes, ("Four-colour",), ("Left-handed",)]:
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


def test_counters_can_be_hidden_and_a_score_shown(table):
    table.open("klondike-1", 5, hinted_game("klondike-1", 5)[:1]).choose("Standard scoring")
    expect(table.counter("Score")).to_have_text("5")
    table.resize((320, 568))
    check_fit(table, (320, 568))
    table.choose("Show the clock")
    table.choose("Show the counters")
    expect(table.page.locator(".counter:visible")).to_have_count(0)


def test_sounds_and_haptics_are_off_until_chosen(table):
    table.page.add_init_script("""
        window.felt = [];
        navigator.vibrate = () => felt.push("buzz");
        OscillatorNode.prototype.start = () => felt.push("tone");
        OscillatorNode.prototype.stop = () => {};
    """)
    table.open().page.keyboard.press("d")
    table.expect_moves(1)
    table.choose("Sounds")
    table.choose("Haptics")
    table.page.keyboard.press("d")
    table.expect_moves(2)
    assert table.page.evaluate("felt") == ["buzz", "tone"]


COUNT_FRAMES = """{
    const request = requestAnimationFrame;
    window.framesDrawn = 0;
    window.requestAnimationFrame = (draw) => request((time) => (framesDrawn++, draw(time)));
}"""


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_unless_motion_is_reduced_and_then_nothing_is_drawn(new_table, motion):
    table = new_table(reduced_motion=motion)
    table.page.add_init_script(COUNT_FRAMES)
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
    frames = table.page.evaluate("framesDrawn")
    table.page.wait_for_timeout(1200)
    assert table.page.evaluate("framesDrawn") == frames


def test_a_tap_ends_the_cascade(table):
    table.open("klondike-1", 5, hinted_game("klondike-1", 5)[:-1])
    table.page.evaluate("void (performance.now = ((now) => () => now)(performance.now()))")
    table.tool("Auto-complete").click()
    expect(table.message).to_have_text("You won!")
    expect(table.dialog).to_be_hidden()
    table.page.mouse.click(600, 500)
    expect(table.dialog).to_contain_text("You won!")


def test_a_first_visit_shows_the_goal_and_nothing_covers_the_table(table):
    table.open("crescent-3")
    expect(table.message).to_contain_text("up from A and down from K")
    assert table.page.locator("dialog, .notice, .loading").count() == 0
    table.button("Help").click()
    for words in ("Shift last.", "What can go on an empty pile?", "Does it work offline?"):
        expect(table.dialog).to_contain_text(words)
    table.dialog.get_by_label("Klondike").check()
    expect(table.dialog).to_contain_text("Turn hidden cards up first")


def every_screen(table):
    """Brings up each dialog and panel in turn."""
    page, spoiled = table.page, SPOILED["klondike-1"]
    table.open("crescent-3", 1)
    yield "crescent"
    table.open("klondike-1", spoiled, hinted_game("klondike-1", spoiled))
    expect(page.locator(".notice")).to_be_visible()
    yield "stuck"
    table.coach("Review")
    expect(table.button("Losing move")).to_be_visible()
    yield "review"
    table.open("klondike-1", 5).coach("Show me")
    table.tool("Pause").click()
    yield "show me"
    table.tool("Stop").click()
    table.store_sample()
    yield "klondike"
    for name in (
        "Choose a game",
        "Pause",
        "Statistics",
        "Help",
        "Settings",
        "Share",
        "Coach",
        "New game",
    ):
        page.get_by_role("button", name=name).click()
        expect(table.dialog).to_be_visible()
        yield name
        if name != "New game":
            page.keyboard.press("Escape")
    table.button("Daily deal").click()
    expect(table.dialog).to_contain_text("Streak")
    yield "daily"
    page.goto(f"{table.url}#klondike-1/5/{'.'.join(until_finish('klondike-1', WON['klondike-1']))}")
    expect(table.dialog).to_contain_text("Leave your game?")
    yield "question"
    table.button("Open the deal").click()
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("You won!")
    yield "result"


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ((390, 844), {"color_scheme": "light"}),
        ((1440, 900), {"color_scheme": "dark"}),
        ((820, 1180), {"forced_colors": "active"}),
    ],
)
def test_axe_finds_nothing(new_table, size, options):
    table = new_table(size, reduced_motion="reduce", **options)
    axe = (site.workspace() / "node_modules/axe-core/axe.min.js").read_text()
    for screen in every_screen(table):
        table.page.evaluate(axe)
        rules = {"target-size": {"enabled": True}}
        found = table.page.evaluate("(rules) => axe.run({ rules })", rules)["violations"]
        assert [(screen, rule["id"], rule["nodes"][0]["html"]) for rule in found] == []


@pytest.mark.parametrize(("size", "text"), [((320, 568), 16), ((568, 320), 16), ((390, 844), 32)])
def test_no_screen_is_cut_off_even_with_text_at_twice_the_size(new_table, size, text):
    table = new_table(size, reduced_motion="reduce")
    table.set_text_size(text)
    for screen in every_screen(table):
        check_fit(table, size)
        parts = "[...document.querySelectorAll('dialog, .body, .notice, .toolbar, .review')]"
        assert not table.page.evaluate(f"{parts}.some((e) => e.scrollWidth > e.clientWidth + 1)"), (
            screen
        )
