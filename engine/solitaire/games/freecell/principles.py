"""FreeCell's principles, as Help, hints and reviews teach them."""

from collections.abc import Callable, Iterator

from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.messages import Message
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.freecell import contrasts


def _first(claims: Callable[[Fork], Iterator[Claim]]) -> Callable[[Fork], Claim | None]:
    return lambda fork: next(claims(fork), None)


_DIG = Principle(
    "freecell.dig",
    Message("freecell.dig.name", "Dig for the low cards"),
    Message(
        "freecell.dig.teaching",
        "Spend your moves on the cards that can go home next, and pile nothing more on them. "
        "One buried Ace keeps its whole suit on the table.",
    ),
    Diagram(
        Sketch(({"t1": "KD AS 7H", "t2": "QC 8S", "t3": "JD 6C"},), is_crowded=True),
        "t1-t2",
        Message(
            "freecell.dig.diagram",
            "Moving the red 7 frees the Ace. Putting the black 6 on it first would bury the Ace "
            "deeper.",
        ),
    ),
    _first(contrasts.about_digging),
)
_SPACE = Principle(
    "freecell.space",
    Message("freecell.space.name", "Win an empty column"),
    Message(
        "freecell.space.teaching",
        "Clear a short column early, and fill it only for a good reason, best with a high card. "
        "It holds a whole run, and while it is empty, runs of twice the length can move.",
    ),
    Diagram(
        Sketch(({"t1": "9D 8C", "t2": "4H TS", "t3": "QS 7H"},), is_crowded=True),
        "t1-t2",
        Message("freecell.space.diagram", "The red 9 moves with its run, and its column is empty."),
    ),
    _first(contrasts.about_spaces),
)
_CELLS = Principle(
    "freecell.cells",
    Message("freecell.cells.name", "Keep the cells free"),
    Message(
        "freecell.cells.teaching",
        "Before you put a card in a cell, know how it will get out again. Each full cell "
        "shortens the runs that you can move, and with all four full you are soon stuck.",
    ),
    Diagram(
        Sketch(
            ({"c1": "KD", "c2": "9H", "c3": "4S", "c4": ""}, {"t1": "5D TC", "t2": "3C JS"}),
            is_crowded=True,
        ),
        "c2-t1",
        Message(
            "freecell.cells.diagram",
            "The red 9 leaves its cell. The Jack would fill the last one, with no way out.",
        ),
    ),
    _first(contrasts.about_cells),
)
_PARENT = Principle(
    "freecell.parent",
    Message("freecell.parent.name", "Keep a card to build on"),
    Message(
        "freecell.parent.teaching",
        "Before you send a card home, see whether a lower card of the other colour needs it. "
        "No card comes back from a foundation, so that place is gone for good.",
    ),
    Diagram(
        Sketch(({"f1": "AH 2H 3H 4H 5H"}, {"t1": "JC 6H", "t2": "AD 5S"}), is_crowded=True),
        "t2-t1",
        Message(
            "freecell.parent.diagram",
            "The red 6 could go home, but it stays to hold the black 5, and that frees the Ace.",
        ),
    ),
    _first(contrasts.about_parents),
)

PRINCIPLES = (_PARENT, _CELLS, _SPACE, _DIG)
