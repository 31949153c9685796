"""FreeCell's careful player, and its learned chance."""

import pytest

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.games import find_mode
from solitaire.games.freecell.careful import CarefulFreeCellPlayer
from tests.support.games import start_of

MODE = find_mode("freecell")
RULES, PLAYER = MODE.rules, MODE.careful_player


def end_of(deal, luck=0, player=PLAYER):
    start = start_of("freecell", deal)
    return RULES.replay(start, complete(player.play(start, random_words(luck))))[-1]


def chance(deal, moves=""):
    return complete(PLAYER.chance(RULES.replay(start_of("freecell", deal), moves.split())[-1]))


def test_luck_changes_its_game_and_the_same_luck_does_not():
    start = start_of("freecell", 1)
    lines = [complete(PLAYER.play(start, random_words(luck))) for luck in (1, 1, 2, 3)]
    assert lines[0] == lines[1]
    assert len(set(lines)) > 1


def test_it_wins_more_the_further_it_sees():
    blind, usual = (
        sum(RULES.is_won(end_of(deal, player=player)) for deal in range(1, 21))
        for player in (CarefulFreeCellPlayer(10), PLAYER)
    )
    assert blind + 4 <= usual


def test_it_gives_up_a_lost_deal_and_has_no_move_in_a_won_one():
    assert not RULES.is_won(end_of(11982))
    won = next(filter(RULES.is_won, map(end_of, range(1, 10))))
    assert complete(PLAYER.play(won, random_words(0))) == ()
    assert complete(PLAYER.chance(won)) == 1


def test_the_chance_is_pinned_and_is_nothing_only_in_a_proved_loss():
    assert [chance(deal) for deal in (1, 2, 617, 11982)] == [0.804, 0.876, 0.342, 0.303]
    assert chance(1, "t1-c1 t2-c2 t3-c3 t4-c4") == 0


@pytest.mark.slow
def test_the_deals_that_it_likes_least_and_most_are_won_about_as_often_as_it_says():
    deals = sorted(range(1, 101), key=chance)
    for group in (deals[:25], deals[-25:]):
        won = [RULES.is_won(end_of(deal, luck)) for deal in group for luck in (1, 2)]
        assert sum(won) / len(won) == pytest.approx(sum(map(chance, group)) / 25, abs=0.15)
    assert chance(deals[-13]) - chance(deals[12]) > 0.25
