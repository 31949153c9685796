"""What has been proved about the positions of one deal."""

from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of, replayed, steps_of
from solitaire.search.meter import Meter

# How many boards a solver may look at. CPython gets through about 70,000 in a second.
GLANCE = 4_000
LOOK = 25_000
STUDY = 120_000

MOST_KNOWN = 50_000
WAY_BACK_BUDGET = 30
MOST_SKIPPED = 4
"""A known win is given up for another position once more of its moves than this do not fit."""
ADAPTING_WORK = 500
"""Adapting a known win takes about as long as a solver does over this many boards."""


class Proofs:
    def __init__(self, mode: Mode, base: "Proofs | None" = None) -> None:
        """All that `base` knows, now or later, is known here too. Nothing is ever added to it."""
        self.mode, self._rules, self._base = mode, mode.rules, base
        self.meter = Meter()
        """A rough count of the work that the proofs took, which is the same on every device."""
        self._wins: dict[bytes, tuple[int, Move]] = {}  # Moves to go, and the next one.
        self._lost: set[bytes] = set()
        self._tried: dict[bytes, int] = {}  # The largest budget that did not decide.

    @property
    def is_empty(self) -> bool:
        return not (self._wins or self._lost)

    def verdict(self, position: Position) -> Verdict:
        key = position.key()
        if self._win(key) or self._rules.is_won(position):
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self._is_lost(key) else Verdict.UNKNOWN

    def _win(self, key: bytes) -> tuple[int, Move] | None:
        own, inherited = self._wins.get(key), self._base._win(key) if self._base else None
        return min(own, inherited) if own and inherited else own or inherited

    def _is_lost(self, key: bytes) -> bool:
        return key in self._lost or bool(self._base and self._base._is_lost(key))

    def has_failed(self, position: Position) -> bool:
        """Returns whether a search from this position has ended without a win."""
        verdict = self.verdict(position)
        is_tried = verdict is Verdict.UNKNOWN and position.key() in self._tried
        return is_tried or verdict is Verdict.UNWINNABLE

    def winning_line(self, position: Position) -> Line:
        """Returns the known win from here, if any. Each move gets nearer, so it cannot loop."""
        line: list[Move] = []
        while known := self._win(position.key()):
            _, move = known
            line.append(move)
            position = self._rules.apply(position, move)
        return tuple(line)

    def learn_loss(self, position: Position) -> None:
        self._lost.add(position.key())

    def learn_move(self, before: Position, after: Position) -> None:
        if self._is_lost(before.key()):
            self.learn_loss(after)

    def learn_win(self, position: Position, line: Line) -> Search[None]:
        """Records a line that ends in a win, or where one is known. Shorter known wins stay."""
        keys = []
        for move in line:
            keys.append(position.key())
            position = self._rules.apply(position, move)
            yield
        if self.verdict(position) is not Verdict.WINNABLE:
            return  # It was forgotten meanwhile, to make room.
        to_go, _ = self._win(position.key()) or (0, None)
        for key, move in zip(reversed(keys), reversed(line), strict=True):
            found = (to_go + 1, move)
            self._wins[key] = min(found, self._win(key) or found)
            to_go, _ = self._wins[key]

    def make_room(self) -> None:
        """Forgets the wins if there are too many.

        Call it only between tasks, since a task may rely on a win that it has found.
        """
        if len(self._wins) > MOST_KNOWN:
            self._wins.clear()
            self._tried.clear()

    def decide(
        self, position: Position, budget: int, near: Position | None = None
    ) -> Search[Verdict]:
        """Returns a position's verdict, searching within `budget` if none is known.

        A win that is known from a position `near` this one may be adapted to serve here too.
        """
        key = position.key()
        for effort in sorted({min(GLANCE, budget), budget}):
            if self.verdict(position) is Verdict.UNKNOWN and self._tried.get(key, 0) < effort:
                outcome = yield from solve(self.mode, position, effort)
                # A solver does not say how much of its budget it needed.
                self.meter.step(effort if outcome.verdict is Verdict.UNKNOWN else effort // 2)
                if outcome.verdict is Verdict.UNWINNABLE:
                    self.learn_loss(position)
                elif outcome.line:
                    yield from self.learn_win(position, outcome.line)
                else:
                    self._tried[key] = effort
            # These may undo the player's last move, so a line of the solver's own comes first.
            if effort <= GLANCE and near and self.verdict(position) is Verdict.UNKNOWN:
                yield from self._carry_over(near, position)
            has_wins = self._wins or self._base
            if effort <= GLANCE and has_wins and self.verdict(position) is Verdict.UNKNOWN:
                yield from self._find_way_back(position)
        return self.verdict(position)

    def _carry_over(self, near: Position, position: Position) -> Search[None]:
        self.meter.step(ADAPTING_WORK)
        win = steps_of(self._rules, near, self.winning_line(near))
        made: list[Step] = []
        skipped = 0
        for steps in replayed(self._rules, position, win):
            made += steps
            skipped += not steps
            if skipped > MOST_SKIPPED:
                return
            if steps and self.verdict(made[-1].after) is Verdict.WINNABLE:
                yield from self.learn_win(position, line_of(made))
                return
            yield

    def _find_way_back(self, position: Position) -> Search[None]:
        self.meter.step(ADAPTING_WORK)
        found = yield from self.mode.advisor.search(
            position, lambda after: bool(self._win(after.key())), WAY_BACK_BUDGET
        )
        if found.line:
            yield from self.learn_win(position, found.line)
