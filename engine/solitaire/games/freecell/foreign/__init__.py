"""Layouts and moves as other programs write them, and as players type them."""

from collections.abc import Mapping, Sequence

from solitaire.core.advisor import Advisor
from solitaire.core.cards import DECK, RANKS, Suit, spell
from solitaire.core.foreign import ForeignForms, Remarks, Spelled
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.text_lines import TypedLine, card_of, check_deck, spell_words
from solitaire.games.freecell.foreign import solvitaire, standard_notation
from solitaire.games.freecell.foreign.lines import Kind, Part, cards_in, part_of, parts_of
from solitaire.games.freecell.foreign.places import cells_of, foundations_of
from solitaire.games.freecell.foreign.shapes import columns_of, is_settled, reads_as_columns
from solitaire.games.freecell.rules import CELLS, COLUMNS, FOUNDATIONS

_MOST_WORDS = 4 * len(DECK)
_NEARLY_ALL = 39
"""With this many cards read, a line that mostly repeats them starts the next layout."""


class FreeCellForms(ForeignForms):
    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor

    def begins(self, line: TypedLine) -> bool:
        return part_of(line).kind not in (Kind.PROSE, Kind.BLANK)

    def continues(self, lines: Sequence[TypedLine], line: TypedLine) -> bool:
        parts, part = parts_of(lines), part_of(line)
        if sum(len(earlier.words) for earlier in parts) > _MOST_WORDS:
            return False
        known, new = cards_in(parts), cards_in([part])
        kinds = {earlier.kind for earlier in parts}
        if part.kind is Kind.CARDS:
            repeats = len(new) > 2 and 2 * len(new & known) > len(new)
            is_whole_deal = len(new) == len(DECK)
            return not (repeats and len(known) >= _NEARLY_ALL) and not (known and is_whole_deal)
        if part.kind in (Kind.CELLS, Kind.FOUNDATIONS):
            is_over = Kind.CARDS in kinds and len(known) == len(DECK)
            return not (part.kind in kinds or is_over or new & known)
        return part.kind is Kind.RULER and Kind.CARDS not in kinds

    def is_whole(self, lines: Sequence[TypedLine]) -> bool:
        parts = parts_of(lines)
        return len(cards_in(parts)) == len(DECK) and is_settled(parts)

    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        parts = parts_of(lines)
        _check_prose(parts)
        cells, foundations = cells_of(parts), foundations_of(parts)
        check_deck([word for part in parts for word in part.all_cards()])
        columns, remarks = columns_of(parts)
        return Spelled([*map(spell_words, columns)], "", cells, foundations), remarks

    def to_text(self, position: Position) -> str:
        tops = [position.top(name) for name in FOUNDATIONS]
        unbegun = (suit for suit in Suit if all(top.suit is not suit for top in tops if top))
        heights = [
            f"{top.suit.letter}-{RANKS[top.rank - 1]}" if top else f"{next(unbegun).letter}-0"
            for top in tops
        ]
        cells = [spell(position.piles[name]) or "-" for name in CELLS]
        lines = [f": {spell(position.piles[name])}".strip() for name in COLUMNS]
        if not reads_as_columns([part_of(TypedLine.of(0, line)) for line in lines]):
            lines = [name + line for name, line in zip(COLUMNS, lines, strict=True)]
        return "\n".join(
            [f"Foundations: {' '.join(heights)}", f"Freecells: {' '.join(cells)}", *lines]
        )

    def knows(self, data: Mapping[str, object]) -> bool:
        return solvitaire.knows(data)

    def from_json(self, data: Mapping[str, object]) -> Spelled:
        return solvitaire.spelled(data)

    def moves(self, position: Position, words: Sequence[str]) -> tuple[Line, Remarks] | None:
        return standard_notation.read(self._advisor, position, words)


def _check_prose(parts: Sequence[Part]) -> None:
    """Raises an error for prose that is really a column with typos.

    Such prose lies among the columns, or has a card that they lack.
    """
    filled = [n for n, part in enumerate(parts) if part.kind is Kind.CARDS] or [0]
    known = cards_in(parts)
    for n, part in enumerate(parts):
        has_missing = any(word.card and word.card not in known for word in part.words)
        if part.kind is Kind.PROSE and (filled[0] < n < filled[-1] or has_missing):
            for word in part.words:
                card_of(word)
