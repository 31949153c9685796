import pytest
from playwright.sync_api import expect

from e2e.support.table import position_of
from solitaire.games import find_mode
from tests.support.games import SPOILED, WON, hinted_game


@pytest.mark.parametrize("mode", ["klondike-1", "crescent-5"])
def test_following_hints_wins(table, mode):
    table.resume(mode, WON[mode], hinted_game(mode, WON[mode])[:-10])
    table.coach("Can I still win?")
    expect(table.message).to_contain_text("Yes")
    table.win_by_hints()
    figures = table.figures()
    assert (figures["Won"], figures["Unaided wins"]) == ("1", "0")


@pytest.mark.parametrize(("mode", "action"), [("klondike-1", "draw"), ("crescent-5", "shift")])
def test_a_hint_that_moves_no_card_is_played_by_enter_too(table, mode, action):
    moves = hinted_game(mode, WON[mode])
    table.open(mode, WON[mode], moves[: moves.index(action)])
    assert any(table.play_hint() == action for _ in range(40))


@pytest.mark.parametrize(("mode", "deal"), SPOILED.items())
def test_a_spoiled_game_is_rewound_and_redo_returns(table, mode, deal):
    moves = hinted_game(mode, deal)
    table.open(mode, deal, moves).button("Rewind").click()
    expect(table.message).to_contain_text("from where you can win")
    assert int(table.counter("Moves").inner_text()) < len(moves)
    table.coach("Can I still win?")
    expect(table.message).to_contain_text("Yes")
    table.tool("Redo").click()
    table.expect_position(position_of(mode, deal, moves))


@pytest.mark.parametrize(("mode", "hides_cards"), [("klondike-1", True), ("crescent-3", False)])
def test_the_menu_and_the_settings_speak_of_hidden_cards_only_where_there_are_some(
    table, mode, hides_cards
):
    table.open(mode, 1).tool("Coach").click()
    assert ("hidden cards" in table.dialog.inner_text()) == hides_cards
    table.button("Close", table.dialog).click()
    table.button("Settings").click()
    expect(table.dialog.get_by_role("switch", name="Hints may peek")).to_have_count(
        int(hides_cards)
    )


def test_the_verdict_can_always_show(table):
    chip = table.open("klondike-1", SPOILED["klondike-1"], ["draw"]).page.locator(
        ".chip[data-verdict]"
    )
    expect(chip).to_be_hidden()
    table.choose("Always show if I can still win")
    expect(chip).to_have_text("Winnable")
    table.open("klondike-1", 20)
    expect(chip).to_have_text("Cannot be won")


def test_show_me_can_be_paused_and_stepped_and_is_no_win(table):
    moves = hinted_game("klondike-1", 5)[:-12]
    table.open("klondike-1", 5, moves).coach("Show me")
    table.tool("Pause").click()
    count = table.settle().moves
    table.tool("Step").click()
    table.expect_moves(count + 1)
    table.page.wait_for_timeout(1000)  # Long enough for another step, if it were not paused.
    assert table.moves == count + 1
    table.tool("Play").click()
    expect(table.dialog).to_contain_text("Solved")


COUNT_SLICES = """() => {
    const post = MessagePort.prototype.postMessage;
    self.slices = 0;
    MessagePort.prototype.postMessage = function (turn) { slices++; post.call(this, turn); };
}"""
# A worker that is thinking gets a slice in between any two of these turns.
SLICES_AFTER_SOME_TURNS = """async () => {
    for (let turn = 0; turn < 20; turn++) await new Promise((next) => setTimeout(next, 5));
    return slices;
}"""
HARD_DEAL = 120


def test_play_goes_on_during_a_hard_search_which_stops_while_the_page_is_hidden(new_table):
    table = new_table(own_worker=True)
    table.open("crescent-3", HARD_DEAL).choose("Always show if I can still win")
    (worker,) = table.page.workers
    worker.evaluate(COUNT_SLICES)
    table.set_hidden(True)
    table.settle()
    slices = worker.evaluate(SLICES_AFTER_SOME_TURNS)
    assert worker.evaluate(SLICES_AFTER_SOME_TURNS) == slices
    table.set_hidden(False)
    table.play(
        "crescent-3", position_of("crescent-3", HARD_DEAL), hinted_game("crescent-3", HARD_DEAL)[:2]
    )
    assert worker.evaluate("slices") > slices
    expect(table.page.locator(".chip[data-verdict]")).to_have_text("Thinking…")


def test_a_question_left_pending_never_acts_later(table):
    moves = hinted_game("crescent-3", HARD_DEAL)
    table.open("crescent-3", HARD_DEAL, moves).set_hidden(True)  # So that it cannot think.
    table.coach("Rewind")
    expect(table.message).to_have_text("Thinking…")
    table.coach("Review")
    table.button("Done").click()
    expect(table.tool("Undo")).to_be_visible()
    expect(table.message).not_to_have_text("Thinking…")
    table.set_hidden(False)
    assert table.settle().moves == len(moves)


def test_the_kind_of_deal_is_remembered(table):
    table.open("crescent-5").tool("New game").click()
    expect(table.dialog.get_by_label("Random", exact=True)).to_be_checked()
    table.dialog.get_by_label("Hard").check()
    table.button("New game", table.dialog).click()
    table.until("document.querySelector('.deal').textContent.includes('Hard')")
    assert table.saved_game()["deal"] in find_mode("crescent-5").listed("hard")
    table.reload().tool("New game").click()
    expect(table.dialog.get_by_label("Hard")).to_be_checked()


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_the_daily_deal_goes_by_the_local_date_and_a_missed_day_can_be_played(new_table, zone):
    table = new_table(timezone_id=zone)
    assert table.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone") == zone
    offset = {"Pacific/Kiritimati": "00:30+14:00", "America/Los_Angeles": "23:30-08:00"}[zone]
    table.page.add_init_script(f"""window.Date = class extends Date {{
        constructor(...parts) {{ super(...(parts.length ? parts : ["2027-01-02T{offset}"])); }}
    }}""")
    numbers = find_mode("klondike-1").listed("daily")
    table.open()
    for clicks, index in [(["Play today’s deal"], 32), (["Previous month", "December 3"], 2)]:
        table.button("Home").click()
        expect(table.button("January 3")).to_be_disabled()
        for name in clicks:
            table.button(name).click()
        expect(table.dialog).to_be_hidden()
        assert table.saved_game()["deal"] == numbers[index]
