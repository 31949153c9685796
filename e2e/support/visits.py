"""Helpers for the tests of starting, hosting and updating."""

import shutil

from playwright.sync_api import expect

from e2e.support.table import position_of
from tests.support.games import hinted_game

MODE, DEAL = "klondike-1", 5
WIN = hinted_game(MODE, DEAL)
BUDGET, PUZZLES_BUDGET = 3_900_000, 250_000
"""The most bytes that a first visit may download: for the app, and then for the puzzles.

The test host compresses nothing.
"""
IS_NEXT = "getComputedStyle(document.body).getPropertyValue('--next') !== ''"
OWN_CACHE = "caches.open(`solitaire:${new URL('./', location).pathname}`)"


def changed_copy(site, folder, changes):
    """Returns a copy of the site, with the files of each pattern passed through its function."""
    shutil.copytree(site, folder)
    for pattern, change in changes.items():
        paths = [path for path in folder.rglob(pattern) if path.is_file()]
        assert paths
        for path in paths:
            path.write_bytes(change(path.read_bytes()))
    return folder


def expect_ready_offline(table):
    expect(table.page.get_by_text("Ready offline", exact=True)).to_be_visible()
    return table


def expect_to_play_offline(table, host):
    """Stops the host, reloads and makes a move. The table must have the untouched deal on it."""
    host.stop()
    table.reload().play(MODE, position_of(MODE, DEAL), WIN[:1])


def cached_names(table):
    names = "async (cache) => (await cache.keys()).map(({ url }) => url)"
    return sorted(table.page.evaluate(f"{OWN_CACHE}.then({names})"))


def damage_cache(table, pattern, change):
    """Replaces the `bytes` of every cached file whose address matches, and keeps its headers."""
    count = table.page.evaluate(
        f"""async (pattern) => {{
            const cache = await {OWN_CACHE};
            const keys = (await cache.keys()).filter(({{ url }}) => url.match(pattern));
            for (const key of keys) {{
                const response = await cache.match(key);
                const bytes = new Uint8Array(await response.arrayBuffer());
                await cache.put(key, new Response({change}, response));
            }}
            return keys.length;
        }}""",
        pattern,
    )
    assert count


def forget_http_cache(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def until_snapshot(table):
    table.until("caches.match('snapshot').then(Boolean)")
    return table
