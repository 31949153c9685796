"""The base of every solver, and the solver that needs only a game's rules and a heuristic."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade, Improvements, Outcome, Solver, Verdict
from solitaire.search.best_first import Board, Graph, best_first
from solitaire.search.detours import solve_by_detours
from solitaire.search.grading import CasualGame, Luck, Standard, grade_by_wins, greedy_game
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry, share_of_line, shorter_wins

Heuristic = Callable[[Position], float]
"""Returns about how many moves a position is from being won."""


class BaseSolver(Solver):
    """Grades by casual wins and shortens by retries. A game supplies the searches."""

    @property
    @abstractmethod
    def standard(self) -> Standard: ...

    @abstractmethod
    def casual_game(self, position: Position) -> CasualGame: ...

    @abstractmethod
    def retries(self, line: Line) -> Iterable[Retry]:
        """Returns the searches that may shorten this win, the cheapest first."""

    def persevere(self, position: Position) -> Search[Outcome]:
        outcome = yield from self.solve(position)
        if outcome.verdict is Verdict.UNKNOWN:
            return (yield from solve_by_detours(self, position))
        return outcome

    def shortened(self, position: Position, line: Line, budget: int | None = None) -> Improvements:
        return shorter_wins(self.rules, position, line, self.retries(line), budget)

    def casual_grade(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grade_by_wins(self.casual_game(position), random_words(0), self.standard, wanted)

    def wins_casually(self, position: Position, luck: Luck) -> Search[bool]:
        return self.casual_game(position)(luck)


class BestFirstSolver(BaseSolver):
    """Searches real positions by the real rules, which is quick enough for a small game."""

    budget = 100_000
    """This bounds the memory, since every position that is met is kept."""
    standard = Standard(games=24, easy=17, medium=4)
    move_cost = 0.2
    """What a move that has been made counts for, beside the heuristic, in the first search."""
    shortening_costs = (0.5, 1.0, 2.0)
    shares_kept = (0.6, 0.3, 0.0)
    whim = 3
    """Luck adds less than this to each heuristic value that the casual player compares."""
    longest_casual_game = 300

    def __init__(self, rules: Rules, heuristic: Heuristic) -> None:
        super().__init__(rules)
        self._heuristic = heuristic

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return self._search(self.move_cost, position, Meter(budget or self.budget))

    def retries(self, line: Line) -> Iterator[Retry]:
        budget = self.par_budget // len(self.shortening_costs)
        for move_cost, share in product(self.shortening_costs, self.shares_kept):
            yield Retry(partial(self._win, move_cost), share_of_line(share), budget)

    def casual_game(self, position: Position) -> CasualGame:
        graph = _Positions(self.rules, position, self._heuristic).graph
        return partial(greedy_game, graph, self.whim, self.longest_casual_game)

    def _search(self, move_cost: float, position: Position, meter: Meter) -> Search[Outcome]:
        positions = _Positions(self.rules, position, self._heuristic)
        verdict, path, _ = yield from best_first(positions.graph, move_cost, meter)
        return Outcome(verdict, positions.line_along(path))

    def _win(self, move_cost: float, position: Position, _: Line, meter: Meter) -> Search[Line]:
        return (yield from self._search(move_cost, position, meter)).line


class _Positions:
    """The graph of a game's real positions. A board is a position's key."""

    _WON = b""
    """The one board for all won positions."""

    def __init__(self, rules: Rules, start: Position, heuristic: Heuristic) -> None:
        self._rules, self._heuristic = rules, heuristic
        self._positions: dict[Board, Position] = {}
        self.graph = Graph(self._board_of(start), self._WON, self._onward, self._distance)

    def line_along(self, path: Iterable[Board]) -> Line:
        board, line = self.graph.start, []
        for following in path:
            line.append(self._onward(board)[following])
            board = following
        return tuple(line)

    def _board_of(self, position: Position) -> Board:
        board = self._WON if self._rules.is_won(position) else position.key()
        self._positions.setdefault(board, position)
        return board

    def _onward(self, board: Board) -> dict[Board, Move]:
        rules, position = self._rules, self._positions[board]
        moves = rules.legal_moves(position)
        return {self._board_of(rules.apply(position, move)): move for move in moves}

    def _distance(self, board: Board) -> float:
        return self._heuristic(self._positions[board])
