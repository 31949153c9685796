"""The view of a review."""

from solitaire.api.cards import card_views
from solitaire.api.protocol import reviews
from solitaire.api.protocol.piles import Pile, Pointer
from solitaire.coach import captions
from solitaire.coach.findings import summary
from solitaire.coach.review import Review
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.position import Role
from solitaire.core.steps import Step

LISTED = 150
"""A very long game's list has only this many moves on either side of the move that is shown."""


def review_view(review: Review) -> reviews.Review:
    mode, inquiry, position = review.mode, review.inquiry, review.position
    cards, legal = card_views(mode, review.record.deal), list(mode.rules.legal_moves(position))
    caption, moment, second_try = captions.caption(review), review.moment, review.second_try

    def pointer(step: Step | None) -> Pointer | None:
        return cards.pointer(position, step.move) if step else None

    better = caption.better.move if caption.better else None
    onward = review.onward
    stock = [
        card for name in mode.rules.piles_in(Role.STOCK) for card in position.piles[name][::-1]
    ]
    return {
        "mode": mode.name,
        "piles": _turned_up(review, cards.playable_piles(position, legal, better)),
        "actions": cards.actions(legal),
        "redeals": position.redeals,
        "index": review.index,
        "moves": len(inquiry.steps),
        "tried": len(review.trial),
        "progress": None if review.analysis.done else round(inquiry.progress, 2),
        "canLookDeeper": review.can_look_deeper,
        "summary": _summary(review),
        "headline": review.named_move,
        "chances": [(index, round(chance, 2)) for index, chance in inquiry.graph],
        "whoseChances": captions.graph_label(review),
        "lastWinnable": inquiry.timeline.last_winnable,
        "firstLost": inquiry.timeline.first_lost,
        "marks": _marks(review),
        "rows": _rows_near(review),
        "title": caption.title,
        "caption": [remark.text for remark in caption.remarks],
        "principle": caption.principle.id if caption.principle else None,
        "worse": pointer(caption.worse),
        "better": pointer(caption.better),
        "plain": pointer(caption.plain),
        "marked": cards.ids(tuple(card for remark in caption.remarks for card in remark.cards)),
        "stock": list(map(str, stock)) if review.is_revealed else [],
        "isRevealed": review.is_revealed if any(map(position.face_down, position.piles)) else None,
        "secondTry": ("solved" if second_try.is_solved else "open") if second_try else None,
        "canTry": bool(moment and moment.is_fault and not (review.trial or second_try)),
        "canFollow": bool(onward),
        "leadsToWin": review.wins(onward),
        "isFollowing": review.is_following,
        "canResume": review.can_play_on,
    }


def _summary(review: Review) -> Text:
    """Returns the headline, and says so if it is not the last word or a deeper look left it."""
    if review.prelude:
        return Message("summary.analysis_board", "Analysis board: try any move.")
    text = summary(review.inquiry, review.headline, is_over=review.is_over)
    if review.is_seeking and review.inquiry.is_surveyed:
        return sentences(text, Message("summary.still_analysing", "Still analysing…"))
    if review.was_look_in_vain:
        return sentences(text, Message("summary.nothing_new", "No new key move was found."))
    return text


def _turned_up(review: Review, piles: list[Pile]) -> list[Pile]:
    position = review.position
    for pile in piles if review.is_revealed else ():
        hidden = position.piles[pile["name"]][: position.hidden.get(pile["name"], 0)]
        for view, card in zip(pile["cards"], hidden, strict=False):
            view.update({"face": str(card), "isHidden": True})
    return piles


def _marks(review: Review) -> list[reviews.ReviewMark]:
    inquiry = review.inquiry
    marks: list[reviews.ReviewMark] = [
        {"move": number, "kind": moment.kind, "label": captions.label(moment.kind)}
        for number, moment in inquiry.moments.items()
    ]
    if (call := inquiry.close_call) and call.move not in inquiry.moments:
        label = Message("mark.closest_call", "Closest call")
        marks.append({"move": call.move, "kind": "close", "label": label})
    return sorted(marks, key=lambda mark: mark["move"])


def _rows_near(review: Review) -> list[reviews.ReviewRow]:
    first = max(0, review.index - LISTED)
    rows = review.move_list.rows(first, review.index + LISTED)
    return [{"move": row.number, "text": row.text} for row in rows]
