"""Deals for a first visit, each with the views that its likeliest moves lead to."""

import json
from collections import deque
from collections.abc import Iterator

from solitaire.api import Engine
from solitaire.api.protocol.requests import StartRequest
from solitaire.api.protocol.static import PreparedView
from solitaire.api.protocol.views import View
from solitaire.core.mode import Mode
from solitaire.games import all_modes

DEALS, OTHER_DEALS = 16, 5
"""How many deals are prepared for the mode that the app opens in, and for each other mode."""
LINES = 48
"""How many lines of moves are followed in each deal, the shortest first."""


def prepared_deals(mode: Mode) -> list[int]:
    """Returns the numbers of the deals to prepare, which are Easy ones if the mode has any."""
    count = DEALS if mode is next(iter(all_modes().values())) else OTHER_DEALS
    return list(mode.listed("easy") or range(1, count + 1))[:count]


def prepare(mode: Mode, deal: int) -> list[PreparedView]:
    """Returns the deal's own view, and then the views that its likeliest moves lead to."""
    prepared: list[PreparedView] = []
    places: dict[str, int] = {}
    due: deque[tuple[list[str], dict[str, int]]] = deque([([], {})])
    followed = 0
    while due:
        line, ways_here = due.popleft()
        if followed >= LINES and len(line) > 1:
            break
        view, followed = _view_after(mode, deal, line), followed + 1
        # Moves in another order often lead to the same view.
        place = places.setdefault(json.dumps(view), len(prepared))
        if line:
            ways_here[line[-1]] = place
        if place == len(prepared):
            prepared.append({"view": view, "next": {}})
            moves = _moves(view, is_every=not line)
            due.extend(([*line, move], prepared[place]["next"]) for move in moves)
    return prepared


def _view_after(mode: Mode, deal: int, line: list[str]) -> View:
    request: StartRequest = {
        "op": "start",
        "now": 0,
        "today": "2000-01-01",
        "stored": {},
        "seed": 0,
        "opening": {
            "id": "0-0",
            "mode": mode.name,
            "deal": deal,
            "steps": line,
            "unchecked": [],
            "clock": 0,
            "played": 0,
        },
    }
    view: View = json.loads(Engine().handle(json.dumps(request)))["view"]
    return view


def _moves(view: View, is_every: bool) -> Iterator[str]:
    """Yields every legal move if `is_every`, and otherwise those that taps make."""
    yield from view["actions"]
    for pile in view["piles"]:
        if "tap" in pile and pile["tap"]["move"] not in view["actions"]:
            yield pile["tap"]["move"]
        for card in pile["cards"]:
            for target, move in card.get("drops", {}).items():
                if (
                    is_every
                    or target == card.get("tap")
                    or ("pairs" in card and move.endswith(target))
                ):
                    yield move
