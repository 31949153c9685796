"""A cache that has lost files, or holds damaged ones."""

import pytest
from playwright.sync_api import expect

from e2e.support.table import position_of
from e2e.support.visits import (
    DEAL,
    MODE,
    OWN_CACHE,
    cached_names,
    damage_cache,
    expect_ready_offline,
    expect_to_play_offline,
    forget_http_cache,
    until_snapshot,
)

CUT = "bytes.slice(0, bytes.length / 2)"
FLIPPED = "(bytes[bytes.length >> 1] ^= 1, bytes)"
MARKED = """(() => {
    const text = new TextDecoder("latin1").decode(bytes);
    for (const { index } of text.matchAll(/play\\.undone/g)) bytes.set([114, 101], index + 5);
    return bytes;
})()"""
"""A snapshot in which Undo has Redo's message, so that it can be told from a fresh one."""
RELABEL = f"""async (changes) => {{
    const cache = await {OWN_CACHE};
    const response = await cache.match("snapshot");
    const image = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", image));
    const integrity = `sha256-${{btoa(String.fromCharCode(...digest))}}`;
    const headers = {{ ...Object.fromEntries(response.headers), integrity, ...changes }};
    await cache.put("snapshot", new Response(image, {{ headers }}));
}}"""
IS_ALL_WHOLE = f"""{OWN_CACHE}.then(async (cache) => {{
    for (const key of await cache.keys()) {{
        const response = await cache.match(key);
        const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
        const label = response.headers.get("Integrity") ?? decodeURIComponent(key.url);
        if (!label.endsWith(btoa(String.fromCharCode(...new Uint8Array(hash))))) return false;
    }}
    return true;
}})"""


@pytest.fixture
def installed(table):
    return until_snapshot(expect_ready_offline(table.open(MODE, DEAL)))


@pytest.mark.parametrize("damage", [CUT, FLIPPED], ids=["cut", "flipped"])
def test_with_every_cached_file_damaged_the_app_starts_and_mends_them(installed, host, damage):
    damage_cache(installed, ".", damage)
    installed.reload().expect_position(position_of(MODE, DEAL))
    installed.until(IS_ALL_WHOLE)
    expect_to_play_offline(installed, host)


def test_an_evicted_cache_mends_itself(installed, host):
    names = cached_names(installed)
    installed.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    installed.reload().until(
        f"{OWN_CACHE}.then((cache) => cache.keys()).then((keys) => keys.length === {len(names)})"
    )
    assert cached_names(installed) == names
    expect_to_play_offline(installed, host)


def test_what_was_made_on_the_device_is_made_again_offline(installed, host):
    host.stop()
    for damage in ("bytes.slice(0, 9)", CUT):
        damage_cache(installed, r"snapshot$|\.(wasm|mjs|zip)\?", damage)
        installed.reload().expect_position(position_of(MODE, DEAL))
        installed.until(IS_ALL_WHOLE)
    expect_to_play_offline(installed, host)


def test_a_file_lost_while_offline_is_said_and_fetched_later(installed, host, errors):
    damage_cache(installed, "credits", CUT)
    forget_http_cache(installed)
    host.stop()
    installed.set_hidden(False)
    expect(installed.page.get_by_text("Not ready for offline use", exact=True)).to_be_visible()
    host.start()
    expect_ready_offline(installed)
    errors.clear()


def test_a_return_visit_restores_python_only_from_a_snapshot_that_is_whole_and_suits(installed):
    def expect_undo_to_say(words):
        installed.reload().page.keyboard.press("d")
        installed.expect_moves(1)
        installed.tool("Undo").click()
        expect(installed.page.get_by_role("log")).to_contain_text(words)

    damage_cache(installed, "snapshot$", MARKED)
    expect_undo_to_say("Undone.")
    installed.until(IS_ALL_WHOLE)
    damage_cache(installed, "snapshot$", MARKED)
    installed.page.evaluate(RELABEL, {})
    expect_undo_to_say("Redone.")
    installed.page.evaluate(RELABEL, {"stamp": "another build"})
    expect_undo_to_say("Undone.")


def test_a_snapshot_that_crashes_python_is_replaced_and_the_game_goes_on(installed, host, errors):
    damage_cache(installed, "snapshot$", CUT)
    installed.page.evaluate(RELABEL, {})
    expect_to_play_offline(installed, host)
    installed.until(
        "caches.match('snapshot').then(async (kept) => (await kept.blob()).size > 15e6)"
    )
    errors.clear()
    installed.reload().expect_moves(1)
