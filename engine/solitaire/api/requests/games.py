"""Putting another game on the table, giving one up, and sharing the one that is there."""

from datetime import date

from solitaire.api.cards import CardViews
from solitaire.api.protocol.parked import ParkedGame, Unfinished
from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import NewGameRequest
from solitaire.api.requests.past_results import against_challenge
from solitaire.core.messages import InputError, Message, Text, sentences
from solitaire.core.mode import Mode
from solitaire.formats.days import parse_day
from solitaire.formats.jsondata import compact
from solitaire.formats.layouts import layout_text, read_layout
from solitaire.formats.links import link_to, parse_challenge, parse_link
from solitaire.formats.records import Record
from solitaire.formats.saves import Challenge, Save, Standing
from solitaire.games import all_modes
from solitaire.player import visits
from solitaire.player.daily import daily_deal
from solitaire.player.game import OpenGame
from solitaire.player.player import Player
from solitaire.player.shelf import MOST_UNFINISHED
from solitaire.player.statistics import earned_by

LISTED_AT_ONCE = 8
_SOLVER_PLAYED = Message(
    "visit.solver_played", "The solver has played in this game. Give it up to try the deal afresh."
)


def cost_of_ending(player: Player, save: Save) -> Text | None:
    """Returns the warning to give before this game is given up, or None if nothing is at stake."""
    if not save.is_unfinished:
        return None
    if save.is_typed:
        return Message("ending.typed", "This ends the layout that you entered, and it is not kept.")
    if not save.counts:
        return Message(
            "ending.practice", "This ends a practice game, which counts in no statistic."
        )
    is_loss = player.is_loss(save)
    if not is_loss and player.shelf.rivals(save):
        return Message(
            "ending.branch",
            "This ends one of two ways that the game has gone. It does not count as a loss.",
        )
    if not is_loss:
        return Message("ending.counted", "This ends a game whose result is already counted.")
    if stake := save.mode.rules.stake:
        is_on_table = player.is_on_table(save)
        return Message(
            "ending.score",
            "Giving this game up counts as a loss, and its score of {score} goes into your total.",
            score=(player.game.earned if is_on_table else earned_by(save)) - stake,
        )
    if streak := player.statistics[save.mode].streak.current:
        return Message(
            "ending.streak",
            "Giving this game up counts as a loss, and ends your streak of {n}.",
            n=streak,
        )
    return Message("ending.loss", "Giving this game up counts as a loss.")


def _question(player: Player, ending: str | None, save: Save, reason: Text = "") -> Reply:
    """Returns a question for the player, unless nothing is at stake or `ending` agrees."""
    cost = cost_of_ending(player, save)
    if cost and ending != save.key:
        return {"confirm": {"reason": reason, "cost": cost, "ending": save.key}}
    return {}


def new_game(player: Player, request: NewGameRequest) -> Reply:
    save = player.game.to_save()
    if not (question := _question(player, request.get("ending"), save)):
        if "deals" in request:
            player.preferences.choose("deals", request["deals"])
        player.give_up(save)
        player.deal_anew(save.mode)
    return question


def give_up(player: Player, key: str, ending: str | None) -> Reply:
    save = player.shelf.get(key)
    if not save:
        return {}
    if question := _question(player, ending, save):
        return question
    player.give_up(save)
    if key == player.game.key:
        way_back = player.way_back
        if way_back and player.shelf.open(way_back):
            player.resume(way_back)
        else:
            player.deal_anew(save.mode)
    return {}


def go_back(player: Player) -> Reply:
    if key := player.way_back:
        player.resume(key)
    return {}


def _visit(
    player: Player,
    ending: str | None,
    record: Record,
    day: date | None = None,
    challenge: Challenge | None = None,
) -> Reply:
    """Opens a record's game. If the list of unfinished games is full, asks to end the oldest."""
    if len(player.store.keys("game.")) >= MOST_UNFINISHED and not visits.game_for(player, record):
        unfinished = player.shelf.unfinished()
        if len(unfinished) >= MOST_UNFINISHED:
            oldest = next(save for save in reversed(unfinished) if not player.is_on_table(save))
            reason = Message(
                "ending.list_full",
                "You have {n} unfinished games, and the list is full. To make room, you can give "
                "up the oldest: {mode}, deal {deal}, at move {moves}.",
                n=len(unfinished),
                mode=oldest.mode.title,
                deal=oldest.deal.number or "–",
                moves=len(oldest.moves),
            )
            if question := _question(player, ending, oldest, reason):
                return question
            player.give_up(oldest)
    visits.visit(player, record, day, challenge)
    standing = player.game.standing
    return (
        {"note": _SOLVER_PLAYED} if standing.shown and standing.counts and not standing.win else {}
    )


def cannot_open(error: InputError) -> InputError:
    return InputError(Message("link.refused", "That cannot be opened: {cause}.", cause=error.text))


def open_link(player: Player, link: str, usual_mode: Mode, ending: str | None = None) -> Reply:
    try:
        target = parse_link(link, usual_mode)
    except InputError as error:
        raise cannot_open(error) from None
    if not isinstance(target, Record):
        player.turn_to(target)
        return {}
    challenge = None if target.moves else parse_challenge(link)
    reply = _visit(player, ending, target, challenge=challenge)
    if (
        challenge
        and "confirm" not in reply
        and (result := against_challenge(player, target, challenge))
    ):
        reply["result"] = result
    return reply


def open_layout(player: Player, text: str, mode: Mode, ending: str | None) -> Reply:
    try:
        record = read_layout(mode, text).record
    except InputError as error:
        raise cannot_open(error) from None
    return _visit(player, ending, record)


def preview_layout(text: str, mode: Mode) -> Reply:
    record, remarks = read_layout(mode, text)
    piles = CardViews(mode, mode.rules.set_up(record.deal)).piles(record.positions()[-1])
    return {"reading": {"piles": piles, "remarks": list(remarks)}}


def daily(player: Player, mode: Mode, text: str | None, ending: str | None) -> Reply:
    day = parse_day(text) if text else player.today
    if day > player.today:
        raise InputError(Message("daily.still_to_come", "That day’s deal is still to come."))
    record = Record(mode, mode.rules.deal(daily_deal(mode, day)))
    game = player.game.to_save()
    is_same_deal = (game.mode, game.deal) == (record.mode, record.deal)
    if ending == game.key and game.standing.shown and is_same_deal:
        player.give_up(game)
        player.deal(record, Standing(is_chosen=True))
        player.bookmark()
    reply = _visit(player, ending, record, day)
    game = player.game.to_save()
    # A day's deal may be tried afresh, but not beside a game of it that counts.
    if "note" in reply and (cost := cost_of_ending(player, game)):
        question = sentences(_SOLVER_PLAYED, cost)
        return {"confirm": {"reason": "", "cost": question, "ending": game.key}}
    return reply


def unfinished(player: Player, skip: int, count: int = LISTED_AT_ONCE) -> Unfinished:
    saves = player.shelf.unfinished()
    games = [player.shelf.open(save.key) for save in saves[skip : skip + count]]
    listed = [_parked(game, game.key == player.game.key) for game in games if game]
    total = len(saves) - len(games) + len(listed)
    return {"games": listed, "total": total, "limit": MOST_UNFINISHED}


def _parked(game: OpenGame, is_on_table: bool) -> ParkedGame:
    mode, standing, rules = game.mode, game.standing, game.mode.rules
    start = rules.set_up(game.deal)
    at_deal = rules.home(start)
    return {
        "key": game.key,
        "mode": mode.name,
        "deal": game.deal.number,
        "daily": standing.daily.isoformat() if standing.daily else None,
        "counts": game.to_save().counts,
        "moves": game.count,
        "clock": game.clock,
        "home": rules.home(game.position) - at_deal,
        "cards": rules.cards_left(start),
        "played": game.played,
        "isOnTable": is_on_table,
        "piles": CardViews(mode, start).piles(game.position),
    }


def parked(player: Player) -> Reply:
    """Returns, for each mode, the moves made in the unfinished game that choosing it would open."""
    saves = (next(player.own_games(mode), None) for mode in all_modes().values())
    return {"parked": {s.mode.name: len(s.moves) for s in saves if s and s.is_unfinished}}


def links(record: Record) -> Reply:
    if not record.deal.number:
        mode, positions = record.mode, record.positions()
        deal = layout_text(mode, positions[0])
        is_spelled = mode.rules.starts_anywhere
        position = layout_text(mode, positions[-1]) if is_spelled else compact(record.to_json())
        if not deal:
            raise InputError(
                Message("link.no_number", "This deal has no number, so there is no link to it.")
            )
        return {"layouts": {"deal": deal, "position": position}}
    return {"links": {"deal": link_to(record._replace(moves=())), "position": link_to(record)}}
