"""`show` and `solve`: one answer for each record that is read."""

import io
import json
import sys
from collections.abc import Callable
from functools import partial
from time import perf_counter

from solitaire.cards import spell
from solitaire.cli.reader import record_texts, text_lines
from solitaire.jsondata import Json, parse_json
from solitaire.position import Position
from solitaire.record import Record, parse_record
from solitaire.search import complete, within
from solitaire.solvers import solve
from solitaire.solvers.outcome import UNKNOWN
from solitaire.text import InputError

Answerer = Callable[[Record, Position], tuple[Json, str]]
"""Gives an answer both as JSON and as text."""


def show(file: str, as_json: bool) -> int:
    return _answer_each(file, as_json, _describe)


def decide(file: str, as_json: bool, seconds: float) -> int:
    return _answer_each(file, as_json, partial(_decide, seconds))


def _answer_each(file: str, as_json: bool, answerer: Answerer) -> int:
    """Returns the exit status."""
    status = 0
    with io.BufferedReader(_open(file)) as stream:
        for line, text in record_texts(text_lines(stream)):
            answer: Json = {"id": None}
            try:
                if text.lstrip().startswith("["):
                    raise InputError("this is a JSON list: give each record a line of its own")
                data = parse_json(text)
                answer["id"] = data.get("id") if isinstance(data, dict) else None
                record = parse_record(data)
                facts, words = answerer(record, record.positions()[-1])
            except InputError as error:
                status = 1
                facts = {"error": f"line {line}: {error}"}
                if not as_json:
                    print(f"solitaire: {facts['error']}", file=sys.stderr)
                    continue
            label = "" if answer["id"] is None else f"{json.dumps(answer['id'])}: "
            print(json.dumps(answer | facts) if as_json else label + words, flush=True)
    return status


def _open(file: str) -> io.FileIO:
    return io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(file)


def _describe(record: Record, position: Position) -> tuple[Json, str]:
    advisor, rules = record.mode.advisor, record.mode.rules
    line = complete(advisor.hint(position))
    facts: Json = {
        "legal": sorted(rules.legal_moves(position)),
        "won": rules.is_won(position),
        "stuck": complete(advisor.is_stuck(position)),
        "can_finish": bool(complete(advisor.finish(position))),
        "hint": line[0] if line else None,
    }
    deal = f", deal {record.deal.number}" if record.deal.number else ""
    rows = [f"{record.mode.name}{deal}, moves made: {len(record.moves)}"]
    for name in position.piles:
        cards = "## " * position.face_down(name) + spell(position.face_up(name))
        rows.append(f"{name:>4}  {cards.strip() or '-'}")
    if position.redeals:
        rows.append(f"shifts left: {position.redeals}")
    rows.append(f"legal: {' '.join(facts['legal']) or 'none'}")
    rows.append(f"hint: {facts['hint'] or 'none'}")
    states = {"won": "won", "stuck": "no useful moves left", "can_finish": "can be auto-completed"}
    rows += [words for key, words in states.items() if facts[key]]
    return facts, "\n".join(rows) + "\n"


def _decide(seconds: float, record: Record, position: Position) -> tuple[Json, str]:
    began = perf_counter()
    outcome = complete(within(seconds, solve(record.mode.rules, position))) or UNKNOWN
    ms = round((perf_counter() - began) * 1000, 1)
    line = " ".join(outcome.line)
    facts = {"verdict": outcome.verdict.value, "line": line, "ms": ms}
    return facts, f"{outcome.verdict.value} ({ms} ms) {line}".strip()
