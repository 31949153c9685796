"""A position as the page shows it, complete enough that handling cards never waits for Python."""

from functools import lru_cache, partial

from solitaire.api.reports import tallies
from solitaire.cards import Card
from solitaire.coach.coach import Coach
from solitaire.coach.review import Review
from solitaire.jsondata import Json
from solitaire.mode import Mode
from solitaire.player import Player
from solitaire.position import Move, Position, ends
from solitaire.rules import Deal
from solitaire.session import Session


class CardIds:
    """A card's id is its place in the deal, which tells twins apart and gives away no face."""

    def __init__(self, dealt: Position) -> None:
        cards = [card for pile in dealt.piles.values() for card in pile]
        self._places = {(card, card.deck): place for place, card in enumerate(cards)}

    def __getitem__(self, card: Card) -> int:
        return self._places[card, card.deck]


@lru_cache(maxsize=2)
def card_ids(mode: Mode, deal: Deal) -> CardIds:
    return CardIds(mode.rules.set_up(deal))


def _piles(mode: Mode, ids: CardIds, position: Position) -> dict[str, Json]:
    piles: dict[str, Json] = {}
    for info in mode.table.piles:
        down = position.face_down(info.name)
        cards = [
            {"id": ids[card], "face": str(card)} if depth >= down else {"id": ids[card]}
            for depth, card in enumerate(position.piles[info.name])
        ]
        piles[info.name] = {"name": info.name, "cards": cards}
    return piles


def _playable_piles(mode: Mode, ids: CardIds, position: Position, legal: list[Move]) -> list[Json]:
    """Each card that can be lifted has `drops`: the move for each target, best first."""
    rules, piles = mode.rules, _piles(mode, ids, position)
    for name, pile in piles.items():
        for card in pile["cards"][len(pile["cards"]) - rules.lifts(position, name) :]:
            card["drops"] = {}
    for move in sorted(legal, key=partial(mode.advisor.merit, position), reverse=True):
        source, target = ends(move)
        if target:
            count = len(rules.carried(position, move))
            piles[source]["cards"][-count].setdefault("drops", {})[target] = move
    for info in mode.table.piles:
        if info.tap in legal:
            after = rules.apply(position, info.tap)
            changed = {
                name: [ids[card] for card in cards]
                for name, cards in after.piles.items()
                if cards != position.piles[name]
            }
            piles[info.name]["tap"] = {"move": info.tap, "piles": changed}
    return list(piles.values())


def pointer(mode: Mode, deal: Deal, position: Position, move: Move) -> Json:
    """What to light up for a move: a card and its target, or else the move's pile or button."""
    cards = mode.rules.carried(position, move)
    if not cards:
        return {"move": move}
    return {"move": move, "card": card_ids(mode, deal)[cards[0]], "target": ends(move)[1]}


def game_view(player: Player, coach: Coach) -> Json:
    game, settings = coach.game, player.settings
    mode, position = game.mode, game.position
    legal = list(game.rules.legal_moves(position))
    verdict = (coach.verdict or "thinking") if settings["verdict"] and not game.is_won else None
    return {
        "revision": game.revision,
        "game": str(game.id),
        "mode": mode.name,
        "deal": game.deal.number,
        "daily": game.daily and game.daily.isoformat(),
        "grade": game.grade,
        "counts": game.counts,
        "piles": _playable_piles(mode, card_ids(mode, game.deal), position, legal),
        "actions": [action.move for action in mode.table.actions if action.move in legal],
        "redeals": position.redeals,
        "moves": game.count,
        "score": game.score if mode.scored and settings["scoring"] else None,
        "clock": game.clock,
        "clockRuns": game.clock_runs,
        "canUndo": game.count > 0,
        "canRedo": game.can_redo,
        "canFinish": bool(coach.finish.result) if coach.finish.done else None,
        "atStake": game.is_at_stake,
        "stuck": coach.is_stuck,
        "verdict": verdict,
        "newcomer": not (game.started or game.count or game.grade or game.daily)
        and player.ledger(mode).is_empty,
        "result": _result(player, game) if game.is_won else None,
        "settings": settings,
    }


def _result(player: Player, game: Session) -> Json:
    win = game.win
    is_first = bool(win and (win.ms, win.moves) == (game.clock, game.count))
    return {
        "bySolver": game.shown,
        "counted": is_first and game.counts,
        "unaided": is_first and bool(win and win.unaided),
        "bestTime": is_first and bool(win and win.best_time),
        "fewestMoves": is_first and bool(win and win.fewest_moves),
        "tallies": tallies(player.ledger(game.mode)),
    }


def review_view(review: Review, is_current: bool) -> Json:
    """What a review lays over the game's own view."""
    mode, deal, moves = review.record
    timeline, better = review.timeline, review.better_move
    return {
        "mode": mode.name,
        "piles": list(_piles(mode, card_ids(mode, deal), review.position).values()),
        "review": {
            "index": review.index,
            "moves": len(moves),
            "lastWinnable": timeline.last_winnable,
            "firstLost": timeline.first_lost,
            "losingMove": timeline.losing_move,
            "caption": review.caption,
            "better": better and pointer(mode, deal, review.position, better),
            "canResume": is_current,
        },
    }
