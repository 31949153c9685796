"""What is offered to practise, and in which order."""

from datetime import date, timedelta

from solitaire.coach.syllabus import principles_of
from tests.support.page import Page
from tests.support.puzzles import (
    DIRECTION,
    PLACE,
    give_up,
    offered,
    on_table,
    opened,
    solve,
)
from tests.support.reviewed import TOO_SOON


def begun(page, topic, game="Crescent", **details):
    assert "error" not in page.ask("begin_puzzles", game=game, topic=topic, **details)
    return page


def days_later(page, days):
    page.today = str(date.fromisoformat(page.today) + timedelta(days))
    return page


def run(page, finish, count):
    """Finishes so many puzzles in a row, and returns them."""
    met = []
    for _ in range(count):
        met.append(on_table(page))
        finish(page).ask("next_puzzle")
    return met


def test_puzzles_get_harder_with_successes_and_easier_with_failures_and_none_comes_twice():
    page = begun(Page(), "rated")
    rising, falling = run(page, solve, 5), run(page, give_up, 6)
    assert rising[0].rating + 200 < rising[-1].rating > falling[-1].rating + 100
    assert len({*rising, *falling}) == 11


def test_a_puzzle_cannot_be_passed_over_untried():
    page = begun(Page(), "rated")
    first = on_table(page)
    page.ask("next_puzzle")
    assert on_table(page) == first == on_table(begun(page.reloaded(), "rated"))


def test_the_players_own_mode_comes_first():
    for mode in ("klondike-1", "klondike-3"):
        assert {each.mode for each in run(begun(Page(mode), "rated", "Klondike"), give_up, 2)} == {
            mode
        }


def test_a_chosen_principle_has_only_its_own_puzzles():
    met = run(begun(Page(), "principle", principle="crescent.pile"), give_up, 4)
    assert {puzzle.principle for puzzle in met} == {"crescent.pile"}


def test_a_failed_puzzle_comes_back_after_1_3_7_and_21_days_and_never_counts_again():
    page = give_up(opened(Page(), DIRECTION))
    rating = offered(page, "Crescent")["rating"]
    for wait in (1, 3, 7, 21):
        assert offered(days_later(page, wait - 1), "Crescent")["due"] == 0
        solve(begun(page, "again"))  # A success before its day does not lengthen the wait.
        assert offered(days_later(page, 1), "Crescent")["due"] == 1
        assert on_table(solve(begun(page, "again"))).id == DIRECTION
    offer = offered(days_later(page, 100), "Crescent")
    assert (offer["repeats"], offer["tried"], offer["rating"]) == (0, 1, rating)


def test_a_second_failure_starts_the_waits_again():
    page = give_up(opened(Page(), DIRECTION))
    solve(begun(days_later(page, 1), "again"))
    give_up(begun(days_later(page, 3), "again"))
    assert offered(page, "Crescent")["nextDue"] == 1


def test_what_is_due_comes_up_among_the_rated_puzzles():
    page = days_later(give_up(opened(Page(), DIRECTION)), 1)
    assert run(begun(page, "rated"), solve, 3)[-1].id == DIRECTION


def test_the_weakest_principle_comes_from_puzzles():
    page = Page()
    assert offered(solve(opened(page, DIRECTION)), "Crescent")["weakest"] is None
    run(begun(page, "principle", principle="crescent.pile"), give_up, 2)
    run(begun(page, "principle", principle="crescent.cover"), give_up, 1)
    assert offered(page, "Crescent")["weakest"] == "crescent.pile"


def test_the_weakest_principle_comes_from_games_too():
    mode, deal, moves = TOO_SOON
    page = Page(f"{mode}/{deal}").play(moves)
    page.insist("new_game")
    page.think()
    costliest, *_ = page.ask("statistics", mode=mode)["statistics"]["skill"]["habits"]
    assert costliest["cost"] > 0
    assert offered(page)["weakest"] == costliest["principle"]


def test_a_chapter_is_a_worked_position_and_three_puzzles():
    page = begun(Page(), "example", principle="crescent.cover")
    example = on_table(page)
    assert page.view["puzzle"]["worse"]["move"] == example.trap
    page.ask("puzzle_trap")
    assert page.think()["puzzle"]["stage"] == "wrong"
    give_up(page).ask("next_puzzle")
    met = run(page, solve, 2)
    assert page.view["sitting"]["isLast"]
    met.append(on_table(solve(page)))
    assert len({example, *met}) == 4
    assert {puzzle.principle for puzzle in met} == {"crescent.cover"}
    offer = offered(days_later(page, 30), "Crescent")
    done = {each["principle"]: each["solved"] for each in offer["chapters"] if each["solved"]}
    assert (done, offer["tried"], offer["repeats"]) == ({"crescent.cover": 3}, 3, 0)


def test_every_principle_of_a_game_with_puzzles_has_a_whole_chapter():
    for game in ("Klondike", "Crescent", "FreeCell", "Spider"):
        chapters = offered(Page(), game)["chapters"]
        assert [(c["principle"], c["count"]) for c in chapters] == [
            (p, 3) for p in principles_of(game)
        ]


def test_the_daily_puzzle_is_the_same_for_everyone_and_new_each_day():
    page = begun(Page(), "daily", "Klondike")
    other = begun(solve(opened(Page("spider-2", seed=5), PLACE)), "daily", "Klondike")
    first = on_table(page)
    assert first == on_table(other)
    states = [offered(each)["daily"] for each in (page, give_up(other))]
    assert [*states, offered(solve(page))["daily"]] == ["open", "tried", "solved"]
    assert offered(days_later(page, 1))["daily"] == "open"
    assert on_table(begun(page, "daily", "Klondike")) != first
