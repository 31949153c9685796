import pytest

from solitaire.analysis.advice import estimate, fair_advice
from solitaire.analysis.verdicts import solve
from solitaire.api.coach_facts import coach_facts
from solitaire.coach import checks
from solitaire.coach.words import odds, tell_outlook
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.games import find_mode
from tests.support.games import SPOILED, WON, hinted_game, start_of
from tests.support.page import Page

LOST_DEAL = "klondike-1/20"
WIN = hinted_game("klondike-1", WON["klondike-1"])


def spoiled():
    deal = SPOILED["klondike-1"]
    return Page(f"klondike-1/{deal}").play(hinted_game("klondike-1", deal))


def test_can_i_still_win(monkeypatch):
    assert Page("klondike-1/5").answer("verdict")["verdict"] == "winnable"
    assert spoiled().answer("verdict")["verdict"] == "unwinnable"
    monkeypatch.setattr(checks, "VERDICT_BUDGET", 1)
    assert Page("crescent-3/1").answer("verdict")["verdict"] == "unknown"


def test_the_verdict_shows_only_when_it_is_turned_on():
    page = Page("klondike-1/5")
    assert page.think()["verdict"] is None
    assert page.choose(verdict=True).think()["verdict"] == "winnable"
    assert page.play(WIN).tallies()["unaided"] == 0


@pytest.mark.parametrize("op", ["hint", "chances", "verdict", "rewind"])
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
    assert "was never winnable" in page.answer("rewind")["text"]
    assert page.view["moves"] == 2


def test_a_game_that_the_solver_plays_out_cannot_be_won():
    page = Page("klondike-1/5")
    page.answer("show")
    while page.view["showing"]:
        page.ask("show_step")
    assert (page.view["result"]["winner"], page.view["result"]["endedBySolver"]) == ("nobody", True)
    page.ask("restart")
    assert page.reloaded().play(WIN).tallies()["won"] == 0


def test_the_solver_does_not_offer_to_show_a_lost_game():
    page = spoiled()
    assert page.answer("show")["verdict"] == "unwinnable"
    assert not page.view["showing"]


@pytest.mark.slow
def test_winning_a_missed_day_fills_the_calendar():
    page = Page().play("draw")
    assert "began on" in page.ask("daily", day="2026-11-30")["error"]
    assert "still to come" in page.ask("daily", day="2027-01-16")["error"]
    page.ask("daily", day="2027-01-14")
    while not page.view["result"]:
        page.play([page.answer("hint")["hint"]["move"]])
    calendar = page.reloaded().calendar()
    assert (calendar["won"], calendar["late"], calendar["streak"]) == (["2027-01-14"],) * 2 + (1,)


def test_a_verdict_that_was_glimpsed_before_the_first_move_is_an_aid():
    page = Page("klondike-1/5").choose(verdict=True).choose(verdict=False)
    assert page.play(WIN).tallies()["unaided"] == 0


@pytest.mark.parametrize("op", ["hint", "verdict", "rewind", "show"])
def test_a_won_game_needs_no_coach(op):
    assert Page("klondike-1/5").play(WIN).ask(op)["note"] == "This game is won already."


def test_a_fault_in_thinking_is_reported_and_play_goes_on(monkeypatch):
    monkeypatch.setattr("solitaire.games.klondike.solver.solve", None)
    page = Page("klondike-1/5")
    assert any("fault" in page.ask(op) for op in ["verdict", *["think"] * 20])
    assert "Your game is safe" in page.reply["note"]
    assert page.play(WIN).view["result"]


def test_the_chances_are_those_of_the_fair_advice():
    chance = complete(fair_advice(find_mode("klondike-3"), start_of("klondike-3", 7))).chance
    text = Page("klondike-3/7").answer("chances")["text"]
    assert text.lower().startswith(f"{odds(chance)} from here.")
    told = [str(odds(chance)) for chance in (0.04, 0.06, 0.62, 0.96)]
    assert told == ["less than 1 in 10", "about 1 in 10", "about 6 in 10", "more than 9 in 10"]


def test_the_chances_say_when_they_count_the_stock_as_known():
    assert "order of the stock counts as known" in Page("klondike-3/7").answer("chances")["text"]
    assert "stock" not in Page("vegas-1/7").answer("chances")["text"]


def test_where_nothing_is_hidden_the_chances_tell_both_truths():
    chance = complete(estimate(find_mode("crescent-3"), start_of("crescent-3", 1)))
    text = Page("crescent-3/1").answer("chances")["text"]
    assert text.startswith("It can be won, ")
    assert text.endswith(f"a careful player would win {odds(chance)}.")


def test_a_game_without_a_careful_player_names_none_once_its_cards_are_all_up():
    mode, start = find_mode("klondike-3"), start_of("klondike-3", 7)
    told = tell_outlook(mode, start._replace(hidden={}), Verdict.WINNABLE, 0.6)
    assert str(told) == "This game can still be won. About 6 in 10 from here."


@pytest.mark.parametrize("told_by", ["verdict", "rewind", "review", "setting"])
@pytest.mark.parametrize(
    ("link", "truth"),
    [(LOST_DEAL, "This game can no longer be won."), ("klondike-1/5", "It can be won.")],
)
def test_the_chances_keep_a_verdict_secret_until_it_is_told_and_then_go_by_it(link, truth, told_by):
    page = Page(link).play("draw")
    page.think()
    assert "be won" not in page.answer("chances")["text"]
    if told_by == "setting":
        page.choose(verdict=True)
    else:
        page.ask(told_by)
        page.think()
        page.ask("resume")
    text = page.answer("chances")["text"]
    assert text.startswith(truth)
    assert ("in 10" in text) == (link != LOST_DEAL)


def test_a_stuck_game_has_no_chances():
    assert spoiled().answer("chances")["text"] == "This game can no longer be won."


@pytest.mark.parametrize(
    ("mode", "has_secrets", "knows_stock"),
    [("klondike-1", True, True), ("vegas-3", True, False), ("crescent-3", False, False)],
)
def test_the_page_is_told_what_the_coach_goes_by(mode, has_secrets, knows_stock):
    facts = {"hasChances": True, "hasSecrets": has_secrets, "knowsStock": knows_stock}
    assert coach_facts(find_mode(mode)) == facts


def test_show_me_plays_a_shorter_win_than_the_first_one_found(monkeypatch):
    mode, start = find_mode("klondike-3"), start_of("klondike-3", 7)
    monkeypatch.setattr("solitaire.coach.questions.SHORTENING_BUDGET", 10_000)
    page = Page("klondike-3/7")
    page.answer("show")
    while page.view["showing"]:
        page.ask("show_step")
    assert page.view["result"]
    assert page.view["moves"] < len(complete(solve(mode, start)).line)


@pytest.mark.parametrize(
    ("link", "moves", "text"),
    [
        (
            "klondike-3/5",
            hinted_game("klondike-3", 5),
            "That deal could be won until move 77: see why",
        ),
        (LOST_DEAL, "draw", "That deal could not be won: see how you played"),
        ("klondike-1/5", "draw", "That game could still have been won: see how"),
    ],
)
def test_a_game_gets_its_verdict_once_it_is_given_up_and_not_before(link, moves, text):
    page = Page(link).play(moves)
    assert page.think()["afterword"] is None
    page.insist("new_game")
    assert page.think()["afterword"] == text
    assert page.play("draw draw draw").view["afterword"] is None


def test_the_quiet_line_leads_to_the_lesson_of_a_practice_game_too():
    page = Page(f"klondike-3/5/{'.'.join(hinted_game('klondike-3', 5))}")
    page.insist("new_game")
    page.think()
    page.ask("review_given_up")
    review = page.think()["review"]
    assert (review["index"], review["canTry"], review["canResume"]) == (76, True, True)


def test_a_game_that_is_only_parked_gets_no_verdict():
    page = spoiled()
    page.ask("open_link", link="klondike-1/5")
    assert page.think()["afterword"] is None
