"""Crescent, explained to the player."""

from solitaire.mode import Help

HELP = Help(
    goal="Build each suit up from A and down from K. Stack same-suit neighbours to dig.",
    rules=(
        "Move all the cards of two decks to the eight foundations in the middle. Each suit has "
        "two: the one marked A climbs from Ace to King, and the one marked K descends from King "
        "to Ace.",
        "Only the top card of a pile moves: the right-most one. It can go to a foundation, or "
        "onto another pile’s top card of the same suit that is one rank higher or lower. On the "
        "piles, King and Ace are neighbours.",
        "When a suit’s two foundations meet, say at 6 and 7, their top cards may cross from one "
        "to the other, again and again. That makes room for any card of the suit.",
        "Out of moves? Shift brings the lowest card of every pile to the top. You have only a "
        "few shifts.",
    ),
    controls=("Press and hold a crowded pile to spread it out.",),
    tips=(
        "Runs can be reversed. Move 5, 6, 7 to another pile one by one, and the card you need may "
        "end up on top.",
        "Shift last. It covers every top card, so it can bury one that you could have played.",
        "An emptied pile is gone for good, so a pile’s last card should be going home.",
        "Each card has two foundations to try. Look at both the A and the K of its suit.",
        "Undo is free, so try things. A hint is a useful move, and need not be the best one.",
    ),
    questions=(
        (
            "Can every deal be won?",
            "Nearly: at least 97 random deals in 100 with three shifts, and more with five. "
            "Finding the way is the hard part.",
        ),
        (
            "How do the modes differ?",
            "Only in the number of shifts: three, or five for an easier game.",
        ),
        (
            "What does Shift do?",
            "In all piles at once, the lowest card becomes the top card. It counts as one move, "
            "and undoing it gives the shift back.",
        ),
        (
            "What can go on an empty pile?",
            "Nothing, ever. Nor does a card come back from a foundation to a pile.",
        ),
        (
            "When does Auto-complete appear?",
            "When moves to and between the foundations are known to win, without a shift.",
        ),
    ),
)
