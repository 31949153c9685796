"""Merging what comes from elsewhere into what is here. Nothing is lost, and each change is told.

A preview is this same merge, made on a copy of the store.
"""

from collections.abc import Iterator

from solitaire.core.messages import Message, Text, excerpt
from solitaire.core.mode import Mode, game_label
from solitaire.core.setting import SettingValue
from solitaire.player.contents import Contents
from solitaire.player.merging_games import Before, merge_games
from solitaire.player.player import Player
from solitaire.player.preferences import understood
from solitaire.player.settings import BY_NAME, SUCCESSORS
from solitaire.player.statistics import credit_days, ledger_of_wins


def merge(contents: Contents, player: Player, *, may_end_table: bool = False) -> list[Text]:
    """Returns a sentence for each change. If the table's game ends, the caller must replace it."""
    won = [save for save in contents.games if save.standing.win]
    modes = dict.fromkeys([*contents.ledgers, *(save.mode for save in won)])
    before = Before.of(contents, player)
    changes = [text for mode in modes for text in _merge_results(contents, player, mode)]
    changes += merge_games(contents, player, before, may_end_table)
    changes += _merge_settings(understood(contents.settings), player)
    if aside := {
        key: text for key, text in contents.aside.items() if key not in player.store.texts
    }:
        for key, text in aside.items():
            player.store.put(key, text)
        changes.append(
            Message(
                "import.keeps_unread",
                "Keeps, for a later version, what this one cannot read. Parts: {n}.",
                n=len(aside),
            )
        )
    return changes


def _merge_results(contents: Contents, player: Player, mode: Mode) -> Iterator[Text]:
    ledger, theirs = player.statistics[mode], contents.ledgers.get(mode, [])
    totals, streak, days, known = (
        ledger.totals,
        ledger.streak,
        len(ledger.memory.days),
        ledger.facts,
    )
    shared = ledger.shared
    for other in theirs:
        ledger.merge(other)
    # Version 1 saved a win with its game first, so the statistics may have missed it.
    folded_through = max((other.folded_through for other in theirs), default=0)
    missed = [
        save
        for save in contents.games
        if save.mode is mode and save.standing.win and save.standing.counts
        if save.id in contents.from_version_1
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


def _merge_settings(settings: dict[str, SettingValue], player: Player) -> Iterator[Text]:
    for name, value in settings.items():
        setting = BY_NAME[name]
        label = setting.label
        if value == player.settings[name] or not (label or value):
            continue
        player.preferences.choose(name, value)
        if not label:
            yield Message(
                "import.lessons_taken",
                "{game}: notes that you have taken the lessons.",
                game=game_label(setting.game),
            )
            continue
        if setting.game:
            label = Message(
                "import.setting_of_game",
                "{setting} ({game})",
                setting=label,
                game=game_label(setting.game),
            )
        if isinstance(value, str):
            choice = dict(setting.choices)[value]
            yield Message(
                "import.setting_becomes",
                "The setting “{setting}” becomes {value}.",
                setting=label,
                value=choice,
            )
        elif value:
            yield Message(
                "import.setting_on", "The setting “{setting}” is turned on.", setting=label
            )
        else:
            yield Message(
                "import.setting_off", "The setting “{setting}” is turned off.", setting=label
            )


def passed_over(contents: Contents) -> list[Text]:
    """A sentence about the settings that a merge leaves out, if there are any."""
    known = understood(contents.settings).keys() | SUCCESSORS
    names = [excerpt(name) for name in contents.settings if name not in known]
    text = Message(
        "import.settings_passed_over",
        "Settings that this version lacks are passed over: {names}.",
        names=names[:5],
    )
    return [text] if names else []
