"""Visits every screen of the app, in any language, and finds what is cut off on one."""

import itertools
import json

from playwright.sync_api import expect

from solitaire.games import all_modes
from solitaire.site import builder
from tests.support.games import SPOILED, WON, hinted_game, until_finish
from tests.support.puzzles import PLACE

BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({ ...element.getBoundingClientRect().toJSON(), name: element.innerText,
        isSlot: element.matches(".overlay:has([data-pile=t28]) > [data-pile^=t]"),
        scrolls: getComputedStyle(element.closest(".panel") ?? element).overflowY === "auto" }))"""
OVERPRINTED = """() => {
    const front = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    const [lines, range, faults] = [[], document.createRange(), []];
    for (let text; (text = walker.nextNode()); ) {
        const home = text.parentElement;
        const isUnseen = home.closest(".unseen, option") ||
            !home.checkVisibility({ visibilityProperty: true });
        if (!text.data.trim() || isUnseen) continue;
        range.selectNode(text);
        const scroller = home.closest(".body, .caption, .message");
        const control = home.closest("button, label");
        for (const { left, right, top, bottom, height } of range.getClientRects()) {
            // A line's box is taller than its ink.
            const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
            const frame = (control ?? front).getBoundingClientRect();
            const isOut = left < frame.left - 1 || right > frame.right + 1 ||
                (control && (box.top < frame.top || box.bottom > frame.bottom));
            const other = lines.find((line) => line.scroller === scroller &&
                Math.min(line.right, right) - Math.max(line.left, left) > 1 &&
                Math.min(line.bottom, box.bottom) > Math.max(line.top, box.top));
            if (isOut || other) faults.push([text.data, other?.words]);
            lines.push({ ...box, scroller, words: text.data });
        }
    }
    return faults;
}"""
OVERFLOWING = """() => [...document.querySelectorAll(
    "dialog, .body, .notice, .toolbar, .panel, .game-button > span:first-child"
)].filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.innerText)"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 0.5


def misfits(table, size):
    """Returns the piles, buttons and messages that leave the screen, or lie on one another."""
    table.resize(size)
    boxes = table.page.evaluate(
        BOXES, "main .overlay > *, header button, footer button:not(.link), .message"
    )
    outside = [
        box["name"]
        for box in boxes
        if min(box["left"], size[0] - box["right"]) < -0.5
        or (min(box["top"], size[1] - box["bottom"]) < -0.5 and not box["scrolls"])
    ]
    pairs = (p for p in itertools.combinations(boxes, 2) if not all(box["isSlot"] for box in p))
    return outside + [(a["name"], b["name"]) for a, b in pairs if overlap(a, b)]


def clipped(table, size):
    """Returns whatever cannot be read whole on a screen of this size."""
    return (
        misfits(table, size) + table.page.evaluate(OVERPRINTED) + table.page.evaluate(OVERFLOWING)
    )


def clipped_anywhere(table, sizes):
    """Returns what is cut off at each pair of screen size and text size. The last pair stays."""
    found = []
    for size, text in sizes:
        table.set_text_size(text)
        found += [(size, text, fault) for fault in clipped(table, size)]
    return found


def catalogue(language="en"):
    """Returns a language's parsed messages. A message without values is a plain string."""
    folder = builder.catalogues()
    read = [json.loads((folder / f"{tag}.json").read_bytes()) for tag in ("en", language)]
    return read[0] | read[1]


def every_screen(table, words=None):
    """Brings up each dialog and panel in turn. `words` is the catalogue that the page uses."""
    page, words, spoiled = table.page, words or catalogue(), SPOILED["klondike-1"]

    def press(message, within=None):
        table.button(words[message], within).click()

    def tool(message):
        table.tool(words[message]).click()

    table.open("crescent-3", 1)
    yield "crescent"
    for mode in {mode.game: mode for mode in all_modes().values()}.values():
        page.goto(f"{table.url}#{mode.name}")
        expect(page.locator("#variant")).to_contain_text(words[mode.variant.id])
        yield mode.name
    page.goto(f"{table.url}#crescent-3/1")
    expect(table.pile("kH")).to_be_attached()
    press("status.learn")
    expect(page.locator(".task h3")).to_contain_text("1")
    yield "lesson"
    page.keyboard.press("Escape")
    tool("button.hint")
    table.until("document.documentElement.dataset.hint")
    yield "hint"
    table.open("klondike-1", spoiled, hinted_game("klondike-1", spoiled))
    expect(table.stuck_notice).to_be_visible()
    yield "stuck"
    tool("button.restart")
    yield "restart"
    press("button.cancel")
    press("button.review", table.stuck_notice)
    expect(table.button(words["review.second_try"])).to_be_visible()
    yield "review"
    page.goto(f"{table.url}#puzzle/{PLACE}")
    expect(page.locator(".stock-strip")).to_be_visible()
    yield "puzzle"
    table.pause()
    table.tap(table.card("7C"))
    expect(page.locator(".puzzle .principle")).to_be_visible()
    yield "wrong move"
    page.locator(".puzzle .principle").click()
    yield "chapter"
    page.keyboard.press("Escape")
    press("home.title")
    press("puzzles.title", table.dialog)
    expect(table.dialog.locator(".course")).to_be_visible()
    yield "puzzles"
    table.open("klondike-1", 5)
    tool("button.coach")
    press("coach.show", table.dialog)
    tool("button.pause")
    yield "show me"
    tool("playback.stop")
    table.store_sample()
    yield "klondike"
    for message, opener, sign in (
        ("games.title", "header .game-button", ".game"),
        ("unfinished.title", None, ".unfinished"),
        ("button.pause", "header .pause", ".actions"),
        ("statistics.title", None, ".figures"),
        ("help.title", None, ".diagram"),
        ("settings.title", None, ".samples"),
        ("share.title", ".status .deal", ".items"),
        ("button.coach", None, ".items"),
        ("seen_stock.title", None, ".stock-strip b"),
        ("button.new_game", None, "form"),
        ("layout.title", None, "textarea"),
        ("home.title", None, ".calendar"),
    ):
        page.locator(opener).click() if opener else press(message)
        expect(table.dialog.locator(sign).first).to_be_visible()
        yield message
        leads_on = message in ("games.title", "button.coach", "button.new_game")
        while not leads_on and page.locator("dialog").count():
            page.keyboard.press("Escape")
    page.keyboard.press("?")
    yield "keys"
    page.keyboard.press("Escape")
    page.keyboard.press("d")
    table.until("Number(document.documentElement.dataset.moves)")
    page.goto(f"{table.url}#klondike-1/5/{'.'.join(until_finish('klondike-1', WON['klondike-1']))}")
    expect(table.button(words["button.back_to_game"])).to_be_visible()
    yield "visit"
    tool("button.auto_complete")
    expect(table.dialog).to_contain_text(words["result.won"])
    yield "result"
