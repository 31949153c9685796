"""Klondike, explained to the player."""

from solitaire.mode import Help

HELP = Help(
    goal="Build down in alternating colours. Send each suit home, Ace to King.",
    rules=(
        "Move all 52 cards to the four foundations. Any Ace starts an empty foundation, which "
        "then climbs in that suit to the King.",
        "In the seven columns, cards go down by rank in alternating colours: a red 6 on a black 7. "
        "A face-up card moves together with the cards on it, and a hidden card turns up as soon "
        "as it is uncovered.",
        "Out of moves? Draw from the stock. Only the top card of the waste plays. When the stock "
        "is empty, turn the waste over and go through it again, as often as you like.",
        "A foundation’s top card may come back down to a column.",
    ),
    controls=("Tap the stock to draw, or to turn the waste over.",),
    tips=(
        "Turn hidden cards up first, and start with the columns that hide the most.",
        "Aces and twos can always go home. Think twice about middle cards: a red 6 may still be "
        "needed to hold a black 5.",
        "Empty a column only when a King is waiting for it. With a choice of Kings, take the one "
        "that suits the Queens and Jacks in sight.",
        "In draw three, playing a card from the waste regroups the cards behind it, so the next "
        "pass shows new ones.",
        "Undo is free, so try things. A hint is a useful move, and need not be the best one.",
    ),
    questions=(
        (
            "Can every deal be won?",
            "No. Even with every card known, about 9 random deals in 10 can be won in draw one, "
            "and about 8 in 10 in draw three.",
        ),
        (
            "How do the modes differ?",
            "Draw one turns a single card, so every stock card comes within reach. Draw three "
            "turns three at a time and only the last one plays, which is harder.",
        ),
        (
            "What can go in an empty column?",
            "Only a King, alone or at the head of a run.",
        ),
        (
            "When does Auto-complete appear?",
            "Once no card is hidden and the stock and waste are both empty. From there the game "
            "cannot be lost.",
        ),
        (
            "How does scoring work?",
            "Turn it on in Settings. A card sent home earns 10, a card from the waste to a column "
            "5, and a hidden card turned up 5. Taking a card back from a foundation costs 15. "
            "Turning the waste over costs 100 in draw one and 20 in draw three, but never takes "
            "you below zero. Moves between columns earn nothing, and Undo takes points back.",
        ),
    ),
)
