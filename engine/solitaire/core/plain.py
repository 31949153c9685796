"""Text without the differences that keyboards and chat apps put into it."""

from functools import lru_cache
from unicodedata import category, normalize


def visible(text: str) -> str:
    """Without direction marks, joiners, byte-order marks, variation selectors and their like."""
    if text.isascii():
        return text
    return "".join([letter for letter in text if category(letter) not in ("Cf", "Mn", "Me")])


def plain(text: str) -> str:
    """What is `visible`, character for character, with full-width and other forms made ordinary."""
    return text if text.isascii() else "".join(map(_ordinary, visible(text)))


@lru_cache(1024)
def _ordinary(letter: str) -> str:
    if category(letter) == "Pd" or letter == "−":
        return "-"
    # A character keeps its category, or a footnote's "²" would become a digit of the number.
    usual = normalize("NFKC", letter)
    return usual if len(usual) == 1 and category(usual) == category(letter) else letter
