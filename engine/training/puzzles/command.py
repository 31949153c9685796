"""Adds puzzles to a game's collection. Those that it has are never changed: links lead to them."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tqdm import tqdm

from solitaire.formats.puzzles import FILE, Puzzle, parse_puzzles, puzzles_text
from solitaire.games import all_modes
from solitaire.site.builder import PACKAGE
from training.commands import positive
from training.puzzles.mining import Miner
from training.puzzles.verifying import Verifier

FIRST_DEAL = 3_000_001


def main(arguments: Sequence[str] | None = None) -> None:
    modes = {name: mode for name, mode in all_modes().items() if not mode.rules.stake}
    parser = argparse.ArgumentParser("python build.py puzzles", description=__doc__)
    parser.add_argument("mode", choices=modes, metavar="MODE", help=", ".join(modes))
    parser.add_argument("--first", type=positive, default=FIRST_DEAL, help="the first deal to play")
    parser.add_argument("--deals", type=positive, default=1_000, help="how many (default: 1000)")
    parser.add_argument("--most", type=positive, default=30, help="of a principle (default: 30)")
    parser.add_argument(
        "--rare", metavar="PRINCIPLE", help="seek this one, in a game of open cards"
    )
    parser.add_argument("--file", type=Path, help="the collection (default: the game's own)")
    parser.add_argument("--days", action="store_true", help="fix the daily order, if there is none")
    args = parser.parse_args(arguments)
    mode = modes[args.mode]
    principles = [principle.id for principle in mode.explainer.principles if mode.careful_player]
    if args.rare and args.rare not in principles:
        parser.error(f"--rare takes one of: {', '.join(principles) or 'none in this mode'}")
    path = args.file or PACKAGE.parent.joinpath(*mode.package.split("."), FILE)
    puzzles = parse_puzzles(path.read_text("utf-8")) if path.exists() else []
    with TemporaryDirectory() as folder:
        own = [puzzle for puzzle in puzzles if puzzle.mode == mode.name]
        miner = Miner(mode, Verifier(mode, Path(folder)), args.most, own)
        deals = tqdm(range(args.first, args.first + args.deals), disable=None)
        for puzzle in miner.mine(deals, args.rare):
            puzzles.append(puzzle)
            path.write_bytes(puzzles_text(puzzles).encode())
    if args.days:
        path.write_bytes(puzzles_text(with_days(puzzles)).encode())
    print(f"{path} has {len(puzzles)} puzzles.")


def with_days(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Returns the puzzles with their places in the round of days, unless that is fixed already."""
    if any(puzzle.day is not None for puzzle in puzzles):
        return puzzles
    days = Random(0).sample(range(len(puzzles)), len(puzzles))
    return [puzzle._replace(day=day) for puzzle, day in zip(puzzles, days, strict=True)]
