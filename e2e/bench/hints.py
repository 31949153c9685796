"""Games played by hints alone: the instant hint's, and the coach's with their reasons."""

from itertools import pairwise

from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, median, percentile, row
from solitaire.coach import questions
from solitaire.coach.coach import Coach
from solitaire.core.search import complete
from solitaire.formats.saves import GameId, Save
from solitaire.player.game import OpenGame

DEALS_PER_COACHED_GAME = 20


def hinted_positions(mode, number):
    """Yields each position before its hint is looked for, from the deal until there is no hint."""
    position, seen = mode.rules.set_up(mode.rules.deal(number)), set()
    while True:
        yield position
        if not (line := complete(mode.advisor.hint(position))):
            return
        assert position.key() not in seen, f"hints loop in {mode.name} deal {number}"
        seen.add(position.key())
        position = mode.rules.apply(position, line[0])


def coached(game):
    """Yields each of the coach's hints with the seconds that it took, and then plays it.

    The rest of a row of draws, and the move that it leads to, belong to the same hint.
    """
    coach = Coach(game)
    while not game.is_won:
        began = clock()
        answer = complete(questions.hint(coach, may_peek=True))
        if not answer.hint:
            return
        yield answer, clock() - began
        plan = coach.guide.given
        for step in plan.steps[: min(answer.draws + 1, plan.length)]:
            game.play(step.move)
        coach.follow()


def report(sample):
    _instant_hints(sample)
    _reasons(sample)


def _reasons(sample):
    shares = ("with a reason", "comparing two moves", "with a principle", "repeating the last")
    waits = "median / 95th percentile"
    heading(f"The coach’s hints in {RUNTIME}", "mode", "games", "won", "hints", *shares, waits)
    numbers = sample.numbers[: max(2, len(sample.numbers) // DEALS_PER_COACHED_GAME)]
    for mode in sample.modes():
        games = [OpenGame(Save(GameId(1, "a"), mode, mode.rules.deal(n))) for n in numbers]
        hints = [list(coached(game)) for game in games]
        times = [1000 * seconds for told in hints for _, seconds in told]
        by_game = [[answer.reason for answer, _ in told if answer.reason] for told in hints]
        reasons = [reason for told in by_game for reason in told]
        counts = (
            len(reasons),
            sum(bool(reason.rival) for reason in reasons),
            sum(bool(reason.principle) for reason in reasons),
            sum(a.claim.id == b.claim.id for told in by_game for a, b in pairwise(told)),
        )
        row(
            mode.name,
            len(games),
            sum(game.is_won for game in games),
            len(times),
            *(f"{count / len(times):.1%}" for count in counts),
            f"{median(times):.0f} / {percentile(times, 0.95):.0f} ms",
        )


def _instant_hints(sample):
    heading(
        f"Instant hints in {RUNTIME}", "mode", "games", "won", "stuck", "no hint", "99th percentile"
    )
    for mode in sample.modes():
        rules, advisor, ends, times = mode.rules, mode.advisor, [], []
        for number in sample.numbers:
            timed = [(each, clock()) for each in hinted_positions(mode, number)]
            times += [then - began for (_, began), (_, then) in pairwise(timed)]
            position, began = timed[-1]
            times.append(clock() - began)
            is_stuck = complete(advisor.is_stuck(position))
            ends.append("won" if rules.is_won(position) else "stuck" if is_stuck else "no hint")
        shares = [f"{ends.count(end) / len(ends):.1%}" for end in ("won", "stuck", "no hint")]
        row(mode.name, len(ends), *shares, f"{percentile(times, 0.99) * 1000:.0f} ms")
