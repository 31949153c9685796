"""Plays the app as a person does, through the page's elements and nothing else."""

import json
import re

from playwright.sync_api import expect

from solitaire.games import find_mode
from solitaire.position import ends
from solitaire.record import parse_record

PATIENCE = 60_000
SCREENS = [(320, 568), (390, 844), (568, 320), (820, 1180), (1440, 900)]


def position_of(mode, deal, moves=()):
    return parse_record({"mode": mode, "deal": deal, "moves": list(moves)}).positions()[-1]


def face_up(position):
    return {name: [str(card) for card in position.face_up(name)] for name in position.piles}


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Table:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self._touch = None

    def open(self, mode=None, deal=None, moves=()):
        parts = [str(part) for part in (mode, deal, ".".join(moves)) if part]
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{'/'.join(parts)}" if parts else self.url)
        return self.wait_for("engine-ready")

    def reload(self):
        self.page.reload()
        return self.wait_for("engine-ready")

    def wait_for(self, mark):
        self.until(f"performance.getEntriesByName('{mark}').length")
        return self

    def until(self, condition, patience=PATIENCE):
        """Playwright's own wait needs `eval`, which the page's policy forbids."""
        for _ in range(patience // 20):
            if self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"never true: {condition}")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tool(self, name):
        return self.button(name, self.page.locator("footer"))

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    @property
    def message(self):
        return self.page.locator(".message")

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]:not([data-card])')

    def cards(self, pile):
        return self.page.locator(f'[data-pile="{pile}"][data-card]')

    def card(self, face):
        return self.page.locator(f'[data-card="{face}"]')

    def showing(self):
        """Each pile's face-up cards, as the page has them."""
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("[data-pile]:not([data-card])")]
                .map((pile) => [pile.dataset.pile, [...pile.children].map((c) => c.dataset.card)]))"""
        )

    def expect_position(self, position):
        for _ in range(500):
            if self.showing() == face_up(position):
                return
            self.page.wait_for_timeout(20)
        assert self.showing() == face_up(position)

    def counter(self, name):
        return self.page.locator(".counter", has_text=name).locator("b")

    def expect_moves(self, count):
        expect(self.counter("Moves")).to_have_text(str(count))

    def stored(self):
        """What the engine keeps in localStorage, by its own keys."""
        prefix = f"solitaire:{re.sub(r'^http://[^/]*', '', self.url)}:"
        everything = self.page.evaluate("({...localStorage})")
        return {k.removeprefix(prefix): v for k, v in everything.items() if k.startswith(prefix)}

    def saved_game(self, mode):
        return json.loads(self.stored()[f"game.{mode}"])

    def figures(self, mode_title=None):
        """The tallies in the statistics dialog."""
        self.button("Statistics").click()
        if mode_title:
            self.dialog.get_by_role("combobox").select_option(mode_title)
            self.page.wait_for_timeout(100)
        expect(self.dialog.locator(".figures, .empty")).to_be_visible()
        names = self.dialog.locator("dt").all_inner_texts()
        figures = dict(zip(names, self.dialog.locator("dd").all_inner_texts(), strict=True))
        self.button("Close", self.dialog).click()
        return figures

    def choose(self, label, choice=None):
        """Flip a switch in the settings, or pick one of a setting's choices."""
        self.button("Settings").click()
        if choice:
            self.dialog.get_by_role("radiogroup", name=label).get_by_label(choice).check()
        else:
            self.dialog.get_by_role("switch", name=label).click()
        self.button("Close", self.dialog).click()

    def coach(self, name):
        self.tool("Coach").click()
        self.button(name, self.dialog).click()

    def touch(self, kind, *points):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def drag(self, start, end, by="mouse"):
        if by == "touch":
            self.touch("Start", start)
            self.touch("Move", (start[0] + 20, start[1] + 20))
            self.touch("Move", end)
            self.touch("End")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(start[0] + 20, start[1] + 20)
            self.page.mouse.move(*end)
            self.page.mouse.up()

    def tap(self, element, by="mouse"):
        tap = self.page.touchscreen.tap if by == "touch" else self.page.mouse.click
        tap(*centre(element.bounding_box()))

    def play(self, mode, position, moves, by="mouse"):
        """Make each move, and check that the page shows it. Returns the last position."""
        rules = find_mode(mode).rules
        for move in moves:
            after = rules.play(position, move)
            source, target = ends(move)
            count = len(position.piles[source]) - len(after.piles[source]) if target else 0
            self._make(move, count, by)
            self.expect_position(position := after)
        return position

    def _make(self, move, count, by):
        source, target = ends(move)
        if move == "draw":
            self.tap(self.pile("s"), by)
        elif move == "shift":
            self.tap(self.tool("Shift"), by)
        else:
            card, goal = self.cards(source).nth(-count).bounding_box(), self.pile(target).bounding_box()
            start = centre(card)
            self.drag(start, (goal["x"] + start[0] - card["x"], goal["y"] + start[1] - card["y"]), by)
