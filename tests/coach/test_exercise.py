"""A shipped puzzle on the table."""

import pytest

from solitaire.core.stock import stock_order
from solitaire.games import find_mode
from tests.support.page import Page
from tests.support.puzzles import (
    DIRECTION,
    PLACE,
    REGROUPED,
    TOO_EARLY,
    offered,
    opened,
    puzzle_named,
    tried,
)


def faces(view):
    return {pile["name"]: [card.get("face") for card in pile["cards"]] for pile in view["piles"]}


def played_out(page):
    steps = 0
    while page.view["puzzle"]["isPlayingOut"]:
        assert page.view["puzzle"]["principle"] is None or page.view["puzzle"]["stage"] != "wrong"
        steps += len(page.ask("puzzle_step")["said"])
    return steps, page.view["puzzle"]


def test_the_task_gives_nothing_away_and_the_players_game_waits_untouched():
    page = Page("freecell/1").play("t1-c1")
    stored, game = dict(page.stored), page.view
    puzzle = opened(page, PLACE).view["puzzle"]
    assert puzzle["title"] == "Find the best way to turn up a hidden card."
    hints = [puzzle[name] for name in ("principle", "better", "worse", "marked", "difficulty")]
    assert not any(hints)
    page.clock = 50_000
    tried(page, "t5-t4")
    view = page.ask("resume")["view"]
    assert (view["puzzle"], view["piles"], view["moves"]) == (None, game["piles"], 1)
    assert view["clock"] == game["clock"]
    assert {key: text for key, text in page.stored.items() if key != "puzzles"} == stored


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        (PLACE, "t5-t4"),
        (PLACE, "draw draw t3-t1 t5-t4"),
        (DIRECTION, "t11-t6 t1-t11 t1-aC"),
        (DIRECTION, "t2-aS t11-t6 t1-t11 t1-aC"),
        (DIRECTION, "t11-t6 t2-aS t1-t11 t1-aC"),
    ],
)
def test_a_line_that_makes_the_point_is_accepted_with_waiting_moves_and_no_sooner(name, moves):
    page = opened(Page(), name)
    stages = [tried(page, move)["stage"] for move in moves.split()]
    assert stages == ["open"] * (len(stages) - 1) + ["solved"]
    assert page.view["puzzle"]["ratingChange"] > 0
    assert page.view["puzzle"]["principle"] == puzzle_named(name).principle


def test_a_waiting_move_is_told_from_a_step_on_the_way_and_can_be_taken_back():
    page = opened(Page(), DIRECTION)
    start = faces(page.view["puzzle"])
    assert "still to come" in tried(page, "t2-aS")["remarks"][0]
    assert "Good so far" in tried(page, "t11-t6")["remarks"][0]
    page.ask("puzzle_back")
    assert faces(page.ask("puzzle_back")["view"]["puzzle"]) == start
    assert "puzzles" not in page.stored


def test_a_losing_move_is_played_out_to_its_dead_end_and_then_the_principle_is_named():
    page = opened(Page(), TOO_EARLY)
    start = faces(page.view["puzzle"])
    assert tried(page, "shift")["title"] == "That loses: Shift"
    steps, puzzle = played_out(page)
    left = sum(len(cards) for name, cards in faces(puzzle).items() if name.startswith("t"))
    assert (steps, left) == (10, 4)
    assert puzzle["remarks"] == ["No useful move is left. Cards still out: 4."]
    assert (puzzle["principle"], puzzle["ratingChange"] < 0) == ("crescent.finish", True)
    again = page.ask("puzzle_back")["view"]["puzzle"]
    assert (faces(again), again["stage"], again["worse"]) == (start, "open", {"move": "shift"})
    assert tried(page, "t4-t10 t4-aS")["ratingChange"] == puzzle["ratingChange"]
    assert offered(page, "Crescent")["solved"] == 0


def test_a_move_that_regroups_the_stock_is_followed_by_a_pass_that_lacks_the_card():
    page = opened(Page(), REGROUPED)
    puzzle = puzzle_named(REGROUPED)
    needed = repr(next(step.card for step in puzzle.lines(puzzle.record())[0] if step.card))

    def in_reach():
        stock = page.view["puzzle"]["stock"]
        return {card["face"] for draw in stock for card in draw if card["isInReach"]}

    assert needed in in_reach()
    tried(page, puzzle.trap)
    steps, view = played_out(page)
    assert steps > 1
    assert needed not in in_reach()
    assert [c["face"] for draw in view["stock"] for c in draw if c["isMarked"]] == [needed]


@pytest.mark.parametrize(
    ("mode", "draws"), [("klondike-3", 0), ("klondike-3", 3), ("klondike-1", 30)]
)
def test_the_stocks_order_is_the_same_wherever_the_pass_stands(mode, draws):
    rules = find_mode(mode).rules
    start = rules.set_up(rules.deal(1))
    order = stock_order(rules, rules.replay(start, ["draw"] * draws)[-1])
    assert [card for draw in order.draws for card in draw] == list(start.piles["s"][::-1])
    assert order.in_reach == {draw[-1] for draw in order.draws}
    assert {len(draw) for draw in order.draws} == {int(mode[-1])}


def test_moves_that_are_made_before_a_wrong_one_is_judged_are_dropped(monkeypatch):
    page = opened(Page(), DIRECTION)
    with monkeypatch.context() as slow:
        slow.setattr("solitaire.api.requests.coaching.SLICE", 0)
        for move in ("t6-t11", "t2-aS"):
            assert page.ask("puzzle_move", move=move)["view"]["puzzle"]["stage"] == "open"
    puzzle = page.think()["puzzle"]
    assert (puzzle["stage"], faces(puzzle)["t2"]) == ("wrong", ["AS", "KS"])


def test_a_nudge_names_the_principle_and_then_the_card_and_the_try_does_not_count():
    page = opened(Page(), DIRECTION)
    first, second = (page.ask("puzzle_nudge")["view"]["puzzle"] for _ in range(2))
    assert (first["principle"], first["marked"]) == ("crescent.direction", [])
    assert second["lesson"] == ["The answer ends with the 9 of clubs."]
    assert (len(second["marked"]), second["canNudge"]) == (1, False)
    assert tried(page, "t11-t6 t1-t11 t1-aC")["ratingChange"] is None
    offer = offered(page, "Crescent")
    assert (offer["tried"], offer["nextDue"]) == (0, 1)


def test_the_answer_is_played_from_the_start_and_counts_as_a_failure():
    page = opened(Page(), DIRECTION)
    tried(page, "t2-aS")
    puzzle = page.ask("puzzle_answer")["view"]["puzzle"]
    assert (puzzle["better"]["move"], faces(puzzle)["t2"]) == ("t11-t6", ["AS", "KS"])
    assert puzzle["ratingChange"] < 0
    steps, puzzle = played_out(page)
    assert (steps, faces(puzzle)["aC"][-1]) == (3, "9C")


def test_the_analysis_board_opens_only_after_the_try_and_leads_back_or_on_to_practice():
    page = opened(Page(), DIRECTION)
    start = faces(page.view["puzzle"])
    assert page.ask("puzzle_analyse")["view"]["review"] is None
    tried(page, "t6-t11")
    page.ask("puzzle_analyse")
    review = page.think()["review"]
    assert (faces(review), review["moves"], review["firstLost"]) == (start, 1, 1)
    assert page.ask("resume")["view"]["puzzle"]["stage"] == "wrong"
    page.ask("puzzle_analyse")
    view = page.ask("resume", here=True)["view"]
    assert (faces(view), view["counts"], view["puzzle"]) == (start, False, None)
    assert offered(page, "Crescent")["repeats"] == 1


def test_the_analysis_board_gives_the_player_no_credit_for_an_answer_that_was_shown():
    page = opened(Page(), TOO_EARLY)
    page.ask("puzzle_answer")
    page.ask("puzzle_analyse")
    review = page.think()["review"]
    assert (review["title"], review["marks"]) == ("The puzzle’s position", [])
    assert review["leadsToWin"]


def test_an_outcome_outlasts_another_tabs_save_and_counts_once():
    page = opened(Page(), PLACE)
    before = dict(page.stored)
    change = tried(page, "t5-t4")["ratingChange"]
    page.stored = dict(before)
    view = page.ask("start", stored=before, seed=2)["view"]
    assert (view["puzzle"]["stage"], view["puzzle"]["ratingChange"]) == ("solved", change)
    assert offered(page.reloaded())["tried"] == 1


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org/app/#puzzle/{PLACE}",
        f"Try this: example.org/#Puzzle/{PLACE}?utm_source=chat.",
        f"puzzle/{PLACE}",
        f"[puzzle](https://example.org/#puzzle%2F{PLACE.replace('/', '%2F')})",
    ],
)
def test_a_link_opens_its_puzzle_however_it_was_pasted(link):
    assert Page().ask("open_link", link=link)["view"]["puzzle"]["link"] == f"#puzzle/{PLACE}"


@pytest.mark.parametrize("name", ["klondike-3/7", "vegas-1/7", "klondike-3", "chess/1", ""])
def test_a_link_to_no_puzzle_is_refused(name):
    reply = Page().ask("open_link", link=f"#puzzle/{name}")
    assert reply["error"].startswith("That cannot be opened")
    assert reply["view"]["puzzle"] is None
