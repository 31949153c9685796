"""The two promises of fair advice, as checks that any game can be put to."""

import random

from solitaire.analysis import advice
from solitaire.core.search import complete
from solitaire.core.steps import steps_of


def lookalike(position, seed):
    """Returns the position with its unknown cards shuffled. It does not rely on `Observation`."""
    places = [(name, n) for name, count in position.unknown().items() for n in range(count)]
    cards = [position.piles[name][n] for name, n in places]
    random.Random(seed).shuffle(cards)
    piles = {name: list(pile) for name, pile in position.piles.items()}
    for (name, n), card in zip(places, cards, strict=True):
        piles[name][n] = card
    return position.replacing({name: tuple(pile) for name, pile in piles.items()})


def check_that_it_cannot_peek(mode, position):
    def answers(position):
        line, chance = complete(advice.fair_advice(mode, position))
        steps = steps_of(mode.rules, position, line)
        assert not any(step.reveals for step in steps[:-1]), "it plays on past an unknown card"
        mode.rules.replay(position, line)
        weight = line and complete(advice.weigh(mode, position, line[0]))
        return line, chance, weight, complete(advice.estimate(mode, position))

    assert answers(position) == answers(lookalike(position, 1)), "it peeks"


def followed(mode, position, most_moves=2_000):
    """Returns where the advice leads when it is asked for anew after every move."""
    seen = set()
    while len(seen) < most_moves and (line := complete(advice.fair_advice(mode, position)).line):
        assert position not in seen, "it loops"
        seen.add(position)
        position = mode.rules.play(position, line[0])
    return position
