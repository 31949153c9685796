"""Takes the README's picture: python -m e2e.bench.screenshot docs/screenshot.jpg"""

import argparse
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from e2e.support.chromium import launch_options
from e2e.support.devices import Device
from e2e.support.host import Host
from solitaire.site import builder
from tests.support.games import hinted_game

WIDTH, HEIGHT, GAP = 390, 780, 12
"""The size of each phone, and the space between two of them."""
PHONE = {"viewport": {"width": WIDTH, "height": HEIGHT}, "has_touch": True}


def hint(table):
    table.tool("Hint").click()
    table.until("document.documentElement.dataset.hint")


def review(table):
    table.coach("Review")
    table.until("document.querySelector('.review progress.done')")
    expect(table.caption).to_contain_text("Mistake")


SCENES = [
    # The mode, the deal, the moves that the instant hint has made, and what the player does then.
    ("klondike-1", 5, 24, hint),
    ("crescent-5", 6, 14, None),
    ("spider-2", 7, 36, hint),
    ("pyramid", 5, 3, hint),
    ("klondike-3", 5, None, review),
]


def photograph(table, mode, deal, moves, action):
    """Returns a PNG of one scene."""
    table.open(mode, deal, hinted_game(mode, deal)[:moves])
    if action:
        action(table)
    table.picture()
    return table.page.screenshot()


def side_by_side(page, pictures):
    """Returns one JPEG of these PNGs."""
    tags = (
        f'<img width={WIDTH} src="data:image/png;base64,{b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(f'<p style="display:inline-flex;gap:{GAP}px">{"".join(tags)}</p>')
    return page.locator("p").screenshot(type="jpeg", quality=85)


def main():
    parser = argparse.ArgumentParser("python -m e2e.bench.screenshot", description=__doc__)
    parser.add_argument("out", type=Path, help="the JPEG file to write")
    out, host = parser.parse_args().out, Host(builder.build())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        context = browser.new_context(**PHONE, device_scale_factor=2, reduced_motion="reduce")
        table = Device(context, host.url).new_tab()
        pictures = [photograph(table, *scene) for scene in SCENES]
        out.write_bytes(side_by_side(browser.new_page(), pictures))
    host.stop()


if __name__ == "__main__":
    main()
