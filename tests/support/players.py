"""Players with some games behind them."""

from solitaire import Game, solve
from solitaire.games import find_mode
from solitaire.games.klondike.rules import Klondike
from tests.support.games import WON, hinted_game
from tests.support.page import Page

DEAL = f"klondike-1/{WON['klondike-1']}"
WIN = hinted_game("klondike-1", WON["klondike-1"])


SHORT_WIN = ("draw",) * 3
"""Moves that win any deal of draw-one Klondike, once `make_wins_short` has been called."""


def make_wins_short(monkeypatch):
    """Makes three draws a win, for tests that count many wins and ignore their moves."""
    monkeypatch.setattr(Klondike, "is_won", lambda _, position: len(position.piles["w"]) >= 3)


def daily_link(days_ahead=0, mode="klondike-1"):
    """Returns a daily deal's link. Today is 15 January 2027."""
    return f"{mode}/{find_mode(mode).listed('daily')[45 + days_ahead]}"


def veteran(seed=1):
    """Returns a page with a win, a parked Crescent, and an unfinished Klondike on the table."""
    page = Page(DEAL, seed=seed).choose(cloth="blue").play(WIN)
    page.ask("open_link", link="crescent-3/4")
    page.play("shift").ask("open_link", link="klondike-1/8")
    return page.play("draw draw")


def lose(page, games=1):
    """Gives up this many games, beginning with the one on the table."""
    for _ in range(games):
        page.play("draw").insist("new_game")
    return page


def solve_table(page):
    """Wins the deal on the table, which must be at its start."""
    return page.play(map(str, solve(Game(page.view["mode"], deal=page.view["deal"])).line))


def show(page, moves=3):
    page.answer("show")
    for _ in range(moves):
        page.ask("show_step")
    page.ask("resume")
    return page


def opened(page, link):
    assert not {"error", "confirm"} & page.ask("open_link", link=link).keys()
    return page
