"""What each principle is worth: a good player beside one that breaks it at every chance."""

from copy import copy
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from e2e.bench.tables import heading, row
from solitaire.analysis.advice import fair_advice, foreseen, weigh
from solitaire.analysis.forks import fork_from_advice
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.steps import step_of, steps_of

MOST_TEMPTING = 3
MOST_MOVES = 1_000


class Remembering:
    """A fair player that works each piece of advice out once."""

    def __init__(self, player):
        self._advice = cache(lambda observation: complete(player.advise(observation)))

    def advise(self, observation):
        yield
        return self._advice(observation)


class Deal:
    """The games of one deal. They share their thinking for as long as they take the same way."""

    def __init__(self, mode, number):
        parts = copy(mode.parts)
        parts.fair_player = Remembering(mode.fair_player)
        self.mode, self.whole_mode, self.number = mode._replace(parts=parts), mode, number
        self.way, self.slips = cache(self._way), cache(self._slips)

    def _way(self, position):
        """Returns the steps that the good player foresees, and how many of them it will make."""
        mode = self.mode
        if mode.careful_player:
            line = complete(mode.careful_player.play(position, random_words(self.number)))
            return tuple(steps_of(mode.rules, position, line)), len(line)
        line = complete(fair_advice(mode, position)).line
        return tuple(complete(foreseen(mode, position, line))), len(line)

    def _slips(self, start, made):
        """Returns, by principle, the tempting step that breaks it so far along the way."""
        rules, explainer = self.mode.rules, self.mode.explainer
        better, found = self.way(start)[0][made:], {}
        position, move, _ = better[0]
        for _, tempting in zip(range(MOST_TEMPTING), explainer.tempting(position), strict=False):
            if tempting != move:
                rival = step_of(rules, position, tempting)
                reason = explainer.contrast(fork_from_advice(rules, rival, better))
                if reason and reason.principle:
                    found.setdefault(reason.principle.id, rival)
        return found

    def play(self, broken=None):
        """Returns the last position of a game, and what each breach cost by the coach's chances."""
        rules = self.mode.rules
        position, moves, slipped = rules.set_up(rules.deal(self.number)), 0, {}
        while moves < MOST_MOVES and (way := self.way(position))[1]:
            (steps, count), start = way, position
            for made, step in enumerate(steps[:count]):
                slip = broken and position not in slipped and self.slips(start, made).get(broken)
                position, moves = (slip or step).after, moves + 1
                if slip:
                    slipped[step.before] = self._chance(step) - self._chance(slip)
                    break
            else:
                if self.mode.careful_player:
                    break
        return position, list(slipped.values())

    def _chance(self, step):
        return 100 * (complete(weigh(self.whole_mode, step.before, step.move)) or 0)


def outcome(rules, position):
    """Returns 100 for a win, or in a game that is played for a stake, the cards that are home."""
    return rules.home(position) if rules.stake else 100 * rules.is_won(position)


def mean_and_error(values):
    if len(values) < 2:
        return ""
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def report(sample):
    costs = ("cost ± 1 s.e.", "one breach, by the chances")
    heading("Principles", "mode", "principle", "broken a game", "kept", "broken", *costs)
    for mode in sample.modes():
        games = {principle.id: [] for principle in mode.explainer.principles}
        kept = []
        for number in sample.numbers if games else ():
            deal = Deal(mode, number)
            kept.append(outcome(mode.rules, deal.play()[0]))
            for principle, played in games.items():
                end, slips = deal.play(principle)
                played.append((outcome(mode.rules, end), slips))
        for principle, played in games.items():
            broken, slips = zip(*played, strict=True)
            cost = mean_and_error([a - b for a, b in zip(kept, broken, strict=True)])
            breach = mean_and_error([each for game in slips for each in game])
            figures = [f"{fmean(each):.1f}" for each in (map(len, slips), kept, broken)]
            row(f"`{mode.name}`", f"`{principle}`", *figures, cost, breach)
