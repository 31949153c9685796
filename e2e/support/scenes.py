"""Positions that several tests of the page start from, as the arguments of `Tab.open`."""

from tests.support.games import SPOILED, hinted_game, until_finish

PHONE = (390, 844)
KLONDIKE_WIN = hinted_game("klondike-1", 5)

FRESH = ("klondike-1", 5)
MIDWAY = (*FRESH, KLONDIKE_WIN[:60])
CAN_FINISH = (*FRESH, until_finish(*FRESH))
LAST_CARD = (*FRESH, KLONDIKE_WIN[:-1])
"""A game whose last card lies on t6."""
LONE_KING = (*FRESH, KLONDIKE_WIN[:39])
"""A game with a lone King on t2, and t1 empty."""
CROSSING = ("crescent-5", 6, hinted_game("crescent-5", 6)[:38])
"""A game in which the clubs have met, and kC has more than seven cards that can cross."""
STUCK = {mode: (mode, deal, hinted_game(mode, deal)) for mode, deal in SPOILED.items()}
