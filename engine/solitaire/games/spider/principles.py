"""Spider's principles, each with its test of whether it separates two moves."""

from collections.abc import Iterator, Sequence

from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.messages import Message
from solitaire.core.steps import Step, is_same, until_reveal
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.spider.effects import (
    is_in_suit,
    mixes_suits,
    wins_a_join,
    wins_a_space,
)

FORESIGHT = 3
"""How many moves of the better line a claim may rest on."""


def _ahead(fork: Fork) -> Iterator[tuple[Step, Sequence[Step]]]:
    """Yields each card move that a player could foresee, with the line that ends in it."""
    steps = until_reveal(fork.better[:FORESIGHT])
    return ((step, steps[:count]) for count, step in enumerate(steps, 1) if step.card)


def _win_a_space(fork: Fork) -> Claim | None:
    played = fork.played
    if not (played.card and played.onto) or played.empties:
        return None
    for step, later in _ahead(fork):
        if is_same(step.card, played.card):
            break
        if is_same(step.onto, played.onto) and wins_a_space(played.before, step):
            assert step.card
            if len(later) == 1:
                return Claim(
                    "spider.space.choose",
                    "Give the place to the card that empties a column, not to {other}.",
                    other=played.card,
                    playable=["other"],
                )
            return Claim(
                "spider.space.keep_place",
                "Keep {top} for {card}: that move will empty a column.",
                top=played.onto,
                card=step.card,
                later=later,
                playable=["top"],
            )
    return None


def _build_in_suit(fork: Fork) -> Claim | None:
    played = fork.played
    if not (played.card and played.onto and mixes_suits(played)):
        return None
    for step, later in _ahead(fork):
        assert step.card
        if is_same(step.card, played.card):
            if not (step.onto and is_in_suit(step) and len(later) == 1):
                break
            return Claim(
                "spider.suit.own",
                "Choose {top} over {other}: cards of one suit move together.",
                top=step.onto,
                other=played.onto,
                playable=["top", "other"],
            )
        if is_same(step.onto, played.onto) and is_in_suit(step):
            if len(later) == 1:
                return Claim(
                    "spider.suit.choose",
                    "Give the place to a card of its suit, not to {other}: a run moves as one.",
                    other=played.card,
                    playable=["other"],
                )
            return Claim(
                "spider.suit.keep_place",
                "Keep {top} for {card}: cards of one suit move together.",
                top=played.onto,
                card=step.card,
                later=later,
                playable=["top"],
            )
    return None


def _high_cards_first(fork: Fork) -> Claim | None:
    played, first = fork.played, fork.better[0]
    if not (played.card and first.card and first.onto and mixes_suits(played)):
        return None
    if first.move.source != played.move.target:
        return None
    return Claim(
        "spider.high.first",
        "Move {high} first: {low} is of another suit, and would pin it down.",
        high=first.card,
        low=played.card,
        playable=["high", "low"],
    )


def _tidy_before_a_deal(fork: Fork) -> Claim | None:
    if not fork.played.move.action:
        return None
    for step, later in _ahead(fork):
        assert step.card
        if step.turns_up:
            return Claim(
                "spider.tidy.turn_up",
                "Do not deal yet: you can still move {card} and turn up a hidden card.",
                card=step.card,
                later=later,
            )
        if wins_a_space(fork.played.before, step):
            return Claim(
                "spider.tidy.space",
                "Do not deal yet: you can still move {card} and empty a column.",
                card=step.card,
                later=later,
            )
        if step.onto and wins_a_join(fork.played.before, step):
            return Claim(
                "spider.tidy.join",
                "Do not deal yet: you can still join {card} to {top}.",
                card=step.card,
                top=step.onto,
                later=later,
            )
    return None


_WIN_A_SPACE = Principle(
    "spider.space",
    Message("spider.principle.space", "Win an empty column"),
    Message(
        "spider.teaching.space",
        "When two cards want the same place, give it to the one that empties a column. An empty "
        "column takes any card, so it lets you dig and sort.",
    ),
    Diagram(
        Sketch(({"t1": "2S 4S | 8S", "t2": "8S", "t3": "JS | 9S"},)),
        "t2-t3",
        Message(
            "spider.diagram.space",
            "The lone 8 goes on the 9. The other 8 can then use the empty column.",
        ),
    ),
    _win_a_space,
)
_BUILD_IN_SUIT = Principle(
    "spider.suit",
    Message("spider.principle.suit", "Build in suit"),
    Message(
        "spider.teaching.suit",
        "Put a card on its own suit when you can, and keep a place for the card that matches it. "
        "Cards of one suit move together, while mixed ones must move one by one.",
    ),
    Diagram(
        Sketch(({"t1": "2S | 7H", "t2": "JS | 8S", "t3": "4S | 8H"},)),
        "t1-t3",
        Message("spider.diagram.suit", "Both 8s take the 7, but only the hearts can move as one."),
    ),
    _build_in_suit,
)
_HIGH_CARDS_FIRST = Principle(
    "spider.high",
    Message("spider.principle.high", "Move high cards first"),
    Message(
        "spider.teaching.high",
        "When you have to mix suits, move the higher card first. It can still take the lower one "
        "afterwards, but it cannot move once another suit lies on it.",
    ),
    Diagram(
        Sketch(({"t1": "2S | 7S", "t2": "JS | 8H", "t3": "4S | 9S"},)),
        "t2-t3",
        Message(
            "spider.diagram.high",
            "Moving the 8 and then the 7 turns up two cards. Starting with the 7 turns up one.",
        ),
    ),
    _high_cards_first,
)
_TIDY_BEFORE_A_DEAL = Principle(
    "spider.tidy",
    Message("spider.principle.tidy", "Tidy up before a deal"),
    Message(
        "spider.teaching.tidy",
        "Turn up and join what you can before you deal. The new row covers every column, and "
        "buries the moves that you had.",
    ),
    Diagram(
        Sketch(({"t1": "2S | JS 6S 5S", "t2": "4S | 8S 7S"},)),
        "t1-t2",
        Message(
            "spider.diagram.tidy", "The two runs can be joined now. A deal would cover them both."
        ),
    ),
    _tidy_before_a_deal,
)

PRINCIPLES = (_WIN_A_SPACE, _BUILD_IN_SUIT, _HIGH_CARDS_FIRST, _TIDY_BEFORE_A_DEAL)
FOR_ONE_SUIT = (_WIN_A_SPACE, _TIDY_BEFORE_A_DEAL)
