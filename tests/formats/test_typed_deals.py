"""Fresh Klondike and Spider deals, as a player copies them from another app."""

import json
import re

import pytest

from solitaire import InputError
from solitaire.core.cards import spell
from solitaire.formats.layouts import layout_text, read_layout
from solitaire.games import find_mode
from tests.support.games import start_of
from tests.support.page import Page

MODES = ("klondike-1", "klondike-3", "vegas-1", "spider-1", "spider-2", "spider-4")


def clean(mode):
    return layout_text(find_mode(mode), start_of(mode, 7))


def bare(mode):
    return re.sub(r"t\d+: |stock:\n", "", clean(mode))


def in_rows(mode):
    columns = find_mode(mode).rules.deal(7).tableau
    rows = [" ".join(spell(column[n : n + 1]) for column in columns) for n in range(7)]
    return "\n".join([*rows, clean(mode)[clean(mode).index("stock") :]])


def stock_first(mode):
    columns, stock = clean(mode).split("\nstock:\n")
    return f"Deck: {' '.join(stock.split())}\n\n{columns}"


FORMS = {
    "clean": clean,
    "bare": bare,
    "rows": in_rows,
    "stock first": stock_first,
    "lower case and tens": lambda mode: re.sub(r"T(?=[CDHS])", "10", clean(mode)).lower(),
    "symbols": lambda mode: clean(mode).translate(str.maketrans("CDHS", "♣♦♥♠")),
    "commas and returns": lambda mode: re.sub(r"(?<=[CDHS]) ", ", ", clean(mode)) + "\r\n",
    "numbered": lambda mode: re.sub(r"t(\d+):", r"\1.", clean(mode)),
    "in German": lambda mode: re.sub(r"t(?=\d)", "Spalte ", clean(mode)).replace("stock", "Talon"),
    "in Russian": lambda mode: clean(mode).replace("stock:\n", "Колода: "),
    "with a title": lambda mode: f"My deal from Sunday\n\n{clean(mode)}\n",
    "hidden cards marked": lambda mode: re.sub(r"(?m)(?<=: )(.+) (..)$", r"<\1> \2", clean(mode)),
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_writing_a_deal_gives_the_same_cards(mode, form):
    (position,) = read_layout(find_mode(mode), FORMS[form](mode)).record.positions()
    assert position.key() == start_of(mode, 7).key()


def test_one_suit_needs_no_suits_and_another_apps_suits_stand_for_ours():
    for mode, text in [
        ("spider-1", clean("spider-1").replace("S", "")),
        ("spider-1", clean("spider-1").replace("S", "C")),
        ("spider-2", clean("spider-2").replace("H", "D")),
    ]:
        (position,) = read_layout(find_mode(mode), text).record.positions()
        assert position.key() == start_of(mode, 7).key()


def without_line(text, number):
    return "\n".join(line for n, line in enumerate(text.splitlines(), 1) if n != number)


@pytest.mark.parametrize("mode", ["klondike-1", "spider-2"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: re.sub(r"t3: ..", "t3: 1X", text), 'line 3: "1X" is not a card'),
        (lambda text: re.sub(r"t3: ...", "t3: ", text), "line 3: t3 has"),
        (lambda text: without_line(text, 3), "columns are needed"),
        (lambda text: text[:-3], "stock"),
        (lambda text: re.sub(r"(t3: .*) (..)", r"\1 <\2>", text), "the wrong way up"),
        (lambda text: text[:-3].replace("stock:", "Waste: QC\nstock:"), "only a fresh deal"),
        (lambda text: re.sub(r"t3: ..", "t3: AS", text), "AS"),
    ],
)
def test_a_deal_that_is_wrong_is_refused_with_its_cause(mode, spoil, cause):
    with pytest.raises(InputError, match=cause):
        read_layout(find_mode(mode), spoil(clean(mode)))


@pytest.mark.parametrize("mode", ["klondike-3", "spider-4"])
def test_an_entered_deal_is_played_kept_and_shared_as_text(mode):
    page = Page(f"{mode}/1")
    page.ask("open_layout", mode=mode, text=clean(mode))
    page = page.play("draw").reloaded()
    assert (page.view["deal"], page.view["moves"]) == (None, 1)
    assert page.faces("t2") == Page(f"{mode}/7").play("draw").faces("t2")
    links = page.ask("links")["layouts"]
    assert (links["deal"], json.loads(links["position"])["moves"]) == (clean(mode), "draw")
    other = Page()
    other.ask("open_layout", mode=mode, text=links["position"])
    assert other.faces("t2") == page.faces("t2")
