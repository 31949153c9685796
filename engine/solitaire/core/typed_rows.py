"""A fresh deal as a list of its cards: the table row by row, and then the stock as it is drawn."""

from collections.abc import Sequence
from itertools import islice

from solitaire.core.cards import spell
from solitaire.core.faults import wrong_pile_size
from solitaire.core.foreign import Remarks, Spelled
from solitaire.core.overlap import STOCK, WASTE, Overlapping
from solitaire.core.position import Position
from solitaire.core.text_lines import LineError, TypedLine, Word, check_deck, spell_words
from solitaire.core.typed_columns import TypedColumns

_PER_LINE = 8


class TypedRows(TypedColumns):
    """The form that solvers of overlapping rows use. Its spacing and line breaks mean nothing."""

    _rules: Overlapping

    def to_text(self, position: Position) -> str:
        piles, names = position.piles, iter(self._rules.tableau)
        rows = [tuple(piles[n][0] for n in islice(names, len(row))) for row in self._rules.rows]
        stock = piles[WASTE] + piles[STOCK][::-1]
        lines = [stock[start : start + _PER_LINE] for start in range(0, len(stock), _PER_LINE)]
        return "\n".join([*map(spell, rows), "stock:", *map(spell, lines)])

    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        words, size = list[Word](), len(self._rules.tableau)
        for line in self._checked(lines):
            is_stock = line.label.strip(" :").lower() in ("stock", "talon")
            if is_stock and len(words) != size:
                raise LineError(line.number, wrong_pile_size("tableau", len(words), size))
            words += line.words if line.is_cards else []
        check_deck(words)
        return Spelled(
            [spell_words([word]) for word in words[:size]], spell_words(words[size:])
        ), ()
