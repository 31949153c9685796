"""The search of deals for puzzles of the principles that a collection still lacks."""

from collections import Counter
from collections.abc import Iterable, Iterator

from solitaire.core.mode import Mode
from solitaire.core.moves import notation
from solitaire.core.steps import line_of
from solitaire.formats.puzzles import Puzzle
from training.puzzles.finding import Error, errors, errors_against
from training.puzzles.ladder import rating_of
from training.puzzles.sifting import drafts, fault_of
from training.puzzles.verifying import Verifier

ONE_MOVE_SHARE = 3
"""At most one in so many of a principle's puzzles is a single move."""


class Miner:
    def __init__(self, mode: Mode, verifier: Verifier, most: int, known: Iterable[Puzzle]) -> None:
        """`most` is the number of puzzles that the mode may have of any one principle."""
        self._mode, self._verifier, self._most = mode, verifier, most
        self._counts, self._short, self._deals = Counter[str](), Counter[str](), set[int]()
        for puzzle in known:
            self._count(puzzle)

    def mine(self, deals: Iterable[int], rare: str | None = None) -> Iterator[Puzzle]:
        """`rare` is a principle to look for in particular."""
        for deal in deals:
            found = errors_against(self._mode, deal, rare) if rare else errors(self._mode, deal)
            if deal not in self._deals and (puzzle := self.best(deal, found)):
                yield puzzle

    def best(self, deal: int, found: Iterable[Error]) -> Puzzle | None:
        """Returns the one puzzle of a deal: of the rarest principle, and then the shortest."""
        options = [(*draft, error) for error in found for draft in drafts(self._mode, error)]
        options.sort(key=lambda each: (self._counts[each[0]], len(each[1].answer)))
        for principle, judge, error in options:
            is_short = len(judge.answer) == 1
            has_room = not is_short or self._short[principle] * ONE_MOVE_SHARE < self._most
            is_wanted = has_room and self._counts[principle] < self._most
            if is_wanted and not fault_of(judge) and self._verifier.holds(judge):
                moves, answer, trap = (
                    notation(line_of(steps))
                    for steps in (error.history, judge.answer, [judge.trap])
                )
                rating = rating_of(judge, deal)
                puzzle = Puzzle(self._mode.name, deal, moves, principle, rating, answer, trap)
                self._count(puzzle)
                return puzzle
        return None

    def _count(self, puzzle: Puzzle) -> None:
        self._counts[puzzle.principle] += 1
        self._short[puzzle.principle] += " " not in puzzle.answer
        self._deals.add(puzzle.deal)
