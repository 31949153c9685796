"""Sounds, the mark on the last move, and a finished suit's moment."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.support.table import SCREENS, position_of
from solitaire.games import find_mode
from tests.support.games import hinted_game

SOUNDS = Path(__file__).parents[2] / "web/lib/sounds.js"
RECORD = """async (plays) => {
    const audio = new OfflineAudioContext(1, 2 * 44_100, 44_100);
    const speaker = new Speaker(audio);
    for (const [name, delay] of plays) speaker.play(name, delay);
    const samples = (await audio.startRendering()).getChannelData(0);
    return {
        peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
        energy: samples.reduce((sum, sample) => sum + sample ** 2, 0),
        seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.002) / 44_100,
    };
}"""
NAMES = ("shuffle", "deal", "turn", "slide", "landing", "home")


@pytest.fixture
def record(page):
    script = SOUNDS.read_text().replace("export ", "")
    page.evaluate(f"() => {{ {script}; window.record = {RECORD}; }}")
    return lambda *plays: page.evaluate("(plays) => record(plays)", plays)


def test_each_sound_is_short_and_soft_and_never_the_same_twice(record):
    for name in NAMES:
        first, second = record([name, 0]), record([name, 0])
        assert 0.01 < first["peak"] < 0.35, name
        assert 0.02 < first["seconds"] < 0.65, name
        assert first["energy"] != second["energy"]


def test_sounds_that_come_together_do_not_add_up(record):
    alone = sum(record([name, 0])["energy"] for name in NAMES)
    assert record(*[[name, n / 1000] for n in range(40) for name in NAMES])["energy"] < 2 * alone


def test_sound_is_offered_once_and_one_tap_turns_it_on(new_table):
    ignoring, accepting = new_table(), new_table()
    for table in (ignoring, accepting):
        table.open("klondike-1", 5).page.keyboard.type("ddd")
        expect(table.button("Turn sound on")).to_be_visible()
    ignoring.reload().page.keyboard.type("d")
    ignoring.expect_moves(4)
    expect(ignoring.button("Turn sound on")).to_be_hidden()
    accepting.button("Turn sound on").click()
    accepting.button("Settings").click()
    expect(accepting.dialog.get_by_role("switch", name="Sounds")).to_be_checked()


def test_the_last_move_is_marked_after_a_pause_and_on_return(table):
    mark = table.open("klondike-1", 5).page.locator(".last-move")
    table.page.keyboard.press("d")
    expect(mark).to_have_count(1)
    assert mark.bounding_box() == table.cards("w").last.bounding_box()
    expect(table.reload().page.locator(".last-move")).to_have_count(1)
    table.page.keyboard.press("u")
    expect(mark).to_have_count(0)


@pytest.mark.parametrize("moving", [True, False])
def test_a_finished_suit_sparkles_unless_motion_is_reduced(new_table, moving):
    moves, rules = hinted_game("spider-1", 1), find_mode("spider-1").rules
    count = next(
        n for n, at in enumerate(rules.replay(position_of("spider-1", 1), moves)) if rules.home(at)
    )
    table = new_table(moving=moving).resume("spider-1", 1, moves[: count - 1])
    table.page.evaluate("""addEventListener("animationstart", ({ target }) => {
        window.sparkled ||= Boolean(target.closest(".burst"));
    })""")
    table.play("spider-1", position_of("spider-1", 1, moves[: count - 1]), moves[count - 1 : count])
    expect(table.pile("f1")).to_have_attribute("aria-label", "Foundation 1, a finished suit")
    if moving:
        table.until("window.sparkled")
    else:
        assert table.settle().page.evaluate("!window.sparkled && !document.querySelector('.burst')")


def places(table):
    """Returns the middle of each of Crescent's piles, as its order across and down."""
    boxes = [table.pile(f"t{n}").bounding_box() for n in range(1, 17)]
    middles = [(round(box["x"] + box["width"] / 2), round(box["y"])) for box in boxes]
    return [(x - u > 2, y - v > 2) for x, y in middles for u, v in middles]


@pytest.mark.parametrize("size", SCREENS)
def test_a_review_only_scales_crescents_table(new_table, size):
    table = new_table(size).resume("crescent-5", 6, hinted_game("crescent-5", 6)[:2])
    before = places(table)
    table.coach("Review")
    expect(table.button("Done")).to_be_visible()
    table.resize(size)
    assert places(table) == before
