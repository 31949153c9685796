"""Links: `#MODE`, `#MODE/NUMBER`, `#MODE/NUMBER/MOVE.MOVE.MOVE` and `#puzzle/MODE/NUMBER`."""

import re
from urllib.parse import unquote

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.core.plain_text import plain
from solitaire.formats.records import Record, parse_deal_number
from solitaire.formats.saves import Challenge
from solitaire.games import all_modes, find_mode

MAX_LINK = 1_000_000
_FRAGMENT = re.compile(r"#/?(?=[A-Za-z])")
_PUZZLE = re.compile(r"(?i)(?:^\W{0,9}|#/?)puzzle ?/")
_ESCAPE = re.compile(r"\\(?=[^\w\s]|_)")
_LAST_COMMA = re.compile("\uff0c(?=[0-9])")
_NUMBER = re.compile(r"\D*\d+(?:[ -'*-.:;=^-`|~’] ?\d+)*")
"""A deal number, with any digits that punctuation joins to it: its thousands, or a typo."""
_MOVES = re.compile(r"[A-Za-z0-9\s.,/*\xd7-]*")
_MOVE_SIGN = re.compile(r"(?i)\w-\w|draw|shift")
_CLAIM = re.compile(
    r"[?&]beat=(?P<moves>[1-9][0-9]{0,4})m(?P<seconds>[0-9]{1,9})s(?P<unaided>u?)", re.IGNORECASE
)


def link_to(record: Record) -> str:
    parts = (record.mode.name, str(record.deal.number), ".".join(map(str, record.moves)))
    return "#" + "/".join(parts).removesuffix("/")


def link_to_puzzle(puzzle_id: str) -> str:
    return f"#puzzle/{puzzle_id}"


def is_puzzle_link(text: str) -> bool:
    return len(text) <= MAX_LINK and bool(_PUZZLE.search(_decoded(text)))


def parse_puzzle_link(text: str, usual_mode: Mode) -> tuple[Mode, int | None]:
    """Returns the mode and the deal number that a link to a puzzle names."""
    target = parse_link(_PUZZLE.sub("#", _decoded(text)), usual_mode)
    return (target.mode, target.deal.number) if isinstance(target, Record) else (target, None)


def with_challenge(link: str, challenge: Challenge) -> str:
    """Returns the link with a result to beat. That is a query, which the first release ignores."""
    return f"{link}?beat={challenge.moves}m{challenge.seconds}s{'u' * challenge.unaided}"


def parse_challenge(text: str) -> Challenge | None:
    match = _CLAIM.search(_decoded(text))
    return (
        Challenge(int(match["moves"]), int(match["seconds"]), bool(match["unaided"]))
        if match
        else None
    )


def parse_link(text: str, usual_mode: Mode) -> Mode | Record:
    """Returns the mode or game that an address, its fragment alone, or a deal number names.

    The number may follow words.
    """
    if len(text) > MAX_LINK:
        raise InputError(
            Message("cause.link_too_long", "it is longer than {limit:,} characters", limit=MAX_LINK)
        )
    text = _decoded(text)
    # Markdown gives a link twice, and the first may be cut short.
    target = _FRAGMENT.search(text, text.find("](") + 1)
    if fragment := target or _FRAGMENT.search(text):
        text = text[fragment.end() :]
    elif "://" in text:
        text = text.partition("#")[2]
    # Mail and chat apps add tracking queries.
    first, *rest = _trimmed(re.split(r"(?<=[^?&])[?&]", text, maxsplit=1)[0]).split("/", 2)
    if not rest:
        return _mode_or_deal(first, usual_mode)
    # An error quotes the name as it was typed.
    mode = all_modes().get(first.strip().lower()) or find_mode(text.lstrip("/").partition("/")[0])
    number, moves = _without_prose(rest[0], "".join(rest[1:]))
    return Record.of(mode, mode.rules.deal(parse_deal_number(number)), moves.replace(".", " "))


def _decoded(text: str) -> str:
    text = _ESCAPE.sub("", unquote(unquote(text)))
    # A full-width comma ends a link, and must not become a thousands separator.
    return plain(_LAST_COMMA.sub("。", text) if "/" in text else text)


def _without_prose(number: str, moves: str) -> tuple[str, str]:
    """Returns a link's number and moves without the prose that follows them.

    Punctuation ends a link, unless moves follow it. A letter that touches the number is a typo, and
    is kept so that it is reported.
    """
    if (found := _NUMBER.match(number)) and (tail := number[found.end() :]).strip(" ."):
        is_slip = tail[0] != tail[0].swapcase() or _MOVE_SIGN.search(moves)
        return (number, moves) if is_slip else (found[0], "")
    end = found.end() if (found := _MOVES.match(moves)) else 0
    return number, moves if not end or _MOVE_SIGN.search(moves, end) else _trimmed(moves[:end])


def _trimmed(text: str) -> str:
    """Returns the text without the punctuation that a link takes in from the sentence round it.

    Scripts that have no spaces leave their next words on it, and those go too.
    """
    kept = [n for n, letter in enumerate(text) if letter.isalpha() or letter.isdecimal()]
    if not kept:
        return text.strip()
    start = kept[0]
    if text[start].isdecimal() and text[start - 1 : start] in ("-", "."):
        start -= 1  # It is a negative number or a fraction, and so no deal's.
    last = next((n for n in reversed(kept) if text[n].isascii() or text[n].isdecimal()), kept[-1])
    if text[last + 1 : last + 2] == "/":
        last = kept[-1]
    return text[start : last + 1]


def _mode_or_deal(text: str, usual_mode: Mode) -> Mode | Record:
    """Returns what a name, a number or both stand for. A home-screen shortcut names only a game."""
    modes = (*reversed(all_modes().values()), usual_mode)
    named = {mode.game.lower(): mode for mode in modes} | all_modes()
    words = " ".join(text.lower().split())
    for game in {mode.game.lower() for mode in modes}:
        words = re.sub("[ -]?".join(game), game, words)  # As in "Free Cell".
    if mode := named.get(words.replace(" ", "-")):
        return mode
    for each in all_modes():
        # A digit that ends a mode's name is no part of the deal's number.
        words = re.sub(each.replace("-", " ") + r"(?=:? \D*\d)", each, words)
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    if name := re.search(rf"(?a)\b({names})(?![-\w])", words):
        mode, number = named[name[1]], _trimmed(words.replace(name[1], "", 1))
    else:
        mode, number = usual_mode, text
    try:
        return Record(mode, mode.rules.deal(parse_deal_number(number)))
    except InputError:
        if text[:1].isalpha() and not re.search(r"[\s#]\d", text):
            return find_mode(text)
        raise
