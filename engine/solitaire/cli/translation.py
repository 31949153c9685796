"""Gathering every phrase that a player reads, as the start of a translation."""

import ast
import json
import re
from collections.abc import Iterator

from solitaire.cards import DECK
from solitaire.cli import site
from solitaire.games import all_modes
from solitaire.settings import DEALS, SECTIONS


def _engine_phrases() -> Iterator[str]:
    for path in site.engine_files().values():
        for node in ast.walk(ast.parse(path.read_bytes() if path.suffix == ".py" else "")):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Constant(str(phrase))]):
                    yield phrase


def _declared_phrases() -> Iterator[str]:
    yield from (card.name for card in DECK)
    for mode in all_modes().values():
        yield from (mode.game, mode.variant, mode.help.goal)
        yield from mode.help.rules + mode.help.controls + mode.help.tips
        yield from (text for question in mode.help.questions for text in question)
        yield from (part.label for part in mode.table.piles + mode.table.actions)
    yield from SECTIONS
    for setting in (DEALS, *(setting for section in SECTIONS.values() for setting in section)):
        yield from (setting.label, setting.note, *(label for _, label in setting.choices))


def _page_phrases() -> Iterator[str]:
    for name, path in site.web_files().items():
        if name.endswith(".js"):
            for literal in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', path.read_text("utf-8")):
                yield json.loads(literal)


def phrases() -> list[str]:
    return sorted({*_engine_phrases(), *_declared_phrases(), *_page_phrases()} - {""})


def print_template() -> None:
    print(json.dumps({phrase: phrase for phrase in phrases()}, indent=2))
