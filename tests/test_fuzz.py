"""Each parser, fed damaged versions of real input: it round-trips or refuses, and never crashes."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.games import find_mode
from solitaire.jsondata import parse_json
from solitaire.links import link_to, parse_link
from solitaire.record import Record, parse_record
from solitaire.text import InputError
from tests.support.games import DATA
from tests.support.page import Page

STORED = json.loads((DATA / "stored-v1.json").read_text())
BACKUP = (DATA / "backup-v1.json").read_text()
many = settings(max_examples=150)

scalars = st.none() | st.booleans() | st.integers(-1, 2**64) | st.floats() | st.text(max_size=8)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=3), scalars)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 6)) :]


@st.composite
def with_a_value_replaced(draw, data):
    if not data or not isinstance(data, dict | list) or draw(st.integers(0, 7)) == 7:
        return draw(values)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    changed = data.copy()
    changed[key] = draw(with_a_value_replaced(data[key]))
    return changed


def damaged(text):
    return spliced(text) | with_a_value_replaced(json.loads(text)).map(json.dumps)


def use_everything(page):
    for mode in ("crescent-5", "klondike-1"):
        page.ask("switch", mode=mode)
        for game in page.ask("statistics")["data"]["recent"]:
            page.ask("review_past", id=game["id"])
        for op in ("resume", "calendar", "links", "redo", "undo", "new_game", "export_backup"):
            page.ask(op)


@many
@given(damaged(STORED["game.crescent-5"]) | damaged(STORED["game.klondike-1"]))
def test_records(text):
    try:
        record = parse_record(parse_json(text))
        record.positions()
    except InputError:
        return
    assert parse_record(record.to_json()) == record


@many
@given(spliced("https://example.org/#klondike-3/1,234/draw.draw?a=%20") | st.text())
def test_links(text):
    try:
        target = parse_link(text, find_mode("klondike-1"))
    except InputError:
        return
    link = link_to(target) if isinstance(target, Record) else target.name
    assert parse_link(link, find_mode("crescent-3")) == target


@many
@given(st.sampled_from(sorted(STORED)).flatmap(lambda k: st.tuples(st.just(k), damaged(STORED[k]))))
def test_stored_data(change):
    key, text = change
    page = Page(stored=STORED | {key: text})
    use_everything(page)
    aside = {name: kept for name, kept in page.stored.items() if name.startswith("aside.")}
    assert list(aside.values()) in ([], [text])
    again = page.reloaded()
    use_everything(again)
    assert {name for name in again.stored if name.startswith("aside.")} == set(aside)


@many
@given(damaged(BACKUP).map(str.encode) | st.binary())
def test_backups(content):
    page = Page()
    before = dict(page.stored)
    if "error" in page.load(content):
        assert page.stored == before
    else:
        assert page.reloaded().load(page.export())["data"] == []
        use_everything(page)
