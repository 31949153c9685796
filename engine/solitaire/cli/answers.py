"""The answers of `show`, `solve`, `advise` and `review` for one game, as JSON and as text."""

from time import perf_counter

from solitaire.core.moves import notation
from solitaire.core.search import complete
from solitaire.formats.jsondata import JsonObject
from solitaire.games import find_mode
from solitaire.library import Game, advise, review, solve


def description(game: Game) -> tuple[JsonObject, str]:
    position, legal, hint = game.position, sorted(map(str, game.legal_moves)), game.hint()
    facts: JsonObject = {
        "legal": legal,
        "won": game.is_won,
        "stuck": game.is_stuck,
        "can_finish": bool(complete(find_mode(game.mode).advisor.finish(position))),
        "hint": str(hint) if hint else None,
        "table": {
            name: [*[None] * position.face_down(name), *map(str, position.face_up(name))]
            for name in position.piles
        },
    }
    rows = [str(game), f"legal: {' '.join(legal) or 'none'}", f"hint: {hint or 'none'}"]
    states = {"won": "won", "stuck": "no useful moves left", "can_finish": "can be auto-completed"}
    rows += [words for key, words in states.items() if facts[key]]
    return facts, "\n".join(rows) + "\n"


def verdict(game: Game, seconds: float, short: bool) -> tuple[JsonObject, str]:
    began = perf_counter()
    outcome = solve(game, seconds, short=short)
    ms = round((perf_counter() - began) * 1000, 1)
    line = notation(outcome.line)
    facts: JsonObject = {"verdict": outcome.verdict.value, "line": line, "ms": ms}
    return facts, f"{outcome.verdict.value} ({ms} ms) {line}".strip()


def advice(game: Game) -> tuple[JsonObject, str]:
    found = advise(game)
    facts: JsonObject = {
        "line": notation(found.line),
        "chance": found.chance,
        "reason": found.reason,
        "principle": found.principle,
        "careful_chance": found.careful_chance,
    }
    if game.is_won:
        return facts, "won"
    odds = [f"{found.chance:.0%} chance of winning"] if found.chance is not None else []
    if found.careful_chance is not None:
        odds.append(f"{found.careful_chance:.0%} for a careful player")
    words = [notation(found.line) or "no way on", f"({', '.join(odds)})" * bool(odds), found.reason]
    return facts, " ".join(filter(None, words))


def turning_point(game: Game) -> tuple[JsonObject, str]:
    found = review(game)
    line = notation(found.line)
    rows = [found.summary, *(f"move {number}: {text}" for number, text in found.lessons.items())]
    if found.accuracy is not None:
        rows.append(f"accuracy: {found.accuracy:.0%}")
    if line:
        rows.append(f"a win from just before move {found.move}: {line}")
    facts = found._asdict() | {
        "line": line,
        "moments": [moment._asdict() for moment in found.moments],
        "well_played": [moment._asdict() for moment in found.well_played],
    }
    return facts, "\n".join(rows)
