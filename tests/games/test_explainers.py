"""What the coach says of a move holds on the table."""

import pytest

from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.analysis.timeline import Timeline
from solitaire.coach.words import explain
from solitaire.core.names import Names, never_shown
from solitaire.core.search import complete
from solitaire.core.steps import essential_steps, is_same, pile_of, steps_of
from solitaire.games import find_mode
from tests.support.games import hinted_game, laid_out, run_of, start_of


def told(mode, position, line):
    mode = find_mode(mode)
    moves = [move for move, _ in mode.rules.follow(position, line.split())]
    names = Names(mode.table, position, never_shown([position]))
    return str(explain(mode, steps_of(mode.rules, position, moves), names).text)


@pytest.mark.parametrize(
    ("piles", "line", "text"),
    [
        (
            {"t1": "2C 3C 4C 5H", "t2": "9D 6S", "hidden": {"t1": 3, "t2": 1}},
            "t1-t2",
            "5 of hearts onto 6 of spades. That turns up a card where the most are hidden.",
        ),
        (
            {"t1": "2C 5H", "t2": "7D", "s": "6S 9C", "hidden": {"t1": 1}},
            "draw draw w-t2 t1-t2",
            "Draw twice, then the drawn card onto 7 of diamonds."
            " Then the 5 of hearts can move, and turn up a card.",
        ),
        (
            {"t1": "8C", "t2": "9D", "w": "KH"},
            "t1-t2 w-t1",
            "8 of clubs onto 9 of diamonds, then King of hearts to Column 1."
            " That is one card fewer in the stock.",
        ),
    ],
)
def test_klondike_reasons(piles, line, text):
    assert told("klondike-1", laid_out("klondike-1", **piles), line) == text


def test_twins_are_told_apart():
    start = start_of("crescent-3", 1)
    names = Names(find_mode("crescent-3").table, start)
    cards = [card for name in start.piles if name[0] == "t" for card in start.piles[name]]
    assert len({str(names.card(card)) for card in cards}) == len(cards)


def test_a_shift_is_explained_by_what_it_brings_up():
    position = laid_out("crescent-3", 1, aC=run_of("C", "A23456789TJ"), t1="QC KC")
    text = "Shift. That brings up the Queen of clubs, which can go home."
    assert told("crescent-3", position, "shift t1-aC t1-aC") == text


def test_a_plan_keeps_only_the_moves_that_its_last_one_needs():
    rules = find_mode("klondike-1").rules
    position = laid_out("klondike-1", t1="AC", t2="7D", t3="5H", s="6S 9C")
    line = [move for move, _ in rules.follow(position, ["t1-f1", "draw", "draw", "w-t2", "t3-t2"])]
    kept = essential_steps(rules, steps_of(rules, position, line))
    assert [step.move for step in kept] == line[1:]


@pytest.mark.parametrize(
    ("mode", "deal"), [("klondike-3", 5), ("klondike-3", 7), ("klondike-1", 7)]
)
@pytest.mark.slow
def test_no_legal_moves_ever_play_a_trapped_card(mode, deal):
    positions = find_mode(mode).rules.replay(start_of(mode, deal), hinted_game(mode, deal))
    mode = find_mode(mode)
    proofs = Proofs(mode)
    timeline = Timeline(positions, proofs)
    complete(timeline.survey())
    before, lost = positions[timeline.last_winnable : timeline.last_winnable + 2]
    assert complete(proofs.decide(lost, GLANCE)) == "unwinnable"
    win = steps_of(mode.rules, before, proofs.winning_line(before))
    card = complete(mode.explainer.trapped(lost, win))
    places = {"s", "w"} if pile_of(lost, card) in "sw" else {pile_of(lost, card)}
    stack, seen = [lost], {mode.advisor.key(lost)}
    while stack and len(seen) < 3000:
        for _, after in mode.advisor.branches(stack.pop()):
            assert any(is_same(card, each) for name in places for each in after.piles[name])
            if (key := mode.advisor.key(after)) not in seen:
                seen.add(key)
                stack.append(after)
