"""Ladder has only its rules and a heuristic, and gets everything else from the kit."""

import pytest

from e2e.support.ladder import CELLS, HOMES, MODES, PILES, Ladder, moves_to_go
from solitaire.analysis import advice, verdicts
from solitaire.analysis.inquiry import Inquiry
from solitaire.analysis.proofs import Proofs
from solitaire.coach import findings
from solitaire.coach.hints import choose_hint
from solitaire.core.moves import Move
from solitaire.core.position import Position, roles_of
from solitaire.core.search import complete, shortest_line
from solitaire.core.solver import Grade
from solitaire.games import all_modes
from solitaire.search.parts import DefaultParts
from solitaire.search.solvers import BestFirstSolver
from tests.support.advice import check_that_it_cannot_peek, followed, lookalike
from tests.support.page import Page


class BlindLadder(Ladder):
    """Only the top card of each pile is face up."""

    def set_up(self, deal):
        return super().set_up(deal)._replace(hidden=dict.fromkeys(PILES, 3))


DRAW = Move.named("draw")


class StockLadder(Ladder):
    """Half the cards are in a secret stock, which is drawn once. No column hides a card."""

    pile_sizes = (2, 2, 2, 2)
    roles = roles_of(stock=["s"], waste=["w"], column=PILES, cell=CELLS, foundation=HOMES)
    actions = (DRAW,)

    def set_up(self, deal):
        piles = dict(zip(PILES, deal.tableau, strict=True), s=deal.stock[::-1])
        return Position.of(self.roles, piles, is_stock_secret=True)

    def legal_moves(self, position):
        if position.piles["s"]:
            yield DRAW
        if card := position.top("w"):
            yield from (Move("w", f) for f in HOMES if len(position.piles[f]) == card.rank - 1)
        yield from super().legal_moves(position)

    def apply(self, position, move):
        return position.moving(Move("s", "w") if move == DRAW else move)


class ShortLadder(StockLadder):
    """The game is won as soon as a card is home."""

    def is_won(self, position):
        return self.home(position) > 0


(LADDER,) = MODES
STOCKED = LADDER._replace(parts=DefaultParts(StockLadder(), moves_to_go))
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


@pytest.mark.parametrize("deal", [5, 6, 7])
def test_the_instant_hint_and_the_stuck_check_are_blind_to_a_secret_stock(deal):
    advisor, position = STOCKED.advisor, start_of(STOCKED, deal)
    while position.piles["s"]:
        line = complete(advisor.hint(position))
        assert line == complete(advisor.hint(lookalike(position, deal)))
        assert not complete(advisor.is_stuck(position))
        position = STOCKED.rules.play(position, line[0])


@pytest.mark.slow
@pytest.mark.parametrize("deal", [6, 7])
def test_the_coach_says_so_when_a_hint_follows_from_a_secret_stock(deal):
    start = start_of(STOCKED, deal)
    hint = complete(choose_hint(Proofs(STOCKED), start, True, 4_000, None))
    assert hint.peeks or hint.steps[0].move == complete(advice.fair_advice(STOCKED, start)).line[0]
    assert not any(step.reveals for step in hint.steps[:-1])


def test_a_game_that_is_won_with_moves_to_spare_gets_no_hint_and_no_advice():
    mode = LADDER._replace(parts=DefaultParts(ShortLadder(), moves_to_go))
    start = start_of(mode, 5)
    won = mode.rules.replay(start, complete(verdicts.solve(mode, start)).line)[-1]
    assert DRAW in mode.rules.legal_moves(won)
    assert not complete(mode.advisor.hint(won))
    assert not complete(advice.fair_advice(mode, won)).line


def test_a_review_finds_the_mistake_proves_it_and_plots_the_chances():
    rules, turned = LADDER.rules, 0
    for deal in range(1, 12):
        positions, moves = [start_of(LADDER, deal)], []
        while legal := [m for m in rules.legal_moves(positions[-1]) if m.source in PILES]:
            moves.append(legal[-1])
            positions.append(rules.apply(positions[-1], legal[-1]))
        inquiry = Inquiry(LADDER, positions, tuple(moves))
        facts = complete(inquiry.run())
        if turn := inquiry.timeline.turning_move:
            turned += 1
            assert rules.is_won(rules.replay(positions[turn - 1], inquiry.win)[-1])
            assert f"Move {turn} lost" in str(findings.summary(inquiry, turn, is_over=True))
            assert facts.mistakes == (turn,)
            assert (inquiry.chance(turn - 1), inquiry.chance(turn)) == (0.99, 0)
    assert turned


def test_the_page_deals_by_grade_and_rates_a_win_against_par(monkeypatch):
    monkeypatch.setitem(all_modes(), "ladder", LADDER)
    monkeypatch.setattr("solitaire.player.supply.LONGEST_WAIT", 600)
    monkeypatch.setattr(LADDER.solver, "par_budget", 3_000)
    page = Page("ladder")
    view = page.insist("new_game", deals="medium")["view"]
    assert view["grade"] == complete(verdicts.grade(LADDER, view["deal"])).grade == "medium"
    par = complete(verdicts.shortest_known(LADDER, start_of(LADDER, view["deal"])))
    page.play(list(map(str, par)))
    assert page.think()["result"]["par"]["moves"] == len(par)
