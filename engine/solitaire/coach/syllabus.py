"""What to practise next in one game: by rating, by principle, by the day, or because it is due."""

from binascii import crc32
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.core.mode import Mode
from solitaire.formats.days import FIRST_DAY
from solitaire.formats.puzzles import Puzzle
from solitaire.games import modes_of
from solitaire.player.ledger import KEPT_RESULTS
from solitaire.player.mistakes import Mistake
from solitaire.player.player import Player
from solitaire.player.puzzle_log import Outcome
from solitaire.player.repetition import Repetition
from solitaire.player.skill import skill_in

SOLVED_SHARE = 2 / 3
SCATTER = 60
"""Puzzles that are this near the wanted rating are taken in a random order."""
OTHER_MODE = 150
"""A puzzle of another mode than the player's counts as this much further from the wanted rating."""
SAVED_DAYS = 30
"""The daily puzzles of so many days to come are taken last, so that they are new on their day."""
CHAPTER_PUZZLES = 3
LATEST_PUZZLES = 50
"""The weakest principle goes by so many of the latest puzzles."""


class OwnMistake(NamedTuple):
    mode: Mode
    mistake: Mistake


Item = Puzzle | OwnMistake


class Repeat(NamedTuple):
    item: Item
    repetition: Repetition


def principles_of(game: str) -> list[str]:
    """Returns the ids of a game's principles, in the order of its chapters."""
    modes = modes_of(game)
    return list(dict.fromkeys(each.id for mode in modes for each in mode.explainer.principles))


class Syllabus:
    def __init__(self, player: Player, game: str, puzzles: Sequence[Puzzle]) -> None:
        self.game, self.puzzles = game, puzzles
        self._player, self._entries = player, player.puzzle_log.entries
        self._modes = modes_of(game)

    def by_rating(self, principle: str | None = None) -> Puzzle | None:
        """Returns a new puzzle that suits the player, or else the one that was tried longest ago.

        It stays the same until it has been tried, so none can be passed over for looking hard.
        """
        examples = set(map(self.example, principles_of(self.game)))
        choice = [p for p in self.puzzles if principle in (None, p.principle) and p not in examples]
        wanted = self._player.puzzle_log.rating(self.game).rating_for(SOLVED_SHARE)
        days = sum(puzzle.day is not None for puzzle in self.puzzles)
        today, last = (self._player.today - FIRST_DAY).days, self._last_principle()

        def unfitness(puzzle: Puzzle) -> tuple[int, bool, float]:
            is_saved = puzzle.day is not None and (puzzle.day - today) % days < SAVED_DAYS
            scatter = crc32(f"{puzzle.id} {len(self._entries)}".encode()) % SCATTER
            distance = abs(puzzle.rating - wanted) + scatter + SCATTER * (puzzle.principle == last)
            return self._tried(puzzle), is_saved, distance + self._strangeness(puzzle)

        return min(choice, key=unfitness, default=None)

    def daily(self) -> Puzzle | None:
        """Returns today's puzzle. When the round of days runs out, it begins again."""
        by_day = {puzzle.day: puzzle for puzzle in self.puzzles if puzzle.day is not None}
        return by_day[(self._player.today - FIRST_DAY).days % len(by_day)] if by_day else None

    def example(self, principle: str) -> Puzzle | None:
        """Returns a principle's worked position: an easy one, best in the mode of the lessons."""
        course = self._modes[0].help.course

        def unfitness(puzzle: Puzzle) -> int:
            return puzzle.rating + OTHER_MODE * bool(course and puzzle.mode != course.mode)

        choice = (puzzle for puzzle in self.puzzles if puzzle.principle == principle)
        return min(choice, key=unfitness, default=None)

    def chapter(self, principle: str) -> list[Puzzle]:
        """Returns a chapter's puzzles: the easiest that are new to the player."""
        example = self.example(principle)
        choice = [p for p in self.puzzles if p.principle == principle and p != example]
        choice.sort(key=lambda each: (self._tried(each), each.rating + self._strangeness(each)))
        return sorted(choice[:CHAPTER_PUZZLES], key=lambda each: each.rating)

    def solved(self, principle: str) -> int:
        entries = self._player.puzzle_log.of(self.game)
        return sum(entry.is_solved for entry in entries if entry.principle == principle)

    def repeats(self) -> list[Repeat]:
        """Returns the failed puzzles and all the player's own mistakes, the soonest due first."""

        def urgency(repeat: Repeat) -> tuple[bool, int, int]:
            left = repeat.repetition.days_left(self._player.today)
            return left is None, left or 0, repeat.repetition.tried

        return sorted(self._repeats(), key=urgency)

    def due(self) -> list[Item]:
        return [item for item, state in self.repeats() if state.is_due(self._player.today)]

    def weakest(self) -> str | None:
        """Returns the principle with the largest share of the harm, in games and puzzles alike."""
        known, player = {puzzle.principle for puzzle in self.puzzles}, self._player
        costs, tries, misses = dict.fromkeys(known, 0.0), Counter[str](), Counter[str]()
        for mode in self._modes:
            habits = skill_in(player.statistics[mode].results[-KEPT_RESULTS:]).habits
            for principle in known & habits.keys():
                costs[principle] += habits[principle].cost
        for entry in player.puzzle_log.rated(self.game)[-LATEST_PUZZLES:]:
            tries[entry.principle] += 1
            misses[entry.principle] += entry.first is Outcome.FAILED
        # Two more tries, so that one miss in one weighs less than five in five.
        rates = {principle: misses[principle] / (tries[principle] + 2) for principle in known}
        harm = {each: _share(costs, each) + _share(rates, each) for each in sorted(known)}
        return max(harm, key=harm.__getitem__) if any(harm.values()) else None

    def _repeats(self) -> Iterator[Repeat]:
        for mode in self._modes:
            for mistake in self._player.statistics[mode].memory.mistakes.all:
                yield Repeat(OwnMistake(mode, mistake), mistake.repetition)
        for puzzle in self.puzzles:
            if (entry := self._entries.get(puzzle.id)) and not entry.repetition.is_learned:
                yield Repeat(puzzle, entry.repetition)

    def _tried(self, puzzle: Puzzle) -> int:
        entry = self._entries.get(puzzle.id)
        return entry.repetition.tried + 1 if entry else 0

    def _last_principle(self) -> str | None:
        return next((entry.principle for entry in self._player.puzzle_log.of(self.game)[-1:]), None)

    def _strangeness(self, puzzle: Puzzle) -> int:
        own = self._player.game.mode
        return OTHER_MODE * (own in self._modes and puzzle.mode != own.name)


def _share(amounts: dict[str, float], key: str) -> float:
    return amounts[key] / (sum(amounts.values()) or 1)
