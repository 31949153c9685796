from itertools import product

import pytest

from solitaire.core.search import complete
from solitaire.core.solver import Grade
from solitaire.search.grading import Standard, grade_by_wins

STANDARD = Standard(games=5, easy=4, medium=2)


def scripted(luck):
    yield
    return next(luck)


@pytest.mark.parametrize("wanted", [None, *Grade])
def test_stopping_early_never_loses_a_wanted_grade_nor_gives_a_wrong_one(wanted):
    for results in product([False, True], repeat=STANDARD.games):
        whole = {0: "hard", 1: "hard", 2: "medium", 3: "medium"}.get(sum(results), "easy")
        found = complete(grade_by_wins(scripted, iter(results), STANDARD, wanted))
        is_useful = wanted in (None, whole) or (wanted, whole) == ("medium", "easy")
        assert found == whole or (found is None and not is_useful)


def test_a_deal_that_cannot_be_easy_is_played_no_further():
    results = iter([False, False, "not played"])
    assert complete(grade_by_wins(scripted, results, STANDARD, Grade.EASY)) is None
    assert list(results) == ["not played"]
