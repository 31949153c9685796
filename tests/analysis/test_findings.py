"""Each sentence that a review shows at any time is proved again, without the review's proofs."""

import ast
from functools import cache
from pathlib import Path

import pytest

from solitaire.analysis import advice, verdicts
from solitaire.analysis.moments import Kind
from solitaire.coach import findings
from solitaire.coach.words import odds
from solitaire.core.messages import Message
from solitaire.core.names import Names
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.steps import line_of
from tests.claims.checking import holds
from tests.support.reviews import reviewed

GAMES = (
    "crescent-3/988010315",
    "crescent-3/951833010",
    "freecell/617",
    "crescent-3/509",
    "klondike-3/116153389",
    "klondike-3/5",
    "klondike-3/7",
    "klondike-3/3",
    "klondike-3/14",
    "klondike-3/51",
    "vegas-3/1001",
)
PROOF_BUDGET = 250_000
FRESH_SEEDS = range(100, 124)


@cache
def is_lost(mode, position):
    return complete(verdicts.solve(mode, position, PROOF_BUDGET)).verdict == "unwinnable"


def is_clearly_better(best, own):
    return best - own >= 0.1 or (best - own >= 0.07 and own <= 0.7 * best)


class Referee:
    """Checks sentences about the move with this number. Each method is named for a message's id."""

    def __init__(self, inquiry, number=None):
        self.inquiry, self.mode, self.rules = inquiry, inquiry.mode, inquiry.mode.rules
        self.positions, self.number = inquiry.timeline.positions, number

    def is_true(self, text):
        if text.id == "text.sentences":
            return all(map(self.is_true, text.values.values()))
        if not text.id.startswith(("summary.", "moment.")) or text.id == "moment.trapped":
            return True  # It is a principle's name or a claim.
        return getattr(self, text.id.partition(".")[2])(**text.values)

    def wins(self, position, line):
        return self.rules.is_won(self.rules.replay(position, line)[-1])

    def can_be_won(self, count):
        position = self.positions[count]
        return self.wins(position, self.inquiry.proofs.winning_line(position))

    def chances(self, number):
        """Returns the chance with good play before a move, and the chance after it."""
        before, move, _ = self.inquiry.steps[number - 1]
        own = complete(advice.weigh(self.mode, before, move))
        if self.inquiry.moments[number].is_missed_chance:
            moves = self.rules.legal_moves(before)
            return max(complete(advice.weigh(self.mode, before, each)) for each in moves), own
        if self.mode.careful_player:
            return complete(advice.estimate(self.mode, before)), own
        best = complete(advice.fair_advice(self.mode, before)).line[0]
        return complete(advice.weigh(self.mode, before, best)), own

    def fresh_ends(self, count):
        position, player = self.positions[count], self.mode.careful_player
        lines = (complete(player.play(position, random_words(seed))) for seed in FRESH_SEEDS)
        return [self.rules.replay(position, line)[-1] for line in lines]

    def searching(self):
        return True

    undecided = searching

    def won(self):
        return self.rules.is_won(self.positions[-1])

    def won_narrowly(self, n):
        return self.won() and self.inquiry.close_call.move == n

    def winnable_after(self, n):
        return self.can_be_won(n)

    def deal_winnable(self):
        return self.can_be_won(0)

    def winnable(self):
        return self.can_be_won(-1)

    given_up_winnable = winnable

    def no_mistake(self):
        return not any(moment.is_fault for moment in self.inquiry.moments.values())

    def never_winnable(self):
        return is_lost(self.mode, self.positions[0])

    def lost_by(self, n):
        return self.can_be_won(n - 1) and is_lost(self.mode, self.positions[n])

    lost_at = lost_by

    def lost_the_game(self):
        return self.lost_by(self.number)

    def sound(self, n):
        return self.lost_by(n) and self.none_clearly_better(n)

    def none_clearly_better(self, n=None):
        best, own = self.chances(n or self.number)
        return not is_clearly_better(best, own) and advice.has_secrets(
            self.positions[(n or self.number) - 1]
        )

    def bad_card(self):
        step = self.inquiry.steps[self.number - 1]
        hoped, got = self.chances(self.number)[1], complete(advice.estimate(self.mode, step.after))
        return step.reveals and got < hoped and self.none_clearly_better()

    def made_harder(self, n=None):
        best, own = self.chances(n or self.number)
        return best > own and (
            not self.mode.careful_player or self.can_be_won((n or self.number) - 1)
        )

    def cut_chances(self, n=None, a=None, b=None):
        best, own = self.chances(n or self.number)
        return is_clearly_better(best, own) and (a, b) in [(None, None), (odds(best), odds(own))]

    def careful_fall(self, a, b):
        return (a, b) == tuple(map(odds, self.chances(self.number))) and self.made_harder()

    def careful_fall_winnable(self, a, b):
        return self.careful_fall(a, b) and self.can_be_won(self.number)

    careful_missed = careful_fall_winnable

    def careful_before(self, a):
        return a == odds(self.chances(self.number)[0])

    def expected_cards(self, number):
        """Returns the cards that get home after the advised move, and after the played one."""
        before, move, _ = self.inquiry.steps[number - 1]
        best = complete(advice.fair_advice(self.mode, before)).line[0]
        return [complete(advice.cards_home(self.mode, before, each)) for each in (best, move)]

    def cards_expected(self, n, after):
        return [n, after] == list(map(round, self.expected_cards(self.number)))

    def cost_cards(self, n):
        if self.rules.stake:
            best, own = self.expected_cards(n)
            return best > own + 2
        homes = [sum(map(self.rules.home, self.fresh_ends(count))) for count in (n - 1, n)]
        return homes[0] > homes[1]

    def cards_home(self, n, after):
        ends = [self.fresh_ends(count) for count in (self.number - 1, self.number)]
        means = [sum(map(self.rules.home, each)) / len(each) for each in ends]
        return means == pytest.approx([n, after], abs=10)

    def good(self, n):
        played, rival = self.inquiry.steps[n - 1], self.inquiry.moments[n].fork.played
        is_better = any(
            complete(worth(self.mode, *played[:2])) > complete(worth(self.mode, *rival[:2]))
            for worth in (advice.weigh, advice.cards_home)[: 1 + bool(self.rules.stake)]
        )
        return is_better and n != self.inquiry.timeline.losing_move

    def resisted(self, move):
        rival = self.inquiry.moments[self.number].fork.played
        is_tempting = rival.move in self.mode.explainer.tempting(rival.before)
        return is_tempting and move == self.names().move(rival) and self.good(self.number)

    def names(self):
        return Names(self.mode.table, self.positions[self.number - 1])

    def begins(self, plan, line):
        return any(plan == self.names().plan(line[: n + 1]) for n in range(len(line)))

    def win_began(self, plan):
        fork = self.inquiry.moments[self.number].fork
        start = self.positions[self.number - 1]
        return self.begins(plan, fork.better) and self.wins(start, line_of(fork.better))

    def better(self, plan):
        moment, played = self.inquiry.moments[self.number], self.inquiry.steps[self.number - 1]
        self.rules.replay(played.before, moment.better)
        if moment.better[0] == played.move or not self.begins(plan, moment.fork.better):
            return False
        if moment.cards_home:
            return self.cost_cards(self.number)
        return self.cut_chances() if advice.has_secrets(played.before) else self.win_began(plan)

    better_start = better

    def losing_move(self, move):
        step = self.inquiry.close_call.losing[0]
        return move == self.names().move(step) and is_lost(self.mode, step.after)

    def lowest_chances(self):
        steps = self.inquiry.steps
        chances = [c for n, c in self.inquiry.graph if n < len(steps) and not steps[n].is_browsing]
        return self.inquiry.chance(self.number - 1) == min(chances)


@pytest.mark.slow  # It reads the source, which the page does not have.
def test_each_sentence_of_a_review_has_its_check():
    tree = ast.parse(Path(findings.__file__).read_bytes())
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    ids = [call.args[0].value for call in calls if getattr(call.func, "id", "") == "Message"]
    assert not [name for name in ids if not hasattr(Referee, name.partition(".")[2])]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_all_that_a_review_says_at_any_stage_is_true(name):
    inquiry, stages = reviewed(name)
    said = {(None, stage.summary) for stage in stages}
    for stage in stages:
        for number, remarks in stage.remarks.items():
            said |= {(number, remark.text) for remark in remarks}
            assert all(holds(inquiry.mode.rules, each.reason) for each in remarks if each.reason)
    if call := inquiry.close_call:
        said.add((call.move, findings.tell_close_call(call, Referee(inquiry, call.move).names())))
    for number, text in said:
        assert Referee(inquiry, number).is_true(text), f"{number}: {text}"


@pytest.mark.slow
def test_a_move_that_only_leads_to_the_lesson_is_told_as_a_beginning():
    _, stages = reviewed("crescent-3/951833010")
    told = {n: [remark.text.id for remark in stages[-1].remarks[n][:2]] for n in (33, 57)}
    assert told == {
        33: ["crescent.pile.place", "moment.better"],
        57: ["crescent.crossing.keep", "moment.better_start"],
    }


@pytest.mark.slow
def test_a_sentence_about_the_wrong_move_is_found_out():
    inquiry, _ = reviewed("klondike-3/5")
    told = [Referee(inquiry).is_true(Message("summary.lost_by", "", n=n)) for n in (76, 77, 78)]
    assert told == [False, True, False]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES[:4])
def test_where_nothing_is_hidden_nothing_is_unlucky_and_only_a_proved_loss_is_a_mistake(name):
    inquiry, stages = reviewed(name)
    for number, moment in [each for stage in stages for each in stage.moments.items()]:
        assert moment.kind in (Kind.MISTAKE, Kind.INACCURACY, Kind.GOOD)
        assert moment.kind is not Kind.MISTAKE or Referee(inquiry).lost_by(number)
