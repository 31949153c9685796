"""Every claim of the coach is true by the rules, and a spoiled one is found out."""

from collections import defaultdict
from functools import cache

import pytest

from solitaire.core.names import Names
from solitaire.games import all_modes, find_mode
from tests.claims.checking import holds
from tests.claims.gathering import offered, spoiled

DEALS = range(1, 4)
MOST_SPOILED = 20


@cache
def reasons_in(mode):
    return [reason for deal in DEALS for reason in offered(find_mode(mode), deal)]


def in_words(mode, reason):
    start = reason.plan[0].before
    moves = " ".join(str(step.move) for step in reason.plan)
    said = reason.claim.text(Names(mode.table, start))
    return f"{start}\n{moves} (not {reason.rival and reason.rival.move}): {said}"


@pytest.mark.slow
@pytest.mark.parametrize("name", all_modes())
def test_every_claim_that_an_explainer_offers_is_true_and_a_spoiled_one_is_not(name):
    mode, by_id = find_mode(name), defaultdict(list)
    for reason in reasons_in(name):
        assert holds(mode.rules, reason), in_words(mode, reason)
        by_id[reason.claim.id].append(reason)
    assert by_id
    for claim, reasons in by_id.items():
        outcomes = defaultdict(set)
        for reason in reasons[:MOST_SPOILED]:
            for part, false in spoiled(mode.rules, reason):
                outcomes[part].add(holds(mode.rules, false))
        unchecked = [part for part, found in outcomes.items() if False not in found]
        assert not unchecked or len(reasons) < MOST_SPOILED, f"{claim} ignores {unchecked}"
