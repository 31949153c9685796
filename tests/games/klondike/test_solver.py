"""What `solve` promises."""

import json
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import pytest

from solitaire.core.cards import ACE
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Verdict
from solitaire.formats.records import parse_record
from solitaire.games.klondike.rules import COLUMNS, DRAW, FOUNDATIONS, WASTE, Klondike
from solitaire.games.klondike.solver import decide, garbage, solve
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.explore import Exploration
from solitaire.games.klondike.solver.moves import Moves

_TEXT = Path(__file__).with_name("klondike_cases.jsonl").read_text(encoding="utf-8")
CASES = {case["id"]: case for case in map(json.loads, _TEXT.splitlines())}

both_modes = pytest.mark.parametrize("rules", [Klondike(1), Klondike(3)], ids=["one", "three"])


def load(case: dict[str, Any]) -> tuple[Klondike, Position]:
    record = parse_record(case)
    assert isinstance(record.mode.rules, Klondike)
    return record.mode.rules, record.positions()[-1]


def dealt(rules: Klondike, number: int) -> Position:
    return rules.set_up(rules.deal(number))


def wins(rules: Klondike, position: Position, line: Line) -> bool:
    return rules.is_won(rules.replay(position, line)[-1])


@pytest.mark.parametrize("name", CASES)
def test_known_verdicts(name: str) -> None:
    rules, position = load(CASES[name])
    outcome = complete(solve(rules, position))
    if CASES[name]["winnable"]:
        assert outcome.verdict is Verdict.WINNABLE
        assert wins(rules, position, outcome.line)
    else:
        assert outcome == UNWINNABLE


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.get("stuck")])
def test_a_stuck_position_is_proved_at_once(name: str) -> None:
    assert complete(solve(*load(CASES[name]), budget=20)) == UNWINNABLE


def test_a_card_comes_back_down_when_nothing_else_wins() -> None:
    line = complete(solve(*load(CASES["k1-take-back"]))).line
    assert any(move.source in FOUNDATIONS for move in line)


def test_a_looser_game_proves_a_loss_that_is_too_large_to_search() -> None:
    assert complete(solve(*load(CASES["k3-0160"]), budget=5000)) == UNWINNABLE


def test_no_looser_game_loses_a_position_that_can_be_won() -> None:
    rules, position = load(CASES["k3-0077@37"])
    origin = Origin(position, rules.draw)
    for ordered in range(0, len(origin.stock), 3):
        search = Exploration(Moves(origin, ordered))
        complete(search.run(2000))
        assert not search.lost


@both_modes
def test_every_position_along_a_winning_line_is_winnable(rules: Klondike) -> None:
    start = dealt(rules, 2)
    positions = rules.replay(start, complete(solve(rules, start)).line)
    for position in positions[::11]:
        assert wins(rules, position, complete(solve(rules, position)).line)
    assert complete(solve(rules, positions[-1])) == Outcome(Verdict.WINNABLE, ())


def test_a_spent_budget_decides_nothing() -> None:
    assert complete(solve(*load(CASES["k3-0143"]), budget=50)) == UNKNOWN


def test_a_full_memory_ends_the_search_whatever_the_budget(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(decide, "MAX_NODES", 50)
    assert complete(solve(*load(CASES["k3-0143"]), budget=10**9)) == UNKNOWN


def test_the_next_search_frees_the_memory_of_a_stopped_one() -> None:
    rules, position = load(CASES["k3-0143"])
    stopped = solve(rules, position)
    assert len(list(islice(stopped, 10))) == 10
    stopped.close()
    assert garbage._discarded
    assert complete(solve(rules, position)) == UNWINNABLE
    assert not garbage._discarded


def test_a_search_yields_all_along() -> None:
    assert sum(1 for _ in solve(*load(CASES["k3-0143"]), budget=1000)) >= 1000 // 64


@both_modes
def test_the_same_position_gets_the_same_line(rules: Klondike) -> None:
    position = dealt(rules, 3)
    assert complete(solve(rules, position)) == complete(solve(rules, position))


@both_modes
@pytest.mark.parametrize("number", range(2, 8))
def test_lines_do_not_wander(rules: Klondike, number: int) -> None:
    start = dealt(rules, number)
    line = complete(solve(rules, start)).line
    positions = rules.replay(start, line)
    assert rules.is_won(positions[-1])
    assert len(line) < 200
    assert len({position.key() for position in positions}) == len(positions)
    assert all(
        then == DRAW or then.source == WASTE for move, then in pairwise(line) if move == DRAW
    )
    for position, move in zip(positions, line, strict=False):
        if any((top := position.top(name)) and top.rank == ACE for name in COLUMNS):
            assert move.target in FOUNDATIONS
