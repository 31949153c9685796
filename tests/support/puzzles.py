"""The shipped puzzles, read from the checkout, since the page's wheel lacks them."""

from functools import cache
from pathlib import Path

from solitaire.analysis.judging import Judge
from solitaire.formats.puzzles import FILE, parse_puzzles

GAMES = Path(__file__).parents[2] / "engine/solitaire/games"


@cache
def collection_text(game):
    path = GAMES / game.lower() / FILE
    return path.read_text("utf-8") if path.exists() else ""


@cache
def collection(game):
    return parse_puzzles(collection_text(game))


def judge_of(puzzle):
    record = puzzle.record()
    return Judge(record.mode, *puzzle.lines(record))


def puzzle_named(name):
    """Returns the puzzle that has this id, or whose link this is."""
    name = name.removeprefix("#puzzle/")
    return next(
        each for each in collection(name.partition("/")[0].partition("-")[0]) if each.id == name
    )


PLACE = "klondike-3/3000129"
"""The answer is t5-t4 and the trap t1-t4. The moves t3-t1 and draw do no harm."""
DIRECTION = "crescent-3/3002349"
"""The answer is t11-t6 t1-t11 t1-aC and the trap t6-t11. The move t2-aS does no harm."""
TOO_EARLY = "crescent-3/3000679"
"""The answer is t4-t10 t4-aS, and the trap is the shift."""
REGROUPED = "klondike-3/3000011"
"""The trap, w-f4, keeps the card that the answer needs from coming up."""


def opened(page, name):
    assert "error" not in page.ask("open_link", link=f"#puzzle/{name}")
    return page


def tried(page, moves):
    """Makes the moves in the puzzle on the table, and returns its view once they are judged."""
    for move in moves.split():
        assert "error" not in page.ask("puzzle_move", move=move)
        while page.reply["thinkIn"] is not None and page.view["puzzle"]["isJudging"]:
            page.ask("think")
    return page.view["puzzle"]


def on_table(page):
    return puzzle_named(page.view["puzzle"]["link"])


def solve(page):
    assert tried(page, on_table(page).answer)["stage"] == "solved"
    return page


def give_up(page):
    page.ask("puzzle_answer")
    return page


def offered(page, game="Klondike"):
    return page.ask("offer", game=game)["offer"]
