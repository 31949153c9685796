"""A sitting: one puzzle after another, on a topic that the player has chosen."""

from typing import Literal, NamedTuple

from solitaire.coach.syllabus import Item, Syllabus

Topic = Literal["rated", "principle", "example", "chapter", "again", "daily", "link"]
REPEAT_EVERY = 3
"""Among rated puzzles, one in so many is a repeat for as long as any is due."""
EARLY_SET = 5


class Sitting(NamedTuple):
    game: str
    topic: Topic
    principle: str | None = None
    items: tuple[Item, ...] = ()
    """What it goes through. One by rating or by principle has none, and never ends."""
    place: int = 0
    """The number of items before the one on the table."""

    @property
    def is_last(self) -> bool:
        """Returns whether nothing follows the item on the table."""
        return self.topic in ("chapter", "again") and self.place + 1 == len(self.items)

    def item(self, syllabus: Syllabus) -> Item | None:
        if self.topic not in ("rated", "principle"):
            return next(iter(self.items[self.place :]), None)
        is_repeat = self.topic == "rated" and (self.place + 1) % REPEAT_EVERY == 0
        due = syllabus.due() if is_repeat else []
        return due[0] if due else syllabus.by_rating(self.principle)

    def following(self, syllabus: Syllabus) -> "Sitting":
        """Returns the sitting at its next item. A single puzzle leads on to others."""
        if self.topic == "example":
            return begin(syllabus, "chapter", self.principle)
        if self.topic in ("daily", "link"):
            return begin(syllabus, "rated")
        return self._replace(place=self.place + 1)


def begin(syllabus: Syllabus, topic: Topic, principle: str | None = None) -> Sitting:
    items: list[Item] = []
    if topic == "example":
        items += filter(None, [syllabus.example(principle or "")])
    elif topic == "chapter":
        items += syllabus.chapter(principle or "")
    elif topic == "daily":
        items += filter(None, [syllabus.daily()])
    elif topic == "again":
        items += syllabus.due() or [repeat.item for repeat in syllabus.repeats()[:EARLY_SET]]
    return Sitting(syllabus.game, topic, principle, tuple(items))
