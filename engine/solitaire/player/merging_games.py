"""The part of a merge that deals with saved games. It follows that of the results."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from solitaire.core.messages import Message, Text, Value
from solitaire.core.mode import Mode
from solitaire.formats.saves import Save, Standing
from solitaire.formats.stamps import GameId
from solitaire.player.game import OpenGame
from solitaire.player.player import Player
from solitaire.player.shelf import MOST_UNFINISHED


def merge_games(games: list[Save], player: Player, ended_here: set[str]) -> list[Text]:
    """Returns a sentence for each change. `ended_here` is what had ended before this merge."""
    return [*_take_in(games, player, ended_here), *_drop_ended(player), *_note_won(player)]


def _take_in(games: list[Save], player: Player, ended_here: set[str]) -> Iterator[Text]:
    shelf, had = player.shelf, len(player.shelf.unfinished())
    branches: dict[tuple[Mode, GameId], dict[int, Save]] = defaultdict(dict)
    for save in shelf.saves():
        branches[save.mode, save.id][save.branch] = save
    for theirs in games:
        ours = branches[theirs.mode, theirs.id]
        is_over = theirs.fingerprint in ended_here or _has_ended(theirs, player)
        merged, sentences = _merged_game(theirs.as_backed_up(), ours, player, is_over)
        if merged:
            ours[merged.branch] = merged
            shelf.put(merged)
            if merged.standing.win:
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
    """The save to be stored, if any, and the sentences that say so."""
    # Where the solver has played only there, the game here can still be won, so both are kept.
    related = [s for s in branches.values() if s.standing.shown or not theirs.standing.shown]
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
    """Of two states of a game, one of which has all the other's moves."""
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
    """Help that a game has had on one device, it has had."""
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
        travelled=True,
    )


def _has_ended(save: Save, player: Player) -> bool:
    """Whether this is a mere earlier state of a game that has its result."""
    ledger = player.statistics[save.mode]
    result, line = ledger.get(save.id), ledger.lines.get(save.id)
    if not result:
        return ledger.is_settled(save.id)
    if ledger.memory.knows_backups_of(save):
        return _is_surely_over(save, player)
    # An earlier release ended it, so there is less to go by.
    if line:
        return _leads_to(save.moves, line)
    return save.played <= result.finished and len(save.moves) <= result.moves


def _is_surely_over(save: Save, player: Player) -> bool:
    """Whether the game has its result, and had been through just this state where it got it."""
    ledger = player.statistics[save.mode]
    line = ledger.lines.get(save.id)
    is_known = save.fingerprint in ledger.memory.ended or bool(line and _leads_to(save.line, line))
    return is_known and ledger.is_settled(save.id)


def _leads_to(moves: tuple[str, ...], line: str) -> bool:
    return f"{line} ".startswith(f"{' '.join(moves)} ".lstrip())


def _drop_ended(player: Player) -> Iterator[Text]:
    """The table is left alone."""
    for save in player.shelf.unfinished():
        if not player.is_on_table(save) and _is_surely_over(save, player):
            player.drop(save)
            yield Message(
                "import.game_finished",
                "{mode}, deal {deal}: has been finished, and leaves your unfinished games.",
                **_words(save),
            )


def _note_won(player: Player) -> Iterator[Text]:
    for save in player.shelf.unfinished():
        has_win = save.standing.counts and player.statistics[save.mode].has_win(save.id)
        if has_win or player.statistics.is_won_elsewhere(save):
            player.make_practice(save)
            yield Message(
                "import.game_is_practice",
                "{mode}, deal {deal}: has its win already, so it is practice.",
                **_words(save),
            )
