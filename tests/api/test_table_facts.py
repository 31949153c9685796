"""What the view tells the table, beyond where the cards are."""

import json
from collections import defaultdict
from itertools import combinations

import pytest

from solitaire.core.table import SIGN_HEIGHT
from solitaire.games import all_modes, find_mode
from tests.support.games import hinted_game, legal, start_of
from tests.support.page import Page

CRESCENT = find_mode("crescent-5")


def test_the_notes_agree_with_the_rules_through_a_whole_game():
    rules, crossings = CRESCENT.rules, defaultdict(list)
    for position in rules.replay(start_of("crescent-5", 6), hinted_game("crescent-5", 6)):
        notes, moves = CRESCENT.table.notes(position), legal(rules, position)
        for name, (wants, meets, crossing, *_) in notes.items():
            for source in rules.piles_in("column"):
                is_wanted = wants is not None and position.top(source) == wants
                assert is_wanted == (f"{source}-{name}" in moves)
            other = {"a": "k", "k": "a"}[name[0]] + name[1]
            assert meets == other
            assert (crossing == "open") == bool({f"{name}-{other}", f"{other}-{name}"} & {*moves})
            if crossings[name][-1:] != [crossing]:
                crossings[name].append(crossing)
    assert list(crossings.values()) == [["ahead", "open", "spent"]] * 8
    assert {note.wants for note in notes.values()} == {None}


def test_a_foundation_names_the_cards_that_it_needs_wherever_they_lie():
    piles = {pile["name"]: pile for pile in Page("crescent-3/1").view["piles"]}
    faces = {card["id"]: card["face"] for pile in piles.values() for card in pile["cards"]}
    for name, face in (("aH", "2H"), ("kS", "QS")):
        assert piles[name]["wants"] == face
        assert [faces[card] for card in piles[name]["wanted"]] == [face, face]


def test_the_preview_of_a_shift_is_what_the_shift_does_and_ends_with_the_last():
    page = Page("crescent-3/1")
    for _ in range(3):
        foreseen = {p["name"]: p["after"]["shift"] for p in page.view["piles"] if "after" in p}
        piles = page.play("shift").view["piles"][:16]
        assert foreseen == {p["name"]: [card["id"] for card in p["cards"]] for p in piles}
    assert not any("after" in pile for pile in page.view["piles"])


@pytest.mark.parametrize("layout", CRESCENT.table.layouts)
def test_a_suits_foundations_are_side_by_side(layout):
    for suit in "CDHS":
        up, down = layout.slots[f"a{suit}"], layout.slots[f"k{suit}"]
        assert up.y == down.y
        assert 1 <= down.x - up.x < 1.25


@pytest.mark.parametrize("layout", CRESCENT.table.layouts)
@pytest.mark.parametrize("role", ["column", "foundation"])
def test_crescent_is_its_own_mirror_image(layout, role):
    slots = [layout.slots[name] for name in CRESCENT.rules.piles_in(role)]
    middles = [(slot.x + (slot.room or 1) / 2 - layout.width / 2, slot.y) for slot in slots]
    assert {(round(x, 5), y) for x, y in middles} == {(round(-x, 5), y) for x, y in middles}


@pytest.mark.parametrize("mode", all_modes().values(), ids=lambda mode: mode.name)
def test_piles_overlap_only_where_the_rules_say_so(mode):
    def box(layout, pile):
        slot = layout.slots[pile.name]
        width = slot.room if slot.fan == "right" else 1
        height = max(slot.room if slot.fan == "down" else 0, layout.card_height)
        return slot.x, slot.y, slot.x + width, slot.y + height + SIGN_HEIGHT * bool(pile.badge)

    for layout in mode.table.layouts:
        for under, over in combinations(mode.table.piles, 2):
            a, b = box(layout, under), box(layout, over)
            is_apart = min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])
            if over.name in mode.rules.covers.get(under.name, ()):
                assert not is_apart
                assert b[1] - a[1] > 0.5, "the index shows"
            elif not is_apart:
                assert under.name in mode.rules.buried[over.name]


def test_the_first_releases_switches_keep_their_effect_until_another_choice_is_made():
    stored = json.dumps({"version": 1, "chosen": {"largePrint": True, "fourColours": True}})
    page = Page(legacy={"settings": stored})
    names = ("deck", "fourColours.Klondike", "fourColours.Crescent")
    assert [page.view["settings"][name] for name in names] == ["large", True, True]
    page.choose(**{"deck": "classic", "fourColours.Klondike": False})
    assert [page.reloaded().view["settings"][name] for name in names] == ["classic", False, True]
