"""A new kind of document needs its declaration, and no other edit."""

import json

import pytest

from solitaire.formats.jsondata import field
from solitaire.formats.versions import Format
from solitaire.player.kinds import KINDS, Kind, Portable, Shape, open_store
from tests.support.page import Page


def solved_in(document):
    return set(field(document, "solved", list))


def export(player):
    store = player.store
    solved = {key: store.read(key, solved_in) for key in store.keys("quests")}
    return {key: {"mode": "all", "solved": sorted(each)} for key, each in solved.items() if each}


def read(document, _key, _is_own):
    yield
    return solved_in(document)


def merge(this_merge):
    store = this_merge.player.store
    for key, theirs in this_merge.contents.parts["quests"]:
        ours = store.read(key, solved_in) or set()
        if news := theirs - ours:
            store.write(key, {"solved": sorted(ours | news)})
            yield f"Adds {len(news)} quests."


def quests(shape):
    steps = {1: lambda document, _key: {"solved": [field(document, "last", int)]}}
    return Kind(Format("quests", 2, steps), Portable("quests", shape, export, read, merge))


@pytest.fixture(params=Shape)
def key(request, monkeypatch):
    monkeypatch.setitem(KINDS, "quests", quests(request.param))
    return "quests" if request.param is Shape.SINGLE else "quests.all"


def having(key, *solved):
    store = open_store({})
    store.write(key, {"solved": solved})
    return dict(store.take_writes())


def solved(page, key):
    return open_store(page.stored).read(key, solved_in)


def test_it_is_stored_with_its_version_and_read_through_its_steps(key):
    assert having(key, 1, 2) == {key: '{"version":2,"solved":[1,2]}'}
    assert solved(Page(stored={key: '{"version":1,"last":5}'}), key) == {5}
    assert Page(stored={key: '{"version":3}'}).started["needsReload"]


def test_it_is_backed_up_previewed_imported_and_merged(key):
    backup, page = Page(stored=having(key, 1, 2, 3)).export(), Page(stored=having(key, 3, 4))
    assert page.load(backup, confirmed=False)["preview"]["changes"] == ["Adds 2 quests."]
    assert solved(page, key) == {3, 4}
    page.load(backup)
    assert solved(page, key) == {1, 2, 3, 4}
    assert page.load(backup)["preview"]["changes"] == []


def test_it_is_recovered_from_an_open_tab_and_from_what_was_set_aside(key):
    aside = {f"aside.{key}.0badf00d": '{"version":1,"last":5}'}
    page = Page(stored=Page().stored | having(key, 1) | aside, remembered=having(key, 2))
    assert solved(page, key) == {1, 2, 5}
    assert not aside.keys() & page.stored.keys()


def test_when_it_is_damaged_it_is_set_aside_in_storage_and_refuses_a_file(key):
    page = Page(stored={key: '{"version":2}'})
    assert '{"version":2}' in json.loads(page.export())["set_aside"].values()
    backup = Page(stored=having(key, 1)).export().replace(b'"solved"', b'"x"')
    assert "damaged" in Page().load(backup)["error"]


def test_backups_cross_between_releases_with_it_and_without_it(key, monkeypatch):
    backup = Page(stored=having(key, 1)).export()
    with monkeypatch.context() as earlier_release:
        earlier_release.delitem(KINDS, "quests")
        page, third = Page(seed=7), Page(seed=8)
        assert "Parts: 1" in page.load(backup)["preview"]["changes"][0]
        third.load(page.export())
    assert solved(page.reloaded(), key) == solved(third.reloaded(), key) == {1}
    assert "error" not in Page().load(Page().export())
