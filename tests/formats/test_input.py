"""Records, links and deal numbers as they really arrive."""

import unicodedata
from urllib.parse import quote

import pytest

from solitaire.core.cards import Card
from solitaire.core.messages import InputError
from solitaire.formats.jsondata import parse_json
from solitaire.formats.links import link_to, parse_challenge, parse_link
from solitaire.formats.records import (
    MAX_MOVES,
    Record,
    parse_deal_number,
    parse_record,
    split_moves,
)
from solitaire.games import find_mode

MODE = find_mode("klondike-3")
CLEAN = Record.of(MODE, MODE.rules.deal(1234567), "draw draw")
SPELLED = CLEAN.to_json()


@pytest.mark.parametrize(
    "text", ["TH", "th", "10H", "10h", "10♥", "T♥\ufe0f", "10♡", "H10", "♥t", "\uff34\uff28"]
)
def test_spellings_of_a_card(text):
    assert str(Card.parse(text)) == "TH"


def test_a_rank_may_be_its_number():
    assert [str(Card.parse(text)) for text in ("1S", "11c", "12D", "H13")] == [
        "AS",
        "JC",
        "QD",
        "KH",
    ]


@pytest.mark.parametrize(
    "value",
    [1234567, 1234567.0, " 1234567 ", "#1234567", "# 1,234,567", "1.234.567", "1\u202f234\xa0567",
     "1'234'567", "1234567.", "001234567", "12,34,567",
     "Deal 1234567", "Spiel Nr. 1.234.567", "配札１２３４５６７", "№1234567", "\u200e1234567"],
)  # fmt: skip
def test_spellings_of_a_deal_number(value):
    assert parse_deal_number(value) == 1234567


@pytest.mark.parametrize(
    "value",
    [
        0,
        -1,
        10**9,
        1.5,
        True,
        None,
        "",
        "12,34",
        "1.5",
        "1,234.567",
        "1e3",
        "9" * 5000,
        "²",
        "Deal -1",
        "Deal 6 17",
        "t1",
        "Deal",
    ],
)
def test_what_is_not_a_deal_number(value):
    with pytest.raises(InputError, match="from 1 to 999,999,999"):
        parse_deal_number(value)


@pytest.mark.parametrize(
    "link",
    [
        "#klondike-3/1234567/draw.draw",
        " https://example.org/cards/?utm_source=mail#KLONDIKE-3/1,234,567/Draw.DRAW.\r\n",
        "<https://example.org/#klondike-3/1234567/draw.draw>",
        "#klondike-3%2F1234567%2Fdraw.draw?fbclid=a.b/c",
        "https://example.org/%23klondike-3%252F1234567/draw.draw&utm_medium=x",
        "#/klondike-3/%231234567/draw.%20draw/",
        "#klondike-3/1234567/draw.draw).",
        "example.org/cards/#klondike-3/1234567/draw.draw",
        "\ufeff#klondike-3 / 1234567 / draw . draw",
    ],
)
def test_spellings_of_a_link(link):
    assert parse_link(link, find_mode("crescent-5")) == CLEAN
    assert link_to(CLEAN) == "#klondike-3/1234567/draw.draw"


MARKS = [
    chr(code)
    for code in range(0x21, 0x1F650)
    if unicodedata.category(chr(code)) in ("Pc", "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Cf", "Zs")
] + ["*", "~", "|", "`", "👍", "❤\ufe0f", "²", "。これは難しい", "です"]


@pytest.mark.parametrize("moves", ["", "/draw.draw"])
def test_a_link_survives_every_mark_that_is_stuck_to_it(moves):
    link, meant = f"#klondike-3/1234567{moves}", CLEAN if moves else CLEAN._replace(moves=())
    for mark in MARKS:
        assert parse_link(f"{mark}{link}{quote(mark)}{mark}", MODE) == meant, mark


@pytest.mark.parametrize("moves", ["", "/draw.draw"])
@pytest.mark.parametrize(
    "form",
    ["{}…ok", "{}'s", "{}[1]", "{}。2回目", "{}:D", "{}\uff0c123", '{}">link</a>',
     "[https://a.b/{0}](https://a.b/{0})", "[a.b/#klondike-3/12…](https://a.b/{})"],
)  # fmt: skip
def test_a_mark_ends_a_link_whatever_follows_it(form, moves):
    link, meant = f"#klondike-3/1234567{moves}", CLEAN if moves else CLEAN._replace(moves=())
    assert parse_link(form.format(link), MODE) == meant


@pytest.mark.parametrize(
    "link", ["#klondike-1/617—see", "#klondike-1/617 try it", r"#klondike\-1/617"]
)
def test_a_link_in_a_sentence_opens_its_deal(link):
    assert link_to(parse_link(link, MODE)) == "#klondike-1/617"


def test_invisible_marks_within_a_link_or_its_claim_are_nothing():
    link = "#klon\xaddike-3/123\u200b4567\u2069?beat=13\u20601m252su»"
    assert parse_link(link, MODE) == CLEAN._replace(moves=())
    assert parse_challenge(link) == (131, 252, True)


@pytest.mark.parametrize(
    ("typed", "mode"),
    [
        ("Deal 4,321", "klondike-3"),
        ("“game #4321”", "klondike-3"),
        ("Расклад № 4321.", "klondike-3"),
        ("4321番", "klondike-3"),
        ("FreeCell #4321", "freecell"),
        ("Deal 4321 (FreeCell)", "freecell"),
        ("spider-4 deal 4321", "spider-4"),
        ("Free Cell 4321", "freecell"),
        ("Spider 2 4321", "spider-2"),
        ("Klondike 1 4 321", "klondike-1"),
        ("Klondike 4 321", "klondike-3"),
        ("4\uff0c321", "klondike-3"),
    ],
)
def test_a_number_may_come_with_words_and_a_game_that_they_name_counts(typed, mode):
    record = parse_link(typed, MODE)
    assert (record.mode.name, record.deal.number) == (mode, 4321)


def test_a_link_may_name_only_a_mode_a_game_or_a_number():
    assert parse_link("#crescent-5", MODE) is find_mode("crescent-5")
    assert parse_link("#crescent", MODE) is find_mode("crescent-3")
    assert parse_link("#klondike", MODE) is MODE
    assert parse_link("Spider 4\uff01", MODE) is find_mode("spider-4")
    assert parse_link("#1,234,567", MODE) == CLEAN._replace(moves=())


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#spider/1", '"spider" is not a mode'),
        ("#klondike/1", '"klondike" is not a mode'),
        ("#klondike-9", '"klondike-9" is not a mode'),
        ("-5", '"-5" is not a deal number'),
        ("#klondike-1/6*17", "is not a deal number"),
        ("#klondike-1/61x7", "is not a deal number"),
        ("#klondike-1/617)/draw", "is not a deal number"),
        ("#klondike-1/1/draw;draw", "is not a legal move"),
        ("#klondike-1/пять", '"пять" is not a deal number'),
        ("#klondike-1/one", '"one" is not a deal number'),
        ("#klondike-1/1/draw.shift", 'move 2: "shift" is not a legal move'),
        ("#klondike-1/1/" + "draw." * (MAX_MOVES + 1), "more than 50,000 moves"),
        ("x." * 400_000, "is not a mode"),
        ("#" + "x" * 2_000_000, "longer than 1,000,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_the_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(link, MODE)


def test_an_untidy_record_reads_as_a_clean_one():
    untidy = {
        " Mode ": " Klondike-3",
        "deal": "#1,234,567",
        "tableau": [f" {pile.replace('T', '10').lower()} " for pile in SPELLED["tableau"]],
        "STOCK": SPELLED["stock"].replace("H", "♥").replace(" ", ", "),
        "moves": " DRAW\tdraw ",
        "note": ["ignored"],
    }
    assert parse_record(untidy) == CLEAN


def test_crescent_moves_in_any_letter_case():
    assert split_moves(find_mode("crescent-3"), "T12-AS kh-ah") == ("t12-aS", "kH-aH")


def test_where_both_are_given_the_cards_count():
    assert parse_record(SPELLED | {"deal": 5}).deal == CLEAN.deal._replace(number=None)


FIRST, SECOND = SPELLED["stock"].split()[:2]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"stock": SPELLED["stock"].replace(FIRST, SECOND)},
            f"{SECOND} is doubled.*{FIRST} is missing",
        ),
        ({"stock": SPELLED["stock"][3:]}, f"stock has 23 cards instead of 24; {FIRST} is missing"),
        ({"stock": "14H"}, '"14H" is not a card'),
        ({"tableau": ["AS"]}, "list of 7 piles"),
        ({"tableau": None, "deal": None}, "neither"),
        ({"mode": None}, 'no "mode"'),
        ({"MODE": "klondike-1"}, '"mode" is given twice'),
        ({"moves": 3}, '"moves" must be text'),
        ({"moves": "draw t1-t9"}, 'move 2: "t1-t9" is not a legal move'),
    ],
)
def test_a_bad_record_names_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        parse_record(SPELLED | change).positions()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"deal": 1, "deal": 2}', '"deal" is given twice'),
        ('{"deal": NaN}', "NaN is not a number"),
        ('{"id": 1e999}', "1e999 is not a number"),
        ("9" * 5000, "too long"),
        ('{"a":' * 50, "nested"),
        ('"' + '\\"' * 200_000, "unterminated"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_json(text)


def test_a_records_mode_may_have_full_width_letters():
    assert parse_record({"mode": "\uff46reecell", "deal": 617}).mode.name == "freecell"
