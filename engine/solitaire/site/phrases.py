"""Gathering the engine's messages from its source, as ICU messages that can be translated."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from solitaire.core.messages import InputError
from solitaire.games import all_modes

SHIPPED = ("de", "es", "fr", "ja", "pt", "ru")
"""The languages whose catalogues the build holds to be complete."""

_STYLES = {
    "": "{%s}",
    ",": "{%s, number}",
    "capital": "<capital>{%s}</capital>",
    "lower": "<lower>{%s}</lower>",
}


class Phrase(NamedTuple):
    english: str
    game: str
    """The folder of the game that the message belongs to, or an empty string if it is shared."""


def _icu(template: str, is_counted: bool = False) -> str:
    parts = []
    for words, name, style, _ in Formatter().parse(template):
        parts.append(re.sub(r"[{}<]+", r"'\g<0>'", words.replace("'", "''")))
        if name:
            parts.append("#" if is_counted and name == "n" else _STYLES[style or ""] % name)
    return "".join(parts)


def _read(call: ast.Call, where: str) -> tuple[str, str]:
    match call.args:
        case [ast.Constant(str(name)), ast.Constant(str(template))]:
            templates, english = [template], _icu(template)
        case [
            ast.Constant(str(name)),
            ast.Tuple([ast.Constant(str(one)), ast.Constant(str(many))]),
        ]:
            templates = [one, many, "{n}"]
            english = f"{{n, plural, one {{{_icu(one, True)}}} other {{{_icu(many, True)}}}}}"
        case _:
            raise InputError(f"{where}: a message's id and its English must be literals")
    wanted = {field for each in templates for _, field, _, _ in Formatter().parse(each) if field}
    given = {keyword.arg for keyword in call.keywords} - {"later", "placed", "playable"}
    if None not in given and wanted != given:
        raise InputError(f"{where}: the values of {name} are not those that its English names")
    return name, english


def _is_indirect(file: str, call: ast.Call) -> bool:
    """Returns whether the call words a game's name or a claim, which are gathered elsewhere."""
    return file in ("core/mode.py", "core/claims.py") and not isinstance(call.args[0], ast.Constant)


def _found(files: Mapping[str, Path]) -> Iterator[tuple[str, Phrase]]:
    for mode in all_modes().values():
        yield mode.game_label.id, Phrase(mode.game, type(mode.rules).__module__.split(".")[2])
    for file, path in files.items():
        game = re.match(r"games/([a-z]\w*)", file)
        for node in ast.walk(ast.parse(path.read_bytes() if path.suffix == ".py" else "")):
            match node:
                case ast.Call(ast.Name("Message")) if _is_indirect(file, node):
                    pass
                case ast.Call(ast.Name("Message" | "Claim")):
                    name, english = _read(node, f"{file}:{node.lineno}")
                    yield name, Phrase(english, game[1] if game else "")


def phrases(files: Mapping[str, Path], page_catalogue: Path) -> dict[str, Phrase]:
    """Returns every message by its id: those in the engine's files, and the page's."""
    page = json.loads(page_catalogue.read_bytes())
    gathered = {name: Phrase(english, "") for name, english in page.items()}
    for name, phrase in _found(files):
        earlier = gathered.setdefault(name, phrase)
        if earlier.english != phrase.english:
            raise InputError(f"{name} is the id of two different messages")
        if earlier.game != phrase.game:
            gathered[name] = phrase._replace(game="")
    return dict(sorted(gathered.items()))
