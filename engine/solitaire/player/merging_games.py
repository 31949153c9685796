"""The export, reading and merge of saved games. The results have been merged before them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from solitaire.core.messages import Message, Text, Value
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.keys import mode_of
from solitaire.formats.records import check_length
from solitaire.formats.results import Result
from solitaire.formats.saves import Save, Standing, parse_save
from solitaire.formats.stamps import GameId
from solitaire.formats.versions import NewerVersionError
from solitaire.player.contents import Contents, Merge
from solitaire.player.game import OpenGame
from solitaire.player.ledger import Ledger
from solitaire.player.player import Player
from solitaire.player.shelf import MOST_UNFINISHED


def export(player: Player) -> dict[str, JsonObject]:
    """Returns the games that have begun. Each unfinished one notes that it is in a backup."""
    for save in player.shelf.unfinished():
        player.amend(save.as_backed_up())
    return {s.key: s.to_json() for s in player.shelf.saves() if s.standing.started or s.is_typed}


def read(document: JsonObject, key: str, is_own: bool) -> Search[Save]:
    """Returns the game, or raises an InputError at its first move that is not legal."""
    if not mode_of(key):
        raise NewerVersionError.of_data()
    save = parse_save(document, is_own=is_own)
    rules = save.mode.rules
    check_length(len(save.line))
    if not save.is_trusted:
        for _ in rules.follow(rules.set_up(save.deal), save.line):
            yield
    yield
    return save._replace(is_trusted=True)


def merge(this_merge: Merge) -> Iterator[Text]:
    player = this_merge.player
    yield from _take_in(this_merge.contents, player, this_merge.ended_before)
    yield from _drop_ended(player, this_merge.unsettled_before, this_merge.may_end_table)
    yield from _note_won(player)
    _share_results(player)


def _take_in(contents: Contents, player: Player, ended_here: set[str]) -> Iterator[Text]:
    shelf, had = player.shelf, len(player.shelf.unfinished())
    branches: dict[tuple[Mode, GameId], dict[int, Save]] = defaultdict(dict)
    for save in shelf.saves():
        branches[save.mode, save.id][save.branch] = save
    ledgers = contents.ledgers
    for theirs in contents.games:
        ours = branches[theirs.mode, theirs.id]
        their_results = ledgers.get(theirs.mode, ())
        is_over = theirs.fingerprint in ended_here or _has_ended(theirs, player, their_results)
        merged, sentences = _merged_game(theirs.as_backed_up(), ours, player, is_over)
        if merged:
            ours[merged.branch] = merged
            shelf.put(merged)
            if merged.standing.win and not merged.plays_on:
                player.statistics.note_ended(merged)
            if player.is_on_table(merged):
                player.game = OpenGame(merged)
            elif not merged.is_unfinished and merged.key not in player.bookmarks.keys:
                shelf.remove(merged.key)
            yield from sentences
    if (unfinished := len(shelf.unfinished())) > max(had, MOST_UNFINISHED):
        yield Message(
            "import.many_unfinished",
            "That makes {n} unfinished games, more than the usual {limit}. All are kept.",
            n=unfinished,
            limit=MOST_UNFINISHED,
        )


def _words(save: Save) -> dict[str, Value]:
    return {"mode": save.mode.title, "deal": save.deal.number or "–", "n": len(save.moves)}


def _merged_game(
    theirs: Save, branches: dict[int, Save], player: Player, is_over: bool
) -> tuple[Save | None, list[Text]]:
    """Returns the save to be stored, if any, and the sentences that say so."""
    # Where the solver has played only there, the game here can still be won, so both are kept.
    related = [s for s in branches.values() if s.standing.shown or not theirs.standing.shown]
    related = [s for s in related if s.plays_on == theirs.plays_on]
    ours = next((s for s in related if _holds(s, theirs)), None)
    ours = ours or next((s for s in related if _holds(theirs, s)), None)
    if ours:
        return _one_of_two(ours, theirs)
    if is_over or not theirs.is_unfinished:
        return None, []
    if branches or player.shelf.rivals(theirs):
        branch = next(n for n in count() if n not in branches)
        text = Message(
            "import.branches",
            "{mode}, deal {deal}: went another way in the file. Both are kept.",
            **_words(theirs),
        )
        return theirs._replace(branch=branch if branches else theirs.branch), [text]
    return theirs, [
        Message(
            "import.adds_game",
            "{mode}, deal {deal}: adds an unfinished game, at move {n}.",
            **_words(theirs),
        )
    ]


def _one_of_two(ours: Save, theirs: Save) -> tuple[Save | None, list[Text]]:
    """Returns the save to be stored and its sentences, where one state continues the other."""
    words = _words(theirs)
    sentences: list[Text] = []
    is_further = len(theirs.line) > len(ours.line) or (
        theirs.line == ours.line
        and theirs.played >= ours.played
        and (theirs.moves != ours.moves or theirs.clock > ours.clock)
    )
    kept = ours._replace(standing=_both(ours.standing, theirs.standing))
    if is_further:
        edits = max(theirs.edits, ours.edits + 1)
        standing = _both(theirs.standing, ours.standing)
        kept = theirs._replace(standing=standing, branch=ours.branch, edits=edits)
    if kept.standing.win and not ours.standing.win:
        sentences.append(
            Message(
                "import.game_won", "{mode}, deal {deal}: your game was won in the file.", **words
            )
        )
    elif is_further:
        sentences.append(
            Message(
                "import.game_goes_on",
                "{mode}, deal {deal}: goes on from move {n}, as in the file.",
                **words,
            )
        )
    if kept.standing.aided and not (ours.standing.aided or kept.standing.win):
        sentences.append(
            Message(
                "import.game_aided",
                "{mode}, deal {deal}: has had help, and counts as aided.",
                **words,
            )
        )
    return kept.as_backed_up(ours, theirs) if sentences else None, sentences


def _holds(whole: Save, part: Save) -> bool:
    return whole.deal == part.deal and whole.line[: len(part.line)] == part.line


def _both(kept: Standing, other: Standing) -> Standing:
    """Returns a game's standing on two devices combined. Help on either makes it aided."""
    return kept._replace(
        started=kept.started or other.started,
        aided=kept.aided or (other.aided and not kept.win),
        shown=kept.shown or (other.shown and not kept.win),
        win=kept.win or other.win,
        occasion=kept.occasion or other.occasion,
        daily=kept.daily or other.daily,
        final_points=max(
            kept, other, key=lambda s: (bool(s.win), s.shown or bool(s.win))
        ).final_points,
        took_back=kept.took_back if kept.win else other.took_back or kept.took_back,
        may_be_elsewhere=True,
    )


def _has_ended(save: Save, player: Player, theirs: Iterable[Ledger] = ()) -> bool:
    """Returns whether this is a mere earlier state of a game that has its result.

    `theirs` are the statistics that came with it.
    """
    ledger = player.statistics[save.mode]
    result, line = ledger.get(save.id), ledger.line_of(save.id)
    if not (result or save.plays_on):
        return ledger.is_settled(save.id)
    is_noted = save.plays_on or ledger.memory.knows_backups_of(save) or ledger.is_shared(save.id)
    if is_noted or not result:
        return _is_surely_over(save, player)
    # It ended without fingerprints, so there is less to go by.
    if _seems_taken_back(save, result) and all(other.may_precede(result) for other in theirs):
        return True
    if line:
        return _leads_to(save.moves, line)
    return save.played <= result.finished and len(save.moves) <= result.moves


def _seems_taken_back(save: Save, result: Result) -> bool:
    """Returns whether Undo or Restart may have removed these moves before the game ended.

    A second fingerprint shows that it has been on another device, where it may have gone on.
    Version 1 dated a game by its deal, which tells nothing.
    """
    is_earlier = save.id.ms < save.played <= result.finished
    return bool(result.took_back) and is_earlier and set(save.backed_up) <= {save.fingerprint}


def _is_surely_over(save: Save, player: Player) -> bool:
    """Returns whether the game has its result, and went through just this state to get it."""
    ledger = player.statistics[save.mode]
    if save.plays_on:
        return save.fingerprint in ledger.memory.ended
    # The moves of a shared result may be those of the other game.
    line = None if ledger.is_shared(save.id) else ledger.line_of(save.id)
    is_known = save.fingerprint in ledger.memory.ended or bool(line and _leads_to(save.line, line))
    return is_known and ledger.is_settled(save.id)


def _leads_to(moves: tuple[str, ...], line: str) -> bool:
    return f"{line} ".startswith(f"{' '.join(moves)} ".lstrip())


def _drop_ended(player: Player, unsettled: set[str], may_end_table: bool) -> Iterator[Text]:
    """Drops the games that have ended elsewhere, but not one played on the table since a backup."""
    for save in player.shelf.unfinished():
        if player.is_on_table(save) and not (may_end_table and save.fingerprint in save.backed_up):
            continue
        # One that is just as a backup brought it is judged as if that backup had come second.
        is_as_brought = save.key in unsettled and save.backed_up == (save.fingerprint,)
        if _is_surely_over(save, player) or (is_as_brought and _has_ended(save, player)):
            player.drop(save)
            yield Message(
                "import.game_finished",
                "{mode}, deal {deal}: has been finished, and leaves your unfinished games.",
                **_words(save),
            )


def _note_won(player: Player) -> Iterator[Text]:
    for save in player.shelf.unfinished():
        has_win = save.counts and player.statistics[save.mode].has_win(save.id)
        if has_win or player.statistics.is_won_elsewhere(save):
            player.make_practice(save)
            yield Message(
                "import.game_is_practice",
                "{mode}, deal {deal}: has its win already, so it is practice.",
                **_words(save),
            )


def _share_results(player: Player) -> None:
    """Gives one result to the counted games of a deal that meet here, wherever each one ends."""
    first: dict[tuple[Mode, int | None], GameId] = {}
    pairs = defaultdict(list)
    for save in player.shelf.unfinished():
        if save.counts and not player.statistics[save.mode].is_settled(save.id):
            rival = first.setdefault((save.mode, save.deal.number), save.id)
            if rival != save.id:
                pairs[save.mode].append((rival, save.id))
    for mode, of_mode in pairs.items():
        player.statistics[mode].share(of_mode)
        player.statistics.write(mode)
