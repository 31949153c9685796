"""Reviews that several tests look at, each worked out once."""

from functools import cache
from typing import NamedTuple

from solitaire.analysis.inquiry import Inquiry
from solitaire.coach import findings
from solitaire.core.names import Names
from solitaire.formats.records import parse_record
from tests.support.games import cases, hinted_game


class Stage(NamedTuple):
    """What a review showed at one time."""

    last_winnable: int
    first_lost: int
    moments: dict
    summary: object
    remarks: dict


def record_of(name):
    """Returns a recorded game by its id, or else the instant hint's game of `MODE/DEAL`."""
    mode, deal = name.split("/")
    recorded = {case["id"]: case for case in cases("reviews.jsonl")}.get(name)
    hinted = recorded or {"mode": mode, "deal": int(deal), "moves": hinted_game(mode, int(deal))}
    return parse_record(recorded or hinted | {"moves": " ".join(hinted["moves"])})


def inquiry_into(name):
    record = record_of(name)
    return Inquiry(record.mode, record.positions(), record.moves)


def watched(inquiry, look):
    """Returns all that the inquiry shows in the course of a look."""
    stages, seen = [], None
    for _ in _until_after(look):
        timeline = inquiry.timeline
        known = (timeline.last_winnable, timeline.first_lost, dict(inquiry.moments))
        if seen != (seen := (known, inquiry.is_surveyed, inquiry.close_call)):
            summary = findings.summary(inquiry, inquiry.headline, is_over=True)
            stages.append(Stage(*known, summary, {n: _told(inquiry, n) for n in inquiry.moments}))
    return stages


def _until_after(search):
    yield from search
    yield


def _told(inquiry, number):
    names = Names(inquiry.mode.table, inquiry.steps[number - 1].before)
    return findings.tell_moment(inquiry, number, names)


@cache
def reviewed(name):
    """Returns a game's inquiry after its first look, and the stages of that look."""
    inquiry = inquiry_into(name)
    return inquiry, watched(inquiry, inquiry.run())
