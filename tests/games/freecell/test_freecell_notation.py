"""Moves in the standard notation, with and without the safe moves home."""

import pytest

from solitaire import Game, InputError, solve
from solitaire.core.moves import notation
from solitaire.formats.links import parse_link
from solitaire.formats.records import read_record
from solitaire.games import find_mode

MODE = find_mode("freecell")


def standard(move, with_count=False):
    source, target = (
        {"t": name[1], "c": " abcd"[int(name[1]) % 5], "f": "h"}[name[0]] for name in move[:2]
    )
    return source + target + f"v{move.count:x}" * (with_count and move.is_counted)


def read(deal, moves):
    record, remarks = read_record({"mode": "freecell", "deal": deal, "moves": moves})
    return record, " ".join(map(str, remarks))


def win_with_automatic_play(deal):
    """The whole line, and the moves of it that the player makes."""
    game, own = Game("freecell", deal), []
    while not game.is_won:
        own.append(solve(game, 600).line[0])
        game.play(own[-1])
        while safe := next(MODE.advisor.safe_moves(game.position), None):
            game.play(safe)
    return game.moves, own


def test_cells_are_letters_and_columns_digits_wherever_moves_are_read():
    game = Game("freecell", 1)
    game.play("1A, 2d")
    assert notation(game.moves) == "t1-c1 t2-c4"
    assert (
        parse_link("#freecell/1/1a.2d", MODE).moves == read(1, ["1a", "2d"])[0].moves == game.moves
    )


@pytest.mark.parametrize("deal", [3, 5])
@pytest.mark.slow
def test_a_solution_may_leave_out_the_safe_moves_home(deal):
    line, own = win_with_automatic_play(deal)
    record, remarks = read(deal, " ".join(map(standard, own)))
    assert len(own) < len(line)
    assert record.moves == line
    assert "safe moves home were added" in remarks


@pytest.mark.parametrize("with_counts", [True, False])
def test_a_solution_may_list_every_move_with_or_without_counts(with_counts):
    lines = {deal: solve(Game("freecell", deal), 600).line for deal in range(1, 7)}
    assert any(move.is_counted for line in lines.values() for move in line)
    for deal, line in lines.items():
        record, remarks = read(deal, " ".join(standard(move, with_counts) for move in line))
        assert record.moves == line
        assert "none was added" in remarks


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("1a 2a", 'move 2: "2a" is not'), ("1a 1b 9c", 'move 3: "9c" is not'), ("ah", "move 1")],
)
def test_an_illegal_move_is_named_as_it_was_written(moves, cause):
    with pytest.raises(InputError, match=cause):
        read(1, moves)
