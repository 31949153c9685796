"""A layout is read as it was meant, or refused by its shape."""

import json
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import Game, InputError
from solitaire.core.cards import DECK, spell
from solitaire.formats.layouts import layout_text, read_layout
from solitaire.games import find_mode
from solitaire.games.freecell.rules import COLUMNS
from tests.support.games import hinted_game, start_of

MODE = find_mode("freecell")
FRESH = start_of("freecell", 24)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def columns(position):
    return [[*map(str, position.piles[name])] for name in COLUMNS]


def rows(position, gap=""):
    return [*zip_longest(*columns(position), fillvalue=gap)]


def written(lines, form="{cards}", between=" "):
    return "\n".join(
        form.format(cards=between.join(cards).rstrip(" "), n=n, letter=chr(ord("A") + n - 1))
        for n, cards in enumerate(lines, 1)
    )


def headed(position, text):
    return "\n".join([*layout_text(MODE, position).split("\n")[:2], text])


def read(text):
    return read_layout(MODE, text).record.positions()[0]


def after(moves):
    return MODE.rules.replay(FRESH, moves.split())[-1]


both_ways = pytest.mark.parametrize("lines", [columns(FRESH), rows(FRESH)], ids=["down", "across"])
ONE_LINE = " ".join(written(rows(FRESH)).split())


@both_ways
@pytest.mark.parametrize(
    "form",
    ["> {cards}", ">> : {cards}", "\t{cards}", "- {cards}", "• {cards}.", "{n}. {cards}",
     "({n}) {cards}", "{letter}: {cards}", "Zeile {n} {cards}", "#{n}: {cards}",
     "{n}番\uff1a{cards}", '"{cards}",', "**{cards}**", "| {cards} |",
     "[{cards}]<br>", "{cards}\n", "#{n} {cards}", "│ {cards} │", "1. {cards}"],
)  # fmt: skip
def test_labels_and_quoting_change_nothing(lines, form):
    assert read(written(lines, form)) == FRESH


@both_ways
@pytest.mark.parametrize("between", [",", "; ", "\t", " | ", "", "、", "\xa0", "\u200e  "])
def test_whatever_stands_between_cards_changes_nothing(lines, between):
    assert read(written(lines, between=between)) == FRESH


@both_ways
@pytest.mark.parametrize(
    "frame",
    ["FreeCell: deal 24\n\n{}\n\nAny ideas?", "Game 5:\n{}", "Game: 24\n{}", "1\n{}",
     "[My deal]\n=====\n{}", "```text\n{}\n```", "[code]{}[/code]", "Can the 7D or AS move?\n{}",
     "Foundations:\nFree cells:\nTableau:\n{}", "{}\nFreecells: - - - -"],
)  # fmt: skip
def test_titles_and_fences_change_nothing(lines, frame):
    assert read(frame.format(written(lines))) == FRESH


@both_ways
@pytest.mark.parametrize(
    "respell",
    [
        lambda card: card[::-1].replace("A", "1"),
        lambda card: str(1 + "A23456789TJQK".index(card[0])) + card[1].lower(),
        lambda card: f"{card[0]} {'♣♦♥♠'['CDHS'.index(card[1])]}\ufe0f",
        lambda card: card.translate(FULL_WIDTH),
    ],
    ids=["suit first", "numbers", "symbols", "full width"],
)
def test_the_spelling_of_cards_changes_nothing(lines, respell):
    assert read(written([map(respell, filter(None, cards)) for cards in lines])) == FRESH


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (ONE_LINE, "in dealing order"),
        (f"Game #24: {ONE_LINE.replace(' ', ',')}", "in dealing order"),
        (written(columns(FRESH)).replace("\n", " / "), "as a column"),
        (written(columns(FRESH)).replace("\n", ". "), "as a column"),
        (written(rows(FRESH)).replace("\n", "; "), "as a row"),
        ("\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(rows(FRESH), 2)), "as a row"),
        (written(rows(FRESH), ": {cards}"), "as a row"),
        ("C1 C2 C3 C4 C5 C6 C7 C8\n" + written(rows(FRESH)), "as a row"),
        ("Hard\n" + layout_text(MODE, FRESH), '"Hard" is no part of a layout'),
    ],
    ids=lambda text: text[:16],
)
def test_a_reading_says_what_shape_it_found(text, remark):
    record, (said,) = read_layout(MODE, text)
    assert (record.positions(), remark in str(said)) == ([FRESH], True)


def test_numbered_columns_may_come_in_any_order_and_leave_an_empty_one_out():
    position = FRESH.replacing({"t3": (), "t4": FRESH.piles["t4"] + FRESH.piles["t3"]})
    lines = [f"Column {n}: {spell(position.piles[f't{n}'])}" for n in (8, 7, 6, 5, 4, 2, 1)]
    record, (doubt,) = read_layout(MODE, "\n".join(lines))
    assert (record.positions(), "column 4 so long" in str(doubt)) == ([position], True)


IN_PLAY = [
    position
    for deal in (1, 3)
    for position in MODE.rules.replay(start_of("freecell", deal), hinted_game("freecell", deal))[
        1:-12:2
    ]
]


@pytest.mark.parametrize(
    "write",
    [
        lambda position: written(rows(position, "--")),
        lambda position: written(rows(position), between="\t"),
        lambda position: written(
            [[*"12345678"], ["---"] * 8, *rows(position, " ")], "|{cards} |", "|"
        ),
        lambda position: written(columns(position), "t{n}: {cards}"),
        lambda position: written(rows(position, "--"), "- {cards}"),
        lambda position: written(rows(position), "{n}\t{cards}", "\t"),
        lambda position: written(
            [[*"12345678"], [":-:"] * 8, *rows(position, " ")], "|{cards} |", "|"
        ),
        lambda position: written([["──"] * 8, *rows(position, " ")], "│{cards} │", "│"),
    ],
    ids=["dashes", "spreadsheet", "table", "named", "bullets", "numbered", "centred", "drawn"],
)
def test_a_game_in_play_is_read_where_its_gaps_are_marked(write):
    for position in IN_PLAY:
        assert read(headed(position, write(position))) == position


@pytest.mark.parametrize(
    "write",
    [
        lambda position: written(rows(position, "  ")),
        lambda position: written(rows(position, "  "), ": {cards}"),
        lambda position: written(rows(position, "  ")).replace("T", "10"),
        lambda position: "\n".join(map(str.strip, written(rows(position, "  ")).split("\n"))),
        lambda position: written([filter(None, row) for row in rows(position)]),
        lambda position: written([filter(None, row) for row in rows(position)], "- {cards}"),
        lambda position: "\n".join("\t".join(row).strip() for row in rows(position)),
    ],
    ids=["aligned", "after colons", "ragged", "trimmed", "packed", "bullets", "trimmed tabs"],
)
def test_rows_of_a_game_in_play_are_that_game_or_are_refused_as_rows(write):
    refusals = []
    for position in IN_PLAY:
        try:
            assert read(headed(position, write(position))) == position
        except InputError as error:
            refusals.append(str(error))
    assert refusals
    assert all("rows" in refusal for refusal in refusals)


@pytest.mark.parametrize("form", [": {cards}", "{cards}"])
def test_the_solvers_form_is_read_in_any_position_of_a_game(form):
    for position in IN_PLAY:
        if form[0] == ":" or all(columns(position)):
            assert read(headed(position, written(columns(position), form))) == position


@pytest.mark.parametrize(
    ("headings", "lines"),
    [
        (
            "Foundations: 4C AD AS -\nFreecells: 3H 7C 7D TC",
            ": 3D 8S 4S 9D 5D 8H 6H/: 2S 2D QH TD AH QS 9H/: 7S QC TS KC 6C KS KD/"
            ": 9C QD JH 5C JC 7H/: 4H 8C JD 8D 9S TH/: KH 3S 2H 4D 6D/: JS 6S 5S/: 5H",
        ),
        (
            "Foundations: AH - - -\nFreecells: 8H - - -",
            "TS 4D KC QS 7S 7D JS/5H TH JD QH 5C 2D 2C/5D 8C 4H 2H JH 6S 9D/9C 8S 3S TD 4C 5S 7H/"
            "3D KH QD 8D AS TC 9H/9S 4S KD 2S 6D 6H/AC 7C 6C KS 3H QC/3C JC AD",
        ),
    ],
    ids=["colons", "bare"],
)
def test_columns_with_the_shape_of_rows_are_read_with_a_remark(headings, lines):
    record, (said,) = read_layout(MODE, "\n".join([headings, *lines.split("/")]))
    assert record.to_json()["tableau"] == lines.replace(": ", "").split("/")
    assert "as a column" in str(said)


def tops(position, letter):
    return {f"{letter}{n}": card for n in range(1, 5) if (card := position.top(f"{letter}{n}"))}


@pytest.mark.parametrize(
    "form",
    ["{home}\nFreecells:\n{cells}\n{columns}", "{cells}\n{home}\n{columns}",
     "{home}\n{cells}\n\n{columns}", "{home}\n{columns}\nFreecells:\n{cells}"],
)  # fmt: skip
def test_the_cells_do_not_take_the_place_of_an_empty_column_that_is_left_out(form):
    tried = [p for p in IN_PLAY if tops(p, "c") and columns(p).count([]) == 1]
    assert tried
    for position in tried:
        text = form.format(
            home=layout_text(MODE, position).split("\n")[0],
            cells=spell(tops(position, "c").values()),
            columns=written(filter(None, columns(position))),
        )
        with pytest.raises(InputError, match=r"could be a column, or the cells|rows"):
            read(text)


def test_piles_may_have_their_names_in_a_record():
    for position in IN_PLAY:
        named = tops(position, "c") | tops(position, "f")
        named |= {name: spell(position.piles[name]) for name in COLUMNS if position.piles[name]}
        assert read("\n".join(f"{name}: {cards}" for name, cards in named.items())) == position


@pytest.mark.parametrize("label", ["t2:", "c5:", "a:"])
def test_labels_that_clash_are_refused(label):
    with pytest.raises(InputError, match=f'line .: the label "{label}" clashes'):
        read(written(columns(FRESH), "t{n}: {cards}").replace("t8:", label))


def test_the_tab_after_a_heading_is_no_empty_cell():
    position = after("t1-c1 t2-c3")
    assert read(f"Freecells:\t2H\t\tQD\n{written(columns(position))}") == position


def test_rows_that_are_indented_to_their_columns_are_read():
    position = after("t1-c1 t3-c2")
    assert read(headed(position, written(rows(position, "  ")))) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            written(columns(FRESH)).replace("2H\n", "2H "),
            "line 1: .* lines of 14, 7, 7, 6, 6, 6, 6,",
        ),
        (written(columns(FRESH), ": {cards}").replace("QD\n", "QD "), "line 2: .* 7, 14, 7, 6"),
        (written(columns(FRESH)).replace(" 2H", "\n2H"), "lines of 6, 1, 7, 7, 7, 6, 6, 6, 6,"),
        (written(columns(FRESH)).replace(" 2H\n", "\n2H "), "line 2: .* column 2 so long"),
        (written(zip(*[iter(ONE_LINE.split())] * 13, strict=True)), "lines of 13, 13, 13, 13,"),
    ],
    ids=["missed", "missed before a colon", "extra", "misplaced", "wrapped"],
)
def test_a_wrong_line_break_is_refused_with_the_shape(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@given(st.permutations(DECK), st.lists(st.integers(0, 52), min_size=7, max_size=7) | st.none())
def test_the_text_of_any_made_up_position_is_read_back(cards, cuts):
    ends = [0, *sorted(cuts or [8, 16, 24, 32, 40, 47, 51]), 52]
    position = FRESH.replacing(
        {name: tuple(cards[ends[n] : ends[n + 1]]) for n, name in enumerate(COLUMNS)}
    )
    assert read(layout_text(MODE, position)) == position


@given(st.data())
def test_a_damaged_layout_is_read_or_refused_and_nothing_crashes(data):
    text = data.draw(st.sampled_from([layout_text(MODE, IN_PLAY[9]), written(rows(FRESH))]))
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 60))
    splice = data.draw(st.text(":-|,\n\t 18#[{AH♥", max_size=6) | st.text(max_size=3))
    try:
        position = read(text[:start] + splice + text[start + length :])
    except InputError:
        return
    assert sorted(card for pile in position.piles.values() for card in pile) == list(DECK)


@pytest.mark.parametrize(
    "cells", ["      2H      QD", "     2H     QD", " ,2H,,QD", " [ ] [2H] [ ] [QD]", " _ 2H . QD"]
)
def test_an_empty_cell_may_be_blank(cells):
    position = after("t1-c2 t2-c4")
    assert read(f"Freecells:{cells}\n{written(columns(position))}") == position


def test_solvitaires_json_is_read_with_its_cells_and_every_card_that_is_home():
    position = after("t4-f1 t4-c2 t4-c3")
    piles = [[card.replace("T", "10").replace("K", "13") for card in c] for c in columns(position)]
    data = {"tableau piles": piles, "cells": ["", "6D", "JH", ""], "foundations": ["1S"]}
    assert read(json.dumps(data, indent=1)) == Game.from_record(data).position == position
    home = {"tableau piles": [[]] * 8, "foundations": [*map(str, DECK)]}
    assert Game.from_record(home).is_won
    with pytest.raises(InputError, match="list of 8 piles"):
        read(json.dumps({"tableau piles": piles[1:]}))
