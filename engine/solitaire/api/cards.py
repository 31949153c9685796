"""Views of positions and moves, complete enough that the page handles cards without waiting."""

from collections.abc import Container
from functools import lru_cache, partial
from itertools import permutations

from solitaire.api.protocol import piles as shown
from solitaire.core.cards import Card, Pile
from solitaire.core.mode import Mode
from solitaire.core.moves import Move
from solitaire.core.position import Position, Role
from solitaire.core.rules import Deal
from solitaire.core.stock import stock_order


class CardViews:
    """Makes the views of one deal or sketch. A card's id is its place in the starting position."""

    def __init__(self, mode: Mode, start: Position) -> None:
        self._mode = mode
        cards = [card for pile in start.piles.values() for card in pile]
        self._ids: dict[tuple[Card, int], int] = {(c, c.deck): n for n, c in enumerate(cards)}

    def ids(self, cards: Pile) -> list[int]:
        return [self._ids[card, card.deck] for card in cards]

    def piles(self, position: Position) -> list[shown.Pile]:
        """Returns the piles for display only, without their cards' drops and taps."""
        piles = {info.name: self._pile(position, info.name) for info in self._mode.table.piles}
        for name in [info.name for info in self._mode.table.piles if info.shaded]:
            cards = piles[name]["cards"]
            for card in cards[len(cards) - self._mode.rules.lifts(position, name) : -1]:
                card["isInRun"] = True
        self._add_notes(position, piles)
        return list(piles.values())

    def playable_piles(
        self, position: Position, legal: list[Move], hint: Move | None = None
    ) -> list[shown.Pile]:
        rules, advisor = self._mode.rules, self._mode.advisor
        piles = {pile["name"]: pile for pile in self.piles(position)}
        for name, pile in piles.items():
            for card in pile["cards"][len(pile["cards"]) - rules.lifts(position, name) :]:
                card["drops"] = {}
        for move in sorted(legal, key=partial(advisor.merit, position), reverse=True):
            if move.discard:
                for own, other in permutations((move.source, move.target)):
                    piles[own]["cards"][-1]["drops"][other] = str(move)
            elif move.target:
                card = piles[move.source]["cards"][-move.count]
                card.setdefault("drops", {})[move.target] = str(move)
                if move == hint or not ("tap" in card or advisor.is_pointless(position, move)):
                    card["tap"] = move.target
        self._mark_pairs(position, piles)
        for info in self._mode.table.piles:
            if info.tap and info.tap in legal:
                changed = self._changed_by(position, info.tap)
                piles[info.name]["tap"] = {"move": str(info.tap), "piles": changed}
        for action in self._mode.table.actions:
            if action.icon and action.move in legal:
                for name, ids in self._changed_by(position, action.move).items():
                    piles[name].setdefault("after", {})[str(action.move)] = ids
        return list(piles.values())

    def _mark_pairs(self, position: Position, piles: dict[str, shown.Pile]) -> None:
        """Marks covered cards too, since one may be tapped before the engine has seen it freed."""
        if not (pairs := self._mode.table.pairs):
            return
        for name, pile in piles.items():
            for view, card in zip(pile["cards"], position.piles[name], strict=True):
                if "face" in view and (discard := pairs(card)) not in ("", name):
                    view["pairs"] = discard

    def actions(self, legal: list[Move]) -> list[str]:
        return [str(action.move) for action in self._mode.table.actions if action.move in legal]

    def pointer(self, position: Position, move: Move) -> shown.Pointer:
        moved = self.ids(self._mode.rules.effect(position, move).moved)
        if not moved:
            return {"move": str(move)}
        card = moved[-1] if move.discard else moved[0]
        return {"move": str(move), "card": card, "target": move.target}

    def stock(
        self, position: Position, marked: Pile = (), unseen: Container[tuple[Card, int]] = ()
    ) -> list[list[shown.StockCard]] | None:
        """Returns the waste and the stock draw by draw, or None if their order is secret."""
        if not (order := stock_order(self._mode.rules, position)):
            return None
        return [
            [
                {
                    "face": None if (card, card.deck) in unseen else repr(card),
                    "isInReach": card in order.in_reach,
                    "isOnTop": card == order.top,
                    "isMarked": card in marked,
                }
                for card in draw
            ]
            for draw in order.draws
        ]

    def _changed_by(self, position: Position, move: Move) -> dict[str, list[int]]:
        after = self._mode.rules.apply(position, move).piles
        return {n: self.ids(after[n]) for n in after if after[n] != position.piles[n]}

    def _add_notes(self, position: Position, piles: dict[str, shown.Pile]) -> None:
        wanted: dict[str, list[int]] = {}
        for name, note in self._mode.table.notes(position).items():
            wants, meets, crossing, passes, run = note
            if wants:
                piles[name]["wants"] = repr(wants)
                piles[name]["wanted"] = wanted.setdefault(repr(wants), [])
            if crossing:
                piles[name].update({"meets": meets, "crossing": crossing})
            if passes is not None:
                piles[name]["passes"] = passes
            if run:
                piles[name]["run"] = run
        for name in self._mode.rules.piles_in(Role.COLUMN, Role.CELL) if wanted else ():
            for card in piles[name]["cards"]:
                if card.get("face") in wanted:
                    wanted[card["face"]].append(card["id"])

    def _pile(self, position: Position, name: str) -> shown.Pile:
        down, ids = position.face_down(name), self._ids
        cards: list[shown.Card] = [
            {"id": ids[card, card.deck], "face": repr(card)}
            if depth >= down
            else {"id": ids[card, card.deck]}
            for depth, card in enumerate(position.piles[name])
        ]
        return {"name": name, "cards": cards}


@lru_cache(maxsize=2)
def card_views(mode: Mode, deal: Deal) -> CardViews:
    return CardViews(mode, mode.rules.set_up(deal))
