"""What has been proved about the positions of one deal."""

from solitaire.mode import Mode
from solitaire.position import Line, Move, Position
from solitaire.search import Search, within
from solitaire.solvers import solve
from solitaire.solvers.outcome import Verdict

MOST_KNOWN = 50_000
FIRST_TRY = 0.12
"""Seconds that the solver gets before a way back to a known win is looked for."""
WAY_BACK_BUDGET = 60


class Knowledge:
    def __init__(self, mode: Mode) -> None:
        self._advisor, self._rules = mode.advisor, mode.rules
        self._wins: dict[bytes, tuple[int, Move]] = {}  # Moves to go, and the next one.
        self._lost: set[bytes] = set()

    def verdict(self, position: Position) -> Verdict:
        key = position.key()
        if key in self._wins or self._rules.is_won(position):
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if key in self._lost else Verdict.UNKNOWN

    def winning_line(self, position: Position, longest: int = 40) -> Line:
        """How the known win from here begins. Every move is a step nearer, so it cannot loop."""
        line: list[Move] = []
        while len(line) < longest and (known := self._wins.get(position.key())):
            line.append(known[1])
            position = self._rules.apply(position, known[1])
        return tuple(line)

    def learn_loss(self, position: Position) -> None:
        self._lost.add(position.key())

    def learn_move(self, before: Position, after: Position) -> None:
        if before.key() in self._lost:
            self.learn_loss(after)

    def decide(self, position: Position, seconds: float) -> Search[Verdict]:
        if self.verdict(position) is not Verdict.UNKNOWN:
            return self.verdict(position)
        if len(self._wins) > MOST_KNOWN:
            self._wins.clear()
        search = solve(self._rules, position)
        outcome = yield from within(FIRST_TRY, search)
        # The way back may undo the player's last move, so a line of the solver's own comes first.
        if outcome is None and not (yield from self._find_way_back(position)):
            outcome = yield from within(seconds - FIRST_TRY, search)
        if outcome and outcome.verdict is Verdict.UNWINNABLE:
            self.learn_loss(position)
        elif outcome and outcome.line:
            yield from self._learn_win(position, outcome.line)
        return self.verdict(position)

    def _find_way_back(self, position: Position) -> Search[bool]:
        if not self._wins:
            return False
        found = yield from self._advisor.search(
            position, lambda after: after.key() in self._wins, WAY_BACK_BUDGET
        )
        if found.line:
            yield from self._learn_win(position, found.line)
        return bool(found.line)

    def _learn_win(self, position: Position, line: Line) -> Search[None]:
        """The line ends in a win, or where one is known. A shorter known way is kept."""
        keys = []
        for move in line:
            keys.append(position.key())
            position = self._rules.apply(position, move)
            yield
        to_go = self._wins.get(position.key(), (0, ""))[0]
        for key, move in zip(reversed(keys), reversed(line), strict=True):
            found = (to_go + 1, move)
            self._wins[key] = min(found, self._wins.get(key, found))
            to_go = self._wins[key][0]
