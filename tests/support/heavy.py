"""The storage of a player who has reached every limit at once, in every mode."""

import random
from datetime import timedelta

from solitaire.formats import saves, tries
from solitaire.formats.days import FIRST_DAY
from solitaire.formats.keys import checksum
from solitaire.formats.results import Result, WinSummary
from solitaire.formats.stamps import Stamp
from solitaire.games import all_modes
from solitaire.player import ledger, memory, mistakes, puzzle_log
from solitaire.player.kinds import open_store
from solitaire.player.repetition import Repetition
from solitaire.player.shelf import MOST_UNFINISHED

UNFINISHED_MOVES = 1_000
ORIGINS = 5


def heaviest_storage():
    """Its moves are drawn at random and are not legal. They compress worse than real ones."""
    dice, store, modes = random.Random(1), open_store({}), list(all_modes().values())
    for mode in modes:
        store.write(f"stats.{mode.name}", _full_ledger(mode, dice).to_json())
    endless = [mode for mode in modes if not mode.rules.covers]
    for n in range(MOST_UNFINISHED):
        mode = endless[n % len(endless)]
        save = saves.Save(
            _stamp(dice),
            mode,
            mode.rules.deal(_deal(dice)),
            _moves(mode, UNFINISHED_MOVES, dice),
            automatic=frozenset(dice.sample(range(UNFINISHED_MOVES), 100)),
            by_solver=dice.getrandbits(UNFINISHED_MOVES),
            hinted=dice.getrandbits(UNFINISHED_MOVES),
            tries=tries.Tries().closing(_moves(mode, tries.MOST_MOVES, dice), None),
            backed_up=tuple(checksum(str(n)) for n in range(saves.KEPT_FINGERPRINTS)),
            standing=saves.Standing(started=True),
        )
        store.write(save.key, save.to_json())
    puzzle_log.PuzzleLog(store).add(_entry(dice) for _ in range(puzzle_log.KEPT_PUZZLES))
    return store.texts


def _entry(dice):
    now, facts = _stamp(dice).ms, ("klondike-3", _deal(dice), "use-it-before-you-draw", 1500)
    state = Repetition(now, 740_000, 3)
    return puzzle_log.Entry(*facts, now, puzzle_log.Outcome.FAILED, False, 740_000, state)


def _stamp(dice):
    return Stamp(dice.randrange(17 * 10**11, 18 * 10**11), f"{dice.getrandbits(40):010x}")


def _deal(dice):
    return dice.randrange(10**8, 10**9)


def _moves(mode, count, dice):
    # Where the rows are cleared, each move takes a card away or is a draw in one of three passes.
    piles, count = list(mode.rules.roles), min(count, 52 + 3 * 25) if mode.rules.covers else count
    ends = (dice.choices(piles, k=count) for _ in range(2))
    return tuple(map("-".join, zip(*ends, strict=True)))


def _full_ledger(mode, dice):
    origins = [_stamp(dice).origin for _ in range(ORIGINS)]
    results = [
        Result(
            _stamp(dice), Stamp(n, origins[n % ORIGINS]), n, False, _deal(dice), 10**6, 2000, False
        )
        ._replace(kind="random", took_back=False, verdict="unwinnable", mistakes=10, earned=260)
        ._replace(
            helped=False,
            appraisal="100 100 -100 1000" + " crescent.direction:10:10:100" * 8,
            difficulty="medium",
        )
        for n in range(18 * 10**11, 18 * 10**11 + ledger.KEPT_RESULTS + 50)
    ]
    full = ledger.Ledger(results[: -ledger.KEPT_LINES])
    for result in results[-ledger.KEPT_LINES :]:
        full.record(result, _moves(mode, ledger.LONGEST_KEPT_LINE, dice))
    full.share((_stamp(dice), _stamp(dice)) for _ in range(ledger.KEPT_SHARED))
    kept = full.memory
    kept.won = {_deal(dice): dice.randrange(100, 1000) for _ in range(memory.KEPT_WON_DEALS)}
    kept.shown = [_deal(dice) for _ in range(memory.KEPT_SHOWN_DEALS)]
    kept.ended = [checksum(str(n)) for n in range(memory.KEPT_ENDED)]
    kept.days = {FIRST_DAY + timedelta(n) for n in range(memory.KEPT_DAILY_WINS)}
    kept.daily_wins = dict.fromkeys(kept.days, WinSummary(999, 9999))
    for game in (_stamp(dice) for _ in range(mistakes.KEPT)):
        lengths = (mistakes.LONGEST_GAME, mistakes.LONGEST_BETTER)
        line, better = (" ".join(_moves(mode, length, dice)) for length in lengths)
        state = Repetition(game.ms, 740_000, 3)
        kept.mistakes.add([mistakes.Mistake(game, 900, _deal(dice), line, better, game.ms, state)])
    return full
