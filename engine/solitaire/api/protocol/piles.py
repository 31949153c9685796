"""The cards and piles as the page shows them."""

from typing import NotRequired, TypedDict

from solitaire.core.table import Crossing


class Card(TypedDict):
    id: int
    """The card's place in the deal, which tells twins apart and gives away no face."""
    face: NotRequired[str]
    """The rank and suit, which are absent while the card lies face down."""
    isHidden: NotRequired[bool]
    """The card is face down in the game, and a review has revealed it."""
    isInRun: NotRequired[bool]
    """The card is covered in a shaded pile, but can be lifted with the cards on it."""
    drops: NotRequired[dict[str, str]]
    """The move for each target, best first. It is absent if the card cannot be lifted."""
    tap: NotRequired[str]
    """The target that a tap sends the card to."""
    pairs: NotRequired[str]
    """The pile that the card leaves for with a partner, which is the top card of any target."""


class PileTap(TypedDict):
    move: str
    piles: dict[str, list[int]]
    """The piles that the move would change, as it would leave them."""


class Pile(TypedDict):
    name: str
    cards: list[Card]
    tap: NotRequired[PileTap]
    wants: NotRequired[str]
    """The face of the one card that the pile takes next."""
    wanted: NotRequired[list[int]]
    """The cards with that face that are in sight and not yet home."""
    meets: NotRequired[str]
    """The pile that this one trades cards with while their crossing is open."""
    crossing: NotRequired[Crossing]
    passes: NotRequired[int]
    """The number of times that the pile can still be refilled, where that is limited."""
    run: NotRequired[int]
    """The number of cards that the pile has taken in a row."""
    after: NotRequired[dict[str, list[int]]]
    """The pile's cards after each move that has a button, if that move would change them."""


class StockCard(TypedDict):
    face: str | None
    """It is null for a card that the player has not seen."""
    isInReach: bool
    """Drawing alone brings it to the top of the waste."""
    isOnTop: bool
    isMarked: bool


class Pointer(TypedDict):
    """The parts to highlight for a move: a card and its target, or else its pile or button."""

    move: str
    card: NotRequired[int]
    target: NotRequired[str]
