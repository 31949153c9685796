"""The judgement of single moves of a game: whether each mattered, and what it teaches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from solitaire.analysis import advice
from solitaire.analysis.advice import LITTLE, MUCH, PAYING_CARDS, has_secrets
from solitaire.analysis.forks import can_come_first, fork_from_advice, fork_from_win
from solitaire.analysis.moments import Kind, Moment
from solitaire.analysis.playouts import Playouts
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.core.claims import Fork, Principle
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import (
    Step,
    count_without_draws,
    legal_steps,
    line_of,
    step_of,
    steps_of,
    until_reveal,
)

BAD_LUCK = 0.25
"""How much of the chance a card has to cost by turning up, for its move to be marked."""
MOST_WINS = 3
"""How many better lines are tried, in the search for one that shows a principle."""
SHORT_PLAN = 8
MOST_RIVALS = 2
FOLLOWED = 40
"""How many of the moves after a good one are looked at, to see what it was for."""

# Each of these takes about as long as a solver does over this many boards.
ADVICE_WORK = 2_500
FORK_WORK = 1_500
CONTRAST_WORK = 100


class Critic:
    """Judges a game's moves, which are numbered from 1. The proofs' meter counts its work."""

    def __init__(self, proofs: Proofs, steps: Sequence[Step]) -> None:
        self._proofs, self._steps = proofs, steps
        self._mode, self._rules = proofs.mode, proofs.mode.rules
        self._chances: dict[Position, float | None] = {}
        self._playouts: dict[Position, Playouts] = {}

    def chance(self, position: Position) -> Search[float | None]:
        if position not in self._chances:
            self._proofs.meter.step(self._mode.fair_player.estimate_work)
            self._chances[position] = yield from advice.estimate(self._mode, position)
            yield
        return self._chances[position]

    def weigh(self, step: Step) -> Search[float | None]:
        """Returns the chance after a step, as it stood before any card turned up."""
        if self._mode.careful_player:
            return (yield from self.chance(step.after))
        self._proofs.meter.step((1 + step.reveals) * self._mode.fair_player.estimate_work)
        return (yield from advice.weigh(self._mode, step.before, step.move))

    def is_steep(self, before: float, after: float) -> bool:
        return advice.is_steep(self._mode, before, after)

    def loss(self, number: int) -> Search[Moment]:
        """Returns the moment of a move that is proved to have lost a game that could be won."""
        played = self._steps[number - 1]
        if has_secrets(played.before):
            moment = yield from self._loss_in_the_dark(number)
        else:
            wins: list[Line] = []
            if self._mode.careful_player:
                yield from (games := self._games_from(played.before)).play()
                wins += games.wins
            wins.append(self._proofs.winning_line(played.before))
            fork = yield from self._best_fork(played, wins, self._keeps_a_win)
            chance = (yield from self.chance(played.before)) if self._mode.careful_player else None
            moment = self._taught(Kind.MISTAKE, fork, None if chance is None else (chance, 0))
        self._proofs.meter.step(GLANCE)
        win = steps_of(self._rules, played.before, self._proofs.winning_line(played.before))
        trapped = yield from self._mode.explainer.trapped(played.after, win)
        return moment._replace(trapped=trapped)

    def _loss_in_the_dark(self, number: int) -> Search[Moment]:
        played = self._steps[number - 1]
        line, chances = yield from self._compare_with_advice(number)
        advised = yield from self._foreseen(played.before, line)
        win = yield from self._win_by(advised, len(line))
        is_mistake = chances is not None and self.is_steep(*chances)
        if is_mistake and not win:
            fork = fork_from_advice(self._rules, played, advised)
            return self._taught(Kind.MISTAKE, fork, chances)
        win = win or self._proofs.winning_line(played.before)
        fork = yield from self._best_fork(played, [win], self._keeps_a_win)
        if not is_mistake:
            return Moment(Kind.TURN if line and not chances else Kind.UNLUCKY, fork)
        # A lesson that a player could have seen beats one that rests on the hidden cards.
        forks = (fork, fork_from_advice(self._rules, played, advised))
        moments = [self._taught(Kind.MISTAKE, each, chances) for each in forks]
        return max(moments, key=lambda each: (_is_in_sight(each), bool(each.principle)))

    def _win_by(self, advised: Sequence[Step], count: int) -> Search[Line]:
        """Returns a win that begins with these steps, or else with the first `count`, if found."""
        for opening in (advised, advised[:count]) if advised else ():
            start, end = opening[0].before, opening[-1].after
            if (yield from self._proofs.decide(end, GLANCE, start)) is Verdict.WINNABLE:
                rest = steps_of(self._rules, end, self._proofs.winning_line(end))
                if all(step.after != start for step in rest):
                    return line_of([*opening, *rest])
        return ()

    def fall(self, number: int, *, is_lost: bool) -> Search[Moment | None]:
        """Returns the moment of a move at which the chance fell, if it was at fault or unlucky.

        `is_lost` says that the game is proved lost before the move.
        """
        played = self._steps[number - 1]
        if self._mode.careful_player:
            return (yield from (self.setback if is_lost else self._inaccuracy)(played))
        if not has_secrets(played.before):
            return None
        line, chances = yield from self._compare_with_advice(number)
        if chances and self.is_steep(*chances):
            advised = yield from self._foreseen(played.before, line)
            fork = fork_from_advice(self._rules, played, advised)
            return self._taught(Kind.MISTAKE, fork, chances)
        if played.reveals:
            hoped, got = (yield from self.weigh(played)), (yield from self.chance(played.after))
            if hoped is not None and got is not None and hoped - got >= BAD_LUCK:
                return Moment(Kind.UNLUCKY)
        return None

    def _compare_with_advice(self, number: int) -> Search[tuple[Line, tuple[float, float] | None]]:
        """Returns the advice that a move ignored, with the chances after it and after the move."""
        played = self._steps[number - 1]
        self._proofs.meter.step(2 * ADVICE_WORK)
        if not (line := (yield from advice.ignored_advice(self._mode, self._steps[:number]))):
            return (), None
        best = yield from self.weigh(step_of(self._rules, played.before, line[0]))
        own = yield from self.weigh(played)
        return line, None if best is None or own is None else (best, own)

    def shortfall(self, number: int) -> Search[Moment | None]:
        """Judges a move by the cards that it brings home, in a game that pays for each."""
        played = self._steps[number - 1]
        if not advice.is_a_choice(self._mode, played):
            return None
        self._proofs.meter.step(self._mode.fair_player.estimate_work)
        if not (line := (yield from advice.ignored_advice(self._mode, self._steps[:number]))):
            return None
        best = yield from self._cards_home(step_of(self._rules, played.before, line[0]))
        if best - (own := (yield from self._cards_home(played))) < PAYING_CARDS:
            return None
        advised = yield from self._foreseen(played.before, line)
        moment = self._taught(Kind.MISTAKE, fork_from_advice(self._rules, played, advised))
        return moment._replace(cards_home=(round(best), round(own)))

    def _cards_home(self, step: Step) -> Search[float]:
        self._proofs.meter.step(2 * self._mode.fair_player.estimate_work)
        return (yield from advice.cards_home(self._mode, step.before, step.move)) or 0.0

    def _foreseen(self, position: Position, line: Line) -> Search[list[Step]]:
        self._proofs.meter.step(2 * ADVICE_WORK if line else 0)
        return advice.foreseen(self._mode, position, line)

    def missed_chance(self, number: int) -> Search[Moment | None]:
        """Returns the moment of a move in whose place another makes winning much easier."""
        played = self._steps[number - 1]
        best, most = played, (yield from self.chance(played.after)) or 0
        own = most
        for step in legal_steps(self._rules, played.before):
            if (chance := (yield from self.chance(step.after)) or 0) > most:
                best, most = step, chance
        if most - own < MUCH or not (moment := (yield from self._inaccuracy(played, best))):
            return None
        return moment._replace(is_missed_chance=True)

    def _inaccuracy(self, played: Step, instead: Step | None = None) -> Search[Moment | None]:
        """Judges a move against another, or else against the careful player's own choice."""
        start, opening = (instead.after, (instead.move,)) if instead else (played.before, ())
        games = self._games_from(start)
        if not (yield from games.wins_more_than(self._games_from(played.after))):
            return None
        wins = yield from self._ruled_out(played, [opening + line for line in games.wins])
        if 3 * len(wins) < len(games.wins):
            return None  # The move only changed the order, and the careful player lost its way.
        best, own = (yield from self.chance(start)), (yield from self.chance(played.after))
        assert best is not None
        assert own is not None
        fork = yield from self._best_fork(played, wins, partial(self._leaves, (best + own) / 2))
        return self._taught(Kind.INACCURACY, fork, (best, own))

    def count_cards_home(self, position: Position, counts: dict[Position, int]) -> Search[None]:
        yield from (games := self._games_from(position)).play()
        counts[position] = games.cards_home

    def setback(self, played: Step) -> Search[Moment | None]:
        """Judges a move where no win is known, by how many cards the careful player gets home."""
        before, after = self._games_from(played.before), self._games_from(played.after)
        if not (yield from before.gets_further_than(after)):
            return None
        if not (lines := (yield from self._ruled_out(played, before.lines[:MOST_WINS]))):
            return None
        ways = (steps_of(self._rules, played.before, line) for line in lines)
        forks = (fork_from_advice(self._rules, played, way) for way in ways)
        moment = max((self._taught(Kind.INACCURACY, fork) for fork in forks), key=_clarity)
        return moment._replace(cards_home=(before.cards_home, after.cards_home))

    def _ruled_out(self, played: Step, lines: Iterable[Line]) -> Search[list[Line]]:
        """Returns those of the lines that cannot simply be played after the played move."""
        kept = []
        for line in lines:
            steps = steps_of(self._rules, played.before, line[:FOLLOWED])
            if line and not can_come_first(self._rules, played, steps):
                kept.append(line)
            yield
        return kept

    def credit(self, number: int, but: Sequence[Principle | None]) -> Search[Moment | None]:
        """Returns the moment of a move that beat a tempting one, by no principle in `but`."""
        played = self._steps[number - 1]
        if played.move in self._mode.advisor.safe_moves(played.before):
            return None  # Nobody needs praise for that.
        way = until_reveal(self._steps[number - 1 : number + FOLLOWED])
        for move in islice(self._mode.explainer.tempting(played.before), MOST_RIVALS):
            yield
            rival = step_of(self._rules, played.before, move)
            if move == played.move or can_come_first(self._rules, rival, way):
                continue
            moment = self._taught(Kind.GOOD, fork_from_advice(self._rules, rival, way))
            if moment.better[:1] != (played.move,) or moment.principle in but:
                continue
            if (yield from self._is_better(played, rival, 0 if moment.principle else LITTLE)):
                return moment
        return None

    def _is_better(self, step: Step, rival: Step, margin: float) -> Search[bool]:
        """Returns whether the chances favour a step, and playouts or the advice bear them out."""
        own, other = (yield from self.weigh(step)), (yield from self.weigh(rival))
        if own is None or other is None:
            return False
        if own <= other + margin and not (yield from self._pays_more(step, rival)):
            return False
        if self._mode.careful_player:
            if not self.is_steep(own, other):
                return False
            games, others = self._games_from(step.after), self._games_from(rival.after)
            if self._proofs.verdict(self._steps[0].before) is Verdict.WINNABLE:
                return (yield from games.wins_more_than(others))
            return (yield from games.gets_further_than(others))
        self._proofs.meter.step(ADVICE_WORK)
        line, _ = yield from advice.fair_advice(self._mode, step.before)
        return has_secrets(step.before) and line[:1] == (step.move,)

    def _pays_more(self, step: Step, rival: Step) -> Search[bool]:
        if not self._rules.stake:
            return False
        return (yield from self._cards_home(step)) > (yield from self._cards_home(rival)) + 1

    def _games_from(self, position: Position) -> Playouts:
        return self._playouts.setdefault(position, Playouts(self._proofs, position))

    def _best_fork(
        self, played: Step, wins: Iterable[Line], is_harmless: Callable[[Step], Search[bool]]
    ) -> Search[Fork]:
        """Returns the clearest of the forks between a move and some wins from before it."""
        moments = []
        for line in islice(_varied(wins), MOST_WINS):
            self._proofs.meter.step(FORK_WORK)
            yield from self._proofs.learn_win(played.before, line)
            win = steps_of(self._rules, played.before, line)
            fork = yield from fork_from_win(self._proofs, played, win, is_harmless)
            moments.append(self._taught(Kind.MISTAKE, fork))
            if moments[-1].principle and _length(fork) <= SHORT_PLAN:
                break
        best = max(moments, key=_clarity).fork
        assert best
        return best

    def _keeps_a_win(self, step: Step) -> Search[bool]:
        return (yield from self._proofs.decide(step.after, GLANCE, step.before)) is Verdict.WINNABLE

    def _leaves(self, least: float, step: Step) -> Search[bool]:
        return ((yield from self.chance(step.after)) or 0) >= least

    def _taught(self, kind: Kind, fork: Fork, chances: tuple[float, float] | None = None) -> Moment:
        self._proofs.meter.step(CONTRAST_WORK)
        return Moment(kind, fork, self._mode.explainer.contrast(fork), chances)


def _varied(lines: Iterable[Line]) -> Iterator[Line]:
    """Yields the lines, without those that begin as an earlier one does."""
    seen = set()
    for line in lines:
        if line[:SHORT_PLAN] not in seen:
            seen.add(line[:SHORT_PLAN])
            yield line


def _length(fork: Fork) -> int:
    return count_without_draws(fork.plan)


def _clarity(moment: Moment) -> tuple[bool, bool, int]:
    return bool(moment.principle), bool(moment.lesson), -_length(moment.fork) if moment.fork else 0


def _is_in_sight(moment: Moment) -> bool:
    """Returns whether the better plan, and the moves that its lesson rests on, need no peeking."""
    plan = moment.fork.plan if moment.fork else ()
    later = moment.lesson.claim.later if moment.lesson else ()
    return not any(step.reveals for step in (*plan[:-1], *later[:-1]))
