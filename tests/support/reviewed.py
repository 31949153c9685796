"""Lost games whose reviews are known, each as a mode, a deal and its moves."""


def _game(mode, deal, moves):
    return mode, deal, moves.split()


TOO_SOON = _game(
    "klondike-3",
    630516881,
    "draw draw draw w-f1 w-t6 w-f2 t6-f2 draw draw draw draw w-f3 w-t2 w-t2 draw draw draw w-f3 "
    "w-t4 w-f2 t3-t4 draw draw draw draw draw",
)
"""Move 20 takes the 3 of spades from the waste. Seven draws would have brought the 8 of clubs."""
TWO_MISTAKES = _game(
    "klondike-3",
    116153389,
    "t2-t6 t4-t6 t4-f1 t5-t1 t5-t4 t3-t5 t5-t3 draw w-t2 draw w-t1 w-f1 w-t6 w-f1 w-t1 draw draw "
    "draw w-f2 w-t3 t7-t3 t7-t6 t7-t1 w-t7 draw draw w-t5 draw draw draw draw draw draw",
)
"""Move 24 loses. Move 15 is a mistake too, but no win is known after its better move."""
BAD_LUCK = _game(
    "klondike-1",
    93714380,
    "t7-f1 t2-t5 t3-t5 t4-t6 draw w-t5 t2-t5 t3-t2 draw w-t1 draw draw w-t5 t6-t5 t5-t6",
)
"""Move 7 is a mistake, but the game can be won until move 14, which is only unlucky."""
LEFT_OPEN = _game("spider-4", 1, "draw draw draw")
"""A first look leaves its verdict open, and a second marks no further move."""
