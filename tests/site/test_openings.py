"""The deals that the build prepares, and the engine's taking them over."""

import pytest

from solitaire.games import all_modes
from solitaire.site.openings import prepare, prepared_deals
from tests.support.games import legal, start_of
from tests.support.page import START, Page


def opening(*steps, **more):
    game = {"id": "5-f", "mode": "klondike-3", "deal": 7, "clock": 0, "played": START}
    return game | {"steps": list(steps), "unchecked": []} | more


@pytest.mark.parametrize("name", all_modes())
def test_every_first_move_is_prepared_and_each_view_is_what_playing_gives(name):
    mode = all_modes()[name]
    deal = prepared_deals(mode)[0]
    prepared = prepare(mode, deal)
    assert set(prepared[0]["next"]) == set(legal(mode.rules, start_of(name, deal)))
    for first, place in prepared[0]["next"].items():
        page, here = Page(f"{name}/{deal}").play([first]), prepared[place]
        while True:
            assert [here["view"][key] for key in ("piles", "moves")] == [
                page.view[key] for key in ("piles", "moves")
            ]
            if not here["next"]:
                break
            move, place = [*here["next"].items()][-1]
            page, here = page.play([move]), prepared[place]


def test_the_opening_becomes_a_game_that_counts_and_is_saved():
    page = Page(opening=opening("draw", "draw", "undo", "undo", "redo"))
    assert page.started["tookOpening"]
    view = page.reloaded().view
    assert (view["mode"], view["deal"], view["moves"]) == ("klondike-3", 7, 1)
    assert view["canRedo"]
    assert view["counts"]
    assert view["atStake"]


def test_an_opening_costs_no_game_that_another_tab_has_begun_meanwhile():
    other = Page("klondike-3/9").play("draw")
    untouched = other.reloaded(opening=opening())
    assert (untouched.view["deal"], "tookOpening" in untouched.started) == (9, False)
    played = other.reloaded(opening=opening("draw"))
    assert played.view["deal"] == 7
    assert played.ask("unfinished", skip=0)["unfinished"]["total"] == 2


def test_games_that_were_left_during_the_download_are_kept_with_their_clocks():
    left = [opening("shift", id="6-f", mode="crescent-3", clock=9000), opening("draw", "draw")]
    page = Page(unsaved=left)
    assert (page.view["mode"], page.view["moves"], page.view["clock"]) == ("crescent-3", 1, 9000)
    assert sorted(page.unfinished()) == [(7, 1), (7, 2)]
    page = Page(opening=opening(id="7-f", mode="freecell"), unsaved=left)
    assert (page.view["mode"], len(page.unfinished())) == ("freecell", 2)


def test_a_game_that_two_tabs_hand_over_is_one_game_and_stays_given_up():
    first = Page(opening=opening("draw"))
    assert first.reloaded(opening=opening("draw", "draw")).unfinished() == [(7, 2)]
    first.play("draw draw")
    assert first.reloaded(opening=opening("draw", "draw")).unfinished() == [(7, 3)]
    first.insist("new_game")
    second = first.reloaded(unsaved=[opening("draw")])
    assert (second.unfinished(), second.score()) == ([], (1, 0))


def test_unchecked_moves_are_played_and_illegal_ones_are_owned_up_to():
    top = {
        p["name"]: p["cards"][-1]["id"] for p in Page("klondike-1/5").view["piles"] if p["cards"]
    }
    unchecked = [
        {"pile": "t4", "card": top["t4"], "targets": ["t3", "t1"]},
        {"pile": "t2", "card": top["t2"], "targets": ["t1"]},
        {"pile": "t5", "card": top["t5"], "targets": ["t4"]},
    ]
    page = Page(opening=opening(mode="klondike-1", deal=5, unchecked=unchecked))
    assert page.view["piles"] == Page("klondike-1/5").play("t4-t1 t5-t4").view["piles"]
    assert page.started["warnings"][0].endswith("taken back: 1.")


@pytest.mark.parametrize("damage", [{"mode": "x"}, {"deal": -1}, {"id": "?"}, {"steps": ["zz"]}])
def test_a_damaged_game_keeps_neither_the_engine_from_starting_nor_the_others_out(damage):
    assert Page(unsaved=[opening("draw", id="6-f") | damage, opening("draw")]).view["moves"] == 1
