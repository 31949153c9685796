"""Short strings for the two things that take most of the storage: past moves, and deal numbers."""

import struct
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Collection

from solitaire.formats.columns import bad_field

LONGEST_TEXT = 100_000
"""The most that is unpacked, in bytes. A few bytes in a file could otherwise fill the memory."""


def pack_text(text: str) -> str:
    """Returns the text compressed by zlib, in Base64."""
    return b2a_base64(zlib.compress(text.encode(errors="replace")), newline=False).decode()


def unpack_text(packed: str, name: str) -> str:
    """Returns the text, or raises an InputError that blames the field of that name."""
    reader = zlib.decompressobj()
    try:
        text = reader.decompress(a2b_base64(packed), LONGEST_TEXT).decode()
    except (ValueError, zlib.error):
        raise bad_field(name) from None
    if not reader.eof:
        raise bad_field(name)
    return text


def pack_numbers(numbers: Collection[int]) -> str:
    """Returns the numbers as four little-endian bytes each, in Base64."""
    return b2a_base64(struct.pack(f"<{len(numbers)}I", *numbers), newline=False).decode()


def unpack_numbers(packed: str, name: str) -> tuple[int, ...]:
    """Returns the numbers, or raises an InputError that blames the field of that name."""
    try:
        data = a2b_base64(packed)
        return struct.unpack(f"<{len(data) // 4}I", data)
    except (ValueError, struct.error):
        raise bad_field(name) from None
