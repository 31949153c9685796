"""The principles of TriPeaks, as Help, hints and reviews teach them."""

from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.messages import Message
from solitaire.core.steps import Step, legal_steps, until_reveal
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.tripeaks.advisor import free_cards, run_from
from solitaire.games.tripeaks.rules import RULES


def turned(step: Step) -> int:
    return sum(step.before.hidden.values()) - sum(step.after.hidden.values())


def _can_turn_up(step: Step) -> bool:
    """Returns whether a step, or a run that it begins, turns up a card."""
    onward = (each for each in legal_steps(RULES, step.after) if each.card)
    return step.turns_up or any(map(_can_turn_up, onward))


def _longer_run(fork: Fork) -> Claim | None:
    played, first = fork.played, fork.better[0]
    count, fewer = (run_from(step.before, step.move) for step in (first, played))
    if not (first.card and played.card) or count <= fewer:
        return None
    return Claim(
        "tripeaks.run.longer",
        "A run of {n} is in sight from {card}, and only {fewer} from {other}.",
        n=count,
        fewer=fewer,
        card=first.card,
        other=played.card,
    )


def _turning_up(fork: Fork) -> Claim | None:
    played, first, better = fork.played, fork.better[0], until_reveal(fork.better)
    # That a card is in nobody's way is the plainer lesson, and another principle's.
    is_idle = not RULES.count_buried(played.before, played.move.source)
    if not (first.card and played.card) or (is_idle and _in_the_way(fork)):
        return None
    if better[-1].turns_up and not _can_turn_up(played):
        return Claim(
            "tripeaks.turn.only",
            "Playing {card} leads to a hidden card, and no run from {other} turns one up.",
            card=first.card,
            other=played.card,
            later=better,
        )
    if turned(first) > turned(played):
        return Claim(
            "tripeaks.turn.more",
            "Playing {card} turns up more cards at once than {other}.",
            card=first.card,
            other=played.card,
        )
    return None


def _in_the_way(fork: Fork) -> Claim | None:
    played, first = fork.played, fork.better[0]
    count, fewer = (RULES.count_buried(step.before, step.move.source) for step in (first, played))
    if not (first.card and played.card) or count <= fewer:
        return None
    return Claim(
        "tripeaks.dig.choose",
        "Take {card}, which blocks more hidden cards than {other}.",
        card=first.card,
        other=played.card,
    )


def _spread(fork: Fork) -> Claim | None:
    card, other = fork.better[0].card, fork.played.card
    ranks = [each.rank for each in free_cards(fork.played.before)]
    if not (card and other and ranks.count(card.rank) > 1 == ranks.count(other.rank)):
        return None
    return Claim(
        "tripeaks.spread.double",
        "Take {card}, whose rank shows more than once, and keep {other}, whose rank does not.",
        card=card,
        other=other,
    )


_RUN = Principle(
    "tripeaks.run",
    Message("tripeaks.run.name", "Find the longer run"),
    Message(
        "tripeaks.run.teaching",
        "When two cards fit, follow each to the end of its run, and take the longer. Every card "
        "that goes without a draw leaves one more in the stock for later.",
    ),
    Diagram(
        Sketch(({"t19": "8S", "t20": "6D", "t21": "5C", "t22": "4H"}, {"w": "7H"})),
        "t20-w",
        Message("tripeaks.run.diagram", "The 6 begins a run of three. The 8 would go alone."),
    ),
    _longer_run,
)
_TURN = Principle(
    "tripeaks.turn",
    Message("tripeaks.turn.name", "Turn up hidden cards"),
    Message(
        "tripeaks.turn.teaching",
        "Prefer the run that turns up a card. The new card may carry the run on, and it gives "
        "each later draw one more card to fit.",
    ),
    Diagram(
        Sketch(
            ({"t10": "2D |", "t12": "QS |", "t20": "9C", "t21": "4S", "t22": "JD"}, {"w": "TH"})
        ),
        "t20-w",
        Message("tripeaks.turn.diagram", "The 9 turns up a card. The Jack would turn up none."),
    ),
    _turning_up,
)
_DIG = Principle(
    "tripeaks.dig",
    Message("tripeaks.dig.name", "Take the card that blocks the most"),
    Message(
        "tripeaks.dig.teaching",
        "Of two cards that fit, take the one with more hidden cards behind it. A card that covers "
        "nothing can wait until the end.",
    ),
    Diagram(
        Sketch(({"t10": "KS |", "t19": "JC", "t20": "3H", "t22": "3S"}, {"w": "4D"})),
        "t20-w",
        Message("tripeaks.dig.diagram", "The red 3 covers a card, and the black 3 covers none."),
    ),
    _in_the_way,
)
_SPREAD = Principle(
    "tripeaks.spread",
    Message("tripeaks.spread.name", "Keep different ranks"),
    Message(
        "tripeaks.spread.teaching",
        "Of two cards that fit, take the one whose rank shows twice. The more ranks there are in "
        "sight, the more draws will fit one of them.",
    ),
    Diagram(
        Sketch(({"t19": "QC", "t20": "TD", "t21": "5H", "t22": "QH"}, {"w": "JS"})),
        "t19-w",
        Message("tripeaks.spread.diagram", "One Queen goes, and a Queen and a 10 are both left."),
    ),
    _spread,
)

PRINCIPLES = (_RUN, _TURN, _DIG, _SPREAD)
