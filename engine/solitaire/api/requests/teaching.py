"""Lessons, and why a move was refused. Neither changes anything of the player's."""

from solitaire.api.cards import CardViews, card_views
from solitaire.api.layouts import sketch_layout
from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import Attempted, LessonRequest
from solitaire.coach.coach import Coach
from solitaire.core.messages import InputError, Message, Text
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.teaching import Attempt


def why_not(coach: Coach, attempted: Attempted) -> Reply:
    shown = coach.aside or coach.game
    cards = card_views(shown.mode, shown.record.deal)
    return {"objection": _objection(shown.mode, cards, shown.position, attempted)}


def _objection(mode: Mode, cards: CardViews, position: Position, attempted: Attempted) -> Text:
    source, target = attempted["pile"], attempted.get("target", "")
    ids = cards.ids(position.piles.get(source, ()))
    card = attempted.get("card", ids[-1] if ids else None)
    if {source, target or source} - position.piles.keys() or (ids and card not in ids):
        return ""
    count = len(ids) - ids.index(card) if card in ids and card is not None else 0
    for move in () if attempted.get("isLook") else mode.rules.legal_moves(position):
        ends = [(move.source, move.target), *[(move.target, move.source)] * bool(move.discard)]
        if move.count == count and any(a == source and target in ("", b) for a, b in ends):
            return ""  # No rule is against it: a tap leaves alone a card that would gain nothing.
    return mode.help.objection(position, Attempt(source, count, target))


def lesson(mode: Mode, request: LessonRequest) -> Reply:
    """Returns a lesson's state after the request's moves.

    The page holds those, so nothing is kept.
    """
    rules, lessons = mode.rules, mode.help.course.lessons if mode.help.course else ()
    if not 0 <= request["index"] < len(lessons):
        raise InputError(Message("lesson.missing", "There is no such lesson."))
    taught = lessons[request["index"]]
    sketch, start = taught.sketch, taught.sketch.position(rules)
    cards = CardViews(mode, start)
    position = rules.replay(start, request["moves"])[-1]
    line_to_goal = taught.line_to_goal(rules, position)
    legal = [] if line_to_goal == () else sketch.legal_moves(rules, position)
    if "attempted" in request:
        remark = _objection(mode, cards, position, request["attempted"])
    elif line_to_goal is None:
        remark = Message("lesson.dead_end", "That leads nowhere. Undo is free, so try another way.")
    else:
        remark = "" if line_to_goal else taught.moral
    piles = cards.playable_piles(position, legal, line_to_goal[0] if line_to_goal else None)
    return {
        "lesson": {
            "title": taught.title,
            "task": taught.task,
            "layout": sketch_layout(mode, sketch, rules.replay(start, taught.solution.split())),
            "piles": [pile for pile in piles if pile["name"] in sketch.piles],
            "actions": [str(move) for move in legal if move.action],
            "hint": cards.pointer(position, line_to_goal[0]) if line_to_goal else None,
            "isDone": line_to_goal == (),
            "remark": remark,
        }
    }
