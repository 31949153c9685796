"""Plays the app as a person does, through the page's elements and nothing else."""

import json
import time
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import expect

from solitaire.games import find_mode
from solitaire.position import ends
from solitaire.record import parse_record
from tests.support.games import DATA

PATIENCE = 60_000
# A hint is only lit on the canvas, and its words do not tell twins apart.
OVERHEAR_HINTS = """
    window.Worker = class extends Worker {
        constructor(...details) {
            super(...details);
            this.addEventListener("message", ({ data: { reply } }) => {
                if (reply?.answer || reply?.order) window.hinted = reply.answer?.hint;
                if (reply?.view) window.isWon = Boolean(reply.view.result);
            });
        }
    };
"""
SHOWING = """() => {
    const piles = [...document.querySelectorAll("[data-pile]:not([data-card])")];
    const faces = (pile) => [...pile.children].map((card) => card.dataset.card);
    return Object.fromEntries(piles.map((pile) => [pile.dataset.pile, faces(pile)]));
}"""
FILL_UP = """() => {
    // The note of the last view would give way to a save.
    delete localStorage[Object.keys(localStorage).find((key) => key.endsWith(":view"))];
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
# Curves are smoothed a little differently under a clip. A card out of place changes hundreds.
STRAY_PIXELS = 4
PIXELS_CHANGED = """async (picture) => {
    const bytes = Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0));
    const old = await createImageBitmap(new Blob([bytes]));
    const [before, after] = [old, document.querySelector("canvas")].map((image) => {
        const pen = new OffscreenCanvas(old.width, old.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, old.width, old.height).data;
    });
    const green = (data, n) => (data[n + 1] * data[n + 3]) / 255;
    let changed = 0;
    for (let n = 0; n < after.length; n += 4) {
        changed += Math.abs(green(before, n) - green(after, n)) > 80;
    }
    return changed;
}"""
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
        self._prefix = f"solitaire:{urlsplit(url).path}:"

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
        return self.page.evaluate(SHOWING)

    def picture(self):
        """The canvas, once it has stopped changing."""
        before, now = None, ""
        while before != now:
            self.page.wait_for_timeout(150)
            before, now = now, self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return now

    def looks_like(self, picture):
        """Whether the canvas comes to show this picture within a few seconds."""
        for _ in range(30):
            self.picture()
            if self.page.evaluate(PIXELS_CHANGED, picture) <= STRAY_PIXELS:
                return True
        return False

    def set_hidden(self, hidden):
        """A headless browser shows every tab, so the page is told."""
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def another_tab(self, url=None):
        return Table(self.page.context.new_page(), url or self.url)

    def expect_position(self, position):
        for _ in range(500):
            if self.showing() == face_up(position):
                return
            self.page.wait_for_timeout(20)
        wrong = {
            name: cards
            for name, cards in self.showing().items()
            if cards != face_up(position).get(name)
        }
        raise AssertionError(f"the page shows {wrong}, not {face_up(position)}")

    def counter(self, name):
        return self.page.locator(".counter", has_text=name).locator("b")

    def expect_moves(self, count):
        expect(self.counter("Moves")).to_have_text(str(count))

    def stored(self):
        """What the engine keeps in localStorage, by its own keys."""
        items = self.page.evaluate("({...localStorage})").items()
        return {k.removeprefix(self._prefix): v for k, v in items if k.startswith(self._prefix)}

    def store(self, documents):
        """Put these under the engine's keys, with the app closed. None removes one."""
        self.page.goto(f"{self.url}credits.txt")
        for key, text in documents.items():
            change = (
                "([k, v]) => v === null ? localStorage.removeItem(k) : localStorage.setItem(k, v)"
            )
            self.page.evaluate(change, [self._prefix + key, text])
        return self

    def store_sample(self):
        """Open the app as a player who has some games behind them."""
        return self.store(json.loads((DATA / "stored-v1.json").read_text())).open("klondike-1")

    def set_text_size(self, pixels):
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def throttle(self, rate):
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def metrics(self):
        for command in ("HeapProfiler.collectGarbage", "Performance.enable"):
            self._devtools.send(command)
        return {
            m["name"]: m["value"] for m in self._devtools.send("Performance.getMetrics")["metrics"]
        }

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

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, kind, *points, **details):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        self._devtools.send("Input.dispatchTouchEvent", event | details)

    def drag(self, start, end, by="mouse", release=True):
        if by == "touch":
            self.touch("Start", start)
            self.touch("Move", (start[0] + 20, start[1] + 20))
            self.touch("Move", end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(start[0] + 20, start[1] + 20)
            self.page.mouse.move(*end)
        if release:
            self.release(by)

    def release(self, by):
        self.touch("End") if by == "touch" else self.page.mouse.up()

    def double_tap(self, point, by):
        """The events carry their own times, so a slow machine cannot pull the taps apart."""
        began, (x, y) = time.time(), point
        for n, is_down in enumerate([True, False, True, False]):
            timestamp = began + 0.06 * n
            if by == "touch":
                self.touch(*(("Start", point) if is_down else ("End",)), timestamp=timestamp)
            else:
                kind = "mousePressed" if is_down else "mouseReleased"
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 + n // 2}
                self._devtools.send("Input.dispatchMouseEvent", event | {"timestamp": timestamp})
            self.page.wait_for_timeout(50)

    def opacity_at(self, x, y):
        """Of the canvas, which is clear where only cloth shows."""
        return self.page.evaluate(
            """([x, y]) => {
                const canvas = document.querySelector("canvas");
                const { left, top } = canvas.getBoundingClientRect();
                return canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data[3];
            }""",
            [x, y],
        )

    def tap(self, element, by="mouse"):
        tap = self.page.touchscreen.tap if by == "touch" else self.page.mouse.click
        tap(*centre(element.bounding_box()))

    def play(self, mode, position, moves, by="mouse"):
        """Make each move, and check that the page shows it. Returns the last position."""
        rules, count_before = find_mode(mode).rules, int(self.counter("Moves").inner_text())
        for move in moves:
            after = rules.play(position, move)
            source, target = ends(move)
            count = len(position.piles[source]) - len(after.piles[source]) if target else 0
            self._make(move, count, by)
            self.expect_position(position := after)
        # The table runs ahead of the engine, and the counter shows what has been saved.
        self.expect_moves(count_before + len(moves))
        return position

    def _make(self, move, count, by):
        source, target = ends(move)
        if move == "draw":
            self.tap(self.pile("s"), by)
        elif move == "shift":
            self.tap(self.tool("Shift"), by)
        else:
            self._carry(self.cards(source).nth(-count), target, by)

    def _carry(self, element, target, by):
        card, goal = element.bounding_box(), self.pile(target).bounding_box()
        x, y = centre(card)
        self.drag((x, y), (goal["x"] + x - card["x"], goal["y"] + y - card["y"]), by)

    def win_by_hints(self):
        """Make each hinted move, until the result shows. The page must come from `new_table`."""
        page = self.page
        while True:
            self.tool("Hint").click()
            self.until("window.hinted")
            hint = page.evaluate("window.hinted")
            if "card" in hint:
                card = page.locator(f'[data-id="{hint["card"]}"]')
                self._carry(card, hint["target"], "mouse")
            else:
                self._make(hint["move"], 0, "mouse")
            self.until("!window.hinted")
            if page.evaluate("window.isWon"):
                break
        expect(self.dialog).to_contain_text("You won!")
        self.button("Close", self.dialog).click()
