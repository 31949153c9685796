"""Each parser, fed damaged versions of real input: it round-trips or refuses, and never crashes."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.core.messages import InputError
from solitaire.formats.jsondata import parse_json
from solitaire.formats.links import link_to, parse_link
from solitaire.formats.records import Record, parse_record
from solitaire.games import find_mode
from tests.support.games import DATA
from tests.support.page import Page

STORED = json.loads((DATA / "stored-v1.json").read_text())
KEPT = json.loads((DATA / "stored-v2.json").read_text())
BACKUPS = [(DATA / f"backup-v{n}.json").read_text() for n in (1, 2)]
many, fewer = (settings(max_examples=times * settings.default.max_examples) for times in (4, 2))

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
        for game in page.ask("statistics")["statistics"]["recent"]:
            page.ask("review_past", id=game["id"])
        for op in ("resume", "home", "links", "redo", "undo", "go_back", "export_backup"):
            page.ask(op)
        page.insist("new_game")
    page.unfinished()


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


def one_damaged(documents):
    keys = st.sampled_from(sorted(documents))
    return keys.flatmap(lambda key: st.tuples(st.just(key), damaged(documents[key])))


@fewer
@given(
    st.tuples(st.just("legacy"), one_damaged(STORED))
    | st.tuples(st.just("stored"), one_damaged(KEPT))
)
def test_stored_data(case):
    where, (key, text) = case
    page = Page(**{where: (STORED if where == "legacy" else KEPT) | {key: text}})
    use_everything(page)
    aside = {name: kept for name, kept in page.stored.items() if name.startswith("aside.")}
    assert list(aside.values()) in ([], [text])
    again = page.reloaded()
    use_everything(again)
    assert {name for name in again.stored if name.startswith("aside.")} == set(aside)


@fewer
@given(st.sampled_from(BACKUPS).flatmap(damaged).map(str.encode) | st.binary())
def test_whatever_is_imported_can_be_played_on_read_back_and_exported(content):
    page = Page()
    before = dict(page.stored)
    if "error" in page.load(content):
        assert page.stored == before
        return
    aside = {name for name in page.stored if name.startswith("aside.")}
    use_everything(page)
    page, backup = page.reloaded(), page.export()
    assert page.load(backup)["preview"]["changes"] == []
    assert {name for name in page.stored if name.startswith("aside.")} == aside
    assert "error" not in Page(seed=7).load(backup)
