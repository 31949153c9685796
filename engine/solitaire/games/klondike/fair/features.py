"""The features of a board, which are what the network is told about it.

A feature is the number of a row in the network's embedding. Each kind of feature describes one
thing, such as a root, along a few dimensions, and has a row for every combination of their values.
No dimension names a suit or a column, so what is learnt about one holds for all.

The trainer repeats this file and survey.py in C, and a change to either needs new weights.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.fair.survey import ABOVE, BY_CHAIN, IN_REACH, PAIRS, Survey
from solitaire.games.klondike.solver.cardsets import (
    BIT,
    KINGS,
    RANK,
    CardSet,
    child,
    children,
    members,
    sibling,
)
from solitaire.games.klondike.solver.moves import Node

FIRST_SCALE = 80
"""The whole number that stands for a weight of 1 in the embedding."""

# The dimensions, each as the number of values that it takes.
_DEPTHS = 7  # The hidden cards beneath a root.
_HIDDEN_COUNTS = 22  # The hidden cards in all.
_UNDEALT_COUNTS = 25  # The cards in the stock and the waste.
_EMPTY_COUNTS = 8  # The empty columns.
_BOTTOM_COUNTS = 4  # The roots that hide nothing, up to three.
_ROOT_KINGS = 3  # The Kings that are roots, up to two.
_HIDDEN_KINGS = 5  # The Kings that are hidden.
_UNDEALT_KINGS = 3  # The Kings that are undealt, up to two.

_RANKS = 13  # A card's rank.
_PLACES = 7  # A card's place in the survey, other than home.
_FACE_UP_PLACES = 3  # A face-up card's place: loose, bottom or root.
_PAIR_PLACES = 36  # The places of two siblings, in either order.
_PARENT_PLACES = 37  # The same for a card's parents, or `NO_PAIR` for a King.
_SIBLING_PLACES = 5  # A root's sibling: see `_SIBLING_PLACE`.
_HAS_SEAT = 2  # Whether a card has a seat now.
_HAS_SEAT_SOON = 2  # Whether three cards of the stock would give it one.
_PROSPECTS = 8  # A pair's prospect of a seat, in the survey.
_CHILD_PROSPECTS = 3  # Its children's prospect: at once, by a chain, or worse.
_EASES = 5  # How soon a card can move: see `Survey.ease`.
_CAN_MOVE_SOON = 2  # Whether it can move without a hidden card's help.
_DELAYS = 5  # What keeps a card from going home: see `Survey.delay`.

_DISTANCES = 4  # The cards that must go home before a card, up to three.
_ROOT_DISTANCES = 6  # The same, up to five.
_STOCK_DISTANCES = 3  # The same, halved, up to two.
_HIDDEN_BEFORE = 4  # How many of those cards are hidden, up to three.
_FEW_HIDDEN_BEFORE = 3  # The same, up to two.
_BLOCKED_BEFORE = 3  # How many of them are blocking, up to two.

_IS_FREE = 2  # Whether a face-up card offers a seat.
_CHILD_NEEDS = 5  # If so, its children that need one. If not, the delay of those on it.
_SIBLING_HELP = 5  # Its sibling is out of reach, face up, spare, spare but unseated, or hidden.
_HIDDEN_FOLLOWERS = 4  # The hidden cards among a root's children and the next of its suit.

_STOCK_PLACES = 24  # An undealt card's place in the order of drawing.
_GROUPS = 3  # Its group of three: the first, the second or a later one.
_SLOTS = 3  # Its place in that group.
_SHIFTS = 3  # The earlier groups whose top card can soon be played, up to two.
_IS_ON_MENU = 2  # Whether drawing reaches it.
_REACHES = 3  # Whether it is in reach, near or far.
_WANTS = 3  # It helps no deep root, helps one indirectly, or would seat one.

_row_numbers = count()


def _rows(size: int, *rest: int) -> list[Any]:
    """Returns a lookup with these dimensions, as nested lists of the next unused row numbers."""
    return [_rows(*rest) for _ in range(size)] if rest else list(islice(_row_numbers, size))


# The kinds of feature, in the order of their rows in a file of weights.
_HIDDEN = _rows(_DEPTHS, _HIDDEN_COUNTS)
_UNDEALT = _rows(_UNDEALT_COUNTS, _EMPTY_COUNTS)
_KINGS = _rows(_EMPTY_COUNTS, _ROOT_KINGS, _HIDDEN_KINGS, _UNDEALT_KINGS, _BOTTOM_COUNTS)
_PAIR_BY_PARENTS = _rows(_PAIR_PLACES, _PARENT_PLACES, _HAS_SEAT)
_PAIR_BY_RANK = _rows(_PAIR_PLACES, _RANKS, _HAS_SEAT_SOON)
_PAIR_BY_SUITS = _rows(_PAIR_PLACES, _PROSPECTS, _FEW_HIDDEN_BEFORE, _FEW_HIDDEN_BEFORE)
_CARD_BY_RANK = _rows(_PLACES, _RANKS, _HAS_SEAT, _HIDDEN_BEFORE)
_CARD_IN_SUIT = _rows(_PLACES, _DISTANCES, _HIDDEN_BEFORE, _BLOCKED_BEFORE, _HAS_SEAT_SOON)
_CARD_BY_CHILD = _rows(_FACE_UP_PLACES, _DELAYS, _IS_FREE, _CHILD_NEEDS, _SIBLING_HELP)
_ROOT_BY_RANK = _rows(_DEPTHS, _RANKS, _CAN_MOVE_SOON)
_ROOT_BY_PARENTS = _rows(_DEPTHS, _PARENT_PLACES, _HAS_SEAT)
_ROOT_IN_SUIT = _rows(_DEPTHS, _ROOT_DISTANCES, _HIDDEN_BEFORE)
_ROOT_BY_SIBLING = _rows(_DEPTHS, _EASES, _SIBLING_PLACES, _HIDDEN_FOLLOWERS)
_ROOT_BY_PROSPECT = _rows(_DEPTHS, _PROSPECTS, _HIDDEN_BEFORE, _CHILD_PROSPECTS)
_STOCK_BY_PLACE = _rows(_STOCK_PLACES, _EASES, _WANTS, _IS_ON_MENU)
_STOCK_BY_NEXT = _rows(_SLOTS, _SHIFTS, _EASES, _EASES, _EASES)
_STOCK_BY_USE = _rows(_SLOTS, _REACHES, _EASES, _WANTS, _STOCK_DISTANCES, _GROUPS)
ROWS = next(_row_numbers)

_SIBLING_PLACE = 0, 0, 1, 1, 2, 3, 4, 4
"""The survey's places in five groups: moved, a root, hidden, in reach, and out of reach."""


def features(known: Knowledge, node: Node) -> list[int]:
    """Returns the rows of the embedding that describe a node."""
    board, _ = node
    survey, waiting = Survey(known, node), known.waiting(board)
    depth = known.depths[waiting.bit_length() - 1] if waiting else 0
    return [
        _HIDDEN[depth][survey.hidden.bit_count()],
        _UNDEALT[survey.undealt.bit_count()][survey.empty],
        _kings(survey),
        *_pairs(survey),
        *_cards(survey),
        *_face_up(survey),
        *_roots(survey, known.depths),
        *_stock(survey),
    ]


def _kings(survey: Survey) -> int:
    roots, hidden, undealt = (
        (KINGS & cards).bit_count() for cards in (survey.roots, survey.hidden, survey.undealt)
    )
    bottoms = min((survey.roots ^ survey.deep).bit_count(), 3)
    row: int = _KINGS[survey.empty][min(roots, 2)][hidden][min(undealt, 2)][bottoms]
    return row


def _pairs(survey: Survey) -> Iterator[int]:
    pairs, places, before = survey.pairs, survey.places, survey.before
    unseen = [0] * len(places)
    for card, (_, hidden, _) in before.items():
        unseen[card] = hidden if hidden < 2 else 2
    for n in range(2, PAIRS):
        if pair := pairs[n]:
            card, other = 2 * n, 2 * n + 1
            yield _PAIR_BY_PARENTS[pair][pairs[ABOVE[n]]][survey.lands >> card & 1]
            yield _PAIR_BY_RANK[pair][card // RANK - 1][survey.soon >> card & 1]
            if (places[card], unseen[card]) < (places[other], unseen[other]):
                card, other = other, card
            yield _PAIR_BY_SUITS[pair][survey.prospects[n]][unseen[card]][unseen[other]]


def _cards(survey: Survey) -> Iterator[int]:
    places, lands, soon = survey.places, survey.lands, survey.soon
    for card, (distance, unseen, blocked) in survey.before.items():
        place = places[card] - 1
        yield _CARD_BY_RANK[place][card // RANK - 1][lands >> card & 1][unseen]
        distance = distance if distance < 3 else 3
        yield _CARD_IN_SUIT[place][distance][unseen][blocked][soon >> card & 1]


def _face_up(survey: Survey) -> Iterator[int]:
    """Describes a free card by the children that need it, and a covered one by their delay."""
    face_up, unseated = survey.roots | survey.loose, survey.hidden | survey.roots
    for card in members(face_up):
        first, sibling_bit = child(card) & ~1, BIT[sibling(card)]
        if is_free := survey.lands >> first & 1:
            need = (unseated >> first & 0b11).bit_count()
        else:
            need = min(map(survey.delay, members(survey.loose & 0b11 << first)))
        if sibling_bit & survey.spare:
            sibling_help = 2 + (survey.prospects[card // 2] > BY_CHAIN)
        else:
            sibling_help = 1 if sibling_bit & face_up else 4 if sibling_bit & survey.hidden else 0
        place = survey.places[card] - 1
        yield _CARD_BY_CHILD[place][survey.delay(card)][is_free][need][sibling_help]


def _roots(survey: Survey, depths: dict[int, int]) -> Iterator[int]:
    for card in members(survey.roots):
        depth, ease, (distance, unseen, _) = depths[card], survey.ease(card), survey.before[card]
        followers = (survey.hidden & (children(BIT[card]) | BIT[card + RANK])).bit_count()
        child_prospect = min(survey.prospects[child(card) // 2], 2)
        yield _ROOT_BY_RANK[depth][card // RANK - 1][ease < 3]
        yield _ROOT_BY_PARENTS[depth][survey.pairs[ABOVE[card // 2]]][survey.lands >> card & 1]
        yield _ROOT_IN_SUIT[depth][min(distance, 5)][unseen]
        yield _ROOT_BY_SIBLING[depth][ease][_SIBLING_PLACE[survey.places[sibling(card)]]][followers]
        yield _ROOT_BY_PROSPECT[depth][survey.prospects[card // 2]][unseen][child_prospect]


def _parents(cards: CardSet) -> CardSet:
    return children(cards) << 2 * RANK


def _stock(survey: Survey) -> Iterator[int]:
    """Describes draw three's stock, where playing a card shifts later ones into other groups."""
    deep, stranded = survey.deep, ~survey.lands & ~KINGS
    wanted = _parents(deep & stranded)
    useful = _parents(wanted & survey.undealt & stranded) | deep >> RANK | deep >> 2 * RANK
    eases, shifts = [*map(survey.ease, survey.stock), 0, 0], 0
    for place, card in enumerate(survey.stock):
        ease, second, third = eases[place : place + 3]
        group, slot = divmod(place, 3)
        want = 2 if BIT[card] & wanted else useful >> card & 1
        distance, _, _ = survey.before[card]
        reach, distance = survey.places[card] - IN_REACH, min(distance // 2, 2)
        yield _STOCK_BY_PLACE[place][ease][want][survey.menu >> card & 1]
        yield _STOCK_BY_NEXT[slot][shifts][ease][second][third]
        yield _STOCK_BY_USE[slot][reach][second][want][distance][min(group, 2)]
        shifts += slot == 2 and ease < 3 and shifts < 2
