"""What FreeCell's coach says in positions that are worked out by hand."""

import pytest

from solitaire.analysis.forks import fork_from_advice
from solitaire.analysis.verdicts import solve
from solitaire.core.claims import Reason
from solitaire.core.names import Names
from solitaire.core.search import complete
from solitaire.core.steps import steps_of
from solitaire.core.teaching import Sketch
from solitaire.games import find_mode
from tests.claims.checking import holds
from tests.support.games import start_of

MODE = find_mode("freecell")
RULES, EXPLAINER = MODE.rules, MODE.explainer
FULL = {"c1": "KD", "c2": "KH", "c3": "KS"}


def table(**piles):
    """Returns a position whose other columns each hold one card that is of no use."""
    idle = {f"t{n}": f"2{s} {r}D" for n, s, r in zip(range(5, 9), "CDHS", "QJ43", strict=True)}
    return Sketch(({"t3": "3C KC", "t4": "3S QH", **idle, **piles},)).position(RULES)


def steps(position, moves):
    return steps_of(RULES, position, [move for move, _ in RULES.follow(position, moves.split())])


def said(reason):
    assert holds(RULES, reason)
    return str(reason.claim.text(Names(MODE.table, reason.plan[0].before)))


def test_an_emptied_column_is_counted_with_the_cell_that_it_cost():
    line = steps(table(t1="9C", t2="", c1="KD", c2="KH"), "t1-c3")
    reason = Reason(next(EXPLAINER.reasons(line, [])), line)
    assert said(reason) == "That empties a column, so 8 cards can move at once instead of 6."


@pytest.mark.parametrize(
    ("piles", "played", "better", "claim"),
    [
        ({"t1": "9C 6H", "t2": "AD 5S", "f1": "AH 2H 3H 4H 5H"}, "t1-f1", "t2-t1", "parent.keep"),
        ({"t1": "9C 7H", "t2": "8D 6S", "c1": "6C"}, "t2-t1", "c1-t1", "cells.unload"),
        ({"t1": "9C 7H", "t2": "8D 6S"}, "t2-c1", "t2-t1", "cells.build"),
        (dict(t1="9C 7H", t2="8D 6S", **FULL), "t3-c4", "t2-t1", "cells.last"),
        ({"t1": "9C 7H", "t2": "8D 6S"}, "t3-c4", "t2-t1", "cells.stranded"),
        ({"t1": "9C TS 5H", "t2": "7D 6S 9D"}, "t3-c1", "t2-c1 t1-t2 c1-t1", "cells.way_out"),
        (dict(t1="9H", t2="7D 8S", **FULL), "t2-t1", "t1-c4", "space.win"),
        ({"t1": "", "t2": "9C TS"}, "t3-t1", "t2-t6", "space.keep"),
        ({"t1": "", "t2": "9C 5S"}, "t2-t1", "t3-t1", "space.high"),
        ({"t1": "9C AS 7H", "t2": "8D 6S"}, "t2-t1", "t1-c1 t1-f1", "dig.bury"),
        ({"t1": "9C AS 7H", "t2": "9D 8S", "t3": "3C 7D"}, "t3-t2", "t1-t2 t1-f1", "dig.first"),
        (dict(t1="9C AS 7H", t2="8D 9S", **FULL), "t2-c4", "t1-c4 t1-f1", "cells.save"),
    ],
)
def test_each_contrast_is_told_where_it_fits(piles, played, better, claim):
    start = table(**piles)
    (rival,) = steps(start, played)
    reason = EXPLAINER.contrast(fork_from_advice(RULES, rival, steps(start, better)))
    assert reason.claim.id == f"freecell.{claim}"
    assert reason.claim.id.startswith(reason.principle.id)
    assert holds(RULES, reason)


def test_nothing_tempts_while_a_card_is_safe_to_go_home():
    assert not [*EXPLAINER.tempting(table(t1="9C 7H", t2="8D AS"))]
    assert [*EXPLAINER.tempting(table(t1="9C 7H", t2="AS 8D"))]


@pytest.mark.parametrize(
    ("deal", "moves", "lesson"),
    [
        (1, "t1-c1 t2-c2 t3-c3 t4-c4", "Save the last cell for the 8 of spades, to get at the 10"),
        (617, "t6-c4 t8-c1 t7-c3 t1-c2", "Save the last cell for the King of spades, to get at"),
    ],
)
def test_a_loss_by_filling_the_last_cell_is_put_down_to_the_cells(deal, moves, lesson):
    *_, played = steps(start_of("freecell", deal), moves)
    win = steps_of(RULES, played.before, complete(solve(MODE, played.before)).line)
    reason = EXPLAINER.contrast(fork_from_advice(RULES, played, win))
    assert reason.principle.id == "freecell.cells"
    assert said(reason).startswith(lesson)
