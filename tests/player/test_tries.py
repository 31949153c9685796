"""Which lines of a game are kept as the player's own tries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.formats.saves import Save, parse_save
from solitaire.formats.stamps import GameId
from solitaire.formats.tries import MOST_MOVES, Tries
from solitaire.games import find_mode
from solitaire.player.game import OpenGame
from solitaire.player.statistics import evidence_of


def after(name, deal, deeds):
    mode = find_mode(name)
    game = OpenGame(Save(GameId(1, "a"), mode, mode.rules.deal(deal)))
    for deed in deeds.split():
        acts = {"undo": game.undo, "redo": game.redo, "restart": game.restart}
        (acts | {"help": game.note_aid}).get(deed, lambda deed=deed, game=game: game.play(deed))()
        game = OpenGame(parse_save(game.to_save().to_json()))
    return game.to_save()


@pytest.mark.parametrize(
    ("name", "deal", "deeds", "lines"),
    [
        ("freecell", 1, "t1-c1 undo t2-c1", ["t2-c1"]),
        ("freecell", 1, "t1-c1 t2-c2 undo undo t3-c1", ["t1-c1 t2-c2", "t3-c1"]),
        ("freecell", 1, "t1-c1 t2-c2 undo undo redo redo t3-c3", ["t1-c1 t2-c2 t3-c3"]),
        ("freecell", 1, "t1-c1 t2-c2 restart t1-c1", ["t1-c1 t2-c2", "t1-c1"]),
        ("freecell", 1, "t1-c1 help t2-c2 undo undo t3-c1", ["t1-c1"]),
        ("freecell", 1, "t1-c1 t2-c2 undo help t3-c2", ["t1-c1"]),
        ("freecell", 1, "help t1-c1", []),
        ("klondike-3", 7, "draw draw draw undo undo t7-f1", ["draw t7-f1"]),
        ("klondike-3", 7, "draw t7-f1 undo draw", ["draw t7-f1", "draw draw"]),
        ("vegas-3", 7, "draw undo t7-f1", ["draw", "t7-f1"]),
    ],
)
def test_a_slip_is_forgotten_but_what_showed_something_stands(name, deal, deeds, lines):
    assert [" ".join(line) for line in evidence_of(after(name, deal, deeds)).tries.lines] == lines


@pytest.mark.parametrize(("deeds", "lines"), [("t1-c1", 1), ("t1-c1 undo t2-c1", 0)])
def test_an_older_game_has_a_try_only_if_nothing_was_taken_back(deeds, lines):
    data = after("freecell", 1, deeds).to_json() | {"took_back": "undo" in deeds}
    del data["tries"]
    assert len(evidence_of(parse_save(data)).tries.closed) == lines


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(1, 400)), max_size=9))
def test_tries_keep_each_line_until_they_are_full_and_read_back(edits):
    tries, line, lines = Tries(), (), []
    for number, (kept, added) in enumerate(edits):
        line += (f"t{number}-f1",) * added
        lines.append(line)
        tries, line = tries.closing(line, min(kept, len(line))), line[:kept]
    *whole, last = list(tries.lines) or [()]
    assert whole == lines[: len(whole)]
    assert not lines or last == lines[len(whole)][: len(last)]
    assert sum(len(each.moves) for each in tries.closed) <= MOST_MOVES
    assert Tries.parse(str(tries)) == tries


@pytest.mark.parametrize("text", ["x", "1 ;", "0 draw", "-1", "0" + " draw" * 2_000 + ";"])
def test_damaged_tries_cost_no_game(text):
    data = after("freecell", 1, "t1-c1").to_json() | {"tries": text}
    assert (parse_save(data).moves, parse_save(data).tries) == (("t1-c1",), Tries(fork=None))
