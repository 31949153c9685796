"""Crescent's principles."""

from solitaire.core.claims import Principle
from solitaire.core.messages import Message
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.crescent.contrasts import leaving, shifting, stacking

PRINCIPLES = (
    Principle(
        "crescent.finish",
        Message("crescent.principle.finish", "Finish before you shift"),
        Message(
            "crescent.principle.finish_teaching",
            "Before each shift, find the cards that the foundations need, and try to dig them out. "
            "Shifts are few, and each one covers cards that you could have played.",
        ),
        Diagram(
            Sketch(({"aH": "AH 2H"}, {"t1": "JC 3H 8S", "t2": "4D 9S"}), redeals=1),
            "t1-t2",
            Message(
                "crescent.principle.finish_diagram",
                "The 8 goes onto the 9 and frees the 3 of hearts. A shift would cover both spades.",
            ),
        ),
        shifting.finish,
    ),
    Principle(
        "crescent.prepare",
        Message("crescent.principle.prepare", "Prepare for the shift"),
        Message(
            "crescent.principle.prepare_teaching",
            "A shift lays each pile’s lowest card on its top card, so look at both ends first. Get "
            "the cards that you will soon want to the top of piles whose lowest card can move on.",
        ),
        Diagram(
            Sketch(({"t1": "4D JC 6S", "t2": "5S QH 7S"},), redeals=1),
            "t1-t2",
            Message(
                "crescent.principle.prepare_diagram",
                "The 6 goes onto the 7, where the shift will lay the 5 on it and make a run.",
            ),
        ),
        shifting.prepare,
    ),
    Principle(
        "crescent.crossing",
        Message("crescent.principle.crossing", "Spend the crossing well"),
        Message(
            "crescent.principle.crossing_teaching",
            "When a suit’s foundations meet, their crossing admits any one card, and is then "
            "spent. Give it to the card that is most in the way, not to the first that fits.",
        ),
        Diagram(
            Sketch(
                (
                    {"aS": "AS 2S 3S 4S 5S 6S", "kS": "KS QS JS TS 9S 8S 7S", "aH": "AH"},
                    {"t1": "JD 6S", "t2": "3H 2H 8S"},
                )
            ),
            "kS-aS",
            Message(
                "crescent.principle.crossing_diagram",
                "The 6 would fit at once, but the 8 blocks two hearts. The 7 crosses to let it in.",
            ),
        ),
        leaving.crossing,
    ),
    Principle(
        "crescent.twin",
        Message("crescent.principle.twin", "Choose the right twin"),
        Message(
            "crescent.principle.twin_teaching",
            "Until a suit’s foundations meet, only one of each pair of twins can go home. Find the "
            "other twin before you play one, and send the one that blocks more.",
        ),
        Diagram(
            Sketch(({"aD": "AD 2D 3D", "aC": "AC"}, {"t1": "9S 4D", "t2": "3C 2C 4D"})),
            "t2-aD",
            Message(
                "crescent.principle.twin_diagram",
                "Either 4 can go home, but only this one frees two clubs.",
            ),
        ),
        leaving.twin,
    ),
    Principle(
        "crescent.pile",
        Message("crescent.principle.pile", "Keep a pile alive"),
        Message(
            "crescent.principle.pile_teaching",
            "An emptied pile is closed for good. Its last card blocks nothing and gives other "
            "cards a place to go, so leave it until moving it gains something.",
        ),
        Diagram(
            Sketch(({"aC": "AC 2C 3C 4C", "aD": "AD"}, {"t1": "5C", "t2": "9H 2D 4C"})),
            "t2-t1",
            Message(
                "crescent.principle.pile_diagram",
                "The 5 could go home, but its pile would close. Left there, it takes the 4.",
            ),
        ),
        leaving.last_card,
    ),
    Principle(
        "crescent.stone",
        Message("crescent.principle.stone", "Use a card before it goes home"),
        Message(
            "crescent.principle.stone_teaching",
            "A card that has gone home is no longer a place for its neighbours. Before you send "
            "it, see whether one of them is in the way somewhere and could move onto it.",
        ),
        Diagram(
            Sketch(({"kH": "KH QH JH", "aS": "AS"}, {"t1": "4C TH", "t2": "7D 2S JH"})),
            "t2-t1",
            Message(
                "crescent.principle.stone_diagram",
                "The 10 could go home, but first it takes the Jack, which frees the 2 of spades.",
            ),
        ),
        leaving.stepping_stone,
    ),
    Principle(
        "crescent.direction",
        Message("crescent.principle.direction", "Stack the right way round"),
        Message(
            "crescent.principle.direction_teaching",
            "Neighbours stack either way, and a run turns over when it moves. Choose the way that "
            "uncovers the more useful card, or that leaves on top the card that goes home first.",
        ),
        Diagram(
            Sketch(({"aD": "AD 2D"}, {"t1": "QC 8S", "t2": "JH 3D 9S"})),
            "t2-t1",
            Message(
                "crescent.principle.direction_diagram",
                "The 9 onto the 8 frees the 3 of diamonds. The 8 onto the 9 would bury it.",
            ),
        ),
        stacking.direction,
    ),
    Principle(
        "crescent.cover",
        Message("crescent.principle.cover", "Look before you cover"),
        Message(
            "crescent.principle.cover_teaching",
            "A card that you cover can neither move nor take another card. Before you stack on "
            "it, see whether it has a better use.",
        ),
        Diagram(
            Sketch(({"aH": "AH"}, {"t1": "QD 6C", "t2": "9S 7C", "t3": "JS 2H 8C"})),
            "t3-t2",
            Message(
                "crescent.principle.cover_diagram",
                "The 7 can take the 6 or the 8, but not both. The 8 frees the 2 of hearts.",
            ),
        ),
        stacking.cover,
    ),
)
