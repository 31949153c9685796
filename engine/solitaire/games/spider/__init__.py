"""Spider, in one, two or four suits."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.spider.advisor import SpiderAdvisor
from solitaire.games.spider.help import HELP
from solitaire.games.spider.layout import TABLE
from solitaire.games.spider.parts import SpiderParts
from solitaire.games.spider.rules import Spider


def _mode(suits: int, variant: Message, scale: Scale | None = None) -> Mode:
    return Mode(
        name=f"spider-{suits}",
        game="Spider",
        variant=variant,
        parts=SpiderParts(SpiderAdvisor(Spider(suits))),
        table=TABLE,
        help=HELP,
        package=__name__,
        order=4,
        scale=scale,
    )


MODES = [
    _mode(1, Message("spider.variant.one", "One suit")),
    _mode(2, Message("spider.variant.two", "Two suits")),
    _mode(4, Message("spider.variant.four", "Four suits"), Scale(0.36, 0.36, 0.13)),
]
