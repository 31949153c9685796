"""Games to test with, worked out by the instant hint from numbered deals."""

import json
from functools import cache
from pathlib import Path

from solitaire.core.cards import DECK, parse_pile
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.games import find_mode

DATA = Path(__file__).parents[1] / "data"


def start_of(mode, deal):
    rules = find_mode(mode).rules
    return rules.set_up(rules.deal(deal))


def winnable_deal(mode):
    return {"vegas-1": 9, "vegas-3": 3, "pyramid": 5}.get(mode, 7)


@cache
def hinted_game(mode, deal):
    """Returns the moves that following the instant hint makes, until it has none."""
    advisor, position, moves = find_mode(mode).advisor, start_of(mode, deal), []
    seen = set()
    while line := complete(advisor.hint(position)):
        assert position.key() not in seen, f"hints loop in {mode} deal {deal}"
        seen.add(position.key())
        position = advisor.rules.play(position, line[0])
        moves.append(str(line[0]))
    return tuple(moves)


def until_finish(mode, deal):
    """Returns a won game's moves, up to where Auto-complete is first offered."""
    advisor, moves = find_mode(mode).advisor, hinted_game(mode, deal)
    positions = advisor.rules.replay(start_of(mode, deal), moves)
    return moves[
        : next(n for n, position in enumerate(positions) if complete(advisor.finish(position)))
    ]


def ends(move):
    """Returns the source and the target of a move in notation. An action's target is empty."""
    return str(move).partition("x")[0].partition("-")[::2]


def legal(rules, position):
    return [str(move) for move in rules.legal_moves(position)]


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def laid_out(mode, redeals=0, hidden=None, **piles):
    """Returns a position with just these cards. Crescent's other foundations are complete."""
    start = start_of(mode, 1)
    cards = {name: parse_pile(piles.get(name, "")) for name in start.piles}
    for name in find_mode(mode).rules.foundations:
        if name[0] in "ak" and name not in piles:
            suit = tuple(card for card in DECK if card.suit.letter == name[1])
            cards[name] = suit if name[0] == "a" else suit[::-1]
    hidden = dict.fromkeys(start.hidden, 0) | (hidden or {})
    return Position.of(start.roles, cards, hidden, redeals, is_stock_open=start.is_stock_open)


def run_of(suit, ranks):
    return " ".join(rank + suit for rank in ranks)


# Numbered deals that the instant hint wins, and that it leads into a dead end.
WON = {
    "klondike-1": 5,
    "klondike-3": 3,
    "crescent-5": 6,
    "vegas-1": 69,
    "vegas-3": 405408742,
    "freecell": 3,
}
SPOILED = {"klondike-1": 7, "crescent-3": 1}
