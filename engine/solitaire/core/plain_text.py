"""Removes the differences that keyboards and chat apps put into text."""

from functools import lru_cache
from unicodedata import category, normalize


def visible(text: str) -> str:
    """Returns the text without format characters (direction marks, say) or variation selectors."""
    if text.isascii():
        return text
    return "".join(filter(_shows, text))


def _shows(letter: str) -> bool:
    return category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


def plain(text: str) -> str:
    """Returns the `visible` text, with full-width and other forms made ordinary one for one."""
    return text if text.isascii() else "".join(map(_ordinary, visible(text)))


@lru_cache(1024)
def _ordinary(letter: str) -> str:
    if category(letter) == "Pd" or letter == "−":
        return "-"
    # A character keeps its category, or a footnote's "²" would become a digit of the number.
    usual = normalize("NFKC", letter)
    return usual if len(usual) == 1 and category(usual) == category(letter) else letter
