"""Random input. For the long run: MONKEY_STEPS=10000 python build.py test e2e/test_monkey.py"""

import os
import random

from e2e.support.table import SCREENS, centre, face_up
from solitaire.formats.records import parse_record
from solitaire.games import all_modes

STEPS = int(os.environ.get("MONKEY_STEPS", "300"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
KEYS = [*"ddddsuurhhanpc?", "Tab", "Shift+Tab", "Enter", "Shift+Enter", "Space", "Control+z"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "Escape", "Escape"]
# A late answer from the coach may still set cards moving, and a focus may spread a pile.
IS_BUSY = """() => {
    const parts = [...document.querySelectorAll("dialog, .spread, .playback > *")];
    const isThinking = document.querySelector(".message").textContent.includes("Thinking");
    return isThinking || parts.some((part) => part.checkVisibility());
}"""


class Monkey:
    def __init__(self, table):
        self.table, self.page, self.dice = table, table.page, random.Random(SEED)

    def point(self, selector=".liftable, [data-pile=s]"):
        boxes = self.page.evaluate(
            """(selector) => [...document.querySelectorAll(selector)]
                .map((e) => e.getBoundingClientRect().toJSON()).filter((box) => box.width)""",
            selector,
        )
        if boxes and self.dice.random() < 0.85:
            return centre(self.dice.choice(boxes))
        return tuple(self.dice.uniform(0, length) for length in self.page.viewport_size.values())

    def tap(self):
        self.dice.choice([self.page.mouse.click, self.page.touchscreen.tap])(*self.point())

    def press_button(self):
        self.page.mouse.click(*self.point("footer button, .notice button, dialog button"))

    def drag(self):
        self.table.drag(
            self.point(), self.point(".overlay > *"), self.dice.choice(["mouse", "touch"])
        )

    def interrupted_drag(self):
        end = self.point(".overlay > *")
        self.table.drag(self.point(), end, "touch", release=False)
        self.dice.choice(
            [lambda: self.table.touch("Start", end, self.point()), self.key, self.rotate]
        )()
        self.table.touch(self.dice.choice(["Cancel", "End"]))

    def cancelled_drag(self):
        self.table.drag(self.point(), self.point(), "touch", release=False)
        self.table.touch("Cancel")

    def key(self):
        self.page.keyboard.press(self.dice.choice(KEYS))

    def rotate(self):
        self.table.resize(self.dice.choice(SCREENS))

    def reload(self):
        self.page.reload()
        self.table.wait_for(self.dice.choice(["table-painted", "engine-ready"]))

    def act(self):
        chances = {self.tap: 32, self.drag: 22, self.key: 25, self.press_button: 8}
        chances |= {
            self.cancelled_drag: 5,
            self.interrupted_drag: 5,
            self.rotate: 2,
            self.reload: 1,
        }
        self.dice.choices(list(chances), list(chances.values()))[0]()

    def check(self):
        """Puts everything away, and checks that the elements and the picture show the save."""
        table, page = self.table.wait_for("engine-ready"), self.page
        for _ in range(100):
            page.keyboard.press("Escape")
            table.picture()
            if not page.evaluate(IS_BUSY):
                break
        assert table.showing() == face_up(parse_record(table.saved_game()).positions()[-1])
        assert table.repaints_alike()


def test_a_monkey_breaks_nothing(new_table, errors):
    table = new_table((390, 844), moving=True, own_worker=True)
    table.page.add_init_script(f"crypto.getRandomValues = (words) => words.fill({SEED})")
    table.page.on("filechooser", lambda chooser: None)
    table.page.on("popup", lambda popup: popup.close())
    monkey, modes = Monkey(table.open()), list(all_modes())
    for step in range(STEPS):
        if step % 50 == 0:
            table.page.evaluate(
                "(mode) => { location.hash = mode; }", modes[step // 50 % len(modes)]
            )
        monkey.act()
        if step % 50 == 49:
            monkey.check()
            assert errors == [], f"by step {step}"
            print(f"{step + 1} steps")
