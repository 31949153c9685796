import itertools
from datetime import date, timedelta
from hashlib import sha256

import pytest

from solitaire import solvers
from solitaire.coach import coach
from solitaire.coach.timeline import Timeline
from solitaire.deals import listed
from solitaire.deals.daily import FIRST_DAY, daily_deal, daily_streak
from solitaire.games import find_mode
from solitaire.search import complete
from solitaire.solvers import plain
from solitaire.solvers.outcome import Grade, Outcome, Verdict
from tests.support.games import SPOILED, WON, hinted_game, laid_out, start_of
from tests.support.page import Page

MODES = ["klondike-1", "klondike-3", "crescent-3", "crescent-5"]
LOST_DEAL = "klondike-1/20"
WIN = hinted_game("klondike-1", WON["klondike-1"])


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """So that no answer depends on the machine's speed."""
    for name in ("SOLVER_SECONDS", "WINNING_HINT_WAIT", "LONGEST_HINT_WAIT", "REWIND_SECONDS_EACH"):
        monkeypatch.setattr(coach, name, 300)


def spoiled():
    deal = SPOILED["klondike-1"]
    return Page(f"klondike-1/{deal}").play(hinted_game("klondike-1", deal))


@pytest.mark.parametrize(("mode", "deal"), SPOILED.items())
def test_winning_hints_win_a_game_that_instant_hints_lose(mode, deal):
    page, seen = Page(f"{mode}/{deal}"), set()
    while not page.view["result"]:
        answer = page.answer("hint")
        assert answer["text"].count(".") == 2
        page.play([answer["hint"]["move"]])
        table = str((page.view["piles"], page.view["redeals"]))
        assert table not in seen
        seen.add(table)
    assert [page.tallies()[key] for key in ("won", "unaided")] == [1, 0]


def test_with_winning_hints_off_the_instant_hint_answers():
    page = Page(f"klondike-1/{SPOILED['klondike-1']}").choose(winningHints=False)
    page.answer("verdict")
    for move in hinted_game("klondike-1", SPOILED["klondike-1"]):
        assert page.answer("hint")["hint"]["move"] == move
        page.play([move])
    assert page.answer("hint") == {
        "text": "No useful moves are left.",
        "verdict": None,
        "hint": None,
    }


def test_a_hint_that_is_out_of_time_is_still_a_useful_move(monkeypatch):
    monkeypatch.setattr(coach, "WINNING_HINT_WAIT", 0)
    monkeypatch.setattr(coach, "LONGEST_HINT_WAIT", 0)
    assert Page("crescent-3/1").ask("hint")["answer"]["hint"]["target"][0] in "ak"


def test_can_i_still_win(monkeypatch):
    assert Page("klondike-1/5").answer("verdict")["verdict"] == "winnable"
    assert spoiled().answer("verdict")["verdict"] == "unwinnable"
    monkeypatch.setattr("solitaire.coach.knowledge.FIRST_TRY", 0)
    monkeypatch.setattr(coach, "SOLVER_SECONDS", 0)
    assert Page("crescent-3/1").answer("verdict")["verdict"] == "unknown"


def test_the_verdict_shows_only_when_it_is_turned_on():
    page = Page("klondike-1/5")
    assert page.think()["verdict"] is None
    assert page.choose(verdict=True).think()["verdict"] == "winnable"
    assert page.play(WIN).tallies()["unaided"] == 0


@pytest.mark.parametrize("op", ["hint", "verdict", "rewind"])
def test_help_before_a_restart_still_makes_a_win_aided(op):
    page = Page("klondike-1/5").play(WIN[:3])
    page.answer(op)
    page.ask("restart")
    assert page.reloaded().play(WIN).tallies()["unaided"] == 0


def test_thinking_ahead_is_no_aid():
    page = Page("klondike-1/5")
    page.think()
    assert page.play(WIN).tallies()["unaided"] == 1


def test_rewind_goes_to_the_last_winnable_position_and_redo_returns():
    page = spoiled()
    moves = hinted_game("klondike-1", SPOILED["klondike-1"])
    page.answer("rewind")
    count = page.view["moves"]
    assert page.reloaded().answer("verdict")["verdict"] == "winnable"
    assert page.reloaded().play([moves[count]]).answer("verdict")["verdict"] == "unwinnable"
    assert page.ask("redo")["view"]["moves"] == len(moves) > count


def test_rewind_says_so_when_the_deal_never_was_winnable():
    page = Page(LOST_DEAL).play("draw draw")
    assert "never was winnable" in page.answer("rewind")["text"]
    assert page.view["moves"] == 2


def test_a_review_marks_the_losing_move_and_one_that_keeps_the_win():
    page = spoiled()
    saved = page.view["piles"]
    page.ask("review")
    review = page.think()["review"]
    assert review["index"] == review["lastWinnable"] == review["losingMove"] - 1
    assert (
        page.ask("review_step", index=0)["view"]["review"]["caption"]
        == "The deal. Winnable from here."
    )
    assert page.reloaded().view["piles"] == saved
    page.ask("review_step", index=review["index"])
    page.ask("resume", here=True)
    assert (
        page.play([review["better"]["move"]]).reloaded().answer("verdict")["verdict"] == "winnable"
    )


def test_a_game_that_is_over_can_be_reviewed_without_touching_the_current_one():
    page = spoiled()
    current = page.insist("new_game")["view"]
    page.ask("review_past", id=page.ask("statistics")["data"]["recent"][0]["id"])
    assert page.think()["review"]["losingMove"]
    assert page.ask("resume", here=True)["view"] == current


class Oracle:
    """Knows that positions below `turn` are winnable, but cannot decide those in `foggy`."""

    def __init__(self, turn, foggy):
        self.turn, self.foggy = turn, foggy

    def verdict(self, position):
        return Verdict.UNKNOWN

    def decide(self, position, seconds):
        yield
        if position in self.foggy:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if position < self.turn else Verdict.UNWINNABLE


def test_a_timeline_claims_only_what_is_proved():
    for turn, foggy in itertools.product(range(10), [(), (4,), (3, 4, 5), (0, 8), range(9)]):
        timeline = Timeline(list(range(9)), Oracle(turn, foggy))
        complete(timeline.analyse(1, patience=20))
        assert timeline.last_winnable < turn <= timeline.first_lost
        assert timeline.losing_move in (None, turn)
        if not foggy:
            assert timeline.losing_move == (turn if 0 < turn < 9 else None)


def test_a_game_that_the_solver_plays_out_cannot_be_won():
    page = Page("klondike-1/5")
    page.answer("show")
    while page.view["showing"]:
        page.ask("show_step")
    assert page.view["result"]["bySolver"]
    page.ask("restart")
    assert page.reloaded().play(WIN).tallies()["won"] == 0


def test_the_solver_does_not_offer_to_show_a_lost_game():
    page = spoiled()
    assert page.answer("show")["verdict"] == "unwinnable"
    assert not page.view["showing"]


def test_a_line_that_does_not_win_never_gets_out(monkeypatch):
    def wishful(rules, position):
        yield
        return Outcome(Verdict.WINNABLE, ("draw",))

    monkeypatch.setattr("solitaire.solvers.klondike.solve", wishful)
    with pytest.raises(AssertionError, match="does not win"):
        complete(solvers.solve(find_mode("klondike-1").rules, start_of("klondike-1", 1)))


def test_the_plain_solver_decides_small_games():
    rules = find_mode("klondike-1").rules
    blocked = laid_out("klondike-1", t1="AS 2S", hidden={"t1": 1})
    assert complete(plain.solve(rules, blocked)).verdict == "unwinnable"
    assert len(complete(plain.solve(rules, laid_out("klondike-1", t1="2H AS", t2="AH"))).line) == 3


@pytest.mark.parametrize("level", Grade)
@pytest.mark.parametrize("mode", MODES)
def test_the_reserve_has_the_grade_that_it_is_listed_under(mode, level):
    mode = find_mode(mode)
    assert complete(solvers.grade(mode.rules, listed(mode, level)[0])).grade == level


def test_winnable_deals_come_from_the_reserve_until_fresh_ones_are_ready():
    mode, page = find_mode("klondike-3"), Page("klondike-3/1")
    first = page.insist("new_game", deals="easy")["view"]
    assert (first["grade"], first["deal"] in listed(mode, "easy")) == ("easy", True)
    assert page.insist("new_game")["view"]["deal"] != first["deal"]
    page.think()
    fresh = page.reloaded().insist("new_game")["view"]["deal"]
    assert fresh not in listed(mode, "easy")
    assert complete(solvers.grade(mode.rules, fresh)).grade == "easy"


DAILY_LISTS = {
    "klondike-1": "c03000f920ea1064",
    "klondike-3": "a293e2bdef4bbfbb",
    "crescent-3": "4856cb95835794dd",
    "crescent-5": "6b7da865d049c009",
}


@pytest.mark.parametrize("mode", MODES)
def test_the_daily_lists_never_change_and_begin_again_when_they_run_out(mode):
    numbers = listed(find_mode(mode), "daily")
    assert sha256(str(numbers).encode()).hexdigest()[:16] == DAILY_LISTS[mode]
    assert len(set(numbers)) == 1096
    for days in (0, 1096):
        assert daily_deal(find_mode(mode), FIRST_DAY + timedelta(days + 1)) == numbers[1]


def test_a_streak_waits_for_today_and_is_broken_by_a_missed_day():
    won = {date(2027, 1, day) for day in (1, 3, 4)}
    assert [daily_streak(won, date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]


def test_winning_a_missed_day_fills_the_calendar():
    page = Page().play("draw")
    assert "confirm" in page.ask("daily", day="2027-01-14")
    assert "no daily deal" in page.ask("daily", day="2027-01-16")["error"]
    page.insist("daily", day="2027-01-14")
    while not page.view["result"]:
        page.play([page.answer("hint")["hint"]["move"]])
    assert page.reloaded().ask("calendar")["data"] == {
        "first": "2026-12-01",
        "won": ["2027-01-14"],
        "streak": 1,
    }


def test_a_hint_that_is_out_of_time_never_sends_back_a_card_that_was_taken_down(monkeypatch):
    moves = hinted_game("klondike-3", 6)
    count = next(n for n, move in enumerate(moves, 1) if move[0] == "f")
    page = Page("klondike-3/6").play(moves[:count])
    monkeypatch.setattr(coach, "WINNING_HINT_WAIT", 0)
    monkeypatch.setattr(coach, "LONGEST_HINT_WAIT", 0)
    back = "-".join(reversed(moves[count - 1].split("-")))
    assert (page.answer("hint")["hint"] or {}).get("move") != back


def test_a_verdict_that_was_glimpsed_before_the_first_move_is_an_aid():
    page = Page("klondike-1/5").choose(verdict=True).choose(verdict=False)
    assert page.play(WIN).tallies()["unaided"] == 0


@pytest.mark.parametrize("op", ["hint", "verdict", "rewind", "show"])
def test_a_won_game_needs_no_coach(op):
    assert Page("klondike-1/5").play(WIN).ask(op)["note"] == "This game is won already."


def test_a_fault_in_thinking_is_reported_and_play_goes_on(monkeypatch):
    monkeypatch.setattr("solitaire.solvers.klondike.solve", None)
    page = Page("klondike-1/5")
    assert any("fault" in page.ask(op) for op in ["verdict", *["think"] * 20])
    assert "Your game is safe" in page.reply["note"]
    assert page.play(WIN).view["result"]
