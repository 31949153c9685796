"""FreeCell's solver and advice, checked against the plain rules."""

from functools import cache

import pytest

from solitaire import Game, advise
from solitaire.analysis.verdicts import persevere, shortest_known, solve
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Verdict
from solitaire.games import find_mode
from solitaire.games.freecell.solver.board import WON, board_of, legal_plays, settled
from solitaire.games.freecell.solver.decide import decide
from solitaire.games.freecell.solver.gains import nearest_gain
from solitaire.games.freecell.solver.roaming import roam
from tests.support.games import hinted_game, laid_out, run_of, start_of
from tests.support.page import Page

MODE = find_mode("freecell")
RULES, ADVISOR = MODE.rules, MODE.advisor


@cache
def strays(deal):
    """Positions a few random moves away from each stage of a won game."""
    luck, found = random_words(deal), []
    for position in RULES.replay(start_of("freecell", deal), hinted_game("freecell", deal))[::3]:
        for _ in range(6):
            if moves := list(RULES.legal_moves(position)):
                position = RULES.apply(position, moves[next(luck) % len(moves)])
        found.append(position)
    return found


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_the_solver_has_every_legal_move_and_no_other(deal):
    for position in strays(deal):
        board = board_of(position)
        legal = {board_of(RULES.apply(position, move)) for move in RULES.legal_moves(position)}
        assert {after for after, *_ in legal_plays(board)} == legal - {board}


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_no_board_is_left_unsettled(deal):
    for position in strays(deal):
        for after, _, _, frees in legal_plays(settled(board_of(position))):
            assert frees or settled(after) == after


@pytest.mark.slow
def test_a_proved_loss_is_lost_without_any_pruning():
    def is_won_without_settling(board):
        seen, stack = {board}, [board]
        while stack and WON not in seen:
            fresh = {after for after, *_ in legal_plays(stack.pop())} - seen
            seen |= fresh
            stack += fresh
        return WON in seen

    boards = [board_of(position) for deal in range(1, 7) for position in strays(deal)]
    lost = [b for b in boards if complete(decide(b, 1_000)).verdict is Verdict.UNWINNABLE]
    assert len(lost) > 10
    assert not any(map(is_won_without_settling, lost))


@pytest.mark.parametrize(
    ("clubs", "diamonds", "is_sent"), [(5, 0, True), (4, 3, True), (4, 2, False), (3, 5, False)]
)
def test_a_card_is_sent_home_unasked_only_if_what_could_lie_on_it_can_follow(
    clubs, diamonds, is_sent
):
    heights = {"H": 5, "S": 5, "C": clubs, "D": diamonds}
    homes = {f"f{n}": run_of(s, "A2345"[:h]) for n, (s, h) in enumerate(heights.items(), 1)}
    board = board_of(laid_out("freecell", t1="KS 6H", **homes))
    assert (settled(board) != board) == is_sent


@pytest.mark.parametrize("deal", [1, 617, 1941])
def test_hard_and_easy_deals_are_won(deal):
    assert complete(solve(MODE, start_of("freecell", deal))).verdict is Verdict.WINNABLE


def test_a_lost_deal_is_proved_lost_but_not_within_too_small_a_budget():
    start = start_of("freecell", 781948)
    assert complete(solve(MODE, start)).verdict is Verdict.UNWINNABLE
    assert complete(solve(MODE, start, 1_000)).verdict is Verdict.UNKNOWN


def test_a_deal_that_traps_the_plain_search_is_won_by_roaming():
    start = start_of("freecell", 338_741_497)
    assert complete(persevere(MODE, start)).verdict is Verdict.WINNABLE
    assert complete(solve(MODE, start, 20_000)).verdict is Verdict.UNKNOWN


def test_roaming_proves_a_loss_with_the_same_boards_as_the_plain_search():
    board = board_of(start_of("freecell", 781948))
    roamed, plain = complete(roam(board, 20_000, random_words(0))), complete(decide(board, 20_000))
    assert roamed.verdict is Verdict.UNWINNABLE
    assert set(roamed.seen) == set(plain.seen)


def test_par_is_shorter_than_the_first_win():
    start = start_of("freecell", 200)
    assert len(complete(shortest_known(MODE, start, 5_000))) < len(
        complete(solve(MODE, start)).line
    )


def test_the_nearest_gain_is_as_near_as_a_plain_search_finds():
    lengths = set()
    for position in strays(1) + strays(2):
        plain = complete(
            ADVISOR.search(position, lambda p, s=position: ADVISOR.is_progress(s, p), 40)
        )
        if plain.line or plain.exhausted:
            found = complete(nearest_gain(position, 100_000))
            assert (len(found.line or ()), found.exhausted) == (
                len(plain.line or ()),
                plain.exhausted,
            )
            lengths.add(len(plain.line or ()))
    assert lengths >= {0, 1, 2, 3}


@pytest.mark.slow
@pytest.mark.parametrize("deal", [1, 2, 781948])
def test_advice_followed_a_move_at_a_time_only_ever_gets_nearer(deal):
    game, is_winnable = Game("freecell", deal), deal != 781948
    while (advice := advise(game)).line:
        assert (advice.chance > 0.9) == is_winnable
        assert [m.target[0] == "f" for m in advice.line].index(True) == len(advice.line) - 1
        game.play(advice.line[0])
        assert len(advice.line) == 1 or len(advise(game).line) < len(advice.line)
    assert (game.is_won, game.is_stuck) == (is_winnable, not is_winnable)


@pytest.mark.slow
def test_the_pages_hints_win_with_reasons_of_many_kinds():
    page, reasons = Page("freecell/617"), set()
    while not page.view["result"]:
        answer = page.answer("hint")
        reasons.add(answer["text"].partition(". ")[2].split(" the ")[0])
        page.play(answer["hint"]["move"])
    assert {"That frees", "That digs toward", "That frees a cell."} <= reasons
