"""Ladder has only its rules and a heuristic, and gets everything else from the kit."""

import pytest

from e2e.support.ladder import CELLS, MODES, PILES, Ladder, moves_to_go
from solitaire.analysis import advice, verdicts
from solitaire.analysis.inquiry import Inquiry
from solitaire.analysis.proofs import Proofs
from solitaire.coach import findings
from solitaire.core.search import complete, shortest_line
from solitaire.core.solver import Grade
from solitaire.games import all_modes
from solitaire.search.parts import DefaultParts
from solitaire.search.solvers import BestFirstSolver
from tests.support.advice import check_that_it_cannot_peek, followed
from tests.support.page import Page


class BlindLadder(Ladder):
    """Only the top card of each pile is face up."""

    def set_up(self, deal):
        return super().set_up(deal)._replace(hidden=dict.fromkeys(PILES, 3))


(LADDER,) = MODES
BLIND = LADDER._replace(parts=DefaultParts(BlindLadder(), moves_to_go))
DEALS = range(5, 15)


def start_of(mode, deal):
    return mode.rules.set_up(mode.rules.deal(deal))


def fewest_moves(position):
    """Returns the length of a shortest win, by trying everything, or None for a lost position."""

    def key(position):
        cells = sorted(position.piles[name] for name in CELLS)
        return *cells, *(position.piles[name] for name in PILES)

    search = shortest_line(position, LADDER.rules.is_won, LADDER.advisor.branches, key, 10**6)
    line = complete(search).line
    return line and len(line)


def test_a_loss_is_proved_as_trying_everything_proves_it():
    start = start_of(LADDER, 14)
    assert complete(verdicts.solve(LADDER, start)).verdict == "unwinnable"
    assert fewest_moves(start) is None


@pytest.mark.parametrize("deal", [5, 6])
def test_par_comes_close_to_the_shortest_win(deal):
    start = start_of(LADDER, deal)
    par = complete(verdicts.shortest_known(LADDER, start, 3_000))
    assert 0 <= len(par) - fewest_moves(start) <= 2


def test_a_win_with_detours_is_shortened():
    start = start_of(LADDER, 5)

    def fond_of_cells(position):
        return moves_to_go(position) - 3 * len(position.piles["c1"] + position.piles["c2"])

    aimless = complete(BestFirstSolver(LADDER.rules, fond_of_cells).solve(start)).line
    assert len(complete(verdicts.Shortening(LADDER, start, aimless, 3_000).search)) < len(aimless)


@pytest.mark.slow
def test_deals_come_in_every_grade_and_the_casual_player_finds_them_so():
    graded = {deal: complete(verdicts.grade(LADDER, deal)) for deal in range(1, 25)}
    luck, shares = iter(range(10**9)), []
    for grade in Grade:
        starts = [start_of(LADDER, n) for n, found in graded.items() if found and found[0] is grade]
        wins = [complete(LADDER.solver.wins_casually(start, luck)) for start in starts * 5]
        shares.append(sum(wins) / len(wins))
    assert shares[0] > shares[1] > shares[2]


def wins_by_hints(mode, position):
    while line := complete(mode.advisor.hint(position)):
        position = mode.rules.apply(position, line[0])
    return mode.rules.is_won(position)


def test_the_advice_wins_every_deal_that_can_be_won_which_the_instant_hint_does_not():
    starts = [start_of(LADDER, deal) for deal in DEALS]
    winnable = [bool(complete(verdicts.solve(LADDER, start)).line) for start in starts]
    assert [LADDER.rules.is_won(followed(LADDER, start)) for start in starts] == winnable
    assert sum(wins_by_hints(LADDER, start) for start in starts) < sum(winnable)
    chances = [complete(advice.fair_advice(LADDER, start)).chance for start in starts]
    assert chances == [0.99 * is_winnable for is_winnable in winnable]


@pytest.mark.slow
def test_with_hidden_cards_the_advice_samples_and_beats_the_instant_hint():
    starts = [start_of(BLIND, deal) for deal in DEALS]
    check_that_it_cannot_peek(BLIND, starts[0])
    wins = sum(BLIND.rules.is_won(followed(BLIND, start)) for start in starts)
    assert wins > sum(wins_by_hints(BLIND, start) for start in starts)
    assert complete(advice.fair_advice(BLIND, starts[0])).chance is None


def test_a_review_finds_the_mistake_proves_it_and_plots_the_chances():
    rules, turned = LADDER.rules, 0
    for deal in range(1, 12):
        positions, moves = [start_of(LADDER, deal)], []
        while legal := [m for m in rules.legal_moves(positions[-1]) if m.source in PILES]:
            moves.append(legal[-1])
            positions.append(rules.apply(positions[-1], legal[-1]))
        inquiry = Inquiry(Proofs(LADDER), positions, tuple(moves))
        facts = complete(inquiry.run(600))
        if turn := inquiry.timeline.turning_move:
            turned += 1
            assert rules.is_won(rules.replay(positions[turn - 1], inquiry.win)[-1])
            assert "It is proved" in findings.commentary(inquiry)[turn]
            assert facts.mistakes == (turn,)
            assert (inquiry.chances[turn - 1], inquiry.chances[turn]) == (0.99, 0)
    assert turned


def test_the_page_deals_by_grade_and_rates_a_win_against_par(monkeypatch):
    monkeypatch.setitem(all_modes(), "ladder", LADDER)
    monkeypatch.setattr("solitaire.player.supply.LONGEST_WAIT", 600)
    monkeypatch.setattr(LADDER.solver, "par_budget", 3_000)
    page = Page("ladder")
    view = page.insist("new_game", deals="medium")["view"]
    assert view["grade"] == complete(verdicts.grade(LADDER, view["deal"])).grade == "medium"
    while not page.view["result"]:
        page.play([page.answer("hint")["hint"]["move"]])
    par = complete(verdicts.shortest_known(LADDER, start_of(LADDER, view["deal"])))
    assert page.think()["result"]["par"]["moves"] == len(par)
