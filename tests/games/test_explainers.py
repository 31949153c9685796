"""What the coach says of a move holds on the table."""

import re

import pytest

from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.analysis.timeline import Timeline
from solitaire.coach.words import explain
from solitaire.core.claims import Fork
from solitaire.core.fair import Observation
from solitaire.core.names import Names, never_shown
from solitaire.core.search import complete
from solitaire.core.steps import essential_steps, is_same, pile_of, step_of, steps_of, until_reveal
from solitaire.games import find_mode
from solitaire.games.klondike.drawing import Discreet
from tests.claims.checking import holds
from tests.support.games import hinted_game, laid_out, run_of, start_of


def steps_in(mode, position, line):
    rules = find_mode(mode).rules
    return steps_of(rules, position, [move for move, _ in rules.follow(position, line.split())])


def names_for(mode, position, *, is_stock_shown=False):
    unshown = never_shown([position])
    stock = {(card, card.deck) for card in position.piles.get("s", ()) if is_stock_shown}
    return Names(find_mode(mode).table, position, unshown - stock)


def told(mode, position, line):
    steps = steps_in(mode, position, line)
    return str(explain(find_mode(mode), steps, names_for(mode, position)).text)


def contrasted(mode, position, played, better):
    rules, explainer = find_mode(mode).rules, find_mode(mode).explainer
    (step,), steps = steps_in(mode, position, played), steps_in(mode, position, better)
    reason = explainer.contrast(Fork(step, steps, len(steps) - 1, False))
    assert not reason or holds(rules, reason)
    if reason and isinstance(reason.claim, Discreet):
        assert holds(rules, reason._replace(claim=reason.claim.vague))
    return reason


@pytest.mark.parametrize(
    ("piles", "line", "text"),
    [
        (
            {"t1": "2C 3C 4C 5H", "t2": "9D 6S", "hidden": {"t1": 3, "t2": 1}},
            "t1-t2",
            "5 of hearts onto 6 of spades. That turns up a card in the column that hides the most.",
        ),
        (
            {"t1": "2C 5H", "t2": "7D", "s": "6S 9C", "hidden": {"t1": 1}},
            "draw draw w-t2 t1-t2",
            "Draw twice, then the drawn card onto 7 of diamonds."
            " Then the 5 of hearts can move and turn up a card.",
        ),
        (
            {"t1": "7H", "t2": "2C 5H", "f1": run_of("S", "A23456"), "hidden": {"t2": 1}},
            "f1-t1 t2-t1",
            "6 of spades onto 7 of hearts, then 5 of hearts onto 6 of spades."
            " That turns up the last hidden card.",
        ),
        (
            {"t1": "2C 2S", "s": "AS", "hidden": {"t1": 1}},
            "draw w-f1 t1-f1",
            "Draw, then the drawn card to the foundation. That is a step toward turning up a card.",
        ),
        ({"t1": "2S AS"}, "t1-f1 t1-f1", "Ace of spades to the foundation."),
        (
            {"t1": "2C 5H", "t2": "JD", "s": "AS", "hidden": {"t1": 1}},
            "draw w-f1",
            "Draw, then the drawn card to the foundation.",
        ),
    ],
)
def test_klondike_reasons(piles, line, text):
    assert told("klondike-1", laid_out("klondike-1", **piles), line) == text


def test_a_card_that_goes_home_makes_no_place_for_the_card_that_it_covers():
    position = laid_out("klondike-1", f1="AC", t1="2C", t2="3H", t3="9S 2D", hidden={"t3": 1})
    assert "Ace" not in told("klondike-1", position, "t1-f1 f1-t2 f1-t3")


def test_vegas_gives_points_for_the_move_that_scores_them_and_not_for_a_draw():
    position = laid_out("vegas-1", s="AS", t1="2C JD", hidden={"t1": 1})
    assert "points" not in told("vegas-1", position, "draw w-f1")
    position = laid_out("vegas-1", w="AS", t1="2C JD", hidden={"t1": 1})
    assert told("vegas-1", position, "w-f1").endswith(" That scores 5 points.")


def test_vegas_says_what_it_costs_to_take_a_card_back_from_a_foundation():
    position = laid_out("vegas-1", f1="AC 2C 3C", t1="4H", t2="9S 2D", hidden={"t2": 1})
    mode, steps = find_mode("vegas-1"), steps_in("vegas-1", position, "f1-t1 t2-t1")
    text, _, reason = explain(mode, steps, names_for("vegas-1", position))
    assert str(text).endswith(" Taking a card back costs 5 points.")
    assert holds(mode.rules, reason)
    assert not holds(mode.rules, reason._replace(plan=steps[1:]))
    assert "costs" not in told("klondike-1", position, "f1-t1 t2-t1")


FULL = {"t4": "JC", "t5": "JD", "t6": "JH", "t7": "JS"}
FORKS = {
    "Dig under the 6 of diamonds: it lies on 2 hidden cards, the 6 of hearts on only 1.": (
        "klondike-1 deepest-first: t1-t2, t3-t2",
        {"t1": "2C 6H", "t2": "7S", "t3": "3C 9D 6D", "hidden": {"t1": 1, "t3": 2}},
    ),
    "Keep the empty column for the King of spades:"
    " the Queen of diamonds goes on that King, and not on the King of hearts.": (
        "klondike-1 choose-the-king: w-t1, draw w-t1 t2-t1",
        {"w": "KH", "s": "KS", "t2": "2C QD", "t3": "5C", **FULL, "hidden": {"t2": 1}},
    ),
    "Keep the 7 of spades free for the 6 of diamonds: that move turns up a card.": (
        "klondike-1 right-card: w-t1, t2-t1",
        {"w": "6H", "t1": "7S", "t2": "3C 6D", "hidden": {"t2": 1}},
    ),
    "Do not cover the 3 of spades: it is on its way home, and will turn up a card.": (
        "klondike-1 keep-the-way-home: w-t1, draw w-f1 t1-f1",
        {"f1": "AS", "w": "2H", "s": "2S", "t1": "9D 3S", "hidden": {"t1": 1}},
    ),
    "Leave the 6 of hearts until you need it:"
    " a hidden card may want its place on the 7 of spades.": (
        "klondike-1 let-the-stock-wait: w-t1, t2-f1",
        {"w": "6H", "t1": "7S", "t2": "6D 9C AS", "hidden": {"t2": 2}},
    ),
    "Leave the 8 of diamonds until a King needs its column:"
    " another card may want the 9 of spades.": (
        "klondike-1 empty-for-a-king: t3-t1, t2-f1",
        {"s": "8H", "t1": "9S", "t2": "6D AS", "t3": "8D", "hidden": {"t2": 1}},
    ),
    "Leave the 6 of clubs in the waste for now:"
    " without it, the 2 of hearts will not come up once you have played the Ace of hearts.": (
        "klondike-3 mind-the-order: w-t1, draw draw w-f1 draw draw draw draw w-f1",
        {"w": "JC 4D 6C", "s": "QS 5S AH TD 9C 2H 8C 3S", "t1": "7H"},
    ),
    "Play the 6 of hearts before you draw: drawing alone will not bring it up again.": (
        "klondike-3 use-it-before-you-draw: draw, w-t1 t2-t1",
        {"w": "JC 6H", "s": "QD 9C 2S", "t1": "7S", "t2": "9D 5C", "hidden": {"t2": 1}},
    ),
    "Play the 6 of hearts before you draw: this is the last pass.": (
        "vegas-1 use-it-before-you-draw: draw, w-t1",
        {"w": "6H", "s": "QD", "t1": "7S"},
    ),
}


@pytest.mark.parametrize("lesson", FORKS)
def test_a_principle_names_the_choice_and_the_cause(lesson):
    story, piles = FORKS[lesson]
    mode, principle, played, better = re.fullmatch(r"(\S+) (\S+): (.+), (.+)", story).groups()
    position = laid_out(mode, **piles)
    reason = contrasted(mode, position, played, better)
    assert reason.principle.id == principle
    assert str(reason.remark(names_for(mode, position, is_stock_shown=True)).text) == lesson


def test_a_lesson_about_a_card_that_has_not_been_shown_does_without_it():
    piles = {"w": "KH", "s": "KS", "t2": "2C QD", "t3": "5C", **FULL, "hidden": {"t2": 1}}
    position = laid_out("klondike-1", **piles)
    reason = contrasted("klondike-1", position, "w-t1", "draw w-t1 t2-t1")
    text = str(reason.remark(names_for("klondike-1", position)).text)
    assert text.startswith("Keep the empty column for a King of the other colour")


def test_a_card_is_held_back_if_it_would_bury_one_that_has_to_come_down():
    position = laid_out("klondike-1", f1="AS 2S 3S", w="4S", t1="4H", t2="9D 2H", hidden={"t2": 1})
    claim = contrasted("klondike-1", position, "w-f1", "f1-t1 t2-t1").claim
    assert str(claim.text(names_for("klondike-1", position))) == (
        "Hold the 4 of spades back: it would bury the 3 of spades, which has to come back down."
    )


def test_a_place_is_kept_for_a_card_of_the_stock_that_brings_up_another():
    piles = {"t1": "7H", "t2": "9D 6S", "s": "QS 5S 2H TD 6C AH 8C", "hidden": {"t2": 1}}
    position = laid_out("klondike-3", **piles)
    claim = contrasted("klondike-3", position, "t2-t1", "draw w-t1 w-f1").claim
    assert str(claim.text(names_for("klondike-3", position, is_stock_shown=True))) == (
        "Do not play the 6 of spades:"
        " the 6 of clubs needs the same place, and brings the Ace of hearts within reach."
    )
    assert "clubs" not in str(claim.text(names_for("klondike-3", position)))


def test_vegas_turns_a_card_up_before_a_draw_buries_the_one_in_the_waste():
    position = laid_out("vegas-1", w="6H", s="QD", t1="TD", t2="7S 3C 9S", hidden={"t2": 2})
    claim = contrasted("vegas-1", position, "draw", "t2-t1").claim
    assert str(claim.text(names_for("vegas-1", position))) == (
        "Turn up the card under the 9 of spades before you draw:"
        " it may give the 6 of hearts a place."
    )


def test_no_place_is_kept_for_a_card_that_has_another():
    position = laid_out("klondike-1", w="6H", t1="7S", t2="3C 6D", t3="7C", hidden={"t2": 1})
    assert not contrasted("klondike-1", position, "w-t1", "t2-t1")


@pytest.mark.parametrize("mode", ["klondike-3", "vegas-3"])
def test_what_is_said_of_a_line_does_not_depend_on_the_unknown_cards(mode):
    rules, explainer = find_mode(mode).rules, find_mode(mode).explainer
    positions = rules.replay(start_of(mode, 3), hinted_game(mode, 3))

    def said(position, line):
        steps = until_reveal(steps_of(rules, position, line))
        count = explainer.idea_length(steps)
        claims = [*explainer.reasons(steps[:count], steps[count:])]
        claims += explainer.nudges(steps[:count], steps[count:])
        for move in explainer.tempting(position):
            fork = Fork(step_of(rules, position, move), steps, 0, False)
            claims += filter(None, (principle.test(fork) for principle in explainer.principles))
        return [(claim.id, claim.values) for claim in claims]

    for position in positions[:40]:
        if line := complete(find_mode(mode).advisor.hint(position)):
            assert said(position, line) == said(Observation.of(position).sample(1), line)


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
