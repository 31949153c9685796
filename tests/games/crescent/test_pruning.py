"""The Crescent solver's short cuts, against a search that takes none."""

from collections.abc import Iterator
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from solitaire.core.cards import ACE, KING, Card, Suit
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, Crescent
from solitaire.games.crescent.solver import endgame, proof, solve, tangles
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.notation import spelled

RULES = Crescent(3)


@pytest.fixture(autouse=True, scope="module")
def _prune_small_searches_too() -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proof, "_SMALL_SEARCH", 0)
        yield


def can_be_won(start: Position, limit: int = 1500) -> bool | None:
    """Try every legal move. None if that takes more than `limit` positions."""
    seen, stack = {start.key()}, [start]
    while stack:
        position = stack.pop()
        if RULES.is_won(position):
            return True
        if len(seen) > limit:
            return None
        for move in RULES.legal_moves(position):
            after = RULES.apply(position, move)
            if (key := after.key()) not in seen:
                seen.add(key)
                stack.append(after)
    return False


def random_endgame(seed: int) -> Position:
    """A few short suits, or one whose foundations have yet to part, dealt to a few piles."""
    luck = Random(seed)
    piles, cards = {}, []
    long_suit = luck.choice([*Suit, None, None, None, None])
    for suit in Suit:
        if suit is long_suit:
            up = luck.randint(ACE, KING - 1)
            down = min(KING, up + luck.randint(-1, 3)) or ACE
        else:
            most = luck.choice([0, 0, 2] if long_suit is not None else [0, 2, 4])
            up, down = KING - luck.randint(0, most), ACE + luck.randint(0, most)
        ladder = [Card(rank, suit) for rank in range(ACE, KING + 1)]
        piles[ACE_SIDE[suit]] = tuple(ladder[:up])
        piles[KING_SIDE[suit]] = tuple(reversed(ladder[down - 1 :]))
        cards += ladder[up:] + ladder[: down - 1]
    luck.shuffle(cards)
    piles |= dict.fromkeys(PILES, ())
    in_use = luck.sample(PILES, luck.randint(2, 6))
    for card in cards:
        piles[luck.choice(in_use)] += (card,)
    return Position.of(Crescent.roles, piles, {}, luck.choice([0, 0, 1, 1, 2, 3]))


def check(position: Position, winnable: bool) -> None:
    # The exhaustive search is checked alone as well, or the beam would hide its false losses.
    search = proof.Proof(Board.of(position))
    complete(search.advance(1_000_000))
    outcome = complete(solve(RULES, position))
    assert search.is_lost != winnable
    assert outcome.verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE)
    if winnable:
        assert search.win is not None
        for line in spelled(position, search.win), outcome.line:
            assert RULES.is_won(RULES.replay(position, line)[-1])


@pytest.mark.parametrize("winnable", [True, False])
@settings(derandomize=True, max_examples=100, deadline=None, suppress_health_check=[*HealthCheck])
@given(position=st.integers(0, 2**32).map(random_endgame))
@pytest.mark.slow
def test_verdicts_agree_with_brute_force(winnable: bool, position: Position) -> None:
    assume(can_be_won(position) is winnable)
    check(position, winnable)


def test_a_deadlock_with_shifts_left_is_always_a_loss() -> None:
    positions = [position for position in map(random_endgame, range(1500)) if position.redeals]
    deadlocked = [position for position in positions if is_deadlocked(Board.of(position))]
    verdicts = [can_be_won(position, 500) for position in deadlocked]
    assert True not in verdicts
    assert verdicts.count(False) > 20


@pytest.mark.parametrize(("shifts", "number"), [(3, 2), (5, 3)])
@pytest.mark.slow
def test_no_position_on_the_way_to_a_win_is_called_lost(shifts: int, number: int) -> None:
    rules = Crescent(shifts)
    start = rules.set_up(rules.deal(number))
    for position in rules.replay(start, complete(solve(rules, start)).line):
        search = proof.Proof(Board.of(position))
        complete(search.advance(100))
        assert not search.is_lost


@pytest.mark.slow
def test_forgetting_changes_no_verdict(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(tangles, "_MAX_REMEMBERED", 2)
    monkeypatch.setattr(endgame, "_MAX_REMEMBERED", 2)
    monkeypatch.setattr(endgame, "_EFFORT_PER_SUIT", 2)
    for position in map(random_endgame, range(60)):
        if (winnable := can_be_won(position)) is not None:
            check(position, winnable)


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (proof, "_MAX_SEEN_BYTES"),
        (proof, "_MAX_WAITING"),
        (tangles, "_MAX_ARRANGEMENTS"),
        (endgame, "_MAX_SHIFTS"),
    ],
)
def test_running_out_of_room_proves_nothing(
    monkeypatch: pytest.MonkeyPatch, module: object, limit: str
) -> None:
    monkeypatch.setattr(module, limit, 0)
    for position in map(random_endgame, range(40)):
        search = proof.Proof(Board.of(position))
        complete(search.advance(10_000))
        assert not (search.is_lost and can_be_won(position))
