"""The protocol's types in TypeScript. `python build.py types` keeps them in `web/`."""

import ast
import inspect
import json
import pkgutil
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from solitaire.api import protocol
from solitaire.api.protocol import requests
from solitaire.core.messages import Message

_HEADER = "// Generated from engine/solitaire/api/protocol by `python build.py types`. Do not edit."
_SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_MESSAGE = """/** Words for the player, which the page looks up in their language. */
export interface Message {
  id: string;
  values?: Record<string, Message | string | number | Array<Message | string>>;
}"""


def declarations() -> str:
    names = [module.name for module in pkgutil.iter_modules(protocol.__path__)]
    modules = [import_module(f"{protocol.__name__}.{name}") for name in names]
    kinds = [
        kind
        for module in modules
        for kind in vars(module).values()
        if is_typeddict(kind) and kind.__module__ == module.__name__
    ]
    by_op = [
        f"  {op}: {kind.__name__};"
        for kind in get_args(requests.Request)
        for op in get_args(get_type_hints(kind)["op"])
    ]
    index = ["/** Each request by its `op`. */", "export interface Requests {", *by_op, "}"]
    blocks = [_HEADER, _MESSAGE, *("\n".join(_interface(kind)) for kind in kinds), "\n".join(index)]
    return "\n\n".join(blocks) + "\n"


def _interface(kind: Any) -> Iterator[str]:
    definition = ast.parse(inspect.getsource(kind)).body[0]
    assert isinstance(definition, ast.ClassDef)
    if summary := ast.get_docstring(definition):
        yield _comment(summary)
    bases = [name for base in definition.bases if (name := ast.unparse(base)) != "TypedDict"]
    yield f"export interface {kind.__name__}{''.join(f' extends {name}' for name in bases)} {{"
    hints = get_type_hints(kind)
    for statement, following in pairwise([*definition.body, None]):
        if isinstance(statement, ast.AnnAssign):
            if isinstance(following, ast.Expr):
                yield f"  {_comment(ast.literal_eval(following.value))}"
            name = ast.unparse(statement.target)
            yield f"  {name}{'?' * (name in kind.__optional_keys__)}: {_type(hints[name])};"
    yield "}"


def _comment(text: str) -> str:
    return f"/** {' '.join(text.split())} */"


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_type, parts))
    if origin is list:
        return f"Array<{_type(parts[0])}>"
    if origin is dict:
        return f"Record<{_type(parts[0])}, {_type(parts[1])}>"
    if origin is tuple:
        return f"[{', '.join(map(_type, parts))}]"
    if issubclass(hint, Enum):
        return " | ".join(json.dumps(member.value) for member in hint)
    return str(hint.__name__) if is_typeddict(hint) or hint is Message else _SCALARS[hint]
