"""The lists of 52 cards that solvers of overlapping rows use."""

import json

import pytest

from solitaire.core.messages import InputError
from solitaire.formats.layouts import layout_text, read_layout
from solitaire.games import find_mode
from tests.support.games import start_of

DEAL = find_mode("pyramid").rules.deal(9)
CARDS = [str(card) for pile in (*DEAL.tableau, DEAL.stock) for card in pile]
ROWS = [CARDS[n * (n + 1) // 2 : (n + 1) * (n + 2) // 2] for n in range(7)]
LISTS = {
    "one line": " ".join(CARDS),
    "no spaces": "".join(CARDS),
    "a card a line": "\n".join(CARDS),
    "commas and small suits": ", ".join(
        card[0].replace("T", "10") + card[1].lower() for card in CARDS
    ),
    "JSON": json.dumps(CARDS),
    "drawn as it lies": "\r\n".join(
        ["My deal", *("  ".join(row).center(30) for row in ROWS), "", "\t".join(CARDS[28:])]
    ),
    "labelled": "\n".join(
        [*(f"Row {len(row)}: {' '.join(row)}" for row in ROWS), f"Stock: {' '.join(CARDS[28:])}"]
    ),
}


def read(mode, text):
    return read_layout(find_mode(mode), text).record.positions()[0]


@pytest.mark.parametrize("mode", ["pyramid", "tripeaks"])
@pytest.mark.parametrize("shape", LISTS)
def test_a_list_is_read_with_any_spacing(mode, shape):
    assert read(mode, LISTS[shape]) == start_of(mode, 9)


@pytest.mark.parametrize("mode", ["pyramid", "tripeaks"])
def test_a_deals_own_text_is_read_back(mode):
    assert read(mode, layout_text(find_mode(mode), start_of(mode, 9))) == start_of(mode, 9)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ".join(CARDS[:-1]), f"{CARDS[-1]} is missing"),
        (" ".join([*CARDS[:-1], CARDS[0]]), "is doubled"),
        (" ".join([*CARDS[:-1], "1X"]), '"1X" is not a card'),
        (f"Stock: {' '.join(CARDS[28:])}\n{' '.join(CARDS[:28])}", "0 cards instead of 28"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read("pyramid", text)
