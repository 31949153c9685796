"""Plays the app as a person does, through the page's elements and nothing else."""

import json
import time
from contextlib import suppress
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from e2e.support import pictures
from solitaire.formats.records import parse_record
from solitaire.games import find_mode
from tests.support.games import DATA, ends
from tests.support.page import Page

PATIENCE = 60_000
DOUBLE_TAP = 600
"""The milliseconds after which a tap on the same spot is a tap of its own."""
SLOW_ANSWERS = """(delay) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        setTimeout(() => post.call(this, message), delay);
    };
}"""
WAIT = """async (patience) => {{
    for (const end = Date.now() + patience; Date.now() < end; ) {{
        const value = await ({condition});
        if (typeof value === "function" ? await value() : value) return true;
        await new Promise((again) => setTimeout(again, 10));
    }}
}}"""
BOXES = """(selectors) => selectors.map(([selector, n]) =>
    [...document.querySelectorAll(selector)].at(n).getBoundingClientRect().toJSON())"""
SHOWING = """() => {
    const piles = [...document.querySelectorAll("[data-pile]:not([data-card])")];
    const faces = (pile) => [...pile.children].map((card) => card.dataset.card);
    return Object.fromEntries(piles.map((pile) => [pile.dataset.pile, faces(pile)]));
}"""
STORE = """(items) => items.forEach(([key, text]) =>
    text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text))"""
FILL_UP = """() => {
    // The note of the last view would give way to a save.
    delete localStorage[Object.keys(localStorage).find((key) => key.endsWith(":view"))];
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
SCREENS = [(320, 568), (390, 844), (568, 320), (820, 1180), (1440, 900)]


def position_of(mode, deal, moves=()):
    return parse_record({"mode": mode, "deal": deal, "moves": list(moves)}).positions()[-1]


def face_up(position):
    return {name: [str(card) for card in position.face_up(name)] for name in position.piles}


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Tab:
    """One browser tab with the app in it."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self._prefix = f"solitaire:kept:{urlsplit(url).path}:"
        self._legacy_prefix = f"solitaire:{urlsplit(url).path}:"

    def open(self, mode=None, deal=None, moves=()):
        parts = [str(part) for part in (mode, deal, ".".join(moves)) if part]
        # Going to another fragment of the same page would not load it again.
        if self.page.url not in ("about:blank", f"{self.url}credits.txt"):
            self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{'/'.join(parts)}" if parts else self.url)
        return self.wait_for("engine-ready")

    def resume(self, mode, deal, moves):
        """Opens the app on a game of the player's own. One that a link brings is only practice."""
        return self.store(Page(f"{mode}/{deal}").play(moves).stored).open()

    def reload(self):
        self.page.reload()
        return self.wait_for("engine-ready")

    def wait_for(self, mark):
        self.until(f"performance.getEntriesByName('{mark}').length")
        return self

    def until(self, condition, patience=PATIENCE):
        """Waits until the script is true. Playwright's wait needs `eval`, which is forbidden."""
        try:
            is_true = self.page.evaluate(WAIT.format(condition=condition), patience)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return self.until(condition, patience)
        assert is_true, f"never true: {condition}"
        return self

    def wait_until_installed(self):
        """Waits until a later visit would find the app's files, and a snapshot of Python."""
        return self.until("navigator.serviceWorker.controller && caches.match('snapshot')")

    def settle(self):
        """Waits until the engine has answered all that it was asked. It answers in turn."""
        # A click that comes hard on the heels of a finger's tap is taken for part of it.
        button = "document.querySelector('header [aria-label=Statistics]')"
        self.until(f"document.querySelector('.statistics') || {button}.click()")
        self.until("document.querySelector('.statistics > *')")
        self.page.evaluate("document.querySelector('.statistics').closest('dialog').close()")
        return self.until("!document.querySelector('.statistics')")

    def pause(self):
        """Waits as a player does between two taps on one spot that are not a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP)

    @property
    def moves(self):
        return int(self.page.evaluate("document.documentElement.dataset.moves"))

    @property
    def hint(self):
        return self.page.evaluate("document.documentElement.dataset.hint")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tool(self, name):
        return self.button(name, self.page.locator(".toolbar, .status, .panel"))

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    @property
    def message(self):
        return self.page.locator(".message")

    @property
    def caption(self):
        """The text in which a review comments on the position that it shows."""
        return self.page.locator(".review .caption")

    @property
    def stuck_notice(self):
        return self.page.locator(".stuck")

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]:not([data-card])')

    def cards(self, pile):
        return self.page.locator(f'[data-pile="{pile}"][data-card]')

    def card(self, face):
        return self.page.locator(f'[data-card="{face}"]')

    def showing(self):
        """Returns each pile's face-up cards, as the page has them."""
        return self.page.evaluate(SHOWING)

    def picture(self):
        """Returns a picture of the canvas, once nothing moves on it."""
        self.wait_for("courts-ready").page.evaluate(pictures.COME_TO_REST)
        return self.page.evaluate("document.querySelector('canvas').toDataURL()")

    def looks_like(self, picture):
        """Returns whether the canvas comes to show this picture. `looks_unlike` is the opposite."""
        return self._comes_true(lambda: self._are_alike(picture, self.picture()))

    def looks_unlike(self, picture):
        return self._comes_true(lambda: not self._are_alike(picture, self.picture()))

    def repaints_alike(self):
        """Returns whether painting afresh, as showing the page does, leaves the same picture."""
        painted = self.page.evaluate(pictures.REPAINT)
        return self._are_alike(*painted)

    def _are_alike(self, one, other):
        return one == other or (
            self.page.evaluate(pictures.PIXELS_CHANGED, [one, other]) <= pictures.STRAY_PIXELS
        )

    def _comes_true(self, condition, patience=15_000):
        deadline = time.monotonic() + patience / 1000
        while not condition():
            if time.monotonic() > deadline:
                return False
            self.page.wait_for_timeout(10)
        return True

    def freeze_motion(self):
        """Makes whatever starts to move from now on stay where it began."""
        self.page.evaluate("void (performance.now = ((now) => () => now)(performance.now()))")

    def set_hidden(self, hidden):
        """Tells the page that it is hidden or shown, since a headless browser shows every tab."""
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
        return Tab(self.page.context.new_page(), url or self.url)

    def expect_position(self, position):
        wanted = face_up(position)
        differs = "([name, cards]) => String(cards) !== String(wanted[name])"
        is_wanted = f"(wanted, piles) => piles.length === {len(wanted)} && !piles.some({differs})"
        with suppress(AssertionError):
            self.until(
                f"({is_wanted})({json.dumps(wanted)}, Object.entries(({SHOWING})()))", 30_000
            )
            return
        assert self.showing() == wanted

    def counter(self, name):
        return self.page.locator(".counter", has_text=name).locator("b")

    def expect_moves(self, count):
        expect(self.counter("Moves")).to_have_text(str(count))

    def stored(self):
        """Returns what the engine keeps in localStorage, by its own keys."""
        items = self.page.evaluate("({...localStorage})").items()
        return {k.removeprefix(self._prefix): v for k, v in items if k.startswith(self._prefix)}

    def store(self, documents, legacy=False):
        """Closes the app, and stores the documents under the engine's keys. None removes one."""
        self.page.goto(f"{self.url}credits.txt")
        prefix = self._legacy_prefix if legacy else self._prefix
        self.page.evaluate(STORE, [[prefix + key, text] for key, text in documents.items()])
        return self

    def store_sample(self):
        """Opens the app as a player who has some games behind them."""
        sample = json.loads((DATA / "stored-v1.json").read_text())
        return self.store(sample, legacy=True).open("klondike-1")

    def set_text_size(self, pixels):
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def set_language(self, tag):
        """Makes this the browser's language, for the pages that the tab opens from now on."""
        user_agent = self.page.evaluate("navigator.userAgent")
        settings = {"userAgent": user_agent, "acceptLanguage": tag}
        self._devtools.send("Emulation.setUserAgentOverride", settings)

    def set_time_zone(self, name):
        self._devtools.send("Emulation.setTimezoneOverride", {"timezoneId": name})

    def slow_engine(self, delay):
        """Delays each of the engine's answers from now on by this many milliseconds."""
        self.page.evaluate(SLOW_ANSWERS, delay)
        return self

    def throttle(self, rate):
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def metrics(self):
        for command in ("HeapProfiler.collectGarbage", "Performance.enable"):
            self._devtools.send(command)
        return {
            m["name"]: m["value"] for m in self._devtools.send("Performance.getMetrics")["metrics"]
        }

    def saved_game(self):
        stored = self.stored()
        return json.loads(stored[json.loads(stored["table"])["table"]])

    def figures(self, mode_title=None):
        """Returns the tallies in the statistics dialog."""
        self.button("Statistics").click()
        expect(self.dialog.locator(".figures, .empty, .overview")).to_be_visible()
        if self.dialog.locator(".overview").count():
            self.dialog.locator(
                ".item" if mode_title else ".item:focus", has_text=mode_title
            ).click()
        expect(self.dialog.locator(".figures, .empty")).to_be_visible()
        names = self.dialog.locator("dt").all_inner_texts()
        figures = dict(zip(names, self.dialog.locator("dd").all_inner_texts(), strict=True))
        self.button("Close", self.dialog).click()
        return figures

    def choose(self, label, choice=None):
        """Flips a switch in the settings, or picks one of a setting's choices."""
        self.button("Settings").click()
        if choice:
            self.dialog.get_by_role("radiogroup", name=label).get_by_label(choice).check()
        else:
            self.dialog.get_by_role("switch", name=label).click()
        self.button("Close", self.dialog).click()

    def from_home(self, name):
        self.button("Home").click()
        self.button(name, self.dialog).click()

    def coach(self, name):
        self.tool("Coach").click()
        self.button(name, self.dialog).click()

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, kind, *points, **details):
        """Sends a touch event with a point for each finger, or None for one that takes no part."""
        fingers = [{"x": p[0], "y": p[1], "id": n} for n, p in enumerate(points) if p]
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

    def double_tap(self, point, by="touch"):
        self.taps(point, 2, by)

    def taps(self, point, count, by="touch", every=120, drift=(0, 0)):
        """Taps several times. The events carry their own times, which a slow machine keeps."""
        for n, is_down, timestamp in self._rhythm(count, every):
            x, y = point[0] + n * drift[0], point[1] + n * drift[1]
            if by == "touch":
                self.touch(*(("Start", (x, y)) if is_down else ("End",)), timestamp=timestamp)
            else:
                kind = "mousePressed" if is_down else "mouseReleased"
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 + n}
                self._devtools.send("Input.dispatchMouseEvent", event | {"timestamp": timestamp})

    def enters(self, count, every=120, held=False):
        """Presses Enter several times, or holds it until it has repeated."""
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        for n, is_down, timestamp in self._rhythm(count, every):
            down = {"type": "keyDown", "text": "\r", "autoRepeat": held and n > 0}
            if is_down or not held or n == count - 1:
                event = key | (down if is_down else {"type": "keyUp"}) | {"timestamp": timestamp}
                self._devtools.send("Input.dispatchKeyEvent", event)

    def _rhythm(self, count, every):
        began = time.time()
        for n in range(count):
            for is_down, delay in [(True, 0), (False, 40)]:
                timestamp = began + (n * every + delay) / 1000
                self.page.wait_for_timeout(max(0, timestamp - time.time()) * 1000)
                yield n, is_down, timestamp

    def opacity_at(self, x, y):
        """Returns the opacity of the canvas, which is clear where only cloth shows."""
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

    def tap_top_card(self, pile):
        """Finds the card and its place in one go, since an answer could move it in between."""
        (box,) = self.page.evaluate(BOXES, [[f'[data-pile="{pile}"][data-card]', -1]])
        self.page.touchscreen.tap(*centre(box))

    def play(self, mode, position, moves, by="mouse"):
        """Makes each move, and checks that the page shows it. Returns the last position."""
        count_before = self.moves
        for move in moves:
            position = self.make_move(mode, position, move, by)
        # The table runs ahead of the engine, and the counter shows what has been saved.
        self.expect_moves(count_before + len(moves))
        return position

    def make_move(self, mode, position, move, by):
        (source, target), after = ends(move), find_mode(mode).rules.play(position, move)
        if move == "draw":
            self.tap(self.pile("s"), by)
        elif move == "shift":
            self.pause()
            self.tap(self.tool("Shift"), by)
        else:
            count = len(position.piles[source]) - len(after.piles[source])
            cards, pile = f'[data-pile="{source}"][data-card]', f'[data-pile="{target}"]'
            # The table runs ahead of the engine, which alone knows all that can be lifted.
            lowest = f"[...document.querySelectorAll('{cards}')].at(-{count})"
            self.until(f"{lowest}.matches('.liftable')")
            card, goal = self.page.evaluate(BOXES, [[cards, -count], [pile, 0]])
            x, y = centre(card)
            self.drag((x, y), (goal["x"] + x - card["x"], goal["y"] + y - card["y"]), by)
        self.expect_position(after)
        return after

    def restart(self):
        self.tool("Restart").click()
        self.button("Restart", self.dialog).click()

    def play_hint(self):
        """Asks for a hint by its key and plays it with Enter. Returns it, or None after a win."""
        facts, count = "document.documentElement.dataset", self.moves
        self.page.keyboard.press("h")
        if hint := self.until(f"{facts}.hint || document.querySelector('dialog')").hint:
            self.page.keyboard.press("Enter")
            self.until(f"{facts}.moves === '{count + 1}'")
        return hint

    def win_by_hints(self):
        """Plays hints until the result shows, and closes it."""
        while not self.page.evaluate("Boolean(document.querySelector('dialog'))"):
            self.play_hint()
        expect(self.dialog).to_contain_text("You won!")
        self.button("Close", self.dialog).click()
