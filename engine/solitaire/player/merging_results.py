"""The export, reading and merge of statistics."""

from collections.abc import Iterator

from solitaire.core.messages import Message, Text
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.keys import mode_of
from solitaire.formats.versions import NewerVersionError
from solitaire.games import all_modes
from solitaire.player.contents import Contents, Merge
from solitaire.player.ledger import Ledger
from solitaire.player.player import Player
from solitaire.player.statistics import credit_days, key_of, ledger_of_wins


def export(player: Player) -> dict[str, JsonObject]:
    return {key_of(mode): player.statistics[mode].to_json() for mode in all_modes().values()}


def read(document: JsonObject, key: str, _is_own: bool) -> Search[Ledger]:
    if not mode_of(key):
        raise NewerVersionError.of_data()
    return Ledger.read(document)


def merge(this_merge: Merge) -> Iterator[Text]:
    contents = this_merge.contents
    won = [save.mode for save in contents.games if save.standing.win]
    for mode in dict.fromkeys([*contents.ledgers, *won]):
        yield from _merge_mode(contents, this_merge.player, mode)


def _merge_mode(contents: Contents, player: Player, mode: Mode) -> Iterator[Text]:
    ledger, theirs = player.statistics[mode], contents.ledgers.get(mode, [])
    totals, streak, days = ledger.totals, ledger.streak, len(ledger.memory.days)
    known, shared = ledger.facts, ledger.shared
    for other in theirs:
        ledger.merge(other)
    folded_through = max((other.folded_through for other in theirs), default=0)
    missed = [
        save
        for save in contents.games
        if save.mode is mode and save.standing.win and save.standing.counts
        if save.may_be_uncounted
        and save.played > folded_through
        and not any(one.has_win(save.id) for one in (ledger, *theirs))
    ]
    ledger.merge(ledger_of_wins(missed))
    credit_days(ledger, mode)
    is_news = ledger.facts != known
    if is_news or ledger.shared != shared:
        player.statistics.write(mode)
    if not is_news:
        return
    title, after = mode.title, ledger.totals
    # The totals fall where two results turn out to be shared.
    games, wins = max(0, after.played - totals.played), max(0, after.won - totals.won)
    if wins > games:
        yield Message(
            "import.lost_were_won",
            "{mode}: games lost here were won in the file: {n}.",
            mode=title,
            n=wins - games,
        )
    if games:
        yield Message(
            "import.adds_results",
            "{mode}: adds {games} played, {wins} won.",
            mode=title,
            games=games,
            wins=min(games, wins),
        )
    if totals.played and (now := ledger.streak.current) != streak.current:
        yield Message(
            "import.streak",
            "{mode}: your streak goes from {a} to {b}.",
            mode=title,
            a=streak.current,
            b=now,
        )
    if more_days := len(ledger.memory.days) - days:
        yield Message(
            "import.marks_days",
            "{mode}: marks days in the daily calendar: {n}.",
            mode=title,
            n=more_days,
        )
    if not (games or wins or more_days):
        yield Message(
            "import.adds_details",
            "{mode}: adds details to games that are counted already.",
            mode=title,
        )
