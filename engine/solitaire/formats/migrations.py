"""The steps from each older version of a document to the next. Only they know the old forms.

A step spells out the names that it writes, since today's records may change again after it.
"""

import re
from collections import Counter
from datetime import date, timedelta
from typing import Any

from solitaire.formats.columns import bad_field, to_columns
from solitaire.formats.days import FIRST_DAY, parse_day
from solitaire.formats.jsondata import JsonObject, checked, field, optional, row
from solitaire.formats.packing import pack_numbers, pack_text
from solitaire.formats.stamps import Stamp
from solitaire.games import all_modes


def backup_from_1(data: JsonObject, _key: str) -> JsonObject:
    """Gives each part a version. Version 1 had one for the whole file, and one game a mode."""

    def versioned(name: str) -> dict[str, JsonObject]:
        parts = field(data, name, dict).items()
        return {mode: {"version": 1} | checked(part, dict, name) for mode, part in parts}

    return data | {"stats": versioned("stats"), "games": list(versioned("games").values())}


def backup_from_2(data: JsonObject, _key: str) -> JsonObject:
    """Gives the settings a version, as the other parts have."""
    return data | {"settings": {"version": 1} | field(data, "settings", dict)}


def settings_from_1(data: JsonObject, _key: str) -> JsonObject:
    return data | {"chosen": _without_old_switches(field(data, "chosen", dict))}


def merged_from_1(data: JsonObject, _key: str) -> JsonObject:
    """Renames the noted settings, so that they still compare equal to the upgraded ones."""
    return data | {"settings": _without_old_switches(field(data, "settings", dict))}


def _without_old_switches(chosen: JsonObject) -> JsonObject:
    """Returns the settings without their old switches.

    Large print is a deck, four colours are each game's choice, and the score is a counter.
    """
    rest = dict(chosen)
    implied: JsonObject = {}
    if rest.pop("largePrint", None) is True:
        implied["deck"] = "large"
    if rest.pop("fourColours", None) is True:
        implied |= {f"fourColours.{mode.game}": True for mode in all_modes().values()}
    has_counters, has_score = rest.pop("counters", None), rest.pop("scoring", None)
    if has_counters is False:
        implied["counters"] = "none"
    elif has_counters is True or isinstance(has_score, bool):
        implied["counters"] = "score" if has_score is True else "moves"
    return implied | rest


def game_from_1(data: JsonObject, _key: str) -> JsonObject:
    """Assumes that the game has been in a backup, and was last played when it was dealt.

    Version 1 stored a win in its game first, so its statistics may have missed the win.
    """
    played = Stamp.parse(field(data, "id", str)).ms
    return data | {"played": played, "travelled": True, "may_be_uncounted": True}


_GAME_ROWS_2: dict[str, dict[str, type]] = {
    "win": {"ms": int, "moves": int, "unaided": bool, "best_time": bool, "fewest_moves": bool},
    "claim": {"moves": int, "seconds": int, "unaided": bool},
    "occasion": {"days_running": int, "wins": int, "streak": int, "best_streak": int},
    "told_lost": {"moves": int, "checksum": int},
    "way_back": {"moves": int, "clock": int},
}


def game_from_2(data: JsonObject, _key: str) -> JsonObject:
    """Turns rows into objects, renames `travelled`, and says whether a won game plays on.

    A game that now opens with points kept no score then, so its final points of 0 are dropped.
    """
    named = {
        name: _named(data[name], fields, name)
        for name, fields in _GAME_ROWS_2.items()
        if data.get(name) is not None
    }
    game = data | named | {"may_be_elsewhere": field(data, "travelled", bool)}
    del game["travelled"]
    if (mode := all_modes().get(str(data.get("mode")))) and mode.rules.opening_score:
        game["final_points"] = None
    if "win" in named and data.get("plays_on") is None:
        line = f"{field(data, 'moves', str)} {field(data, 'undone', str)}"
        game["plays_on"] = named["win"]["moves"] != len(line.split())
    return game


def _named(values: object, fields: dict[str, type], name: str) -> JsonObject:
    return dict(zip(fields, row(values, tuple(fields.values()), name), strict=True))


def stats_from_1(data: JsonObject, _key: str) -> JsonObject:
    """Drops the unfinished games, and stamps each result with its id, which dates its deal."""
    totals = {
        key: row(values, (int,) * 8, "folded")
        for key, values in field(data, "folded", dict).items()
    }
    rows = [
        row(r, (str, int, int, int, int, bool), "results") for r in field(data, "results", list)
    ]
    if any(status > 2 for _, status, *_ in rows):
        raise bad_field("results")
    ids = [Stamp.parse(game) for game, *_ in rows]
    games_from = Counter(game.origin for game in ids)

    def result(game: Stamp, is_lone: bool, *figures: object) -> list[object]:
        return [str(game), str(game), game.ms, *figures, is_lone, None, None, None, None]

    # A game that was all that was known of its origin cannot stand for those before it.
    results = [
        result(game, games_from[game.origin] == 1 and game.origin not in totals, status == 2, *rest)
        for game, (_, status, *rest) in zip(ids, rows, strict=True)
        if status
    ]
    results += [
        result(Stamp.parse(key), True, won > 0, 0, ms, moves, unaided > 0)
        for key, (_, _, won, unaided, ms, moves, _, _) in totals.items()
        if "-" in key
    ]
    folded_through = max((through for through, *_ in totals.values()), default=0)
    streak_through = max(0, min([folded_through, *(game.ms - 1 for game in ids)]))
    return data | {
        "origin": None,
        "results": results,
        "folded": {key: [*values, ""] for key, values in totals.items() if "-" not in key},
        "folded_streak": [*field(data, "folded_streak", list), streak_through],
    }


_RESULT_ROW_2 = (
    *("id", "stamp", "finished", "won", "deal", "ms", "moves", "unaided", "may_be_elsewhere"),
    *("kind", "took_back", "verdict", "mistakes", "earned"),
)
_TOTALS_ROW_2: dict[str, type] = {
    **dict.fromkeys(("through", "played", "won", "unaided", "ms", "moves"), int),
    "best_ms": int,
    "fewest_moves": int,
    "counts": str,
}
_STREAK_ROW_2: dict[str, type] = {"current": int, "best": int, "through": int}
_DAILY_WIN_2 = re.compile(r"(?<!\S)([0-9]{1,6}):([0-9]{1,9}):([0-9]{1,10}):([0-3])")
"""The days since the first, the moves, the seconds, and a bit each for no help and no undo."""


def stats_from_2(data: JsonObject, _key: str) -> JsonObject:
    """Turns rows, and the lists that were packed into strings, into named fields and columns."""
    results = to_columns(_RESULT_ROW_2, list(map(_full_result, field(data, "results", list))))
    pairs = re.findall(r"([0-9]{1,9})(?::([0-9]{1,9}))?", field(data, "won_deals", str))
    won = [int(deal) for deal, _ in pairs]
    shown = re.findall(r"[0-9]{1,9}", optional(data, "shown_deals", str) or "")
    mistakes = [
        row(values, (str, int, int, str, bool), "mistakes")
        for values in optional(data, "mistakes", list) or ()
    ]
    return {
        "origin": data.get("origin"),
        "results": results,
        "folded": {
            origin: _totals(values) for origin, values in field(data, "folded", dict).items()
        },
        "folded_streak": _named(data.get("folded_streak"), _STREAK_ROW_2, "folded_streak"),
        "lines": {
            game: pack_text(checked(line, str, "lines"))
            for game, line in list(field(data, "lines", dict).items())[-_MOST_PACKED:]
        },
        "reset_at": optional(data, "reset_at", int) or 0,
        "shared": optional(data, "shared", dict) or {},
        "won_deals": {"deals": pack_numbers(won), "moves": [int(n or 0) for _, n in pairs]},
        "shown_deals": list(map(int, shown)),
        "days": to_columns(
            ("day", "late", "moves", "seconds", "unaided", "without_undo"),
            [(day.isoformat(), *facts) for day, facts in sorted(_days(data).items())],
        ),
        "ended": optional(data, "ended", str) or "",
        "mistakes": to_columns(
            # A solved one has had one success, on a day so long ago that it is due again.
            ("game", "move", "deal", "line", "streak"),
            [
                (game, move, deal, pack_text(line), int(is_solved))
                for game, move, deal, line, is_solved in mistakes[-_MOST_PACKED:]
            ],
        ),
    }


_MOST_PACKED = 100
"""A bound on the work that a file can cause. No release kept nearly so many lines or mistakes."""
_NO_WIN = (None, None, None, None)


def _full_result(values: object) -> list[object]:
    """Returns a row with its last value, the points, which only a mode with a stake had."""
    result: list[object] = checked(values, list, "results")
    missing = len(_RESULT_ROW_2) - len(result)
    if missing not in (0, 1):
        raise bad_field("results")
    return result + [None] * missing


def _totals(values: object) -> JsonObject:
    totals = _named(values, _TOTALS_ROW_2, "folded")
    pairs = re.findall(r"(?<!\S)([a-z_.]+):([0-9]{1,20})", str(totals["counts"]))
    counts = {name: int(n) for name, n in pairs}
    return totals | {"earned": counts.pop("earned", 0), "counts": counts}


def _days(data: JsonObject) -> dict[date, tuple[Any, ...]]:
    """Returns for each won day whether it was late, and then the figures of its win."""
    late = set(map(parse_day, (optional(data, "late_dailies", str) or "").split()))
    wins = {}
    for written in _DAILY_WIN_2.findall(optional(data, "daily_wins", str) or ""):
        since_first, moves, seconds, bits = map(int, written)
        wins[FIRST_DAY + timedelta(since_first)] = moves, seconds, bits % 2 > 0, bits > 1
    days = map(parse_day, field(data, "dailies", str).split())
    return {day: (day in late, *wins.get(day, _NO_WIN)) for day in days}
