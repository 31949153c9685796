"""The view of a review."""

from itertools import zip_longest

from solitaire.analysis.inquiry import Kind
from solitaire.api.cards import card_views
from solitaire.api.protocol import reviews
from solitaire.api.protocol.piles import Pile, Pointer
from solitaire.coach import captions
from solitaire.coach.findings import summary
from solitaire.coach.review import Review
from solitaire.core.messages import Message
from solitaire.core.position import Role
from solitaire.core.steps import Step

LISTED = 150
"""A very long game's list has only this many moves on either side of the move that is shown."""


def review_view(review: Review) -> reviews.Review:
    mode, inquiry, position = review.mode, review.inquiry, review.position
    cards, legal = card_views(mode, review.record.deal), list(mode.rules.legal_moves(position))
    caption, moment, puzzle = captions.caption(review), review.moment, review.puzzle

    def pointer(step: Step | None) -> Pointer | None:
        return cards.pointer(position, step.move) if step else None

    better = caption.better.move if caption.better else None
    is_at_moment = bool(moment and not review.trial and not puzzle)
    stock = [
        card for name in mode.rules.piles_in(Role.STOCK) for card in position.piles[name][::-1]
    ]
    return {
        "mode": mode.name,
        "piles": _turned_up(review, cards.playable_piles(position, legal, better)),
        "actions": [str(action.move) for action in mode.table.actions if action.move in legal],
        "redeals": position.redeals,
        "index": review.index,
        "moves": len(inquiry.steps),
        "tried": len(review.trial),
        "progress": None if review.analysis.done else round(inquiry.progress, 2),
        "summary": summary(inquiry, inquiry.headline, is_over=review.is_over),
        "caveat": Message("review.out_of_time", "Time ran out before every move was looked into.")
        if inquiry.can_look_deeper
        else None,
        "chances": _graph(review),
        "lastWinnable": inquiry.timeline.last_winnable,
        "firstLost": inquiry.timeline.first_lost,
        "marks": _marks(review),
        "rows": _rows_near(review),
        "title": caption.title,
        "caption": [remark.text for remark in caption.remarks],
        "worse": pointer(caption.worse),
        "better": pointer(caption.better),
        "plain": pointer(caption.plain),
        "marked": cards.ids(tuple(card for remark in caption.remarks for card in remark.cards)),
        "stock": list(map(str, stock)) if review.is_revealed else [],
        "isRevealed": review.is_revealed if any(map(position.face_down, position.piles)) else None,
        "puzzle": ("solved" if puzzle.is_solved else "open") if puzzle else None,
        "canTry": is_at_moment and moment is not None and moment.kind is not Kind.UNLUCKY,
        "canFollow": bool(review.onward),
        "isFollowing": review.is_following,
        "canResume": not review.is_over,
    }


def _turned_up(review: Review, piles: list[Pile]) -> list[Pile]:
    position = review.position
    for pile in piles if review.is_revealed else ():
        hidden = position.piles[pile["name"]][: position.hidden.get(pile["name"], 0)]
        for view, card in zip(pile["cards"], hidden, strict=False):
            view.update({"face": str(card), "isHidden": True})
    return piles


def _graph(review: Review) -> list[tuple[int, float]]:
    points = review.inquiry.graph
    timeline = review.inquiry.timeline
    if not timeline.positions[0].unknown():
        # With nothing hidden, the estimate is a rough guess at what the searches have since found.
        found = [chance for index, chance in points if index <= timeline.last_winnable]
        near = [found[max(0, n - 2) : n + 3] for n in range(len(found))]
        smooth = [sum(chances) / len(chances) for chances in near]
        points = list(zip_longest((index for index, _ in points), smooth, fillvalue=0))
    return [(index, round(chance, 2)) for index, chance in points]


def _marks(review: Review) -> list[reviews.ReviewMark]:
    inquiry = review.inquiry
    marks: list[reviews.ReviewMark] = [
        {"move": number, "kind": moment.kind, "label": captions.label(moment.kind)}
        for number, moment in inquiry.moments.items()
    ]
    if (call := inquiry.close_call) and call.move not in inquiry.moments:
        marks.append(
            {"move": call.move, "kind": None, "label": Message("mark.closest_call", "Closest call")}
        )
    return sorted(marks, key=lambda mark: mark["move"])


def _rows_near(review: Review) -> list[reviews.ReviewRow]:
    first = max(0, review.index - LISTED)
    rows = review.move_list.rows(first, review.index + LISTED)
    return [{"move": row.number, "text": row.text} for row in rows]
